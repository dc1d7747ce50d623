import { type Finding, type Fix, MAX_FINDINGS } from '../../model/finding.js';
import { fixWords } from '../../model/fix-words.js';
import { exitNamePath, roomPath } from '../../model/paths.js';
import { Ending, type Exit, type World } from '../../model/world.js';
import { quoteList } from '../../util/text.js';
import { quoteRoom } from '../naming.js';
import type { Check, Rule } from '../rule.js';

/** Only for bare ways back, which two-way drawing leaves behind. Any other exit suggests that play should go on. */
function removalOf(world: World, room: number): Fix | undefined {
  const { exits } = world.room(room);
  const isWayBack = ({ to, detailed, alternative }: Exit): boolean =>
    !detailed &&
    alternative === undefined &&
    to >= 0 &&
    world.exitTargets.subarray(world.firstExit[to], world.firstExit[to + 1]).includes(room);
  if (room === world.start || !exits.every(isWayBack)) return undefined;
  return {
    safe: false,
    ...fixWords('Remove', `the ${exits.length === 1 ? 'way' : 'ways'} back from ${quoteRoom(world, room)}`),
    patches: exits.map((exit) => ({ op: 'remove', path: exitNamePath(world, room, exit) })),
  };
}

const check: Check = ({ world }) => {
  const findings: Finding[] = [];

  for (let room = 0; room < world.endings.length && findings.length < MAX_FINDINGS; room++) {
    if (world.endings[room] === Ending.none || world.firstExit[room] === world.firstExit[room + 1]) continue;
    const { type, exits } = world.room(room);
    const names = [...new Set(exits.map(({ name }) => name))];
    const fix = removalOf(world, room);
    findings.push({
      rule: 'ignored-exits',
      path: roomPath(world, room, 'exits'),
      on: 'key',
      message: `The game ends in the "${type}" room ${quoteRoom(world, room)}, so its ${names.length === 1 ? 'exit' : 'exits'} ${quoteList(names)} can never be taken.`,
      help: 'Empty its "exits", or set its "roomtype" to "normal" if play should go on.',
      ...(fix && { fix }),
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
