import { printableLines } from '../../util/text.js';

const SUBSTITUTIONS: Record<string, string> = {
  '[': '[bracket]',
  ']': '[close bracket]',
  '"': '[quotation mark]',
  "'": '[apostrophe]',
  '\n': '[line break]',
  '\t': ' ',
};
/** An apostrophe between two letters stays one; anywhere else Inform makes it a double quote. */
const SPECIAL = /[[\]"\n\t\\]|(?<![a-z])'|'(?![a-z])|[^ -~]/giu;

/** Inform 7 has only the characters of Unicode's basic plane. */
export function fit(text: string): string {
  return text.replace(/[\u{10000}-\u{10ffff}\p{Cs}]/gu, '?');
}

export function literal(text: string): string {
  return `"${fit(printableLines(text)).replace(SPECIAL, (found) => SUBSTITUTIONS[found] ?? `[unicode ${found.charCodeAt(0)}]`)}"`;
}

/** The title and the author allow no substitutions. */
export function titleLiteral(title: string): string {
  return `"${
    title
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .replaceAll('"', "'")
      .replace(/[^ -~]|[[\]\\]/g, ' ')
      .trim() || 'An Adventure'
  }"`;
}
