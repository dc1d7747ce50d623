// The worlds that a story's map becomes when it is asked other questions than its verdict.
import type { MapSource } from '../../formats/source.js';
import type { StoryMap, StoryQuestion } from '../../formats/story-map.js';
import { buildWorld } from '../../model/build-world.js';
import type { FullMap } from '../../model/generated/map.js';
import { indexLinks, type LinksByRoom } from '../../model/page-links.js';
import { redirected } from '../../model/redirect.js';
import type { World } from '../../model/world.js';
import { memoised } from '../../util/memo.js';
import type { Context } from '../context.js';

export const linksOf = memoised(({ links }: StoryMap): LinksByRoom => indexLinks(links));

/** A reader may click on from a losing ending, so none stops play here. */
export function documentFor(story: StoryMap, question: StoryQuestion): FullMap {
  const document = story.documentFor(question) as FullMap;
  for (const room of Object.values(document.rooms)) if (room.roomtype === 'lose') delete room.roomtype;
  return document;
}

export function worldFor({ story, banks }: MapSource, question: StoryQuestion): World {
  return { ...buildWorld(documentFor(story!, question), banks), links: linksOf(story!) };
}

/** With each broken link leading to its likely passage, so that one mistake gives one finding. */
export function mendedWorldFor({ source, world, mended }: Context, question: StoryQuestion): World {
  const mends = new Map<number, number>();
  mended?.world.exitTargets.forEach((to, exit) => {
    if (to !== world.exitTargets[exit]) mends.set(exit, to);
  });
  return redirected(worldFor(source, question), mends);
}
