// Routes through a map, played in mapkit's own engine.
import { findWalkthrough } from '../../../analyze/walkthrough.js';
import type { GameEvent } from '../../../engine/events.js';
import { formatCommand } from '../../../engine/format-command.js';
import { advance, begin, branchOf, legalCommands, step as play, refusalOf } from '../../../engine/reducer.js';
import type { GameState } from '../../../engine/state.js';
import { withAnswers } from '../../../engine/with-answers.js';
import { isNativeFormat } from '../../../formats/source.js';
import { Ending, STAY, type World } from '../../../model/world.js';
import type { Command } from '../../../semantics/command.js';
import type { Budget } from '../../../util/budget.js';
import type { PlayableMap } from '../../../validate/validate.js';
import { type EndingRoute, type GuidedStep, isUse, type Routes } from './route.js';
import { firstOfKind, nearest, planBestTry, planExits, type RouteEdge, type RouteGraph, stepsOf } from './search.js';

interface MapEdge extends RouteEdge<GameState> {
  readonly ending: Extract<GameEvent, { type: 'won' | 'lost' }> | undefined;
  readonly isPuzzle: boolean;
}

/** mapkit lets a player use a thing where it lies. Most programs want it taken first. */
function pickupFor(world: World, state: GameState, command: Command): Command | undefined {
  const take =
    command.verb === 'use' && !state.carried.has(command.item) && ({ verb: 'take', item: command.item } as const);
  return take && !refusalOf(world, state, take) ? take : undefined;
}

/** The walkthrough with those pickups, if it then still wins. */
function withPickups(world: World, commands: readonly Command[]): readonly Command[] {
  const { state } = begin(world);
  const played: Command[] = [];
  for (const command of commands) {
    for (const one of [pickupFor(world, state, command) ?? [], command].flat())
      if (advance(world, state, one)[0]?.type !== 'refused') played.push(one);
  }
  return state.status === 'won' ? played : commands;
}

class MapGraph implements RouteGraph<GameState> {
  readonly start: GameState;

  constructor(
    private readonly world: World,
    private readonly isGuessed: boolean,
  ) {
    this.start = begin(world).state;
  }

  /** Rooms visited are left out: a search may then miss a route, but never finds a false one. */
  keyOf({ room, carried, gone, placed, flags, counters }: GameState): string {
    return JSON.stringify([room, counters, ...[carried, gone, placed, flags].map((all) => [...all].sort())]);
  }

  edgesFrom(state: GameState): MapEdge[] {
    return legalCommands(this.world, state)
      .filter((command) => command.verb !== 'drop' && command.verb !== 'put' && !pickupFor(this.world, state, command))
      .map((command) => this.edgeOf(state, command))
      .filter(({ isPuzzle }) => !isPuzzle);
  }

  edgeOf(state: GameState, command: Command): MapEdge {
    const { world } = this;
    const branch = branchOf(world, state, command)!;
    const { state: after, events } = play(world, state, command);
    const isLast = after.status !== 'playing';
    const [from, to] = [world.roomIds[state.room]!, world.roomIds[after.room]!];
    const gains = [...after.carried].find((item) => !state.carried.has(item));
    const step: GuidedStep = {
      ...this.#nameOf(state, command, branch.to),
      from,
      to,
      gains,
      isLast,
      mayBeShut: this.isGuessed,
    };
    const ending = events.find((event) => 'by' in event);
    return { step, next: isLast ? undefined : after, ending, isPuzzle: branch.exit?.puzzle !== undefined };
  }

  #nameOf(state: GameState, command: Command, to: number): Pick<GuidedStep, 'kind' | 'name'> {
    if (command.verb === 'go')
      return { kind: to !== STAY ? 'move' : isUse(command.exit) ? 'use' : 'other', name: command.exit };
    if (command.verb === 'take') return { kind: 'take', name: command.item };
    return { kind: command.verb === 'use' ? 'use' : 'other', name: formatCommand(this.world, state.room, command) };
  }
}

/** A puzzle may ask something else in another engine, so its answers are a matter of chance. */
function pathOf(world: World, graph: MapGraph, commands: readonly Command[]): MapEdge[] {
  let state = graph.start;
  return commands.map((command, index) => {
    const edge = graph.edgeOf(state, command);
    state = edge.next!;
    if (!edge.isPuzzle) return edge;
    const [before, after] = [index, index + 1].map((length) => withAnswers(world, commands.slice(0, length)));
    return { ...edge, step: { ...edge.step, answers: after!.slice(before!.length + 1), isChancy: true } };
  });
}

function endingRouteOf(world: World, path: readonly MapEdge[], isCertain: boolean): EndingRoute {
  const { step, ending } = path.at(-1)!;
  const words = ending?.message ?? (ending?.by === 'room' ? world.room(world.indexOf(step.to)).description : '');
  return { route: stepsOf(path), words: words ? [words] : [], isCertain };
}

/** Whether a step leads to where the game is won, or lost for want of something. */
export function isShowdown(world: World, { to, isLast }: GuidedStep): boolean {
  const room = world.indexOf(to);
  return !!isLast && (world.endings[room] === Ending.win || world.hazardRooms.includes(room));
}

export function planByMap({ world, source, report }: PlayableMap, budget: Budget): Routes {
  const graph = new MapGraph(world, !isNativeFormat(source.format));
  const walkthrough = pathOf(world, graph, withPickups(world, findWalkthrough(world, { budget }).commands));
  const losing = (by: string[]) =>
    nearest(graph, graph.start, (edge) => {
      const { ending } = edge as MapEdge;
      return ending?.type === 'lost' && by.includes(ending.by);
    }) as MapEdge[] | undefined;
  const loss = losing(['hazard']) ?? losing(['room', 'effect']);
  const bestTry = report.verdict === 'unwinnable' && planBestTry(graph, (step) => isShowdown(world, step));
  const isCertain = report.verdict !== 'unknown';
  return {
    ...planExits(graph, walkthrough),
    win: bestTry
      ? { route: bestTry, words: [], isCertain, isBestTry: true }
      : walkthrough.length > 0
        ? endingRouteOf(world, walkthrough, isCertain)
        : undefined,
    loss: loss && endingRouteOf(world, loss, isCertain),
    firstTake: firstOfKind(graph, 'take', stepsOf(walkthrough)),
    firstUse: firstOfKind(graph, 'use', stepsOf(walkthrough)),
    quits: [],
  };
}
