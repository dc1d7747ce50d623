import type { Paragraph } from '../../engine/output.js';
import { recordTurn } from '../../engine/turn-record.js';
import type { Session } from '../../session/session.js';
import { printableJson } from '../../util/text.js';
import type { LineConsole } from './console.js';

export async function runJsonl(session: Session, { lines, write }: LineConsole): Promise<void> {
  const reportGoesOn = async (paragraphs: readonly Paragraph[]): Promise<boolean> => {
    const record = recordTurn(session.world, session.game, paragraphs);

    await write(`${printableJson(record)}\n`);
    return record.status === 'playing';
  };
  if (!(await reportGoesOn(session.opening))) return;
  for await (const line of lines) if (!(await reportGoesOn(await session.submit(line)))) return;
}
