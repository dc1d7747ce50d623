// Routes through a game's states, whether those are a map's or a program's on paper.
import { exitKeyOf, type GuidedRoute, type GuidedStep, type Routes } from './route.js';

export interface RouteEdge<State> {
  readonly step: GuidedStep;
  /** Undefined where play does not go on. */
  readonly next: State | undefined;
}

export interface RouteGraph<State> {
  readonly start: State;
  keyOf(state: State): unknown;
  edgesFrom(state: State): readonly RouteEdge<State>[];
}

export type Path<State> = readonly RouteEdge<State>[];

/** A search by moves alone enters each room once. One by any commands enters each state once. */
type Means = 'moves' | 'commands';

/** An edge that a search came to, and the way there. */
interface Reached<State> {
  readonly edge: RouteEdge<State>;
  readonly previous: Reached<State> | undefined;
}

const MAX_STATES = 400;
const MAX_ROOMS = 2000;
const MAX_EXITS = 1000;
const MAX_BRANCHINGS = 100;

export const stepsOf = <State>(path: Path<State>): GuidedRoute => path.map(({ step }) => step);
const isMove = ({ step }: RouteEdge<unknown>): boolean => step.kind === 'move';

function pathTo<State>(last: Reached<State>): Path<State> {
  const path = [];
  for (let at: Reached<State> | undefined = last; at; at = at.previous) path.push(at.edge);
  return path.reverse();
}

/** Breadth first, but what lies beyond a throw of the dice comes last. */
function* reach<State>(graph: RouteGraph<State>, from: State, by: Means): Generator<Reached<State>> {
  const most = by === 'moves' ? MAX_ROOMS : MAX_STATES;
  const seen = new Set<unknown>();
  const sure: [State, Reached<State> | undefined][] = [[from, undefined]];
  const chancy: typeof sure = [];
  for (let entry = sure.shift(); entry && seen.size < most; entry = sure.shift() ?? chancy.shift()) {
    const [state, previous] = entry;
    const key = by === 'moves' ? previous?.edge.step.to : graph.keyOf(state);
    if (seen.has(key)) continue;
    seen.add(key);
    for (const edge of graph.edgesFrom(state)) {
      const reached = { edge, previous };
      yield reached;
      if (edge.next !== undefined && (by === 'commands' || isMove(edge)))
        (edge.step.isChancy ? chancy : sure).push([edge.next, reached]);
    }
  }
}

/** A short path whose last edge is wanted. */
export function nearest<State>(
  graph: RouteGraph<State>,
  from: State,
  isWanted: (edge: RouteEdge<State>) => boolean,
  means: readonly Means[] = ['moves', 'commands'],
): Path<State> | undefined {
  for (const by of means)
    for (const reached of reach(graph, from, by)) if (isWanted(reached.edge)) return pathTo(reached);
  return undefined;
}

/** Adds the nearest wanted edge to a path, again and again while there is one. */
function extend<State>(
  graph: RouteGraph<State>,
  path: Path<State>,
  left: { has(edge: RouteEdge<State>): boolean; strike(edge: RouteEdge<State>): void },
  means?: readonly Means[],
): Path<State> {
  const whole: RouteEdge<State>[] = [];
  for (let more: Path<State> | undefined = path; more; ) {
    for (const edge of more) left.strike(edge);
    whole.push(...more);
    const state = whole.length === 0 ? graph.start : whole.at(-1)!.next;
    more = state && nearest(graph, state, (edge) => edge.next !== undefined && left.has(edge), means);
  }
  return whole;
}

/** A path to each exit: by moves alone, else from some point of the walkthrough, else by any commands. */
function pathsToExits<State>(graph: RouteGraph<State>, walkthrough: Path<State>): Path<State>[] {
  const paths = new Map<string, Path<State>>();
  const search = (before: Path<State>, by: Means): void => {
    for (const reached of reach(graph, before.at(-1)?.next ?? graph.start, by)) {
      if (paths.size > MAX_EXITS) return;
      const key = isMove(reached.edge) && exitKeyOf(reached.edge.step);
      if (key && !paths.has(key)) paths.set(key, [...before, ...pathTo(reached)]);
    }
  };
  search([], 'moves');
  const changes = walkthrough.flatMap((edge, index) => (isMove(edge) || !edge.next ? [] : index + 1));
  for (const length of changes.slice(0, MAX_BRANCHINGS)) search(walkthrough.slice(0, length), 'moves');
  search([], 'commands');
  return [...paths.values()];
}

export function planExits<State>(
  graph: RouteGraph<State>,
  walkthrough: Path<State>,
): Pick<Routes, 'tours' | 'exits' | 'isCut'> {
  const found = pathsToExits(graph, walkthrough);
  const paths = found.slice(0, MAX_EXITS);
  const keys = new Set(paths.map((path) => exitKeyOf(path.at(-1)!.step)));
  const left = {
    has: ({ step }: RouteEdge<State>) => !step.isChancy && keys.has(exitKeyOf(step)),
    strike: ({ step }: RouteEdge<State>) => keys.delete(exitKeyOf(step)),
  };
  const tours: GuidedRoute[] = [];
  for (const path of paths)
    if (keys.has(exitKeyOf(path.at(-1)!.step))) tours.push(stepsOf(extend(graph, path, left, ['moves'])));
  return { tours, exits: paths.map(stepsOf), isCut: found.length > MAX_EXITS };
}

/** Takes all that there is, and then goes where the game is decided. */
export function planBestTry<State>(
  graph: RouteGraph<State>,
  isDecisive: (step: GuidedStep) => boolean,
): GuidedRoute | undefined {
  const taken = new Set<string>();
  const keyOf = ({ to, gains }: GuidedStep): string => JSON.stringify([to, gains]);
  const collecting = extend(graph, [], {
    has: ({ step }) => step.gains !== undefined && !taken.has(keyOf(step)),
    strike: ({ step }) => taken.add(keyOf(step)),
  });
  const last = nearest(graph, collecting.at(-1)?.next ?? graph.start, ({ step }) => isDecisive(step), ['moves']);
  return last && stepsOf([...collecting, ...last]);
}

export function firstOfKind<State>(
  graph: RouteGraph<State>,
  kind: GuidedStep['kind'],
  walkthrough: GuidedRoute,
): GuidedRoute | undefined {
  const path = nearest(graph, graph.start, ({ step }) => step.kind === kind);
  const index = walkthrough.findIndex((step) => step.kind === kind);
  return path ? stepsOf(path) : index === -1 ? undefined : walkthrough.slice(0, index + 1);
}
