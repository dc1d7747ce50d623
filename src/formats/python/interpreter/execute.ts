import { lastNameOf, type Of, type Statement } from '../syntax/ast.js';
import { operate } from './arithmetic.js';
import { membersOf } from './compare.js';
import { discard, extend } from './data.js';
import { DEEPEST, Evaluator } from './evaluate.js';
import { both, either, NONE } from './inventory-domain.js';
import type { Frame } from './tracer.js';
import { constant, type Known, type Procedure, unknown } from './values.js';
import { Scope } from './variables.js';

/** Follows statements. */
export abstract class Executor extends Evaluator {
  protected run(statements: readonly Statement[]): void {
    const { tracer } = this;
    if (tracer.depth >= DEEPEST) return;
    tracer.depth++;
    for (const statement of statements) {
      if (tracer.reach.length === 0) break;
      tracer.spend();
      this.#execute(statement);
    }
    tracer.depth--;
  }

  #execute(statement: Statement): void {
    const { tracer } = this;
    switch (statement.type) {
      case 'assign': {
        const value = this.evaluate(statement.value);
        const placed = value.kind === 'scalar' ? { ...value, at: statement.value.at } : value;
        for (const target of statement.targets) this.assign(target, placed);
        break;
      }
      case 'update':
        this.#update(statement);
        break;
      case 'expression': {
        const value = this.evaluate(statement.value);
        tracer.watcher.wrote?.(undefined, value, tracer);
        break;
      }
      case 'delete':
        if (statement.target.type !== 'index') break;
        discard(this.evaluate(statement.target.object), this.evaluate(statement.target.index), statement.at, tracer);
        break;
      case 'if':
        tracer.branch(
          statement.branches.map(({ test, body }) => ({ test: () => this.test(test), trace: () => this.run(body) })),
        );
        break;
      case 'while':
        this.#while(statement);
        break;
      case 'for':
        this.#for(statement);
        break;
      case 'def':
        this.#define(statement);
        break;
      case 'class':
        this.#defineClass(statement);
        break;
      case 'global':
        for (const name of statement.names) tracer.frame.scope.shared.add(name);
        break;
      case 'return':
        this.#return(statement);
        break;
      default:
        this.#jump(statement);
    }
  }

  #update({ target, operator, value, at }: Of<'update'>): void {
    const { tracer } = this;
    const [before, change] = [this.evaluate(target), this.evaluate(value)];
    const name = lastNameOf(target);
    if (before.kind === 'inventory' || before.kind === 'list' || change.kind === 'list') {
      extend(before, name, membersOf(change, tracer) ?? [change], at, tracer);
      return;
    }
    const isStep = operator === '+' && change.kind === 'scalar' && change.value === 1 && !tracer.isTallying;
    if (isStep && name !== undefined && tracer.inputsRead > 0) tracer.watcher.grew?.(name, change);
    // A loop is traced only twice, so what it adds up cannot be known.
    const isInPlay = tracer.whiles.length > 0 && change.kind === 'scalar' && typeof change.value === 'number';
    this.assign(target, isInPlay ? unknown(at) : operate(before, operator, change, at, tracer));
  }

  #return({ value, at }: Of<'return'>): void {
    const { tracer } = this;
    const result = value ? this.evaluate(value) : constant(null, at);
    if (value) tracer.watcher.wrote?.(undefined, result, tracer);
    tracer.say(result, at);
    const loop = tracer.frame.loops.find(({ whileAt }) => whileAt)?.whileAt;
    if (loop) tracer.tell({ kind: 'stop', at, loop });
    tracer.frame.results.push({ when: tracer.reach, value: result });
    tracer.reach = NONE;
  }

  #jump({ type, at }: Of<'break' | 'continue'>): void {
    const { tracer } = this;
    const loop = tracer.frame.loops.at(-1);
    if (!loop) return;
    if (type === 'continue') loop.continued = either(loop.continued, tracer.reach);
    else loop.broken = either(loop.broken, tracer.reach);
    if (type === 'break' && loop.whileAt) tracer.tell({ kind: 'stop', at, loop: loop.whileAt });
    tracer.reach = NONE;
  }

  #turn(body: readonly Statement[], loop: Frame['loops'][number]): void {
    const { tracer } = this;
    tracer.frame.loops.push(loop);
    this.run(body);
    tracer.frame.loops.pop();
    tracer.reach = either(tracer.reach, loop.continued);
    loop.continued = NONE;
  }

  /** The second turn sees what the first one set. Deep inside other loops, one turn must do. */
  #while({ test, body, otherwise, at }: Of<'while'>): void {
    const { tracer } = this;
    const { isInDoubt, inputsRead } = tracer;
    const loop = { broken: NONE, continued: NONE, whileAt: at };
    const turns = tracer.whiles.push(at) <= 2 && !tracer.watcher.explores ? 2 : 1;
    let ended = NONE;
    tracer.perhaps(false, () => {
      for (let turn = 0; turn <= turns && tracer.reach.length > 0; turn++) {
        const { reach } = tracer;
        const { yes, no } = this.test(test);
        tracer.isInDoubt = false;
        tracer.reach = both(reach, no);
        tracer.tell({ kind: 'stop', at: test.at, loop: at });
        ended = tracer.watcher.explores ? reach : either(ended, tracer.reach);
        tracer.reach = tracer.watcher.explores ? reach : both(reach, yes);
        if (turn < turns) this.#turn(body, loop);
      }
    });
    tracer.whiles.pop();
    // Where the test never fails, something that was not followed may still end the loop, such as a shuffle.
    const isEndless = ended.length === 0 && loop.broken.length === 0 && test.type !== 'literal';
    tracer.reach = isEndless && tracer.inputsRead === inputsRead ? tracer.reach : ended;
    this.run(otherwise);
    tracer.reach = either(tracer.reach, loop.broken);
    tracer.isInDoubt = isInDoubt && tracer.whiles.length > 0;
  }

  #for({ target, source, body, otherwise, at }: Of<'for'>): void {
    const { tracer } = this;
    const loop = { broken: NONE, continued: NONE };
    const over = this.evaluate(source);
    const members = membersOf(over, tracer);
    tracer.say(over, at);
    const turn = (member: Known): void => {
      tracer.spend();
      this.assign(target, member, true);
      this.#turn(body, loop);
    };
    if (members) for (const member of [...members]) turn(member);
    else {
      const { reach } = tracer;
      tracer.perhaps(true, () => turn(unknown(at)));
      tracer.reach = reach;
    }
    this.run(otherwise);
    tracer.reach = either(tracer.reach, loop.broken);
  }

  #define(definition: Of<'def'>): void {
    const { tracer } = this;
    const { name, at } = definition;
    const procedure: Procedure = { kind: 'function', at, definition, scope: tracer.frame.scope };
    tracer.uncalled.set(definition, procedure);
    tracer.frame.scope.target(name).write(procedure, tracer.stretch, tracer.reach);
  }

  #defineClass({ name, base, body, at }: Of<'class'>): void {
    const { tracer } = this;
    const parent = base && this.evaluate(base);
    const outer = tracer.frame.scope;
    const scope = new Scope(outer);
    tracer.frames.push({ ...tracer.frame, scope });
    this.run(body);
    tracer.frames.pop();
    const members = new Map(parent?.kind === 'class' ? parent.members : []);
    tracer.spend(members.size);
    for (const [member, variable] of scope.variables) {
      const value = variable.read();
      // A method sees the names around its class, not those in it.
      members.set(member, value.kind === 'function' ? { ...value, scope: outer } : value);
    }
    outer.target(name).write({ kind: 'class', at, members }, tracer.stretch, tracer.reach);
  }
}
