// Says what a file is, when it is not plain text at all.
import type { Finding } from '../model/finding.js';
import { syntaxFault } from './unreadable.js';

const SAMPLE_LENGTH = 4096;
const SIGNATURES: readonly (readonly [start: string, kind: string])[] = [
  ['PK\x03\x04', 'a zip archive, such as a Word document'],
  ['\x1f\x8b', 'compressed with gzip'],
  ['%PDF-', 'a PDF document'],
  ['\x89PNG', 'a PNG picture'],
  ['{\\rtf', 'rich text (RTF)'],
  ['\xff\xfe\0\0', 'saved as UTF-32'],
  ['\0\0\xfe\xff', 'saved as UTF-32'],
];

function isFullOfZeros(text: string): boolean {
  // A stray zero in a long text, or padding at its end, is better reported where it stands.
  const sample = text.slice(0, SAMPLE_LENGTH);
  return sample.includes('\0') && sample.replace(/[\P{Cc}\t\n\r]+/gu, '').length > sample.length / 20;
}

/** The fault of a file that is not plain text. `text` is what its bytes were decoded to. */
export function notText(bytes: Uint8Array, text: string): Finding | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 8));
  const kind = SIGNATURES.find(([start]) => head.startsWith(start))?.[1];
  if (kind) {
    const help = 'Check that this is the right file, and save it as plain text in UTF-8.';
    return syntaxFault(`The file is ${kind}, which mapkit cannot read.`, help);
  }
  if (!isFullOfZeros(text)) return undefined;
  return syntaxFault(
    'The file is full of zero bytes: it is binary data, or UTF-16 without a byte-order mark.',
    'Save it as plain text in UTF-8, or read it with --encoding utf-16le or --encoding utf-16be.',
  );
}
