// A story's walkthrough: the links to click, to its own ending or to one that the user picks.
import type { PlayedWalkthrough } from '../../analyze/walkthrough.js';
import { clicksOf } from '../../engine/clicks.js';
import { replay } from '../../engine/replay.js';
import type { MapSource } from '../../formats/source.js';
import type { StoryMap, StoryQuestion } from '../../formats/story-map.js';
import type { World } from '../../model/world.js';
import { suggest } from '../../util/suggest.js';
import { quote, quoteList } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import { documentFor } from './worlds.js';

const MAX_ENDINGS_NAMED = 12;

function questionFor({ passages, names }: StoryMap, name: string): StoryQuestion {
  const passage = passages.find(({ room }) => room === name);
  if (passage?.endings.length) {
    const goals = passage.endings.filter(({ isGoal }) => isGoal);
    return { endings: new Set(goals.length > 0 ? goals : passage.endings) };
  }
  if (passage) return { rooms: new Set([name]) };
  if (names.includes(name))
    throw new UserError(`--ending names ${quote(name)}, which is only shown inside other passages. Name one of those.`);
  const likely = suggest(
    name,
    passages.map(({ room }) => room),
  );
  const last = passages.filter(({ endings, isStop }) => endings.length > 0 || isStop).map(({ room }) => room);
  const list = last.length > 0 ? ` It ends or stops in ${quoteList(last, 'and', MAX_ENDINGS_NAMED)}.` : '';
  const hint = likely === undefined ? list : ` Did you mean ${quote(likely)}?`;
  throw new UserError(`--ending names ${quote(name)}, but the story has no such passage.${hint}`);
}

/** The same story, in which only that passage wins. */
export function aimedAt(source: MapSource, ending: string): MapSource {
  const { story, opaque } = source;
  if (!story)
    throw new UserError(`--ending picks a passage of a Twine story, and ${quote(source.file)} is not read as one.`);
  const question = questionFor(story, ending);
  return {
    ...source,
    document: documentFor(story, question),
    opaque: opaque && { ...opaque, documentAgainst: (against) => documentFor(story, { ...question, against }) },
  };
}

export function inClicks({ links }: StoryMap, world: World, played: PlayedWalkthrough): PlayedWalkthrough {
  const { walkthrough, commands, exists } = played;
  if (!exists) return { ...played, isStory: true };
  const ending = world.roomIds[replay(world, commands).state.room]!;
  // The search counts a jump as a move, so its bound is one on clicks only where there is none.
  const hasJumps = links.some(({ kind }) => kind === 'jump' || kind === 'wait' || kind === 'ending');
  const clicked = {
    ...walkthrough,
    moves: clicksOf(world, commands),
    ...(hasJumps && { optimal: false, lowerBound: 0 }),
    ...(walkthrough.verdict !== 'sandbox' && { ending }),
  };
  return { ...played, walkthrough: clicked, isStory: true };
}
