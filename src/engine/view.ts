// What the player can see, as data and in words.

import type { Exit, World } from '../model/world.js';
import { exitsIn } from '../semantics/exit-rules.js';
import { itemConditions } from '../semantics/item-rules.js';
import { variantRules } from '../semantics/turn-rules.js';
import { groupBy } from '../util/groups.js';
import { capitalise, countOf, printable } from '../util/text.js';
import { listClicks } from './clicks.js';
import { fillIn } from './fill-in.js';
import type { Game } from './game.js';
import { type Paragraph, paragraph } from './output.js';
import { holderOf, isOpenHolder, visibleExits, visibleItems } from './sight.js';
import { type GameState, holds, type Status } from './state.js';

export { isHidden, visibleExits, visibleItems } from './sight.js';

export const NOTHING_SPECIAL = 'You see nothing special about it.';

/** Rooms and items go by id, exits by name. */
export interface View {
  readonly room: string;
  readonly status: Status | 'quit';
  readonly exits: readonly string[];
  readonly items: readonly string[];
  readonly inventory: readonly string[];
  /** Every counter's value by name, in a map that has any. */
  readonly counters?: Readonly<Record<string, number>>;
}

/** The items that are listed in one place: a holder, or the room itself. */
export interface ListedItems {
  readonly holder: string | undefined;
  readonly items: readonly string[];
}

export interface ShownCounter {
  readonly title: string;
  readonly value: number;
}

function writtenDescriptionOf(world: World, state: GameState): string {
  const room = world.room(state.room);
  return (variantRules(world, room).find(({ when }) => holds(state, when)) ?? room).description;
}

export function descriptionOf(world: World, state: GameState): string {
  return fillIn(world, state, writtenDescriptionOf(world, state));
}

export function roomTitleOf(world: World, state: GameState): string {
  return printable(fillIn(world, state, world.room(state.room).title));
}

/** With `state`, as a player reads it; without, as the author wrote it. */
export function titleOf(world: World, item: string, state?: GameState): string {
  const title = world.items.get(item)?.title ?? item;
  return printable(state ? fillIn(world, state, title) : title);
}

/** An item's title within a sentence: "the hook" for "hook" or "a hook", and "the Service lamp", but "Excalibur". */
export function theTitleOf(world: World, item: string, state: GameState): string {
  const title = titleOf(world, item, state);
  const bare = title.replace(/^(the|an?) /i, '');
  const isName = /^\p{Lu}/u.test(title) && (/['’]/.test(title) || !/ \p{Ll}\S*$/u.test(title));
  return bare === title && (isName || /^(your|my|his|her|some) /i.test(title)) ? title : `the ${bare}`;
}

/** What is listed here: first what lies in the room, then what each holder has. Empty places are left out. */
export function listingsOf(world: World, state: GameState): ListedItems[] {
  const places = groupBy(visibleItems(world, state), (id) => [holderOf(world, state, id)]);
  const listings = [...places].map(([holder, items]) => ({ holder, items }));
  return listings.sort((a, b) => Number(a.holder !== undefined) - Number(b.holder !== undefined));
}

/** The counters for a status line. */
export function shownCounters(world: World, state: GameState): ShownCounter[] {
  return world.counters.flatMap(({ show, title }, at) =>
    show ? [{ title: printable(fillIn(world, state, title)), value: state.counters[at]! }] : [],
  );
}

export function countersOf(world: World, { counters }: GameState): Record<string, number> {
  return Object.fromEntries(world.counters.map(({ id }, at) => [id, counters[at]!]));
}

export function view(world: World, { state, hasQuit }: Game): View {
  return {
    room: world.roomIds[state.room]!,
    status: hasQuit && state.status === 'playing' ? 'quit' : state.status,
    exits: visibleExits(world, state).map(({ name }) => name),
    items: visibleItems(world, state),
    inventory: [...state.carried],
    ...(world.counters.length > 0 && { counters: countersOf(world, state) }),
  };
}

function describeLinks(world: World, state: GameState): Paragraph {
  const lines = listClicks(world, state);
  return paragraph('exits', lines.length === 0 ? 'There is no link to click.' : ['Links:', ...lines].join('\n  '));
}

export function describeExits(world: World, state: GameState): Paragraph {
  if (world.links) return describeLinks(world, state);
  const exits = visibleExits(world, state);
  const listed = (label: string, some: Exit[]): string[] =>
    some.length === 0 ? [] : [`${label}: ${some.map(({ name }) => printable(name)).join(', ')}.`];
  // A name is a way out if any of its alternatives is, so that the list does not tell which of them applies.
  const leading = exitsIn(world, world.room(state.room)).filter(({ toId }) => toId !== undefined);
  const wayNames = new Set(leading.map(({ name }) => name));
  const ways = exits.filter(({ name }) => wayNames.has(name));
  const actions = exits.filter(({ name }) => !wayNames.has(name));
  const lines = [...listed('Exits', ways), ...listed('You can also', actions)];
  return paragraph(
    'exits',
    (ways.length === 0 ? ['There is no way out that you can see.', ...lines] : lines).join('\n'),
  );
}

/** "in the chest", "on the hook". */
export function placeIn(world: World, holder: string, state: GameState): string {
  return `${world.items.get(holder)!.holds} ${theTitleOf(world, holder, state)}`;
}

function describeListing(world: World, state: GameState, { holder, items }: ListedItems): Paragraph {
  const label = holder === undefined ? 'You see' : capitalise(placeIn(world, holder, state));
  return paragraph('items', `${label}: ${items.map((id) => titleOf(world, id, state)).join(', ')}.`);
}

export function describeRoom(world: World, state: GameState): Paragraph[] {
  const paragraphs = [paragraph('room', roomTitleOf(world, state))];
  const description = descriptionOf(world, state);
  if (description !== '') paragraphs.push(paragraph('description', description));
  if (state.status !== 'playing') return paragraphs;
  const listings = listingsOf(world, state).map((listing) => describeListing(world, state, listing));
  return [...paragraphs, ...listings, describeExits(world, state)];
}

/** What is new about the room after a command that stayed in it. A counter's new value in an old text is not. */
export function describeChanges(world: World, before: GameState, now: GameState): Paragraph[] {
  const written = writtenDescriptionOf(world, now);
  const isRedescribed = written !== '' && written !== writtenDescriptionOf(world, before);
  const paragraphs = isRedescribed ? [paragraph('description', descriptionOf(world, now))] : [];
  if (now.status !== 'playing') return paragraphs;
  const seen = new Set([...visibleItems(world, before), ...before.carried]);
  for (const listing of listingsOf(world, now)) {
    if (listing.items.some((id) => !seen.has(id))) paragraphs.push(describeListing(world, now, listing));
  }
  const exits = describeExits(world, now);
  return exits.text === describeExits(world, before).text ? paragraphs : [...paragraphs, exits];
}

/** The reply to `examine`. */
export function describeItem(world: World, state: GameState, id: string): Paragraph[] {
  const item = world.items.get(id)!;
  const { description } = itemConditions(world, item).variants.find(({ when }) => holds(state, when)) ?? item;
  const paragraphs = description ? [paragraph('message', fillIn(world, state, description))] : [];
  const listing = listingsOf(world, state).find(({ holder }) => holder === id);
  if (listing) return [...paragraphs, describeListing(world, state, listing)];
  if (description) return paragraphs;
  const isEmpty = isOpenHolder(world, state, id);
  return [paragraph('message', isEmpty ? `You see nothing ${placeIn(world, id, state)}.` : NOTHING_SPECIAL)];
}

export function describeInventory(world: World, state: GameState): Paragraph {
  const titles = [...state.carried].map((id) => titleOf(world, id, state));
  return paragraph(
    'items',
    titles.length === 0 ? 'You are carrying nothing.' : `You are carrying: ${titles.join(', ')}.`,
  );
}

export function describeCounters(world: World, state: GameState): string[] {
  return shownCounters(world, state).map(({ title, value }) => `${capitalise(title)}: ${value}.`);
}

/** The reply to `score`. */
export function describeScore(world: World, { state, moves }: Game): Paragraph {
  const counters = describeCounters(world, state);
  const lead = counters.length > 0 ? counters : ['This game keeps no score.'];
  return paragraph('message', [...lead, `You have made ${countOf(moves, 'move')}.`].join(' '));
}
