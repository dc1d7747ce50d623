import { findTraps } from '../../analyze/traps.js';
import { type Finding, MAX_FINDINGS } from '../../model/finding.js';
import { exitPath } from '../../model/paths.js';
import { exitAt, hasWayToWin, roomOfExit, type World } from '../../model/world.js';
import { constantValueOf } from '../../semantics/condition.js';
import type { EventEffect } from '../../semantics/effect.js';
import { exitRule } from '../../semantics/exit-rules.js';
import { entryRule } from '../../semantics/turn-rules.js';
import { capitalise, countOf, quoteList } from '../../util/text.js';
import { movesThrough } from '../moves.js';
import { idsOf, nameExit, quoteRoom } from '../naming.js';
import { isFatal } from '../passages.js';
import type { Check, Rule } from '../rule.js';

function findingOf(world: World, rooms: readonly number[], entrances: readonly number[]): Finding {
  const [room, exit] = [roomOfExit(world, entrances[0]!), exitAt(world, entrances[0]!)];
  const trap = idsOf(world, [exit.to, ...rooms.filter((other) => other !== exit.to)]);
  const others = entrances.length > 1 ? ` The same goes for ${countOf(entrances.length - 1, 'other exit')}.` : '';
  const marking = `mark ${entrances.length > 1 ? 'each' : 'this'} exit "oneWay": true`;
  const ifMeant = world.form === 'full' ? marking : 'turn this rule off';
  return {
    rule: 'dead-end',
    path: exitPath(world, room, exit),
    on: 'key',
    places: () => entrances.map((way) => ({ path: exitPath(world, roomOfExit(world, way), exitAt(world, way)) })),
    message: `${capitalise(nameExit(world, room, exit))} leads into ${quoteList(trap)}, which the player can never leave.${others}`,
    help: `Add a way out of ${quoteRoom(world, exit.to)}, or ${ifMeant} if there is meant to be none.`,
    rooms: [world.roomIds[room]!, ...trap],
    ...movesThrough(world, room, exit.index),
  };
}

const alwaysLoses = ({ when, effects }: EventEffect): boolean =>
  constantValueOf(when) === true && effects.some(({ kind }) => kind === 'lose');

const check: Check = ({ world, source, judgement, levelOf }) => {
  // Where a win room is missing, the trap is most likely that room.
  if (!judgement || hasWayToWin(world) || (!world.sandbox && levelOf('no-win-room') === 'error')) return [];
  const lockedOut = new Set(judgement.lockedOutRooms);
  const isAllowed = (room: number): boolean => world.room(room).allow.includes('dead-end');
  const strands = (index: number): boolean => {
    const [room, exit] = [roomOfExit(world, index), exitAt(world, index)];
    const { to, oneWay } = exit;
    if (oneWay || [room, to].some((end) => lockedOut.has(end) || isAllowed(end))) return false;
    if (isFatal(world, exit) || entryRule(world, to).events.some(alwaysLoses)) return false;
    return [exitRule(world, exit).guard, entryRule(world, to).hazard?.unless].every(
      (condition) => !condition || constantValueOf(condition) !== false,
    );
  };
  // A passage with no links is how a story ends.
  const endsStory = (room: number): boolean =>
    source.format === 'twee' && world.firstExit[room] === world.firstExit[room + 1];

  const findings: Finding[] = [];
  for (const { rooms, entrances } of findTraps(world)) {
    if (findings.length === MAX_FINDINGS) break;
    const unmeant = endsStory(rooms[0]!) ? [] : entrances.filter(strands);
    if (unmeant.length > 0) findings.push(findingOf(world, rooms, unmeant));
  }
  return findings;
};

export const deadEnd: Rule = {
  meta: {
    id: 'dead-end',
    severity: 'warning',
    summary: 'In a map with nothing to win, an exit leads into a trap.',
    sees: 'both',
    misledByLost: ['ways'],
  },
  check,
};
