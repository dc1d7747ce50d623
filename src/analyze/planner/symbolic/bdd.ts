// Reduced ordered binary decision diagrams (Bryant), with a unique table and a cache of operations.
// A level stands for a fact, or for the player being in one zone. The player is in just one, so those levels are
// zero-suppressed (Minato): a path that skips a fact allows either value, and one that skips a zone is not in it.
import { createBudget } from '../../../util/budget.js';
import { LimitReached, Quota } from '../quota.js';
import { hash, MISS, OperationCache } from './cache.js';
import { BOTTOM, NEVER, type Relation, Relations, UNCHANGED } from './relations.js';

/** A set of states, as the root of a binary decision diagram. Equal sets have equal roots. */
export type Bdd = number;

/** One state, as a 0 or a 1 for each level. */
export type Valuation = Uint8Array;

export const EMPTY: Bdd = 0;
export const FULL: Bdd = 1;

/** At 20 bytes a node this is 160 MB, which leaves room to double it for the routes. */
const MAX_NODES = 2 ** 23;
/** The operations recurse once for each level, in small frames. */
export const MAX_LEVELS = 3000;
const FIRST_CAPACITY = 2 ** 10;

const [UNION, INTERSECTION, DIFFERENCE, IMAGE, MEETS] = [1, 2, 3, 4, 5];

/** The nodes of all the diagrams of one search. None is ever freed, so a root stays good. */
export class Diagrams {
  readonly relations: Relations;
  /** By level: 1 for a zone. */
  readonly isZone: Uint8Array;
  /** Four numbers a node: its level, its low and high children, and the next node in its bucket. */
  private nodes = new Int32Array(4 * FIRST_CAPACITY);
  private buckets = new Int32Array(FIRST_CAPACITY);
  private readonly cache = new OperationCache();
  private count = 2;
  private maxNodes = MAX_NODES;

  /** `variables` are numbered as formulas name them, and listed from the top down. From `firstZone` on they are zones. */
  constructor(
    readonly variables: readonly number[],
    firstZone: number,
    public quota: Quota,
  ) {
    this.relations = new Relations(new Map(variables.map((variable, level) => [variable, level])), quota);
    this.isZone = Uint8Array.from(variables, (variable) => Number(variable >= firstZone));
    this.nodes[4 * EMPTY] = BOTTOM;
    this.nodes[4 * FULL] = BOTTOM;
  }

  /** For work that is put off until after the search, and must then be finished. */
  liftLimits(): void {
    this.quota = new Quota(createBudget(Number.POSITIVE_INFINITY));
    this.relations.quota = this.quota;
    this.maxNodes = 2 * MAX_NODES;
  }

  levelOf(variable: number): number {
    return this.relations.levels.get(variable)!;
  }

  level(set: Bdd): number {
    return this.nodes[4 * set]!;
  }

  /** The part of a set in which a level, no lower than its own, has this value. */
  child(set: Bdd, level: number, value: number): Bdd {
    if (this.nodes[4 * set] === level) return this.nodes[4 * set + 1 + value]!;
    return (value & this.isZone[level]!) === 1 ? EMPTY : set;
  }

  only(state: Valuation): Bdd {
    return state.reduceRight(
      (rest, value, level) => (value ? this.node(level, EMPTY, rest) : this.node(level, rest, EMPTY)),
      FULL,
    );
  }

  /** Skipped zones need no test, since every path to `FULL` has the player in some zone. */
  contains(set: Bdd, holdsAt: (level: number) => boolean): boolean {
    const { nodes } = this;
    let node = set;
    while (node > FULL) node = nodes[4 * node + (holdsAt(nodes[4 * node]!) ? 2 : 1)]!;
    return node === FULL;
  }

  union(a: Bdd, b: Bdd): Bdd {
    if (a === EMPTY || a === b) return b;
    if (b === EMPTY) return a;
    if (a > b) return this.union(b, a);
    const known = this.cache.get(UNION, a, b);
    if (known !== MISS) return known;
    this.quota.spend();
    const level = Math.min(this.level(a), this.level(b));
    const low = this.union(this.child(a, level, 0), this.child(b, level, 0));
    const high = this.union(this.child(a, level, 1), this.child(b, level, 1));
    return this.cache.set(UNION, a, b, this.node(level, low, high));
  }

  intersection(a: Bdd, b: Bdd): Bdd {
    return this.filter(INTERSECTION, a, b);
  }

  difference(a: Bdd, b: Bdd): Bdd {
    return this.filter(DIFFERENCE, a, b);
  }

  /** The states that a relation leads to from a set. */
  image(set: Bdd, relation: Relation): Bdd {
    if (set === EMPTY || relation === NEVER) return EMPTY;
    if (relation === UNCHANGED) return set;
    const known = this.cache.get(IMAGE, set, relation);
    if (known !== MISS) return known;
    this.quota.spend();
    const { relations } = this;
    const level = Math.min(this.level(set), relations.level(relation));
    const off = this.child(set, level, 0);
    const on = this.child(set, level, 1);
    const low = this.union(
      this.image(off, relations.branch(relation, level, 0, 0)),
      this.image(on, relations.branch(relation, level, 1, 0)),
    );
    const high = this.union(
      this.image(off, relations.branch(relation, level, 0, 1)),
      this.image(on, relations.branch(relation, level, 1, 1)),
    );
    return this.cache.set(IMAGE, set, relation, this.node(level, low, high));
  }

  /** Whether a relation leads anywhere from a set. It makes no nodes. */
  meets(set: Bdd, relation: Relation): boolean {
    if (set === EMPTY || relation <= UNCHANGED) return set !== EMPTY && relation === UNCHANGED;
    if (this.cache.get(MEETS, set, relation) !== MISS) return this.cache.get(MEETS, set, relation) === 1;
    this.quota.spend();
    const level = Math.min(this.level(set), this.relations.level(relation));
    let isMet = false;
    for (let way = 3; way >= 0 && !isMet; way--)
      isMet = this.meets(this.child(set, level, way >> 1), this.relations.branch(relation, level, way >> 1, way & 1));
    this.cache.set(MEETS, set, relation, Number(isMet));
    return isMet;
  }

  /** The state of a set that costs least. A fact costs only where it differs from `model`, and a zone never. */
  cheapest(set: Bdd, model: Valuation, costOf: (level: number) => number = () => 1): Valuation {
    const costs = new Map<Bdd, number>().set(EMPTY, Number.POSITIVE_INFINITY).set(FULL, 0);
    const costBy = (node: Bdd, value: number): number => {
      const level = this.level(node);
      const child = this.child(node, level, value);
      this.quota.spend();
      if (!costs.has(child)) costs.set(child, Math.min(costBy(child, 0), costBy(child, 1)));
      return costs.get(child)! + (this.isZone[level] || value === model[level] ? 0 : costOf(level));
    };
    const state = model.map((value, level) => (this.isZone[level] ? 0 : value));
    for (let node = set; node > FULL; ) {
      const level = this.level(node);
      const value = model[level]!;
      state[level] = costBy(node, value) <= costBy(node, 1 - value) ? value : 1 - value;
      node = this.child(node, level, state[level]);
    }
    return state;
  }

  node(level: number, low: Bdd, high: Bdd): Bdd {
    if (high === (this.isZone[level] === 1 ? EMPTY : low)) return low;
    if (this.count === this.buckets.length) this.grow();
    const { nodes, buckets } = this;
    const bucket = hash(level, low, high) & (buckets.length - 1);
    for (let node = buckets[bucket]!; node !== EMPTY; node = nodes[4 * node + 3]!) {
      if (nodes[4 * node + 1] === low && nodes[4 * node + 2] === high && nodes[4 * node] === level) return node;
    }
    const node = this.count++;
    nodes[4 * node] = level;
    nodes[4 * node + 1] = low;
    nodes[4 * node + 2] = high;
    nodes[4 * node + 3] = buckets[bucket]!;
    buckets[bucket] = node;
    return node;
  }

  /** The states of `a` that are in `b`, or that are not. */
  private filter(operation: number, a: Bdd, b: Bdd): Bdd {
    if (a === EMPTY || b === EMPTY || a === b) return (a === b) === (operation === INTERSECTION) ? a : EMPTY;
    const known = this.cache.get(operation, a, b);
    if (known !== MISS) return known;
    this.quota.spend();
    const level = Math.min(this.level(a), this.level(b));
    const low = this.filter(operation, this.child(a, level, 0), this.child(b, level, 0));
    const high = this.filter(operation, this.child(a, level, 1), this.child(b, level, 1));
    return this.cache.set(operation, a, b, this.node(level, low, high));
  }

  private grow(): void {
    const capacity = 2 * this.buckets.length;
    if (capacity > this.maxNodes) throw new LimitReached('memory');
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
  }
}
