// What the code shows about the items of a map: which are none, what they are called, and which cannot be seen.
import { countOf, quote } from '../../util/text.js';
import { ITEMS } from '../infer/vocabulary.js';
import { type ImportedMap, type Need, type Target, wantedItems } from '../shared/imported-map.js';
import { leastOf } from '../shared/needs.js';
import { type Field, fieldsOf, itemsOf, wordOf } from '../shared/value.js';
import type { FirstPass } from './first-pass.js';
import { optionsOf, wordsOf } from './interpreter/values.js';
import type { Event, Visit } from './per-room-pass.js';

export const VILLAIN_NAME = /\b(villain|boss|dragon|monster)$/i;

function giftsIn(visit: Visit | undefined): Event[] {
  return [...(visit?.events.values() ?? [])].filter(({ kind }) => kind === 'give');
}

/** What goes into the inventory may not be the name as written: `key` for `a Key`, as typed or in lower case. */
export function nameItemsAsCarried(visits: ReadonlyMap<Target, Visit>, sketch: ImportedMap): void {
  const wanted = wantedItems(sketch);
  const written = new Set(sketch.rooms.flatMap(({ items }) => items.map(({ name }) => name)));
  const missing = [...wanted].filter((name) => !written.has(name));
  for (const room of missing.length > 0 ? sketch.rooms : []) {
    const gifts = giftsIn(visits.get(room)).flatMap(({ value }) => optionsOf(value!).map((option) => option.value));
    const mayGive = (name: string): boolean => gifts.some((gift) => gift.kind === 'unknown' || wordsOf(gift) === name);
    for (const item of room.items.filter(({ name }) => !wanted.has(name))) {
      item.id ??= missing.find((name) => mayGive(name) && wordOf(item.name).includes(wordOf(name)));
    }
  }
}

/** Where the game can go on after meeting the villain, it is listed among the items but is none. */
export function unlistVillains(survey: FirstPass, visits: ReadonlyMap<Target, Visit>, sketch: ImportedMap): void {
  const stocked = sketch.rooms.filter(({ items }) => items.length > 0);
  const withheld = stocked.filter((room) => visits.has(room) && giftsIn(visits.get(room)).length === 0);
  const tested = new Set(survey.comparisons.map(({ value }) => wordsOf(value)));
  const wanted = wantedItems(sketch);
  const total = sketch.rooms.reduce((sum, { items }) => sum + items.length, sketch.inventory.length);
  for (const room of sketch.rooms) {
    const need = sketch.goals.find((goal) => goal.room === room)?.need;
    const [item] = room.items;
    if (!item || room.ending || wanted.has(item.name)) continue;
    const isSpare = need !== undefined && leastOf(need) === total - 1;
    const isRefused = withheld.length === 1 && withheld[0] === room && stocked.length > 2 && tested.has(item.name);
    const isFought = room.hazard && (tested.has(item.name) || VILLAIN_NAME.test(item.name));
    if (!isSpare && !isRefused && !isFought) continue;
    room.villain ??= room.items.shift();
    if (!isFought) sketch.notes.push(`${quote(item.name)} is taken to be the villain, and not an item.`);
  }
}

/** Code that picks up whatever is in a room has the villain in its count as well. */
export function discountVillains(visits: ReadonlyMap<Target, Visit>, sketch: ImportedMap): void {
  for (const room of sketch.rooms) {
    const { hazard, ending, items } = room;
    if (!ending || !hazard || hazard.holdings === 'everything') continue;
    const gifts = giftsIn(visits.get(room)).filter(({ isOnArrival }) => isOnArrival);
    const taken = items.map(({ name }) => name).filter((name) => gifts.some(({ value }) => wordsOf(value!) === name));
    const total = sketch.rooms.reduce((sum, other) => sum + other.items.length, sketch.inventory.length);
    const isCounted = leastOf(hazard) === total;
    const holdings = hazard.holdings.map((holding) => ({
      ...holding,
      ...(isCounted && { least: holding.least - taken.length, most: holding.most - taken.length }),
      has: holding.has.filter((name) => !taken.includes(name)),
    }));
    room.hazard = { ...hazard, holdings };
  }
}

/** Items that the code deals out as it runs are not in the map, and asking for them would be a false alarm. */
export function waiveUnseenItems(survey: FirstPass, sketch: ImportedMap): void {
  const isUnseen = ({ key, value }: Field): boolean =>
    ITEMS.test(wordOf(key)) && itemsOf(value).some(({ kind }) => kind === 'unknown');
  const isBare = sketch.rooms.every(({ items, ending }) => items.length === 0 || ending);
  const isDealt = sketch.rooms.some(({ body }) => fieldsOf(body).some(isUnseen));
  const hasNeeds = sketch.goals.some(({ need }) => need) || sketch.rooms.some(({ hazard, lock }) => hazard ?? lock);
  if (!hasNeeds || !(isDealt || (isBare && survey.growths.length > 0))) return;
  for (const room of sketch.rooms) {
    room.hazard = undefined;
    room.lock = undefined;
  }
  sketch.goals = sketch.goals.flatMap((goal) => (goal.room === undefined ? [] : [{ ...goal, need: undefined }]));
  sketch.notes.push('Left out the need for items: only running the program would show where they lie.');
}

/** Where each room has a pair such as `('Lamp', 'It shines')` and winning takes one from each, the second is a caption. */
export function dropCaptions(sketch: ImportedMap): void {
  const stocked = sketch.rooms.filter(({ items, ending }) => items.length > 0 && !ending);
  const needs = [...sketch.goals.map(({ need }) => need), ...sketch.rooms.map(({ hazard }) => hazard)];
  const isOneEach = needs.some((need) => need && leastOf(need) === stocked.length);
  if (stocked.length < 2 || !isOneEach || stocked.some(({ items }) => items.length !== 2)) return;
  for (const room of stocked) room.items = [{ ...room.items[0]!, description: room.items[1]!.name }];
}

/** Code that takes an item only while there is room for it may ask for more than the player can carry. */
export function applyCarryingLimit(visits: ReadonlyMap<Target, Visit>, sketch: ImportedMap): void {
  const gifts = [...visits.values()].flatMap(giftsIn);
  const limit = gifts.flatMap(({ reach }) => reach).reduce((highest, { most }) => Math.max(highest, most + 1), 0);
  const winRooms = sketch.rooms.filter(({ ending }) => ending?.type === 'win');
  const needs = [...sketch.goals.map(({ need }) => need), ...winRooms.map(({ hazard }) => hazard)];
  const least = needs.reduce((lowest, need) => Math.min(lowest, need ? leastOf(need) : 0), Number.POSITIVE_INFINITY);
  const total = sketch.rooms.reduce((sum, { items, ending }) => sum + (ending ? 0 : items.length), 0);
  if (gifts.length === 0 || least <= limit || least > total) return;
  const limited = (need: Need | undefined): Need | undefined =>
    need && need.holdings !== 'everything'
      ? { ...need, holdings: need.holdings.map((holding) => ({ ...holding, most: limit })) }
      : need;
  sketch.goals = sketch.goals.map((goal) => ({ ...goal, need: limited(goal.need) }));
  for (const room of winRooms) room.hazard = limited(room.hazard);
  sketch.faults.push({
    rule: 'unwinnable',
    message: `Winning takes ${countOf(least, 'item')}, but the player can carry only ${limit}.`,
    help: `Raise this limit so that ${countOf(least, 'item')} can be carried, or ask for fewer.`,
    at: gifts[0]!.testAt,
  });
}
