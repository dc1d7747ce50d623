// Constrained saturation (Ciardo, Lüttgen and Siminiceanu; Zhao and Ciardo). Each transition is filed under the highest
// level that it touches, and a node is closed under its level's transitions before it is stored. So the lower levels
// settle first, and the large half-finished sets of a breadth-first search are never built.
import { type Bdd, type Diagrams, EMPTY, FULL, type Valuation } from './bdd.js';
import { MISS, OperationCache } from './cache.js';
import { BOTTOM, NEVER, type Relation, UNCHANGED } from './relations.js';
import { type Firing, type Schedule, type SymbolicTransition, scheduleOf } from './schedule.js';

/** A call of `fire` that added to one child of a node. */
interface Growth extends Firing {
  /** True if it is the rest of a relation that is being fired from further up. */
  readonly isInherited: boolean;
  readonly level: number;
  readonly source: Bdd;
  readonly limit: number;
  readonly sourceLimit: number;
  readonly hasPlayer: boolean;
  readonly result: Bdd;
  causes?: Growth[];
}

/** In place of the limit under which a set is saturated. */
const UNSATURATED = -1;

/**
 * All that some transitions reach from a set, under a limit. With `leaves`, the limit is a test, and only the states
 * that pass it lead anywhere. With `enters`, it is a set, and nothing outside it is reached.
 */
export class Saturation {
  readonly reached: Bdd;
  private readonly cache = new OperationCache();
  /** For the parts of a diagram that hold the player's zone, and for those that lie below it. */
  private readonly withPlayer: Schedule;
  private readonly withoutPlayer: Schedule;
  private readonly root: Growth;
  private readonly knownCauses = new Map<string, Growth[]>();

  constructor(
    private readonly diagrams: Diagrams,
    private readonly transitions: readonly SymbolicTransition[],
    source: Bdd,
    private readonly limits: 'leaves' | 'enters',
    limit: Relation | Bdd,
  ) {
    this.withPlayer = scheduleOf(diagrams, transitions);
    this.withoutPlayer = scheduleOf(
      diagrams,
      transitions.filter(({ needsZone }) => !needsZone),
    );
    this.reached = this.fire(0, source, UNCHANGED, limit, UNSATURATED, true);
    const firing = { isInherited: true, before: 0, after: 0, rest: UNCHANGED };
    this.root = {
      ...firing,
      level: -1,
      source,
      limit,
      sourceLimit: UNSATURATED,
      hasPlayer: true,
      result: this.reached,
    };
  }

  /** The transitions, by number, that lead from the source to a reached state. It replays the calls that found it. */
  trace(target: Valuation): number[] {
    const { relations } = this.diagrams;
    const state = target.slice();
    const holdsAt = (level: number): boolean => state[level] === 1;
    const path: number[] = [];
    // `changed` collects the levels that the relation being undone changes.
    const undo = (growth: Growth, changed: number[]): void => {
      growth.causes ??= this.causesOf(growth);
      for (let end = growth.causes.length; end > 0; ) {
        const { level } = growth.causes[0]!;
        const candidates = growth.causes.filter(({ after }, at) => at < end && after === state[level]);
        const cause = candidates.find(
          ({ result }, at) => at === candidates.length - 1 || this.diagrams.contains(result, holdsAt),
        )!;
        const own = cause.isInherited ? changed : [];
        undo(cause, own);
        if (cause.before !== cause.after) own.push(level);
        state[level] = cause.before;
        if (cause.isInherited) return;
        path.push(
          this.transitions.findIndex(
            ({ relation }) => relations.level(relation) === level && relations.leads(relation, state, own),
          ),
        );
        end = growth.causes.indexOf(cause);
      }
    };
    undo(this.root, []);
    return path.reverse();
  }

  private causesOf({ level, source, rest, limit, sourceLimit, hasPlayer }: Growth): Growth[] {
    const key = `${level} ${source} ${rest} ${limit} ${sourceLimit}`;
    const known = this.knownCauses.get(key);
    if (known) return known;
    const causes: Growth[] = [];
    this.fire(level + 1, source, rest, limit, sourceLimit, hasPlayer, causes);
    this.knownCauses.set(key, causes);
    return causes;
  }

  /**
   * The image of a set, saturated from the level `top` down. `sourceLimit` is the limit under which the set is
   * saturated already. `log` is told of each growth of the top node.
   */
  private fire(
    top: number,
    set: Bdd,
    relation: Relation,
    limit: number,
    sourceLimit: number,
    hasPlayer: boolean,
    log?: Growth[],
  ): Bdd {
    const isTest = this.limits === 'leaves';
    if (set === EMPTY || relation === NEVER || (limit === EMPTY && !isTest)) return EMPTY;
    if (relation === UNCHANGED && limit === sourceLimit) return set;
    const { diagrams } = this;
    const { relations } = diagrams;
    const schedule = hasPlayer ? this.withPlayer : this.withoutPlayer;
    const level = Math.min(
      Math.min(diagrams.level(set), relations.level(relation)),
      Math.min(isTest ? relations.level(limit) : diagrams.level(limit), schedule.next[top]!),
    );
    if (level === BOTTOM) return FULL;
    const key = relation * (BOTTOM + 1) + level;
    const known = log ? MISS : this.cache.get(set, key, limit);
    if (known !== MISS) return known;

    const lowLimit = this.narrow(limit, level, 0);
    const highLimit = this.narrow(limit, level, 1);
    const hasPlayerIfHigh = hasPlayer && diagrams.isZone[level] === 0;
    const firings = schedule.firings[level]!;
    let low = EMPTY;
    let high = EMPTY;
    diagrams.quota.spend(1 + firings.length / 4);
    // Steps 0 to 3 are the branches of the relation. The level's own firings then go round until none adds anything.
    for (let step = 0, end = 4 + firings.length; step < end; step++) {
      const firing = step < 4 ? undefined : firings[(step - 4) % firings.length]!;
      const before = firing ? firing.before : step >> 1;
      const after = firing ? firing.after : step & 1;
      const rest = firing ? firing.rest : relations.branch(relation, level, before, after);
      if (rest === NEVER) continue;
      let source = firing ? (before ? high : low) : diagrams.child(set, level, before);
      if (source === EMPTY) continue;
      let was = before ? highLimit : lowLimit;
      if (!firing) was = sourceLimit === UNSATURATED ? UNSATURATED : this.narrow(sourceLimit, level, before);
      else if (isTest && was !== UNCHANGED) {
        const whole = source;
        source = diagrams.image(whole, was);
        if (source !== whole) was = UNSATURATED;
      }
      const next = after ? highLimit : lowLimit;
      const isBelow = after ? hasPlayerIfHigh : hasPlayer;
      const result = this.fire(level + 1, source, rest, next, was, isBelow);
      const old = after ? high : low;
      const grown = diagrams.union(old, result);
      if (grown === old) continue;
      if (after) high = grown;
      else low = grown;
      if (firing) end = step + 1 + firings.length;
      log?.push({
        isInherited: !firing,
        before,
        after,
        rest,
        level,
        source,
        limit: next,
        sourceLimit: was,
        hasPlayer: isBelow,
        result,
      });
    }
    return this.cache.set(set, key, limit, diagrams.node(level, low, high));
  }

  private narrow(limit: number, level: number, value: number): number {
    const { diagrams } = this;
    return this.limits === 'leaves'
      ? diagrams.relations.branch(limit, level, value, value)
      : diagrams.child(limit, level, value);
  }
}
