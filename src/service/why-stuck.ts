import { findObstacles } from '../analyze/obstacles.js';
import { copyState, type GameState } from '../engine/state.js';
import { hasWayToWin, type World } from '../model/world.js';
import { namesIn } from '../semantics/mentions.js';
import type { Budget } from '../util/budget.js';
import { listOf, quote, quoteList } from '../util/text.js';
import { findVerdict, requiredLeftIn } from './outlook.js';

const MAX_CAUSES = 4;

/** A change to a game that might let it be won after all, and its words to follow "if". */
interface Suspect {
  readonly wish: string;
  mend(state: GameState): void;
}

function blameExits(world: World, state: GameState): string | undefined {
  const found = findObstacles(world, state.room, requiredLeftIn(world, state));
  const named = (rooms: readonly number[]): string =>
    `required ${rooms.length === 1 ? 'room' : 'rooms'} ${quoteList(rooms.map((room) => world.roomIds[room]!))}`;
  if (found.endingRequired.length > 0) return `Entering the ${named(found.endingRequired)} ends the game.`;
  if (found.unreachableRequired.length > 0) return `No way leads from here to the ${named(found.unreachableRequired)}.`;
  if (found.isWinCutOff) return `No way leads from here to ${world.goal ? 'the goal' : 'a win room'}.`;
  if (found.deadEnds[0]) return `No way leads from the ${named(found.deadEnds[0])} to a win room.`;
  return found.conflicts[0] && `The ${named(found.conflicts[0])} cannot both be visited.`;
}

function itemSuspect(world: World, state: GameState, id: string): Suspect {
  const [home] = world.items.get(id)!.homes;
  const origin = home === undefined ? '' : ` from ${quote(world.roomIds[home]!)}`;
  return {
    wish: state.gone.has(id) ? `you still had ${quote(id)}` : `you had ${quote(id)}${origin}`,
    mend({ carried, gone }) {
      gone.delete(id);
      carried.add(id);
    },
  };
}

function flagSuspect(state: GameState, flag: string): Suspect {
  const isSet = state.flags.has(flag);
  return {
    wish: `the flag ${quote(flag)} were ${isSet ? 'not set' : 'set'}`,
    mend: ({ flags }) => (isSet ? flags.delete(flag) : flags.add(flag)),
  };
}

/** All that the last move changed. */
function changesOf(world: World, state: GameState, before: GameState): Suspect[] {
  const onlyIn = (some: Set<string>, other: Set<string>): string[] => [...some].filter((name) => !other.has(name));
  const lost = new Set([...onlyIn(before.carried, state.carried), ...onlyIn(state.gone, before.gone)]);
  const flags = [...onlyIn(state.flags, before.flags), ...onlyIn(before.flags, state.flags)];
  const burden = (id: string): Suspect => ({
    wish: `you were not carrying ${quote(id)}`,
    mend: ({ carried }) => carried.delete(id),
  });
  const room = world.roomIds[state.room]!;
  const visit: Suspect = {
    wish: `${quote(room)} did not count as visited`,
    mend: ({ visited }) => visited.fill(0, state.room, state.room + 1),
  };
  const mayBeVisit = before.visited[state.room] === 0 && world.isRequired[state.room] === 0;
  return [
    ...[...lost].filter((id) => world.items.has(id)).map((id) => itemSuspect(world, state, id)),
    ...flags.map((flag) => flagSuspect(state, flag)),
    ...onlyIn(state.carried, before.carried).map(burden),
    ...(mayBeVisit && namesIn(world, 'visited').has(room) ? [visit] : []),
  ];
}

/** Blames only what is shown to matter: with it put right, the game could be won. */
function blameState(world: World, state: GameState, before: GameState, budget: Budget): string | undefined {
  const wouldWin = (suspects: readonly Suspect[]): boolean => {
    if (suspects.length === 0 || budget.isSpent()) return false;
    const mended = copyState(state);
    for (const { mend } of suspects) mend(mended);
    return findVerdict(world, mended, budget) === 'winnable';
  };
  const missing = [...world.items.values()].filter(({ id, fixed }) => !fixed && !state.carried.has(id));
  const items = missing.map(({ id }) => itemSuspect(world, state, id));
  const flags = [...namesIn(world, 'flags')]
    .filter((flag) => !state.flags.has(flag))
    .map((flag) => flagSuspect(state, flag));
  const groups = [changesOf(world, state, before), items, flags, items.concat(flags)];
  let guilty = groups.find(wouldWin) ?? groups.flatMap((group) => group.map((one) => [one])).find(wouldWin);
  if (!guilty) return undefined;
  // Later things tend to lie behind earlier ones, which are the ones to blame.
  for (const suspect of guilty.toReversed()) {
    const others: Suspect[] = guilty.filter((other) => other !== suspect);
    if (wouldWin(others)) guilty = others;
  }
  if (guilty.length > MAX_CAUSES) return undefined;
  return `It could be if ${listOf(guilty.map(({ wish }) => wish))}.`;
}

/** Why a game that is known to be unwinnable is so, in a sentence. `before` is the state one move earlier. */
export function whyStuck(world: World, state: GameState, before: GameState, budget: Budget): string {
  if (!hasWayToWin(world)) return 'The map has no win room and no goal.';
  return (
    blameExits(world, state) ??
    blameState(world, state, before, budget) ??
    'No order of moves meets all the conditions on the way to a win.'
  );
}
