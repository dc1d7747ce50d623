// Explains an unsolvable problem: blockers from the relaxed graph first, then changes that would make it solvable.
import type { World } from '../../../model/world.js';
import { groupBy } from '../../../util/groups.js';
import { memoised } from '../../../util/memo.js';
import { findIslands } from '../../graph/islands.js';
import { factOf, is, literalsOf } from '../formula.js';
import type { Action } from '../problem.js';
import { RelaxedGraph } from '../relaxed-graph.js';
import type { PlannerJudgement } from '../verdict.js';
import { type Blocker, BlockerFinder } from './blockers.js';
import { findRemedy, type Remedy } from './what-if.js';

const MAX_BLOCKERS = 10;

/** One reason why a map cannot be won, with the locked-out rooms and the items that mending it brings within reach. */
export interface Impasse {
  /** Undefined if no particular reason was found. */
  readonly cause: Blocker | Exclude<Remedy, { kind: 'supply' }> | undefined;
  readonly rooms: readonly number[];
  readonly items: readonly string[];
}

/** Joins the impasses that wait on one cut-off group of rooms, since one exit mends them all. */
function mergeCutOff(world: World, impasses: readonly Impasse[]): Impasse[] {
  const islandOf = new Map(findIslands(world).flatMap((island) => island.map((room) => [room, island] as const)));
  const groups = groupBy(impasses, (impasse) => {
    const { cause } = impasse;
    const source = cause && 'links' in cause ? cause.links.at(-1)!.maker : undefined;
    return [(source && islandOf.get(source.room)) ?? impasse];
  });
  return [...groups.values()].map((group) => ({
    cause: group[0]!.cause,
    rooms: group.flatMap(({ rooms }) => rooms),
    items: group.flatMap(({ items }) => items),
  }));
}

/** What no play gets at, with a problem in which to look for the reasons. */
export type ReachProof = Pick<PlannerJudgement, 'problem' | 'lockedOutRooms' | 'neverCarried'>;

function impasseIn(proof: ReachProof, cause: Impasse['cause'], actions: readonly Action[]): Impasse {
  const { problem, lockedOutRooms, neverCarried } = proof;
  const { zoneOf } = problem.zones;
  const zones = new Set(actions.map(({ to }) => zoneOf[to]));
  const items = actions.flatMap(({ gives, command }) => (command?.verb === 'take' ? [command.item] : gives));
  const wanted = cause && 'links' in cause ? cause.links.map(({ literal }) => problem.facts[factOf(literal)]!) : [];
  const lacking = wanted.flatMap((fact) => (fact.kind === 'carried' ? [fact.name] : []));
  return {
    cause,
    rooms: lockedOutRooms.filter((room) => zones.has(zoneOf[room])),
    items: [...new Set(lacking.concat(items))].filter((item) => neverCarried.has(item)),
  };
}

/** What stops even a player who loses nothing. Each later one is found as if the earlier were mended. */
export function findBlockages(proof: ReachProof, relaxed = new RelaxedGraph(proof.problem)): Impasse[] {
  const { problem } = proof;
  const wins = problem.actions.filter(({ outcome }) => outcome === 'win');
  const impasses: Impasse[] = [];
  while (!relaxed.win && impasses.length < MAX_BLOCKERS) {
    const blocker = new BlockerFinder(relaxed).find(wins);
    if (!blocker) break;
    const knownActions = relaxed.actions.size;
    const { links, isCircle } = blocker;
    const { literal } = links.at(isCircle ? 0 : -1)!;
    relaxed.grant(literal);
    impasses.push(impasseIn(proof, blocker, [...relaxed.actions].slice(knownActions)));
  }
  return impasses.length > 0 ? mergeCutOff(problem.world, impasses) : [];
}

/** The reasons why an unwinnable map is so; at least one. */
export const findImpasses = memoised((judgement: PlannerJudgement): Impasse[] => {
  const { problem, lockedOutRooms, neverCarried, budget } = judgement;
  const impasseOf = (cause: Impasse['cause'], actions: readonly Action[]): Impasse =>
    impasseIn(judgement, cause, actions);
  if (judgement.isLostAtOnce) return [impasseOf(undefined, problem.actions)];

  const relaxed = new RelaxedGraph(problem);
  const blockages = findBlockages(judgement, relaxed);
  if (blockages.length > 0) return blockages;
  const remedy = relaxed.win && findRemedy(relaxed, budget);
  if (!remedy) return [impasseOf(undefined, [])];
  const { rooms, items } = impasseOf(undefined, remedy.play);
  const isAllShown = rooms.length === lockedOutRooms.length && items.length === neverCarried.size;
  const opened = isAllShown ? remedy.play : remedy.possible();
  if (remedy.kind !== 'supply') return [impasseOf(remedy, opened)];

  const literal = is(remedy.facts[0]!);
  const gates = remedy.play.filter(({ guard }) => literalsOf(guard).includes(literal));
  const gate = gates.find((action) => !relaxed.actions.has(action)) ?? gates[0];
  return [impasseOf(gate && new BlockerFinder(relaxed).findFor(gate, literal), opened)];
});
