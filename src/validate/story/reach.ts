// What no play of a story enters or shows, with its opaque parts in the player's favour and no ending stopping play.
import { type Judgement, judge } from '../../analyze/index.js';
import type { StoryMap, StoryPassage } from '../../formats/story-map.js';
import type { Span } from '../../model/finding.js';
import type { StoryLink } from '../../model/page-links.js';
import { UNDEFINED_ROOM } from '../../model/world.js';
import { createBudget } from '../../util/budget.js';
import { groupBy } from '../../util/groups.js';
import { lazy, memoised } from '../../util/memo.js';
import type { Context } from '../context.js';
import { showsAll } from './wander.js';
import { linksOf, mendedWorldFor } from './worlds.js';

/** The rest is for soft-locks. */
const SHARE_OF_BUDGET = 0.5;

export interface StoryReach {
  readonly story: StoryMap;
  /** Undefined if no search was made. */
  readonly judgement: Judgement | undefined;
  /** Every passage that some play enters is here. */
  readonly reached: ReadonlySet<string>;
  /** Those that a chain of links leads to from the start, whatever their conditions. */
  readonly linked: ReadonlySet<string>;
  /** Whether a link that play may show is broken past guessing, so that any passage may be the one meant. */
  readonly hasLostLink: boolean;
  readonly passages: ReadonlyMap<string, StoryPassage>;
  /** Whether it is proved that no play can take it. */
  isShut(link: StoryLink): boolean;
  /** Where it leads once it is mended. Undefined for one that stays, or is broken past guessing. */
  targetOf(link: StoryLink): string | undefined;
  linksIn(room: string): StoryLink[];
  /** The passages that these lead to, themselves included. */
  follow(from: Iterable<string>, mayTake: (link: StoryLink, to: string) => boolean): Set<string>;
  /** The passage that a place in the source is written in, unless that is one which is never visited. */
  passageAt(span: Span): StoryPassage | undefined;
}

export const isWithin = (inner: Span, outer: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

function findReach(context: Context): StoryReach {
  const story = context.source.story!;
  const { world } = context.mended ?? context;
  const endless = lazy(() => mendedWorldFor(context, { endings: new Set() }));
  const links = linksOf(story);
  const linksIn = (room: string): StoryLink[] => [...(links.get(room)?.values() ?? [])];
  const targetOf = ({ room, exit, to }: StoryLink): string | undefined =>
    to === undefined || world.indexOf(to) !== UNDEFINED_ROOM
      ? to
      : world.roomIds[world.room(world.indexOf(room)).exits.find(({ name }) => name === exit)!.to];
  const follow: StoryReach['follow'] = (from, mayTake) => {
    const found = new Set(from);
    for (const room of found) {
      for (const link of linksIn(room)) {
        const to = targetOf(link);
        if (to !== undefined && mayTake(link, to)) found.add(to);
      }
      if (room === story.anywhere) for (const passage of story.passages) found.add(passage.room);
    }
    return found;
  };
  const isConditional = ({ room, exit, isNever }: StoryLink): boolean =>
    !isNever && world.room(world.indexOf(room)).exits.some(({ name, when }) => name === exit && when !== undefined);
  const doubted = lazy(() =>
    [...follow([world.startId], ({ isNever }) => !isNever)].flatMap(linksIn).filter(isConditional),
  );
  // Where the verdict was out of reach, so is this.
  const needsSearch =
    context.judgement?.verdict !== 'unknown' && doubted().length > 0 && !showsAll(endless(), doubted());
  const budget = createBudget(context.budget.secondsLeft() * SHARE_OF_BUDGET);
  const judgement = needsSearch ? judge(endless(), budget, new Set(['reach', 'idle-parts'])) : undefined;
  const idle = new Set(
    judgement?.idleParts.flatMap(({ kind, path: [, room, , exit] }) =>
      kind === 'exit' ? (links.get(String(room))?.get(String(exit)) ?? []) : [],
    ),
  );
  const lockedOut = new Set(judgement?.lockedOutRooms.map((room) => world.roomIds[room]!));
  const isShut = (link: StoryLink): boolean => link.isNever || idle.has(link) || lockedOut.has(link.to!);
  const passages = new Map(story.passages.map((passage) => [passage.room, passage]));
  const reached = follow([world.startId], (link) => !isShut(link));
  return {
    story,
    judgement,
    reached,
    hasLostLink:
      context.levelOf('dangling-exit') === 'error' &&
      story.links.some((link) => link.to !== undefined && reached.has(link.room) && targetOf(link) === undefined),
    linked: follow([world.startId], () => true),
    passages,
    isShut,
    targetOf,
    linksIn,
    follow,
    passageAt: (span) => passages.get(story.passageAt(span)!),
  };
}

export const reachOf = memoised(findReach);

/** The exits of each link or jump that is written, in the passages that play enters. */
export function writtenLinks({ story, reached }: StoryReach): StoryLink[][] {
  const shown = story.links.filter(
    ({ room, kind, to }) => reached.has(room) && to !== undefined && kind !== 'code' && kind !== 'ending',
  );
  return [...groupBy(shown, ({ span }) => [span.start]).values()];
}
