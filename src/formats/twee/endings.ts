// Twine has no notion of winning, so the endings are found by tags, by having no way on, and by their words.
import { quoteList } from '../../util/text.js';
import type { MapBuilder } from '../shared/builder.js';
import { DECISIVE } from '../shared/ending-sentiment.js';
import { isRestart, saysEnd, toneOfEnding } from '../shared/ending-words.js';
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

/** `scenes` goes by room id. Where some passage plainly wins, one that merely stops is left as a dead end. */
export function guessEndings(builder: MapBuilder, scenes: ReadonlyMap<string, TweeScene>, start: string): void {
  const found: Record<Kind, string[]> = { win: [], lose: [], end: [], stop: [] };
  for (const [id, scene] of scenes) {
    if (id === start || taggedEnding(scene)) continue;
    const { title = '', description = '' } = builder.room(id)!;
    const kind = kindOf(scene, `${title}\n${description}`.trim(), start);
    if (kind) found[kind].push(id);
  }
  const hasWin = found.win.length > 0 || [...scenes.values()].some((scene) => taggedEnding(scene) === 'win');
  const wins = hasWin ? found.win : found.end.length > 0 ? found.end : found.stop;
  const losses = hasWin ? found.lose.concat(found.end) : found.lose;
  for (const id of wins) builder.setInRoom(id, 'roomtype', 'win');
  for (const id of losses) builder.setInRoom(id, 'roomtype', 'lose');
  if (wins.length > 0)
    builder.note(`Took reaching ${quoteList(wins, 'or')} to win the story. A tag "win" or "lose" settles it.`);
  if (losses.length > 0) builder.note(`Took reaching ${quoteList(losses, 'or')} to lose the story.`);
}
