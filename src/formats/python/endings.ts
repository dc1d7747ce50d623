// Puts the outcomes of the rooms together into the ways that a game is won and lost.

import { suggest } from '../../util/suggest.js';
import { quote } from '../../util/text.js';
import { DECISIVE, sentimentOf } from '../shared/ending-sentiment.js';
import { ENDINGS_SUMMARY, type Guess, type Guesses } from '../shared/guess.js';
import {
  defineEnding,
  type ImportedGoal,
  type ImportedRoom,
  isWinnableAtAll,
  type MapView,
  type Need,
  nameOfTarget,
  type RoomView,
  type TargetView,
  targetsOf,
} from '../shared/imported-map.js';
import { leastOf } from '../shared/needs.js';
import type { TracedProgram } from './game.js';
import { QUITTING } from './interpreter/compare.js';
import { isWithin, orMore } from './interpreter/inventory-domain.js';
import { VILLAIN_NAME } from './items.js';
import { generalWin, outcomeOf, type TracedOutcome } from './outcomes.js';
import type { Roles } from './roles.js';

/** More than enough is as good as enough, wherever the player could have stopped in time. */
function relaxed(need: Need): Need {
  return need.holdings === 'everything' ? need : { ...need, holdings: orMore(need.holdings) };
}

function implies(a: Need, b: Need): boolean {
  return a.holdings !== 'everything' && b.holdings !== 'everything' && isWithin(a.holdings, orMore(b.holdings));
}

function hasItems({ rooms }: MapView): boolean {
  return rooms.some(({ items }) => items.length > 0);
}

/** A win is surest if the game stops, and next if the words leave no doubt. */
function sureness(win: TracedOutcome['win']): number {
  return win?.stops ? 2 : Number(win !== undefined && win.tone >= DECISIVE);
}

/** Drops what is no ending after all: an `Exit` that only leaves, and cheers that a real win comes after. */
function meaningful(
  outcomes: Map<TargetView, TracedOutcome>,
  anywhere: TracedOutcome['win'],
): Map<TargetView, TracedOutcome> {
  const surest = [...outcomes.values()].reduce(
    (most, { win }) => Math.max(most, sureness(win)),
    sureness(anywhere?.tone ? anywhere : undefined),
  );
  // A win that takes more items than those that end the game anywhere is never reached.
  const wonAt = (anywhere?.need && anywhere.tone >= DECISIVE && leastOf(anywhere.need)) || Number.POSITIVE_INFINITY;
  const kept = new Map<TargetView, TracedOutcome>();
  for (const [room, outcome] of outcomes) {
    const isCheered = outcome.win !== undefined && outcome.win.tone > 0;
    if (QUITTING.test(nameOfTarget(room)) && !isCheered && !outcome.win?.need) continue;
    const isTooLate = !!outcome.win?.need && leastOf(outcome.win.need) > wonAt;
    const win = sureness(outcome.win) === surest && !isTooLate ? outcome.win : undefined;
    if (win || outcome.loss) kept.set(room, { ...outcome, win });
  }
  return kept;
}

/** What the outcome in one room makes of it. */
function guessOutcome(
  target: TargetView,
  { win, loss, isUnclear, isFought }: TracedOutcome,
  anywhere: Need | undefined,
  { testedRooms }: Roles,
  map: MapView,
): Guess {
  const name = nameOfTarget(target);
  const isUnfollowed = win && isUnclear && hasItems(map);
  const endIn = (room: ImportedRoom): ImportedGoal[] => {
    // In a dead end, whether a defeat really stops the game makes no difference to the rest of the map.
    const isLair = loss !== undefined || (isFought && room.exits.length <= 1 && room !== map.start?.room);
    if (win?.need && !isLair && !isUnfollowed) return [{ room, need: relaxed(win.need), at: win.at }];
    if (win) {
      room.ending = { type: 'win', at: win.at };
      room.hazard = isUnfollowed ? { holdings: 'everything', at: win.at } : win.need;
    } else if (loss?.unless && !(anywhere && implies(loss.unless, anywhere))) room.hazard = loss.unless;
    else if (loss) room.ending = { type: 'lose', at: loss.at };
    return [];
  };
  return {
    id: isUnfollowed ? 'unclear-ending' : 'traced-ending',
    at: (win ?? loss)!.at,
    evidence: `the code ends the game in ${quote(name)}`,
    note: isUnfollowed
      ? `The test that decides the game in ${quote(name)} could not be followed, so it is taken to need every item.`
      : ENDINGS_SUMMARY,
    apply(edit) {
      const room =
        typeof target === 'string'
          ? defineEnding(edit(map), target, testedRooms.get(name) ?? map.rooms[0]!.at)
          : edit(target);
      edit(map).goals.push(...endIn(room));
    },
  };
}

/** The code tests for a room that the player can never be in. */
function* guessPhantom(
  name: string,
  { win }: TracedOutcome,
  isWonElsewhere: boolean,
  roles: Roles,
  map: MapView,
): Guesses {
  const at = roles.testedRooms.get(name)!;
  const told = { id: 'phantom-ending', at, evidence: `the code ends the game in ${quote(name)}` } as const;
  if (win && !isWonElsewhere) {
    yield { ...told, note: ENDINGS_SUMMARY, apply: (edit) => edit(map).goals.push({ room: name, need: win.need, at }) };
    return;
  }
  const likely = suggest(
    name,
    map.rooms.map((room) => room.name),
  );
  if (likely === undefined) return;
  const message = `The code ends the game in ${quote(name)}, but there is no such room.`;
  const help = `Write ${quote(likely)}, if that is the room you mean.`;
  yield { ...told, note: { rule: 'unknown-reference', message, help, at } };
}

/** With no win in sight, a room that spares a player with enough items, or ends the game with no bad word, is the win. */
function* promoteLastRoom(outcomes: ReadonlyMap<TargetView, TracedOutcome>, map: MapView): Guesses {
  for (const [target, { loss }] of outcomes) {
    const room = map.rooms.find(({ name }) => name === nameOfTarget(target));
    const isFinal = loss?.unless ? leastOf(loss.unless) > 0 : loss?.tone === 0;
    if (!room || !loss || !isFinal || isWinnableAtAll(map)) continue;
    yield {
      id: 'last-room',
      at: loss.at,
      evidence: loss.unless ? 'it spares a player who has enough items' : 'the game stops there with no word of losing',
      note: (grounds) => `No win was found in the code, so reaching ${quote(room.name)} is taken to win: ${grounds}.`,
      apply(edit) {
        edit(room).ending = { type: 'win', at: loss.at };
      },
    };
  }
}

export function* addEndings(map: MapView, { events: { local, general, stops }, roles }: TracedProgram): Guesses {
  const win = generalWin(general);
  const all = new Map([...local].map(([room, events]) => [room, outcomeOf(events, stops)]));
  const outcomes = meaningful(all, win?.stops ? win : undefined);
  const targets = targetsOf(map);
  const isReal = (room: TargetView): boolean => typeof room !== 'string' || targets.has(room);
  const isWonInRoom = [...outcomes].some(([room, outcome]) => isReal(room) && outcome.win);
  const counts = win?.need && (win.tone > 0 || (win.stops && leastOf(win.need) > 1));
  const anywhere =
    win?.need && counts && (!isWonInRoom || (win.stops && win.tone >= DECISIVE)) ? relaxed(win.need) : undefined;
  if (anywhere) {
    yield {
      id: 'traced-goal',
      at: anywhere.at,
      evidence: 'this test of the inventory wins in any room',
      note: ENDINGS_SUMMARY,
      apply: (edit) => edit(map).goals.push({ room: undefined, need: anywhere, at: anywhere.at }),
    };
  }
  for (const [room, outcome] of outcomes) {
    if (isReal(room)) yield guessOutcome(room, outcome, anywhere, roles, map);
    else yield* guessPhantom(nameOfTarget(room), outcome, isWonInRoom || anywhere !== undefined, roles, map);
  }
  yield* promoteLastRoom(outcomes, map);
}

/** Code with a branch for each room has none for the villain's: the game ends on the way in, from next door. */
export function* moveEndingIntoLair(map: MapView, { roles }: TracedProgram): Guesses {
  const [lair, ...others] = map.rooms.filter(({ name }) => !roles.testedRooms.has(name));
  if (!lair || others.length > 0 || map.rooms.length < 4 || lair.ending || lair === map.start?.room) return;
  const [door, ...otherDoors] = map.rooms.filter(({ exits }) => exits.some(({ to }) => to === lair));
  const goal = map.goals.find(({ room }) => room === door);
  const need = door?.ending?.type === 'win' ? door.hazard : goal?.need;
  if (!door || otherDoors.length > 0 || !need) return;
  yield {
    id: 'lair',
    at: need.at,
    evidence: `the code has no branch for that room, and tests for the win next door, in ${quote(door.name)}`,
    note: (grounds) => `The game is taken to end on entering ${quote(lair.name)}: ${grounds}.`,
    apply(edit) {
      edit(lair).ending = { type: 'win', at: need.at };
      edit(lair).hazard = need;
      edit(door).ending = undefined;
      edit(door).hazard = undefined;
      edit(map).goals = map.goals.filter((other) => other !== goal);
    },
  };
}

/** Where the code gave no way to win, the data may still show a villain to be met with every item. */
export function* guessVillain(map: MapView, { firstPass }: TracedProgram): Guesses {
  if (isWinnableAtAll(map)) return;
  const speaksOfWinning = [...firstPass.texts].some((text) => sentimentOf(text) >= DECISIVE);
  const only = (fits: (room: RoomView) => boolean): RoomView | undefined => {
    const rooms = map.rooms.filter((room) => room !== map.start?.room && fits(room));
    return rooms.length === 1 ? rooms[0] : undefined;
  };
  const deadly = only(({ ending }) => ending?.type === 'lose');
  if (deadly && !speaksOfWinning) return;
  const room =
    deadly ??
    only(({ villain }) => villain !== undefined) ??
    only(({ items }) => items.some(({ name }) => VILLAIN_NAME.test(name)));
  if (!room || (!targetsOf(map).has(room) && !room.villain)) return;
  yield {
    id: 'untested-villain',
    at: room.at,
    evidence: deadly ? 'it is the one deadly room of a game that speaks of winning' : 'it is the one room of a villain',
    note: `No test of winning could be followed in the code, so ${quote(room.name)} is taken to need every item.`,
    apply(edit) {
      edit(room).ending = { type: 'win', at: room.at };
      edit(room).hazard = { holdings: 'everything', at: room.at };
    },
  };
}
