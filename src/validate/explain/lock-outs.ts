import { reachableRooms } from '../../analyze/graph/reach.js';
import type { Action, Problem } from '../../analyze/planner/problem.js';
import { BlockerFinder } from '../../analyze/planner/reasons/blockers.js';
import { RelaxedGraph } from '../../analyze/planner/relaxed-graph.js';
import type { Finding } from '../../model/finding.js';
import type { MapDocument } from '../../model/generated/map.js';
import { roomPath } from '../../model/paths.js';
import { Ending, type World } from '../../model/world.js';
import { ANYWHERE } from '../../semantics/rule.js';
import { groupBy } from '../../util/groups.js';
import { memoised } from '../../util/memo.js';
import { quoteList } from '../../util/text.js';
import { idsOf } from '../naming.js';
import { type Reason, wordBlocker } from './blockers.js';
import { deadJump } from './dead-effects.js';
import { consequencesOf } from './obstacles.js';
import { describeAction, describeDemand } from './phrases.js';
import { type ConditionalJudgement, problemOf } from './problem.js';

const finderOf = memoised((problem: Problem) => new BlockerFinder(new RelaxedGraph(problem)));

type Why = Pick<Reason, 'clause' | 'help'>;

const enteredIn = memoised((judgement: ConditionalJudgement) => {
  const problem = problemOf(judgement);
  const lockedOut = new Set(judgement.lockedOutRooms);
  return (room: number): boolean =>
    room === ANYWHERE || (reachableRooms(problem.world)[room] === 1 && !lockedOut.has(room));
});

/** Why no play does any of these actions, if there is something to say. */
export function whyNever(judgement: ConditionalJudgement, actions: readonly Action[]): Why | undefined {
  const problem = problemOf(judgement);
  const blocker = finderOf(problem).find(actions);
  if (blocker) return wordBlocker(problem, blocker);
  const rooms = [...new Set(actions.map(({ room }) => room))];
  if (rooms.length > 0 && !rooms.some(enteredIn(judgement))) {
    const names = quoteList(idsOf(problem.world, rooms), 'or');
    return { clause: `no play gets into ${names}`, help: `Open a way into ${names}.` };
  }
  const gate = actions.find((action) => describeDemand(problem, action));
  return (
    gate && {
      clause: `while the game goes on, the player is never there with what ${describeAction(problem.world, gate)} needs (${describeDemand(problem, gate)})`,
      help: 'Loosen that condition, or let the player meet it earlier.',
    }
  );
}

function whyShut(
  judgement: ConditionalJudgement,
  room: number,
  waysIn: readonly Action[] | undefined,
): Why | undefined {
  if (waysIn) return whyNever(judgement, waysIn);
  const jump = deadJump(problemOf(judgement).world, (to) => to === room);
  return jump && { clause: `the way there is ${jump.source}`, help: jump.help };
}

function wonAtOnce(world: World, lockedOut: readonly number[]): Finding[] {
  const rooms = lockedOut.filter((room) => !world.room(room).allow.includes('locked-out-room'));
  if (rooms.length === 0) return [];
  const ids = idsOf(world, rooms);
  return [
    {
      rule: 'locked-out-room',
      path: ['goal'],
      on: 'key',
      message: `No play gets into ${quoteList(ids, 'or')}: the goal holds at the start, so the game is won before the first command.`,
      help: 'Give the goal a "when" that the player must first bring about, or make a room "mustvisit".',
      rooms: ids,
    },
  ];
}

/** Each group is a room that a reached one leads to, and then those beyond it. */
function groupRooms(world: World, lockedOut: readonly number[], entrances: readonly number[]): number[][] {
  const left = new Set(lockedOut);
  return [...entrances, ...lockedOut].flatMap((first) => {
    if (!left.delete(first)) return [];
    const group = [first];
    for (const room of group) {
      if (world.endings[room] !== Ending.none) continue;
      for (const { to } of world.room(room).exits) if (left.delete(to)) group.push(to);
    }
    return [group];
  });
}

/** One `locked-out-room` finding for each group of rooms behind one obstacle. */
export function itemLockOuts(world: World, document: MapDocument, judgement: ConditionalJudgement): Finding[] {
  const { lockedOutRooms, isLostAtOnce } = judgement;
  if (lockedOutRooms.length === 0 || isLostAtOnce) return [];
  if (judgement.isWonAtOnce) return wonAtOnce(world, lockedOutRooms);
  const lockedOut = new Set(lockedOutRooms);
  const isReached = enteredIn(judgement);
  const waysIn = groupBy(problemOf(judgement).actions, ({ room, to }) =>
    lockedOut.has(to) && isReached(room) ? [to] : [],
  );
  const explained = consequencesOf(document, judgement).rooms;
  const unexplained = lockedOutRooms.filter((room) => !explained.has(room));

  return groupRooms(world, unexplained, [...waysIn.keys()]).flatMap((group): Finding[] => {
    const rooms = group.filter((room) => !world.room(room).allow.includes('locked-out-room'));
    if (rooms.length === 0) return [];
    const ids = idsOf(world, rooms);
    const reason = whyShut(judgement, group[0]!, waysIn.get(group[0]!));
    return [
      {
        rule: 'locked-out-room',
        path: roomPath(world, rooms[0]!),
        on: 'key',
        message: `No play gets into ${quoteList(ids, 'or')}${reason ? `: ${reason.clause}` : ' before the game ends'}.`,
        help: reason?.help ?? 'Add another way in, or loosen the goal, hazard or condition on the way there.',
        rooms: ids,
      },
    ];
  });
}
