// What markup may do when it is not written out.
import { memoised } from '../../../util/memo.js';
import type { CodeReach, TwineBody, TwineStory } from '../tree.js';
import { referencesIn, rootOf, statementsIn } from '../walk.js';

export const mayJumpUnasked = memoised((body: TwineBody): boolean =>
  body.some((each) => {
    if (each.kind === 'if') return each.branches.some((branch) => mayJumpUnasked(branch.body));
    if (each.kind === 'jump' || (each.kind === 'opaque' && each.isForcing)) return true;
    return 'body' in each && !['link', 'click', 'delayed'].includes(each.kind) && mayJumpUnasked(each.body);
  }),
);

/** A body, and all that it may include or call. */
export function bodiesShownBy(story: TwineStory, first: Iterable<TwineBody>): Set<TwineBody> {
  const bodies = new Set(first);
  for (const body of bodies) {
    for (const { kind, name } of referencesIn(body))
      if (kind === 'include') bodies.add(story.byName.get(name)?.body ?? body);
    for (const each of statementsIn(body))
      if (each.kind === 'call') bodies.add(story.widgets.get(each.widget)?.body ?? body);
  }
  return bodies;
}

export function reachOfBody(story: TwineStory, first: TwineBody): CodeReach {
  const [writes, passages] = [new Set<string>(), new Set<string>()];
  let [writesAny, leadsAnywhere, isForcing] = [false, false, false];
  for (const body of bodiesShownBy(story, [first])) {
    isForcing ||= mayJumpUnasked(body);
    for (const { kind, name } of referencesIn(body)) if (kind !== 'include') passages.add(name);
    for (const each of statementsIn(body)) {
      if (each.kind === 'assign' || each.kind === 'input') {
        const name = rootOf(each.target);
        if (name === undefined || name === '_args') writesAny = true;
        else writes.add(name);
      } else if (each.kind === 'opaque') {
        if (each.writes === 'any') writesAny = true;
        else for (const name of each.writes) writes.add(name);
        if (each.leads !== 'nowhere') for (const name of each.passages) passages.add(name);
        leadsAnywhere ||= each.leads === 'anywhere';
      } else if ('target' in each && each.target.kind !== 'literal') {
        leadsAnywhere = true;
        writesAny ||= each.kind === 'include';
      }
    }
  }
  const leads = leadsAnywhere ? 'anywhere' : 'named';
  return { writes: writesAny ? 'any' : [...writes], reads: [], passages: [...passages], leads, isForcing };
}

/** That of an include whose passage is not known. */
export const reachOfAnyPassage = memoised(
  ({ passages, widgets }: TwineStory): CodeReach => ({
    writes: 'any',
    reads: [],
    passages: [],
    leads: 'anywhere',
    isForcing: [...passages, ...widgets.values()].some(({ body }) => mayJumpUnasked(body)),
  }),
);
