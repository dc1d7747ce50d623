// Plays a story by always taking the link that was taken least. On most, that soon shows every link, with no search.
import { advance, begin, legalCommands } from '../../engine/reducer.js';
import type { StoryLink } from '../../model/page-links.js';
import type { World } from '../../model/world.js';

const CLICKS_A_LINK = 12;
/** A play that finds nothing new for this many clicks, and one for each link, is begun again. */
const PATIENCE = 50;

/** Whether play was seen to show each of these links, in some passage that has it. */
export function showsAll(world: World, wanted: readonly StoryLink[]): boolean {
  const keyOf = ({ span, to, kind, exit }: StoryLink): string => `${span.start} ${kind === 'ending' ? exit : to}`;
  const unseen = new Set(wanted.map(keyOf));
  const taken = new Map<StoryLink, number>();
  const links = world.exitTargets.length;
  let [state, idle] = [begin(world).state, 0];
  for (let clicks = 0; unseen.size > 0 && clicks < CLICKS_A_LINK * links; clicks++) {
    const here = world.links?.get(world.roomIds[state.room]!);
    let next: StoryLink | undefined;
    for (const command of legalCommands(world, state)) {
      const link = command.verb === 'go' ? here?.get(command.exit) : undefined;
      if (!link) continue;
      if (unseen.delete(keyOf(link))) idle = 0;
      if (link.kind !== 'ending' && (!next || (taken.get(link) ?? 0) < (taken.get(next) ?? 0))) next = link;
    }
    if (next) taken.set(next, (taken.get(next) ?? 0) + 1);
    if (next && idle++ < PATIENCE + links) advance(world, state, { verb: 'go', exit: next.exit });
    else [state, idle] = [begin(world).state, 0];
  }
  return unseen.size === 0;
}
