import { type Finding, MAX_FINDINGS } from '../../model/finding.js';
import { roomPath } from '../../model/paths.js';
import { Ending } from '../../model/world.js';
import { quoteList } from '../../util/text.js';
import { quoteRoom } from '../naming.js';
import type { Check, Rule } from '../rule.js';

const check: Check = ({ world }) => {
  const findings: Finding[] = [];

  for (let room = 0; room < world.endings.length && findings.length < MAX_FINDINGS; room++) {
    if (world.endings[room] === Ending.none || world.firstExit[room] === world.firstExit[room + 1]) continue;
    const { type, exits } = world.room(room);
    const names = [...new Set(exits.map(({ name }) => name))];
    findings.push({
      rule: 'ignored-exits',
      path: roomPath(world, room, 'exits'),
      on: 'key',
      message: `The game ends in the "${type}" room ${quoteRoom(world, room)}, so its ${names.length === 1 ? 'exit' : 'exits'} ${quoteList(names)} can never be taken.`,
      help: 'Empty its "exits", or set its "roomtype" to "normal" if play should go on.',
    });
  }
  return findings;
};

export const ignoredExits: Rule = {
  meta: {
    id: 'ignored-exits',
    severity: 'warning',
    summary: 'A room that ends the game has exits.',
    sees: 'as-written',
  },
  check,
};
