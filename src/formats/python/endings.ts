// Puts the outcomes of the rooms together into the ways that a game is won and lost.
import { suggest } from '../../util/suggest.js';
import { quote } from '../../util/text.js';
import { DECISIVE } from '../shared/ending-sentiment.js';
import {
  defineEnding,
  type ImportedMap,
  type ImportedRoom,
  isWinnableAtAll,
  type Need,
  nameOfTarget,
  type Target,
  targetsOf,
} from '../shared/imported-map.js';
import { leastOf } from '../shared/needs.js';
import { QUITTING } from './interpreter/compare.js';
import { isWithin, orMore } from './interpreter/inventory-domain.js';
import { generalWin, outcomeOf, type TracedOutcome } from './outcomes.js';
import type { Roles } from './roles.js';
import type { SortedEvents } from './sort-events.js';

/** More than enough is as good as enough, wherever the player could have stopped in time. */
function relaxed(need: Need): Need {
  return need.holdings === 'everything' ? need : { ...need, holdings: orMore(need.holdings) };
}

function implies(a: Need, b: Need): boolean {
  return a.holdings !== 'everything' && b.holdings !== 'everything' && isWithin(a.holdings, orMore(b.holdings));
}

function hasItems({ rooms }: ImportedMap): boolean {
  return rooms.some(({ items }) => items.length > 0);
}

/** A win is surest if the game stops, and next if the words leave no doubt. */
function sureness(win: TracedOutcome['win']): number {
  return win?.stops ? 2 : Number(win !== undefined && win.tone >= DECISIVE);
}

/** Drops what is no ending after all: an `Exit` that only leaves, and cheers that a real win comes after. */
function meaningful(outcomes: Map<Target, TracedOutcome>, anywhere: TracedOutcome['win']): Map<Target, TracedOutcome> {
  const surest = [...outcomes.values()].reduce(
    (most, { win }) => Math.max(most, sureness(win)),
    sureness(anywhere?.tone ? anywhere : undefined),
  );
  // A win that takes more items than those that end the game anywhere is never reached.
  const wonAt = (anywhere?.need && anywhere.tone >= DECISIVE && leastOf(anywhere.need)) || Number.POSITIVE_INFINITY;
  const kept = new Map<Target, TracedOutcome>();
  for (const [room, outcome] of outcomes) {
    const isCheered = outcome.win !== undefined && outcome.win.tone > 0;
    if (QUITTING.test(nameOfTarget(room)) && !isCheered && !outcome.win?.need) continue;
    const isTooLate = !!outcome.win?.need && leastOf(outcome.win.need) > wonAt;
    const win = sureness(outcome.win) === surest && !isTooLate ? outcome.win : undefined;
    if (win || outcome.loss) kept.set(room, { ...outcome, win });
  }
  return kept;
}

function applyOutcome(
  room: ImportedRoom,
  { win, loss, isUnclear, isFought }: TracedOutcome,
  anywhere: Need | undefined,
  sketch: ImportedMap,
): void {
  // In a dead end, whether a defeat really stops the game makes no difference to the rest of the map.
  const isLair = loss !== undefined || (isFought && room.exits.length <= 1 && room !== sketch.start?.room);
  if (win && isUnclear && hasItems(sketch)) {
    room.ending = { type: 'win', at: win.at };
    room.hazard = { holdings: 'everything', at: win.at };
    sketch.notes.push(
      `The test that decides the game in ${quote(room.name)} could not be followed, so it is taken to need every item.`,
    );
  } else if (win?.need && !isLair) sketch.goals.push({ room, need: relaxed(win.need), at: win.at });
  else if (win) {
    room.ending = { type: 'win', at: win.at };
    room.hazard = win.need;
  } else if (loss?.unless && !(anywhere && implies(loss.unless, anywhere))) room.hazard = loss.unless;
  else if (loss) room.ending = { type: 'lose', at: loss.at };
}

/** The code tests for a room that the player can never be in. */
function reportPhantom(
  name: string,
  { win }: TracedOutcome,
  isWonElsewhere: boolean,
  roles: Roles,
  sketch: ImportedMap,
): void {
  const at = roles.testedRooms.get(name)!;
  const likely = suggest(
    name,
    sketch.rooms.map((room) => room.name),
  );
  if (win && !isWonElsewhere) sketch.goals.push({ room: name, need: win.need, at });
  else if (likely !== undefined) {
    const message = `The code ends the game in ${quote(name)}, but there is no such room.`;
    sketch.faults.push({
      rule: 'unknown-reference',
      message,
      help: `Write ${quote(likely)}, if that is the room you mean.`,
      at,
    });
  }
}

/** With no win in sight, a room that spares a player with enough items, or ends the game with no bad word, is the win. */
function promoteLastRoom(outcomes: ReadonlyMap<Target, TracedOutcome>, sketch: ImportedMap): void {
  for (const [target, { loss }] of outcomes) {
    const room = sketch.rooms.find(({ name }) => name === nameOfTarget(target));
    const isFinal = loss?.unless ? leastOf(loss.unless) > 0 : loss?.tone === 0;
    if (!room || !loss || !isFinal || isWinnableAtAll(sketch)) continue;
    room.ending = { type: 'win', at: loss.at };
  }
}

export function addEndings({ local, general, stops }: SortedEvents, roles: Roles, sketch: ImportedMap): void {
  const win = generalWin(general);
  const all = new Map([...local].map(([room, events]) => [room, outcomeOf(events, stops)]));
  const outcomes = meaningful(all, win?.stops ? win : undefined);
  const targets = targetsOf(sketch);
  const isReal = (room: Target): boolean => typeof room !== 'string' || targets.has(room);
  const isWonInRoom = [...outcomes].some(([room, outcome]) => isReal(room) && outcome.win);
  const counts = win?.need && (win.tone > 0 || (win.stops && leastOf(win.need) > 1));
  const anywhere =
    win?.need && counts && (!isWonInRoom || (win.stops && win.tone >= DECISIVE)) ? relaxed(win.need) : undefined;
  if (anywhere) sketch.goals.push({ room: undefined, need: anywhere, at: anywhere.at });
  for (const [room, outcome] of outcomes) {
    const at = roles.testedRooms.get(nameOfTarget(room));
    if (isReal(room)) applyOutcome(defineEnding(sketch, room, at ?? sketch.rooms[0]!.at), outcome, anywhere, sketch);
    else reportPhantom(nameOfTarget(room), outcome, isWonInRoom || anywhere !== undefined, roles, sketch);
  }
  promoteLastRoom(outcomes, sketch);
}
