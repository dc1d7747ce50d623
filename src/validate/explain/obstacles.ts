import { findImpasses, type Impasse } from '../../analyze/planner/reasons/impasse.js';
import type { PlannerJudgement } from '../../analyze/planner/verdict.js';
import type { Finding } from '../../model/finding.js';
import { roomPath } from '../../model/paths.js';
import { Ending, UNDEFINED_ROOM, type World, winRooms } from '../../model/world.js';
import { quoteList } from '../../util/text.js';
import { idsOf, quoteRoom } from '../naming.js';
import { type Reason, wordBlocker } from './blockers.js';
import { deadJump } from './dead-effects.js';
import { describeAction } from './phrases.js';
import { wordRemedy } from './remedies.js';

/** What is true of the map when no particular reason was found. */
function generalReason(world: World, { problem, isLostAtOnce, lockedOutRooms, budget }: PlannerJudgement): Reason {
  if (isLostAtOnce) {
    const { hazard } = world.room(world.start);
    return {
      clause: `the player loses on entering the start room, ${quoteRoom(world, world.start)}`,
      help: hazard
        ? 'Put what its hazard asks for in "inventory", or start in another room.'
        : 'Start in a normal room.',
      place: { path: roomPath(world, world.start, hazard ? 'hazard' : 'roomtype'), on: 'key' },
      rooms: [world.start],
    };
  }
  const wins = winRooms(world);
  const goalRoom = world.goal?.in === undefined ? UNDEFINED_ROOM : world.indexOf(world.goal.in);
  if (world.endings[goalRoom] === Ending.lose) {
    return {
      clause: `the goal is in ${quoteRoom(world, goalRoom)}, but entering that room loses the game`,
      help: 'Set its "roomtype" to "normal", or move the goal to another room.',
      place: { path: ['goal', 'in'] },
      rooms: [goalRoom],
    };
  }
  const isWanted = new Set(wins.concat(lockedOutRooms));
  const jump = deadJump(world, (room) => isWanted.has(room));
  if (jump) {
    const clause = `the way to ${quoteRoom(world, jump.to)} is ${jump.source}`;
    return { clause, help: jump.help, place: { path: jump.path }, rooms: [jump.to] };
  }
  const fatal = problem.actions.find(({ to }) => world.endings[to] === Ending.win);
  if (fatal && !problem.actions.some(({ outcome }) => outcome === 'win')) {
    return {
      clause: `the hazard in ${quoteRoom(world, fatal.to)} can never be met after ${describeAction(world, fatal)}, whose effects apply first`,
      help: 'Check that this command does not remove or clear what the hazard asks for, and that its "unless" can hold.',
      place: { path: roomPath(world, fatal.to, 'hazard'), on: 'key' },
      rooms: [fatal.to],
    };
  }
  const ways = [...(world.goal ? ['meets the goal'] : []), ...(wins.length > 0 ? ['enters a win room and lives'] : [])];
  return {
    clause: `no sequence of commands ${ways.join(' or ') || 'wins'}`,
    help: budget.isSpent()
      ? 'Raise --budget to let mapkit look for the reason.'
      : 'Check the conditions, effects and hazards on the way to the win.',
    place: { path: world.goal ? ['goal'] : roomPath(world, wins[0] ?? world.start), on: 'key' },
    rooms: wins,
  };
}

function reasonFor(world: World, judgement: PlannerJudgement, { cause }: Impasse): Reason {
  const reason =
    cause && ('links' in cause ? wordBlocker(judgement.problem, cause) : wordRemedy(judgement.problem, cause));
  return reason ?? generalReason(world, judgement);
}

/** The `unwinnable` findings of a map that is so: at least one. */
export function itemObstacles(world: World, judgement: PlannerJudgement): Finding[] {
  if (judgement.verdict !== 'unwinnable') return [];
  return findImpasses(judgement).map((impasse) => {
    const { clause, help, place, rooms } = reasonFor(world, judgement, impasse);
    const shutOff = idsOf(world, impasse.rooms);
    const consequence = shutOff.length > 0 ? `; this also shuts off ${quoteList(shutOff)}` : '';
    return {
      rule: 'unwinnable',
      ...place,
      message: `The map cannot be won: ${clause}${consequence}.`,
      help,
      rooms: idsOf(world, [...new Set(rooms.concat(impasse.rooms))]),
    };
  });
}

/** The locked-out rooms and unobtainable items that only follow from why the map cannot be won. */
export function consequencesOf(judgement: PlannerJudgement): { rooms: Set<number>; items: Set<string> } {
  const impasses = judgement.verdict === 'unwinnable' ? findImpasses(judgement) : [];
  return {
    rooms: new Set(impasses.flatMap(({ rooms }) => rooms)),
    items: new Set(impasses.flatMap(({ items }) => items)),
  };
}
