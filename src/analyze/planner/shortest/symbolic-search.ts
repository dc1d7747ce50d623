// Symbolic breadth-first search, with each layer held as binary decision diagrams.
import { STAY } from '../../../model/world.js';
import type { Command } from '../../../semantics/command.js';
import type { Action, Problem } from '../problem.js';
import type { Quota } from '../quota.js';
import { type Bdd, EMPTY } from '../symbolic/bdd.js';
import { Reached } from '../symbolic/reached.js';
import { StateSpace } from '../symbolic/state-space.js';
import { actionsOfRoom } from './room-actions.js';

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
    const space = new StateSpace(problem, quota);
    const reached = new Reached(space, problem.startRoom);
    let frontier = new Map([[problem.startRoom, reached.at(problem.startRoom)]]);
    for (let depth = 0; frontier.size > 0 && depth < limit; depth++) {
      const wins: { room: number; action: Action; source: Bdd }[] = [];
      const before = new Map<number, Bdd>();
      for (const [room, states] of frontier) {
        for (const action of actionsOfRoom(problem, room)) {
          const source = space.allowing(problem.zones.zoneOf[room]!, action, states);
          if (source === EMPTY) continue;
          if (action.outcome === 'win') wins.push({ room, action, source });
          if (action.outcome !== 'play') continue;
          const to = action.to === STAY ? room : action.to;
          const known = reached.at(to);
          if (reached.extend({ from: room, action }, source, to) && !before.has(to)) before.set(to, known);
        }
      }
      // Meeting the goal takes no command, so it beats an exit to a win room.
      const win = wins.find(({ action }) => action.command === undefined) ?? wins[0];
      if (win) {
        const legs = reached.trace(win.room, space.pick(win.source, problem.startFacts)!);
        return [...legs, win].flatMap(({ action }) => action.command ?? []);
      }
      this.lowerBound = Math.max(this.lowerBound, depth + 1);
      frontier = new Map([...before].map(([room, known]) => [room, space.diagrams.minus(reached.at(room), known)]));
    }
    return undefined;
  }
}
