// What the suites on other people's files share. The files are in the folder that MAPKIT_PUBLIC names, as OWNER/NAME/.
import { existsSync, readFileSync } from 'node:fs';
import { CLI, runNode } from './measure.js';

/** The verdicts that can be false. */
export const CLAIMS = ['winnable', 'unwinnable', 'sandbox'];

export interface PublicReport {
  readonly file: string;
  readonly verdict: string;
  readonly diagnostics: readonly { rule: string; severity: string; message: string; file?: string; line: number }[];
}

/** The cells of a list in bench/public/, without its headings. */
export function readRows(list: string): string[][] {
  const text = readFileSync(new URL(`public/${list}`, import.meta.url), 'utf8');
  const [, ...lines] = text.trim().split('\n');
  return lines.map((line) => line.split('\t'));
}

/** The report on a file, or on a folder that is one story. */
export function reportOn(path: string, ...flags: string[]): PublicReport {
  if (!existsSync(path)) throw new Error(`There is no ${path}. docs/performance.md says how to get it.`);
  const { stdout } = runNode([CLI, 'validate', path, '--format', 'json', ...flags]);
  if (stdout === '') throw new Error(`There is no report on ${path}.`);
  const { files }: { files: PublicReport[] } = JSON.parse(stdout);
  return files.find(({ file }) => file === path) ?? files[0]!;
}
