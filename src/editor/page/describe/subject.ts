// What the tab describes: the selection, as a part of the map.

import { createContext, use } from 'react';
import { thingsOf } from '../../../edit/named-things.js';
import { swapBetween, swapEntries } from '../../../edit/swap-entries.js';
import { keysAt, patchesBetween } from '../../../edit/values.js';
import type { JsonObject, JsonPath } from '../../../model/document.js';
import { quote } from '../../../util/text.js';
import type { Editor, StepOptions } from '../store/editor.js';
import { NO_SELECTION, type Selection } from '../store/state.js';

export type SubjectKind = 'room' | 'item' | 'flag' | 'counter' | 'puzzle' | 'action';

/** The document that the tab shows, which lags behind the store's while the tab is hidden. */
export const DocumentContext = createContext<JsonObject>({});

export const useDocument = (): JsonObject => use(DocumentContext);

const things = new WeakMap<JsonObject, ReturnType<typeof thingsOf>>();

export function idsOf(document: JsonObject, kind: SubjectKind): string[] {
  if (kind === 'room' || kind === 'action' || kind === 'puzzle') return keysAt(document, [`${kind}s`]);
  if (!things.has(document)) things.set(document, thingsOf(document));
  return [...things.get(document)![kind]];
}

export function selectionOf(kind: SubjectKind, id: string): Selection {
  return kind === 'room' ? { kind: 'rooms', ids: [id] } : { kind, id };
}

export function pathOf(selection: Selection): JsonPath {
  if (selection.kind === 'game') return [];
  if (selection.kind === 'rooms') return ['rooms', selection.ids[0]!];
  return selection.kind === 'exit'
    ? ['rooms', selection.room, 'exits', selection.name]
    : [`${selection.kind}s`, selection.id];
}

/** What to select to see the value at a path. */
export function ownerOf([table, id, field, exit]: JsonPath): Selection {
  if (table === 'rooms' && field === 'exits') return { kind: 'exit', room: String(id), name: String(exit) };
  const kind = (['room', 'item', 'counter', 'puzzle', 'action'] as const).find((each) => `${each}s` === table);
  return kind ? selectionOf(kind, String(id)) : NO_SELECTION;
}

/** `exit "north" of "hall"`. */
export function phraseFor(selection: Selection): string {
  if (selection.kind === 'game') return 'the game';
  if (selection.kind === 'rooms') return `room ${quote(selection.ids[0]!)}`;
  if (selection.kind === 'exit') return `exit ${quote(selection.name)} of ${quote(selection.room)}`;
  return `${selection.kind === 'action' ? 'command' : selection.kind} ${quote(selection.id)}`;
}

/** Selects it, and brings its room into view. */
export function goTo(editor: Editor, selection: Selection): void {
  editor.select(selection);
  if (selection.kind === 'rooms') editor.overlay({ reveal: [...selection.ids] });
  if (selection.kind === 'exit') editor.overlay({ reveal: [selection.room] });
}

export function changeDocument(
  editor: Editor,
  change: (document: JsonObject) => JsonObject,
  options: StepOptions,
): Promise<boolean> {
  return editor.apply(({ document, source }) => {
    const changed = change(document);
    // Only a full map's text has the paths of its document.
    const swap = source.format === 'mapkit' && swapBetween(document, changed);
    return swap ? { text: swapEntries(source.text, swap), done: [] } : patchesBetween(document, changed);
  }, options);
}
