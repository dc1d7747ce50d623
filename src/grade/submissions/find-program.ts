// Which of a student's files is the program, and which may be its map.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { statOf } from '../../node/files.js';
import { quote, quoteList } from '../../util/text.js';
import type { Rubric } from '../check.js';
import { depthOf, isArchive, isSlipFor, isSourceCode, matches, stemOf } from './file-names.js';
import type { FolderListing } from './listing.js';

/** Paths are from `folder`, which is the student's or lies in it. */
interface Located {
  readonly folder: string;
  readonly file: string;
  readonly maps: readonly string[];
}

/** `note` says what was taken for what, to the student as well as the instructor. */
export type Handed = { readonly note?: string | undefined } & (
  | (Located & { readonly kind: 'program' | 'misnamed' | 'map-alone' | 'map-without-program' })
  | { readonly kind: 'missing' | 'ambiguous' | 'unreadable'; readonly note: string }
);

const MAX_SOURCE_BYTES = 1e6;
/** Choosing among more would take long, and be a guess. */
const MAX_CANDIDATES = 60;
const MAX_MAPS = 8;
const READS_INPUT = /input\s*\(|stdin|System\.in|readline|cmdloop|\bcin\b|\bgets\b|scanf/i;
const IMPORT = /^[ \t]*(?:import|from|require|#include)\b.*|require\(.*/gm;
const TEST = /^tests?(_|$)|[_.]tests?$|^(conftest|setup|__init__)$/i;

/** Nothing, if the file is too large or cannot be read. */
export function sourceOf(path: string): string {
  try {
    return statOf(path)!.size > MAX_SOURCE_BYTES ? '' : readFileSync(path, 'utf8');
  } catch {
    // It is then a poor candidate. If it is the only one, marking says why it cannot be read.
    return '';
  }
}

/** Every word of the lines with which a program brings in other files. */
export function importsOf(path: string): ReadonlySet<string> {
  return new Set(sourceOf(path).match(IMPORT)?.join().split(/\W+/));
}

/** Of several files that fit, those that could start the game: not its modules, its tests or its data. */
export function entryPoints(root: string, candidates: readonly string[]): readonly string[] {
  if (candidates.length === 1 || candidates.length > MAX_CANDIDATES) return candidates;
  const narrow = (files: readonly string[], keeps: (file: string) => boolean): readonly string[] =>
    files.some(keeps) ? files.filter(keeps) : files;
  const files = narrow(candidates, (file) => !TEST.test(stemOf(file)));
  const imports = new Map(files.map((file) => [file, importsOf(join(root, file))]));
  const importsFile = (file: string, other: string): boolean => file !== other && imports.get(file)!.has(stemOf(other));
  const tops = narrow(files, (file) => !files.some((other) => importsFile(other, file)));
  const playable = narrow(
    tops,
    (file) => READS_INPUT.test(sourceOf(join(root, file))) || files.some((other) => importsFile(file, other)),
  );
  const shallowest = narrow(playable, (file) => depthOf(file) === depthOf(playable[0]!));
  return narrow(shallowest, (file) => /^(__)?main(__)?$/i.test(stemOf(file)));
}

function locate(root: string, files: readonly string[], path: string, pattern: string, rubric: Rubric): Located {
  const { mapFile } = rubric;
  const maps = files.filter((file) => file !== path && mapFile !== undefined && matches(mapFile, file));
  // A program in `src` may look for its map beside that folder, so the two are kept together.
  let parts = path.split('/').slice(0, -depthOf(posix.normalize(pattern)));
  const holds = (file: string): boolean => file.startsWith(parts.map((part) => `${part}/`).join(''));
  while (maps.length > 0 && !maps.some(holds)) parts = parts.slice(0, -1);
  const within = (file: string): string => file.split('/').slice(parts.length).join('/');
  return { folder: join(root, ...parts), file: within(path), maps: maps.filter(holds).slice(0, MAX_MAPS).map(within) };
}

function withoutProgram(root: string, { files, problem }: FolderListing, rubric: Rubric): Handed {
  if (problem !== undefined) return { kind: 'unreadable', note: `The folder cannot be searched: ${problem}.` };
  const archive = files.find(isArchive);
  if (archive !== undefined) return { kind: 'unreadable', note: `${quote(archive)} must be unpacked first.` };

  const { file, mapFile, playMapAlone } = rubric;
  const code = files.filter(isSourceCode);
  const shown = code.length > 0 ? code : files;
  const note = `There is no ${quote(file)}${files.length > 0 ? `, but there is ${quoteList(shown)}` : ': the folder is empty'}.`;
  const map = files.find((each) => mapFile !== undefined && matches(mapFile, each));
  if (map === undefined) return { kind: 'missing', note };
  const located = locate(root, files, map, mapFile!, rubric);
  return playMapAlone && code.length === 0
    ? { kind: 'map-alone', ...located, note: 'There is no program, so "mapkit play" stood in for one.' }
    : { kind: 'map-without-program', ...located, note };
}

export function findProgram(root: string, listing: FolderListing, rubric: Rubric): Handed {
  const { files } = listing;
  const named = files.filter((file) => matches(rubric.file, file));
  const candidates = named.length > 0 ? named : files.filter((file) => isSlipFor(rubric.file, file));
  if (candidates.length === 0) return withoutProgram(root, listing, rubric);

  const [path, ...rivals] = entryPoints(root, candidates) as [string, ...string[]];
  if (rivals.length > 0)
    return { kind: 'ambiguous', note: `The program may be ${quoteList([path, ...rivals], 'or')}.` };
  const located = locate(root, files, path, rubric.file, rubric);
  if (named.length === 0)
    return { kind: 'misnamed', ...located, note: `There is no ${quote(rubric.file)}, so ${quote(path)} was marked.` };
  const isPlain = candidates.length === 1 && path === located.file;
  return { kind: 'program', ...located, note: isPlain ? undefined : `${quote(path)} was taken for the program.` };
}
