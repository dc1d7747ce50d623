// Harlowe's `(else:)` asks whether the last hook beside it was shown, however far back that is.
import type { Span } from '../../../../model/finding.js';
import type { TwineExpression, TwineStatement } from '../../tree.js';
import type { MarkupContext } from '../context.js';
import { assign, literal, unknown, variable } from '../nodes.js';

interface OpenBranch {
  readonly test: TwineExpression | undefined;
  readonly body: TwineStatement[];
  readonly span: Span;
}

type LastHook =
  /** The last `if`, with the length of `out` after it. */
  { readonly branches: OpenBranch[]; length: number } | { readonly wasShown: (span: Span) => TwineExpression };

/** The conditions among the hooks of one hook or passage. */
export class ConditionChain {
  #last: LastHook | undefined;

  constructor(
    private readonly out: TwineStatement[],
    private readonly context: MarkupContext,
  ) {}

  /** For a hook that has no condition. */
  note(isSurelyShown: boolean): void {
    this.#last = { wasShown: (span) => (isSurelyShown ? literal(true, span) : unknown(span)) };
  }

  /** Gives the list for what the condition is on. If that is a link or a command, it leaves no trace. */
  open(test: TwineExpression | undefined, isElse: boolean, isHook: boolean, span: Span): TwineStatement[] {
    const last = this.#last;
    // With no hook before it, an `(else:)` is an error, and what follows is shown as it is.
    if (isElse && !last) return this.out;
    const branch: OpenBranch = { test, body: [], span };
    if (isElse && isHook && last && 'branches' in last && this.#isAdjacent(last)) {
      last.branches.push(branch);
      last.length = this.out.length;
    } else {
      const branches = isElse && last ? [{ test: this.#wasShown(last, span), body: [], span }, branch] : [branch];
      const length = this.out.push({ kind: 'if', branches, span });
      if (isHook) this.#last = { branches, length };
    }
    return branch.body;
  }

  /** An empty text keeps the place of a statement that is still to come. */
  #isAdjacent({ branches, length }: { readonly branches: OpenBranch[]; length: number }): boolean {
    return !!branches.at(-1)!.test && this.out.slice(length).every((each) => each.kind === 'text' && each.text !== '');
  }

  #wasShown(last: LastHook, span: Span): TwineExpression {
    if ('wasShown' in last) return last.wasShown(span);
    const { branches } = last;
    const flag = variable(this.context.makeUpName('_shown'), span);
    // An `(else:)` that is not shown counts as the last hook, where an `(else-if:)` does not.
    const hasElse = !branches.at(-1)!.test;
    if (!hasElse) branches.push({ test: undefined, body: [], span });
    for (const { test, body } of branches) body.push(assign(flag, literal(hasElse === !test, span), span));
    this.#last = { wasShown: () => flag };
    return flag;
  }
}
