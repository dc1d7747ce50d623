import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';

/** Labels that the Encoding Standard lacks, most of them Python's, without their hyphens and underscores. */
const ALIASES = new Map([
  // The standard takes ASCII for Windows-1252, which would let any byte through.
  ['ascii', 'utf-8'],
  ['usascii', 'utf-8'],
  ['utf16le', 'utf-16le'],
  ['utf16be', 'utf-16be'],
  ['latin9', 'iso-8859-15'],
  ['cp874', 'windows-874'],
  ['cp932', 'shift_jis'],
  ['shiftjis', 'shift_jis'],
  ['iso2022jp', 'iso-2022-jp'],
  ['cp936', 'gbk'],
  ['cp949', 'euc-kr'],
  ['euckr', 'euc-kr'],
  ['cp950', 'big5'],
  ['macroman', 'macintosh'],
  ['maccyrillic', 'x-mac-cyrillic'],
]);

/** The standard names these, but they turn no bytes into letters. */
const NOT_FOR_TEXT = ['replacement', 'x-user-defined'];

/** The Encoding Standard's name, in lower case, for one of its labels or of Python's. */
export function encodingOf(label: string): string | undefined {
  const spelt = label.trim().toLowerCase().replaceAll('_', '-');
  const bare = spelt.replaceAll('-', '');
  const name = ALIASES.get(bare) ?? normalizeEncoding(label) ?? normalizeEncoding(spelt) ?? normalizeEncoding(bare);
  return name === null || NOT_FOR_TEXT.includes(name) ? undefined : name;
}

export function unknownEncoding(label: string): string {
  return `Unknown encoding ${quote(label)}. Give a label such as windows-1252, windows-1251, shift_jis, gbk or utf-16le.`;
}

/** As `encodingOf`, but throws a `UserError` for an unknown label. */
export function requireEncoding(label: string): string {
  const encoding = encodingOf(label);
  if (encoding === undefined) throw new UserError(unknownEncoding(label));
  return encoding;
}
