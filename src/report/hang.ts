import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

const NARROWEST_TEXT = 24;

/** Wraps `text` to the right of `lead`. */
export function hang(lead: string, text: string, columns: number): string {
  const indent = stringWidth(lead);
  const wrapped = Number.isFinite(columns) ? wrapAnsi(text, Math.max(NARROWEST_TEXT, columns - indent)) : text;
  return (lead + wrapped.replaceAll('\n', `\n${' '.repeat(indent)}`)).trimEnd();
}
