// From a typed line to what the player means.

import { directionOf } from '../model/directions.js';
import type { World } from '../model/world.js';
import type { Command } from '../semantics/command.js';
import { exitsIn } from '../semantics/exit-rules.js';
import { comparable, printable } from '../util/text.js';
import { commandSpelt, secondNounOf } from './format-command.js';
import { type NounScope, scopeOf } from './match-items.js';
import { type ItemIntent, parseItemVerb } from './parse-items.js';
import { parseAroundParticle } from './parse-particles.js';
import { parseStrayVerb } from './parse-stray.js';
import { visibleExits } from './sight.js';
import type { GameState } from './state.js';
import { PLAIN_WORDS, type PlainWord, SPARE_WORDS, type SpareWord } from './words.js';

export type Intent =
  | { readonly kind: 'command'; readonly command: Command }
  | { readonly kind: 'word'; readonly word: PlainWord }
  | ItemIntent
  | { readonly kind: SpareWord | 'no-way' | 'empty' | 'unknown' };

const GO = /^(go|walk|move) (to )?(the )?/;

const goBy = (exit: string): Intent => ({ kind: 'command', command: { verb: 'go', exit } });

/** The first exit that fits the first test that any fits. Those in sight come before hidden ones. */
function findExit(world: World, state: GameState, tests: readonly ((name: string) => boolean)[]): string | undefined {
  const exits = [...visibleExits(world, state), ...exitsIn(world, world.room(state.room))];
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

/** The command that a walkthrough would spell as exactly this line, if its items can be named. */
function exactCommand({ world, state, nameable, known }: NounScope, line: string): Command | undefined {
  const command = commandSpelt(world, state.room, line);
  if (!command || !nameable.some(({ id }) => id === command.item)) return undefined;
  const other = secondNounOf(command);
  return other === undefined || known.some(({ id }) => id === other) ? command : undefined;
}

function wordAmong<Word extends string>(spellings: Record<Word, readonly string[]>, line: string): Word | undefined {
  const typed = comparable(line);
  return (Object.keys(spellings) as Word[]).find((word) => spellings[word].includes(typed));
}

export const plainWordOf = (line: string): PlainWord | undefined => wordAmong(PLAIN_WORDS, line);
export const spareWordOf = (line: string): SpareWord | undefined => wordAmong(SPARE_WORDS, line);

function parseRest(scope: NounScope, line: string): Intent {
  const typed = comparable(line);
  if (typed === '') return { kind: 'empty' };
  if (GO.test(typed) || typed === 'go' || directionOf(typed)) return { kind: 'no-way' };
  const stray = parseStrayVerb(scope, line);
  if (stray) return stray;
  const spare = spareWordOf(line);
  const wait = spare === 'wait' ? exitNamed(scope.world, scope.state, spare) : undefined;
  return wait === undefined ? { kind: spare ?? 'unknown' } : goBy(wait);
}

/** `it` is the item that the word "it" means. */
export function parse(world: World, state: GameState, line: string, it?: string): Intent {
  const scope = scopeOf(world, state, it);
  const command = exactCommand(scope, line);
  if (command) return { kind: 'command', command };
  const named = exitNamed(world, state, line);
  if (named !== undefined) return goBy(named);
  const word = plainWordOf(line);
  if (word) return { kind: 'word', word };
  const meant = exitMeant(world, state, comparable(line));
  if (meant !== undefined) return goBy(meant);
  const intent = parseItemVerb(scope, line) ?? parseRest(scope, line);
  const isNounMissed = intent.kind === 'item' && intent.request.items?.length === 0;
  return (isNounMissed && parseAroundParticle(scope, line)) || intent;
}
