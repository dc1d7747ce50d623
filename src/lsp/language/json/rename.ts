// Renaming by the edit that "mapkit rename" makes.
import { type Edit, editableDocument, editWith, refuseOver } from '../../../edit/editable.js';
import { referencesTo, renamePuzzle, thingsOf } from '../../../edit/named-things.js';
import { rename } from '../../../edit/rename.js';
import type { Splice } from '../../../edit/splice.js';
import { readMap } from '../../../formats/read-map.js';
import type { MapSource } from '../../../formats/source.js';
import type { NamedText } from '../../../formats/source-files.js';
import { patched } from '../../../model/patch.js';
import { quote } from '../../../util/text.js';
import { UserError } from '../../../util/user-error.js';
import { asPlayed } from '../../../validate/as-played.js';
import { narrow } from '../../text-edits.js';
import type { Renamed } from '../language.js';
import { isScalar, tokenize } from './tokens.js';
import type { MapNameKind } from './written-map.js';

/** The command has no way to rename a puzzle. */
function withPuzzleRenamed(source: MapSource, from: string, to: string): Edit {
  const document = editableDocument(source);
  refuseOver(source, ({ rule }) => rule === 'duplicate-key');
  const { puzzle: puzzles } = thingsOf(document);
  if (!puzzles.has(from)) throw new UserError(`The map has no puzzle ${quote(from)}.`);
  if (to.trim() === '') throw new UserError('A puzzle needs a name that is not blank.');
  if (puzzles.has(to) || referencesTo(document, 'puzzle', to).length > 0)
    throw new UserError(`The map already uses ${quote(to)} for a puzzle.`);
  const patches = renamePuzzle(document, from, to);
  if (referencesTo(asPlayed(patched(document, patches)), 'puzzle', from).length > 0)
    throw new UserError(`Puzzle ${quote(from)} is named under a misspelt or misplaced field. Mend that first.`);
  return editWith(source, patches, []);
}

/** A rename keeps the order of keys and values, so the texts are compared piece by piece, in linear time. */
function splicesByToken(old: string, changed: string): Splice[] {
  const [was, now] = [old, changed].map((text) =>
    tokenize(text)
      .filter(isScalar)
      .flatMap(({ start, end }) => [start, end]),
  );
  const count = Math.min(was!.length, now!.length);
  const splices: Splice[] = [];
  for (let at = 0; at <= count; at++) {
    const [start, end] = [was![at - 1] ?? 0, at < count ? was![at]! : old.length];
    const text = changed.slice(now![at - 1] ?? 0, at < count ? now![at] : undefined);
    if (text !== old.slice(start, end)) splices.push(narrow(old, { start, end, text }));
  }
  return splices;
}

export async function renameInJson(
  { file, text }: NamedText,
  kind: MapNameKind,
  from: string,
  to: string,
): Promise<Renamed> {
  const source = await readMap(text, { file });
  const edit = kind === 'puzzle' ? withPuzzleRenamed(source, from, to) : rename(source, { from, to, kind }, asPlayed);
  return { splices: splicesByToken(text, edit.text), notes: edit.done.slice(1) };
}
