// Files that a map names, which must lie in its folder: banks, and a program's modules and data.
import { realpathSync, statSync } from 'node:fs';
import { resolve, win32 } from 'node:path';
import { MAX_BANK_BYTES } from '../formats/limits.js';
import type { Bank } from '../model/world.js';
import { causeOf, isInside } from './files.js';
import { loadBytes, loadSoundText } from './load.js';

const OUTSIDE = { problem: "it lies outside the map's folder" };

/** The real path of an ordinary file in the folder. A `problem` reads as the end of a sentence. */
function findInFolder(name: string, folder: string): string | { readonly problem: string } {
  if (win32.isAbsolute(name)) return { problem: "its path is absolute, and must start from the map's folder" };
  if (name.includes('\0')) return { problem: 'no file can have that name' };
  // A map written on Windows must find its files elsewhere too.
  const written = resolve(folder, name.replaceAll('\\', '/'));
  if (!isInside(resolve(folder), written)) return OUTSIDE;
  try {
    const path = realpathSync(written);
    if (!isInside(realpathSync(folder), path)) return OUTSIDE;
    const stats = statSync(path);
    return stats.isFile() ? path : { problem: stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file' };
  } catch (error) {
    return { problem: causeOf(error) };
  }
}

export async function loadBank(name: string, folder: string, label: string | undefined): Promise<Bank> {
  const path = findInFolder(name, folder);
  const loaded = typeof path === 'string' ? await loadSoundText(path, MAX_BANK_BYTES, label) : path;
  return 'problem' in loaded ? loaded : { text: loaded.text };
}

export async function loadBeside(name: string, folder: string, maxBytes: number): Promise<Uint8Array | undefined> {
  const path = findInFolder(name, folder);
  return typeof path === 'string' ? loadBytes(path, maxBytes).catch(() => undefined) : undefined;
}
