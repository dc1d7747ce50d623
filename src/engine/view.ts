// What the player can see, as data and in words.

import type { Exit, Item, World } from '../model/world.js';
import { exitRule } from '../semantics/exit-rules.js';
import { itemConditions } from '../semantics/item-rules.js';
import { variantRules } from '../semantics/turn-rules.js';
import { printable } from '../util/text.js';
import type { Game } from './game.js';
import { type Paragraph, paragraph } from './output.js';
import { type GameState, holds, type Status } from './state.js';

/** Rooms and items go by id, exits by name. */
export interface View {
  readonly room: string;
  readonly status: Status | 'quit';
  readonly exits: readonly string[];
  readonly items: readonly string[];
  readonly inventory: readonly string[];
}

export function visibleExits(world: World, state: GameState): Exit[] {
  if (state.status !== 'playing') return [];
  return world.room(state.room).exits.filter((exit) => !exit.hidden || holds(state, exitRule(world, exit).guard));
}

/** The items at home in the player's room, hidden ones included. */
export function itemsHere(world: World, state: GameState): string[] {
  return [...new Set(world.room(state.room).items)].filter((id) => !state.carried.has(id) && !state.gone.has(id));
}

export function isHidden(world: World, state: GameState, item: Item): boolean {
  return item.hidden && !holds(state, itemConditions(world, item).when);
}

export function visibleItems(world: World, state: GameState): string[] {
  return itemsHere(world, state).filter((id) => !isHidden(world, state, world.items.get(id)!));
}

export function descriptionOf(world: World, state: GameState): string {
  const room = world.room(state.room);
  return (variantRules(world, room).find(({ when }) => holds(state, when)) ?? room).description;
}

export function titleOf(world: World, item: string): string {
  return printable(world.items.get(item)?.title ?? item);
}

export function view(world: World, { state, hasQuit }: Game): View {
  return {
    room: world.roomIds[state.room]!,
    status: hasQuit && state.status === 'playing' ? 'quit' : state.status,
    exits: visibleExits(world, state).map(({ name }) => name),
    items: visibleItems(world, state),
    inventory: [...state.carried],
  };
}

export function describeExits(world: World, state: GameState): Paragraph {
  const exits = visibleExits(world, state);
  const listed = (label: string, some: Exit[]): string[] =>
    some.length === 0 ? [] : [`${label}: ${some.map(({ name }) => printable(name)).join(', ')}.`];
  const ways = exits.filter(({ toId }) => toId !== undefined);
  const actions = exits.filter(({ toId }) => toId === undefined);
  const lines = [...listed('Exits', ways), ...listed('You can also', actions)];
  return paragraph(
    'exits',
    (ways.length === 0 ? ['There is no way out that you can see.', ...lines] : lines).join('\n'),
  );
}

export function describeRoom(world: World, state: GameState): Paragraph[] {
  const passages = [paragraph('room', printable(world.room(state.room).title))];
  const description = descriptionOf(world, state);
  if (description !== '') passages.push(paragraph('description', description));
  if (state.status !== 'playing') return passages;
  const items = visibleItems(world, state).map((id) => titleOf(world, id));
  if (items.length > 0) passages.push(paragraph('items', `You see: ${items.join(', ')}.`));
  return [...passages, describeExits(world, state)];
}

/** What is new about the room after a command that stayed in it. */
export function describeChanges(world: World, before: GameState, now: GameState): Paragraph[] {
  const told = new Set(describeRoom(world, before).map(({ text }) => text));
  const seen = new Set(visibleItems(world, before));
  const hasNewItem = visibleItems(world, now).some((id) => !seen.has(id));
  return describeRoom(world, now).filter(({ kind, text }) => (kind === 'items' ? hasNewItem : !told.has(text)));
}

export function describeInventory(world: World, state: GameState): Paragraph {
  const titles = [...state.carried].map((id) => titleOf(world, id));
  return paragraph(
    'items',
    titles.length === 0 ? 'You are carrying nothing.' : `You are carrying: ${titles.join(', ')}.`,
  );
}
