// Renames a passage, unless the story may name it in some way that would not follow.
import { type Splice, spliceAll } from '../../../edit/splice.js';
import { SourceFiles } from '../../../formats/source-files.js';
import type { Span } from '../../../model/finding.js';
import { countOf, escapeRegExp, quote } from '../../../util/text.js';
import { UserError } from '../../../util/user-error.js';
import type { Renamed } from '../language.js';
import { findComputed } from './computed-names.js';
import { passageMentions } from './passage-mentions.js';
import { OpenStory, type ParsedStory } from './story.js';

/** Each means something in a header, a link or a string of some story format. */
const MARKUP = /[[\]{}|<>"\\`$*~\p{Cc}]|^_|\([\w-]+:|\/\/|''|^\s|\s$/u;
const TESTS_PART_OF_NAME =
  /(?:\b(?:passage|previous)(?:\(\)|\.(?:name|title))?\s*\.\s*(?:startsWith|endsWith|includes|contains|indexOf|match|search|slice|split|substr|replace|to\w+Case|charAt)|\.test\(\s*(?:State\.)?passage|\(passage:\s*\)'s\s+name(?:'s|\s+(?:contains|does|matches))|\bin\s+\(passage:\s*\)'s\s+name)/;

const [PROSE, UNDERSTOOD] = [1, 2];

function firstMatch({ files }: OpenStory, pattern: RegExp): Span | undefined {
  for (const { text, start } of files.all) {
    const at = text.search(pattern);
    if (at !== -1) return { start: start + at, end: start + at };
  }
  return undefined;
}

/** By character: whether it is `PROSE`, or is `UNDERSTOOD` as a link's words or as part of some passage's name. */
function accountedFor(story: OpenStory, { statements }: ParsedStory): Uint8Array {
  const last = story.files.all.at(-1)!;
  const known = new Uint8Array(last.start + last.text.length);
  const mark = ({ start, end }: Span, value: number): void => void known.fill(value, start, end);
  for (const statement of statements) {
    if (statement.kind === 'text') mark(statement.span, PROSE);
    if (statement.kind !== 'link' && statement.kind !== 'click') continue;
    const { label } = statement;
    const isOwnSpan =
      /^(?:["']|\[\[(?!.*\]\[))/.test(story.textAt(label.span)) || label.span.start > statement.span.start;
    if (label.kind === 'literal' && !label.markup && isOwnSpan) mark(label.span, UNDERSTOOD);
  }
  for (const mention of passageMentions(story)) mark(mention, mention.use === 'string' ? 0 : UNDERSTOOD);
  const title = story.byName.get('StoryTitle');
  if (title) mark(title.source.span, UNDERSTOOD);
  return known;
}

/** Whether a word stands by itself, as a string, a link or a macro's argument, and not in a sentence or in code. */
function mayBeName(before: string, after: string): boolean {
  const isInMacro =
    before.lastIndexOf('<<') > before.lastIndexOf('>>') && /\s$/.test(before) && /^(?:\s|>>)/.test(after);
  const isBareArgument =
    isInMacro && !/["'`]/.test(before.slice(before.lastIndexOf('<<')).replace(/(["'`]).*?\1/g, ''));
  const isDelimited = /(?:["'`[|=]|->|&quot;)\s*$/.test(before) && /^\s*(?:\\?["'`]|\]|<-|>|&quot;)/.test(after);
  return isBareArgument || isDelimited;
}

/** A place that has the name and is no use that was understood. */
function findStray(story: OpenStory, parsed: ParsedStory, name: string): Span | undefined {
  const known = accountedFor(story, parsed);
  const spelling = [...name].map((each) => (/["']/.test(each) ? String.raw`\\*${each}` : escapeRegExp(each))).join('');
  const pattern = new RegExp(String.raw`(?<![\p{L}\p{N}_])${spelling}(?![\p{L}\p{N}_])`, 'gu');
  for (const { text, start } of story.files.all)
    for (const { 0: found, index } of text.matchAll(pattern)) {
      const span = { start: start + index, end: start + index + found.length };
      const [before, after] = [
        text.slice(Math.max(0, index - 200), index),
        text.slice(span.end - start, span.end - start + 20),
      ];
      const isSetting = story.passageAt(span.start)?.name === 'StoryData';
      // A parser may take HTML or an insert that it does not know for prose, so quotes count there too.
      const isProse = known[span.start] === PROSE && !/["']$/.test(before);
      if (known[span.start] !== UNDERSTOOD && !isProse && !isSetting && mayBeName(before, after)) return span;
    }
  // A string with escapes is not found in the text.
  return parsed.expressions.find(
    (each) =>
      each.kind === 'literal' &&
      each.value === name &&
      !known.subarray(each.span.start, each.span.end).includes(UNDERSTOOD),
  )?.span;
}

function checkNames(story: OpenStory, from: string, to: string): void {
  const passage = story.byName.get(from);
  if (!passage) throw new UserError(`The story has no passage ${quote(from)}.`);
  if (to.trim() === '') throw new UserError('A passage needs a name that is not blank.');
  if (story.byName.has(to)) throw new UserError(`The story already has a passage ${quote(to)}.`);
  const [mark] = MARKUP.exec(to) ?? [];
  if (mark) throw new UserError(`A link or a macro may misread a name that has ${quote(mark)} there. Choose another.`);
  const special = [from, to].find((name) => !story.isOrdinary({ ...passage, tags: [], name }));
  if (special) throw new UserError(`The name ${quote(special)} has a meaning of its own to the story format.`);
  if (story.format === 'harlowe' && !story.isOrdinary(passage))
    throw new UserError(
      `Harlowe runs passages like ${quote(from)} in the order of their names, which this could change.`,
    );
  if (typeof story.written.data.start !== 'string' && (from === 'Start' || to === 'Start'))
    throw new UserError('The story begins in the passage named "Start". First give "StoryData" a "start".');
}

function checkUses(story: OpenStory, from: string, to: string): void {
  const parsed = story.parsed();
  if (!parsed || story.format === 'snowman' || story.format === 'other')
    throw new UserError("Not all of this story's code is read, so a use of the name could be missed.");
  if (!story.byName.has(parsed.tree.start?.name ?? ''))
    throw new UserError("The story's start was not found, so it may have other files that name this passage.");
  const refuseAt = (span: Span | undefined, why: string): void => {
    if (span) throw new UserError(`${quote(from)} is not renamed, since ${story.files.lineOf(span.start)} ${why}.`);
  };
  refuseAt(parsed.tree.findings.find(({ rule }) => rule === 'syntax')?.span, 'has a fault that may hide a use of it');
  refuseAt(findStray(story, parsed, from), 'has that name where it may or may not mean the passage');
  refuseAt(findComputed(parsed, from) ?? findComputed(parsed, to), "works out a passage's name in play");
  refuseAt(firstMatch(story, TESTS_PART_OF_NAME), "looks at a part of a passage's name");
  // SugarCube gives each passage's element an id made from its name.
  const id = new RegExp(`passage-${(from.match(/[\p{L}\p{N}]+/gu) ?? []).join('[\\W_]*')}(?![\\w-])`, 'iu');
  if (story.format === 'sugarcube') refuseAt(firstMatch(story, id), 'uses the id that is made from its name');
}

function withSplices({ files }: OpenStory, splices: readonly Splice[]): OpenStory | undefined {
  const texts = files.all.map((file) => {
    const own = splices.filter(({ start }) => files.fileAt(start) === file);
    const moved = own.map(({ start, end, text }) => ({ start: start - file.start, end: end - file.start, text }));
    return { file: file.file, text: spliceAll(file.text, moved) };
  });
  return OpenStory.in(new SourceFiles(texts));
}

export function renamePassage(story: OpenStory, from: string, to: string): Renamed {
  checkNames(story, from, to);
  checkUses(story, from, to);
  const mentions = passageMentions(story);
  const splices = mentions
    .filter(({ name }) => name === from)
    .map(({ start, end }): Splice => {
      const before = story.textAt({ start: start - 1, end: start });
      const isBareArgument = /<<[\w-]+\s+$/.test(story.lineAround(start)[0]);
      return { start, end, text: isBareArgument ? `"${to}"` : before === "'" ? to.replaceAll("'", "\\'") : to };
    });
  // Read again, the story must name the same passages in the same places.
  const renamed = withSplices(story, splices);
  const after = renamed ? passageMentions(renamed).filter(({ use }) => use !== 'string') : [];
  const before = mentions.filter(({ use }) => use !== 'string');
  const differing = before.find(
    ({ name, use }, at) => after[at]?.name !== (name === from ? to : name) || after[at].use !== use,
  );
  if (differing || after.length !== before.length) {
    const place = differing ? story.files.lineOf(differing.start) : 'the story';
    throw new UserError(`With the name ${quote(to)}, ${place} would not be read as it is now. Choose another.`);
  }
  const adopted = mentions.filter(({ name }) => name === to).length;
  const note = `The story already had ${countOf(adopted, 'reference')} to ${quote(to)}, now to this passage.`;
  return { splices, notes: adopted > 0 ? [note] : [] };
}
