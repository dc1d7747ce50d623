// How far a supply can take the player. The relaxation never runs out of anything, so it is told which rooms are out
// of range in an abstraction that keeps one supply and the flags that govern it, such as a lamp's oil and its being lit.
import { memoised } from '../../util/memo.js';
import { Detail } from './abstraction.js';
import { BreadthFirst } from './breadth-first.js';
import type { Effort } from './effort.js';
import { variablesIn } from './expression.js';
import { Machine } from './machine.js';
import { type Stroke, strokesOf } from './program.js';
import { suppliesOf } from './supplies.js';
import type { PackedState } from './variables.js';

const MAX_GOVERNING_FLAGS = 4;
const WORK_FOR_SUPPLY = 150_000;

const machinesOf = memoised((exact: Machine): Machine[] => {
  const { program } = exact;
  return suppliesOf(exact).map(([supply]) => {
    const changes = ({ assignments }: Stroke): boolean => assignments.some(({ variable }) => variable === supply);
    const governing = variablesIn([
      ...strokesOf(program).flatMap((stroke) => (changes(stroke) ? [stroke.when] : [])),
      ...program.transitions.flatMap(({ own, guard }) => (own.some(changes) ? [guard] : [])),
    ]);
    const flags = [...governing].filter(({ kind }) => kind === 'flag').slice(0, MAX_GOVERNING_FLAGS);
    const abstraction = new Uint8Array(exact.abstraction.length);
    for (const { index } of [supply, ...flags]) abstraction[index] = Detail.exact;
    return new Machine(program, abstraction, new Uint8Array(program.targets.length));
  });
});

/** Rooms that no play from a state goes to. */
export function roomsOutOfRange(exact: Machine, root: PackedState, effort: Effort): number[] {
  return machinesOf(exact).flatMap((machine) => {
    const unseen = new Set(machine.program.rooms.keys());
    unseen.delete(root[0]!);
    const search = new BreadthFirst(machine, machine.project(root), {
      waitsOnce: true,
      visit: (_, { branch }) => unseen.delete(branch.to) && unseen.size === 0,
    });
    return effort.within(WORK_FOR_SUPPLY, () => search.run(effort)) ? [...unseen] : [];
  });
}
