import { type Game, type Passage, type View, view } from '../../engine/dialogue.js';
import type { World } from '../../model/world.js';
import { printableJson } from '../../util/text.js';
import type { Session } from '../session.js';
import type { LineConsole } from './console.js';

/** What a program is told after each line. */
export interface TurnRecord extends View {
  readonly text: string;
}

export function recordTurn(world: World, game: Game, passages: readonly Passage[]): TurnRecord {
  const { room, status, ...rest } = view(world, game);
  // Nothing more is read once the game is over, so a question would go unanswered.
  const said = passages.filter(({ kind }) => kind !== 'question' || status === 'playing');
  return { room, status, text: said.map(({ text }) => text).join('\n'), ...rest };
}

export async function runJsonl(session: Session, { lines, write }: LineConsole): Promise<void> {
  const reportGoesOn = async (passages: readonly Passage[]): Promise<boolean> => {
    const record = recordTurn(session.world, session.game, passages);

    await write(`${printableJson(record)}\n`);
    return record.status === 'playing';
  };
  if (!(await reportGoesOn(session.opening))) return;
  for await (const line of lines) if (!(await reportGoesOn(await session.submit(line)))) return;
}
