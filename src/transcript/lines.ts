import { CLASSIC_PROMPT, type ClassicTurn } from '../engine/classic.js';

/** Windows may translate a line ending twice. The count is bounded, or a run of returns would cost its length squared. */
export const LINE_ENDING = /\r{0,3}\n|\r/;

/** Text as the lines that are compared: whatever their endings, and without white space at their ends. */
export function splitLines(text: string): string[] {
  return text.split(LINE_ENDING).map((line) => line.trimEnd());
}

export function withoutBlankEnds(lines: readonly string[]): string[] {
  const isText = (line: string): boolean => line !== '';
  return lines.slice(Math.max(0, lines.findIndex(isText)), lines.findLastIndex(isText) + 1);
}

export function isSameText(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((line, at) => line === b[at]);
}

/** What follows the classic prompt on a line, or undefined if the line does not begin with it. */
export function afterPrompt(line: string): string | undefined {
  return line === '>' || line.startsWith('> ') ? line.slice(2) : undefined;
}

/** What a turn of classic play prints before its prompt. */
export function beforePrompt({ state, output }: ClassicTurn): string {
  return state.status === 'playing' ? output.slice(0, -CLASSIC_PROMPT.length) : output;
}
