// SymbolicTransition relations as decision diagrams with four branches a node, one for each value before and after.
// A level that a path skips is left as it was, so an action's diagram is as small as what it touches.
import { type Formula, factOf, isNegative } from '../formula.js';
import { LimitReached, type Quota } from '../quota.js';
import { MISS, OperationCache } from './cache.js';

/** A relation between states, as the root of its diagram. Equal relations have equal roots. */
export type Relation = number;

export const NEVER: Relation = 0;
export const UNCHANGED: Relation = 1;
/** The level of the terminals, which lie below every variable. Level 0 is the top. */
export const BOTTOM = 2 ** 12 - 1;
/** A relation and a level must fit one 32-bit key. */
const MAX_RELATIONS = 2 ** 19;
/** Nodes are found by a text key, which costs about this many steps of a search. */
const WORK_A_NODE = 4;

const [UNION, COMPOSITION, REVERSAL] = [1, 2, 3];

export class Relations {
  /** Five numbers a node: its level, and its branches for 0 to 0, 0 to 1, 1 to 0 and 1 to 1. */
  readonly nodes = [BOTTOM, NEVER, NEVER, NEVER, NEVER, BOTTOM, NEVER, NEVER, NEVER, NEVER];
  private readonly unique = new Map<string, Relation>();
  private readonly cache = new OperationCache();
  private readonly tests = new Map<Formula, Relation>();

  constructor(
    /** By variable. */
    readonly levels: ReadonlyMap<number, number>,
    public quota: Quota,
  ) {}

  level(relation: Relation): number {
    return this.nodes[5 * relation]!;
  }

  /** What is left of a relation where a level, no lower than its own, goes from one value to another. */
  branch(relation: Relation, level: number, before: number, after: number): Relation {
    if (this.nodes[5 * relation] === level) return this.nodes[5 * relation + 1 + 2 * before + after]!;
    return before === after ? relation : NEVER;
  }

  get count(): number {
    return this.nodes.length / 5;
  }

  /** Whether a relation leads from a state to the one that differs from it at just the `changed` levels. */
  leads(relation: Relation, state: Uint8Array, changed: readonly number[]): boolean {
    let [rest, changes] = [relation, 0];
    while (rest > UNCHANGED) {
      const level = this.level(rest);
      const change = Number(changed.includes(level));
      changes += change;
      rest = this.branch(rest, level, state[level]!, state[level]! ^ change);
    }
    return rest === UNCHANGED && changes === changed.length;
  }

  /** Lets through the states that meet a formula. */
  test(formula: Formula): Relation {
    if (typeof formula === 'boolean') return formula ? UNCHANGED : NEVER;
    const relation = this.tests.get(formula) ?? this.build(formula);
    this.tests.set(formula, relation);
    return relation;
  }

  assign(sets: readonly number[], clears: readonly number[]): Relation {
    const values = new Map([...clears, ...sets].map((fact, at) => [this.levels.get(fact)!, at >= clears.length]));
    return [...values]
      .sort(([a], [b]) => b - a)
      .reduce(
        (rest, [level, value]) =>
          value ? this.node(level, [NEVER, rest, NEVER, rest]) : this.node(level, [rest, NEVER, rest, NEVER]),
        UNCHANGED,
      );
  }

  union(a: Relation, b: Relation): Relation {
    if (a === NEVER || a === b) return b;
    if (b === NEVER) return a;
    const known = this.cache.get(UNION, a, b);
    if (known !== MISS) return known;
    const level = Math.min(this.level(a), this.level(b));
    const parts: Relation[] = [];
    for (let way = 0; way < 4; way++)
      parts[way] = this.union(this.branch(a, level, way >> 1, way & 1), this.branch(b, level, way >> 1, way & 1));
    return this.cache.set(UNION, a, b, this.node(level, parts));
  }

  /** One relation and then another. */
  compose(a: Relation, b: Relation): Relation {
    if (a === NEVER || b === UNCHANGED) return a;
    if (b === NEVER || a === UNCHANGED) return b;
    const known = this.cache.get(COMPOSITION, a, b);
    if (known !== MISS) return known;
    const level = Math.min(this.level(a), this.level(b));
    const parts = [NEVER, NEVER, NEVER, NEVER];
    // Its bits are the values before, after and in between.
    for (let way = 0; way < 8; way++) {
      const part = this.compose(
        this.branch(a, level, way >> 2, way & 1),
        this.branch(b, level, way & 1, (way >> 1) & 1),
      );
      parts[way >> 1] = this.union(parts[way >> 1]!, part);
    }
    return this.cache.set(COMPOSITION, a, b, this.node(level, parts));
  }

  reverse(relation: Relation): Relation {
    if (relation <= UNCHANGED) return relation;
    const known = this.cache.get(REVERSAL, relation, 0);
    if (known !== MISS) return known;
    const level = this.level(relation);
    const parts: Relation[] = [];
    for (let way = 0; way < 4; way++) parts[way] = this.reverse(this.branch(relation, level, way & 1, way >> 1));
    return this.cache.set(REVERSAL, relation, 0, this.node(level, parts));
  }

  private build(formula: Exclude<Formula, boolean>): Relation {
    if (typeof formula === 'number') {
      const [low, high] = isNegative(formula) ? [UNCHANGED, NEVER] : [NEVER, UNCHANGED];
      return this.node(this.levels.get(factOf(formula))!, [low, NEVER, NEVER, high]);
    }
    // From the bottom up, each part only adds nodes above the others.
    const parts = formula.parts.map((part) => this.test(part)).sort((a, b) => this.level(b) - this.level(a));
    if (formula.kind === 'atLeast') {
      // By count: the states that meet at least that many of the parts so far.
      const meeting = Array.from({ length: formula.count + 1 }, (_, count) => (count === 0 ? UNCHANGED : NEVER));
      for (const part of parts) {
        for (let count = formula.count; count > 0; count--)
          meeting[count] = this.union(meeting[count]!, this.compose(part, meeting[count - 1]!));
      }
      return meeting[formula.count]!;
    }
    return parts.reduce((a, b) => (formula.kind === 'all' ? this.compose(a, b) : this.union(a, b)));
  }

  private node(level: number, parts: readonly Relation[]): Relation {
    const [staysOff, turnsOn, turnsOff, staysOn] = [parts[0]!, parts[1]!, parts[2]!, parts[3]!];
    this.quota.spend(WORK_A_NODE);
    if (staysOff === staysOn && turnsOn === NEVER && turnsOff === NEVER) return staysOff;
    const key = `${level} ${staysOff} ${turnsOn} ${turnsOff} ${staysOn}`;
    const known = this.unique.get(key);
    if (known !== undefined) return known;
    const node = this.count;
    if (node === MAX_RELATIONS) throw new LimitReached('memory');
    this.nodes.push(level, staysOff, turnsOn, turnsOff, staysOn);
    this.unique.set(key, node);
    return node;
  }
}
