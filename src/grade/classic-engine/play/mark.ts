// Takes an engine through some plays, one after another, and marks each rule of play.
import type { ProgramRun, RunLimits } from '../../../node/run-program.js';
import type { CheckOutcome } from '../../check.js';
import type { MarkedPlay } from './built-in-maps.js';
import { judge } from './judge.js';
import { hasMoved, outcomesOf, type Trial } from './outcomes.js';
import { type Prompting, ReplyReader } from './replies.js';
import type { MarkedRule } from './rules.js';
import { endingRuleOf } from './turn-rules.js';

export interface PlayRun {
  readonly run: ProgramRun;
  /** What the program did to its folder, if anything. */
  readonly change: string | undefined;
}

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
function limitsFor(play: MarkedPlay, seconds: number, earlier: readonly Trial[]): RunLimits {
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
    enoughLines: isExitMoot && !printsMore ? lines.length : undefined,
  };
}

/** The first play must be one of plain moves, since the program's prompt is learnt from it. */
export async function markPlays(
  plays: readonly MarkedPlay[],
  seconds: number,
  runPlay: (play: MarkedPlay, limits: RunLimits) => Promise<PlayRun>,
): Promise<Map<MarkedRule, CheckOutcome>> {
  const trials: Trial[] = [];
  let prompting: Prompting | undefined;
  let hangs = 0;
  for (const play of plays) {
    const { script } = play;
    const limits = limitsFor(play, seconds, trials);
    const { run, change } = await runPlay(play, limits);
    const reader = new ReplyReader(play.world);
    prompting ??= reader.learnPrompting(run.output, script);
    const replies = reader.replies(run.output, script, prompting);
    const rooms = script.turns.map((turn, at) => replies[at] && reader.roomIn(replies[at].text, turn));
    const evidence = { ...play, run, replies, rooms, seconds: limits.seconds };
    const { kept, breaches } = judge(evidence);
    trials.push(
      change === undefined
        ? { evidence, kept: new Set(kept).add('no-file-written'), breaches }
        : { evidence, kept, breaches: [...breaches, { rule: 'no-file-written', message: change }] },
    );
    const hasHung = run.stoppedFor === 'time' && !isLingering(trials.at(-1)!);
    if (hasHung && (++hangs === MAX_HANGS || !hasMoved(trials))) break;
  }
  return outcomesOf(trials);
}
