// A Twine story, in all its Twee files.
import { groupBy } from '../../../util/groups.js';
import { quote } from '../../../util/text.js';
import { UserError } from '../../../util/user-error.js';
import {
  type HoverSummary,
  type Language,
  type NamedSymbol,
  type Occurrence,
  type OutlineEntry,
  type SymbolCategory,
  touches,
} from '../language.js';
import { previewOf } from './complete.js';
import { type PassageMention, passageMentions } from './passage-mentions.js';
import { renamePassage } from './rename.js';
import type { OpenStory } from './story.js';
import { variableMentions } from './variable-mentions.js';

const HEADINGS: Partial<Record<PassageMention['use'], string>> = {
  link: 'Reached from',
  jump: 'Reached from',
  include: 'Included by',
  test: 'Tested by',
  string: 'Named by',
};

const FINDERS: [SymbolCategory, (story: OpenStory) => (Occurrence & { readonly name: string })[]][] = [
  ['passage', passageMentions],
  ['variable', variableMentions],
];

/** With the passage of that name, and all that may have the name in them, however it is escaped. */
function narrowedToName(story: OpenStory, name: string): OpenStory {
  const [word = ''] = (name.match(/[\p{L}\p{N}]+/gu) ?? []).sort((a, b) => b.length - a.length);
  return story.narrowedTo((passage) => passage.name === name || passage.source.text.includes(word));
}

/** The subject, and the part of the story that bears on it. */
function findSubject(story: OpenStory, offset: number): [NamedSymbol, OpenStory] | undefined {
  const passage = story.passageAt(offset);
  const here = story.narrowedTo((each) => each === passage);
  for (const [kind, mentionsIn] of FINDERS) {
    const found = mentionsIn(here).find((each) => touches(each, offset));
    if (!found) continue;
    const { name, start, end } = found;
    const part = narrowedToName(story, name);
    return [
      { kind, name, span: { start, end }, mentions: mentionsIn(part).filter((each) => each.name === name) },
      part,
    ];
  }
  return undefined;
}

/** The passages that the mentions stand in, each once. */
function ownersOf(story: OpenStory, mentions: readonly Occurrence[]): string[] {
  return [...new Set(mentions.map(({ start }) => story.passageAt(start)?.name ?? story.files.lineOf(start)))];
}

function summarisePassage(story: OpenStory, { name, span }: NamedSymbol): HoverSummary {
  const passage = story.byName.get(name);
  const all = passageMentions(story);
  const isStart = story.parsed()?.tree.start?.name === name;
  const remarks = passage ? [...(isStart ? ['the start'] : []), ...passage.tags] : ['not defined'];
  const ways = all.filter(
    ({ use, start }) => (use === 'link' || use === 'jump') && passage && story.passageAt(start) === passage,
  );
  const uses = groupBy(all, (each) => (each.name === name && HEADINGS[each.use] ? [HEADINGS[each.use]!] : []));
  return {
    span,
    title: `Passage ${quote(name)}${remarks.length > 0 ? ` (${remarks.join('; ')})` : ''}`,
    text: passage && previewOf(passage),
    lists: [
      ['Leads to', [...new Set(ways.map((way) => way.name))]],
      ...[...uses].map(([heading, mentions]) => [heading, ownersOf(story, mentions)] as const),
    ],
  };
}

function summariseVariable(story: OpenStory, { name, span, mentions }: NamedSymbol): HoverSummary {
  const ownersWith = (wanted: Occurrence['role']): string[] =>
    ownersOf(
      story,
      mentions.filter(({ role }) => role === wanted),
    );
  return {
    span,
    title: `Variable ${quote(name)}`,
    lists: [
      ['Set in', ownersWith('definition')],
      ['Used in', ownersWith('read')],
    ],
  };
}

function outlineOf(story: OpenStory): OutlineEntry[] {
  return story.written.passages.map(({ name, tags, span, source }) => ({
    name,
    kind: 'passage',
    detail: tags.join(' '),
    span: {
      start: span.start - story.lineAround(span.start)[0].length,
      end: source.text === '' ? span.end + story.lineAround(span.end)[1].length : source.span.end,
    },
    nameSpan: span,
  }));
}

export function tweeLanguage(story: OpenStory): Language {
  return {
    subjectAt: (offset) => findSubject(story, offset)?.[0],
    summaryAt(offset) {
      const [subject, part] = findSubject(story, offset) ?? [];
      return subject && (subject.kind === 'passage' ? summarisePassage : summariseVariable)(part!, subject);
    },
    outline: () => outlineOf(story),
    async rename({ kind, name }, to) {
      if (kind !== 'passage')
        throw new UserError('A variable is not renamed, since a script may reach it in ways that are not followed.');
      return renamePassage(story, name, to);
    },
  };
}
