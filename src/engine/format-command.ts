// The exact spelling of a command. No two commands have the same one, and none is the name of an exit.
import type { Room, World } from '../model/world.js';
import type { Command } from '../semantics/command.js';
import { exitsIn } from '../semantics/exit-rules.js';
import { groupBy } from '../util/groups.js';
import { memoised } from '../util/memo.js';
import { printable } from '../util/text.js';
import { branchOf } from './reducer.js';
import type { GameState } from './state.js';

export type ItemCommand = Exclude<Command, { verb: 'go' }>;

/** The built-in spellings of each verb, the usual one first. */
export const ITEM_VERBS = { take: ['take', 'get', 'pick up'], use: ['use'], drop: ['drop'], put: ['put'] } as const;

/** A use's command, which leaves out the word "use". */
export function useCommand(item: string, word: string | undefined, on: string | undefined): ItemCommand {
  return { verb: 'use', item, ...(word !== undefined && word !== 'use' && { word }), ...(on !== undefined && { on }) };
}

export function secondNounOf(command: ItemCommand): string | undefined {
  return command.verb === 'put' ? command.holder : command.verb === 'use' ? command.on : undefined;
}

/** Each way to spell a command, the usual one first. */
function spellingsOf(world: World, command: ItemCommand): string[] {
  const other = secondNounOf(command);
  const link = command.verb === 'put' ? (world.items.get(command.holder)?.holds ?? 'in') : 'on';
  const nouns = other === undefined ? command.item : `${command.item} ${link} ${other}`;
  const verbs = command.verb === 'use' && command.word !== undefined ? [command.word.trim()] : ITEM_VERBS[command.verb];
  return ['', 'the '].flatMap((article) => verbs.map((verb) => `${verb} ${article}${nouns}`));
}

/** Every command but `put`, which has too many, by how it may be shown. */
const spellingIndex = memoised((world: World) => {
  const items = [...world.items.values()];
  const plain = (verb: 'take' | 'drop'): ItemCommand[] => items.map(({ id }) => ({ verb, item: id }));
  const uses = items.flatMap(({ id, uses }) => {
    const ways = uses.flatMap(({ verbs, on }) => verbs.map((word) => useCommand(id, word, on)));
    return ways.length === 0 ? [useCommand(id, 'use', undefined)] : [...new Map(ways.map(keyed)).values()];
  });
  const commands = [...uses, ...plain('take'), ...(world.canDrop ? plain('drop') : [])];
  const usual = groupBy(commands, (command) => [printable(spellingsOf(world, command)[0]!)]);
  return { usual, other: groupBy(commands, (command) => spellingsOf(world, command).slice(1).map(printable)) };
});

const keyOf = (command: ItemCommand): string =>
  JSON.stringify([command.verb, command.item, secondNounOf(command), 'word' in command ? command.word : undefined]);
const keyed = (command: ItemCommand): [string, ItemCommand] => [keyOf(command), command];

const itemsByShownId = memoised(({ items }: World) => groupBy(items.keys(), (id) => [printable(id)]));
const holdersOf = memoised(({ items }: World) =>
  [...items.values()].flatMap(({ id, holds }) => (holds ? [{ holder: id, ending: ` ${holds} ${printable(id)}` }] : [])),
);

function putsSpelt(world: World, shown: string, opening: string): ItemCommand[] {
  if (!world.canDrop || !shown.startsWith(opening)) return [];
  const nouns = shown.slice(opening.length);
  return holdersOf(world).flatMap(({ holder, ending }) => {
    const items = nouns.endsWith(ending) ? itemsByShownId(world).get(nouns.slice(0, -ending.length)) : undefined;
    return (items ?? []).map((item): ItemCommand => ({ verb: 'put', item, holder }));
  });
}

/** The commands that could be spelt so. The first has the right to it. */
function readingsOf(world: World, shown: string): ItemCommand[] {
  const { usual, other } = spellingIndex(world);
  return [
    ...(usual.get(shown) ?? []),
    ...putsSpelt(world, shown, 'put '),
    ...(other.get(shown) ?? []),
    ...putsSpelt(world, shown, 'put the '),
  ];
}

const exitWords = memoised((exits: Room['exits']) => new Set(exits.map(({ name }) => printable(name).toLowerCase())));

/** How to type a command in a room. A spelling that an exit or another command has gives way to the next. */
export function formatCommand(world: World, room: number, command: Command): string {
  if (command.verb === 'go') return command.exit;
  const taken = exitWords(exitsIn(world, world.room(room)));
  const isFree = (spelling: string): boolean => !taken.has(printable(spelling).toLowerCase());
  const key = keyOf(command);
  const rankAt = (spelling: string): number =>
    readingsOf(world, printable(spelling)).findIndex((reading) => keyOf(reading) === key);
  const spellings = spellingsOf(world, command);
  const free = spellings.find((each) => isFree(each) && rankAt(each) <= 0);
  if (free !== undefined) return free;
  // Every spelling is taken, so only the spacing is left to tell the command from the others.
  let spelling = spellings[0]!;
  for (let left = Math.max(0, rankAt(spelling)); left >= 0; left--) {
    do spelling = ` ${spelling}`;
    while (!isFree(spelling));
  }
  return spelling;
}

/** The command that `formatCommand` spells as exactly this line. */
export function commandSpelt(world: World, room: number, line: string): ItemCommand | undefined {
  const shown = printable(line);
  return readingsOf(world, shown.replace(/^ +/, '')).find(
    (command) => printable(formatCommand(world, room, command)) === shown,
  );
}

/** The same move, under the earliest of its use's verbs that selects that use now. */
export function withUsualVerb(world: World, state: GameState, command: Command): Command {
  if (command.verb !== 'use') return command;
  const uses = world.items.get(command.item)?.uses ?? [];
  const meant = uses.some(({ verbs }) => verbs.length > 1) ? branchOf(world, state, command)?.use : undefined;
  if (meant === undefined) return command;
  return uses[meant]!.verbs.map((word) => useCommand(command.item, word, command.on)).find(
    (each) => branchOf(world, state, each)?.use === meant,
  )!;
}
