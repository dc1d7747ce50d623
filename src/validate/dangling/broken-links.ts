// The links of a story that name no passage. Each is one finding, however many passages show it, and even if none does.
import type { BrokenLink, StoryMap } from '../../formats/story-map.js';
import { type Finding, MAX_FINDINGS } from '../../model/finding.js';
import { groupBy } from '../../util/groups.js';
import { lazy } from '../../util/memo.js';
import { closestTo, spellingOf } from '../../util/suggest.js';
import { quote } from '../../util/text.js';

/** What follows from the dangling exits that stand for a link. */
export interface LinkConsequence {
  readonly room: string;
  readonly exit: string;
  readonly path: Finding['path'];
  readonly cutOff: string[];
  readonly sentence: string;
}

const DOES: Record<BrokenLink['kind'], string> = { link: 'A link in', jump: 'A jump in', include: 'An include in' };

export function findingsOfBrokenLinks(
  { brokenLinks, links, names }: Pick<StoryMap, 'brokenLinks' | 'links' | 'names'>,
  consequences: readonly LinkConsequence[],
): Finding[] {
  const byExit = groupBy(consequences, ({ room, exit }) => [JSON.stringify([room, exit])]);
  const byTarget = groupBy(consequences.length > 0 ? links : [], ({ to }) => [to]);
  const spellings = lazy(() => names.map((name) => ({ name, spelling: spellingOf(name) })));
  return brokenLinks.slice(0, MAX_FINDINGS).map(({ kind, passage, target, span, isReplaced }) => {
    const exits =
      byTarget.get(target)?.filter((link) => link.span.start <= span.start && span.end <= link.span.end) ?? [];
    const known = exits.flatMap(({ room, exit }) => byExit.get(JSON.stringify([room, exit])) ?? []);
    const consequence = known.find(({ sentence }) => sentence !== '') ?? known[0];
    const [likely] = closestTo(spellingOf(target), spellings(), ({ spelling }) => spelling);
    const sequel = isReplaced
      ? ` No reader sees it while a later ${quote(passage)} replaces this one.`
      : consequence?.sentence;
    const cutOff = consequence?.cutOff ?? [];
    return {
      rule: 'dangling-exit',
      path: consequence?.path ?? [],
      span,
      about: ['rooms', passage, 'link to', target],
      message: `${DOES[kind]} ${quote(passage)} names ${quote(target)}, but no passage has that name.${sequel ?? ''}`,
      help: likely
        ? `Change it to ${quote(likely.name)}, if that is the passage meant.`
        : `Write a passage named ${quote(target)}, or correct the name.`,
      ...(isReplaced && { severity: 'warning' }),
      ...(cutOff.length > 0 && { cutOff }),
    };
  });
}
