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

/** The conditions among the hooks of one hook or passage. */
export class ConditionChain {
  /** The last `if`, with the length of `out` after it; or whether the last hook was shown, if that is known. */
  #last: { readonly branches: OpenBranch[]; length: number } | boolean | TwineExpression | undefined;
  #asked: ConditionChain = this;

  constructor(
    private readonly out: TwineStatement[],
    private readonly context: MarkupContext,
  ) {}

  /** For a condition on a link or a command, which may ask about the last hook but leaves no trace. */
  aside(): ConditionChain {
    const chain = new ConditionChain(this.out, this.context);
    chain.#asked = this;
    return chain;
  }

  /** For a hook that has no condition. */
  note(wasShown: boolean | undefined): void {
    this.#last = wasShown;
  }

  /** Gives the list for the hook's statements. */
  open(test: TwineExpression | undefined, isElse: boolean, span: Span): TwineStatement[] {
    const branch: OpenBranch = { test, body: [], span };
    const last = this.#last;
    const isAdjacent =
      typeof last === 'object' &&
      'branches' in last &&
      last.branches.at(-1)!.test &&
      this.out.slice(last.length).every((each) => each.kind === 'text' && each.text !== '');
    if (isElse && isAdjacent) {
      last.branches.push(branch);
      last.length = this.out.length;
    } else {
      const branches = isElse ? [{ test: this.#asked.#wasShown(span), body: [], span }, branch] : [branch];
      this.#last = { branches, length: this.out.push({ kind: 'if', branches, span }) };
    }
    return branch.body;
  }

  #wasShown(span: Span): TwineExpression {
    if (typeof this.#last !== 'object') return this.#last === undefined ? unknown(span) : literal(this.#last, span);
    if (!('branches' in this.#last)) return this.#last;
    const { branches } = this.#last;
    const flag = variable(this.context.makeUpName('_shown'), span);
    // An `(else:)` that is not shown counts as the last hook, where an `(else-if:)` does not.
    const hasElse = !branches.at(-1)!.test;
    if (!hasElse) branches.push({ test: undefined, body: [], span });
    for (const { test, body } of branches) body.push(assign(flag, literal(hasElse === !test, span), span));
    this.#last = flag;
    return flag;
  }
}
