// What follows from the endings of a game: which of them are its goals, and in a story, what is no fault.
import { directionOf } from '../../../model/directions.js';
import { addTo } from '../../../util/groups.js';
import { quote } from '../../../util/text.js';
import { DECISIVE } from '../ending-sentiment.js';
import { toneOfEnding } from '../ending-words.js';
import type { Guesses } from '../guess.js';
import { type ImportedTest, type MapView, quoteRooms, type RoomView, reachableFrom } from '../imported-map.js';
import { isIronic } from '../irony.js';
import { isStory } from './plain-endings.js';

const isIronicWin = ({ ending, name, description = '' }: RoomView): boolean =>
  ending?.type === 'win' && ending.tone !== undefined && toneOfEnding(name, '') <= 0 && isIronic(description);

/** An ending of no clear kind is no goal where something plainly wins, and may be none where another reads better. */
export function* settleNeutralEndings(map: MapView): Guesses {
  const wins = map.rooms.filter(({ ending }) => ending?.type === 'win');
  const neutral = wins.filter((room) => (room.ending!.tone ?? 1) <= 0 && !isIronicWin(room));
  // A bare "game over" is said of wins too, but more often of losses.
  const areAllAlike = wins.length === neutral.length && map.goals.length === 0;
  if (neutral.length === 0 || (areAllAlike && (neutral.length > 1 || neutral[0]!.ending!.tone === 0))) return;
  const isPlainlyWon =
    map.goals.length > 0 || wins.some((room) => (room.ending!.tone ?? DECISIVE) >= DECISIVE && !isIronicWin(room));
  yield {
    id: 'neutral-endings',
    at: neutral[0]!.at,
    evidence: 'its words are not those of a win',
    note: `The game ${isPlainlyWon ? 'is taken to' : 'may'} end without a win in ${quoteRooms(neutral, 'or')}.`,
    apply(edit) {
      for (const room of neutral) {
        const { at } = room.ending!;
        const when = { opaque: { what: `the ending ${quote(room.name)}`, hope: 'is a win', at } };
        if (isPlainlyWon) edit(room).ending = { ...room.ending!, type: 'lose', isPlain: true };
        else edit(room).onEnter = [...(room.onEnter ?? []), { at, when, lose: true }];
      }
    },
  };
}

/** An ending that was taken for a win by its words alone may be none, if they pull both ways. */
export function* doubtIronicEndings(map: MapView): Guesses {
  const ironic = map.rooms.filter(isIronicWin);
  if (ironic.length === 0) return;
  const help = 'Name it with --win or --lose: its words speak of both.';
  yield {
    id: 'ironic-endings',
    at: ironic[0]!.at,
    evidence: 'its words both cheer the player and tell of a loss',
    note: `The game may end without a win in ${quoteRooms(ironic, 'or')}.`,
    apply(edit) {
      for (const room of ironic) {
        const { at } = room.ending!;
        const when = { opaque: { what: `the ending ${quote(room.name)}`, hope: 'is a win', at, help } };
        edit(room).onEnter = [...(room.onEnter ?? []), { at, when, lose: true }];
      }
    },
  };
}

/** Whether every way on may be shut at once. Where one asks for the lack of something, it is there for the other case. */
function mayBeShut({ exits }: RoomView): boolean {
  const asksForLack = (test: ImportedTest): boolean =>
    'all' in test ? test.all.some(asksForLack) : 'not' in test || ('counter' in test && test.atMost !== undefined);
  return exits.length > 0 && exits.every(({ lock, when }) => (when ? !asksForLack(when) : lock));
}

/** The rooms from which some of these can be reached. */
function roomsLeadingTo(ends: readonly RoomView[], { rooms }: MapView): Set<RoomView> {
  const sources = new Map<unknown, RoomView[]>();
  for (const room of rooms) for (const { to } of room.exits) addTo(sources, to, room);
  const found = new Set(ends);
  for (const room of found) for (const source of sources.get(room) ?? []) found.add(source);
  return found;
}

/** In a story, a way to a bad ending is a choice, a scene that just stops is told of once, and no compass applies. */
export function* applyStoryRules(map: MapView): Guesses {
  const start = map.start?.room;
  if (!isStory(map) || typeof start !== 'object') return;
  const reached = reachableFrom(start);
  const isStop = (room: RoomView): boolean =>
    reached.has(room) && !room.ending && room.exits.length === 0 && !map.goals.some((goal) => goal.room === room);
  const stops = map.rooms.filter(isStop);
  const ends = map.rooms.filter((room) => room.ending || isStop(room));
  const leadingOn = roomsLeadingTo(ends, map);
  const mayStrand = (room: RoomView): boolean => !leadingOn.has(room) || (!room.ending && mayBeShut(room));
  const hasChoices = ends.some(({ ending }) => ending?.type !== 'win');
  const allowed = (room: RoomView): string[] => {
    const targets = room.exits.flatMap(({ to }) => (typeof to === 'string' ? [] : [to]));
    const isFree = hasChoices && (isStop(room) || (targets.length > 0 && !room.ending)) && !targets.some(mayStrand);
    return [
      ...(isFree ? [map.isSandbox ? 'dead-end' : 'soft-lock'] : []),
      ...(room.exits.some(({ label }) => directionOf(label)) ? ['mismatched-return'] : []),
    ];
  };
  if (map.rooms.every((room) => allowed(room).length === 0)) return;
  const evidence = 'the player moves by choices';
  yield {
    id: 'story',
    at: start.at,
    evidence,
    note: `The game is read as a story, since ${evidence}: a way to a bad ending is no soft-lock.`,
    apply(edit) {
      for (const room of map.rooms) {
        const allow = [...(room.stated?.allow ?? []), ...allowed(room)];
        if (allow.length > 0) edit(room).stated = { ...room.stated, allow };
      }
      if (stops.length === 0) return;
      const message = `The story just stops in ${quoteRooms(stops)}, with no way on and no word of an ending.`;
      const help = `Give ${stops.length > 1 ? 'each' : 'it'} a choice that leads on, mark it as an ending, or name it with --win or --lose.`;
      edit(map).faults.push({ rule: 'dead-end', message, help, at: stops[0]!.at });
    },
  };
}
