// The verdict that is true however a file's opaque parts go, or else the parts that it hangs on.
import { verdictFrom } from '../../analyze/index.js';
import { begin } from '../../engine/reducer.js';
import type { OpaquePart } from '../../formats/opaque.js';
import type { MapSource } from '../../formats/source.js';
import type { Verdict } from '../../model/finding.js';
import { hasWayToWin, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { type Budget, createBudget } from '../../util/budget.js';
import { draftAgainst, worstDraft } from './readings.js';

export interface BoundedVerdict {
  readonly verdict: Verdict;
  /** The verdict with every part in the player's favour. */
  readonly hopedFor: Verdict;
  /** Each list is enough to win if its parts go the player's way. Empty unless the verdict is `unknown`. */
  readonly hopes: readonly (readonly OpaquePart[])[];
  /** The parts that forbid `hopedFor` outright. */
  readonly doubts: readonly OpaquePart[];
}

/** Rooms rebuilt in narrowing down the parts. Past it, a list of hopes may be longer than it need be. */
const NARROWING_ROOMS = 20_000;
const MIN_TRIALS = 8;
const MAX_HOPES = 4;
const SHARE_FOR_WORST = 0.5;

function verdictOn(world: World, budget: Budget): Verdict {
  if (world.start === UNDEFINED_ROOM) return 'invalid';
  return hasWayToWin(world) ? verdictFrom(world, begin(world).state, budget) : 'unwinnable';
}

/** The verdict with every part against the player. It leaves time for the other reading. */
export function worstVerdict(source: MapSource, budget: Budget): Verdict {
  return verdictOn(worstDraft(source).world, createBudget(budget.secondsLeft() * SHARE_FOR_WORST));
}

/** QuickXplain: a minimal share of `candidates` that suffices along with `kept`, given that all of them do. */
function narrow<Part>(
  kept: readonly Part[],
  candidates: readonly Part[],
  suffices: (parts: readonly Part[]) => boolean,
): readonly Part[] {
  if (candidates.length <= 1) return candidates;
  const [first, second] = [candidates.slice(0, candidates.length >> 1), candidates.slice(candidates.length >> 1)];
  const ofSecond = suffices([...kept, ...first]) ? [] : narrow([...kept, ...first], second, suffices);
  const isEnough = ofSecond.length > 0 && suffices([...kept, ...ofSecond]);
  return [...(isEnough ? [] : narrow([...kept, ...ofSecond], first, suffices)), ...ofSecond];
}

function findHopes(source: MapSource, budget: Budget): (readonly OpaquePart[])[] {
  const { parts } = source.opaque!;
  let trials = MIN_TRIALS + NARROWING_ROOMS / worstDraft(source).world.roomIds.length;
  const suffices = (favoured: readonly OpaquePart[]): boolean => {
    if (trials-- < 1 || budget.isSpent()) return false;
    const inFavour = new Set(favoured);
    const against = parts.filter((part) => !inFavour.has(part));
    return verdictOn(draftAgainst(source, against).world, budget) === 'winnable';
  };
  const hopes: (readonly OpaquePart[])[] = [];
  let left = parts;
  do {
    const hope = new Set(narrow([], left, suffices));
    hopes.push([...hope]);
    left = left.filter((part) => !hope.has(part));
  } while (left.length > 0 && hopes.length < MAX_HOPES && suffices(left));
  return hopes;
}

/** Joins the verdicts of the two readings. */
export function boundVerdict(source: MapSource, best: Verdict, worst: Verdict, budget: Budget): BoundedVerdict {
  const hopedFor = best === 'unknown' && worst === 'winnable' ? worst : best;
  const doubts = source.opaque!.parts.filter(({ unsettles }) => unsettles?.includes(hopedFor));
  const hopes = hopedFor === 'winnable' && worst !== 'winnable' ? findHopes(source, budget) : [];
  return { verdict: doubts.length + hopes.length > 0 ? 'unknown' : hopedFor, hopedFor, hopes, doubts };
}
