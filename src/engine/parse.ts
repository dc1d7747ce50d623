// From a typed line to what the player means.

import { directionOf } from '../model/directions.js';
import type { Item, World } from '../model/world.js';
import type { Command } from '../semantics/command.js';
import { comparable, printable } from '../util/text.js';
import { formatCommand } from './format-command.js';
import type { ItemVerb } from './game.js';
import { itemsInReach, matchItems } from './match-items.js';
import type { GameState } from './state.js';
import { visibleExits, visibleItems } from './view.js';
import { PLAIN_WORDS, type PlainWord, VERB_WORDS } from './words.js';

export type Intent =
  | { readonly kind: 'command'; readonly command: Command }
  | { readonly kind: 'word'; readonly word: PlainWord }
  /** A verb and every item that its object may mean: none, one or several. */
  | { readonly kind: 'item'; readonly verb: ItemVerb; readonly items: readonly string[] }
  /** A verb with nothing after it, or one item's own verb tried on another. */
  | { readonly kind: 'no-object' | 'wrong-verb'; readonly verb: string }
  | { readonly kind: 'no-way' | 'empty' | 'unknown' | 'everything' | 'drop' };

const GO = /^(go|walk|move) (to )?(the )?/;

const goBy = (exit: string): Intent => ({ kind: 'command', command: { verb: 'go', exit } });

/** The first exit that fits the first test that any fits. Those in sight come before hidden ones. */
function findExit(world: World, state: GameState, tests: readonly ((name: string) => boolean)[]): string | undefined {
  const exits = [...visibleExits(world, state), ...world.room(state.room).exits];
  for (const test of tests) {
    const found = exits.find(({ name }) => test(name));
    if (found) return found.name;
  }
  return undefined;
}

/** The exit that a line names in full. A name with control characters also answers to the way that it is shown. */
export function exitNamed(world: World, state: GameState, line: string): string | undefined {
  const typed = comparable(line);
  return findExit(world, state, [
    (name) => name === line,
    (name) => printable(name) === line,
    (name) => name === line.trim(),
    (name) => comparable(name) === typed,
  ]);
}

/** The exit that a line means in other words: `n` or `go north` for `North`, `window` for `go window`. */
function exitMeant(world: World, state: GameState, typed: string): string | undefined {
  const place = typed.replace(GO, '');
  const direction = directionOf(place);
  return findExit(world, state, [
    (name) => comparable(name) === place,
    (name) => comparable(name).replace(GO, '').replace(/^the /, '') === place,
    (name) => direction !== undefined && directionOf(name) === direction,
  ]);
}

/** The take or use that a walkthrough would spell as exactly this line. */
function commandSpelt(world: World, state: GameState, line: string): Command | undefined {
  if (world.room(state.room).exits.some(({ name }) => name === line)) return undefined;
  const shown = printable(line);
  return itemsInReach(world, state)
    .filter(({ id }) => shown.endsWith(printable(id)))
    .flatMap(({ id }) => (['take', 'use'] as const).map((verb) => ({ verb, item: id })))
    .find((command) => printable(formatCommand(world, state.room, command)) === shown);
}

export function plainWordOf(line: string): PlainWord | undefined {
  const typed = comparable(line);
  return (Object.keys(PLAIN_WORDS) as PlainWord[]).find((word) => PLAIN_WORDS[word].some((each) => each === typed));
}

/** What follows a verb in a line, as it was typed; undefined if the line does not begin with that verb. */
function objectOf(line: string, verb: string): string | undefined {
  const wanted = comparable(verb);
  const words = line.trim().split(/\s+/);
  const length = wanted.split(' ').length;
  return comparable(words.slice(0, length).join(' ')) === wanted ? words.slice(length).join(' ') : undefined;
}

/** Also reads "use key on door": the map, not the player, says what an item is used on. */
function matchObject(items: readonly Item[], object: string): Item[] {
  const whole = matchItems(items, object);
  return whole.length > 0 ? whole : matchItems(items, object.replace(/ (on|with|in|to|at|from) .*/i, ''));
}

/** Of several items, those that the player can see and, to take one, does not have yet. */
function likeliest(world: World, state: GameState, verb: ItemVerb, items: readonly Item[]): Intent {
  const inSight = new Set([...visibleItems(world, state), ...(verb === 'take' ? [] : state.carried)]);
  const ids = items.map(({ id }) => id);
  const likely = ids.filter((id) => inSight.has(id));
  return { kind: 'item', verb, items: likely.length > 0 ? likely : ids.slice(0, 1) };
}

function parseOwnVerb(world: World, state: GameState, line: string): Intent | undefined {
  const items = itemsInReach(world, state);
  for (const verb of new Set(items.flatMap(({ verbs }) => verbs))) {
    const object = objectOf(line, verb);
    const owners = items.filter(({ verbs }) => verbs.includes(verb));
    const found = object ? matchObject(owners, object) : [];
    if (found.length > 0) return likeliest(world, state, 'use', found);
  }
  return undefined;
}

function parseBuiltInVerb(world: World, state: GameState, line: string): Intent | undefined {
  for (const verb of Object.keys(VERB_WORDS) as ItemVerb[]) {
    const object = VERB_WORDS[verb].map((word) => objectOf(line, word)).find((each) => each !== undefined);
    if (object === '') return { kind: 'no-object', verb };
    if (object === undefined) continue;
    const items = matchObject(itemsInReach(world, state), object);
    if (items.length === 0 && /^(all|everything)$/i.test(object)) return { kind: 'everything' };
    return likeliest(world, state, verb, items);
  }
  return undefined;
}

function parseFailure(world: World, state: GameState, typed: string): Intent {
  if (typed === '') return { kind: 'empty' };
  if (GO.test(typed) || typed === 'go' || directionOf(typed)) return { kind: 'no-way' };
  for (const verb of new Set([...world.items.values()].flatMap(({ verbs }) => verbs))) {
    const object = objectOf(typed, verb);
    if (object === undefined) continue;
    if (object === '') return { kind: 'no-object', verb };
    const isInReach = matchObject(itemsInReach(world, state), object).length > 0;
    return isInReach ? { kind: 'wrong-verb', verb } : { kind: 'item', verb: 'use', items: [] };
  }
  return { kind: objectOf(typed, 'drop') !== undefined && world.items.size > 0 ? 'drop' : 'unknown' };
}

export function parse(world: World, state: GameState, line: string): Intent {
  const command = commandSpelt(world, state, line);
  if (command) return { kind: 'command', command };
  const named = exitNamed(world, state, line);
  if (named !== undefined) return goBy(named);
  const word = plainWordOf(line);
  if (word) return { kind: 'word', word };
  const typed = comparable(line);
  const meant = exitMeant(world, state, typed);
  if (meant !== undefined) return goBy(meant);
  return parseOwnVerb(world, state, line) ?? parseBuiltInVerb(world, state, line) ?? parseFailure(world, state, typed);
}
