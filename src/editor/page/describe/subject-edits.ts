// Renaming and deleting what is selected.

import { deleteExit, deleteRooms } from '../../../edit/delete-rooms.js';
import { deleteThing, referencesTo, renamePuzzle, type ThingKind } from '../../../edit/named-things.js';
import { rename } from '../../../edit/rename.js';
import { withValue } from '../../../edit/values.js';
import { type JsonObject, pointerOf, valueAt } from '../../../model/document.js';
import { capitalise, listOfSome, quote } from '../../../util/text.js';
import { UserError } from '../../../util/user-error.js';
import { asPlayed } from '../../../validate/as-played.js';
import type { MapChange } from '../store/change.js';
import type { Editor } from '../store/editor.js';
import { NO_SELECTION, type Selection } from '../store/state.js';
import { changeDocument, ownerOf, pathOf, phraseFor, selectionOf } from './subject.js';

/** Of several rooms, only the first counts. */
export type NamedSelection = Exclude<Selection, { kind: 'game' }>;

const MAX_LISTED = 6;

export const nameOf = (selection: NamedSelection): string => String(pathOf(selection).at(-1));

export function renamed(selection: NamedSelection, to: string): Selection {
  if (selection.kind === 'exit') return { ...selection, name: to };
  return selectionOf(selection.kind === 'rooms' ? 'room' : selection.kind, to);
}

export function renaming(selection: NamedSelection, to: string): Extract<MapChange, (map: never) => unknown> {
  const { kind } = selection;
  const from = nameOf(selection);
  return ({ source, document, world }) => {
    // Only a full map can start elsewhere. This patch has the store make one, and then call again.
    if (kind === 'rooms' && world.form === 'classic' && from === 'start')
      return [{ op: 'set', path: ['start'], value: to }];
    if (kind !== 'exit' && kind !== 'action' && kind !== 'puzzle')
      return rename(source, { from, to, kind: kind === 'rooms' ? 'room' : kind }, asPlayed);
    if (valueAt(document, pathOf(renamed(selection, to))) !== undefined)
      throw new UserError(`The name ${quote(to)} is taken.`);
    return kind === 'puzzle' ? renamePuzzle(document, from, to) : [{ op: 'rename', path: pathOf(selection), to }];
  };
}

/** The rooms, exits, items and so on that name a thing, each once. */
export function namersOf(document: JsonObject, kind: ThingKind, id: string): Selection[] {
  const owners = referencesTo(document, kind, id).map(ownerOf);
  return [...new Map(owners.map((owner) => [pointerOf(pathOf(owner)), owner])).values()];
}

async function deleteNamed(editor: Editor, kind: ThingKind, id: string): Promise<void> {
  const phrase = phraseFor({ kind, id });
  let rest: JsonObject | undefined;
  // Tried first for what it would leave, and so that a refusal comes before the question.
  const trial: MapChange = ({ document }) => {
    rest = deleteThing(document, kind, id);
    return [];
  };
  if (!(await editor.apply(trial, { label: '' }))) return;
  const namers = namersOf(rest!, kind, id).map(phraseFor);
  const some = listOfSome(namers.slice(0, MAX_LISTED), namers.length);
  const message = `${capitalise(phrase)} will still be named by ${some}, until you change that.`;
  if (namers.length > 0 && !(await editor.confirm({ title: `Delete ${phrase}?`, message, action: 'Delete it' })))
    return;
  await changeDocument(editor, (document) => deleteThing(document, kind, id), {
    label: `deleting ${phrase}`,
    select: NO_SELECTION,
  });
}

export async function deleteSubject(editor: Editor, selection: NamedSelection): Promise<void> {
  const options = { label: `deleting ${phraseFor(selection)}`, select: NO_SELECTION };
  if (selection.kind === 'rooms') {
    let warnings: readonly string[] = [];
    const change: MapChange = ({ document }) => {
      const deletion = deleteRooms(document, selection.ids);
      warnings = deletion.warnings;
      return deletion.patches;
    };
    if ((await editor.apply(change, options)) && warnings.length > 0) editor.notify(warnings.join(' '));
  } else if (selection.kind === 'exit') {
    const { room, name } = selection;
    await editor.apply(({ document }) => deleteExit(document, room, name, false).patches, {
      ...options,
      select: selectionOf('room', room),
    });
  } else if (selection.kind === 'action')
    await changeDocument(editor, (document) => withValue(document, pathOf(selection), undefined), options);
  else await deleteNamed(editor, selection.kind, selection.id);
}
