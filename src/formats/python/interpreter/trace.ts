import { lastNameOf, type Of, type Statement } from '../syntax/ast.js';
import { type Call, callMethod, FUNCTIONS } from './builtins.js';
import { attributeOf } from './data.js';
import { Executor } from './execute.js';
import { ALL, either, NONE } from './inventory-domain.js';
import { OutOfSteps, Tracer, type Watcher } from './tracer.js';
import {
  type Class,
  choiceOf,
  constant,
  type Known,
  type Mapping,
  mapOptions,
  memberOf,
  type Procedure,
  unknown,
} from './values.js';
import { Scope } from './variables.js';

const MAX_CALLS_DEEP = 16;
/** Functions that all call one another can be reached by more routes than could ever be followed. */
const COSTLY_STEPS = 500;
const MAX_COSTLY_CALLS = 8;

class Trace extends Executor {
  readonly #instances: Mapping[] = [];
  readonly #costlyCalls = new Map<Of<'def'>, number>();

  follow(program: readonly Statement[]): void {
    this.run(program);
  }

  /** Follows the functions that the program does not call itself: a `main` with no call, or a window's handlers. */
  followUncalled(): void {
    const { tracer } = this;
    const needsLeast = (a: Procedure, b: Procedure): number =>
      a.definition.parameters.length - b.definition.parameters.length || b.at.start - a.at.start;
    for (const procedure of [...tracer.uncalled.values()].sort(needsLeast)) {
      const { definition, at } = procedure;
      if (!tracer.uncalled.has(definition)) continue;
      const isOwner = ({ instanceOf }: Mapping): boolean => instanceOf?.members.get(definition.name)?.at === at;
      const self = definition.parameters[0]?.name === 'self' && (this.#instances.find(isOwner) ?? tracer.mapping(at));
      tracer.reach = ALL;
      tracer.perhaps(true, () =>
        this.#enter(self ? { ...procedure, self } : procedure, { at, args: [], keywords: [], tracer }),
      );
    }
  }

  protected call({ callee, args, keywords, at }: Of<'call'>): Known {
    const { tracer } = this;
    const owner = callee.type === 'attribute' ? this.evaluate(callee.object) : undefined;
    const name = lastNameOf(callee) ?? '';
    const target = owner ? attributeOf(owner, name, at, tracer) : this.evaluate(callee);
    const call: Call = {
      at,
      tracer,
      args: this.evaluateAll(args),
      keywords: keywords.map((keyword) => memberOf(constant(keyword.name, keyword.at), this.evaluate(keyword.value))),
    };
    if (target.kind === 'class') return this.#construct(target, call);
    if (target.kind !== 'function') {
      if (owner && name === 'get' && args[0]) tracer.watcher.indexed?.(owner, args[0]);
      const ownerName = callee.type === 'attribute' ? lastNameOf(callee.object) : undefined;
      const result = this.#callBuiltin(owner, ownerName, name, call);
      if (result) return result;
    }
    for (const arg of [...call.args, ...call.keywords.map(({ value }) => value)]) tracer.say(arg, at);
    if (target.kind !== 'function') return unknown(at);
    tracer.say(constant(name.replaceAll('_', ' '), at), at);
    return this.#enter(target, call);
  }

  #callBuiltin(owner: Known | undefined, ownerName: string | undefined, name: string, call: Call): Known | undefined {
    const { at, args } = call;
    if (owner?.kind === 'choice')
      return mapOptions(owner, (one) => callMethod(one, ownerName, name, call) ?? unknown(at));
    const builtin = FUNCTIONS.get(name);
    const result = owner && callMethod(owner, ownerName, name, call);
    return result ?? (builtin && (builtin(args[0] ?? unknown(at), call) ?? unknown(at)));
  }

  #construct(type: Class, call: Call): Known {
    const { tracer } = this;
    const recalled = tracer.watcher.recall?.(call.at);
    if (recalled) return recalled;
    const instance: Mapping = { ...tracer.mapping(call.at), instanceOf: type };
    this.#instances.push(instance);
    const initialiser = type.members.get('__init__');
    if (initialiser?.kind === 'function') this.#enter({ ...initialiser, self: instance }, call);
    else {
      // A data class takes its fields in the order in which they are declared.
      const declared = [...type.members].filter(([, value]) => value.kind !== 'function');
      const given = declared.map(([name, fallback], index) =>
        memberOf(constant(name, call.at), call.args[index] ?? fallback),
      );
      for (const member of [...given, ...call.keywords]) instance.fields.set(member.key, member);
    }
    tracer.watcher.made?.(instance);
    return instance;
  }

  #bind({ definition, scope: outer, self }: Procedure, { args, keywords, at }: Call): Scope {
    const { tracer } = this;
    const scope = new Scope(outer);
    const given = self && /^(self|cls|this)$/.test(definition.parameters[0]?.name ?? '') ? [self, ...args] : args;
    for (const [index, { name, fallback }] of definition.parameters.entries()) {
      const value =
        given[index] ??
        keywords.find(({ key }) => key === name)?.value ??
        (fallback ? this.evaluate(fallback) : unknown(at));
      scope.target(name).write(value, tracer.stretch, tracer.reach);
      tracer.watcher.passed?.(name, value, tracer);
    }
    return scope;
  }

  #enter(procedure: Procedure, call: Call): Known {
    const { tracer } = this;
    const { definition } = procedure;
    const scope = this.#bind(procedure, call);
    tracer.uncalled.delete(definition);
    if (tracer.frames.length > MAX_CALLS_DEEP || tracer.frames.some((frame) => frame.definition === definition)) {
      // A game that calls its own `main()` is starting again, so this one is over.
      if (call.args.length === 0) tracer.tell({ kind: 'stop', at: call.at });
      return unknown(call.at);
    }
    const costlyCalls = this.#costlyCalls.get(definition) ?? 0;
    if (costlyCalls >= MAX_COSTLY_CALLS) return unknown(call.at);
    const { stepsLeft, inputsRead } = tracer;
    const frame = { scope, definition, route: `${tracer.frame.route}${call.at.start}>`, results: [], loops: [] };
    tracer.frames.push(frame);
    this.run(definition.body);
    const isCostly = tracer.inputsRead > inputsRead && stepsLeft - tracer.stepsLeft > COSTLY_STEPS;
    if (isCostly) this.#costlyCalls.set(definition, costlyCalls + 1);
    const results = [...tracer.frames.pop()!.results, { when: tracer.reach, value: constant(null, call.at) }];
    tracer.reach = results.reduce((reach, { when }) => either(reach, when), NONE);
    return choiceOf(results, call.at);
  }
}

/** Follows a program for a watcher, within a budget that several traces may share. False if that ran out. */
export function trace(
  program: readonly Statement[],
  watcher: Watcher,
  budget: { steps: number },
  withUncalled: boolean,
): boolean {
  const run = new Trace(new Tracer(watcher, budget));
  try {
    run.follow(program);
    if (withUncalled) run.followUncalled();
    return true;
  } catch (error) {
    if (error instanceof OutOfSteps) return false;
    throw error;
  }
}
