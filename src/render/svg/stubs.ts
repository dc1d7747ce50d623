// Which of a room's exits are drawn as stubs, and what each says.

import { directionOf } from '../../model/directions.js';
import { type Exit, UNDEFINED_ROOM } from '../../model/world.js';
import { countOf } from '../../util/text.js';
import { mayKill, needsOfExit } from '../needs.js';
import { type Picture, roomNameOf } from '../picture.js';
import { actionsByTarget, deadlyActionsOf, exitsByTarget, type Passage, ridesByRoom, waysByRoom } from '../ways.js';
import type { SvgStub } from './draw-stub.js';
import type { Icon } from './icons.js';
import type { LabelPart } from './pen.js';
import { namesToShow } from './signs.js';

const MAX_STUBS = 12;

/** The stubs at `room` for the exits of a way that no line shows. */
function stubsOfWay({ world, layout }: Picture, way: Passage, room: number, isLinked: boolean): SvgStub[] {
  const [other, leaving, arriving] =
    way.from === room ? [way.to, way.there, way.back] : [way.from, way.back, way.there];
  const rise = layout.z[other]! - layout.z[room]!;
  const icon: Icon = rise > 0 ? 'up' : rise < 0 ? 'down' : 'far';
  const title = roomNameOf(world, other);
  if (leaving.length === 0) {
    return isLinked ? [] : [{ room, other, exits: arriving, icon, phrases: [[`from ${title}`, 'target']], flow: 'in' }];
  }
  const flow = arriving.length === 0 ? 'out' : 'both';
  const stubOf = (exits: Exit[], sign: Icon): SvgStub => {
    const isPlainStairs = exits.some(({ name }) => directionOf(name) === sign);
    const named = (isUnlisted: boolean): string => {
      const names = isPlainStairs
        ? ''
        : namesToShow(
            world,
            exits.filter(({ unlisted }) => unlisted === isUnlisted),
          );
      return names && `${names}:`;
    };
    return {
      room,
      other,
      exits,
      icon: sign,
      phrases: [
        [named(false), ''],
        [named(true), 'spoiler'],
        [title, 'target'],
      ],
      flow,
    };
  };
  const kept = leaving.filter(({ index }) => !layout.bent.has(index));
  const bent = leaving.filter(({ index }) => layout.bent.has(index)).map((exit) => stubOf([exit], 'bent'));
  return isLinked || kept.length === 0 ? bent : [stubOf(kept, icon), ...bent];
}

/** The stubs that have no way to stand for: exits to no room, loops, deaths, and items and actions that carry the player off. */
function looseStubsOf({ world }: Picture, room: number): SvgStub[] {
  const exits = exitsByTarget(world, room);
  const stubOf = (some: Exit[], icon: Icon, more: LabelPart[], other = room): SvgStub => {
    return { room, other, exits: some, icon, phrases: [[namesToShow(world, some), ''], ...more], flow: 'both' };
  };
  return [
    ...(exits.get(UNDEFINED_ROOM) ?? []).map((exit) => stubOf([exit], 'dangling', [[exit.toId!, 'missing spoiler']])),
    ...(exits.get(room) ?? []).map((exit) => stubOf([exit], 'loop', [])),
    ...deadlyActionsOf(world, room).map((exit): SvgStub => {
      const needs = needsOfExit(world, exit);
      const phrases: LabelPart[] = [
        [exit.name, ''],
        [needs && `if ${needs}`, 'needs'],
      ];
      return { room, other: room, exits: [exit], icon: 'lose', phrases, flow: 'both' };
    }),
    ...(actionsByTarget(world).get(room) ?? []).map((exit): SvgStub => {
      const needs = needsOfExit(world, exit);
      const phrases: LabelPart[] = [
        [`${exit.name}: from any room`, ''],
        [needs && `needs ${needs}`, 'needs'],
      ];
      return { room, other: room, exits: [exit], icon: mayKill(world, exit) ? 'lose' : 'far', phrases, flow: 'in' };
    }),
    ...(ridesByRoom(world).get(room) ?? []).map(({ command, to }) =>
      stubOf(
        [],
        'ride',
        [
          [`${command}:`, 'needs'],
          [roomNameOf(world, to), 'target'],
        ],
        to,
      ),
    ),
  ];
}

/** `linked` are the ways that have a line. */
export function placeStubs(picture: Picture, room: number, linked: ReadonlySet<Passage>): SvgStub[] {
  const ways = waysByRoom(picture.world)[room]!;
  const stubs = looseStubsOf(picture, room).concat(
    ways.flatMap((way) => stubsOfWay(picture, way, room, linked.has(way))),
  );
  if (stubs.length <= MAX_STUBS) return stubs;
  const more: LabelPart = [countOf(stubs.length - MAX_STUBS + 1, 'more way'), 'spoiler'];
  return [
    ...stubs.slice(0, MAX_STUBS - 1),
    { room, other: room, exits: [], icon: 'far', phrases: [more], flow: 'both' },
  ];
}
