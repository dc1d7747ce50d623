// Takes an engine through some plays, one after another, and marks each rule of play.
import type { ProgramRun, RunLimits } from '../../../node/run-program.js';
import type { CheckOutcome } from '../../check.js';
import type { MarkedPlay } from './built-in-maps.js';
import { type Concession, concede } from './concessions.js';
import { judge } from './judge.js';
import { hasMoved, outcomesOf, type Trial } from './outcomes.js';
import { ReplyReader } from './replies.js';
import type { MarkedRule } from './rules.js';
import { endingRuleOf } from './turn-rules.js';

export interface PlayRun {
  readonly run: ProgramRun;
  /** What the program did to its folder, if anything. */
  readonly change: string | undefined;
}

export type RunPlay = (play: MarkedPlay, limits: RunLimits, concession: Concession) => Promise<PlayRun>;

/** Enough for a program that hangs at every unknown command to be marked on the rest. */
const MAX_HANGS = 3;
/** A program that is known to linger after an ending is given this much of the time, and at least a second. */
const LINGERING_SHARE = 0.2;
/** A program may print this many times what is expected, and then the spare characters. */
const OUTPUT_FACTOR = 20;
const SPARE_CHARACTERS = 200_000;

const expectedLines = ({ script }: MarkedPlay): string[] => script.turns.flatMap(({ lines }) => lines);

/** Whether the time ran out only once the play had reached its ending. */
function isLingering({ evidence: { world, script, replies, run } }: Trial): boolean {
  const hasEnded = replies.length >= script.turns.length && endingRuleOf(world, script.turns.at(-1)!) !== undefined;
  return hasEnded && run.stoppedFor === 'time';
}

/** Where it does not matter whether a program exits, it is not waited for once it has printed as much as it should. */
function limitsFor(play: MarkedPlay, seconds: number, earlier: readonly Trial[], { answers }: Concession): RunLimits {
  const lines = expectedLines(play);
  const ending = endingRuleOf(play.world, play.script.turns.at(-1)!);
  const breaches = earlier.flatMap((trial) => trial.breaches);
  const isExitMoot = ending === undefined || breaches.some(({ rule }) => rule === ending);
  const printsMore = earlier.some(({ evidence }) =>
    evidence.script.turns.some(
      (turn, at) => (evidence.replies[at]?.text.split('\n').length ?? 0) > turn.lines.length + 1,
    ),
  );
  return {
    seconds: earlier.some(isLingering) ? Math.max(seconds * LINGERING_SHARE, Math.min(seconds, 1)) : seconds,
    mostCharacters: OUTPUT_FACTOR * lines.join('\n').length + SPARE_CHARACTERS,
    enoughLines: isExitMoot && !printsMore && answers === undefined ? lines.length : undefined,
  };
}

/** The program's prompt is learnt from the first trial. */
async function tryPlay(
  play: MarkedPlay,
  seconds: number,
  runPlay: RunPlay,
  concession: Concession,
  earlier: readonly Trial[] = [],
): Promise<Trial> {
  const { world, script } = play;
  const limits = limitsFor(play, seconds, earlier, concession);
  const { run, change } = await runPlay(play, limits, concession);
  const { output, breaches: conceded } = concede(concession, world, run.output);
  const reader = new ReplyReader(world);
  const prompting = earlier[0]?.prompting ?? reader.learnPrompting(output, script);
  const replies = reader.replies(output, script, prompting);
  const rooms = script.turns.map((turn, at) => replies[at] && reader.roomIn(replies[at].text, turn));
  const evidence = { ...play, run: { ...run, output }, replies, rooms, seconds: limits.seconds };
  const shown = judge(evidence);
  const [kept, breaches] = [new Set(shown.kept), [...conceded, ...shown.breaches]];
  if (change === undefined) kept.add('no-file-written');
  else breaches.push({ rule: 'no-file-written', message: change });
  return { evidence, prompting, concession, kept, breaches };
}

/** The first trial, with a concession only if the program does not move without one and moves rightly with it. */
async function tryToStart(
  play: MarkedPlay,
  seconds: number,
  runPlay: RunPlay,
  concessions: readonly Concession[],
): Promise<Trial> {
  const plain = await tryPlay(play, seconds, runPlay, {});
  if (hasMoved([plain]) || plain.evidence.run.stoppedFor === 'time') return plain;
  for (const concession of concessions) {
    const helped = await tryPlay(play, seconds, runPlay, concession);
    if (hasMoved([helped]) && helped.breaches.every(({ rule }) => rule !== 'follow-exit')) return helped;
    if (helped.evidence.run.stoppedFor !== undefined) break;
  }
  return plain;
}

/** Whether more plays would only take time. */
function isHopeless(trials: readonly Trial[]): boolean {
  const hangs = trials.filter((trial) => trial.evidence.run.stoppedFor === 'time' && !isLingering(trial)).length;
  const hasFlooded = trials.some(({ evidence }) => evidence.run.stoppedFor === 'output');
  return hangs >= MAX_HANGS || ((hangs > 0 || hasFlooded) && !hasMoved(trials));
}

/** The first play must be one of plain moves. */
export async function markPlays(
  [first, ...rest]: readonly MarkedPlay[],
  seconds: number,
  runPlay: RunPlay,
  concessions: readonly Concession[],
): Promise<Map<MarkedRule, CheckOutcome>> {
  const trials = [await tryToStart(first!, seconds, runPlay, concessions)];
  for (const play of rest) {
    if (isHopeless(trials)) break;
    trials.push(await tryPlay(play, seconds, runPlay, trials[0]!.concession, trials));
  }
  return outcomesOf(trials);
}
