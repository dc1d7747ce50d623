// Signs that a story in which nothing was found to win has an ending all the same, so that it is no sure sandbox.
import { quote } from '../../../util/text.js';
import type { OpaquePart } from '../../opaque.js';
import { toneOfEnding } from '../../shared/ending-words.js';
import { END_MATTER, leadsOn } from './endings.js';
import { depthsOf, reachedFrom } from './link-graph.js';
import type { LoweredStory } from './lower-story.js';
import type { StoryRoom } from './rooms.js';
import { type Page, stepsIn } from './steps.js';

export interface EndingSign {
  /** At the likeliest passage. */
  readonly part: OpaquePart;
  /** The passages where the story may be meant to stop. */
  readonly rooms: ReadonlySet<string>;
}

function saysEnd({ passage, steps }: Page): boolean {
  if (toneOfEnding(passage.name, '') < 0) return false;
  const remarks = stepsIn(steps).filter((step) => step.kind === 'remark');
  const isLoss =
    remarks.some(({ tone }) => tone === 'lose' || tone === 'over') && !remarks.some(({ tone }) => tone === 'win');
  return !isLoss && remarks.some(({ says }) => says === 'end');
}

export function findEndingSign(
  { runs, graph, asides }: LoweredStory,
  rooms: readonly StoryRoom[],
  start: string,
  isEnglish: boolean,
): EndingSign | undefined {
  const depths = depthsOf(graph, start);
  const open = new Set(rooms.flatMap(({ room, endings }) => (endings.length > 0 ? [] : room)));
  const leadsAnywhere = [...depths.keys()].some((name) => graph.get(name)?.isComputing);
  const depthOf = (name: string): number => depths.get(name) ?? 0;
  const pages = runs
    .map(({ page }) => page)
    .filter(
      ({ passage: { name } }) =>
        name !== start && (leadsAnywhere || depths.has(name)) && open.has(name) && !END_MATTER.test(name),
    )
    .sort((a, b) => depthOf(b.passage.name) - depthOf(a.passage.name));
  const worded = pages.filter(saysEnd);
  const last = isEnglish
    ? []
    : pages.filter(({ passage, steps }) => !asides.has(passage.name) && !stepsIn(steps).some(leadsOn));
  const { passage } = worded[0] ?? last[0] ?? {};
  if (!passage) return undefined;
  const nameOf = (page: Page): string => page.passage.name;
  // An epilogue may follow the words, but what a restart leads to is none.
  const onwards = (name: string): string[] =>
    [...(graph.get(name)?.ownTargets ?? [])].filter((to) => depthOf(to) > depthOf(name));
  const why = worded[0] ? 'speaks of an end but was not taken for one' : 'is not in English and may be an ending';
  return {
    part: {
      what: `the passage ${quote(passage.name)}, which ${why},`,
      hope: 'is an ending',
      span: passage.span,
      unsettles: ['sandbox'],
      isSafeguard: true,
      help: 'Tag the passage where the story ends "win" or "end", or name it with --win.',
    },
    rooms: new Set([...reachedFrom(worded.map(nameOf), onwards), ...last.map(nameOf)]),
  };
}
