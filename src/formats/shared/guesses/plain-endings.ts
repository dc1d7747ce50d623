// Endings that a file does not mark, and that show only in having no way on, in a name or in their words.
import { directionOf } from '../../../model/directions.js';
import { suggest } from '../../../util/suggest.js';
import { DECISIVE, sentimentOf } from '../ending-sentiment.js';
import { isEndingName, isRestart, saysEnd, toneOfEnding } from '../ending-words.js';
import { ENDINGS_SUMMARY, type Guesses } from '../guess.js';
import { defineEnding, type MapView, type RoomView, targetsOf } from '../imported-map.js';
import { wordOf } from '../value.js';
import { LEAVING } from './non-places.js';
import { defaultStartOf } from './start.js';

/** Whether the player moves by choices, and not nearly always by directions. */
export function isStory({ rooms }: MapView): boolean {
  const labels = rooms.flatMap(({ exits }) => exits.map(({ label }) => label));
  return labels.filter((label) => directionOf(label) !== undefined).length * 4 < labels.length * 3;
}

/** An engine may stop at a name such as `game_over`, which then needs no entry. */
function* guessNamedEndings(map: MapView): Guesses {
  const targets = targetsOf(map);
  const unknown = [...targets].filter((target) => typeof target === 'string');
  const unreached = map.rooms.filter((room) => !targets.has(room) && room !== map.start?.room);
  const unreachedNames = unreached.map(({ name }) => name);
  // Where other endings are written out, a missing `victory` is only missing.
  const writesEndings = map.rooms.some((room) => room.exits.length === 0 && targets.has(room));
  const isStop = (name: string): boolean => (writesEndings ? /^end$/i.test(name) : isEndingName(name));
  const named = unknown.filter((name) => isStop(name) && suggest(name, unreachedNames) === undefined);
  const { at } = map.rooms[0]!;
  if (named.length > 0) {
    yield {
      id: 'named-endings',
      at: map.rooms.flatMap(({ exits }) => exits).find(({ to }) => to === named[0])!.at,
      evidence: 'an exit leads to a name that only says that the game is over',
      note: ENDINGS_SUMMARY,
      apply(edit) {
        for (const name of named) defineEnding(edit(map), name, at);
      },
    };
  }
}

/** Above 0 for a win, below 0 for a loss, 0 for an ending of no clear kind, and undefined for no ending. */
function leanOf(room: RoomView, start: RoomView | string): number | undefined {
  const { name, title = '', description = '' } = room;
  const exits = room.exits.filter(({ to }) => typeof to !== 'string' || !LEAVING.test(wordOf(to)));
  if (!exits.every(({ to, label }) => to === room || (to === start && !directionOf(label)) || isRestart(label))) {
    return undefined;
  }
  const tone = toneOfEnding(`${name} ${title}`, description);
  if (/^(quit|exit)/i.test(name) && tone === 0) return undefined;
  if (saysEnd(name, `${title}\n${description}`) || Math.abs(sentimentOf(description)) >= DECISIVE) return tone;
  const leadsOn = exits.some(({ to, label }) => to !== room && !isRestart(label));
  return !leadsOn && Math.abs(tone) >= DECISIVE ? tone : undefined;
}

export function* addPlainEndings(map: MapView): Guesses {
  const isWinMarked =
    map.goals.length > 0 || map.rooms.some(({ ending }) => ending?.type === 'win' && ending.tone === undefined);
  const inStory = isStory(map);
  const start = (map.start ?? defaultStartOf(map)).room;
  yield* guessNamedEndings(map);
  const targets = targetsOf(map);
  const goalRooms = new Set(map.goals.map(({ room }) => room));
  const endings = map.rooms.flatMap((room) => {
    const isOpen = !room.ending && room !== start && !goalRooms.has(room);
    const lean = isOpen ? leanOf(room, start) : undefined;
    // A story's win counts even if no choice leads there, unless it is named as the engine's own screen would be.
    const isInPlay = targets.has(room) || (inStory && (lean ?? 0) >= DECISIVE && !isEndingName(room.name));
    return lean === undefined || !isInPlay ? [] : [{ room, lean }];
  });
  for (const { room, lean } of endings) {
    // Beside a marked win, an unmarked one would hide a game that cannot be won.

    if (isWinMarked && lean >= 0 && room.body && !inStory) continue;
    const isLost = lean < 0 && (endings.length > 1 || isWinMarked || lean <= -DECISIVE);
    yield {
      id: 'plain-endings',
      at: room.at,
      evidence: 'it has no way on',
      note: ENDINGS_SUMMARY,
      apply(edit) {
        edit(room).ending = {
          type: isLost ? 'lose' : 'win',
          at: room.at,
          isPlain: true,
          tone: isLost ? lean : isWinMarked && room.body ? 0 : Math.max(lean, 0),
        };
      },
    };
  }
}
