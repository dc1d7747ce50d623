// What every kind of picture shows, apart from how it is drawn.

import { itemsNearby } from '../engine/nearby.js';
import { type GameState, isUnmoved } from '../engine/state.js';
import type { Layout } from '../layout/layout.js';
import type { Sketch } from '../model/sketch.js';
import {
  Ending,
  type Exit,
  type Item,
  type ItemPlace,
  MAP_ACTION,
  roomOfExit,
  roomsOf,
  type World,
} from '../model/world.js';
import { goalRule } from '../semantics/turn-rules.js';
import { groupBy } from '../util/groups.js';
import { memoised } from '../util/memo.js';
import { countOf } from '../util/text.js';
import type { Diagnostic } from '../validate/report.js';
import { describeCondition } from './condition-words.js';

export interface Picture {
  readonly world: World;
  readonly layout: Layout;
  /** Findings to mark. They are numbered from 1 in this order. */
  readonly diagnostics: readonly Diagnostic[];
  /** By room index: how often it was entered. If given, the rooms are shaded by it. */
  readonly visits?: ArrayLike<number> | undefined;
  /** Of a foreign file: the same rooms and exits, with all that was not understood against the player. */
  readonly worst?: World | undefined;
  readonly sketch?: Sketch | undefined;
  /** A game under way. If given, items are drawn where they lie in it. */
  readonly play?: GameState | undefined;
}

export type RoomMark = 'start' | 'win' | 'lose' | 'end' | 'required' | 'hazard';

export const MEANINGS: Record<RoomMark, string> = {
  start: 'start',
  win: 'win',
  lose: 'lose',
  end: 'ending',
  required: 'must visit',
  hazard: 'hazard',
};

export const HEAT_COLOURS = ['#e6e8ec', '#fff6d6', '#fee3a2', '#fdc576', '#f9a05c', '#f07f56'] as const;
const MAX_FINDINGS_LISTED = 12;
const LONGEST_GOAL = 300;

/** Errors come first, since a picture has room to list only a few findings. */
export function buildPicture(
  world: World,
  layout: Layout,
  findings: readonly Diagnostic[],
  visits?: ArrayLike<number>,
  foreign: Pick<Picture, 'worst' | 'sketch'> = {},
): Picture {
  const diagnostics = findings.toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
  return { world, layout, diagnostics, visits, ...foreign };
}

/** Whether an exit hangs on something that the file does not spell out, as a dashed line in a drawing does. */
export function mayBeShut({ world, worst }: Picture, { index, when }: Exit): boolean {
  if (!worst || world.links || index === MAP_ACTION) return false;
  const room = roomOfExit(world, index);
  return JSON.stringify(worst.room(room).exits[index - world.firstExit[room]!]?.when) !== JSON.stringify(when);
}

/** A picture's own words, in those of a story if it is of one. */
export function inTermsOf({ links }: World, words: string): string {
  if (!links) return words;
  return words
    .replaceAll('room', 'passage')
    .replaceAll('Room', 'Passage')
    .replace('an exit', 'a link')
    .replace('Exits', 'Links')
    .replace(/^locked$/, 'hangs on the variables named');
}

export function marksOf(world: World, room: number): RoomMark[] {
  const marks: RoomMark[] = [];
  if (room === world.start) marks.push('start');
  if (world.endingKinds) return [...marks, ...new Set(world.endingKinds.get(world.roomIds[room]!))];
  if (world.endings[room] === Ending.win || world.goal?.in === world.roomIds[room]) marks.push('win');
  if (world.endings[room] === Ending.lose) marks.push('lose');
  if (world.isRequired[room]) marks.push('required');
  if (world.room(room).hazard) marks.push('hazard');
  return marks;
}

const roomNames = memoised((world: World) => {
  const counts = new Map<string, number>();
  return Array.from(roomsOf(world), ({ id, title }) => {
    const name = title.trim() === '' || world.links ? id : title;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    if (count === 1) return name;
    return /\d$/.test(name) ? `${name} (${count})` : `${name} ${count}`;
  });
});

/** Rooms that share a title are numbered, so that a stub can say which it leads to. */
export function roomNameOf(world: World, room: number): string {
  return roomNames(world)[room]!;
}

/** What wins the game, where a mark on a room does not say it all. */
export function goalOf(world: World): string | undefined {
  const goal = world.links ? undefined : goalRule(world);
  const full = goal && describeCondition(world, goal.when, 'full');
  const needs = full && full.length > LONGEST_GOAL ? describeCondition(world, goal.when, 'brief') : full;
  return goal && needs
    ? `To win: ${needs}${goal.where < 0 ? '' : `, in ${roomNameOf(world, goal.where)}`}.`
    : undefined;
}

function itemsNamed(world: World, ids: readonly string[]): Item[] {
  return [...new Set(ids)].map((id) => world.items.get(id)!);
}

/** What lies in a room or a holder: at first, the items of `listed`. */
function itemsIn(world: World, place: ItemPlace, listed: readonly string[], play: GameState | undefined): Item[] {
  if (!play) return itemsNamed(world, listed);
  const put = [...play.placed].flatMap(([id, where]) => (where === place && world.items.has(id) ? id : []));
  return itemsNamed(world, [...listed.filter((id) => isUnmoved(play, id)), ...put]);
}

/**
 * What lies in a room, at first or in `play`, as `chest (key, coin)` for a holder. Scenery is left out unless it holds
 * something.
 */
export function itemTitlesOf(world: World, room: number, play?: GameState): string[] {
  return itemsIn(world, room, world.room(room).items, play).flatMap(({ id, title, scenery, holds, contents }) => {
    const inside = holds ? itemsIn(world, id, contents, play).filter((item) => !item.scenery) : [];
    if (inside.length > 0) return [`${title} (${inside.map((item) => item.title).join(', ')})`];
    return scenery ? [] : [title];
  });
}

/** The scenery of a room, and the fixed items that are `alsoIn` it. */
export function sceneryTitlesOf(world: World, room: number): string[] {
  const nearby = itemsNamed(world, itemsNearby(world, { room, placed: new Map() }));
  return nearby.filter(({ scenery, alsoIn }) => scenery || alsoIn.includes(room)).map(({ title }) => title);
}

/** By room: the places in `diagnostics` of the findings that are about it. */
export const findingsByRoom = memoised(({ world, diagnostics }: Picture) =>
  groupBy(diagnostics.keys(), (finding) => new Set(diagnostics[finding]!.rooms.map(world.indexOf))),
);

/** The rooms that a finding says no player gets to. */
export const cutOffRooms = memoised(({ world, diagnostics }: Picture) => {
  const isAboutReach = ({ rule }: Diagnostic): boolean => rule === 'unreachable-room' || rule === 'locked-out-room';
  return new Set(
    diagnostics.flatMap((one) => [...(isAboutReach(one) ? one.rooms : []), ...(one.cutOff ?? [])].map(world.indexOf)),
  );
});

/** The findings that a picture has room to spell out, and a line about the rest. */
export function listedFindings({ diagnostics }: Picture): { listed: Diagnostic[]; rest: string | undefined } {
  const more = diagnostics.length - MAX_FINDINGS_LISTED;
  return {
    listed: diagnostics.slice(0, MAX_FINDINGS_LISTED),
    rest: more > 0 ? `${countOf(more, 'more finding')}; "mapkit validate" lists them all.` : undefined,
  };
}

export const mostVisits = memoised(({ visits = [] }: Picture) =>
  Array.from(visits).reduce((a, b) => Math.max(a, b), 0),
);

/** A place in `HEAT_COLOURS`, 0 being never. It goes by square root, since a few rooms get most of the visits. */
export function heatOf(picture: Picture, visits: number): number {
  return visits > 0 ? Math.ceil(Math.sqrt(visits / mostVisits(picture)) * (HEAT_COLOURS.length - 1)) : 0;
}
