// What a command needs around it, so that it can run in a copy and leave the user's own files alone.
import { accessSync, constants, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import type { MapSource } from '../../formats/source.js';
import { foldersUpFrom, isFolder, isInside, realPathOf, statOf } from '../../node/files.js';
import { isLitter, type Scratch, scratchCopy } from '../../node/scratch-copy.js';
import { PLACEHOLDER } from '../classic/command-line.js';
import type { Launch } from './types.js';

export interface Launching {
  readonly launch: Launch;
  /** A folder that was too large to be copied whole. */
  readonly cutFolder: string | undefined;
}

/** Each play has a copy of its own, so it must be quick to make. */
const MAX_FILES = 600;
const MAX_BYTES = 30e6;
const PACKAGES = 'node_modules';

const nearestNamed = (name: string, folder: string): string | undefined =>
  [...foldersUpFrom(folder)].map((above) => join(above, name)).find(statOf);

/** What mapkit may not read, the program could not have read either. */
function isReadable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

/** The files and empty folders in some folders, the nearest first, up to the limits. */
function filesIn(folders: readonly string[]): { paths: string[]; cutFolder: string | undefined } {
  const queue = new Set(folders);
  const paths: string[] = [];
  let [bytes, cutFolder]: [number, string | undefined] = [0, undefined];
  for (const folder of queue) {
    const names = isReadable(folder) ? readdirSync(folder) : undefined;
    if (names?.length === 0) paths.push(folder);
    for (const name of names ?? []) {
      if (name === PACKAGES || isLitter(folder, name)) continue;
      const path = join(folder, name);
      if (paths.length + queue.size > MAX_FILES)
        return { paths, cutFolder: folders.find((one) => isInside(one, path)) };
      const stats = statOf(path);
      if (stats?.isDirectory()) queue.add(path);
      else if (stats && bytes + stats.size > MAX_BYTES) cutFolder = folder;
      else if (stats && isReadable(path)) {
        bytes += stats.size;
        paths.push(path);
      }
    }
  }
  return { paths, cutFolder };
}

/** The file or folder that a word of the command names. An installed interpreter is none: it runs where it is. */
function pathNamedBy(word: string, index: number): string | undefined {
  if (word === '' || !statOf(word)) return undefined;
  const path = realPathOf(word);
  if (index > 0) return statOf(path)!.isFile() || statOf(path)!.isDirectory() ? path : undefined;
  const isInstalled = [...foldersUpFrom(dirname(resolve(word)))].some(
    (folder) => isLitter(folder, '.') || folder.endsWith(PACKAGES),
  );
  return /[/\\]/.test(word) && isInside(realPathOf('.'), path) && !isInstalled ? path : undefined;
}

/**
 * The program runs in a copy of the current folder if the command names a file from there, and else in a copy of the
 * folder of its script. The map is the script if the command names no other.
 */
export function launchOf(command: readonly string[], mapPath: string, source: MapSource): Launching {
  const here = realPathOf('.');
  const isOnDisk = mapPath !== '-' && (statOf(mapPath)?.isFile() || statOf(mapPath)?.isDirectory());
  const map = isOnDisk ? realPathOf(mapPath) : join(here, source.format === 'python' ? 'map.py' : 'map');
  const named = command.map(pathNamedBy);
  const scripts = named.filter((path) => path !== undefined);
  const hasMap = command.some((word) => word.includes(PLACEHOLDER));
  const isMapRun = scripts.length === 0 && (hasMap || source.format === 'python');
  const folderOf = (path: string): string => (isFolder(path) ? path : dirname(path));
  const isFromHere = named.some((path, index) => path !== undefined && path !== map && !isAbsolute(command[index]!));
  const work = isMapRun ? folderOf(map) : isFromHere || !scripts[0] ? here : folderOf(scripts[0]);

  const { paths, cutFolder } = filesIn([...scripts.map(folderOf), work]);
  const parts = [
    ...source.files.all.map(({ file }) => file),
    ...[...source.banks.keys()].map((bank) => join(dirname(map), bank)),
  ];
  const needed = [
    map,
    ...parts.map(realPathOf),
    ...scripts,
    ...scripts.flatMap((path) => nearestNamed('package.json', path) ?? []),
  ];
  const chosen = [...new Set([...needed.filter((path) => statOf(path)?.isFile()), ...paths])];
  const root =
    [...foldersUpFrom(work)].find((folder) => [map, ...chosen].every((path) => isInside(folder, path))) ?? work;
  const packages = nearestNamed(PACKAGES, scripts[0] ?? work);

  const copy = (): Scratch => {
    const scratch = scratchCopy(root, chosen);
    const inCopy = (path: string): string => join(scratch.folder, relative(root, path));
    mkdirSync(inCopy(work), { recursive: true });
    if (!isOnDisk) writeFileSync(inCopy(map), source.text);
    // Node looks for packages in every folder above a script, and they are too many to copy.
    if (packages) symlinkSync(packages, join(dirname(scratch.folder), PACKAGES), 'junction');
    return { ...scratch, folder: inCopy(work) };
  };
  // The dot keeps a name that begins with a dash from being taken for a flag.
  const fromWork = (path: string): string => `./${relative(work, path)}`;
  const words = [...command, ...(isMapRun && !hasMap ? [PLACEHOLDER] : [])].map((word, index) => {
    const path = named[index];
    if (path !== undefined) return work === here && !isAbsolute(word) && resolve(word) === path ? word : fromWork(path);
    return index === 0 && /[/\\]/.test(word) ? resolve(word) : word.replaceAll(PLACEHOLDER, () => fromWork(map));
  });
  return { launch: { words, copy }, cutFolder };
}
