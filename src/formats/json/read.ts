import type { Finding } from '../../model/finding.js';
import type { ReadHost } from '../host.js';
import { LONGEST_WITHIN_LIMITS } from '../limits.js';
import { readNative } from '../mapkit/read.js';
import type { DecodedText, Reading, ReadOptions } from '../source.js';
import { unreadable } from '../unreadable.js';
import type { JsonText } from './forgiving.js';
import { locateInJson } from './locate.js';
import { parseStrict } from './strict.js';

async function checkLimits(text: string): Promise<Finding | undefined> {
  if (text.length <= LONGEST_WITHIN_LIMITS) return undefined;
  const weight = (await import('./weigh.js')).weighJson(text);
  return typeof weight === 'number' ? undefined : weight;
}

async function parse(text: string, { checkJsonSize = checkLimits }: ReadHost): Promise<JsonText> {
  const excess = await checkJsonSize(text);
  if (excess) return { value: undefined, findings: [excess] };
  const value = parseStrict(text);
  return value === undefined ? (await import('./forgiving.js')).parseJsonText(text) : { value, findings: [] };
}

export async function readJson(decoded: DecodedText, options: ReadOptions, host: ReadHost): Promise<Reading> {
  const { text, encoding, byteOrderMark } = decoded;
  const sliced = (options.from ?? 'classic') === 'classic' ? await host.readLargeClassic?.(text) : undefined;
  const {
    value: document,
    findings,
    liberties,
  } = sliced ? { value: sliced.document, findings: [] } : await parse(text, host);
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
