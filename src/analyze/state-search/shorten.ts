// Makes a path shorter: by greedy action elimination, and by best-first searches that weigh its length more and more.
import { Ending } from '../../model/world.js';
import { BestFirst } from './best-first.js';
import type { Effort } from './effort.js';
import type { Machine } from './machine.js';
import { type Transition, WIN } from './program.js';
import type { Seeker } from './seeker.js';
import type { PackedState } from './variables.js';

const WEIGHTS_OF_LENGTH = [0.4, 0.7, 1, 1.4];

/** The state before each transition of a path, and the one after the last. */
export function statesAlong(machine: Machine, root: PackedState, path: readonly Transition[]): PackedState[] {
  const states = [root];
  for (const transition of path) {
    const next = root.slice();
    machine.play(machine.readyTransition(transition).strokes, states.at(-1)!, next);
    states.push(next);
  }
  return states;
}

/** Plays those of some transitions that are allowed when their turn comes, if that wins. */
function winAmong(machine: Machine, from: PackedState, transitions: readonly Transition[]): Transition[] | undefined {
  const [state, played] = [from.slice(), [] as Transition[]];
  for (const transition of transitions) {
    if (transition.room !== state[0]) continue;
    const { isAllowed, strokes } = machine.readyTransition(transition);
    if (!isAllowed(state)) continue;
    played.push(transition);
    const ending = machine.play(strokes, state, state);
    if (ending !== Ending.none) return ending === Ending.win ? played : undefined;
  }
  return undefined;
}

/** Tries leaving out each command in turn, with all that then can no longer be done. */
function eliminate(machine: Machine, root: PackedState, win: { path: readonly Transition[] }, effort: Effort): void {
  const state = root.slice();
  for (let at = 0; at < win.path.length; ) {
    effort.spend(2 * (win.path.length - at));
    const rest = winAmong(machine, state, win.path.slice(at + 1));
    if (rest) win.path = [...win.path.slice(0, at), ...rest];
    else machine.play(machine.readyTransition(win.path[at++]!).strokes, state, state);
  }
}

/** A win that is no longer than `path`. `work` is shared among the attempts. */
export function shortenWin(
  seeker: Seeker,
  root: PackedState,
  path: readonly Transition[],
  effort: Effort,
  work: number,
): readonly Transition[] {
  const { machine, relaxation } = seeker;
  let best = path;
  const share = work / (WEIGHTS_OF_LENGTH.length + 1);
  const consider = (found: readonly Transition[]): void => {
    const win = { path: found };
    effort.within(share, () => eliminate(machine, root, win, effort));
    if (win.path.length < best.length) best = win.path;
  };
  consider(path);
  for (const perCommand of WEIGHTS_OF_LENGTH) {
    const quest = { target: WIN, temper: { perCommand, perSupply: 0 }, shorterThan: best.length };
    const found = effort.within(share, () => new BestFirst(machine, relaxation, quest, effort).run(root));
    if (found) consider(found);
  }
  return best;
}
