// Where a story names its passages.
import { stringAt } from '../../../formats/json/scan.js';
import type { TwineExpression, TwineStatement } from '../../../formats/twee/tree.js';
import type { Span } from '../../../model/finding.js';
import { memoised } from '../../../util/memo.js';
import { inTextOrder, type Occurrence } from '../language.js';
import type { OpenStory } from './story.js';

export interface PassageMention extends Occurrence {
  readonly name: string;
  /** A `string` is in code that may or may not take it for a passage. */
  readonly use: 'header' | 'start' | 'link' | 'jump' | 'include' | 'test' | 'string';
}

type Use = PassageMention['use'];

const START = /("start"\s*:\s*)("(?:[^"\\\n]|\\.)*")/;
const QUOTED = /"((?:[^"\\\n]|\\.){1,300})"|'((?:[^'\\\n]|\\.){1,300})'/g;

const isPassageName = ({ kind }: TwineExpression): boolean => kind === 'current' || kind === 'previous';

/** The expressions that a statement or a test takes for the name of a passage. */
export function targetsIn(part: TwineStatement | TwineExpression): [TwineExpression, Use][] {
  switch (part.kind) {
    case 'link':
    case 'jump':
    case 'include':
      return [[part.target, part.kind]];
    case 'visits':
      return [[part.passage, 'test']];
    case 'includes':
    case 'count':
      return part.of.kind === 'history' ? [[part.member, 'test']] : [];
    case 'binary':
      if (part.operator !== '==' && part.operator !== '!=') return [];
      return isPassageName(part.left) ? [[part.right, 'test']] : isPassageName(part.right) ? [[part.left, 'test']] : [];
    case 'object':
      // SugarCube hands a link to a widget as an object.
      return part.entries.some(([key]) => key === 'isLink')
        ? part.entries.flatMap(([key, value]) => (key === 'link' ? [[value, 'link']] : []))
        : [];
    default:
      return [];
  }
}

function literalsIn(target: TwineExpression): { name: string; span: Span }[] {
  if (target.kind === 'either') return target.among.flatMap(literalsIn);
  if (target.kind === 'conditional') return [target.ifTrue, target.ifFalse].flatMap(literalsIn);
  const value = target.kind === 'literal' ? target.value : undefined;
  return typeof value === 'string' || typeof value === 'number' ? [{ name: String(value), span: target.span }] : [];
}

/** A parser's span may have the quotes too, or be that of the whole link. */
function nameWithin(story: OpenStory, span: Span, name: string): Span | undefined {
  const text = story.textAt(span);
  const isFirst =
    text.startsWith('[[') && text.slice(2).trimStart().startsWith(name) && /<-|\]\[/.test(text) && !/\||->/.test(text);
  const at = isFirst ? text.indexOf(name, 2) : text.lastIndexOf(name);
  if (at !== -1) return { start: span.start + at, end: span.start + at + name.length };
  // It is written with escapes.
  return /^(["']).*\1$/.test(text) ? { start: span.start + 1, end: span.end - 1 } : undefined;
}

function startMention(story: OpenStory): PassageMention[] {
  const source = story.byName.get('StoryData')?.source;
  const found = source && START.exec(source.text);
  if (!found) return [];
  const [from, to] = [found.index + found[1]!.length, found.index + found[0].length];
  return [{ ...source.spanOf(from + 1, to - 1), name: stringAt(source.text, from, to), role: 'read', use: 'start' }];
}

/** Each string in a span that is a passage's name. */
function stringsIn(story: OpenStory, span: Span): { name: string; span: Span }[] {
  return [...story.textAt(span).matchAll(QUOTED)].flatMap(({ 0: quoted, index }) => {
    const [name, start] = [quoted.slice(1, -1), span.start + index + 1];
    return story.byName.has(name) ? [{ name, span: { start, end: start + name.length } }] : [];
  });
}

export const passageMentions = memoised((story: OpenStory): PassageMention[] => {
  const { statements = [], expressions = [] } = story.parsed() ?? {};
  const found = new Map<number, PassageMention>();
  const add = (name: string, within: Span, use: Use): void => {
    const span = name === '' ? undefined : nameWithin(story, within, name);
    if (span && !found.has(span.start)) found.set(span.start, { ...span, name, use, role: 'read' });
  };
  for (const { name, span } of story.written.passages)
    found.set(span.start, { ...span, name, use: 'header', role: 'definition' });
  for (const mention of startMention(story)) found.set(mention.start, mention);
  for (const parts of [statements, expressions])
    for (const part of parts)
      for (const [target, use] of targetsIn(part))
        for (const { name, span } of literalsIn(target)) add(name, span, use);
  for (const statement of statements) {
    if (statement.kind === 'opaque' && statement.passages.length > 0)
      for (const { name, span } of stringsIn(story, statement.span)) add(name, span, 'string');
    if (statement.kind === 'call')
      for (const { name, span } of statement.args.flatMap(literalsIn))
        if (story.byName.has(name)) add(name, span, 'string');
  }
  return [...found.values()].sort(inTextOrder);
});
