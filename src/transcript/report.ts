import { type CoverageSummary, describeCoverage } from '../analyze/play-coverage.js';
import { inert, inertName } from '../report/escape.js';
import type { TestSuite } from '../report/junit-xml.js';
import { createPalette, type Palette } from '../report/palette.js';
import { formatRoute } from '../report/wording.js';
import { countOf, formatNumber } from '../util/text.js';
import { formatDiff } from './diff.js';
import type { Difference, Replayed } from './replayed.js';

export interface TranscriptResult extends Replayed {
  readonly file: string;
  readonly status: 'passed' | 'failed' | 'updated';
}

export interface TranscriptRun {
  readonly map: string;
  readonly results: readonly TranscriptResult[];
  readonly coverage: CoverageSummary;
}

const OUTCOMES = { won: 'ends in a win', lost: 'ends in a loss', playing: 'stops in mid-game' } as const;

type StatusCounts = Record<TranscriptResult['status'], number>;

export function countStatuses(results: readonly TranscriptResult[]): StatusCounts {
  const counts = { passed: 0, failed: 0, updated: 0 };
  for (const { status } of results) counts[status]++;
  return counts;
}

export const hasFailed = ({ results }: TranscriptRun): boolean => results.some(({ status }) => status === 'failed');

function detailsOf(file: string, difference: Difference, palette: Palette): string[] {
  const { line, message, commands, expected, actual } = difference;
  return [
    `${inertName(file)}:${line}: ${inert(message)}`,
    ...(commands.length > 1 ? [`commands: ${formatRoute(commands)}`] : []),
    ...formatDiff(expected, actual, ['transcript', 'game'], palette),
  ];
}

function resultLines(result: TranscriptResult, palette: Palette): string[] {
  const { file, status, commandCount, outcome, difference, dropped } = result;
  const paint = { passed: palette.good, failed: palette.error, updated: palette.warning }[status];
  const facts = status === 'failed' ? '' : ` (${countOf(commandCount, 'command')}, ${OUTCOMES[outcome]})`;
  const details = difference ? detailsOf(file, difference, palette) : [];
  if (status === 'updated' && dropped.length > 0)
    details.push(`Left out, as the game is over: ${formatRoute(dropped)}`);
  const heading = `${paint(status.padEnd(7))} ${inertName(file)}${palette.faint(facts)}`;
  return details.length === 0 ? [heading] : [heading, ...details.map((line) => `  ${line}`), ''];
}

export function summarise(results: readonly TranscriptResult[]): string {
  const counts = countStatuses(results);
  const statuses = (['passed', 'updated', 'failed'] as const).filter((status) => counts[status] > 0);
  const advice = counts.failed > 0 ? ' If the new text is right, accept it with --update.' : '';
  return `${countOf(results.length, 'transcript')}, ${statuses.map((status) => `${counts[status]} ${status}`).join(', ')}.${advice}`;
}

/** One map among many: its name, its transcripts, and how much they cover. */
export function mapLines({ map, results, coverage }: TranscriptRun, palette: Palette): string[] {
  const kinds = Object.entries(coverage).filter(([, { total }]) => total > 0);
  const covered = kinds.map(([kind, { covered, total }]) => `${formatNumber(covered)}/${formatNumber(total)} ${kind}`);
  return [
    palette.strong(inertName(map)),
    ...results.flatMap((result) => resultLines(result, palette)).map((line) => line && `  ${line}`),
    palette.faint(`  covered ${covered.join(', ')}`),
  ];
}

export function transcriptsText(run: TranscriptRun, palette: Palette): string {
  const results = run.results.flatMap((result) => resultLines(result, palette));
  const lines = [
    ...(results.at(-1) === '' ? results : [...results, '']),
    ...describeCoverage(run.coverage).map(inert),
    '',
    `${palette.strong(inertName(run.map))}: ${summarise(run.results)}`,
  ];
  return `${lines.join('\n')}\n`;
}

export function transcriptsRecord(run: TranscriptRun): object {
  return {
    map: run.map,
    ...countStatuses(run.results),
    transcripts: run.results.map(({ file, form, status, commandCount, outcome, difference }) => ({
      file,
      format: form,
      status,
      length: commandCount,
      outcome,
      difference: difference && {
        ...difference,
        expected: difference.expected.join('\n'),
        actual: difference.actual.join('\n'),
      },
    })),
    coverage: Object.fromEntries(
      Object.entries(run.coverage).map(([kind, { covered, total }]) => [kind, { covered, total }]),
    ),
  };
}

export function transcriptsSuite({ map, results }: TranscriptRun): TestSuite {
  const cases = results.map(({ file, status, difference }) => {
    const details = difference && detailsOf(file, difference, createPalette(false)).join('\n');
    return status === 'failed'
      ? { name: file, failure: { message: difference!.message, details: details! } }
      : { name: file, output: details && `Updated. ${details}` };
  });
  return { file: map, cases };
}
