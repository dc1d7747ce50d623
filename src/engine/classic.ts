// Classic play, to the byte: exact exit names and nothing else.
import type { World } from '../model/world.js';
import type { GameEvent } from './events.js';
import { NO_WAY, NOT_READY } from './narrate.js';
import { begin, step } from './reducer.js';
import type { GameState } from './state.js';
import { descriptionOf } from './view.js';

export const CLASSIC_PROMPT = '> ';

export interface ClassicTurn {
  readonly state: GameState;
  /** All that is printed before the next line is read. It ends with the prompt unless the game is over. */
  readonly output: string;
}

/** Only a full map has messages of its own. */
function wordsOf(event: GameEvent): string {
  if (event.type === 'refused') return `${event.reason === 'not-ready' ? NOT_READY : (event.message ?? NO_WAY)}\n\n`;
  return 'message' in event && event.message ? `${event.message}\n\n` : '';
}

function turnOf(world: World, state: GameState, events: readonly GameEvent[]): ClassicTurn {
  const prompt = state.status === 'playing' ? CLASSIC_PROMPT : '';
  return { state, output: `${events.map(wordsOf).join('')}${descriptionOf(world, state)}\n${prompt}` };
}

export function startClassic(world: World): ClassicTurn {
  const { state, events } = begin(world);
  return turnOf(world, state, events);
}

/** Plays one line, given without its line ending. `state` is left as it was. */
export function classicTurn(world: World, state: GameState, line: string): ClassicTurn {
  const outcome = step(world, state, { verb: 'go', exit: line });
  return turnOf(world, outcome.state, outcome.events);
}
