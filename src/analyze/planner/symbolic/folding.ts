// Door folding. Zones that a player can always go between and back become one, and what is done behind a door takes
// on the door's condition. The search then never tells apart the two sides of a door.
import { DirectedGraph } from 'graphology';
import { STAY } from '../../../model/world.js';
import { ANYWHERE } from '../../../semantics/rule.js';
import { groupBy } from '../../../util/groups.js';
import { findComponents } from '../../graph/components.js';
import { all, conjunctsOf, type Formula, isMet } from '../formula.js';
import { type Action, type Problem, zoneOfAction } from '../problem.js';
import type { Invariants } from './invariants.js';

/** Where a zone has been folded to. A player in the `root` zone can go there and come back just if `entry` holds. */
export interface Fold {
  readonly root: number;
  readonly entry: Formula;
}

interface Door {
  readonly from: number;
  readonly to: number;
  readonly guard: Formula;
}

/** In a longer list, looking for conditions that others imply would cost more than it saves. */
const MAX_COMPARED_CONDITIONS = 100;
const MAX_LOOPS_ON_WAY_BACK = 20;

/** The formula without the conditions that others in it imply. */
export function withoutImplied(formula: Formula, { implies }: Invariants): Formula {
  const parts = new Set(conjunctsOf(formula));
  if (parts.size === 1 || parts.size > MAX_COMPARED_CONDITIONS) return formula;
  for (const part of parts) {
    if (typeof part !== 'number') continue;
    if ([...parts].some((other) => typeof other === 'number' && other !== part && implies(other, part)))
      parts.delete(part);
  }
  return all([...parts]);
}

/** By zone. Only these `actions` count as doors, and the zone `fixed` is left alone. */
export function foldDoors(problem: Problem, actions: readonly Action[], invariants: Invariants, fixed: number): Fold[] {
  const { count, zoneOf } = problem.zones;
  const doors = actions.flatMap((action): Door[] => {
    const { to, guard, sets, clears, conditional } = action;
    const from = zoneOfAction(problem, action);
    if (to === STAY || from === ANYWHERE || from === fixed || zoneOf[to] === fixed || zoneOf[to] === from) return [];
    return sets.length + clears.length > 0 || conditional ? [] : [{ from, to: zoneOf[to]!, guard }];
  });
  const holdsIn = (zone: number, guard: Formula): boolean => isMet(guard, (each) => invariants.holdsIn(zone, each));
  const alwaysOpen = doors.filter(({ from, guard }) => holdsIn(from, guard));

  // First the loops of doors that are always open, which need no condition.
  const graph = new DirectedGraph();
  for (let zone = 0; zone < count; zone++) graph.addNode(zone);
  for (const { from, to } of alwaysOpen) graph.mergeEdge(from, to);
  const { componentOf } = findComponents(graph);
  const loops = groupBy(componentOf.keys(), (zone) => [componentOf[zone]!]);
  const folds = Array.from(componentOf, (loop): Fold => ({ root: loops.get(loop)![0]!, entry: true }));
  const foldOf = (zone: number): Fold => {
    const path: number[] = [];
    for (let at = zone; folds[at]!.root !== at; at = folds[at]!.root) path.push(at);
    for (const at of path.slice(0, -1).reverse()) {
      const outer = folds[folds[at]!.root]!;
      folds[at] = { root: outer.root, entry: withoutImplied(all([outer.entry, folds[at]!.entry]), invariants) };
    }
    return folds[zone]!;
  };

  // A door is folded if the player behind it can always come back to it, and finds it open.
  const waysOut = groupBy(alwaysOpen, ({ from }) => [componentOf[from]!]);
  const leadsTo = (zone: number, root: number): boolean => {
    const seen = new Set([componentOf[zone]!]);
    for (const loop of seen) {
      for (const { to } of seen.size > MAX_LOOPS_ON_WAY_BACK ? [] : (waysOut.get(loop) ?? [])) {
        if (foldOf(to).root === root) return true;
        seen.add(componentOf[to]!);
      }
    }
    return false;
  };
  for (const { from, to, guard } of doors) {
    const [near, far] = [foldOf(from), foldOf(to)];
    if (near.root === far.root || far.entry !== true) continue;
    const entry = withoutImplied(all([near.entry, guard]), invariants);
    if (holdsIn(to, entry) && leadsTo(to, near.root)) folds[far.root] = { root: near.root, entry };
  }
  return folds.map((_, zone) => foldOf(zone));
}
