import type { Room, World } from '../model/world.js';
import type { Command } from '../semantics/command.js';
import { memoised } from '../util/memo.js';

/** The built-in spellings of each verb, the usual one first. */
export const ITEM_VERBS = { take: ['take', 'get', 'pick up'], use: ['use'], drop: ['drop'], put: ['put'] } as const;

const exitWordsOf = memoised(({ exits }: Room) => new Set(exits.map(({ name }) => name.toLowerCase())));

function secondNounOf(world: World, command: Command): string {
  if (command.verb === 'put') return ` ${world.items.get(command.holder)?.holds ?? 'in'} ${command.holder}`;
  return command.verb === 'use' && command.on !== undefined ? ` on ${command.on}` : '';
}

/** How to type a command in a room. An exit's name wins over a verb, so a shadowed spelling gives way to another. */
export function formatCommand(world: World, room: number, command: Command): string {
  if (command.verb === 'go') return command.exit;
  const taken = exitWordsOf(world.room(room));
  const articles = world.items.has(`the ${command.item}`) ? [''] : ['', 'the '];
  const verbs = command.verb === 'use' && command.word !== undefined ? [command.word] : ITEM_VERBS[command.verb];
  const spellings = articles.flatMap((article) =>
    verbs.map((verb) => `${verb} ${article}${command.item}${secondNounOf(world, command)}`),
  );
  let spelling = spellings.find((each) => !taken.has(each.toLowerCase())) ?? spellings[0]!;
  // Exits have taken every spelling, so only the spacing is left to tell the command from them.
  while (taken.has(spelling.toLowerCase())) spelling = ` ${spelling}`;
  return spelling;
}
