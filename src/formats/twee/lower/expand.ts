// Writes out a passage's statements as steps. What recurses or multiplies past a limit becomes opaque.
import type { Span } from '../../../model/finding.js';
import { memoised } from '../../../util/memo.js';
import type { StatementOf, TwineBody, TwineExpression, TwinePassage, TwineStatement, TwineStory } from '../tree.js';
import { rootOf, statementsIn } from '../walk.js';
import { reachOfBody } from './body-reach.js';
import { isEarlierExport, outcomeOfExport } from './earlier-export.js';
import { asksForOtherPassage, mayHaveEnding } from './elsewhere.js';
import { expandCode } from './expand-code.js';
import { expandLoop } from './expand-loops.js';
import { expandCall, expandInclude, expandPrint } from './expand-shown.js';
import { expandTimer } from './expand-timers.js';
import type { Expansion } from './expansion.js';
import { languageOf } from './phrases.js';
import { type Remark, remarkOfBody } from './remarks.js';
import type { StepContext, StepMaker } from './step-maker.js';
import { type Bound, type PageStep, stepsIn } from './steps.js';
import { StoredStrings } from './stored.js';
import { StoredArrays } from './stored-arrays.js';

const MAX_PAGE_STATEMENTS = 10_000;
/** A story may be written out to this many statements, and so many more for each passage and statement that it has. */
const STORY_ALLOWANCE = { least: 40_000, perPassage: 100, perStatement: 10 };
/** Of bodies inside one another, past which no more are brought in. */
const MAX_NESTING = 200;

export class Expander implements Expansion {
  /** The bodies that were left opaque somewhere. */
  readonly skipped = new Set<TwineBody>();
  readonly stored: StoredStrings;
  readonly arrays: StoredArrays;
  #storyBudget: number;
  #pageBudget = 0;
  #lastNumber = 0;
  #nesting = 0;

  readonly #remarkOf = (body: TwineBody): Remark | undefined =>
    (isEarlierExport(this.story) && outcomeOfExport(body)) || remarkOfBody(body, languageOf(this.story).vocabulary);

  readonly #reachOf = memoised((body: TwineBody) => reachOfBody(this.story, body));

  /** A status bar is on every page, and mostly does nothing. */
  readonly #isProse = memoised((body: TwineBody): boolean =>
    body.every((each) => {
      if (each.kind === 'if') return each.branches.every((branch) => this.#isProse(branch.body));
      return (
        each.kind === 'text' ||
        (each.kind === 'print' && this.stored.markupIn(each.value).length === 0 && rootOf(each.value)?.[0] !== '_')
      );
    }),
  );

  constructor(
    readonly story: TwineStory,
    statements: readonly TwineStatement[],
    readonly make: StepMaker,
  ) {
    this.stored = new StoredStrings(statements);
    this.arrays = new StoredArrays(statements);
    const { least, perPassage, perStatement } = STORY_ALLOWANCE;
    this.#storyBudget = least + perPassage * story.passages.length + perStatement * statements.length;
  }

  begin(passage: TwinePassage | undefined): StepContext {
    this.#pageBudget = MAX_PAGE_STATEMENTS * (passage ? 1 : 10);
    return { scope: { passage, bindings: new Map() }, isOwn: true, isShown: true, open: [], sources: [] };
  }

  body(body: TwineBody, context: StepContext): PageStep[] {
    const isSpeaking = context.isOwn && context.isShown;
    if (!isSpeaking && !this.make.keepsProse && this.#isProse(body)) return [];
    this.spend(body.length + 1);
    const remark = isSpeaking ? this.#remarkOf(body) : undefined;
    this.#nesting++;
    const steps = body.flatMap((statement) => this.#statement(statement, context));
    this.#nesting--;
    return remark ? [...steps, { kind: 'remark', ...remark, span: body[0]!.span }] : steps;
  }

  get isSpent(): boolean {
    return this.#pageBudget < 0 || this.#storyBudget < 0;
  }

  spend(statements: number): void {
    this.#pageBudget -= statements;
    this.#storyBudget -= statements;
  }

  nextNumber(): number {
    return ++this.#lastNumber;
  }

  inline(body: TwineBody, span: Span, what: string, context: StepContext): PageStep[] {
    const { open } = context;
    const isRecursive = open.includes(body);
    if (!isRecursive && this.#nesting < MAX_NESTING && !this.isSpent)
      return this.body(body, { ...context, open: [...open, body] });
    this.skipped.add(body);
    const named = `${what}, which ${isRecursive ? 'shows itself' : 'is too large to follow'},`;
    return expandCode(
      this,
      { kind: 'opaque', reason: 'macro', what: named, body: [], span, ...this.#reachOf(body) },
      context,
    );
  }

  #statement(statement: TwineStatement, context: StepContext): PageStep[] {
    const { scope, isOwn } = context;
    const { span } = statement;
    const bind = (expression: TwineExpression): Bound => ({ expression, scope });
    switch (statement.kind) {
      case 'text':
        return [];
      case 'print':
        return expandPrint(this, statement, context);
      case 'assign':
        return [
          {
            kind: 'assign',
            operation: statement.operation,
            target: bind(statement.target),
            value: bind(statement.value),
            span,
          },
        ];
      case 'if':
        return this.make.choose(
          this.#branchesHere(statement, context).map(({ test, body, span }) => ({
            kind: 'branch',
            test: test && bind(test),
            steps: this.body(body, context),
            span,
          })),
        );
      case 'link':
        return this.#link(statement, context);
      case 'click':
        return this.make.click(
          'click',
          statement,
          bind(statement.label),
          this.body(statement.body, { ...context, afterwards: undefined }),
          statement.repeats,
          context,
        );
      case 'delayed':
        return expandTimer(this, statement, context);
      case 'jump':
        return [{ kind: 'jump', how: 'jump', target: bind(statement.target), halts: statement.halts, isOwn, span }];
      case 'undo':
      case 'restart':
        return [{ kind: 'jump', how: 'jump', target: undefined, halts: this.story.format === 'harlowe', isOwn, span }];
      case 'stop':
        return context.timer ? [{ kind: 'erase', removed: new Set([context.timer]), span }] : [];
      case 'include':
        return expandInclude(this, bind(statement.target), { ...context, sources: [...context.sources, statement] });
      case 'call':
        return expandCall(this, statement, context);
      case 'loop':
        return expandLoop(this, statement, context);
      case 'silent':
      case 'insert':
        return this.body(statement.body, { ...context, isShown: statement.kind === 'insert' });
      case 'erase':
        return statement.removed.length > 0
          ? [{ kind: 'erase', removed: new Set(statementsIn(statement.removed)), span }]
          : [];
      case 'input':
        return this.make.input(statement, context);
      case 'opaque':
        return expandCode(this, statement, context);
    }
  }

  #branchesHere({ branches }: StatementOf<'if'>, { scope, sources }: StepContext): StatementOf<'if'>['branches'] {
    const { story } = this;
    const here = scope.passage;
    if (this.make.keepsProse || story.format !== 'sugarcube' || sources.length === 0 || !here) return branches;
    return branches.filter(
      ({ test, body }) => !test || !asksForOtherPassage(test, here, story) || mayHaveEnding(body, story),
    );
  }

  #link(link: StatementOf<'link'>, context: StepContext): PageStep[] {
    const { scope, isOwn } = context;
    const [label, target] = [
      { expression: link.label, scope },
      { expression: link.target, scope },
    ];
    const steps = this.body(link.body, { ...context, isShown: false, afterwards: undefined });
    if (!stepsIn(steps).some(({ kind }) => kind === 'jump'))
      return this.make.click('link', link, label, steps, true, context, target);
    // A jump in its body is made after the link's own move.
    const move: PageStep = { kind: 'jump', how: 'jump', target, halts: false, isOwn, span: link.span };
    return this.make.click('click', link, label, [move, ...steps], true, context);
  }
}
