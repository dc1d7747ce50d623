// Symbolic breadth-first search, with each layer held as binary decision diagrams.
import { STAY } from '../../../model/world.js';
import type { Command } from '../../../semantics/command.js';
import { addTo } from '../../../util/groups.js';
import { memoised } from '../../../util/memo.js';
import { type Action, factsChangedBy, factsReadBy, goalIn, isStoppedByGoal, type Problem } from '../problem.js';
import type { Quota } from '../quota.js';
import { type Bdd, Diagrams, EMPTY } from '../symbolic/bdd.js';
import { relationOf, valuationOf } from '../symbolic/encoding.js';
import { firstChanges, orderVariables } from '../symbolic/order.js';
import { actionsOfRoom } from './room-actions.js';

/** An action done from the states that were first reached in a room at one depth. */
interface Arrival {
  readonly from: number;
  readonly action: Action;
  readonly source: Bdd;
}

/** By the room arrived in. */
type Layer = Map<number, Arrival[]>;

/** A breadth-first search, room by room, over sets of states. It does well where many things are alike. */
export class SymbolicSearch {
  /** No winning play has fewer commands. It rises as the search goes on. */
  lowerBound = 0;

  constructor(
    private readonly problem: Problem,
    private readonly limit: number,
  ) {}

  /** A shortest winning play, or undefined if none has fewer than `limit` commands. */
  run(quota: Quota): Command[] | undefined {
    const { problem, limit } = this;
    const diagrams = diagramsFor(problem, quota);
    const { relations } = diagrams;
    const relationFor = memoised((action: Action) => relationOf(diagrams, action));
    const reached = new Map([[problem.startRoom, diagrams.only(valuationOf(diagrams, problem.startFacts))]]);
    const layers: Layer[] = [];
    for (let frontier = new Map(reached); frontier.size > 0 && layers.length < limit; ) {
      const wins: Arrival[] = [];
      const layer: Layer = new Map();
      const before = new Map<number, Bdd>();
      for (const [from, states] of frontier) {
        const playing = diagrams.difference(
          states,
          diagrams.image(states, relations.test(goalIn(problem, problem.zones.zoneOf[from]!))),
        );
        for (const action of actionsOfRoom(problem, from)) {
          quota.spend();
          const source = isStoppedByGoal(action) ? playing : states;
          if (action.outcome === 'win' && diagrams.meets(source, relationFor(action)))
            wins.push({ from, action, source });
          if (action.outcome !== 'play') continue;
          const to = action.to === STAY ? from : action.to;
          const known = reached.get(to) ?? EMPTY;
          const total = diagrams.union(known, diagrams.image(source, relationFor(action)));
          if (total === known) continue;
          reached.set(to, total);
          addTo(layer, to, { from, action, source });
          if (!before.has(to)) before.set(to, known);
        }
      }
      // Meeting the goal takes no command, so it beats an exit to a win room.
      const win = wins.find(({ action }) => action.command === undefined) ?? wins[0];
      if (win) return trace(diagrams, layers, win).flatMap(({ command }) => command ?? []);
      this.lowerBound = Math.max(this.lowerBound, layers.push(layer));
      frontier = new Map([...before].map(([room, known]) => [room, diagrams.difference(reached.get(room)!, known)]));
    }
    return undefined;
  }
}

function diagramsFor(problem: Problem, quota: Quota): Diagrams {
  const { actions, facts } = problem;
  quota.spend(actions.length);
  const variables = new Set(actions.flatMap((action) => factsReadBy(action).concat(factsChangedBy(action))));
  const orderable = { variables, firstZone: facts.length, steps: actions, times: firstChanges(problem) };
  return new Diagrams(orderVariables(orderable, 0, quota), facts.length, quota);
}

/** Plan reconstruction, by regression through the layers. */
function trace(diagrams: Diagrams, layers: readonly Layer[], win: Arrival): Action[] {
  const { relations } = diagrams;
  diagrams.liftLimits();
  const actions = [win.action];
  let [room, states] = [win.from, diagrams.image(win.source, relations.test(win.action.guard))];
  const model = new Uint8Array(diagrams.variables.length);
  for (const layer of layers.toReversed()) {
    const state = diagrams.only(diagrams.cheapest(states, model));
    for (const { from, action, source } of layer.get(room)!) {
      states = diagrams.intersection(source, diagrams.image(state, relations.reverse(relationOf(diagrams, action))));
      if (states === EMPTY) continue;
      actions.push(action);
      room = from;
      break;
    }
  }
  return actions.reverse();
}
