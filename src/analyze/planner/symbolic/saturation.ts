// Constrained saturation (Ciardo, Lüttgen and Siminiceanu; Zhao and Ciardo). Each transition is filed under the highest
// level that it touches, and a node is closed under its level's transitions before it is stored. So the lower levels
// settle first, and the large half-finished sets of a breadth-first search are never built.
import { groupBy } from '../../../util/groups.js';
import { type Bdd, type Diagrams, EMPTY, FULL, type Valuation } from './bdd.js';
import { MISS, OperationCache } from './cache.js';
import { BOTTOM, NEVER, type Relation, UNCHANGED } from './relations.js';
import { type Firing, type Schedule, type SymbolicTransition, scheduleOf } from './schedule.js';

/** To work out the image of a set under a relation, saturated below a level. */
interface Task {
  /** The level above those that it covers. */
  readonly level: number;
  readonly source: Bdd;
  readonly rest: Relation;
  readonly limit: number;
  /** The limit under which the source is saturated already. */
  readonly sourceLimit: number;
  /** False where the player's zone lies further up. */
  readonly hasPlayer: boolean;
}

/** A task that added to one child of a node. */
interface Growth extends Task, Firing {
  /** True if it is the rest of a relation that is being fired from further up. */
  readonly isInherited: boolean;
  result: Bdd;
  /** The growths of the node that it led to, once they have been needed. */
  causes: readonly Growth[] | undefined;
}

/** In place of the limit under which a set is saturated. */
const UNSATURATED = -1;
/** The first steps on a node are the branches of the task's own relation. */
const INHERITED_STEPS = 4;

const keyOf = (relation: Relation, level: number): number => relation * (BOTTOM + 1) + level;

/** A node that is being worked out. Recursion would overflow the call stack, so each depth has one of these. */
class Frame {
  level = 0;
  source = EMPTY;
  relation = NEVER;
  limit = 0;
  sourceLimit = 0;
  hasPlayer = false;
  firings: readonly Firing[] = [];
  low = EMPTY;
  high = EMPTY;
  step = 0;
  end = 0;
  /** The child that the present step adds to. */
  after = 0;
}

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
  private readonly isTest: boolean;
  private readonly root: Task;
  private readonly frames: Frame[] = [];
  private depth = 0;
  private readonly knownCauses = new Map<string, readonly Growth[]>();

  constructor(
    private readonly diagrams: Diagrams,
    private readonly transitions: readonly SymbolicTransition[],
    source: Bdd,
    limits: 'leaves' | 'enters',
    limit: Relation | Bdd,
  ) {
    this.isTest = limits === 'leaves';
    this.withPlayer = scheduleOf(diagrams, transitions);
    this.withoutPlayer = scheduleOf(
      diagrams,
      transitions.filter(({ needsZone }) => !needsZone),
    );
    this.root = { level: -1, source, rest: UNCHANGED, limit, sourceLimit: UNSATURATED, hasPlayer: true };
    this.reached = this.run(this.root);
  }

  /** The transitions, by number, that lead from the source to a reached state. It replays the tasks that found it. */
  trace(target: Valuation): number[] {
    const { diagrams, transitions } = this;
    const { relations } = diagrams;
    const byLevel = groupBy(transitions.keys(), (at) => [relations.level(transitions[at]!.relation)]);
    const state = target.slice();
    const holdsAt = (level: number): boolean => state[level] === 1;
    const path: number[] = [];
    // `changed` collects the levels that the relation being undone changes, and `cause` waits for those below it.
    const stack: { causes: readonly Growth[]; changed: number[]; cause?: Growth }[] = [
      { causes: this.causesOf(this.root), changed: [] },
    ];
    while (stack.length > 0) {
      const top = stack.at(-1)!;
      const candidates = top.causes.filter(({ level, after }) => after === state[level]);
      top.cause = candidates.find(
        ({ result }, at) => at === candidates.length - 1 || diagrams.contains(result, holdsAt),
      );
      if (top.cause) {
        top.cause.causes ??= this.causesOf(top.cause);
        stack.push({ causes: top.cause.causes, changed: top.cause.isInherited ? top.changed : [] });
        continue;
      }
      // The bottom of one relation: go back up it, to the level at which it was fired.
      for (let { changed } = stack.pop()!; stack.length > 0; stack.pop()) {
        const above = stack.at(-1)!;
        const { level, before, after, isInherited } = above.cause!;
        if (before !== after) changed.push(level);
        state[level] = before;
        if (isInherited) continue;
        path.push(byLevel.get(level)!.find((at) => relations.leads(transitions[at]!.relation, state, changed))!);
        above.causes = above.causes.slice(0, above.causes.indexOf(above.cause!));
        break;
      }
    }
    return path.reverse();
  }

  private causesOf(task: Task): readonly Growth[] {
    const key = `${task.level} ${task.source} ${task.rest} ${task.limit} ${task.sourceLimit}`;
    const known = this.knownCauses.get(key);
    if (known) return known;
    const causes: Growth[] = [];
    this.run(task, causes);
    this.knownCauses.set(key, causes);
    return causes;
  }

  /** `log` is told of each growth of the top node. */
  private run(task: Task, log?: Growth[]): Bdd {
    const { diagrams, frames } = this;
    this.depth = 0;
    let result = this.open(task.level, task.source, task.rest, task.limit, task.sourceLimit, task.hasPlayer, !log);
    let pending: Growth | undefined;
    while (this.depth > 0) {
      const frame = frames[this.depth - 1]!;
      const { level, firings } = frame;
      const isLogged = log !== undefined && this.depth === 1;
      if (result !== MISS && this.addTo(frame, result) && isLogged) {
        pending!.result = result;
        log.push(pending!);
      }
      result = MISS;
      if (frame.step === frame.end) {
        result = this.cache.set(
          frame.source,
          keyOf(frame.relation, level),
          frame.limit,
          diagrams.node(level, frame.low, frame.high),
        );
        this.depth--;
        continue;
      }

      const step = frame.step++;
      const firing = step < INHERITED_STEPS ? undefined : firings[(step - INHERITED_STEPS) % firings.length]!;
      const before = firing ? firing.before : step >> 1;
      const after = firing ? firing.after : step & 1;
      const rest = firing ? firing.rest : diagrams.relations.branch(frame.relation, level, before, after);
      if (rest === NEVER) continue;
      const whole = firing ? (before ? frame.high : frame.low) : diagrams.child(frame.source, level, before);
      if (whole === EMPTY) continue;
      const was = this.narrow(firing ? frame.limit : frame.sourceLimit, level, before);
      const source = firing && this.isTest ? diagrams.image(whole, was) : whole;
      const sourceLimit = source === whole ? was : UNSATURATED;
      const limit = this.narrow(frame.limit, level, after);
      const hasPlayer = frame.hasPlayer && (after & diagrams.isZone[level]!) === 0;
      if (isLogged)
        pending = {
          level,
          source,
          rest,
          limit,
          sourceLimit,
          hasPlayer,
          before,
          after,
          isInherited: !firing,
          result,
          causes: undefined,
        };
      frame.after = after;
      result = this.open(level, source, rest, limit, sourceLimit, hasPlayer, true);
    }
    return result;
  }

  /** Gives a task's result if that is plain or known. Otherwise it pushes a frame, and gives `MISS`. */
  private open(
    above: number,
    source: Bdd,
    relation: Relation,
    limit: number,
    sourceLimit: number,
    hasPlayer: boolean,
    mayRecall: boolean,
  ): Bdd {
    const { diagrams, isTest } = this;
    if (source === EMPTY || (limit === EMPTY && !isTest)) return EMPTY;
    if (relation === UNCHANGED && limit === sourceLimit) return source;
    const { relations } = diagrams;
    const schedule = hasPlayer ? this.withPlayer : this.withoutPlayer;
    const level = Math.min(
      Math.min(diagrams.level(source), relations.level(relation)),
      Math.min(isTest ? relations.level(limit) : diagrams.level(limit), schedule.next[above + 1]!),
    );
    if (level === BOTTOM) return FULL;
    const known = mayRecall ? this.cache.get(source, keyOf(relation, level), limit) : MISS;
    if (known !== MISS) return known;

    if (this.depth === this.frames.length) this.frames.push(new Frame());
    const frame = this.frames[this.depth++]!;
    frame.level = level;
    frame.source = source;
    frame.relation = relation;
    frame.limit = limit;
    frame.sourceLimit = sourceLimit;
    frame.hasPlayer = hasPlayer;
    frame.firings = schedule.firings[level]!;
    frame.low = frame.high = EMPTY;
    frame.step = 0;
    frame.end = INHERITED_STEPS + frame.firings.length;
    diagrams.quota.spend(1 + (frame.firings.length >> 2));
    return MISS;
  }

  /** Says whether the child grew. The level's own firings go round until none adds anything. */
  private addTo(frame: Frame, states: Bdd): boolean {
    const old = frame.after ? frame.high : frame.low;
    const grown = this.diagrams.union(old, states);
    if (grown === old) return false;
    if (frame.after) frame.high = grown;
    else frame.low = grown;
    if (frame.step > INHERITED_STEPS) frame.end = frame.step + frame.firings.length;
    return true;
  }

  private narrow(limit: number, level: number, value: number): number {
    if (limit === UNSATURATED) return limit;
    const { diagrams } = this;
    return this.isTest ? diagrams.relations.branch(limit, level, value, value) : diagrams.child(limit, level, value);
  }
}
