// The successor generator of the searches that count commands, and so go by rooms and not zones.
import { exitAt } from '../../../model/world.js';
import type { Command } from '../../../semantics/command.js';
import { memoised } from '../../../util/memo.js';
import { type Action, actionsIn, innerExits, isDoneIn, type Problem } from '../problem.js';

const knownOf = memoised((_: Problem) => new Map<number, readonly Action[]>());

/** The actions of one room, with one for each plain exit that stays in its zone. */
export function actionsOfRoom(problem: Problem, room: number): readonly Action[] {
  const known = knownOf(problem).get(room);
  if (known) return known;
  const { world, zones } = problem;
  const actions = actionsIn(problem, zones.zoneOf[room]!).filter((action) => isDoneIn(action, room));
  for (let exit = world.firstExit[room]!; exit < world.firstExit[room + 1]!; exit++) {
    if (innerExits(problem)[exit] === 0) continue;
    const to = world.exitTargets[exit]!;
    const command: Command = { verb: 'go', exit: exitAt(world, exit).name };
    actions.push({ id: -1, outcome: 'play', command, room, guard: true, sets: [], clears: [], to, gives: [] });
  }
  knownOf(problem).set(room, actions);
  return actions;
}
