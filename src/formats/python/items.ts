// What the code shows about the items of a map: which are none, what they are called, and which cannot be seen.

import { countOf, quote, quoteList } from '../../util/text.js';
import { ITEMS } from '../infer/vocabulary.js';
import { ENDINGS_SUMMARY, type Guesses } from '../shared/guess.js';
import { type ImportedItem, type MapView, type Need, wantedItems } from '../shared/imported-map.js';
import { leastOf } from '../shared/needs.js';
import { type Field, fieldsOf, itemsOf, wordOf } from '../shared/value.js';
import type { TracedProgram } from './game.js';
import { optionsOf, wordsOf } from './interpreter/values.js';
import type { Event, Visit } from './per-room-pass.js';

export const VILLAIN_NAME = /\b(villain|boss|dragon|monster)$/i;

function giftsIn(visit: Visit | undefined): Event[] {
  return [...(visit?.events.values() ?? [])].filter(({ kind }) => kind === 'give');
}

export function* guessInventory(map: MapView, { carried }: TracedProgram): Guesses {
  if (carried.length === 0) return;
  yield {
    id: 'traced-inventory',
    at: carried[0]!.at,
    evidence: 'that is the first value of the inventory',
    note: (grounds) => `The player is taken to start with ${quoteList(carried.map(({ name }) => name))}: ${grounds}.`,
    apply(edit) {
      edit(map).inventory = carried;
    },
  };
}

/** What goes into the inventory may not be the name as written: `key` for `a Key`, as typed or in lower case. */
export function* nameItemsAsCarried(map: MapView, { visits }: TracedProgram): Guesses {
  const wanted = wantedItems(map);
  const written = new Set(map.rooms.flatMap(({ items }) => items.map(({ name }) => name)));
  const missing = [...wanted].filter((name) => !written.has(name));
  const aliases: { item: Readonly<ImportedItem>; id: string }[] = [];
  for (const room of missing.length > 0 ? map.rooms : []) {
    const gifts = giftsIn(visits.get(room)).flatMap(({ value }) => optionsOf(value!).map((option) => option.value));
    const mayGive = (name: string): boolean => gifts.some((gift) => gift.kind === 'unknown' || wordsOf(gift) === name);
    for (const item of room.items.filter(({ name }) => !wanted.has(name))) {
      const id = missing.find((name) => mayGive(name) && wordOf(item.name).includes(wordOf(name)));
      if (item.id === undefined && id !== undefined) aliases.push({ item, id });
    }
  }
  if (aliases.length === 0) return;
  const meant = quoteList(aliases.map(({ item }) => item.name));
  yield {
    id: 'carried-names',
    at: aliases[0]!.item.at,
    evidence: 'no item has just that name, and this one comes close',
    note: (grounds) =>
      `Where the code asks for ${quoteList(aliases.map(({ id }) => id))}, it is taken to mean ${meant}: ${grounds}.`,
    apply(edit) {
      for (const { item, id } of aliases) edit(item).id = id;
    },
  };
}

/** Where the game can go on after meeting the villain, it is listed among the items but is none. */
export function* unlistVillains(map: MapView, { firstPass, visits }: TracedProgram): Guesses {
  const stocked = map.rooms.filter(({ items }) => items.length > 0);
  const withheld = stocked.filter((room) => visits.has(room) && giftsIn(visits.get(room)).length === 0);
  const tested = new Set(firstPass.comparisons.map(({ value }) => wordsOf(value)));
  const wanted = wantedItems(map);
  const total = map.rooms.reduce((sum, { items }) => sum + items.length, map.inventory.length);
  for (const room of map.rooms) {
    const need = map.goals.find((goal) => goal.room === room)?.need;
    const [item] = room.items;
    if (!item || room.ending || wanted.has(item.name)) continue;
    const isSpare = need !== undefined && leastOf(need) === total - 1;
    const isRefused = withheld.length === 1 && withheld[0] === room && stocked.length > 2 && tested.has(item.name);
    const isFought = room.hazard && (tested.has(item.name) || VILLAIN_NAME.test(item.name));
    if (!isSpare && !isRefused && !isFought) continue;
    yield {
      id: 'villain-item',
      at: item.at,
      evidence: isFought
        ? 'its room can be deadly'
        : isSpare
          ? 'winning takes every other item'
          : 'the code hands over every other item',
      note: isFought ? ENDINGS_SUMMARY : `${quote(item.name)} is taken to be the villain, and not an item.`,
      apply(edit) {
        edit(room).villain ??= edit(room).items.shift();
      },
    };
  }
}

/** Code that picks up whatever is in a room has the villain in its count as well. */
export function* discountVillains(map: MapView, { visits }: TracedProgram): Guesses {
  const total = map.rooms.reduce((sum, { items }) => sum + items.length, map.inventory.length);
  const discounts = map.rooms.flatMap((room) => {
    const { hazard, ending, items } = room;
    if (!ending || !hazard || hazard.holdings === 'everything') return [];
    const gifts = giftsIn(visits.get(room)).filter(({ isOnArrival }) => isOnArrival);
    const taken = items.map(({ name }) => name).filter((name) => gifts.some(({ value }) => wordsOf(value!) === name));
    const isCounted = leastOf(hazard) === total;
    const isAskedFor = hazard.holdings.some(({ has }) => has.some((name) => taken.includes(name)));
    if (taken.length === 0 || !(isCounted || isAskedFor)) return [];
    const holdings = hazard.holdings.map((holding) => ({
      ...holding,
      ...(isCounted && { least: holding.least - taken.length, most: holding.most - taken.length }),
      has: holding.has.filter((name) => !taken.includes(name)),
    }));
    return [{ room, taken, hazard: { ...hazard, holdings } }];
  });
  if (discounts.length === 0) return;
  const names = quoteList(discounts.flatMap(({ taken }) => taken));
  yield {
    id: 'counted-villains',
    at: discounts[0]!.hazard.at,
    evidence: 'the code picks it up on entering the last room, before it tests the inventory',
    note: (grounds) => `Left ${names} out of the items to bring: ${grounds}.`,
    apply(edit) {
      for (const { room, hazard } of discounts) edit(room).hazard = hazard;
    },
  };
}

/** Items that the code deals out as it runs are not in the map, and asking for them would be a false alarm. */
export function* waiveUnseenItems(map: MapView, { firstPass }: TracedProgram): Guesses {
  const isUnseen = ({ key, value }: Field): boolean =>
    ITEMS.test(wordOf(key)) && itemsOf(value).some(({ kind }) => kind === 'unknown');
  const isBare = map.rooms.every(({ items, ending }) => items.length === 0 || ending);
  const isDealt = map.rooms.some(({ body }) => fieldsOf(body).some(isUnseen));
  const hasNeeds = map.goals.some(({ need }) => need) || map.rooms.some(({ hazard, lock }) => hazard ?? lock);
  if (!hasNeeds || !(isDealt || (isBare && firstPass.growths.length > 0))) return;
  yield {
    id: 'unseen-items',
    at: map.rooms[0]!.at,
    evidence: isDealt ? 'the items of a room are worked out in play' : 'the inventory grows, but no room has an item',
    note: 'Left out the need for items: only running the program would show where they lie.',
    apply(edit) {
      for (const room of map.rooms) {
        edit(room).hazard = undefined;
        edit(room).lock = undefined;
      }
      edit(map).goals = map.goals.flatMap((goal) => (goal.room === undefined ? [] : [{ ...goal, need: undefined }]));
    },
  };
}

/** Where each room has a pair such as `('Lamp', 'It shines')` and winning takes one from each, the second is a caption. */
export function* dropCaptions(map: MapView): Guesses {
  const stocked = map.rooms.filter(({ items, ending }) => items.length > 0 && !ending);
  const needs = [...map.goals.map(({ need }) => need), ...map.rooms.map(({ hazard }) => hazard)];
  const isOneEach = needs.some((need) => need && leastOf(need) === stocked.length);
  if (stocked.length < 2 || !isOneEach || stocked.some(({ items }) => items.length !== 2)) return;
  const caption = stocked[0]!.items[1]!;
  yield {
    id: 'captions',
    at: caption.at,
    evidence: 'the items come in pairs, and winning takes one for each pair',
    note: (grounds) =>
      `The second item of each room, such as ${quote(caption.name)}, is taken to describe the first: ${grounds}.`,
    apply(edit) {
      for (const room of stocked) edit(room).items = [{ ...room.items[0]!, description: room.items[1]!.name }];
    },
  };
}

/** Code that takes an item only while there is room for it may ask for more than the player can carry. */
export function* applyCarryingLimit(map: MapView, { visits }: TracedProgram): Guesses {
  const gifts = [...visits.values()].flatMap(giftsIn);
  const limit = gifts.flatMap(({ reach }) => reach).reduce((highest, { most }) => Math.max(highest, most + 1), 0);
  const winRooms = map.rooms.filter(({ ending }) => ending?.type === 'win');
  const needs = [...map.goals.map(({ need }) => need), ...winRooms.map(({ hazard }) => hazard)];
  const least = needs.reduce((lowest, need) => Math.min(lowest, need ? leastOf(need) : 0), Number.POSITIVE_INFINITY);
  const total = map.rooms.reduce((sum, { items, ending }) => sum + (ending ? 0 : items.length), 0);
  if (gifts.length === 0 || least <= limit || least > total) return;
  const limited = (need: Need | undefined): Need | undefined =>
    need && need.holdings !== 'everything'
      ? { ...need, holdings: need.holdings.map((holding) => ({ ...holding, most: limit })) }
      : need;
  const at = gifts[0]!.testAt;
  yield {
    id: 'carrying-limit',
    at,
    evidence: 'the code takes an item only while the player holds fewer',
    note: {
      rule: 'unwinnable',
      message: `Winning takes ${countOf(least, 'item')}, but the player can carry only ${limit}.`,
      help: `Raise this limit so that ${countOf(least, 'item')} can be carried, or ask for fewer.`,
      at,
    },
    apply(edit) {
      edit(map).goals = map.goals.map((goal) => ({ ...goal, need: limited(goal.need) }));
      for (const room of winRooms) edit(room).hazard = limited(room.hazard);
    },
  };
}
