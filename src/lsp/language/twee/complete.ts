// Completion in Twee. It goes by the line alone, since markup that is not closed yet is mere text to the parsers.
import { isData } from '../../../formats/twee/roles.js';
import type { StoryFormat } from '../../../formats/twee/tree.js';
import type { WrittenPassage } from '../../../formats/twee/written.js';
import { abridge } from '../../../util/text.js';
import type { CompletionOffer } from '../language.js';
import type { OpenStory } from './story.js';
import { hasSigils, variableMentions, variablesWithSigils } from './variable-mentions.js';

/** What a name replaces, counted from the cursor, and how it is written there. */
interface Gap {
  readonly before: number;
  readonly after: number;
  write(name: string): string | undefined;
}

const STRING = String.raw`(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')`;
const OPEN_STRING = String.raw`("(?:[^"\\]|\\.)*|'(?:[^'\\]|\\.)*|)$`;
const beforeName = (...leads: string[]): RegExp => new RegExp(`(?:${leads.join('|')})${OPEN_STRING}`, 'i');

const PASSAGE_ARGUMENT: Partial<Record<StoryFormat, RegExp>> = {
  sugarcube: beforeName(
    String.raw`<<(?:goto|include|display|choice)\s+`,
    String.raw`<<(?:link|button|click|back|return)\s+(?:${STRING}|[$_][\w.]+|\x60[^\x60]*\x60)\s+`,
    String.raw`<<actions\s+(?:${STRING}\s+)*`,
    String.raw`\b(?:(?:has|last)?visited|Engine\.play|Story\.(?:get|has))\(\s*(?:${STRING}\s*,\s*)*`,
    String.raw`\b(?:passage|previous)\(\)\s*(?:is|isnot|eq|neq|[!=]==?)\s+`,
    String.raw`\bdata-passage=`,
  ),
  harlowe: beforeName(
    String.raw`\((?:go-?to|redirect|display|visited|passage):\s*(?:\(either:\s*(?:${STRING}\s*,\s*)*)?`,
    String.raw`\((?:link(?:-?reveal)?|click|mouse(?:over|out))-?go-?to:\s*(?:${STRING}|[?$_]\w+)\s*,\s*`,
    String.raw`\(history:\s*\)\s+contains\s+`,
  ),
  chapbook: beforeName(
    String.raw`\{\s*(?:link\s+to|embed\s+passage(?:\s+named)?):\s*`,
    String.raw`\{\s*reveal\s+link:[^{}]*\bpassage:\s*`,
  ),
};
const START = beforeName(String.raw`"start"\s*:\s*`);
const CHAPBOOK_VARIABLE = /(?:\{|^\[(?:if|unless)\s(?:[^\]'"]*[\s!(&|=<>])?)([\w$]*)$/;
/** A section of variables, or an input. */
const CHAPBOOK_SETS = /^--$|\bfor:/m;
const WORD = /^[\p{L}\p{N}_]*/u;
/** No link or macro that is typed by hand is longer, and the patterns above are not linear. */
const LOOK_BACK = 500;
const PREVIEW_LENGTH = 300;

const wordLength = (text: string): number => WORD.exec(text)![0].length;

export const previewOf = ({ source }: WrittenPassage): string => abridge(source.text, PREVIEW_LENGTH);

function gapInLink(before: string, after: string, format: StoryFormat): Gap | undefined {
  const opener = before.lastIndexOf('[[');
  const typed = before.slice(opener + 2);
  if (opener === -1 || /\][\][]|<-/.test(typed) || typed.endsWith(']')) return undefined;
  const rest = /^((?:(?!\[\[).)*?)(?:\]\]|\]\[|<-)/.exec(after)?.[1];
  // The cursor is in the link's words.
  if (rest !== undefined && /\||->/.test(rest)) return undefined;
  const target = typed.split(/\||->/).at(-1)!;
  // Only SugarCube ignores spaces round a name.
  const trims = format === 'sugarcube';
  const length = rest === undefined ? wordLength(after) : (trims ? rest.trimEnd() : rest).length;
  const closer = rest !== undefined ? '' : after[length] === ']' ? ']' : ']]';
  return {
    before: (trims ? target.trimStart() : target).length,
    after: length,
    write: (name) => (/\||->|<-|\]/.test(name) ? undefined : name + closer),
  };
}

function gapInString(pattern: RegExp | undefined, before: string, after: string, usualQuote: string): Gap | undefined {
  const typed = pattern?.exec(before)?.[1];
  if (typed === undefined || (typed === '' && /^[^\s>)},]/.test(after))) return undefined;
  const quote = typed[0] ?? usualQuote;
  // A quote beyond the end of the macro belongs to something else.
  const closed = new RegExp(
    String.raw`^(?:(?!>>|\)\s*[[(]|[,}]\s*\w*[:"'{])[^${quote}\\]|\\.)*(?=${quote}(?![\p{L}\p{N}]))`,
    'u',
  );
  const rest = typed === '' ? undefined : closed.exec(after)?.[0];
  return {
    before: Math.max(0, typed.length - 1),
    after: rest?.length ?? wordLength(after),
    write: (name) =>
      (typed === '' ? quote : '') +
      name.replaceAll('\\', '\\\\').replaceAll(quote, `\\${quote}`) +
      (rest === undefined ? quote : ''),
  };
}

function completeVariable(story: OpenStory, cursor: number, before: string, after: string): CompletionOffer[] {
  const pattern = hasSigils(story)
    ? /(?<!\$)(\$[\p{L}\p{N}_]*)$/u
    : story.format === 'chapbook'
      ? CHAPBOOK_VARIABLE
      : undefined;
  const typed = pattern?.exec(before)?.[1];
  if (typed === undefined) return [];
  const [start, end] = [cursor - typed.length, cursor + wordLength(after)];
  const all = hasSigils(story)
    ? variablesWithSigils(story)
    : variableMentions(story.narrowedTo(({ source }) => CHAPBOOK_SETS.test(source.text)));
  const others = all.filter((each) => each.start !== start);
  return [...new Set(others.map(({ name }) => name))].map((name) => ({
    label: name,
    kind: 'variable',
    splice: { start, end, text: name },
  }));
}

export function completeTwee(story: OpenStory, cursor: number): CompletionOffer[] {
  const passage = story.passageAt(cursor);
  const [line, after] = story.lineAround(cursor);
  const isStoryData = passage?.name === 'StoryData';
  if (!passage || line.startsWith('::') || (isData(passage) && !isStoryData)) return [];
  const { format } = story;
  const before = line.slice(-LOOK_BACK);
  const variables = isStoryData ? [] : completeVariable(story, cursor, before, after);
  const gap = isStoryData
    ? gapInString(START, before, after, '"')
    : (gapInLink(before, after, format) ??
      gapInString(PASSAGE_ARGUMENT[format], before, after, format === 'chapbook' ? "'" : '"'));
  if (!gap || variables.length > 0) return variables;
  return [...story.byName.values()].flatMap((each): CompletionOffer[] => {
    const text = story.isOrdinary(each) && each.name !== '' ? gap.write(each.name) : undefined;
    if (text === undefined) return [];
    const splice = { start: cursor - gap.before, end: cursor + gap.after, text };
    return [{ label: each.name, kind: 'passage', description: previewOf(each), splice }];
  });
}
