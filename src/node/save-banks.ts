import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import { changeToUtf8 } from '../edit/to-utf8.js';
import { needsLabel } from '../formats/encoding.js';
import { MAX_BANK_BYTES } from '../formats/limits.js';
import type { DecodedText, MapSource } from '../formats/source.js';
import { quote } from '../util/text.js';
import { bankPathOf } from './bank-path.js';
import { loadSoundText } from './load.js';
import { withFileLock } from './replace-file.js';

async function loadIfLabelled(file: string, label: string): Promise<DecodedText | undefined> {
  const loaded = await loadSoundText(file, MAX_BANK_BYTES, label);
  return 'problem' in loaded || !needsLabel(loaded) ? undefined : loaded;
}

/** Saves as UTF-8 the banks that could be read only with `label`, and tells of each as it is done. */
export async function* saveBanksAsUtf8(path: string, { banks }: MapSource, label: string): AsyncGenerator<string> {
  for (const [name, bank] of banks) {
    const file = bankPathOf(dirname(path), name);
    // A bank with a problem may lie outside the map's folder.
    if ('problem' in bank || !(await loadIfLabelled(file, label))) continue;
    const saved = await withFileLock(file, async (replace) => {
      accessSync(file, constants.W_OK);
      const latest = await loadIfLabelled(file, label);
      if (latest) await replace([latest.text]);
      return latest;
    });
    if (saved) yield `Changed the bank ${quote(name)} ${changeToUtf8(saved)}.`;
  }
}
