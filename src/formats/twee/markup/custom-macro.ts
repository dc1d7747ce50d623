// A macro that is not the story format's own.
import type { Span } from '../../../model/finding.js';
import type { TwineBody, TwineExpression, TwineStatement } from '../tree.js';
import { partsOf } from '../walk.js';
import type { MarkupContext } from './context.js';
import { Footprint } from './javascript/footprint.js';
import { isHarmless, opaque, stringIn } from './nodes.js';

const leavesOf = (expression: TwineExpression): TwineExpression[] => [
  expression,
  ...partsOf(expression).flatMap(leavesOf),
];

/** One that no script defines may come from a file that was not read, and so may do anything. */
export function customMacro(
  name: string,
  what: string,
  args: readonly TwineExpression[],
  body: TwineBody,
  span: Span,
  context: MarkupContext,
): TwineStatement[] {
  const { scripts } = context;
  const defined = scripts.macroNamed(name);
  const footprint = defined ?? new Footprint();
  if (!defined && !scripts.isComplete && !scripts.childTags.has(name)) footprint.traits.add('evaluates').add('forces');
  const leaves = args.flatMap(leavesOf);
  for (const leaf of leaves)
    if (leaf.kind === 'variable') for (const names of [footprint.reads, footprint.escapes]) names.add(leaf.name);
  const { traits: _, ...reach } = scripts.reachOf(
    footprint,
    leaves.flatMap((leaf) => stringIn(leaf) ?? []),
  );
  const stored = leaves.flatMap((leaf) => (leaf.kind === 'literal' ? (leaf.markup ?? []) : []));
  const inner = [...stored, ...body];
  // Text alone is the same to play whether it is shown or not.
  return isHarmless(reach) && inner.every(({ kind }) => kind === 'text')
    ? inner
    : [opaque('macro', what, reach, span, inner)];
}
