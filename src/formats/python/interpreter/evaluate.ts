import { type Clause, type Expression, lastNameOf, type Of } from '../syntax/ast.js';
import { joinText, operate } from './arithmetic.js';
import { compare, isComparison, membersOf, truthOf } from './compare.js';
import { attributeOf, lookUp, store } from './data.js';
import { both, either, NONE, opposite, overlap } from './inventory-domain.js';
import type { Tracer } from './tracer.js';
import {
  and,
  choiceOf,
  constant,
  type Known,
  type MappingMember,
  memberOf,
  not,
  or,
  TRUE,
  type Truth,
  unknown,
  valueOfTruth,
} from './values.js';
import { Scope, TracedVariable } from './variables.js';

/** How deep expressions, blocks and calls may nest in all, well within the stack. */
export const DEEPEST = 300;

/** Works out expressions. Calls are left to a subclass, since they lead back to statements. */
export abstract class Evaluator {
  constructor(protected readonly tracer: Tracer) {}

  protected abstract call(expression: Of<'call'>): Known;

  protected evaluate(expression: Expression): Known {
    const { tracer } = this;
    tracer.spend();
    if (tracer.depth >= DEEPEST) return unknown(expression.at);
    tracer.depth++;
    const value = this.#evaluate(expression);
    tracer.depth--;
    return value;
  }

  protected test(expression: Expression): Truth {
    const truth = truthOf(this.evaluate(expression), this.tracer);
    const dependsOnInventory = truth.yes.length > 0 && opposite(truth.yes).length > 0;
    if (dependsOnInventory) this.tracer.lastInventoryTest = expression.at;
    return truth;
  }

  protected evaluateAll(expressions: readonly Expression[]): Known[] {
    return expressions.flatMap((item) =>
      item.type === 'spread'
        ? (membersOf(this.evaluate(item.operand), this.tracer) ?? unknown(item.at))
        : this.evaluate(item),
    );
  }

  protected assign(target: Expression, value: Known, isCounter = false): void {
    const { tracer } = this;
    if (target.type === 'list') {
      const parts = (index: number): Known => lookUp(value, constant(index, target.at), unknown(target.at), tracer);
      for (const [index, part] of target.items.entries()) this.assign(part, parts(index), isCounter);
    } else if (target.type === 'name') {
      const { scope } = tracer.frame;
      if (isCounter || scope.variables.get(target.name)?.isCounter)
        scope.variables.set(target.name, new TracedVariable(isCounter));
      const variable = scope.target(target.name);
      variable.write(value, tracer.stretch, tracer.reach);
      if (!isCounter) tracer.watcher.wrote?.(target.name, value, tracer, variable);
    } else if (target.type === 'attribute' || target.type === 'index') {
      const owner = this.evaluate(target.object);
      store(
        owner,
        target.type === 'index' ? this.evaluate(target.index) : constant(target.name, target.at),
        value,
        tracer,
      );
      if (!tracer.watcher.isMap?.(owner)) tracer.watcher.wrote?.(lastNameOf(target), value, tracer);
    }
  }

  #evaluate(expression: Expression): Known {
    const { tracer } = this;
    const { at } = expression;
    switch (expression.type) {
      case 'literal':
        return expression.digits
          ? { ...constant(expression.value, at), digits: expression.digits }
          : constant(expression.value, at);
      case 'name':
        return this.#variable(expression);
      case 'format':
        return joinText(this.evaluateAll(expression.parts), at, tracer);
      case 'list':
        return tracer.watcher.recall?.(at) ?? tracer.list(this.evaluateAll(expression.items), at);
      case 'dict':
        return tracer.watcher.recall?.(at) ?? this.#dictionary(expression);
      case 'attribute':
        return attributeOf(this.evaluate(expression.object), expression.name, at, tracer);
      case 'index': {
        const owner = this.evaluate(expression.object);
        tracer.watcher.indexed?.(owner, expression.index);
        return lookUp(owner, this.evaluate(expression.index), constant(null, at), tracer);
      }
      case 'call':
        return this.call(expression);
      case 'not':
        return valueOfTruth(not(this.test(expression.operand)), at);
      case 'binary':
        return this.#binary(expression);
      case 'conditional':
        return this.#conditional(expression);
      case 'comprehension':
        return tracer.watcher.recall?.(at) ?? this.#comprehension(expression);
      default:
        return unknown(at);
    }
  }

  #variable({ name, at }: Of<'name'>): Known {
    const { frame, watcher } = this.tracer;
    if (name === '__name__') return constant('__main__', at);
    const variable = frame.scope.find(name);
    const value = variable?.read() ?? unknown(at);
    return variable?.isCounter ? value : (watcher.read?.(name, value) ?? value);
  }

  #dictionary({ pairs, at }: Of<'dict'>): Known {
    const made = this.tracer.mapping(at);
    for (const pair of pairs) {
      const key = pair.key && this.evaluate(pair.key);
      const value = this.evaluate(pair.value);
      if (!key && value.kind === 'table') {
        this.tracer.spend(value.fields.size);
        for (const member of value.fields.values()) made.fields.set(member.key, member);
      }
      if (key?.kind !== 'scalar') continue;
      // A constant is defined elsewhere, but a fault in its use is here.
      const used = value.kind === 'scalar' ? { ...value, at: pair.value.at } : value;
      const member = memberOf({ ...key, at: pair.key!.at }, used);
      const lost = made.fields.get(member.key);
      if (lost && lost.keyAt.start > at.start && lost.keyAt.end < at.end) {
        made.repeats ??= [];
        made.repeats.push([lost, member]);
      }
      made.fields.set(member.key, member);
    }
    this.tracer.watcher.made?.(made);
    return made;
  }

  #binary({ operator, left, right, at }: Of<'binary'>): Known {
    const { tracer } = this;
    const first = this.evaluate(left);
    if (operator === 'and' || operator === 'or') {
      const truth = truthOf(first, tracer);
      const { yes: goesOn, no: settles } = operator === 'and' ? truth : not(truth);
      if (goesOn.length === 0 && !tracer.watcher.explores) return first;
      const second = this.evaluate(right);
      if (goesOn.length === 0) return first;
      return settles.length === 0
        ? second
        : valueOfTruth((operator === 'and' ? and : or)(truth, truthOf(second, tracer)), at);
    }
    const second = this.evaluate(right);
    if (!isComparison(operator)) return operate(first, operator, second, at, tracer);
    const isNamed = left.type === 'literal' || (left.type === 'name' && tracer.frame.scope.find(left.name)?.isCounter);
    // Asking whether this room's item is taken yet is housekeeping, and no rule of the game.
    if (second.kind === 'inventory' && !isNamed && tracer.watcher.liesHere?.(first)) return unknown(at);
    tracer.watcher.compared?.(left, second);
    tracer.watcher.compared?.(right, first);
    return valueOfTruth(compare(first, operator, second, tracer), at);
  }

  #conditional({ test, whenTrue, whenFalse, at }: Of<'conditional'>): Known {
    const { tracer } = this;
    const { reach } = tracer;
    const { yes, no } = this.test(test);
    let after = NONE;
    const options = [[yes, whenTrue] as const, [no, whenFalse] as const].flatMap(([when, side]) => {
      if (!overlap(reach, when)) return [];
      tracer.reach = both(reach, when);
      const value = this.evaluate(side);
      after = either(after, tracer.reach);
      return [{ when, value }];
    });
    tracer.reach = after;
    return choiceOf(options, at);
  }

  /** Calls `visit` for each turn of some `for` clauses, with whether their filters pass. False if they cannot be told. */
  #eachTurn([clause, ...inner]: readonly Clause[], passes: Truth, visit: (passes: Truth) => void): boolean {
    if (!clause) {
      visit(passes);
      return true;
    }
    const members = membersOf(this.evaluate(clause.source), this.tracer);
    return (
      [...(members ?? [])].every((member) => {
        this.assign(clause.target, member, true);
        const kept = clause.filters.map((filter) => truthOf(this.evaluate(filter), this.tracer)).reduce(and, passes);
        return kept.yes.length === 0 || (inner.length < 4 && this.#eachTurn(inner, kept, visit));
      }) && members !== undefined
    );
  }

  #comprehension({ key, element, clauses, at }: Of<'comprehension'>): Known {
    const { tracer } = this;
    const turns: { readonly passes: Truth; readonly key: Known | undefined; readonly value: Known }[] = [];
    tracer.frames.push({ ...tracer.frame, scope: new Scope(tracer.frame.scope) });
    const isKnown = this.#eachTurn(clauses, TRUE, (passes) => {
      turns.push({ passes, key: key && this.evaluate(key), value: this.evaluate(element) });
    });
    tracer.frames.pop();
    if (!isKnown) return unknown(at);
    if (turns.some(({ passes }) => passes.no.length > 0))
      return { kind: 'selection', at, members: turns.map(({ passes }) => passes) };
    if (!key)
      return tracer.list(
        turns.map(({ value }) => value),
        at,
      );
    const members = turns.flatMap((turn): MappingMember[] =>
      turn.key?.kind === 'scalar' ? [memberOf(turn.key, turn.value)] : [],
    );
    return { ...tracer.mapping(at), fields: new Map(members.map((member) => [member.key, member])) };
  }
}
