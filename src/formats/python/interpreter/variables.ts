import { ALL, both, type Holdings, opposite } from './inventory-domain.js';
import type { Stretch } from './moment.js';
import { choiceOf, type Environment, type Known, type Option, unknown, type Variable } from './values.js';

const MAX_WRITES = 24;

interface Write {
  readonly stretch: Stretch;
  readonly reach: Holdings;
  readonly value: Known;
}

function wasChancy(stretch: Stretch): boolean {
  for (let one: Stretch | undefined = stretch; one?.isOver; one = one.parent) if (one.isChancy) return true;
  return false;
}

/** Keeps each write that may still be the latest, with the inventories that reach it. */
export class TracedVariable implements Variable {
  #writes: Write[] = [];

  constructor(readonly isCounter = false) {}

  write(value: Known, stretch: Stretch, reach: Holdings): void {
    const kept = this.#writes.filter((earlier) => earlier.stretch !== stretch);
    const isCrowded = kept.length >= MAX_WRITES;
    this.#writes = [...(isCrowded ? [{ ...kept[0]!, value: unknown(value.at) }] : kept), { stretch, reach, value }];
  }

  read(): Known {
    const last = this.#writes.at(-1)!;
    if (!last.stretch.isOver || this.#writes.length === 1) return last.value;
    const options: Option[] = [];
    let rest = ALL;
    for (const { stretch, reach, value } of this.#writes.toReversed()) {
      options.push({ when: stretch.isOver ? both(rest, reach) : rest, value });
      if (!stretch.isOver) break;
      if (!wasChancy(stretch)) rest = both(rest, opposite(reach));
    }
    return choiceOf(options, last.value.at);
  }
}

export class Scope implements Environment {
  readonly variables = new Map<string, Variable>();
  /** Names declared `global` or `nonlocal`. */
  readonly shared = new Set<string>();

  constructor(readonly parent?: Environment) {}

  find(name: string): Variable | undefined {
    return this.variables.get(name) ?? this.parent?.find(name);
  }

  target(name: string): Variable {
    if (this.parent && this.shared.has(name)) return this.parent.find(name) ?? this.parent.target(name);
    return this.variables.get(name) ?? this.variables.set(name, new TracedVariable()).get(name)!;
  }
}
