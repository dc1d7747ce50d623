// The reached states from which the game can still be won, by saturating backwards from the wins.
import { DirectedGraph } from 'graphology';
import { ANYWHERE } from '../../../semantics/rule.js';
import { groupBy } from '../../../util/groups.js';
import { findComponents } from '../../graph/components.js';
import { type Bdd, EMPTY, FULL } from './bdd.js';
import type { Exploration } from './exploration.js';
import type { FoldedStep } from './folded-problem.js';
import { UNCHANGED } from './relations.js';
import { Saturation } from './saturation.js';
import type { SymbolicTransition } from './schedule.js';

/** With more regions than this, one saturation would go down the whole game again from each. */
const FEW_REGIONS = 20;
/** For a region with no more steps than this, keeping to the reached set costs more than it saves. */
const FEW_STEPS = 200;
const EVERY_REGION = -1;

/** Groups of the folded zones, numbered so that no step leads to a lower one. */
interface Regions {
  readonly count: number;
  readonly ofVariable: (variable: number) => number;
}

const zoneAmong = (variables: readonly number[], firstZone: number): number | undefined =>
  variables.find((variable) => variable >= firstZone);

function findRegions({ folded: { steps, firstZone } }: Exploration, zones: readonly number[]): Regions {
  const numbers = new Map(zones.map((variable, at) => [variable, at]));
  const graph = new DirectedGraph();
  for (const at of zones.keys()) graph.addNode(at);
  for (const { sets, clears } of steps) {
    const [from, to] = [zoneAmong(clears, firstZone), zoneAmong(sets, firstZone)];
    if (from !== undefined) graph.mergeEdge(numbers.get(from), numbers.get(to!));
  }
  const { count, componentOf } = findComponents(graph);
  return { count, ofVariable: (variable) => componentOf[numbers.get(variable)!]! };
}

export function findWinnable(exploration: Exploration, wins: readonly FoldedStep[]): Bdd {
  const { diagrams, folded, transitions, reached } = exploration;
  const { relations } = diagrams;
  const { firstZone, steps } = folded;
  const backwards = transitions.map((each) => ({ ...each, relation: relations.reverse(each.relation) }));
  const unionOf = (sets: readonly Bdd[]): Bdd =>
    sets.length <= 1
      ? (sets[0] ?? EMPTY)
      : diagrams.union(unionOf(sets.slice(0, sets.length >> 1)), unionOf(sets.slice(sets.length >> 1)));
  const zones = diagrams.variables.filter((variable) => variable >= firstZone);
  // A later try does things the other way where it can.
  const few = exploration.variant % 2 === 0 ? FEW_REGIONS : 1;
  const regions = zones.length > few ? findRegions(exploration, zones) : undefined;
  if (!regions || regions.count <= few) {
    const won = unionOf(wins.map((win) => exploration.sourcesOf(win)));
    return new Saturation(diagrams, backwards, won, 'enters', reached).reached;
  }

  // One region at a time, the last first. These sets may hold states that no play reaches.
  const regionOf = ({ zone, clears }: FoldedStep): number => {
    const from = zone === ANYWHERE ? zoneAmong(clears, firstZone) : folded.variableOf(zone);
    return from === undefined ? EVERY_REGION : regions.ofVariable(from);
  };
  const stepsByRegion = groupBy(steps.keys(), (at) => [regionOf(steps[at]!)]);
  const winsByRegion = groupBy(wins, (win) => [regionOf(win)]);
  const zonesByRegion = groupBy(zones, (zone) => [regions.ofVariable(zone)]);
  const winnable: Bdd[] = new Array(regions.count).fill(EMPTY);
  for (let region = regions.count - 1; region >= 0; region--) {
    const here = <Entry>(groups: Map<number, Entry[]>): Entry[] =>
      [region, EVERY_REGION].flatMap((key) => groups.get(key) ?? []);
    const all = unionOf(here(zonesByRegion).map((zone) => diagrams.node(diagrams.levelOf(zone), EMPTY, FULL)));
    const seeds = here(winsByRegion).map(({ guard }) => diagrams.image(all, relations.test(guard)));
    const inner: SymbolicTransition[] = [];
    for (const at of here(stepsByRegion)) {
      const to = zoneAmong(steps[at]!.sets, firstZone);
      if (to === undefined || regions.ofVariable(to) === region) inner.push(backwards[at]!);
      else seeds.push(diagrams.image(winnable[regions.ofVariable(to)]!, backwards[at]!.relation));
    }
    const seed = unionOf(seeds);
    if (inner.length === 0) winnable[region] = seed;
    else if (inner.length <= FEW_STEPS)
      winnable[region] = new Saturation(diagrams, inner, seed, 'leaves', UNCHANGED).reached;
    else winnable[region] = new Saturation(diagrams, inner, seed, 'enters', reached).reached;
  }
  return diagrams.intersection(reached, unionOf(winnable));
}
