import type { World } from '../model/world.js';
import { type Game, type View, view } from './dialogue.js';
import type { Paragraph } from './output.js';

/** What a program is told after each line. */
export interface TurnRecord extends View {
  readonly text: string;
}

export function recordTurn(world: World, game: Game, paragraphs: readonly Paragraph[]): TurnRecord {
  const { room, status, ...rest } = view(world, game);
  // Nothing more is read once the game is over, so a question would go unanswered.
  const said = paragraphs.filter(({ kind }) => kind !== 'question' || status === 'playing');
  return { room, status, text: said.map(({ text }) => text).join('\n'), ...rest };
}
