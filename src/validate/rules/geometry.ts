import { firstPoint, pointsAlong } from '../../layout/compass.js';
import { layOut } from '../../layout/index.js';
import type { Layout } from '../../layout/layout.js';
import { COMPASS_POINTS, directionOf, isCompass } from '../../model/directions.js';
import type { Finding } from '../../model/finding.js';
import { exitNamePath } from '../../model/paths.js';
import { type Exit, exitAt, roomOfExit, type World } from '../../model/world.js';
import { capitalise } from '../../util/text.js';
import { idsOf, nameExit, quoteRoom } from '../naming.js';
import { isPassage } from '../passages.js';
import type { Check, Rule } from '../rule.js';
import { mismatchedReturn } from './mismatched-return.js';

function pairOf(a: number, b: number): string {
  return a < b ? `${a} ${b}` : `${b} ${a}`;
}

function whereDrawn({ x, y, z }: Layout, room: number, { name, to }: Exit): string {
  const point = COMPASS_POINTS[firstPoint(pointsAlong(x[to]! - x[room]!, y[to]! - y[room]!))];
  if (point !== undefined && isCompass(directionOf(name)!)) return `to the ${point}`;
  return z[to]! > z[room]! ? 'on a higher floor' : 'on a lower floor';
}

function findingOf(world: World, layout: Layout, room: number, exit: Exit): Finding {
  const isPlaced = [room, exit.to].every((end) => world.room(end).position !== undefined);
  const cause = isPlaced ? 'their positions put' : 'fitting the other exits puts';
  const suspects = isPlaced ? "the exit and the two rooms' positions" : 'the directions on the loop that it closes';
  const ifMeant = world.form === 'full' ? 'add "geometry" to the room\'s "allow"' : 'turn this rule off';
  return {
    rule: 'geometry',
    path: exitNamePath(world, room, exit),
    on: 'key',
    rooms: idsOf(world, [room, exit.to]),
    message: `${capitalise(nameExit(world, room, exit))} leads to ${quoteRoom(world, exit.to)}, but ${cause} that room ${whereDrawn(layout, room, exit)}.`,
    help: `Check ${suspects}. If the twist is meant, ${ifMeant}.`,
  };
}

const check: Check = (context) => {
  const { world } = context;
  const layout = layOut(world);
  if (layout.bent.size === 0) return [];
  const reported = new Set<string>();
  for (const { rooms = [] } of mismatchedReturn.check(context)) {
    const ends = rooms.map(world.indexOf);
    for (const a of ends) for (const b of ends) reported.add(pairOf(a, b));
  }
  return [...layout.bent].flatMap((index) => {
    const [room, exit] = [roomOfExit(world, index), exitAt(world, index)];
    // Either room may allow it, since the finding could as well have been put on the way back.
    const isAllowed = world.room(exit.to).allow.includes('geometry');
    if (isAllowed || !isPassage(world, room, exit) || reported.has(pairOf(room, exit.to))) return [];
    reported.add(pairOf(room, exit.to));
    return findingOf(world, layout, room, exit);
  });
};

export const geometry: Rule = {
  meta: {
    id: 'geometry',
    severity: 'info',
    summary: 'The directions of some exits fit no grid.',
    sees: 'as-written',
  },
  check,
};
