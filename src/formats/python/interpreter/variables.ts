import { ALL, both, type Holdings, opposite } from './inventory-domain.js';
import { choiceOf, type Known, type Option, unknown } from './values.js';

const MAX_WRITES = 24;

/** A stretch of code that may or may not run: the body of a loop, or a branch that was not decided. */
export interface Stretch {
  readonly parent: Stretch | undefined;
  /** Whether more than the inventory decides if it runs. */
  readonly isChancy: boolean;
  isOver: boolean;
}

/** A point in the trace. Data is changed in place only at the moment of its making, which is the game's set-up. */
export interface Moment {
  readonly stretch: Stretch;
  readonly inputsRead: number;
}

interface Write {
  readonly stretch: Stretch;
  readonly reach: Holdings;
  readonly value: Known;
}

function wasChancy(stretch: Stretch): boolean {
  for (let one: Stretch | undefined = stretch; one?.isOver; one = one.parent) if (one.isChancy) return true;
  return false;
}

/** A variable, with each value that it may still have. */
export class Variable {
  #writes: Write[] = [];

  /** `isCounter` marks the variable of a `for`, which never stands for the player's room. */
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

export class Scope {
  readonly variables = new Map<string, Variable>();
  /** Names declared `global` or `nonlocal`. */
  readonly shared = new Set<string>();

  constructor(readonly parent?: Scope) {}

  find(name: string): Variable | undefined {
    return this.variables.get(name) ?? this.parent?.find(name);
  }

  /** The variable that an assignment to this name writes. */
  target(name: string): Variable {
    if (this.parent && this.shared.has(name)) return this.parent.find(name) ?? this.parent.target(name);
    return this.variables.get(name) ?? this.variables.set(name, new Variable()).get(name)!;
  }
}
