// From what each play showed to a mark for each rule.
import { createPalette } from '../../../report/palette.js';
import { formatRoute } from '../../../report/wording.js';
import { formatDiff } from '../../../transcript/diff.js';
import { splitLines } from '../../../transcript/lines.js';
import type { CheckOutcome } from '../../check.js';
import type { Concession } from './concessions.js';
import type { PlayEvidence } from './judge.js';
import type { Prompting } from './replies.js';
import { type Breach, MARKED_RULES, type MarkedRule, type RulesShown } from './rules.js';

export interface Trial extends RulesShown {
  readonly evidence: PlayEvidence;
  readonly prompting: Prompting;
  readonly concession: Concession;
}

const MAX_COMMANDS_SHOWN = 30;
const MAX_REPLY_CHARACTERS = 4000;
const MAX_ERROR_LINES = 4;
/** A program that never moves keeps the others by doing nothing. */
const SHOWN_WITHOUT_MOVING: readonly MarkedRule[] = ['start-room', 'prompt'];

/** The rule whose breach is the likeliest reason that another could not be seen. */
const RESTS_ON: Partial<Record<MarkedRule, MarkedRule>> = {
  'unknown-command-words': 'unknown-command',
  'count-once': 'not-ready',
  'not-ready-words': 'not-ready',
  'win-ends': 'ready',
  'exit-status': 'win-ends',
};

function linesOf({ turn, hasStopped }: Breach, { file, script, replies, run }: PlayEvidence): string[] {
  const commands = script.commands.slice(0, turn);
  const typed = commands.length === 0 ? '(none)' : formatRoute(commands, commands.length <= MAX_COMMANDS_SHOWN);
  const heading = [`map: ${file.name}`, `commands: ${typed}`];
  if (turn === undefined) return heading;
  const { prompt = '', text = '' } = replies[turn] ?? {};
  const printed = (prompt + text).slice(0, MAX_REPLY_CHARACTERS);
  const came = printed === '' ? [] : splitLines(printed.replace(/\n$/, ''));
  const expected = script.turns[turn]?.lines ?? [];
  const diff =
    expected.length + came.length > 0
      ? formatDiff(expected, came, ['expected', 'what came'], createPalette(false))
      : [];
  const errors = hasStopped
    ? splitLines(run.errors)
        .filter((line) => line !== '')
        .slice(-MAX_ERROR_LINES)
    : [];
  return [...heading, ...diff, ...errors.map((line) => `stderr: ${line}`)];
}

export const hasMoved = (trials: readonly Trial[]): boolean => trials.some(({ kept }) => kept.has('follow-exit'));

/** A rule earns its points if some play shows it kept, and none shows it broken. */
export function outcomesOf(trials: readonly Trial[]): Map<MarkedRule, CheckOutcome> {
  const all = trials.flatMap(({ breaches, evidence }) => breaches.map((breach) => ({ ...breach, evidence })));
  const breaches = all.filter(({ unless }) => !all.some(({ rule }) => rule === unless));
  const breachOf = (wanted: MarkedRule | undefined) => breaches.find(({ rule }) => rule === wanted);
  const isTimedOut = ({ run }: PlayEvidence): boolean => run.stoppedFor === 'time';

  const outcomeOf = (rule: MarkedRule): CheckOutcome => {
    const breach = breachOf(rule);
    if (breach) {
      const { message, evidence } = breach;
      return { status: 'failed', message, lines: linesOf(breach, evidence), isTimedOut: isTimedOut(evidence) };
    }
    const counts = hasMoved(trials) || SHOWN_WITHOUT_MOVING.includes(rule);
    if (counts && trials.some(({ kept }) => kept.has(rule))) return { status: 'passed' };
    const first = trials[0]!.breaches.findLast((each) => each.rule !== 'no-file-written');
    const cause = breachOf(RESTS_ON[rule]) ?? (counts && hasMoved(trials) ? undefined : first);
    return {
      status: 'failed',
      message: `No play got far enough to show this.${cause ? ` ${cause.message}` : ''}`,
      isTimedOut: trials.some(({ evidence }) => isTimedOut(evidence)),
    };
  };
  return new Map((Object.keys(MARKED_RULES) as MarkedRule[]).map((rule) => [rule, outcomeOf(rule)]));
}
