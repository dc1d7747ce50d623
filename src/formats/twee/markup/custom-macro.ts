// A macro that is not the story format's own.
import type { Span } from '../../../model/finding.js';
import type { TwineBody, TwineExpression, TwineStatement } from '../tree.js';
import { expressionsIn } from '../walk.js';
import type { MarkupContext } from './context.js';
import { Footprint } from './javascript/footprint.js';
import { isHarmless, opaque, stringIn } from './nodes.js';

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
  const parts = args.flatMap(expressionsIn);
  for (const part of parts)
    if (part.kind === 'variable') for (const names of [footprint.reads, footprint.escapes]) names.add(part.name);
  const { traits: _, ...reach } = scripts.reachOf(
    footprint,
    parts.flatMap((part) => stringIn(part) ?? []),
  );
  const stored = parts.flatMap((part) => (part.kind === 'literal' ? (part.markup ?? []) : []));
  const inner = [...stored, ...body];
  // Text alone is the same to play whether it is shown or not.
  return isHarmless(reach) && inner.every(({ kind }) => kind === 'text')
    ? inner
    : [opaque('macro', what, reach, span, inner)];
}
