// Twine stories that are kept in several files.
import { readdir } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { isTweeFile } from '../formats/detect.js';
import { MAX_BYTES } from '../formats/limits.js';
import type { NamedText } from '../formats/source-files.js';
import { groupIntoStories } from '../formats/twee/group-files.js';
import { quote, quoteList } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { isInside } from './files.js';
import { loadText } from './load.js';
import { walkFolder } from './walk-folder.js';

/** The files that are read as one map, and the name to report it by. */
export interface MapPaths {
  readonly name: string;
  readonly paths: readonly string[];
}

function commonFolder(paths: readonly string[]): string {
  let folder = dirname(paths[0]!);
  while (!paths.every((path) => isInside(resolve(folder), resolve(path))) && dirname(folder) !== folder)
    folder = dirname(folder);
  return folder;
}

/** Tweego takes the names of each folder in order, and goes into a folder when it comes to it: `a/z.twee`, `a.twee`. */
export function inTweegoOrder(paths: readonly string[]): string[] {
  const keyOf = (path: string): string => path.replaceAll(sep, '\0');
  return paths.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

/** A story format is no part of the story, and Tweego projects often keep one. */
export const isStoryScript = (path: string): boolean => /\.js$/i.test(path) && basename(path) !== 'format.js';

/** Tweego takes scripts too. They lie among the Twee files, or in a folder beside theirs. */
function scriptsOf(folder: string, root: string): string[] {
  const around = isInside(resolve(root), resolve(folder, '..')) ? dirname(folder) : folder;
  return inTweegoOrder([...walkFolder(around, isStoryScript, () => {})]);
}

/** The stories that some Twee files make. `root` is the folder in which they were sought, if they were not named. */
export async function findStories(paths: readonly string[], encoding?: string, root?: string): Promise<MapPaths[]> {
  const files = [];
  // Reading the story will say what is wrong with a file that cannot be loaded.
  for (const file of root === undefined ? paths : inTweegoOrder(paths))
    files.push({ file, text: (await loadText(file, MAX_BYTES, encoding).catch(() => undefined))?.text ?? '' });
  return storiesOf(files, root);
}

/** The same, of files that are already read and in order. */
export function storiesOf(files: readonly NamedText[], root?: string): MapPaths[] {
  const paths = files.map(({ file }) => file);
  const groups = groupIntoStories(files);
  return groups.map((group) => {
    const folder = commonFolder(group);
    const isInFolder = (path: string): boolean => isInside(resolve(folder), resolve(path));
    const isAlone = paths.filter(isInFolder).length === group.length;
    const scripts = root !== undefined && isAlone ? scriptsOf(folder, groups.length === 1 ? root : folder) : [];
    return { name: isAlone && group.length > 1 ? folder : group[0]!, paths: [...group, ...scripts] };
  });
}

/** Whether a Twee file makes one story with others in its own folder. */
export async function isPartOfStory(path: string): Promise<boolean> {
  const folder = dirname(path);
  const names = await readdir(folder).catch(() => []);
  const stories = await findStories(names.filter(isTweeFile).map((name) => join(folder, name)));
  return stories.some(({ paths }) => paths.length > 1 && paths.includes(join(folder, basename(path))));
}

/** The one story in a folder. */
export async function storyInFolder(folder: string, encoding: string | undefined): Promise<MapPaths> {
  const found = walkFolder(folder, isTweeFile, (error) => {
    throw error;
  });
  const stories = await findStories([...found], encoding, folder);
  if (stories.length === 1) return stories[0]!;
  const cause =
    stories.length === 0
      ? 'it is a folder, with no Twee files in it'
      : `it holds several stories: ${quoteList(stories.map(({ name }) => name))}. Name one of them`;
  throw new UserError(`Cannot open ${quote(folder)}: ${cause}.`);
}
