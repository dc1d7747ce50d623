import type { Span } from '../../../model/finding.js';
import type { LineIndex } from '../../../util/line-index.js';
import { quote } from '../../../util/text.js';
import type { Token } from './tokens.js';

export interface SyntaxFault {
  readonly rule: 'syntax' | 'limit';
  readonly span: Span;
  readonly message: string;
  readonly help: string;
}

const OPENS_BLOCK = /^\s*(if|elif|else|while|for|def|class|try|except|finally|with)\b/;

const fault = (span: Span, message: string, help: string): SyntaxFault => ({ rule: 'syntax', span, message, help });

export function unclosedString(tokens: readonly Token[]): SyntaxFault | undefined {
  const last = tokens.at(-1);
  if (last?.kind !== 'unclosed') return undefined;
  const apostrophe = tokens.slice(-40).find((token, index, near) => {
    const after = near[index + 1];
    return token.text === "'" && after?.kind === 'word' && after.start === token.end;
  });
  if (!apostrophe) return fault(last, 'This text has no closing quote.', `Add ${last.text} where it ends.`);
  const span = { start: apostrophe.end - 1, end: apostrophe.end };
  return fault(
    span,
    'This apostrophe ends the text early.',
    "Put the text in double quotes, or write the apostrophe as \\'.",
  );
}

/** The parser takes these for letters. */
export function curlyQuote(tokens: readonly Token[]): SyntaxFault | undefined {
  const curly = tokens.find(({ text }) => /^[‘’“”]$/.test(text));
  return curly && fault(curly, 'Python does not take curly quotes.', `Write ' or " in place of ${curly.text}.`);
}

function missingComma(tokens: readonly Token[], index: number): SyntaxFault | undefined {
  const [second, before, token] = [2, 1, 0].map((back) => tokens[index - back]);
  // Python joins two strings with nothing between them, and so objects only at the colon after the second.
  const isJoined = token?.text === ':' && before?.kind === 'string' && second?.kind === 'string';
  const isAfterEntry =
    token?.kind === 'string' && tokens[index + 1]?.text === ':' && /^([}\])]|\w+)$/.test(before?.text ?? '');
  const ended = isJoined ? second : isAfterEntry ? before : undefined;
  if (!ended) return undefined;
  return fault(
    { start: ended.end - 1, end: ended.end },
    'A comma is missing after this entry.',
    'Add "," before the next key.',
  );
}

/** Explains the place where the parser gave up. */
export function explainError(offset: number, tokens: readonly Token[], text: string, lines: LineIndex): SyntaxFault {
  const found = tokens.findIndex(({ end }) => end > offset);
  const index = found === -1 ? tokens.length : found;
  const [before, token] = [tokens[index - 1], tokens[index]];
  const comma = missingComma(tokens, index) ?? missingComma(tokens, index + 1);
  if (comma) return comma;
  const lineOf = ({ start }: Token): number => lines.positionAt(start).line;
  if (before && (!token || lineOf(token) > lineOf(before))) {
    if (before.text === ':')
      return fault(before, 'Nothing is indented under this line.', 'Indent the lines that belong to it.');
    if (OPENS_BLOCK.test(lines.textOf(lineOf(before))))
      return fault(before, 'This line needs a colon at its end.', 'Add ":".');
    if (!token || /^[-+*/=,.<>]$/.test(before.text))
      return fault(before, 'This line stops short.', 'Finish it, or remove it.');
    return fault(
      token,
      'This line does not fit with the lines above it.',
      'Line it up with its block, and check the line before.',
    );
  }
  const span = token ?? { start: 0, end: 0 };
  const written = text.slice(span.start, span.end);
  if (written === '=' && before && OPENS_BLOCK.test(lines.textOf(lineOf(before)))) {
    return fault(span, 'A single "=" cannot compare.', 'Write "==".');
  }
  return fault(
    span,
    `Python cannot read ${quote(written)} here.`,
    'Look just before it for a missing comma, colon or quote.',
  );
}
