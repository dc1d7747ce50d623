import { memoised } from '../../../util/memo.js';
import { type Expression, lastNameOf, type Of, type Statement } from '../syntax/ast.js';
import { operate } from './arithmetic.js';
import { addMembers, discard, membersOf } from './data.js';
import { ExpressionRunner, MAX_NESTING } from './evaluate.js';
import { Halt, Raised } from './machine.js';
import { callSpecial, say } from './text.js';
import { constant, type Known, stringOf, unknown } from './values.js';

/** How a block was left early. A value is what a `return` gave. */
export type Jump = 'break' | 'continue' | Known | undefined;

/** Whether a loop over a text only shows it, letter by letter. */
const isTypewriter = memoised((body: readonly Statement[]): boolean =>
  body.every((statement) =>
    statement.type === 'if'
      ? statement.branches.every((branch) => isTypewriter(branch.body))
      : statement.type === 'expression' &&
        statement.value.type === 'call' &&
        /^(print|write|flush|sleep)$/.test(lastNameOf(statement.value.callee) ?? ''),
  ),
);

/** Runs statements. */
export abstract class Executor extends ExpressionRunner {
  #handling: Raised | undefined;

  protected abstract define(statement: Of<'def' | 'class' | 'import'>): void;

  protected run(statements: readonly Statement[]): Jump {
    const { journal } = this;
    const slot = journal.claim(0);
    let jump: Jump;
    for (let index = journal.read<number>(slot); index < statements.length && !jump; journal.write(slot, ++index)) {
      const statement = statements[index]!;
      this.spend(1, statement.at);
      if (++this.nesting > MAX_NESTING) throw new Halt('lost', statement.at);
      if ('value' in statement && statement.value) this.frame.working = statement.value;
      jump = this.isSkimming ? this.#skim(statement) : this.#execute(statement);
      this.nesting--;
    }
    return jump;
  }

  /** Gives what `attempt` throws, unless that ends the turn. */
  #caught(attempt: () => Jump): Jump | Raised | Halt {
    const { nesting, frames, frame } = this;
    const [calls, loops] = [frames.length, frame.loops.length];
    try {
      return attempt();
    } catch (error) {
      const isPassed = this.isSkimming && error instanceof Halt && error.reason === 'lost';
      if (!(error instanceof Raised || isPassed)) throw error;
      this.nesting = nesting;
      frames.length = calls;
      frame.loops.length = loops;
      return error;
    }
  }

  #skim(statement: Statement): Jump {
    const result = this.#caught(() => this.#execute(statement));
    return result instanceof Raised || result instanceof Halt ? undefined : result;
  }

  #execute(statement: Statement): Jump {
    switch (statement.type) {
      case 'expression':
        this.evaluate(statement.value);
        return undefined;
      case 'if': {
        const taken = statement.branches.find(({ test }) => this.#branch(test));
        return taken && this.run(taken.body);
      }
      case 'while':
        return this.#while(statement);
      case 'for':
        return this.#for(statement);
      case 'try':
        return this.#try(statement);
      case 'raise':
        throw this.#raised(statement);
      case 'return':
        return statement.value ? this.evaluate(statement.value) : constant(null, statement.at);
      case 'break':
      case 'continue':
        return statement.type;
      case 'global':
        return undefined;
      default:
        this.#change(statement);
        return undefined;
    }
  }

  #change(statement: Of<'assign' | 'update' | 'delete' | 'def' | 'class' | 'import'>): void {
    if (statement.type === 'assign') {
      const value = this.evaluate(statement.value);
      const isNamed = value.kind === 'scalar' && statement.value.type === 'name' && !this.frame.scope.scope?.procedure;
      for (const target of statement.targets)
        this.assign(target, isNamed ? { ...value, at: statement.value.at } : value);
    } else if (statement.type === 'update') this.#update(statement);
    else if (statement.type === 'delete') this.#delete(statement.target);
    else this.define(statement);
  }

  #branch(test: Expression): boolean {
    this.frame.working = test;
    const holds = this.test(test);
    this.usage.test(test.at, holds);
    this.log.lastTest = test.at;
    return holds;
  }

  #update({ target, operator, value, at }: Of<'update'>): void {
    const [before, change] = [this.evaluate(target), this.evaluate(value)];
    if (before.kind === 'list' && before.shape === 'list' && operator === '+')
      addMembers(before, membersOf(change, at, this), this);
    else
      this.assign(
        target,
        (operator === '+' && callSpecial(before, '__iadd__', [change], this)) ||
          operate(before, operator, change, at, this),
      );
  }

  #delete(target: Expression): void {
    if (target.type === 'index') discard(this.evaluate(target.object), this.evaluate(target.index), target.at, this);
    if (target.type === 'slice') this.assign(target, this.list([], target.at));
    if (target.type === 'index' || target.type === 'slice' || target.type === 'name') return;
    const owner = 'object' in target ? this.evaluate(target.object) : undefined;
    if (owner?.kind !== 'table' || target.type !== 'attribute') throw new Halt('lost', target.at);
    this.open(owner);
    this.log.hasChangedData = true;
    owner.fields.delete(target.name);
  }

  #while({ test, body, otherwise }: Of<'while'>): Jump {
    const slot = this.journal.claim(0);
    for (; this.#branch(test); this.journal.write(slot, 0)) {
      const jump = this.run(body);
      if (jump === 'break' || this.isSkimming) return undefined;
      if (jump && jump !== 'continue') return jump;
    }
    return this.run(otherwise);
  }

  #for({ target, source, body, otherwise, at }: Of<'for'>): Jump {
    const { journal, frame } = this;
    // It only passes the time.
    if (body.length === 0) return this.run(otherwise);
    const over = this.evaluate(source);
    if ((over.kind === 'unknown' || stringOf(over) !== undefined) && isTypewriter(body)) {
      say(over, at, this);
      return undefined;
    }
    // A list that changes on the way is followed as it stands, as Python does.
    const list = over.kind === 'list' ? over : journal.once(() => this.list([...membersOf(over, at, this)], at));
    const slot = journal.claim(0);
    const depth = frame.loops.push(0) - 1;
    let jump: Jump;
    for (let index = journal.read<number>(slot); !jump || jump === 'continue'; journal.write(slot, ++index)) {
      frame.loops[depth] = index;
      const isLeft = journal.once(() => {
        const member = this.inspect(list)[index];
        if (member) this.assign(target, member);
        return member !== undefined;
      });
      if (!isLeft) break;
      jump = this.run(body);
    }
    frame.loops.pop();
    return jump === 'break' ? undefined : jump && jump !== 'continue' ? jump : this.run(otherwise);
  }

  #try({ body, handlers, otherwise, cleanUp }: Of<'try'>): Jump {
    const { journal } = this;
    const outcome = journal.once(() =>
      this.#caught(() => {
        const result = journal.once(() => this.#caught(() => this.run(body)));
        if (result instanceof Halt) return undefined;
        return result instanceof Raised ? this.#handle(result, handlers) : (result ?? this.run(otherwise));
      }),
    );
    const jump = this.run(cleanUp);
    if (!jump && outcome instanceof Raised) throw outcome;
    return jump ?? (outcome instanceof Raised || outcome instanceof Halt ? undefined : outcome);
  }

  #handle(raised: Raised, handlers: Of<'try'>['handlers']): Jump {
    const handler = handlers.find(
      ({ types }) =>
        types.length === 0 || types.some((type) => type === 'BaseException' || raised.types.includes(type)),
    );
    if (!handler) throw raised;
    this.#handling = raised;
    if (handler.name) this.setVariable(handler.name, raised.value ?? constant(raised.detail, raised.at), raised.at);
    return this.run(handler.body);
  }

  #raised({ value, at }: Of<'raise'>): Raised {
    if (!value) return this.#handling ?? new Raised(['RuntimeError', 'Exception'], '', at);
    const error = this.evaluate(value);
    const type = error.kind === 'table' ? error.instanceOf : error;
    const names = type?.kind === 'class' ? type.lineage.map(({ name }) => name) : [];
    const written = lastNameOf(value.type === 'call' ? value.callee : value) ?? 'Exception';
    // A program that raises an error on purpose is stopping, with those words.
    if (value.type === 'call' && value.args[0]?.type === 'literal') say(this.evaluate(value.args[0]), at, this);
    const types = written === 'SystemExit' ? [written] : [written, ...names, 'Exception'];
    return new Raised(types, '', at, error.kind === 'table' ? error : unknown(at));
  }
}
