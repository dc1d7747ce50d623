import { realpathSync, statSync } from 'node:fs';
import { resolve, win32 } from 'node:path';
import { MAX_BANK_BYTES } from '../formats/limits.js';
import type { Bank } from '../model/world.js';
import { causeOf, isInside } from './files.js';
import { loadSoundText } from './load.js';

const OUTSIDE: Bank = { problem: "it lies outside the map's folder" };

/** A bank from the map's folder. A `problem` reads as the end of a sentence. */
export async function loadBank(name: string, folder: string, label: string | undefined): Promise<Bank> {
  if (win32.isAbsolute(name)) return { problem: "its path is absolute, and must start from the map's folder" };
  if (name.includes('\0')) return { problem: 'no file can have that name' };
  // A map written on Windows must find its banks elsewhere too.
  const written = resolve(folder, name.replaceAll('\\', '/'));
  if (!isInside(resolve(folder), written)) return OUTSIDE;
  try {
    const path = realpathSync(written);
    if (!isInside(realpathSync(folder), path)) return OUTSIDE;
    const stats = statSync(path);
    if (!stats.isFile()) return { problem: stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file' };
    const loaded = await loadSoundText(path, MAX_BANK_BYTES, label);
    return 'problem' in loaded ? loaded : { text: loaded.text };
  } catch (error) {
    return { problem: causeOf(error) };
  }
}
