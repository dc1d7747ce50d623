// What an author may do to a game, and a player may not.
import type { World } from '../model/world.js';
import type { Command } from '../semantics/command.js';
import { after, type Game, progressOf, type Reply, withProgress } from './game.js';
import { paragraph } from './output.js';
import { arrive, gateAt, perform } from './perform.js';
import { copyState, type GameState } from './state.js';
import { describeRoom } from './view.js';

/** Plays a command as a player would who knows the answer to any puzzle in its way. */
export function performKnowingly(world: World, game: Game, command: Command): Reply {
  const gate = command.verb === 'go' ? gateAt(world, game, command.exit) : undefined;
  if (!gate) return perform(world, game, command);
  const score = progressOf(game, gate.puzzle).marks;
  return perform(world, withProgress(game, gate.puzzle, { solved: true, marks: [], score }), command);
}

/** Puts the player in a room without entering it: no hazard strikes, no event runs and no game ends. */
export function jump(world: World, game: Game, room: number): Reply {
  const state: GameState = { ...copyState(game.state), room, status: 'playing' };
  if (state.visited[room] === 0 && world.isRequired[room] === 1) state.requiredLeft--;
  state.visited[room] = 1;
  const { type, onEnter } = world.room(room);
  const remarks = type === 'normal' ? [] : [paragraph('notice', `A player who walks in here ${type}s the game.`)];
  const skipped = world.links ? 'the macros of this passage' : 'the "onEnter" events of this room';
  if (onEnter.length > 0) remarks.push(paragraph('notice', `A jump does not run ${skipped}.`));
  return after([...describeRoom(world, state), ...remarks], arrive(world, { ...game, state, pending: undefined }));
}
