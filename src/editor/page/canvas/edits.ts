// The changes that the canvas makes to the map, whether by pointer, key or button.

import { type Deletion, deleteExit, deleteRooms } from '../../../edit/delete-rooms.js';
import { editWith } from '../../../edit/editable.js';
import { type LinkOptions, linkRooms } from '../../../edit/operations.js';
import { applyPatches } from '../../../edit/patch.js';
import { rename } from '../../../edit/rename.js';
import { type Direction, directionOf, oppositeOf } from '../../../model/directions.js';
import type { Patch } from '../../../model/finding.js';
import { Ending, type Exit, UNDEFINED_ROOM, type World } from '../../../model/world.js';
import { quote } from '../../../util/text.js';
import { asPlayed } from '../../../validate/as-played.js';
import type { OpenMap } from '../store/open-map.js';
import { NO_SELECTION, type Selection } from '../store/state.js';
import { type MapCanvas, WORKING_SCALE } from './canvas.js';
import type { GridCell } from './grid.js';

const only = (id: string): Selection => ({ kind: 'rooms', ids: [id] });

/** A room's exit of that name, however a direction is spelt. */
export function exitCalled(world: World, id: string, name: string): Exit | undefined {
  const room = world.indexOf(id);
  const direction = directionOf(name);
  if (room === UNDEFINED_ROOM) return undefined;
  return world.room(room).exits.find((exit) => (direction ? directionOf(exit.name) === direction : exit.name === name));
}

function unusedName(world: World): string {
  for (let count = world.roomIds.length + 1; ; count++) {
    const id = `room ${count}`;
    if (world.indexOf(id) === UNDEFINED_ROOM && !world.items.has(id)) return id;
  }
}

export function startNaming(canvas: MapCanvas, id: string): void {
  if (!canvas.isEditable) return;
  canvas.reveal([id], WORKING_SCALE);
  canvas.set({ naming: id });
}

/** Adds a room with no exits, in or near a cell. */
export async function addRoom(canvas: MapCanvas, near?: GridCell): Promise<void> {
  const { picture, placement, floor } = canvas.state;
  const { world } = picture;
  const id = world.roomIds.length === 0 ? world.startId : unusedName(world);
  const cell = placement.freeCellNear(near ?? placement.grid.cellAt(canvas.viewport.centre, floor));
  const patch: Patch = { op: 'set', path: ['rooms', id], value: { description: '', exits: {} } };
  if (await canvas.apply([patch], { label: 'adding a room', select: only(id) }, new Map([[id, cell]])))
    startNaming(canvas, id);
}

/** Adds an exit and its way back, and the room `to` if that is new. */
export async function joinRooms(
  canvas: MapCanvas,
  [from, exit, to]: readonly [from: string, exit: string, to: string],
  options: LinkOptions,
  cell?: GridCell,
): Promise<boolean> {
  const { cells } = canvas.state.placement;
  const wishes = new Map([[from, cells.get(from)!]]);
  const place = cells.get(to) ?? cell;
  if (place) wishes.set(to, place);
  let done: readonly string[] = [];
  const change = ({ source }: OpenMap) => {
    const edit = linkRooms(source, from, exit, to, options);
    done = edit.done;
    return edit;
  };
  const label = cells.has(to) ? 'joining two rooms' : 'adding a room';
  if (!(await canvas.apply(change, { label, select: only(to) }, wishes))) return false;
  canvas.set({ news: done.join(' ') });
  // The drawing shows what was added, but not why something was not.
  for (const remark of done) if (!remark.startsWith('Added')) canvas.editor.notify(remark);
  return true;
}

/** Draws an exit to the room in a cell, which is made if there is none. The default is the next cell that way. */
export async function drawExit(
  canvas: MapCanvas,
  from: string,
  direction: Direction,
  isTwoWay: boolean,
  cell = canvas.state.placement.grid.neighbourOf(canvas.state.placement.cells.get(from)!, direction),
): Promise<void> {
  const { picture, placement } = canvas.state;
  const { world } = picture;
  const neighbour = placement.roomAt(cell);
  const to = neighbour ?? unusedName(world);
  const back = exitCalled(world, to, oppositeOf(direction));
  if (isTwoWay && back && back.toId !== from && world.endings[world.indexOf(to)] === Ending.none) {
    canvas.set({ joining: { from, exit: direction, to } });
    return;
  }
  const isDone = await joinRooms(canvas, [from, direction, to], { oneWay: !isTwoWay }, cell);
  if (isDone && neighbour === undefined) startNaming(canvas, to);
}

/** `title` is given if it is to change too. */
export function renameRoom(canvas: MapCanvas, from: string, to: string, title?: string): Promise<boolean> {
  const change = ({ source, world }: OpenMap) => {
    // Only a full map can start elsewhere or show a title. This patch has the store make one, and then call again.
    if (world.form === 'classic' && (from === 'start' || title !== undefined))
      return [{ op: 'set', path: ['start'], value: to } as const];
    const edit = from === to ? editWith(source, [], []) : rename(source, { from, to, kind: 'room' }, asPlayed);
    if (title === undefined) return edit;
    const path = ['rooms', to, 'title'];
    const patch: Patch = title === '' ? { op: 'remove', path } : { op: 'set', path, value: title };
    return { ...edit, text: applyPatches(edit.text, [patch]) };
  };
  return canvas.apply(change, { label: `renaming ${quote(from)}`, select: only(to) });
}

/** Deletes the selected rooms or exit. */
export async function deleteSelected(canvas: MapCanvas, withWayBack = true): Promise<void> {
  const { selection } = canvas.editor.state;
  if (selection.kind !== 'rooms' && selection.kind !== 'exit') return;
  let deletion: Deletion | undefined;
  const change = ({ document }: OpenMap) => {
    deletion =
      selection.kind === 'rooms'
        ? deleteRooms(document, selection.ids)
        : deleteExit(document, selection.room, selection.name, withWayBack);
    return deletion.patches;
  };
  const options =
    selection.kind === 'exit'
      ? { label: 'deleting an exit', select: only(selection.room) }
      : { label: selection.ids.length > 1 ? 'deleting rooms' : 'deleting a room', select: NO_SELECTION };
  if (!(await canvas.apply(change, options))) return;
  const { done, warnings } = deletion!;
  if (warnings.length > 0) canvas.editor.notify([done, ...warnings].join(' '));
  else canvas.set({ news: done });
}
