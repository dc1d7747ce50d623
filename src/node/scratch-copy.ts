// A temporary copy of somebody's files for their program to run in, and the little environment that it is given.
import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { countOf, quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { cleaningUp } from './clean-up.js';
import { causeOf, isInside, realPathOf, statOf } from './files.js';

export interface Scratch {
  /** The copy, which is the program's working folder. */
  readonly folder: string;
  /** All that the program is to have of an environment. */
  readonly env: Readonly<Record<string, string>>;
  /** Removes it all. That is also done on Ctrl-C and at exit. */
  remove(): void;
}

/** The files are too large or too many, or cannot be read. Any other error is the machine's, and not theirs. */
export class CannotCopy extends UserError {
  /** `reason` reads as the end of a sentence. */
  constructor(
    path: string,
    readonly reason: string,
  ) {
    super(`Cannot copy ${quote(path)}: ${reason}.`);
  }
}

const MAX_MEGABYTES = 50;
const MAX_ENTRIES = 2000;
/** Left by an editor, an archiver or a tool, and of no use to the program. */
const LITTER = new Set(['.git', '.hg', '.svn', '.idea', '.vs', '.vscode', '.DS_Store', '__MACOSX', '__pycache__']);

const PASSED_ON = [
  'PATH',
  // Windows cannot start a program, or give it random numbers, without these.
  'PATHEXT',
  'SYSTEMROOT',
  'SYSTEMDRIVE',
  'WINDIR',
  'COMSPEC',
  // Where an interpreter has its own parts.
  'LD_LIBRARY_PATH',
  'JAVA_HOME',
  'DOTNET_ROOT',
  'DEVELOPER_DIR',
  'PYENV_ROOT',
  'PYENV_VERSION',
];
const HOME_VARIABLES = ['HOME', 'USERPROFILE', 'APPDATA', 'LOCALAPPDATA'];
const TEMPORARY_VARIABLES = ['TMPDIR', 'TEMP', 'TMP'];
/** A program then prints the same on every machine and in every run, and what it printed before a hang is not lost. */
const FIXED = {
  LANG: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
  TERM: 'dumb',
  PYTHONUTF8: '1',
  PYTHONUNBUFFERED: '1',
  PYTHONHASHSEED: '0',
  PYTHONDONTWRITEBYTECODE: '1',
};

function environmentFor(home: string, temporary: string): Record<string, string> {
  return {
    ...FIXED,
    ...Object.fromEntries(PASSED_ON.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : []))),
    ...Object.fromEntries(HOME_VARIABLES.map((name) => [name, home])),
    ...Object.fromEntries(TEMPORARY_VARIABLES.map((name) => [name, temporary])),
  };
}

/** Whether a file or folder is no part of anybody's work. A virtual environment is not, whatever it is called. */
export function isLitter(folder: string, name: string): boolean {
  return LITTER.has(name) || name.startsWith('._') || statOf(join(folder, name, 'pyvenv.cfg')) !== undefined;
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => !isLitter(folder, name));
  } catch (error) {
    throw new CannotCopy(folder, causeOf(error));
  }
}

/** A link is followed only to a file or folder inside the source. Pipes and devices are left out. */
function listEntries(source: string, chosen: readonly string[]): { path: string; isFolder: boolean }[] {
  const root = realPathOf(source);
  const paths = chosen.map((path) => join(source, path)).filter((path) => isInside(source, path));
  const entries = [];
  let bytes = 0;
  for (const path of paths) {
    if (paths.length > MAX_ENTRIES) throw new CannotCopy(source, `it holds more than ${countOf(MAX_ENTRIES, 'file')}`);
    const [real, stats] = [realPathOf(path), statOf(path)];
    const leadsBack = path !== join(source, '.') && isInside(real, realPathOf(dirname(path)));
    if (!stats || !isInside(root, real) || leadsBack || !(stats.isFile() || stats.isDirectory())) continue;
    if (stats.isDirectory()) for (const name of namesIn(path)) paths.push(join(path, name));
    else bytes += stats.size;
    if (bytes > MAX_MEGABYTES * 1e6) throw new CannotCopy(source, `it holds more than ${MAX_MEGABYTES} MB`);
    entries.push({ path, isFolder: stats.isDirectory() });
  }
  return entries;
}

function copyFile(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  try {
    copyFileSync(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EACCES') throw new CannotCopy(from, causeOf(error));
    throw new UserError(`Cannot copy ${quote(from)}: ${causeOf(error)}.`);
  }
  // A program should fare no differently because its files are kept read-only.
  chmodSync(to, (statSync(to).mode & 0o777) | 0o600);
}

/** A program may have made a folder that not even its owner can list. */
function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true }))
    if (entry.isDirectory()) unlock(join(folder, entry.name));
}

function removeAll(root: string): void {
  try {
    unlock(root);
    rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // What cannot be removed is left to the system, which is better than losing the results.
  }
}

function makeRoot(): string {
  try {
    return realPathOf(mkdtempSync(join(tmpdir(), 'mapkit-')));
  } catch (error) {
    throw new UserError(`Cannot make a folder in ${quote(tmpdir())}: ${causeOf(error)}.`);
  }
}

/** Copies a folder, or only the chosen files and folders of it, which may be named from it or by their full paths. */
export function scratchCopy(source: string, chosen: readonly string[] = ['.']): Scratch {
  const entries = listEntries(
    resolve(source),
    chosen.map((path) => relative(source, resolve(source, path))),
  );
  const root = makeRoot();
  const remove = cleaningUp(() => removeAll(root));
  const [folder, home, temporary] = [join(root, 'work'), join(root, 'home'), join(root, 'tmp')];
  try {
    for (const made of [folder, home, temporary]) mkdirSync(made);
    for (const { path, isFolder } of entries) {
      const copy = join(folder, relative(source, path));
      if (isFolder) mkdirSync(copy, { recursive: true });
      else copyFile(path, copy);
    }
  } catch (error) {
    remove();
    throw error;
  }
  return { folder, env: environmentFor(home, temporary), remove };
}
