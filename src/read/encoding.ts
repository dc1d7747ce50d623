import { isAscii, isUtf8 } from 'node:buffer';
import type { Finding } from '../model/finding.js';
import { unicodeEscape } from '../model/text.js';
import type { DecodedText, Encoding } from './source.js';
import { syntaxFault } from './unreadable.js';

export interface Decoding extends DecodedText {
  /** Why the bytes are not text. `text` then holds only what is fit to show. */
  readonly fault?: Finding;
}

export const NO_TEXT: DecodedText = { text: '', encoding: 'utf-8', byteOrderMark: false };
export const ENCODING_NAMES: Record<Encoding, string> = {
  'utf-8': 'UTF-8',
  'utf-16le': 'UTF-16',
  'utf-16be': 'UTF-16',
  'windows-1252': 'Windows-1252',
};

const MARK = '\ufeff';
const SAMPLE_BYTES = 4096;
// Bytes 0x80 to 0x9f. By hand, because some releases of Node decode Windows-1252 as Latin-1.
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
// The commonest UTF-8 sequences (accents, curly quotes, dashes), which are nonsense in Windows-1252.
const UTF8_AS_LATIN1 = /[\xc2\xc3][\x80-\xbf]|\xe2\x80[\x80-\xbf]/;
const SIGNATURES: readonly (readonly [start: string, kind: string])[] = [
  ['PK\x03\x04', 'a zip archive, such as a Word document'],
  ['\x1f\x8b', 'compressed with gzip'],
  ['%PDF-', 'a PDF document'],
  ['\x89PNG', 'a PNG picture'],
  ['{\\rtf', 'rich text (RTF)'],
  ['\xff\xfe\0\0', 'saved as UTF-32'],
  ['\0\0\xfe\xff', 'saved as UTF-32'],
];

function refuse(kind: string): Decoding {
  const help = 'Check that this is the right file, and save it as plain text in UTF-8.';
  return { ...NO_TEXT, fault: syntaxFault(`The file is ${kind}, which mapkit cannot read.`, help) };
}

/** Without a mark, UTF-16 shows in the zero that is half of each ASCII character. */
function utf16Of(sample: string): Encoding | undefined {
  if (sample.startsWith('\xff\xfe')) return 'utf-16le';
  if (sample.startsWith('\xfe\xff')) return 'utf-16be';
  if (!sample.includes('\0')) return undefined;
  let lean = 0;
  for (let at = 0; at < sample.length; at++) if (sample[at] === '\0') lean += at % 2 === 1 ? 1 : -1;
  if (Math.abs(lean) < sample.length / 16) return undefined;
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}

function looksBinary(text: string): boolean {
  // A stray zero in a long text, or padding at its end, is better reported where it stands.
  const sample = text.slice(0, SAMPLE_BYTES);
  const controls = sample.replace(/[\P{Cc}\t\n\r]+/gu, '').length;
  return sample.includes('\0') && controls > sample.length / 20;
}

export function withoutMark(text: string, encoding: Encoding = 'utf-8'): DecodedText {
  const byteOrderMark = text.startsWith(MARK);
  return { text: byteOrderMark ? text.slice(1) : text, encoding, byteOrderMark };
}

function decodeUtf16(bytes: Buffer, encoding: Encoding): Decoding {
  const whole = bytes.subarray(0, bytes.length - (bytes.length % 2));
  return withoutMark((encoding === 'utf-16be' ? Buffer.from(whole).swap16() : whole).toString('utf16le'), encoding);
}

function decodeBytes(bytes: Buffer): Decoding {
  if (isAscii(bytes)) return { ...NO_TEXT, text: bytes.toString('latin1') };
  if (isUtf8(bytes)) return withoutMark(bytes.toString('utf8'));
  const latin1 = bytes.toString('latin1');
  if (!latin1.startsWith('\xef\xbb\xbf') && !UTF8_AS_LATIN1.test(latin1)) {
    const text = latin1.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_EXTRAS[byte.charCodeAt(0) - 0x80]!);
    return { text, encoding: 'windows-1252', byteOrderMark: false };
  }
  const damaged = withoutMark(bytes.toString('utf8'));
  const fault = syntaxFault(
    'The file is in UTF-8, but this character is damaged or in another encoding.',
    'Type the character again and save the file as UTF-8.',
    damaged.text.indexOf('\ufffd'),
  );
  return { ...damaged, fault };
}

export function decode(content: Uint8Array, _label?: string): Decoding {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  const sample = bytes.toString('latin1', 0, SAMPLE_BYTES);
  const signature = SIGNATURES.find(([start]) => sample.startsWith(start));
  if (signature) return refuse(signature[1]);
  const utf16 = utf16Of(sample);
  const decoded = utf16 ? decodeUtf16(bytes, utf16) : decodeBytes(bytes);
  return decoded.text.lastIndexOf('\0', SAMPLE_BYTES) !== -1 && looksBinary(decoded.text)
    ? refuse('binary data')
    : decoded;
}

function windowsByteOf(character: string): string {
  const extra = WINDOWS_EXTRAS.indexOf(character);
  if (extra !== -1) return String.fromCharCode(0x80 + extra);
  const code = character.charCodeAt(0);
  return code >= 0xa0 && code <= 0xff ? character : unicodeEscape(character);
}

/** The bytes of a JSON text. A character that Windows-1252 lacks is written as a JSON escape. */
export function encode({ text, encoding, byteOrderMark }: DecodedText): Buffer {
  if (encoding === 'windows-1252') return Buffer.from(text.replace(/[\x80-\uffff]/g, windowsByteOf), 'latin1');
  const bytes = Buffer.from(byteOrderMark ? MARK + text : text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
