import type { World } from '../model/world.js';
import type { Command } from '../semantics/command.js';
import { formatCommand, withUsualVerb } from './format-command.js';
import { advance, begin } from './reducer.js';
import { copyState, type GameState } from './state.js';

export interface Replay {
  readonly state: GameState;
  /** The commands as a player types them. */
  readonly lines: string[];
}

/** Plays a route that the analysis found. A refusal means that the analysis is wrong, and must not be shown as fact. */
export function replay(world: World, commands: readonly Command[], from?: GameState): Replay {
  const state = from ? copyState(from) : begin(world).state;
  const lines = commands.map((command) => {
    const line = formatCommand(world, state.room, withUsualVerb(world, state, command));
    const [first] = advance(world, state, command);
    if (first?.type === 'refused') throw new Error(`A computed route is refused at "${line}" (${first.reason}).`);
    return line;
  });
  return { state, lines };
}
