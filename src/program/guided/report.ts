import { inert, inertName } from '../../report/escape.js';
import type { TestSuite } from '../../report/junit-xml.js';
import { createPalette, type Palette } from '../../report/palette.js';
import { formatRoute } from '../../report/wording.js';
import { countOf, formatNumber } from '../../util/text.js';
import type { ProgramCheck } from './types.js';

export interface GuidedRun {
  readonly map: string;
  readonly engine: string;
  readonly checks: readonly ProgramCheck[];
}

const MAX_COMMANDS_SHOWN = 200;

const countWith = ({ checks }: GuidedRun, wanted: ProgramCheck['status']): number =>
  checks.filter(({ status }) => status === wanted).length;

function detailsOf({ status, typed, lines, help }: ProgramCheck, palette: Palette): string[] {
  if (status === 'passed') return [];
  const shown = typed.map((line) => line || '(Enter)');
  return [
    ...(typed.length > 0 ? [`typed: ${formatRoute(shown, typed.length <= MAX_COMMANDS_SHOWN)}`] : []),
    ...lines.map((line) => palette.faint(`| ${inert(line)}`)),
    ...(help ? [`help: ${help}`] : []),
  ];
}

export function guidedText(run: GuidedRun, palette: Palette): string {
  const paints = { passed: palette.good, failed: palette.error, inconclusive: palette.warning };
  const width = Math.max(...run.checks.map(({ status }) => status.length), 0);
  const lines = run.checks.flatMap((check) => [
    `${paints[check.status](check.status.padEnd(width))} ${palette.strong(check.id)}: ${inert(check.message)}`,
    ...detailsOf(check, palette).map((line) => `  ${line}`),
  ]);
  const counts = (['passed', 'failed', 'inconclusive'] as const).flatMap((status) => {
    const count = countWith(run, status);
    if (count === run.checks.length && status === 'passed') return palette.good('all passed');
    return count === 0 ? [] : paints[status](`${formatNumber(count)} ${status}`);
  });
  const summary = `${palette.strong(inertName(run.map))}: ${countOf(run.checks.length, 'check')}, ${counts.join(', ')}.`;
  return `${[...lines, '', summary].join('\n')}\n`;
}

export function guidedRecord(run: GuidedRun): object {
  const { map, engine, checks } = run;
  return {
    map,
    engine,
    passed: countWith(run, 'passed'),
    failed: countWith(run, 'failed'),
    inconclusive: countWith(run, 'inconclusive'),
    checks: checks.map(({ id, status, message, help, typed, lines }) => ({ id, status, message, help, typed, lines })),
  };
}

export function guidedSuite({ map, checks }: GuidedRun): TestSuite {
  const cases = checks.map((check) => {
    const { id: name, status, message } = check;
    const details = [message, ...detailsOf(check, createPalette(false))].join('\n');
    if (status === 'failed') return { name, failure: { message, details } };
    return { name, output: status === 'passed' ? details : `Inconclusive. ${details}` };
  });
  return { file: map, cases };
}
