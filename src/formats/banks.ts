import { isObject } from '../model/document.js';
import type { Bank } from '../model/world.js';
import { decode, withoutMark } from './encoding.js';
import type { ReadHost } from './host.js';
import { MAX_BANK_BYTES, MAX_BYTES, megabytes } from './limits.js';
import { soundText } from './sound-text.js';
import type { MemoryReadOptions } from './source.js';

async function bankFrom(content: string | Uint8Array, label: string | undefined): Promise<Bank> {
  const read = async () => (typeof content === 'string' ? withoutMark(content) : decode(content, label));
  const sound = soundText(content.length > MAX_BANK_BYTES ? undefined : await read(), MAX_BANK_BYTES);
  return 'problem' in sound ? sound : { text: sound.text };
}

async function bankNamed(name: string, { banks = {}, encoding }: MemoryReadOptions, host: ReadHost): Promise<Bank> {
  const given = Object.hasOwn(banks, name) ? banks[name] : undefined;
  if (given !== undefined) return bankFrom(given, encoding);
  return host.loadBank?.(name, encoding) ?? { problem: 'it is not among the "banks" that readMap was given' };
}

/** The bank of each puzzle that names one, by that name. A `problem` reads as the end of a sentence. */
export async function loadBanks(
  puzzles: object,
  options: MemoryReadOptions,
  host: ReadHost,
): Promise<Map<string, Bank>> {
  const banks = new Map<string, Bank>();
  let held = 0;
  for (const puzzle of Object.values(puzzles)) {
    if (!isObject(puzzle) || typeof puzzle.bank !== 'string' || banks.has(puzzle.bank)) continue;
    const bank =
      held > MAX_BYTES
        ? { problem: `the banks together pass the limit of ${megabytes(MAX_BYTES)}` }
        : await bankNamed(puzzle.bank, options, host);
    if ('text' in bank) held += bank.text.length;
    banks.set(puzzle.bank, bank);
  }
  return banks;
}
