// Writes a loop out turn by turn, where its turns are known. Otherwise it runs any number of times.
import type { StatementOf, TwineExpression } from '../tree.js';
import { rootOf, statementsIn } from '../walk.js';
import { repeated } from './expand-code.js';
import { type Expansion, MAX_WRITTEN_OUT, mayMove, variablesAssigned } from './expansion.js';
import type { StepContext } from './step-maker.js';
import { type Bound, type PageStep, resolve } from './steps.js';

type Loop = StatementOf<'loop'>;

const constantIn = ({ span }: Loop, value: string | number): TwineExpression => ({ kind: 'literal', value, span });
const upTo = (length: number): number[] => Array.from({ length }, (_, at) => at);

function binding(context: StepContext, name: string, value: Bound): StepContext {
  return { ...context, scope: { ...context.scope, bindings: new Map([...context.scope.bindings, [name, value]]) } };
}

const turn = (expander: Expansion, { body, span }: Loop, context: StepContext): PageStep[] =>
  expander.inline(body, span, 'the loop', context);

function anyTurns(expander: Expansion, { body, each, span }: Loop, context: StepContext): PageStep[] {
  const { make } = expander;
  const { scope } = context;
  const unknown = make.opaque(span, 'macro', scope, 'the loop');
  // The member is taken from the collection, so that a change to it is known to change that.
  const member =
    each &&
    make.set(
      { expression: each.variable, scope },
      { expression: { kind: 'property', of: each.of, key: unknown.expression, span }, scope },
    );
  return [...(member ? [member] : []), ...repeated(expander, expander.body(body, context), unknown)];
}

/** Whether a second turn with the same member, or another order of the turns, would show the same links. */
const isOrderless = ({ body }: Loop): boolean => {
  const clicked = new Set(
    statementsIn(body).flatMap((each) =>
      each.kind === 'link' || each.kind === 'click' ? statementsIn(each.body) : [],
    ),
  );
  return statementsIn(body).every(
    (each) =>
      clicked.has(each) || (each.kind !== 'jump' && (each.kind !== 'assign' || rootOf(each.target)?.[0] === '_')),
  );
};

/** A turn for each member that an array has, or may have. */
function turnsOfMembers(expander: Expansion, loop: Loop, context: StepContext): PageStep[] | undefined {
  const { make, arrays } = expander;
  const { body, each, span } = loop;
  if (each?.variable.kind !== 'variable' || variablesAssigned(body).has(each.variable.name)) return undefined;
  const { name } = each.variable;
  const { expression: of, scope } = resolve({ expression: each.of, scope: context.scope });
  const turnWith = (expression: TwineExpression): PageStep[] =>
    turn(expander, loop, binding(context, name, { expression, scope }));
  if (of.kind === 'array') return of.items.length <= MAX_WRITTEN_OUT ? of.items.flatMap(turnWith) : undefined;
  if (!mayMove(body)) return undefined;

  const members = of.kind === 'variable' && isOrderless(loop) ? arrays.membersOf(of.name) : undefined;
  if (members && members.length <= MAX_WRITTEN_OUT)
    return members
      .map((value) => constantIn(loop, value))
      .flatMap((member) =>
        make.onlyIf({ expression: { kind: 'includes', of, member, span }, scope }, turnWith(member)),
      );

  const longest = arrays.longestIn(of);
  if (longest === 0 || longest > MAX_WRITTEN_OUT) return undefined;
  const left: TwineExpression = { kind: 'length', of, span };
  const reaches = (at: number): Bound => ({
    expression: { kind: 'binary', operator: '>', left, right: constantIn(loop, at), span },
    scope,
  });
  return [
    ...upTo(longest).flatMap((at) =>
      make.onlyIf(reaches(at), turnWith({ kind: 'property', of, key: constantIn(loop, at), span })),
    ),
    ...make.onlyIf(reaches(longest), anyTurns(expander, loop, context)),
  ];
}

/** A turn for each count up to a number, or to the length of the longest array that its test may read. */
function turnsOfCounter(expander: Expansion, loop: Loop, context: StepContext): PageStep[] | undefined {
  const { make, arrays } = expander;
  const { body, counter, span } = loop;
  if (counter?.test.kind !== 'binary' || !mayMove(body)) return undefined;
  const { name, from, test } = counter;
  const { scope } = context;
  const changes = statementsIn(body).filter((each) => each.kind === 'assign' && rootOf(each.target) === name);
  const { expression: limit } = resolve({ expression: counter.test.right, scope });
  const most = limit.kind === 'literal' ? Number(limit.value) : arrays.longestIn(limit);
  const count = most - from + Number(counter.test.operator === '<=');
  if (changes.length > 1 || !(count > 0 && count <= MAX_WRITTEN_OUT)) return undefined;
  const at = (index: number): StepContext =>
    binding(context, name, { expression: constantIn(loop, from + index), scope });
  return [
    ...upTo(count).flatMap((index) => turn(expander, loop, at(index))),
    make.set({ expression: counter.test.left, scope }, make.opaque(span, 'macro', scope, 'the loop')),
    ...(limit.kind === 'literal'
      ? []
      : make.onlyIf({ expression: test, scope: at(count).scope }, anyTurns(expander, loop, context))),
  ];
}

export function expandLoop(expander: Expansion, loop: Loop, context: StepContext): PageStep[] {
  const known = expander.isSpent
    ? undefined
    : (turnsOfMembers(expander, loop, context) ?? turnsOfCounter(expander, loop, context));
  return known ?? anyTurns(expander, loop, context);
}
