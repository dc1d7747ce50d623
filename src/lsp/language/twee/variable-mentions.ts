// Where a story names its variables. Temporary ones are left out.
import { isData } from '../../../formats/twee/roles.js';
import type { TwineExpression, TwineStatement } from '../../../formats/twee/tree.js';
import { memoised } from '../../../util/memo.js';
import { inTextOrder, type Occurrence } from '../language.js';
import type { OpenStory } from './story.js';

export interface VariableMention extends Occurrence {
  readonly name: string;
}

const VARIABLE = /(?<!\$)\$\p{L}[\p{L}\p{N}_]*/gu;

export const hasSigils = ({ format }: OpenStory): boolean => format === 'sugarcube' || format === 'harlowe';

/** Found in the text, since the tree keeps nothing of code that it does not follow. */
export function variablesWithSigils(story: OpenStory): VariableMention[] {
  return story.written.passages
    .filter((passage) => !isData(passage))
    .flatMap(({ source }) =>
      [...source.text.matchAll(VARIABLE)].map(({ 0: name, index }): VariableMention => {
        return { ...source.spanOf(index, index + name.length), name, role: 'read' };
      }),
    );
}

function rootIn(story: OpenStory, expression: TwineExpression): VariableMention[] {
  if (expression.kind === 'property') return rootIn(story, expression.of);
  if (expression.kind !== 'variable' || expression.isTemporary) return [];
  const { name, span } = expression;
  const words = [...story.textAt(span).matchAll(/[\p{L}\p{N}_$]+/gu)];
  const at = words.find(([word]) => word === name)?.index;
  return at === undefined ? [] : [{ start: span.start + at, end: span.start + at + name.length, name, role: 'read' }];
}

const changedBy = (statement: TwineStatement): TwineExpression[] =>
  statement.kind === 'assign' || statement.kind === 'input' ? [statement.target] : [];

export const variableMentions = memoised((story: OpenStory): VariableMention[] => {
  const { statements = [], expressions = [] } = story.parsed() ?? {};
  const all = hasSigils(story) ? variablesWithSigils(story) : expressions.flatMap((each) => rootIn(story, each));
  const found = new Map(all.map((mention) => [mention.start, mention]));
  for (const mention of statements.flatMap(changedBy).flatMap((target) => rootIn(story, target)))
    if (found.has(mention.start)) found.set(mention.start, { ...mention, role: 'definition' });
  return [...found.values()].sort(inTextOrder);
});
