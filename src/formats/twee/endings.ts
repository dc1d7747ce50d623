// Twine has no notion of winning, so the endings are found by tags, by having no way on, and by their words.

import { DECISIVE } from '../shared/ending-sentiment.js';
import { isRestart, saysEnd, toneOfEnding } from '../shared/ending-words.js';
import type { Guesses } from '../shared/guess.js';
import {
  idOf,
  isWinnableAtAll,
  type MapView,
  nameOfTarget,
  quoteRooms,
  type RoomView,
} from '../shared/imported-map.js';
import type { TweeScene } from './story.js';

const UNWRITTEN = /^(|Double-click this passage to edit it\.|TODO\W*)$/i;
/** An ending's last words tell more than what leads up to them. */
const LAST_WORDS = 600;

type Kind = 'win' | 'lose' | 'end' | 'stop';

export function taggedEnding({ passage: { tags } }: TweeScene): 'win' | 'lose' | undefined {
  return (['win', 'lose'] as const).find((type) => tags.includes(type));
}

/** `end` says that it is an ending but not of which kind; `stop` only has no link. */
function kindOf({ passage, links }: TweeScene, text: string, start: string): Kind | undefined {
  const words = text.slice(-LAST_WORDS);
  const labels = [passage.name, ...passage.tags].join(' ');
  const tone = toneOfEnding(labels, words);
  const isEnd = saysEnd(labels, words);
  if (links.length > 0) {
    const onlyRestarts = links.every(({ target, label }) => target === start || isRestart(label));
    if (!onlyRestarts || !(isEnd || Math.abs(tone) >= DECISIVE)) return undefined;
  } else if (UNWRITTEN.test(text) && tone === 0 && !isEnd) return undefined;
  return tone > 0 ? 'win' : tone < 0 ? 'lose' : isEnd ? 'end' : 'stop';
}

/** Where some passage plainly wins, one that merely stops is left as a dead end. */
export function* guessEndings(map: MapView, scenes: ReadonlyMap<RoomView, TweeScene>): Guesses {
  const start = nameOfTarget(map.start!.room);
  const found: Record<Kind, RoomView[]> = { win: [], lose: [], end: [], stop: [] };
  for (const [room, scene] of scenes) {
    if (idOf(room) === start || room.ending) continue;
    const kind = kindOf(scene, `${room.title ?? ''}\n${room.description ?? ''}`.trim(), start);
    if (kind) found[kind].push(room);
  }
  const hasWin = found.win.length > 0 || isWinnableAtAll(map);
  const wins = hasWin ? found.win : found.end.length > 0 ? found.end : found.stop;
  const losses = hasWin ? found.lose.concat(found.end) : found.lose;
  if (wins.length > 0) {
    yield {
      id: 'story-wins',
      at: wins[0]!.at,
      evidence: hasWin ? 'it has no way on, and reads like winning' : 'it has no way on, and nothing plainly wins',
      note: `Took reaching ${quoteRooms(wins, 'or')} to win the story. A tag "win" or "lose" settles it.`,
      apply(edit) {
        for (const room of wins) edit(room).ending = { type: 'win', at: room.at };
      },
    };
  }
  if (losses.length > 0) {
    yield {
      id: 'story-losses',
      at: losses[0]!.at,
      evidence: 'it is an ending, and does not read like winning',
      note: `Took reaching ${quoteRooms(losses, 'or')} to lose the story.`,
      apply(edit) {
        for (const room of losses) edit(room).ending = { type: 'lose', at: room.at };
      },
    };
  }
}
