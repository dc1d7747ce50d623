import { isUtf16, MARK } from '../formats/encoding.js';
import type { DecodedText } from '../formats/source.js';

/** The bytes of a text. One that was read in a legacy encoding becomes UTF-8, which can hold every character. */
export function encode({ text, encoding, byteOrderMark }: DecodedText): Buffer {
  const bytes = Buffer.from(byteOrderMark ? MARK + text : text, isUtf16(encoding) ? 'utf16le' : 'utf8');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
