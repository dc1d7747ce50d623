import { type ClassicTurn, classicTurn, startClassic } from '../../engine/classic.js';
import type { World } from '../../model/world.js';
import { printableLines } from '../../util/text.js';
import type { LineConsole } from './console.js';

export async function runClassic(world: World, { lines, write, columns }: LineConsole): Promise<void> {
  // A program that compares bytes gets them all; a terminal would obey some of them.
  const show = ({ output }: ClassicTurn): Promise<void> =>
    write(columns === undefined ? output : printableLines(output));
  let turn = startClassic(world);
  await show(turn);
  if (turn.state.status !== 'playing') return;
  for await (const line of lines) {
    turn = classicTurn(world, turn.state, line);
    await show(turn);
    if (turn.state.status !== 'playing') return;
  }
}
