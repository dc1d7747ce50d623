import { readNative } from '../mapkit/read.js';
import type { DecodedText, Reading, ReadOptions } from '../source.js';
import { unreadable } from '../unreadable.js';
import type { JsonText } from './forgiving.js';
import { locateInJson } from './locate.js';
import { parseStrict } from './strict.js';

const LONGEST_PARSED_WHOLE = 2_000_000;
/** No shorter text can pass the limits on keys and values. */
const LONGEST_WITHIN_LIMITS = 48_000_000;
/** No shorter text needs more memory than any Node has. */
const LONGEST_HARMLESS = 2_000_000;
/** The most heap that one character can cost, in `[[],[],…]`. */
const WORST_BYTES_PER_CHARACTER = 32;

/** Weighing costs a tenth as much as parsing, so it is left out where the length alone settles it. */
async function mayBeTooHeavy({ length }: string): Promise<boolean> {
  if (length <= LONGEST_HARMLESS || length > LONGEST_WITHIN_LIMITS) return length > LONGEST_HARMLESS;
  const { getHeapStatistics } = await import('node:v8');
  return length * WORST_BYTES_PER_CHARACTER > getHeapStatistics().heap_size_limit;
}

async function parse(text: string): Promise<JsonText> {
  const excess = (await mayBeTooHeavy(text)) ? (await import('../../node/heap-check.js')).checkHeap(text) : undefined;
  if (excess) return { value: undefined, findings: [excess] };
  const value = parseStrict(text);
  return value === undefined ? (await import('./forgiving.js')).parseJsonText(text) : { value, findings: [] };
}

export async function readJson(decoded: DecodedText, options: ReadOptions): Promise<Reading> {
  const { text, encoding, byteOrderMark } = decoded;
  const mayBeSliced = text.length > LONGEST_PARSED_WHOLE && (options.from ?? 'classic') === 'classic';
  const sliced = mayBeSliced ? (await import('./slices.js')).readInSlices(text) : undefined;
  const {
    value: document,
    findings,
    liberties,
  } = sliced ? { value: sliced.document, findings: [] } : await parse(text);
  if (document === undefined) {
    return unreadable(options.from ?? (/["']mapkit["']\s*:\s*\d/.test(text) ? 'mapkit' : 'classic'), findings[0]!);
  }
  const parsed: Reading = {
    format: 'classic',
    document,
    world: sliced?.world,
    findings,
    notes: [],
    locate: (places) => locateInJson(text, places),
  };
  const reading =
    (sliced ? parsed : readNative(parsed, options)) ??
    (await import('./recognise.js')).recognise(parsed, text, options);
  const isPortable = encoding === 'utf-8' && !byteOrderMark && !liberties?.size;
  if (isPortable || reading.format !== 'classic' || reading.document === undefined) return reading;
  const { checkPortability: portabilityOf } = await import('./portability.js');
  return { ...reading, findings: reading.findings.concat(portabilityOf(decoded, liberties)) };
}
