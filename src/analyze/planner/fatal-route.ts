// A fatal move's plan as commands, with its errands in a shorter order if one is quickly found.
import { advance, begin } from '../../engine/reducer.js';
import type { Command } from '../../semantics/command.js';
import type { Budget } from '../../util/budget.js';
import { all, is, isNot, readerOf } from './formula.js';
import { type Action, factsAfter, type Problem } from './problem.js';
import { Quota } from './quota.js';
import type { FatalMove } from './result.js';
import { reorder } from './shortest/reorder.js';
import { Walker, walkInOrder } from './walk.js';

/** There may be many routes, so each gets little work. With more errands or rooms, that is too little to gain anything. */
const REORDERING = { work: 20_000, errands: 70, rooms: 1000 };

/** The commands from the start up to a fatal move, made in one room of its zone. */
export function routeOf(problem: Problem, fatalMove: FatalMove, room: number, budget: Budget): readonly Command[] {
  const { world, facts, actions, startFacts } = problem;
  const approach = fatalMove.plan().slice(0, -1);
  const last = { ...fatalMove.action, room };
  const { commands, errands } = walkInOrder(new Walker(problem), [...approach, { zone: fatalMove.zone, action: last }]);
  if (errands.length <= 2 || errands.length > REORDERING.errands || world.roomIds.length > REORDERING.rooms)
    return commands;

  // To make the move in the very same state counts as the only win.
  const holds = readerOf(approach.reduce((now, { action }) => factsAfter(now, action), startFacts));
  const end: Action = { ...last, outcome: 'win', guard: all(facts.map((_, fact) => (holds(fact) ? is : isNot)(fact))) };
  const changed = { ...problem, actions: [...actions.filter(({ outcome }) => outcome === 'play'), end] };
  const earlier = errands.filter((errand) => errand !== last);
  const shorter = reorder(changed, [...earlier, end], new Quota(budget, REORDERING.work));
  if (!shorter || shorter.length >= commands.length) return commands;
  // Another order may meet the goal on the way.
  const { state } = begin(world);
  const isPlayable = shorter.every((command) => advance(world, state, command)[0]?.type !== 'refused');
  return isPlayable && state.status === 'playing' ? shorter : commands;
}
