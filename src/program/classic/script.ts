// What classic play prints for a list of commands, and what each turn puts to the test.
import { CLASSIC_PROMPT, type ClassicTurn, classicTurn, startClassic } from '../../engine/classic.js';
import { refusalOf } from '../../engine/reducer.js';
import type { Status } from '../../engine/state.js';
import type { World } from '../../model/world.js';
import { beforePrompt, splitLines } from '../../transcript/lines.js';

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
  /** How many required rooms were unvisited before it. */
  readonly unvisited: number;
  /** Whether it moves to a room that was visited before. */
  readonly isReturn: boolean;
}

export interface Script {
  readonly turns: readonly ScriptTurn[];
  readonly status: Status;
  /** All that the program is sent. After an ending that is one command more. */
  readonly commands: readonly string[];
}

const printedLines = (prompt: string, turn: ClassicTurn): string[] =>
  splitLines(prompt + beforePrompt(turn)).slice(0, -1);

/** The commands must not go on past an ending. */
export function buildScript(world: World, commands: readonly string[]): Script {
  const opening = startClassic(world);
  let { state } = opening;
  const { room } = state;
  let requiredEntries = world.isRequired[room]!;
  let unvisited = world.requiredRooms.length - requiredEntries;
  const visited = new Set([room]);
  const history = { requiredEntries: 0, unvisited: world.requiredRooms.length, isReturn: false };
  const turns: ScriptTurn[] = [
    { kind: 'opening', command: '', from: room, to: room, lines: printedLines('', opening), ...history },
  ];
  for (const command of commands) {
    const from = state.room;
    const reason = refusalOf(world, state, { verb: 'go', exit: command })?.reason;
    const kind = reason === undefined ? 'move' : reason === 'not-ready' ? reason : 'unknown';
    const turn = classicTurn(world, state, command);
    state = turn.state;
    const lines = printedLines(CLASSIC_PROMPT, turn);
    const to = state.room;
    const isReturn = kind === 'move' && visited.has(to);
    turns.push({ kind, command, from, to, lines, requiredEntries, unvisited, isReturn });
    if (kind === 'move') requiredEntries += world.isRequired[to]!;
    if (!visited.has(to)) unvisited -= world.isRequired[to]!;
    visited.add(to);
  }
  const oneMore = state.status === 'playing' ? [] : [world.room(state.room).exits[0]?.name ?? 'look'];
  return { turns, status: state.status, commands: [...commands, ...oneMore] };
}
