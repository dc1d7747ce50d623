// The built-in vocabulary. The parser, `help`, completion and the shadowed-command rule all read it here.

import type { World } from '../model/world.js';
import { ITEM_VERBS } from './format-command.js';
import { type Paragraph, paragraph } from './output.js';

/** Commands that stand alone. The usual spelling is first. */
export const PLAIN_WORDS = {
  look: ['look', 'l', 'look around'],
  inventory: ['inventory', 'i', 'inv'],
  help: ['help', '?'],
  restart: ['restart'],
  'give up': ['give up'],
  quit: ['quit', 'exit'],
} as const;

export type PlainWord = keyof typeof PLAIN_WORDS;

/** Commands that take an item. */
export const VERB_WORDS = { ...ITEM_VERBS, examine: ['examine', 'x', 'look at', 'look'] } as const;

export const STEP_BACK_WORDS: readonly string[] = ['back', 'step back', 'go back', 'cancel'];
export const YES_WORDS: readonly string[] = ['yes', 'y'];
export const NO_WORDS: readonly string[] = ['no', 'n'];

/** A line of `help`. */
export interface CommandHelp {
  /** What is typed first: `save`, `/goto`. */
  readonly name: string;
  /** With any argument in capitals: `/goto ROOM`. The default is the name. */
  readonly usage?: string | undefined;
  readonly help: string;
}

const BUILT_IN: readonly CommandHelp[] = [
  { name: 'go', usage: 'go EXIT', help: 'leave by an exit; its name is enough, or n for north' },
  { name: 'look', help: 'describe the room again (l)' },
  { name: 'take', usage: 'take ITEM', help: 'pick something up (get, pick up)' },
  { name: 'use', usage: 'use ITEM', help: 'use something; some things have verbs of their own' },
  { name: 'examine', usage: 'examine ITEM', help: 'look closely at something (x, look at)' },
  { name: 'inventory', help: 'list what you carry (i)' },
  { name: 'restart', help: 'begin again' },
  { name: 'give up', help: 'end this game as a loss' },
  { name: 'help', help: 'show this list' },
  { name: 'quit', help: 'leave (exit)' },
];

const STEP_BACK: CommandHelp = { name: 'back', help: 'step back from a puzzle' };

export function builtInCommands(world: World): readonly CommandHelp[] {
  return world.puzzles.size > 0 ? BUILT_IN.toSpliced(6, 0, STEP_BACK) : BUILT_IN;
}

export function describeCommands(commands: readonly CommandHelp[]): Paragraph {
  const width = Math.max(...commands.map(({ name, usage = name }) => usage.length));
  return paragraph(
    'help',
    commands.map(({ name, usage = name, help }) => `${usage.padEnd(width)}  ${help}`).join('\n'),
  );
}

/** What the play-tester adds to the engine's own words, apart from those that begin with a slash. */
export const TESTER_WORDS: readonly string[] = ['undo', 'redo', 'save', 'load', 'hint', 'map', 'clear'];
