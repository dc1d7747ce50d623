// A story's rooms as a full map.
import { setOwn } from '../../../model/document.js';

import type { Condition, DetailedExit, Exit, FullMap, Room } from '../../../model/generated/map.js';
import { memoised } from '../../../util/memo.js';
import type { StoryEnding, StoryQuestion } from '../../story-map.js';
import type { Encoding } from './encoding.js';
import { hasDoubt, settle } from './formula.js';
import { partBehind } from './parts.js';
import { proseOf, type RoomExit, type StoryRoom } from './rooms.js';

const ENDED = 'the ending is shown';

export interface StoryLayout {
  readonly title: string | undefined;
  readonly start: string;
  readonly rooms: readonly StoryRoom[];
  readonly encoding: Encoding;
  readonly anywhere: string | undefined;

  /** The rooms that links lead to, but only from passages where the map's game is over. */
  readonly afterwards: ReadonlySet<string>;
}

const wordsOf = memoised(({ passage }: StoryRoom): Pick<Room, 'title' | 'description'> => {
  const prose = proseOf(passage.body);
  const [, heading, rest] = /^# +(.+)\n*([\s\S]*)/.exec(prose) ?? [];
  const description = (rest ?? prose).replace(/^# +/gm, '');
  return { ...(heading && heading !== passage.name && { title: heading }), ...(description && { description }) };
});

export function documentOf(
  layout: StoryLayout,
  { endings, rooms: winning, withoutMenus, against }: StoryQuestion,
): FullMap {
  const { title, start, encoding, anywhere, afterwards } = layout;
  const wins = (ending: StoryEnding): boolean =>
    endings || winning
      ? (endings?.has(ending) ?? false)
      : ending.isGoal && !(ending.doubt && against?.has(ending.doubt));
  let [hasGoal, hasWinRoom] = [false, false];

  const exitOf = ({ link, when: given, events, ending, isHarmless }: RoomExit): Exit => {
    const isAgainst = isHarmless && !endings && !winning ? undefined : against;
    const settled = hasDoubt(given) ? settle(given, ({ cause }) => isAgainst?.has(partBehind(cause)) ?? false) : given;
    const formula = withoutMenus && !link.isOwn ? false : settled;
    if (link.to !== undefined && given === true && formula === true && events.length === 0) return link.to;
    const when: Condition | undefined = given === true && formula === true ? undefined : encoding.conditionOf(formula);
    const isPlain = events.length === 1 && !events[0]!.when;
    hasGoal ||= ending !== undefined && wins(ending);
    const exit: DetailedExit = {
      ...(link.to !== undefined && { to: link.to }),
      ...(when && { when, hidden: true }),
      ...(isPlain ? events[0] : events.length > 0 && { then: [...events] }),
      ...(ending &&
        (wins(ending) ? { set: [ENDED] } : { message: ending.kind === 'lose' ? 'Game over.' : 'The end.' })),
    };
    return exit;
  };

  const rooms: FullMap['rooms'] = {};
  for (const room of layout.rooms) {
    const isWin = winning?.has(room.room) || room.endings.some((ending) => ending.exit === undefined && wins(ending));
    const roomtype = isWin ? 'win' : room.isLoss ? 'lose' : undefined;
    hasWinRoom ||= isWin;
    const exits: NonNullable<Room['exits']> = {};
    for (const exit of room.exits) setOwn(exits, exit.link.exit, exitOf(exit));
    const allow = [
      ...(roomtype && room.exits.length > 0 ? ['ignored-exits'] : []),
      ...(afterwards.has(room.room) ? ['unreachable-room', 'locked-out-room'] : []),
    ];
    setOwn(rooms, room.room, {
      ...wordsOf(room),
      ...(roomtype && { roomtype }),
      ...(room.passage.position && { position: room.passage.position }),
      ...(room.onEnter.length > 0 && { onEnter: [...room.onEnter] }),
      ...(room.exits.length > 0 && { exits }),
      ...(allow.length > 0 && { allow }),
    });
  }
  if (anywhere !== undefined) {
    const exits = Object.fromEntries(layout.rooms.map(({ room }, at) => [`(to passage ${at + 1})`, room]));
    setOwn(rooms, anywhere, {
      description: 'The story works out in play where this leads.',
      exits,
      allow: ['unreachable-room', 'locked-out-room'],
    });
  }
  const { counters } = encoding;
  return {
    mapkit: 1,
    ...(title && { title }),
    start,
    ...(counters.length > 0 && { counters: Object.fromEntries(counters) }),
    ...(hasGoal ? { goal: { when: { flags: [ENDED] } } } : !hasWinRoom && { sandbox: true }),
    rooms,
  };
}
