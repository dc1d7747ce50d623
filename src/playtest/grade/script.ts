// What classic play prints for a list of commands, and what each turn puts to the test.
import { CLASSIC_PROMPT, classicTurn, startClassic } from '../../engine/classic.js';
import { refusalOf } from '../../engine/rules.js';
import type { GameState, Status } from '../../engine/state.js';
import type { World } from '../../model/world.js';
import { linesOf } from '../lines.js';

export interface ScriptTurn {
  readonly kind: 'opening' | 'move' | 'unknown' | 'not-ready';
  readonly command: string;
  /** The player's room before and after it. */
  readonly from: number;
  readonly to: number;
  /** From the prompt that the command answers, up to the next. */
  readonly lines: readonly string[];
  /** How often a required room had been entered before it, counting every return. */
  readonly requiredEntries: number;
}

export interface Script {
  readonly turns: readonly ScriptTurn[];
  readonly status: Status;
  /** All that the program is sent. After an ending that is one command more. */
  readonly commands: readonly string[];
}

const printedLines = (state: GameState, output: string): string[] =>
  linesOf(state.status === 'playing' ? output.slice(0, -CLASSIC_PROMPT.length) : output).slice(0, -1);

/** The commands must not go on past an ending. */
export function scriptOf(world: World, commands: readonly string[]): Script {
  let { state, output } = startClassic(world);
  const { room } = state;
  let requiredEntries = world.isRequired[room]!;
  const turns: ScriptTurn[] = [
    { kind: 'opening', command: '', from: room, to: room, lines: printedLines(state, output), requiredEntries: 0 },
  ];
  for (const command of commands) {
    const from = state.room;
    const reason = refusalOf(world, state, { verb: 'go', exit: command })?.reason;
    const kind = reason === undefined ? 'move' : reason === 'not-ready' ? reason : 'unknown';
    ({ state, output } = classicTurn(world, state, command));
    const lines = printedLines(state, CLASSIC_PROMPT + output);
    turns.push({ kind, command, from, to: state.room, lines, requiredEntries });
    if (kind === 'move') requiredEntries += world.isRequired[state.room]!;
  }
  const oneMore = state.status === 'playing' ? [] : [world.room(state.room).exits[0]?.name ?? 'look'];
  return { turns, status: state.status, commands: [...commands, ...oneMore] };
}
