// The opaque parts of a story, one for each place in its source.
import type { Span } from '../../../model/finding.js';
import type { OpaquePart } from '../../opaque.js';
import type { OpaqueReason } from '../tree.js';
import { type Cause, Slot } from './slot.js';

const WORDS: Record<OpaqueReason, Pick<OpaquePart, 'what' | 'hope'>> = {
  chance: { what: 'chance', hope: 'favours the player' },
  input: { what: 'the typed answer', hope: 'is the right one' },
  javascript: { what: 'the JavaScript', hope: 'lets the player through' },
  macro: { what: 'the macro', hope: 'lets the player through' },
  expression: { what: 'the expression', hope: 'works out for the player' },
};

export class StoryParts {
  readonly #known = new Map<string, OpaquePart>();

  /** The first `what` given for a place stands. */
  at(span: Span, reason: OpaqueReason, what?: string): OpaquePart {
    const key = `${span.start} ${span.end}`;
    const part = this.#known.get(key) ?? { ...WORDS[reason], ...(what !== undefined && { what }), span };
    this.#known.set(key, part);
    return part;
  }
}

/** The part nearest to a cause. */
export function partBehind(cause: Cause): OpaquePart {
  const met = new Set([cause]);
  for (const each of met) {
    if (!(each instanceof Slot)) return each;
    for (const further of each.causes) met.add(further);
  }
  return (cause as Slot).blame!();
}
