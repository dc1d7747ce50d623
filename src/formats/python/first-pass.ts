// The first trace of a program, which gathers its data and sees how each variable is used.
import type { Span } from '../../model/finding.js';
import type { Stretch } from './interpreter/moment.js';
import { trace } from './interpreter/trace.js';
import type { Happening, Tracer, Watcher } from './interpreter/tracer.js';
import type { Variable } from './interpreter/values.js';
import { type Known, type Mapping, optionsOf, wordsOf } from './interpreter/values.js';
import { type Expression, lastNameOf, type Statement } from './syntax/ast.js';

const STEPS = 300_000;
const STEPS_A_CHARACTER = 2;

export interface Binding {
  /** Undefined for a value that is returned, or stands alone. */
  readonly name: string | undefined;
  readonly value: Known;
  readonly stretch: Stretch;
  readonly variable?: Variable | undefined;
  /** The dictionary that it is a field of. */
  readonly owner?: Mapping;
  readonly isParameter?: boolean;
  /** The `while` loops around an assignment. */
  readonly whiles?: readonly Span[];
  readonly isTally?: boolean;
}

export interface BindingUse {
  readonly name: string;
  readonly value: Known;
}

export class FirstPass implements Watcher {
  readonly explores = true;
  readonly resized: Watcher['resized'] = new Set();
  readonly bindings: Binding[] = [];
  readonly instances: Mapping[] = [];
  /** Variables used as an index, with what they index. */
  readonly indexes: BindingUse[] = [];
  /** Variables in comparisons, with what they are compared to. */
  readonly comparisons: BindingUse[] = [];
  /** Lists that are added to in play, and numbers that are counted up. */
  readonly growths: BindingUse[] = [];
  /** Lists whose length is tested. */
  readonly counted = new Set<string | undefined>();
  readonly texts = new Set<string>();
  readonly isComplete: boolean;

  constructor(program: readonly Statement[], size: number) {
    this.isComplete = trace(program, this, { steps: STEPS + size * STEPS_A_CHARACTER }, true);
  }

  wrote(name: string | undefined, value: Known, { stretch, whiles, isTallying }: Tracer, variable?: Variable): void {
    this.bindings.push({ name, value, stretch, variable, whiles: [...whiles], isTally: isTallying });
  }

  passed(name: string, value: Known, { stretch }: Tracer): void {
    this.bindings.push({ name, value, stretch, isParameter: true });
  }

  made(owner: Mapping): void {
    if (owner.instanceOf) this.instances.push(owner);
    for (const { key, value } of owner.fields.values()) {
      if (value.kind !== 'table') this.bindings.push({ name: key, value, stretch: owner.born.stretch, owner });
    }
  }

  indexed(owner: Known, index: Expression): void {
    const name = lastNameOf(index);
    if (name !== undefined) for (const { value } of optionsOf(owner)) this.indexes.push({ name, value });
  }

  compared(expression: Expression, other: Known): void {
    if (expression.type === 'call' && lastNameOf(expression.callee) === 'len' && expression.args[0])
      this.counted.add(lastNameOf(expression.args[0]));
    const values = other.kind === 'list' ? other.items.slice(0, 20) : [other];
    for (const value of values) this.comparisons.push({ name: lastNameOf(expression) ?? '', value });
  }

  grew(name: string, value: Known): void {
    this.growths.push({ name, value });
  }

  happened({ kind, value }: Happening): void {
    if (kind === 'say') this.texts.add(wordsOf(value!)!);
  }
}
