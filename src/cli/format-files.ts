import { resolve } from 'node:path';
import { isNative } from '../edit/editable.js';
import { formatMap } from '../edit/format.js';
import { languageOf } from '../formats/detect.js';
import type { DecodedText, MapSource, ReadOptions } from '../formats/source.js';
import { encode } from '../node/encode.js';
import { readMapFile } from '../node/read-map.js';
import { encodingNotes, saveEdit } from '../node/save-edit.js';
import { countOf, printable, quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { findMaps } from './find-maps.js';
import { emit, say } from './output.js';

export interface FormatFlags extends ReadOptions {
  readonly check?: boolean | undefined;
}

type Outcome = 'skipped' | 'tidy' | 'untidy';

function tidied(source: MapSource): { readonly content: DecodedText } {
  return { content: { ...source, text: formatMap(source) } };
}

async function formatFile(path: string, isNamed: boolean, flags: FormatFlags): Promise<Outcome> {
  if (!isNamed && languageOf(flags.from, path, '') !== 'json') return 'skipped';
  const read = await readMapFile(path, flags);
  if (!isNamed && (read.isNotAMap || !isNative(read))) return 'skipped';
  const isFilter = path === '-' && !flags.check;
  const { source, made, notes } =
    path === '-' || flags.check
      ? { source: read, made: tidied(read), notes: isFilter ? encodingNotes(read) : [] }
      : await saveEdit(path, read, flags, tidied);
  const isTidy = made.content.text === source.text;
  if (isFilter) await emit(encode(made.content));
  else if (!isTidy) await emit(`${printable(source.file)}\n`);
  for (const note of notes) say(`${printable(source.file)}: ${note}`);
  return isTidy ? 'tidy' : 'untidy';
}

function summaryOf(outcomes: readonly Outcome[], { check }: FormatFlags): string {
  const untidy = outcomes.filter((outcome) => outcome === 'untidy').length;
  const all = countOf(outcomes.filter((outcome) => outcome !== 'skipped').length, 'map');
  if (untidy === 0) return `${all} checked; nothing to change.`;
  return check
    ? `${untidy} of ${all} would change. Run "mapkit fmt" without --check.`
    : `Formatted ${untidy} of ${all}.`;
}

/** Formats every map that the patterns stand for, going on after one that fails. Gives the exit status. */
export async function formatFiles(patterns: readonly string[], flags: FormatFlags): Promise<number> {
  const outcomes = new Map<string, Outcome | undefined>();
  let status = 0;
  const fail = (error: unknown): undefined => {
    if (!(error instanceof UserError)) throw error;
    say(`mapkit: ${error.message}`);
    status = Math.max(status, error.status);
  };
  for (const pattern of patterns) {
    const { paths, isNamed, failures } = await findMaps(pattern);
    failures.forEach(fail);
    for (const path of paths) {
      const isDone = outcomes.has(resolve(path)) && outcomes.get(resolve(path)) !== 'skipped';
      if (!isDone) outcomes.set(resolve(path), await formatFile(path, isNamed, flags).catch(fail));
    }
    if (paths.every((path) => outcomes.get(resolve(path)) === 'skipped')) {
      fail(new UserError(`No classic or full map in JSON matches ${quote(pattern)}.`));
    }
  }
  const known = [...outcomes.values()].filter((outcome) => outcome !== undefined);
  const isFilter = patterns.length === 1 && patterns[0] === '-' && !flags.check;
  if (!isFilter && known.some((outcome) => outcome !== 'skipped')) say(summaryOf(known, flags));
  return flags.check && known.includes('untidy') ? Math.max(status, 1) : status;
}
