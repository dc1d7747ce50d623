import type { Finding } from '../model/finding.js';
import { indexLines } from '../util/line-index.js';
import type { Decoding } from './encoding.js';
import { megabytes } from './limits.js';
import type { DecodedText } from './source.js';

function problemOf(text: string, { message, help, span }: Finding): string {
  const { line, column } = indexLines(text).positionAt(span?.start ?? 0);
  const place = text === '' ? '' : ` (line ${line}, column ${column})`;
  return `${message.replace(/^The file/, 'it').slice(0, -1)}${place}. ${help.slice(0, -1)}`;
}

/** A decoded file, or what is wrong with it, as the end of a sentence. Undefined stands for one past `maxBytes`. */
export function soundText(decoded: Decoding | undefined, maxBytes: number): DecodedText | { problem: string } {
  if (!decoded) return { problem: `it is larger than the limit of ${megabytes(maxBytes)}` };
  return decoded.fault ? { problem: problemOf(decoded.text, decoded.fault) } : decoded;
}
