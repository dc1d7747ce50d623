// Bytes to text.
import * as lite from '@exodus/bytes/encoding-lite.js';
import type { Finding } from '../model/finding.js';
import { notText } from './not-text.js';
import type { DecodedText } from './source.js';
import { syntaxFault } from './unreadable.js';

export interface Decoding extends DecodedText {
  /** Why the bytes are not text. `text` then holds only what is fit to show. */
  readonly fault?: Finding;
}

export const NO_TEXT: DecodedText = { text: '', encoding: 'utf-8', byteOrderMark: false };

export const MARK = '\ufeff';
const RETYPE = 'Type the character again and save the file as UTF-8.';
const NAME_IT =
  "Name the file's encoding with --encoding, such as windows-1252 (Western), windows-1251 (Cyrillic) or shift_jis (Japanese). If only this character is wrong, type it again.";
/** Text in these can be valid UTF-8 as well, but has a byte that UTF-8 text has no use for. */
const OWN_BYTES = new Map([
  ['utf-16le', 0],
  ['utf-16be', 0],
  ['iso-2022-jp', 0x1b],
]);

export const isUtf16 = (encoding: string | undefined): boolean => encoding === 'utf-16le' || encoding === 'utf-16be';

/** Whether a text could be read only because its encoding was named. */
export const needsLabel = ({ encoding, byteOrderMark }: DecodedText): boolean => encoding !== 'utf-8' && !byteOrderMark;

export const encodingName = (encoding: string): string =>
  isUtf16(encoding) ? 'UTF-16' : encoding === 'utf-8' ? 'UTF-8' : encoding;

export function withoutMark(text: string, encoding = 'utf-8'): DecodedText {
  const byteOrderMark = text.startsWith(MARK);
  return { text: byteOrderMark ? text.slice(1) : text, encoding, byteOrderMark };
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new lite.TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** A label is for files that are not UTF-8, so that one left in force does no harm to those since saved as UTF-8. */
async function encodingNamed(bytes: Uint8Array, label: string | undefined): Promise<string> {
  if (label === undefined) return 'utf-8';
  const encoding = (await import('./encoding-labels.js')).requireEncoding(label);
  const ownByte = OWN_BYTES.get(encoding);
  return (ownByte === undefined ? isUtf8(bytes) : !bytes.includes(ownByte)) ? 'utf-8' : encoding;
}

/** Reads bytes by their byte-order mark, else by `label`, else as UTF-8. Throws a `UserError` for an unknown label. */
export async function decode(bytes: Uint8Array, label?: string): Promise<Decoding> {
  const named = await encodingNamed(bytes, label);
  const encoding = lite.getBOMEncoding(bytes) ?? named;
  // The same decoder, with the large tables for Chinese, Japanese and Korean.
  const { TextDecoder } = named === 'utf-8' ? lite : await import('@exodus/bytes/encoding.js');
  const read = (fatal: boolean): DecodedText =>
    withoutMark(new TextDecoder(encoding, { fatal, ignoreBOM: true }).decode(bytes), encoding);
  let decoded: Decoding;
  try {
    decoded = read(true);
  } catch {
    const shown = read(false);
    const message = `The file has bytes that are not ${encodingName(encoding)}.`;
    const help = shown.byteOrderMark ? RETYPE : NAME_IT;
    decoded = { ...shown, fault: syntaxFault(message, help, shown.text.indexOf('\ufffd')) };
  }
  const fault = notText(bytes, decoded.text);
  return fault ? { ...NO_TEXT, fault } : decoded;
}
