// Writes out a passage's statements as steps. What recurses or multiplies past a limit becomes opaque.
import type { Span } from '../../../model/finding.js';
import type { StoryLinkKind } from '../../../model/page-links.js';
import { lazy, memoised } from '../../../util/memo.js';
import { quote } from '../../../util/text.js';
import type {
  CodeReach,
  OpaqueReason,
  StatementOf,
  TwineBody,
  TwineExpression,
  TwinePassage,
  TwineStatement,
  TwineStory,
} from '../tree.js';
import { referencesIn, statementsIn } from '../walk.js';
import type { StoryParts } from './parts.js';
import { type Remark, remarkOfName, remarkOfTags, remarkOfText } from './remarks.js';
import {
  type Bound,
  EVERY_VARIABLE,
  type Page,
  type PageScope,
  type PageStep,
  resolve,
  rootOf,
  type StepBranch,
  stepsIn,
} from './steps.js';
import { expressionsIn, StoredStrings, variableOf } from './stored.js';

const MAX_PAGE_STATEMENTS = 10_000;
/** A story may be written out to this many statements, and so many more for each passage and statement that it has. */
const STORY_ALLOWANCE = { least: 40_000, perPassage: 100, perStatement: 10 };
/** Of bodies inside one another, past which no more are brought in. */
const MAX_NESTING = 200;
/** The turns of a loop, the passages that one include may show, and the stored strings that one print may run. */
const MAX_WRITTEN_OUT = 64;
/** Any answer does where a story only asks for a name. */
const TYPED_ANSWER = 'Alex';

interface Context {
  readonly scope: PageScope;
  readonly isOwn: boolean;
  readonly isShown: boolean;
  /** The bodies being written out, and the statements that brought them. */
  readonly open: readonly TwineBody[];
  readonly sources: readonly TwineStatement[];
  /** What a container widget was given. */
  readonly contents?: { readonly body: TwineBody; readonly context: Context } | undefined;
}

const literal = (value: string, span: Span): TwineExpression => ({ kind: 'literal', value, span });
const variable = (name: string, span: Span): TwineExpression => ({ kind: 'variable', name, isTemporary: false, span });
const isOnlyWords = (steps: readonly PageStep[]): boolean =>
  stepsIn(steps).every(({ kind }) => kind === 'if' || kind === 'remark');

const remarkOfBody = memoised((body: TwineBody): PageStep | undefined => {
  const texts = body.flatMap((statement) => {
    if (statement.kind === 'text') return statement.text;
    // A link may say it: [[The end.->Start]]
    const isLabelled = statement.kind === 'link' || statement.kind === 'click';
    return isLabelled && statement.label.kind === 'literal'
      ? `\n${statement.label.value}\n`
      : statement.kind === 'print'
        ? '…'
        : [];
  });
  const remark = remarkOfText(texts.join(''));
  return remark && { kind: 'remark', ...remark, span: body[0]!.span };
});

const variablesAssigned = memoised(
  (body: TwineBody) =>
    new Set(statementsIn(body).flatMap((each) => (each.kind === 'assign' ? [variableOf(each.target)] : []))),
);

const mayJumpUnasked = memoised((body: TwineBody): boolean =>
  body.some((each) => {
    if (each.kind === 'if') return each.branches.some((branch) => mayJumpUnasked(branch.body));
    if (each.kind === 'jump' || (each.kind === 'opaque' && each.isForcing)) return true;
    return 'body' in each && !['link', 'click', 'delayed'].includes(each.kind) && mayJumpUnasked(each.body);
  }),
);

export class Expander {
  readonly #stored: StoredStrings;
  #storyBudget: number;
  #pageBudget = 0;
  #copies = 0;
  #nesting = 0;

  /** What a body that is not written out may do. */
  readonly #reachOf = memoised((first: TwineBody): CodeReach => {
    const [bodies, writes, passages] = [new Set([first]), new Set<string>(), new Set<string>()];
    let [writesAny, leadsAnywhere, isForcing] = [false, false, false];
    for (const body of bodies) {
      isForcing ||= mayJumpUnasked(body);
      for (const { kind, name } of referencesIn(body)) {
        if (kind !== 'include') passages.add(name);
        else bodies.add(this.story.byName.get(name)?.body ?? first);
      }
      for (const each of statementsIn(body)) {
        if (each.kind === 'call') bodies.add(this.story.widgets.get(each.widget)?.body ?? first);
        else if (each.kind === 'assign' || each.kind === 'input') {
          const name = variableOf(each.target);
          if (name === undefined || name === '_args') writesAny = true;
          else writes.add(name);
        } else if (each.kind === 'opaque') {
          if (each.writes === 'any') writesAny = true;
          else for (const name of each.writes) writes.add(name);
          if (each.leads !== 'nowhere') for (const name of each.passages) passages.add(name);
          leadsAnywhere ||= each.leads === 'anywhere';
        } else if ('target' in each && each.target.kind !== 'literal') {
          leadsAnywhere = true;
          writesAny ||= each.kind === 'include';
        }
      }
    }
    const leads = leadsAnywhere ? 'anywhere' : 'named';
    return { writes: writesAny ? 'any' : [...writes], reads: [], passages: [...passages], leads, isForcing };
  });

  /** A status bar is on every page, and mostly does nothing. */
  readonly #isProse = memoised((body: TwineBody): boolean =>
    body.every((each) => {
      if (each.kind === 'if') return each.branches.every((branch) => this.#isProse(branch.body));
      return (
        each.kind === 'text' ||
        (each.kind === 'print' && this.#markupIn(each.value).length === 0 && variableOf(each.value)?.[0] !== '_')
      );
    }),
  );

  readonly #hasJumps = lazy(() =>
    [...this.story.passages, ...this.story.widgets.values()].some(({ body }) => mayJumpUnasked(body)),
  );

  readonly #markupIn = memoised((value: TwineExpression) => this.#stored.in(value).filter(({ markup }) => markup));

  constructor(
    private readonly story: TwineStory,
    statements: readonly TwineStatement[],
    private readonly parts: StoryParts,
    /** Whether branches that only change the words are kept. */
    private readonly keepsProse = false,
  ) {
    this.#stored = new StoredStrings(statements);
    const { least, perPassage, perStatement } = STORY_ALLOWANCE;
    this.#storyBudget = least + perPassage * story.passages.length + perStatement * statements.length;
  }

  startUp(): PageStep[] {
    const context = this.#begin(undefined);
    const passages = this.#isOpeningShown ? [] : this.story.special.startup;
    return [this.story.setUp, ...passages.map(({ body }) => body)].flatMap((body) => this.#body(body, context));
  }

  /** Harlowe shows its start-up passages on the first page, which matters if they link or jump. */
  get #isOpeningShown(): boolean {
    const { format, special } = this.story;
    return (
      format === 'harlowe' &&
      special.startup.some(({ body }) => referencesIn(body).some(({ kind }) => kind !== 'include'))
    );
  }

  #opening({ span }: TwinePassage, context: Context): PageStep[] {
    const visits: TwineExpression = { kind: 'visits', passage: { kind: 'current', span }, span };
    const isFirst: TwineExpression = {
      kind: 'binary',
      operator: '<=',
      left: visits,
      right: { kind: 'literal', value: 1, span },
      span,
    };
    return this.#onlyIf(
      { expression: isFirst, scope: context.scope },
      this.story.special.startup.flatMap(({ body }) => this.#body(body, context)),
    );
  }

  /** `chosen` is what the user has said of the passage, which stands in for its tags. */
  page(passage: TwinePassage, chosen: Remark | undefined, isStart: boolean): Page {
    const own = this.#begin(passage);
    const { special, handlers } = this.story;
    const beside = (passages: readonly TwinePassage[]): PageStep[] =>
      passages.flatMap(({ body, span }) => this.#inline(body, span, 'the passage', { ...own, isOwn: false }));
    const isWritten = passage.body.some(
      (each) => each.kind !== 'text' || !/^\W*(TODO|Double-click this passage to edit it)?\W*$/i.test(each.text),
    );
    const remarks = [chosen ?? remarkOfTags(passage.tags), isWritten ? remarkOfName(passage.name) : undefined];
    const steps = [
      ...remarks.flatMap((remark): PageStep[] => (remark ? [{ kind: 'remark', ...remark, span: passage.span }] : [])),
      ...(isStart && this.#isOpeningShown ? this.#opening(passage, own) : []),
      ...beside(special.header),
      ...this.#body(passage.body, { ...own, open: [passage.body] }),
      ...beside(special.footer),
      ...beside(special.menu),
      ...handlers.flatMap((code) => this.#handler(code, { ...own, isOwn: false })),
    ];
    return { passage, steps, entering: [], leaving: [], temporaries: [], previous: [] };
  }

  /** What runs unasked may change its variables at any moment, which the slicer sees to. A key can be left alone. */
  #handler(code: StatementOf<'opaque'>, context: Context): PageStep[] {
    const moves = this.#code({ ...code, writes: [], body: [] }, context);
    if (code.reason !== 'input') return moves;
    const changes = this.#code({ ...code, leads: 'nowhere', isForcing: false, body: [] }, context);
    const unknown = this.#opaque(code.span, code.reason, context.scope);
    return [...moves, ...this.#onlyIf(unknown, this.#click('code', code, unknown, changes, true, context))];
  }

  #begin(passage: TwinePassage | undefined): Context {
    this.#pageBudget = MAX_PAGE_STATEMENTS * (passage ? 1 : 10);
    return { scope: { passage, bindings: new Map() }, isOwn: true, isShown: true, open: [], sources: [] };
  }

  #body(body: TwineBody, context: Context): PageStep[] {
    const isSpeaking = context.isOwn && context.isShown;
    if (!isSpeaking && !this.keepsProse && this.#isProse(body)) return [];
    this.#pageBudget -= body.length + 1;
    this.#storyBudget -= body.length + 1;
    const remark = isSpeaking ? remarkOfBody(body) : undefined;
    this.#nesting++;
    const steps = body.flatMap((statement) => this.#statement(statement, context));
    this.#nesting--;
    return remark ? [...steps, { ...remark }] : steps;
  }

  get #isSpent(): boolean {
    return this.#pageBudget < 0 || this.#storyBudget < 0;
  }

  #inline(body: TwineBody, span: Span, what: string, context: Context): PageStep[] {
    const { open } = context;
    const isRecursive = open.includes(body);
    if (!isRecursive && this.#nesting < MAX_NESTING && !this.#isSpent)
      return this.#body(body, { ...context, open: [...open, body] });
    const named = `${what}, which ${isRecursive ? 'shows itself' : 'is too large to follow'},`;
    return this.#code(
      { kind: 'opaque', reason: 'macro', what: named, body: [], span, ...this.#reachOf(body) },
      context,
    );
  }

  #statement(statement: TwineStatement, context: Context): PageStep[] {
    const { scope, isOwn } = context;
    const { span } = statement;
    const bind = (expression: TwineExpression): Bound => ({ expression, scope });
    switch (statement.kind) {
      case 'text':
        return [];
      case 'print':
        return this.#print(statement, context);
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
        return this.#choose(
          statement.branches.map(({ test, body, span }) => ({
            kind: 'branch',
            test: test && bind(test),
            steps: this.#body(body, context),
            span,
          })),
        );
      case 'link':
        return this.#link(statement, context);
      case 'click':
        return this.#click(
          'click',
          statement,
          bind(statement.label),
          this.#body(statement.body, context),
          statement.repeats,
          context,
        );
      case 'delayed': {
        const steps = this.#body(statement.body, context);
        return this.#click('wait', statement, bind(literal('wait', span)), steps, statement.repeats, {
          ...context,
          isShown: true,
        });
      }
      case 'jump':
        return [{ kind: 'jump', how: 'jump', target: bind(statement.target), halts: statement.halts, isOwn, span }];
      case 'undo':
      case 'restart':
        return [{ kind: 'jump', how: 'jump', target: undefined, halts: this.story.format === 'harlowe', isOwn, span }];
      case 'include':
        return this.#include(bind(statement.target), { ...context, sources: [...context.sources, statement] });
      case 'call':
        return this.#call(statement, context);
      case 'loop':
        return this.#loop(statement, context);
      case 'silent':
      case 'insert':
        return this.#body(statement.body, { ...context, isShown: statement.kind === 'insert' });
      case 'erase':
        return statement.removed.length > 0
          ? [{ kind: 'erase', removed: new Set(statementsIn(statement.removed)), span }]
          : [];
      case 'input':
        return this.#input(statement, context);
      case 'opaque':
        return this.#code(statement, context);
    }
  }

  #choose(branches: readonly StepBranch[]): PageStep[] {
    const [first] = branches;
    if (first && !first.test) return [...first.steps];
    const isKept = first && (this.keepsProse || branches.some(({ steps }) => steps.length > 0));
    return isKept ? [{ kind: 'if', branches, span: first.span }] : [];
  }

  #opaque(span: Span, reason: OpaqueReason, scope: PageScope, what?: string): Bound {
    this.parts.at(span, reason, what);
    return { expression: { kind: 'opaque', reason, parts: [], span }, scope };
  }

  #onlyIf(test: Bound, steps: readonly PageStep[]): PageStep[] {
    return steps.length > 0 ? this.#choose([{ kind: 'branch', test, steps, span: test.expression.span }]) : [];
  }

  #set(target: Bound, value: Bound): PageStep {
    return { kind: 'assign', operation: 'set', target, value, span: value.expression.span };
  }

  #click(
    how: StoryLinkKind,
    source: TwineStatement,
    label: Bound,
    steps: readonly PageStep[],
    repeats: boolean,
    context: Context,
    target?: Bound,
  ): PageStep[] {
    if (!context.isShown) return [];
    // What it reveals can be had for the asking.
    if (!target && isOnlyWords(steps)) return [...steps];
    const sources = [...context.sources, source];
    return [{ kind: 'click', how, label, target, steps, repeats, isOwn: context.isOwn, sources, span: source.span }];
  }

  #link(link: StatementOf<'link'>, context: Context): PageStep[] {
    const { scope, isOwn } = context;
    const [label, target] = [
      { expression: link.label, scope },
      { expression: link.target, scope },
    ];
    const steps = this.#body(link.body, { ...context, isShown: false });
    if (!stepsIn(steps).some(({ kind }) => kind === 'jump'))
      return this.#click('link', link, label, steps, true, context, target);
    // A jump in its body is made after the link's own move.
    const move: PageStep = { kind: 'jump', how: 'jump', target, halts: false, isOwn, span: link.span };
    return this.#click('click', link, label, [move, ...steps], true, context);
  }

  /** A branch for each of the strings that a value may be. */
  #byValue(
    value: Bound,
    strings: readonly string[],
    stepsFor: (text: string) => PageStep[],
    otherwise: PageStep[],
  ): PageStep[] {
    const { expression: left, scope } = value;
    const { span } = left;
    const branches = strings.map((text): StepBranch => {
      const test: TwineExpression = { kind: 'binary', operator: '==', left, right: literal(text, span), span };
      return { kind: 'branch', test: { expression: test, scope }, steps: stepsFor(text), span };
    });
    return this.#choose([...branches, { kind: 'branch', test: undefined, steps: otherwise, span }]);
  }

  /** The branches of `either` and of a conditional expression, if it is one. */
  #split({ expression, scope }: Bound, stepsFor: (value: Bound) => PageStep[]): PageStep[] | undefined {
    const { span } = expression;
    const branch = (test: Bound | undefined, value: TwineExpression): StepBranch => ({
      kind: 'branch',
      test,
      steps: stepsFor({ expression: value, scope }),
      span,
    });
    if (expression.kind === 'conditional')
      return this.#choose([
        branch({ expression: expression.test, scope }, expression.ifTrue),
        branch(undefined, expression.ifFalse),
      ]);
    if (expression.kind !== 'either') return undefined;
    return this.#choose(
      expression.among.map((value, at, { length }) =>
        branch(at < length - 1 ? this.#opaque(span, 'chance', scope) : undefined, value),
      ),
    );
  }

  #print(statement: StatementOf<'print'>, context: Context): PageStep[] {
    const { value, span } = statement;
    if (variableOf(value) === '_contents' && context.contents)
      return this.#body(context.contents.body, { ...context.contents.context, isShown: context.isShown });
    const inner = { ...context, sources: [...context.sources, statement] };
    const run = (markup: TwineBody | undefined): PageStep[] =>
      markup ? this.#inline(markup, span, 'the stored markup', inner) : [];
    const show = (given: Bound): PageStep[] => {
      const bound = resolve(given);
      const { expression, scope } = bound;
      if (expression.kind === 'literal')
        return expression.markup
          ? run(expression.markup)
          : this.#body([{ kind: 'text', text: String(expression.value), span }], context);
      const split = this.#split(bound, show);
      if (split) return split;
      const stored = new Map(this.#markupIn(expression).map((each) => [String(each.value), each.markup]));
      if (stored.size === 0) return [];
      if (stored.size <= MAX_WRITTEN_OUT && variableOf(expression) !== undefined && !this.#stored.isJoined(expression))
        return this.#byValue(bound, [...stored.keys()], (text) => run(stored.get(text)), []);
      return [...stored.values()].flatMap((markup) =>
        this.#onlyIf(this.#opaque(span, 'expression', scope, 'the printed markup'), run(markup)),
      );
    };
    return show({ expression: value, scope: context.scope });
  }

  #include(given: Bound, context: Context): PageStep[] {
    const target = resolve(given);
    const { expression } = target;
    const { span } = given.expression;
    const show = (name: string): PageStep[] => {
      const passage = this.story.byName.get(name);
      if (!passage) return [];
      const remark = context.isOwn && context.isShown ? remarkOfTags(passage.tags) : undefined;
      const steps = this.#inline(passage.body, span, `the include of ${quote(name)}`, context);
      return remark ? [{ kind: 'remark', ...remark, span: passage.span }, ...steps] : steps;
    };
    if (expression.kind === 'literal') return show(String(expression.value));
    const split = this.#split(target, (each) => this.#include(each, context));
    if (split) return split;
    const names = [...new Set(this.#stored.in(expression).map(({ value }) => String(value)))].filter((name) =>
      this.story.byName.has(name),
    );
    const reach: CodeReach = { writes: 'any', reads: [], passages: [], leads: 'anywhere', isForcing: this.#hasJumps() };
    const otherwise = this.#code(
      { kind: 'opaque', reason: 'macro', what: 'the include', body: [], span, ...reach },
      context,
    );
    return this.#byValue(target, names.length <= MAX_WRITTEN_OUT ? names : [], show, otherwise);
  }

  #call(call: StatementOf<'call'>, context: Context): PageStep[] {
    const widget = this.story.widgets.get(call.widget);
    if (!widget) return [];
    const { scope } = context;
    const { span } = call;
    const copies: PageStep[] = [];
    // An argument is worked out once, before the widget changes anything.
    const items = call.args.map((expression) => {
      const isUnsteady = expressionsIn(expression).some(
        (part) =>
          part.kind === 'either' ||
          part.kind === 'random' ||
          (part.kind === 'variable' && variablesAssigned(widget.body).has(part.name)),
      );
      if (!isUnsteady) return expression;
      const copy = variable(`argument ${++this.#copies}`, span);
      copies.push(this.#set({ expression: copy, scope }, { expression, scope }));
      return copy;
    });
    const args: Bound = { expression: { kind: 'array', items, span }, scope };
    // A made-up widget, such as a hook that is shown later, sees the arguments of the real one around it.
    const isHook = /\s/.test(call.widget) && items.length === 0;
    const bindings = isHook ? scope.bindings : new Map([...scope.bindings, ['_args', args], ['$args', args]]);
    const inner = {
      ...context,
      scope: { ...scope, bindings },
      sources: [...context.sources, call],
      contents: { body: call.body, context },
    };
    return [...copies, ...this.#inline(widget.body, span, `the widget ${quote(call.widget)}`, inner)];
  }

  #loop({ body, each, span }: StatementOf<'loop'>, context: Context): PageStep[] {
    const { scope } = context;
    const collection = each && resolve({ expression: each.of, scope });
    const name = each?.variable.kind === 'variable' ? each.variable.name : undefined;
    if (collection?.expression.kind === 'array' && name !== undefined && !variablesAssigned(body).has(name)) {
      const { items } = collection.expression;
      if (items.length <= MAX_WRITTEN_OUT && !this.#isSpent) {
        return items.flatMap((expression) => {
          const bindings = new Map([...scope.bindings, [name, { expression, scope: collection.scope }]]);
          return this.#inline(body, span, 'the loop', { ...context, scope: { ...scope, bindings } });
        });
      }
    }
    const unknown = this.#opaque(span, 'macro', scope, 'the loop');
    // The member is taken from the collection, so that a change to it is known to change that.
    const member =
      each &&
      this.#set(
        { expression: each.variable, scope },
        { expression: { kind: 'property', of: each.of, key: unknown.expression, span }, scope },
      );
    return [...(member ? [member] : []), ...this.#repeat(this.#body(body, context), unknown)];
  }

  /** Steps that run any number of times may each see what the others have changed. */
  #repeat(steps: readonly PageStep[], unknown: Bound): PageStep[] {
    const changed = (block: readonly PageStep[]): PageStep[] =>
      block.flatMap((step) => {
        if (step.kind === 'if') return step.branches.flatMap((branch) => changed(branch.steps));
        return step.kind === 'assign' ? this.#onlyIf(unknown, [{ ...step }]) : [];
      });
    return [...(this.#isSpent ? [] : changed(steps)), ...this.#onlyIf(unknown, steps)];
  }

  #input(input: StatementOf<'input'>, context: Context): PageStep[] {
    const { scope } = context;
    const { span, initial, options } = input;
    const target = { expression: input.target, scope };
    const pick = (value: Bound): PageStep[] =>
      this.#click('input', input, value, [this.#set(target, value)], true, context);
    const picks = (options ?? [literal(TYPED_ANSWER, span)]).flatMap((expression) => pick({ expression, scope }));
    return [
      ...(initial ? [this.#set(target, { expression: initial, scope })] : []),
      ...picks,
      ...(options ? [] : pick(this.#opaque(span, 'input', scope))),
    ];
  }

  #code(code: StatementOf<'opaque'>, context: Context): PageStep[] {
    const { scope, isOwn } = context;
    const { span, writes, leads, passages } = code;
    const unknown = this.#opaque(span, code.reason, scope, code.what);
    const changes = (writes === 'any' ? [EVERY_VARIABLE] : writes).flatMap((name) => {
      const root = rootOf({ expression: variable(name, span), scope }) ?? EVERY_VARIABLE;
      return this.#set({ expression: variable(root, span), scope }, unknown);
    });
    const isVague = leads === 'anywhere' || passages.length > MAX_WRITTEN_OUT;
    const targets =
      leads === 'nowhere'
        ? []
        : isVague
          ? [unknown]
          : passages.map((name) => ({ expression: literal(name, span), scope }));
    const moves = [
      ...targets.flatMap((target) =>
        this.#onlyIf(unknown, this.#click('code', code, target, [], true, { ...context, isShown: true }, target)),
      ),
      // Against the player it is enough that they are taken off the page: where to is then never sure.
      ...(code.isForcing
        ? this.#onlyIf(unknown, [{ kind: 'jump', how: 'code', target: undefined, halts: false, isOwn, span }])
        : []),
    ];
    this.#pageBudget -= changes.length + moves.length;
    this.#storyBudget -= changes.length + moves.length;
    return [...changes, ...this.#repeat(this.#body(code.body, context), unknown), ...moves];
  }
}
