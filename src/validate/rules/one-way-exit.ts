import { entrancesOf } from '../../analyze/graph/entrances.js';
import { type Finding, MAX_FINDINGS } from '../../model/finding.js';
import { exitPath } from '../../model/paths.js';
import { Ending, type Exit, exitAt, type World } from '../../model/world.js';
import { exitsIn } from '../../semantics/exit-rules.js';
import { capitalise } from '../../util/text.js';
import { idsOf, nameExit, quoteRoom } from '../naming.js';
import { waysNamedLike } from '../passages.js';
import type { Check, Rule } from '../rule.js';

function hasActionBack(world: World, room: number, from: number): boolean {
  const leadsBack = ({ to }: Exit): boolean => to === room;
  return world.actions.some(leadsBack) && exitsIn(world, world.room(from)).some(leadsBack);
}

const check: Check = ({ world }) => {
  const { firstExit, exitTargets, endings } = world;
  const { first, sources } = entrancesOf(world);
  const leadsTo = new Int32Array(endings.length).fill(-1);
  const ifMeant = world.form === 'full' ? ', or mark this one "oneWay": true' : ', unless it is meant to be one-way';
  const findings: Finding[] = [];
  for (let room = 0; room < endings.length && findings.length < MAX_FINDINGS; room++) {
    if (endings[room] !== Ending.none) continue;
    for (let entrance = first[room]!; entrance < first[room + 1]!; entrance++) leadsTo[sources[entrance]!] = room;
    for (let index = firstExit[room]!; index < firstExit[room + 1]!; index++) {
      const to = exitTargets[index]!;
      if (to < 0 || leadsTo[to] === room || endings[to] !== Ending.none) continue;
      const exit = exitAt(world, index);
      if (exit.oneWay || hasActionBack(world, room, to)) continue;
      if (waysNamedLike(world, room, exit).get(to)?.[0]?.index !== index) continue;
      findings.push({
        rule: 'one-way-exit',
        path: exitPath(world, room, exit),
        on: 'key',
        message: `${capitalise(nameExit(world, room, exit))} leads to ${quoteRoom(world, to)}, which has no exit back.`,
        help: `Add an exit from ${quoteRoom(world, to)} to ${quoteRoom(world, room)}${ifMeant}.`,
        rooms: idsOf(world, [room, to]),
      });
    }
  }
  return findings;
};

export const oneWayExit: Rule = {
  meta: {
    id: 'one-way-exit',
    severity: 'info',
    summary: 'An exit has no way back.',
    sees: 'as-mended',
    misledByLost: ['ways'],
  },
  check,
};
