// The files of a git revision, checked out into a scratch folder as they are needed.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, mkdtempSync, readlinkSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { printable, quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { cleaningUp } from './clean-up.js';
import { causeOf } from './files.js';
import { pathWithin } from './path-within.js';

interface GitCall {
  readonly cwd?: string;
  readonly index?: string;
  readonly input?: string;
  /** Follows "Cannot". */
  readonly purpose: string;
  /** In place of what git says. */
  readonly cause?: string;
}

function git(words: readonly string[], { cwd, index, input, purpose, cause }: GitCall): string {
  const env = { ...process.env, ...(index !== undefined && { GIT_INDEX_FILE: index }) };
  const run = spawnSync('git', words, { cwd, env, input, encoding: 'utf8', maxBuffer: 2 ** 30 });
  if (run.error) throw new UserError(`Cannot ${purpose}, because git did not start: ${causeOf(run.error)}.`);
  if (run.status === 0) return run.stdout;
  const said = printable(
    run.stderr
      .trim()
      .split('\n')[0]!
      .replace(/^fatal: |\.$/g, ''),
  );
  throw new UserError(`Cannot ${purpose}: ${cause ?? said}.`);
}

export class GitRevision {
  /** Stands for the top of the repository. */
  readonly folder: string;
  readonly discard: () => void;
  readonly #top: string;
  readonly #call: GitCall;
  /** By where it will lie in `folder`: each file that is not checked out yet. */
  readonly #waiting: Map<string, string>;

  /** A revision of the repository that the working folder is in. The repository is only read. */
  constructor(readonly name: string) {
    const purpose = `read the revision ${quote(name)}`;
    this.#top = resolve(git(['rev-parse', '--show-toplevel'], { purpose }).replace(/\n$/, ''));
    const cause = 'git has none of that name. In a shallow clone, fetch it first';
    const tree = git(['rev-parse', '--verify', '--end-of-options', `${name}^{tree}`], { purpose, cause }).trim();
    const scratch = mkdtempSync(join(tmpdir(), 'mapkit-'));
    this.discard = cleaningUp(() => rmSync(scratch, { recursive: true, force: true }));
    this.folder = join(scratch, 'files');
    mkdirSync(this.folder);
    this.#call = { cwd: this.#top, index: join(scratch, 'index'), purpose };
    git(['-c', 'core.splitIndex=false', 'read-tree', tree], this.#call);
    const files = git(['ls-files', '-z'], this.#call).split('\0').slice(0, -1);
    this.#waiting = new Map(files.map((file) => [join(this.folder, file), file]));
  }

  /** Where a path of the working tree lies in `folder`. Undefined if it is outside the repository. */
  placeOf(path: string): string | undefined {
    const within = pathWithin(this.#top, path);
    return within === undefined ? undefined : join(this.folder, within);
  }

  /** `main:maps/cave.json`, for each path of `folder` in a text. */
  label(text: string): string {
    return text.replaceAll(this.folder + sep, `${this.name}:`).replaceAll(this.folder, `${this.name}:`);
  }

  /** The files at or under a place of `folder` that are not checked out yet. */
  filesAt(place: string): string[] {
    return [...this.#waiting.keys()].filter((path) => path === place || path.startsWith(join(place, sep)));
  }

  /** The files that are not checked out yet, and that the working tree no longer has. */
  filesGone(): string[] {
    return [...this.#waiting].filter(([, file]) => !existsSync(join(this.#top, file))).map(([place]) => place);
  }

  /** Checks out those of these that the revision has, and what they link to. False if that brought nothing new. */
  checkOut(places: readonly string[]): boolean {
    const wanted = [...new Set(places)].filter((place) => this.#waiting.has(place));
    if (wanted.length === 0) return false;
    const input = wanted.map((place) => `${this.#waiting.get(place)}\0`).join('');
    for (const place of wanted) this.#waiting.delete(place);
    git(['checkout-index', `--prefix=${this.folder}/`, '-z', '--stdin'], { ...this.#call, input });
    const links = wanted.filter((place) => lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink());
    this.checkOut(links.flatMap((link) => this.filesAt(resolve(dirname(link), readlinkSync(link)))));
    return true;
  }
}
