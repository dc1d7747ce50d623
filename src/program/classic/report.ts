import { inert, inertName } from '../../report/escape.js';
import type { TestSuite } from '../../report/junit-xml.js';
import { createPalette, type Palette } from '../../report/palette.js';
import { formatRoute } from '../../report/wording.js';
import { formatDiff } from '../../transcript/diff.js';
import { splitLines } from '../../transcript/lines.js';
import { countOf, formatNumber, listOf } from '../../util/text.js';
import type { BlindSpot } from './blind-spots.js';
import type { PlayResult } from './check-engine.js';
import type { Failure } from './compare.js';
import { CRITERIA, type Criterion } from './criteria.js';

export interface Grading {
  readonly map: string;
  readonly engine: string;
  readonly results: readonly PlayResult[];
  readonly blindSpots: readonly BlindSpot[];
}

const MAX_COMMANDS_SHOWN = 200;
const MAX_FAULTS_NAMED = 5;
const MAX_ERROR_LINES = 8;
const NOT_RUN = 'Not run, because the program kept hanging.';

const countWith = ({ results }: Grading, wanted: PlayResult['status']): number =>
  results.filter(({ status }) => status === wanted).length;

function detailsOf({ rule, message, commands, expected, actual, errors }: Failure, palette: Palette): string[] {
  const errorLines = splitLines(errors)
    .filter((line) => line !== '')
    .slice(-MAX_ERROR_LINES);
  return [
    inert(message),
    `rule ${rule}: ${CRITERIA[rule]}`,
    `commands: ${commands.length === 0 ? '(none)' : formatRoute(commands, commands.length <= MAX_COMMANDS_SHOWN)}`,
    ...(expected.length + actual.length > 0 ? formatDiff(expected, actual, ['expected', 'what came'], palette) : []),
    ...errorLines.map((line) => palette.faint(`stderr: ${inert(line)}`)),
  ];
}

/** One fault fails many plays, so each rule is shown once, by the play that breaks it soonest. */
function failureLines(results: readonly PlayResult[], palette: Palette): string[] {
  const byRule = new Map<Criterion, { name: string; failure: Failure; count: number }>();
  for (const { name, failure } of results) {
    if (failure === undefined) continue;
    const known = byRule.get(failure.rule);
    const shown = known && known.failure.turn <= failure.turn ? known : { name, failure };
    byRule.set(failure.rule, { ...shown, count: (known?.count ?? 0) + 1 });
  }
  return [...byRule.values()].flatMap(({ name, failure, count }) => {
    const others = count > 1 ? palette.faint(` (and ${countOf(count - 1, 'more play')}, by the same rule)`) : '';
    const details = detailsOf(failure, palette).map((line) => `  ${line}`);
    return [`${palette.error('failed')} ${inert(name)}${others}`, ...details, ''];
  });
}

function blindSpotLines({ blindSpots }: Grading): string[] {
  const named = blindSpots.slice(0, MAX_FAULTS_NAMED).map(({ description }) => description);
  const more = blindSpots.length - named.length;
  const rest = more > 0 ? ` --format json lists ${countOf(more, 'more such fault')}.` : '';
  return [
    `This map cannot catch an engine that ${listOf(named, 'or')}.${rest}`,
    'For maps that can, run "mapkit grade --init classic-engine -o rubric.json" and "mapkit grade rubric.json FOLDER".',
  ];
}

export function gradingText(grading: Grading, palette: Palette): string {
  const { map, results } = grading;
  const [failed, notRun] = [countWith(grading, 'failed'), countWith(grading, 'not-run')];
  const commandCount = results.reduce((sum, { length }) => sum + length, 0);
  const verdict =
    failed === 0
      ? palette.good('all passed')
      : `${formatNumber(countWith(grading, 'passed'))} passed, ${palette.error(`${formatNumber(failed)} failed`)}`;
  const rest = notRun > 0 ? `, ${formatNumber(notRun)} not run because the program kept hanging` : '';
  const size = `${countOf(results.length, 'play')} (${countOf(commandCount, 'command')})`;
  const summary = `${palette.strong(inertName(map))}: ${size}, ${verdict}${rest}.`;
  return `${[...failureLines(results, palette), ...blindSpotLines(grading).map(palette.faint), '', summary].join('\n')}\n`;
}

export function gradingRecord(grading: Grading): object {
  const { map, engine, results } = grading;
  return {
    map,
    engine,
    passed: countWith(grading, 'passed'),
    failed: countWith(grading, 'failed'),
    notRun: countWith(grading, 'not-run'),
    cannotShow: grading.blindSpots,
    plays: results.map(({ failure, ...play }) => ({
      ...play,
      failure: failure && {
        rule: failure.rule,
        message: failure.message,
        commands: failure.commands,
        expected: failure.expected.join('\n'),
        actual: failure.actual.join('\n'),
        stderr: failure.errors,
      },
    })),
  };
}

export function gradingSuite({ map, results }: Grading): TestSuite {
  const cases = results.map(({ name, status, failure }) => {
    if (status === 'not-run') return { name, failure: { message: NOT_RUN, details: NOT_RUN } };
    const details = failure && detailsOf(failure, createPalette(false)).join('\n');
    return { name, failure: failure && { message: failure.message, details: details! } };
  });
  return { file: map, cases };
}
