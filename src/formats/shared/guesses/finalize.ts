// The last decisions about a sketch: the user's overrides, and the guesses that are left.
import { directionOf } from '../../../model/directions.js';
import { quote, quoteList } from '../../../util/text.js';
import type { ReadOptions } from '../../source.js';
import {
  defineEnding,
  type ImportedExit,
  type ImportedMap,
  type ImportedRoom,
  isWinnableAtAll,
  nameOfTarget,
  targetsOf,
  wantedItems,
} from '../imported-map.js';
import { chosenRoom } from '../overrides.js';
import { addPlainEndings, isStory } from '../plain-endings.js';
import { UniqueNames } from '../unique-names.js';
import { fieldsOf, wordOf } from '../value.js';

const LEAVING = /^(exit|quit|end|stop|leave)(game|room|program)?$/;
const WALL = /^(wall|noexit|noroom|none|blocked|invalid)$/;
const MENU = /^(start|(main)?menu|title|restart)(screen|game)?$/;
const NOT_A_PLACE =
  /^(inventory|player|backpack|items?|help|instructions?|commands?|limbo|void|nowhere|offstage|story(title|author|data|init))$/;

/** Takes a room by the id that it will have, so that one of two namesakes can be chosen. */
function chosen(flag: 'start' | 'villain', name: string, sketch: ImportedMap): ImportedRoom {
  const ids = new UniqueNames(new Set(sketch.rooms.map((room) => room.name)));
  const names = sketch.rooms.map((room) => ids.claim(room.name));
  return sketch.rooms[names.indexOf(chosenRoom(flag, name, names))]!;
}

function overrideVillain(sketch: ImportedMap, name: string): void {
  if (targetsOf(sketch).has(name)) defineEnding(sketch, name, sketch.rooms[0]!.at);
  const room = chosen('villain', name, sketch);
  if (room.hazard || room.ending?.type === 'lose') return;
  const guessed = sketch.rooms.filter((other) => other.ending && (other.hazard || other.ending.type === 'lose'));
  const need = guessed.find(({ hazard }) => hazard)?.hazard ?? sketch.goals.find((goal) => goal.room === room)?.need;
  for (const other of guessed) {
    other.ending = undefined;
    other.hazard = undefined;
  }
  sketch.goals = sketch.goals.filter((goal) => goal.room !== room);
  const isWonElsewhere =
    sketch.goals.length > 0 || sketch.rooms.some((other) => other !== room && other.ending?.type === 'win');
  room.ending = { type: isWonElsewhere ? 'lose' : 'win', at: room.at };
  room.hazard = isWonElsewhere ? undefined : (need ?? { holdings: 'everything', at: room.at });
}

/** An exit such as `'Quit': 'Exit'` is a command that leaves the game. */
function dropLeavingExits(sketch: ImportedMap): void {
  const dropped = new Set<string>();
  const goalRooms = new Set(sketch.goals.map(({ room }) => room));
  const isLeaving = (from: ImportedRoom, { label, to }: ImportedExit): boolean => {
    if (!LEAVING.test(wordOf(nameOfTarget(to))) || goalRooms.has(to)) return false;
    if (typeof to === 'string') return directionOf(label) === undefined || /^(exit|quit)/i.test(to);
    const isBare = to.exits.length === 0 && to.items.length === 0 && !to.description;
    return !to.ending && (isBare || from.ending !== undefined || LEAVING.test(wordOf(label)));
  };
  for (const room of sketch.rooms) {
    const leaving = room.exits.filter((exit) => isLeaving(room, exit));
    for (const { to } of leaving) dropped.add(nameOfTarget(to));
    if (leaving.length > 0) room.exits = room.exits.filter((exit) => !leaving.includes(exit));
  }
  if (dropped.size > 0) sketch.notes.push(`Left out the exits to ${quoteList([...dropped])}, which leave the game.`);
}

/** Some maps have an entry named `wall`, with no way out, for every shut direction to lead to. */
function dropWalls(sketch: ImportedMap): void {
  const wall = sketch.rooms.find(
    (room) =>
      WALL.test(wordOf(room.name)) &&
      !room.ending &&
      room !== sketch.start?.room &&
      room.exits.every(({ to }) => to === room),
  );
  if (!wall || wall.items.length > 0 || sketch.rooms.length === 1) return;
  sketch.rooms = sketch.rooms.filter((room) => room !== wall);
  for (const room of sketch.rooms) room.exits = room.exits.filter(({ to }) => to !== wall);
  sketch.notes.push(`Left out ${quote(wall.name)} and the exits to it, which stand for no way out.`);
}

function dropNonPlaces(sketch: ImportedMap): void {
  const used = targetsOf(sketch);
  for (const room of [sketch.start?.room, ...sketch.goals.map((goal) => goal.room)]) if (room) used.add(room);
  const isOffStage = (room: ImportedRoom, index: number): boolean => {
    if (used.has(room)) return false;
    const word = wordOf(room.name);
    if (LEAVING.test(word)) return !room.ending;
    if (MENU.test(word) && sketch.start && room.exits.every(({ label }) => !directionOf(label))) return true;
    if (room.exits.some(({ to }) => to !== room)) return false;
    const keys = fieldsOf(room.body).map(({ key }) => key);
    const isTableByRoom = keys.length > 1 && keys.every((key) => typeof sketch.resolve(key) !== 'string');
    return isTableByRoom || NOT_A_PLACE.test(word) || (index === 0 && !sketch.start && !room.ending);
  };
  const dropped = new Set(sketch.rooms.filter(isOffStage));
  if (dropped.size === 0 || dropped.size === sketch.rooms.length) return;
  sketch.rooms = sketch.rooms.filter((room) => !dropped.has(room));
  const names = quoteList([...dropped].map(({ name }) => name));
  sketch.notes.push(`Left out ${names}: no exit leads there, and it does not seem to be a place.`);
}

function guessStart(sketch: ImportedMap): NonNullable<ImportedMap['start']> & { readonly room: ImportedRoom } {
  const named = sketch.rooms.find(({ name }) => /^(start|begin|beginning|intro)(ing)?(room)?$/.test(wordOf(name)));
  const room = named ?? sketch.rooms[0]!;
  return { room, at: room.at, reason: named ? 'going by its name' : 'the first room' };
}

/** Nothing can be picked up where the game ends, so what is listed there is the villain, unless the player needs it. */
function unmaskVillains(sketch: ImportedMap): void {
  const deadly = sketch.rooms.filter(({ ending, hazard }) => ending && (hazard || ending.type === 'lose'));
  const wanted = deadly.length > 0 ? wantedItems(sketch) : new Set();
  for (const room of deadly) {
    const spare = room.items.filter(({ name }) => !wanted.has(name));
    if (!room.villain?.name) room.villain = spare[0] ?? room.villain;
    const others = spare.filter(({ name }) => name !== room.villain?.name).map(({ name }) => name);
    if (others.length > 0) sketch.notes.push(`Left out ${quoteList(others)}: the game ends in ${quote(room.name)}.`);
    room.items = room.items.filter(({ name }) => wanted.has(name));
  }
}

export function finalize(sketch: ImportedMap, options: ReadOptions & { readonly format: string }): void {
  if (options.start !== undefined) {
    const room = chosen('start', options.start, sketch);
    sketch.start = { room, at: room.at, reason: 'as --start says' };
  }
  if (options.villain !== undefined) overrideVillain(sketch, options.villain);
  dropWalls(sketch);
  // A program says in its code where it ends.
  if (options.format !== 'python' || (isStory(sketch) && !isWinnableAtAll(sketch))) {
    addPlainEndings(sketch, guessStart(sketch).room);
  }
  dropLeavingExits(sketch);
  dropNonPlaces(sketch);
  sketch.start ??= guessStart(sketch);
  unmaskVillains(sketch);
}
