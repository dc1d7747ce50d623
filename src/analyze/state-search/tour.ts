// A play that enters as many rooms as one can: by listing every state with the rooms seen, or else nearest room first.
import type { GameState } from '../../engine/state.js';
import { Ending, STAY } from '../../model/world.js';
import { IntList } from '../../util/int-list.js';
import { BreadthFirst, WON } from './breadth-first.js';
import type { Effort } from './effort.js';
import type { Machine } from './machine.js';
import { PlayGraph } from './play-graph.js';
import { isDrop, isWalk, type Program, type Transition, WIN } from './program.js';
import { Seeker, type Way, winSeekerOf } from './seeker.js';
import { statesAlong, winAmong } from './shorten.js';
import type { BoundedPath, SolveWork } from './solve-work.js';
import { StateTable } from './state-table.js';
import { extended, pathOf, trailFrom, walksFrom } from './trail.js';
import type { PackedState } from './variables.js';

/** The rooms seen are kept as the bits of one word. */
const MAX_ROOMS_FOR_EXACT = 30;
const WORK_FOR_GREEDY_TOUR = 30_000_000;
const WORK_FOR_ENDING = 2_000_000;
const WORK_FOR_LEG = 300_000;

/** The room that a transition enters, unless its own effects end the game first. */
function roomEntered(seeker: Seeker, state: PackedState, transition: Transition): number {
  return transition.branch.to === STAY ? STAY : statesAlong(seeker.machine, state, [transition])[1]![0]!;
}

/** Breadth-first search over pairs of a state and the set of rooms seen. */
function findWidest(seeker: Seeker, from: GameState, mustWin: boolean, effort: Effort): Transition[] {
  const graph = new PlayGraph(seeker.machine, seeker.machine.pack(from));
  graph.explore(effort);
  const isUseful = mustWin ? graph.findWinnable() : new Uint8Array(graph.size).fill(1);
  const pairs = new StateTable(2);
  const [parents, edges] = [new IntList(), new IntList()];
  pairs.add(
    Int32Array.of(
      0,
      from.visited.reduce((seen, isVisited, room) => seen | (isVisited << room), 0),
    ),
  );
  const countOf = (seen: number): number => (seen === 0 ? 0 : 1 + countOf(seen & (seen - 1)));
  let best = { count: mustWin ? 0 : countOf(pairs.load(0)[1]!), pair: -1, edge: -1 };
  for (let pair = 0; pair < pairs.size; pair++) {
    const [state, seen] = pairs.load(pair) as unknown as [number, number];
    const packed = graph.search.states.load(state);
    for (let edge = graph.firstEdge(state); edge < graph.firstEdge(state + 1); edge++) {
      effort.spend(3);
      const [end, transition] = [graph.endOf(edge), graph.transitionOf(edge)];
      const room = end >= 0 ? transition.branch.to : roomEntered(seeker, packed, transition);
      const wider = room === STAY ? seen : seen | (1 << room);
      if ((end === WON || !mustWin) && countOf(wider) > best.count) best = { count: countOf(wider), pair, edge };
      if (end < 0 || !isUseful[end] || pairs.add(Int32Array.of(end, wider)) <= parents.length) continue;
      parents.push(pair);
      edges.push(edge);
    }
  }
  const path = best.edge === -1 ? [] : [best.edge];
  for (let { pair } = best; pair > 0; pair = parents.values[pair - 1]!) path.push(edges.values[pair - 1]!);
  return path.reverse().map((edge) => graph.transitionOf(edge));
}

/** A win that walks back to where an earlier one had its first errand, and goes on as that did. */
function rejoin(
  machine: Machine,
  from: PackedState,
  win: readonly Transition[],
  effort: Effort,
): Transition[] | undefined {
  const rest = win.slice(win.findIndex((each) => !isWalk(each)));
  for (const there of walksFrom(machine, trailFrom(from), effort, (trail, step) => extended(machine, trail, step))) {
    if (there.state[0] !== rest[0]!.room) continue;
    effort.spend(rest.length);
    const ending = winAmong(machine, there.state.slice(), rest);
    return ending && [...pathOf(there), ...ending];
  }
  return undefined;
}

/** Goes again and again to the nearest new room from which the game can still be won. */
function extendGreedily(
  program: Program,
  from: GameState,
  tour: { legs: Transition[]; ending: readonly Transition[] },
  mustWin: boolean,
  effort: Effort,
): void {
  const winSeeker = winSeekerOf(program);
  const isWanted = Uint8Array.from(program.targets, (each) =>
    Number(each.kind === 'entered' && !from.visited[each.room]),
  );
  const seeker = new Seeker(program, isWanted);
  const { machine } = seeker;
  let state = machine.pack(from);
  /** Whether a leg may be added to the tour. It is, if so. */
  const accepts = (leg: readonly Transition[]): boolean => {
    const next = state.slice();
    const entered: number[] = [];
    for (const transition of leg) {
      if (machine.play(machine.readyTransition(transition).strokes, next, next) !== Ending.none) return false;
      entered.push(...machine.hits.toArray());
    }
    const search = (): Way | undefined => winSeeker.decide(next, { target: WIN }, effort);
    const ending = mustWin
      ? (rejoin(winSeeker.machine, next, tour.ending, effort) ?? effort.within(WORK_FOR_ENDING, search))
      : [];
    if (!ending) return false;
    for (const target of entered) isWanted[target] = 0;
    [tour.legs, tour.ending, state] = [tour.legs.concat(leg), ending, next];
    return true;
  };
  const stepsToNearest = (): boolean => {
    const tried = new Set<Transition>();
    const search: BreadthFirst = new BreadthFirst(machine, state, {
      allows: (transition) => !isDrop(transition),
      visit: (id, transition, to) =>
        machine.hits.length > 0 &&
        to >= 0 &&
        tried.size < tried.add(transition).size &&
        accepts([...search.pathTo(id), transition]),
    });
    return effort.within(WORK_FOR_LEG, () => !search.run(effort)) === true;
  };
  for (let target = 0; target < isWanted.length && !effort.isSpent; target++) {
    if (!isWanted[target] || program.world.endings[(program.targets[target] as { room: number }).room] !== Ending.none)
      continue;
    while (stepsToNearest());
    const leg = isWanted[target] && effort.within(WORK_FOR_LEG, () => seeker.decide(state, { target }, effort));
    if (leg) accepts(leg);
  }
}

/** `win` is a winning path, which the tour must better or be. It is undefined in a sandbox, where a tour need not win. */
export function findTour(
  program: Program,
  from: GameState,
  win: readonly Transition[] | undefined,
  effort: Effort,
  work: SolveWork,
): BoundedPath {
  const seeker = winSeekerOf(program);
  const mustWin = win !== undefined;
  const mayBeExact = program.rooms.length <= MAX_ROOMS_FOR_EXACT;
  const workForExact = seeker.isSmall ? work.smallMap / 2 : work.glance;
  const widest = mayBeExact && effort.within(workForExact, () => findWidest(seeker, from, mustWin, effort));
  if (widest) return { path: widest, lowerBound: widest.length };

  const tour = { legs: [] as Transition[], ending: win ?? [] };
  effort.within(WORK_FOR_GREEDY_TOUR, () => extendGreedily(program, from, tour, mustWin, effort));
  // Each new room takes a command of its own.
  const bounded = (path: readonly Transition[]): BoundedPath => {
    const rooms = new Set(path.map(({ branch }) => branch.to).filter((room) => from.visited[room] === 0));
    return { path, lowerBound: rooms.size };
  };
  const [plain, wide] = [bounded(win ?? []), bounded([...tour.legs, ...tour.ending])];
  return wide.lowerBound > plain.lowerBound ? wide : plain;
}
