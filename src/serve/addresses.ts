import { MAX_BANK_BYTES } from '../formats/limits.js';
import { loadSoundText } from '../node/load.js';
import { printable, quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';

const LONGEST_ADDRESS = 254;
const ADDRESS = /^[^\s\p{C}@<>,;"]+@[^\s\p{C}@<>,;".]+(\.[^\s\p{C}@<>,;".]+)*$/u;

/** An address as it is compared, whatever its case, Unicode form and surrounding space. Undefined if it is none. */
export function normaliseAddress(text: unknown): string | undefined {
  if (typeof text !== 'string') return undefined;
  const address = text.trim().normalize('NFKC').toLowerCase();
  return address.length <= LONGEST_ADDRESS && ADDRESS.test(address) ? address : undefined;
}

/** Reads a file with an address a line. Blank lines and those that start with `#` are passed over. */
export async function readAllowList(path: string, encoding?: string): Promise<Set<string>> {
  const name = printable(path);
  const loaded = await loadSoundText(path, MAX_BANK_BYTES, encoding);
  if ('problem' in loaded) throw new UserError(`Cannot read the --allow file ${name}: ${loaded.problem}.`);

  const allowed = new Set<string>();
  for (const [index, line] of loaded.text.split(/\r\n|\r|\n/).entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const address = normaliseAddress(line);
    if (address === undefined) {
      throw new UserError(`${name}:${index + 1}: ${quote(line.trim())} is not an email address. Give one a line.`);
    }
    allowed.add(address);
  }
  return allowed;
}
