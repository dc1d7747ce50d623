// Expressions as terms over slots. A slot is made when it is first read.
import type { Span } from '../../../model/finding.js';
import type { TwineExpression, TwineOperator } from '../tree.js';
import { operate, truthOf } from './operators.js';
import type { StoryParts } from './parts.js';
import { constant, ERROR, isWhole, OBJECT, type Primitive, Slot, type StoryValue, type Term, UNKNOWN } from './slot.js';
import { type Bound, resolve, type StepOf } from './steps.js';

/** A die with more faces than this is just an unknown number. */
const MAX_FACES = 12;
/** Of one expression, once clamps and a widget's arguments are written out. */
const MAX_TERM_NODES = 2_000;
/** `$node = $node.next` would ask for ever longer paths. */
const MAX_PATH = 6;

/** A property, or what is asked of a collection. Only the last of a path is ever the latter. */
export type Selector =
  | { readonly kind: 'key'; readonly key: string }
  | { readonly kind: 'has' | 'count'; readonly member: Term }
  | { readonly kind: 'length' };

/** What a slot stands for. */
export type Meaning =
  /** A temporary variable has slots of its own in each `passage`. */
  | {
      readonly kind: 'variable';
      readonly name: string;
      readonly path: readonly Selector[];
      readonly passage: string | undefined;
    }
  | { readonly kind: 'entered' | 'left'; readonly passage: string }
  | { readonly kind: 'previous'; readonly passage: string; readonly skipsCurrent: boolean };

const [TRUE, FALSE, ZERO, ONE] = [constant(true), constant(false), constant(0), constant(1)];

function spell(selector: Selector): string | undefined {
  if (selector.kind === 'key') return `.${/^\w+$/.test(selector.key) ? selector.key : JSON.stringify(selector.key)}`;
  if (selector.kind === 'length') return ' length';
  const { member } = selector;
  return member.kind === 'constant' && typeof member.value !== 'symbol'
    ? ` ${selector.kind} ${JSON.stringify(member.value)}`
    : undefined;
}

export class TermBuilder {
  /** In the order made. It grows while the slicer goes through it. */
  readonly meanings = new Map<Slot, Meaning>();
  readonly #slots = new Map<string, Slot>();
  #nodesLeft = 0;

  constructor(
    readonly isStrict: boolean,
    private readonly parts: StoryParts,
    /** Whether the story has a set, whose length does not follow from what is added. */
    private readonly hasSets: boolean,
  ) {}

  of(bound: Bound): Term {
    this.#nodesLeft = MAX_TERM_NODES;
    return this.#select(bound, []);
  }

  unknown(span: Span): Term {
    return { kind: 'unknown', cause: this.parts.at(span, 'expression') };
  }

  /** The keys from its variable to an assignment's target. One that is only known in play is undefined. */
  keysOf(bound: Bound): (string | undefined)[] {
    const { expression, scope } = resolve(bound);
    if (expression.kind !== 'property') return [];
    return [...this.keysOf({ expression: expression.of, scope }), this.#keyOf({ expression: expression.key, scope })];
  }

  /** What an assignment, whose target has these keys, makes of a slot of the same variable, if anything. */
  after(
    step: StepOf<'assign'>,
    keys: readonly (string | undefined)[],
    slot: Slot,
    path: readonly Selector[],
  ): Term | undefined {
    const { operation, value, span } = step;
    this.#nodesLeft = MAX_TERM_NODES;
    for (const [depth, key] of keys.entries()) {
      const selector = path[depth];
      if (!selector) return undefined;
      if (selector.kind !== 'key') {
        if (depth < keys.length - 1 || operation !== 'set') return undefined;
        const isNamed = key !== undefined && !/^-?\d+$/.test(key);
        if (!isNamed || selector.kind !== 'has') return this.unknown(span);
        return this.isStrict
          ? this.#either(this.binary('==', selector.member, constant(key), span), TRUE, { kind: 'slot', slot })
          : undefined;
      }
      if (key !== undefined && key !== selector.key) return undefined;
    }
    if (keys.includes(undefined)) return this.unknown(span);
    const rest = path.slice(keys.length);
    if (operation === 'set') return this.#select(value, rest);
    const [asked] = rest;
    if (!asked) return undefined;
    if (asked.kind === 'key') return this.unknown(span);

    const [item, now]: [Term, Term] = [this.#select(value, []), { kind: 'slot', slot }];
    const ask = (kind: 'has' | 'count'): Term =>
      this.#select(step.target, [{ kind, member: asked.kind === 'length' ? item : asked.member }]);
    const isMeant = asked.kind === 'length' ? TRUE : this.binary('==', item, asked.member, span);
    if (isMeant.kind === 'constant' && isMeant.value !== true) return undefined;
    const change = (): Term => {
      if (asked.kind === 'has')
        return operation === 'deleteFirst'
          ? this.binary('>', ask('count'), ONE, span)
          : constant(operation !== 'delete');
      if (operation === 'push') return this.binary('+', now, ONE, span);
      if (operation === 'pushUnique') return this.#either(ask('has'), now, this.binary('+', now, ONE, span));
      if (operation === 'deleteFirst') return this.#either(ask('has'), this.binary('-', now, ONE, span), now);
      return asked.kind === 'count' ? ZERO : this.binary('-', now, ask('count'), span);
    };
    return this.#either(isMeant, change(), now);
  }

  binary(operator: TwineOperator, left: Term, right: Term, span: Span, isLoose = false): Term {
    if (left.kind === 'constant') {
      if (operator === 'and' || operator === 'or') {
        const truth = truthOf(left.value, this.isStrict);
        return truth === ERROR ? constant(ERROR) : truth === (operator === 'and') ? right : left;
      }
      const value =
        right.kind === 'constant' ? operate(operator, left.value, right.value, isLoose, this.isStrict) : UNKNOWN;
      if (value !== UNKNOWN) return constant(value);
    }
    return { kind: 'binary', operator, left, right, isLoose, cause: () => this.parts.at(span, 'expression') };
  }

  #either(test: Term, ifTrue: Term, ifFalse: Term): Term {
    if (test.kind !== 'constant') return { kind: 'conditional', test, ifTrue, ifFalse };
    const truth = truthOf(test.value, this.isStrict);
    return truth === ERROR ? constant(ERROR) : truth ? ifTrue : ifFalse;
  }

  #slot(name: string, meaning: Meaning, initial: StoryValue, span: Span): Term {
    let slot = this.#slots.get(name);
    if (!slot) {
      const isVariable = meaning.kind === 'variable';
      const blame = () =>
        this.parts.at(span, 'expression', isVariable ? `the value of ${meaning.name}` : 'the history');
      slot = new Slot(
        name,
        isVariable ? meaning.name : undefined,
        initial,
        isVariable && meaning.path.length > 0,
        blame,
      );
      this.#slots.set(name, slot);
      this.meanings.set(slot, meaning);
    }
    return { kind: 'slot', slot };
  }

  #visits(kind: 'entered' | 'left', passage: Term, span: Span): Term {
    if (passage.kind !== 'constant') return this.unknown(span);
    const name = String(passage.value);
    return this.#slot(`${kind} ${JSON.stringify(name)}`, { kind, passage: name }, 0, span);
  }

  #keyOf(bound: Bound): string | undefined {
    const key = this.#select(bound, []);
    return key.kind === 'constant' && typeof key.value !== 'symbol' && !(typeof key.value === 'number' && key.value < 0)
      ? String(key.value)
      : undefined;
  }

  #fromPrimitive(value: Primitive, [selector]: readonly Selector[], span: Span): Term {
    if (!selector) return constant(value);
    if (typeof value !== 'string') return constant(selector.kind === 'key' && !this.isStrict ? undefined : ERROR);
    if (selector.kind === 'length') return constant(value.length);
    const isPlain = selector.kind === 'has' && selector.member.kind === 'constant';
    return isPlain && selector.member.kind === 'constant'
      ? constant(value.includes(String(selector.member.value)))
      : this.unknown(span);
  }

  #fromMembers(members: readonly Term[], selector: Extract<Selector, { member: Term }>, span: Span): Term {
    const matches = members
      .map((member) => this.binary('==', member, selector.member, span))
      .filter((match) => match.kind !== 'constant' || match.value === true);
    if (matches.length > MAX_FACES * 10) return this.unknown(span);
    if (selector.kind === 'has')
      return matches.reduceRight((rest, match) => this.binary('or', match, rest, span), FALSE);
    return matches.reduce((sum, match) => this.binary('+', sum, this.#either(match, ONE, ZERO), span), ZERO);
  }

  /** Harlowe's `+` and `-` of collections. */
  #fromSum(sum: Extract<TwineExpression, { kind: 'binary' }>, bound: Bound, path: readonly Selector[]): Term {
    const { operator, span } = sum;
    const [left, right] = [sum.left, sum.right].map((expression) => ({ expression, scope: bound.scope })) as [
      Bound,
      Bound,
    ];
    const [selector] = path as [Selector];
    const added = resolve(right);
    if (operator === '+' && selector.kind === 'key' && added.expression.kind === 'object')
      return this.#select(added.expression.entries.some(([name]) => name === selector.key) ? right : left, path);
    if (selector.kind === 'key' || (operator !== '+' && operator !== '-') || (this.hasSets && selector.kind !== 'has'))
      return this.unknown(span);
    const before = this.#select(left, path);
    if (selector.kind === 'has') return this.#either(this.#select(right, path), constant(operator === '+'), before);
    if (operator === '+')
      return added.expression.kind === 'object'
        ? this.unknown(span)
        : this.binary('+', before, this.#select(right, path), span);
    if (selector.kind === 'count')
      return this.#either(this.#select(right, [{ ...selector, kind: 'has' }]), ZERO, before);
    if (added.expression.kind !== 'array' || added.expression.items.length !== 1) return this.unknown(span);
    const member = this.#select({ expression: added.expression.items[0]!, scope: added.scope }, []);
    return this.binary('-', before, this.#select(left, [{ kind: 'count', member }]), span);
  }

  #select(given: Bound, path: readonly Selector[]): Term {
    const bound = resolve(given);
    const { expression, scope } = bound;
    const { span } = expression;
    if (this.#nodesLeft-- < 0 || path.length > MAX_PATH) return this.unknown(span);
    const pick = (part: TwineExpression, from: readonly Selector[] = []): Term =>
      this.#select({ expression: part, scope }, from);
    const [selector] = path;
    switch (expression.kind) {
      case 'literal':
        return this.#fromPrimitive(expression.value, path, span);
      case 'variable': {
        const { name, isTemporary } = expression;
        const spelt = path.map(spell);
        if (spelt.includes(undefined)) return this.unknown(span);
        const unset = this.#fromPrimitive(this.isStrict ? 0 : undefined, path.slice(-1), span);
        const passage = isTemporary ? scope.passage?.name : undefined;
        const place = passage === undefined ? '' : ` in ${JSON.stringify(passage)}`;
        return this.#slot(
          name + spelt.join('') + place,
          { kind: 'variable', name, path, passage },
          unset.kind === 'constant' ? unset.value : ERROR,
          span,
        );
      }
      case 'property': {
        const key = this.#keyOf({ expression: expression.key, scope });
        return key === undefined ? this.unknown(span) : pick(expression.of, [{ kind: 'key', key }, ...path]);
      }
      case 'array': {
        const { items } = expression;
        if (!selector) return constant(OBJECT);
        if (selector.kind === 'length') return constant(items.length);
        if (selector.kind !== 'key')
          return this.#fromMembers(
            items.map((item) => pick(item)),
            selector,
            span,
          );
        const item = /^\d+$/.test(selector.key) ? items[Number(selector.key)] : undefined;
        return item ? pick(item, path.slice(1)) : this.#fromPrimitive(undefined, path.slice(-1), span);
      }
      case 'object': {
        const { entries } = expression;
        if (!selector) return constant(OBJECT);
        if (selector.kind === 'has' && this.isStrict)
          return this.#fromMembers(
            entries.map(([name]) => constant(name)),
            selector,
            span,
          );
        if (selector.kind !== 'key') return this.unknown(span);
        const entry = entries.findLast(([name]) => name === selector.key);
        return entry ? pick(entry[1], path.slice(1)) : this.#fromPrimitive(undefined, path.slice(-1), span);
      }
      case 'conditional':
        return this.#either(pick(expression.test), pick(expression.ifTrue, path), pick(expression.ifFalse, path));
      case 'either': {
        const among = expression.among.map((each) => pick(each, path));
        // SugarCube picks from the members of an array.
        const isFlat = path.length > 0 || among.every((each) => each.kind === 'constant' && each.value !== OBJECT);
        const cause = this.parts.at(span, 'chance');
        return isFlat && among.length > 0 ? { kind: 'either', among, cause } : { kind: 'unknown', cause };
      }
      case 'history': {
        if (selector?.kind !== 'has' && selector?.kind !== 'count') return this.unknown(span);
        const visits = this.#visits(expression.hasCurrent ? 'entered' : 'left', selector.member, span);
        return selector.kind === 'count' ? visits : this.binary('>', visits, ZERO, span);
      }
      case 'opaque':
        return { kind: 'unknown', cause: this.parts.at(span, expression.reason) };
      default:
        if (!selector) return this.#scalar(bound, pick);
        return expression.kind === 'binary' && this.isStrict
          ? this.#fromSum(expression, bound, path)
          : this.unknown(span);
    }
  }

  #scalar({ expression, scope }: Bound, pick: (part: TwineExpression, from?: readonly Selector[]) => Term): Term {
    const { span } = expression;
    switch (expression.kind) {
      case 'not':
        return { kind: 'not', of: pick(expression.of) };
      case 'binary': {
        const { operator, left, right, isLoose } = expression;
        const isEmptyArray = right.kind === 'array' && right.items.length === 0;
        if (this.isStrict && isEmptyArray && (operator === '==' || operator === '!='))
          return this.binary(operator, pick(left, [{ kind: 'length' }]), ZERO, span);
        return this.binary(operator, pick(left), pick(right), span, isLoose);
      }
      case 'includes':
      case 'count':
        return pick(expression.of, [
          { kind: expression.kind === 'count' ? 'count' : 'has', member: pick(expression.member) },
        ]);
      case 'length':
        return pick(expression.of, [{ kind: 'length' }]);
      case 'min':
      case 'max': {
        const { among, kind } = expression;
        if (among.length !== 2 && among.length !== 3) return this.unknown(span);
        // Each is picked twice, so that the size of the term is counted.
        const best = ([first, ...others]: readonly TwineExpression[]): Term =>
          others.length === 0
            ? pick(first!)
            : this.#either(
                this.binary(kind === 'min' ? '<' : '>', pick(first!), best(others), span),
                pick(first!),
                best(others),
              );
        return best(among);
      }
      case 'visits':
        return this.#visits('entered', pick(expression.passage), span);
      case 'previous': {
        const { skipsCurrent } = expression;
        if (!scope.passage) return constant('');
        const passage = scope.passage.name;
        return this.#slot(
          `${skipsCurrent ? 'before' : 'just before'} ${JSON.stringify(passage)}`,
          { kind: 'previous', passage, skipsCurrent },
          '',
          span,
        );
      }
      case 'random': {
        const [least, most] = [pick(expression.least), pick(expression.most)].map((term) =>
          term.kind === 'constant' ? term.value : undefined,
        );
        const cause = this.parts.at(span, 'chance');
        if (!isWhole(least) || !isWhole(most) || Math.abs(most - least) >= MAX_FACES) return { kind: 'unknown', cause };
        return {
          kind: 'either',
          cause,
          among: Array.from({ length: Math.abs(most - least) + 1 }, (_, face) =>
            constant(Math.min(least, most) + face),
          ),
        };
      }
      default:
        return this.unknown(span);
    }
  }
}
