// Reduced ordered binary decision diagrams (Bryant), with a unique table and a cache of operations.
import { LimitReached, type Quota } from '../quota.js';

/** A set of states, as the root of a binary decision diagram. Equal sets have equal roots. */
export type Bdd = number;

export const EMPTY: Bdd = 0;
export const FULL: Bdd = 1;

/** At 20 bytes a node, with the copy made in growing, this stays under 700 MB. */
const MAX_NODES = 2 ** 24;
/** The operations recurse once for each variable. */
const MAX_VARIABLES = 3000;
const FIRST_CAPACITY = 2 ** 9;
const MAX_CACHED = 2 ** 21;
const AFTER_ALL_VARIABLES = 2 ** 30;

const [AND, OR, MINUS, ASSIGN, RESTRICT] = [1, 2, 3, 4, 5];

function hash(a: number, b: number, c: number): number {
  const mixed = Math.imul(a, 0x9e3779b1) + Math.imul(b, 0x85ebca6b) + Math.imul(c, 0xc2b2ae35);
  return mixed ^ (mixed >>> 15);
}

/** The nodes of all the diagrams of one search. None is ever freed, so a root stays good. */
export class Diagrams {
  /** Four numbers a node: its variable, its low and high children, and the next node in its bucket. */
  private nodes = new Int32Array(4 * FIRST_CAPACITY);
  private buckets = new Int32Array(FIRST_CAPACITY);
  /** Four numbers an entry: an operation, its operands and its result. */
  private cache = new Int32Array(4 * FIRST_CAPACITY);
  private count = 2;

  constructor(
    variables: number,
    public quota: Quota,
  ) {
    if (variables > MAX_VARIABLES) throw new LimitReached('memory');
    this.nodes[4 * EMPTY] = AFTER_ALL_VARIABLES;
    this.nodes[4 * FULL] = AFTER_ALL_VARIABLES;
  }

  variable(set: Bdd): number {
    return this.nodes[4 * set]!;
  }

  /** The part of a set in which its first variable has this value. */
  child(set: Bdd, value: boolean): Bdd {
    return this.nodes[4 * set + (value ? 2 : 1)]!;
  }

  /** The states in which these variables have these values. */
  cube(values: readonly (readonly [variable: number, value: boolean])[]): Bdd {
    return values
      .toSorted(([a], [b]) => b - a)
      .reduce((rest, [variable, value]) => this.node(variable, value ? EMPTY : rest, value ? rest : EMPTY), FULL);
  }

  and(a: Bdd, b: Bdd): Bdd {
    if (a === EMPTY || b === EMPTY) return EMPTY;
    if (a === FULL || a === b) return b;
    return b === FULL ? a : this.combine(AND, Math.min(a, b), Math.max(a, b));
  }

  or(a: Bdd, b: Bdd): Bdd {
    if (a === FULL || b === FULL) return FULL;
    if (a === EMPTY || a === b) return b;
    return b === EMPTY ? a : this.combine(OR, Math.min(a, b), Math.max(a, b));
  }

  minus(a: Bdd, b: Bdd): Bdd {
    if (a === EMPTY || b === FULL || a === b) return EMPTY;
    return b === EMPTY ? a : this.combine(MINUS, a, b);
  }

  /** The states of a set after the cube's variables are given its values. */
  assign(set: Bdd, cube: Bdd): Bdd {
    if (set === EMPTY || cube === FULL) return set;
    return set === FULL ? cube : this.combine(ASSIGN, set, cube);
  }

  /** The states that are in a set after the cube's variables are given its values. */
  restrict(set: Bdd, cube: Bdd): Bdd {
    return set <= FULL || cube === FULL ? set : this.combine(RESTRICT, set, cube);
  }

  private combine(operation: number, a: Bdd, b: Bdd): Bdd {
    const key = hash(operation, a, b);
    let { cache } = this;
    let at = (key << 2) & (cache.length - 1);
    if (cache[at] === operation && cache[at + 1] === a && cache[at + 2] === b) return cache[at + 3]!;
    this.quota.spend();
    const result = this.split(operation, a, b);
    cache = this.cache;
    at = (key << 2) & (cache.length - 1);
    cache[at] = operation;
    cache[at + 1] = a;
    cache[at + 2] = b;
    cache[at + 3] = result;
    return result;
  }

  private split(operation: number, a: Bdd, b: Bdd): Bdd {
    const { nodes } = this;
    const top = Math.min(nodes[4 * a]!, nodes[4 * b]!);
    const isInA = nodes[4 * a] === top;
    const isInB = nodes[4 * b] === top;
    const a0 = isInA ? nodes[4 * a + 1]! : a;
    const a1 = isInA ? nodes[4 * a + 2]! : a;
    const b0 = isInB ? nodes[4 * b + 1]! : b;
    const b1 = isInB ? nodes[4 * b + 2]! : b;
    if (operation === AND) return this.node(top, this.and(a0, b0), this.and(a1, b1));
    if (operation === OR) return this.node(top, this.or(a0, b0), this.or(a1, b1));
    if (operation === MINUS) return this.node(top, this.minus(a0, b0), this.minus(a1, b1));
    if (operation === RESTRICT) {
      if (!isInB) return this.node(top, this.restrict(a0, b), this.restrict(a1, b));
      return b0 === EMPTY ? this.restrict(a1, b1) : this.restrict(a0, b0);
    }
    if (!isInB) return this.node(top, this.assign(a0, b), this.assign(a1, b));
    const rest = this.assign(this.or(a0, a1), b0 === EMPTY ? b1 : b0);
    return b0 === EMPTY ? this.node(top, EMPTY, rest) : this.node(top, rest, EMPTY);
  }

  private node(variable: number, low: Bdd, high: Bdd): Bdd {
    if (low === high) return low;
    if (this.count === this.buckets.length) this.grow();
    const { nodes, buckets } = this;
    const bucket = hash(variable, low, high) & (buckets.length - 1);
    for (let node = buckets[bucket]!; node !== EMPTY; node = nodes[4 * node + 3]!) {
      if (nodes[4 * node + 1] === low && nodes[4 * node + 2] === high && nodes[4 * node] === variable) return node;
    }
    const node = this.count++;
    nodes[4 * node] = variable;
    nodes[4 * node + 1] = low;
    nodes[4 * node + 2] = high;
    nodes[4 * node + 3] = buckets[bucket]!;
    buckets[bucket] = node;
    return node;
  }

  private grow(): void {
    const capacity = 2 * this.buckets.length;
    if (capacity > MAX_NODES) throw new LimitReached('memory');
    const nodes = new Int32Array(4 * capacity);
    const buckets = new Int32Array(capacity);
    nodes.set(this.nodes);
    for (let node = 2; node < this.count; node++) {
      const bucket = hash(nodes[4 * node]!, nodes[4 * node + 1]!, nodes[4 * node + 2]!) & (capacity - 1);
      nodes[4 * node + 3] = buckets[bucket]!;
      buckets[bucket] = node;
    }
    this.nodes = nodes;
    this.buckets = buckets;
    if (capacity <= MAX_CACHED) this.cache = new Int32Array(4 * capacity);
  }
}
