import { type Paragraph, paragraph } from '../../engine/output.js';
import { roomTitleOf } from '../../engine/view.js';
import type { Session } from '../../session/session.js';
import { printable, printableLines } from '../../util/text.js';
import type { LineConsole } from './console.js';

type Wrap = (text: string) => string;

async function wrapperFor(columns: number | undefined): Promise<Wrap> {
  if (columns === undefined) return (text) => text;
  const { default: wrapAnsi } = await import('wrap-ansi');
  // Only a line that is too long is touched, since wrapping trims indents.
  return (text) => text.replace(/.+/g, (line) => (line.length < columns ? line : wrapAnsi(line, columns - 1)));
}

function textOf(paragraphs: readonly Paragraph[], wrap: Wrap): string {
  const rows = paragraphs.map(({ kind, text }, position) => {
    const shown = wrap(printableLines(text));
    return kind === 'room' ? `${position > 0 ? '\n' : ''}[${shown}]` : shown;
  });
  return `${rows.join('\n')}\n\n`;
}

/** A listener cannot glance back up the screen, so every turn says where the player is. */
function namingTheRoom(session: Session, paragraphs: readonly Paragraph[]): readonly Paragraph[] {
  if (session.isAsking || session.isOver || paragraphs.some(({ kind }) => kind === 'room')) return paragraphs;
  return [paragraph('room', roomTitleOf(session.world, session.game.state)), ...paragraphs];
}

/** Plays until the player wins or leaves, or the input ends. */
export async function runPlain(session: Session, { lines, write, isTyped, columns }: LineConsole): Promise<void> {
  const wrap = await wrapperFor(columns);
  const isFinished = (): boolean => session.isOver || (session.game.state.status === 'won' && !session.isAsking);
  const show = (paragraphs: readonly Paragraph[]): Promise<void> => {
    const text = textOf(namingTheRoom(session, paragraphs), wrap);
    return write(isFinished() ? text.slice(0, -1) : text + printableLines(session.prompt));
  };
  await show(session.opening);
  if (isFinished()) return;
  session.onNotice((paragraphs) => void write('\n').then(() => show(paragraphs)));
  for await (const line of lines) {
    if (!isTyped) await write(`${printable(line)}\n`);
    await show(await session.submit(line));
    if (isFinished()) return;
  }
  await write('\n');
}
