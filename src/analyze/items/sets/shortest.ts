import type { Command } from '../../../engine/command.js';
import { exitAt, STAY } from '../../../model/world.js';
import { type Action, actionsIn, type Game, innerExits, isDoneIn } from '../game.js';
import type { Quota } from '../quota.js';
import { type Bdd, EMPTY } from './bdd.js';
import { Reached } from './reached.js';
import { Space } from './space.js';

/** The actions of one room, with one for each plain exit that stays in its zone. */
function actionsOfRoom(game: Game, room: number): Action[] {
  const { world } = game;
  const { zoneOf } = game.zones;
  const actions = actionsIn(game, zoneOf[room]!).filter((action) => isDoneIn(action, room));
  for (let exit = world.firstExit[room]!; exit < world.firstExit[room + 1]!; exit++) {
    if (innerExits(game)[exit] === 0) continue;
    const to = world.exitTargets[exit]!;
    const command: Command = { verb: 'go', exit: exitAt(world, exit).name };
    actions.push({ id: -1, outcome: 'play', command, room, guard: true, sets: [], clears: [], to, gives: [] });
  }
  return actions;
}

/** A breadth-first search, room by room, over sets of states. */
export class ShortestSearch {
  /** No winning play has fewer commands. It rises as the search goes on. */
  lowerBound = 0;
  private readonly actions = new Map<number, Action[]>();

  constructor(private readonly game: Game) {}

  /** A shortest winning play, or undefined if none has fewer than `limit` commands. */
  run(quota: Quota, limit: number): Command[] | undefined {
    const { game } = this;
    const space = new Space(game, quota);
    const reached = new Reached(space, game.startRoom);
    let frontier = new Map([[game.startRoom, reached.at(game.startRoom)]]);
    for (let depth = 0; frontier.size > 0 && depth < limit; depth++) {
      const wins: { room: number; action: Action; source: Bdd }[] = [];
      const before = new Map<number, Bdd>();
      for (const [room, states] of frontier) {
        for (const action of this.actionsOf(room, quota)) {
          const source = space.allowing(game.zones.zoneOf[room]!, action, states);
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
        const legs = reached.trace(win.room, space.pick(win.source, game.startFacts)!);
        return [...legs, win].flatMap(({ action }) => action.command ?? []);
      }
      this.lowerBound = depth + 1;
      frontier = new Map([...before].map(([room, known]) => [room, space.diagrams.minus(reached.at(room), known)]));
    }
    return undefined;
  }

  private actionsOf(room: number, quota: Quota): Action[] {
    if (!this.actions.has(room)) {
      this.actions.set(room, actionsOfRoom(this.game, room));
      quota.spend(20);
    }
    return this.actions.get(room)!;
  }
}
