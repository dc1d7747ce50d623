// A play as a list of errands: the commands that change a fact, each after the shortest walk that changes none.
import { STAY } from '../../../model/world.js';
import type { Command } from '../../../semantics/command.js';
import { ANYWHERE } from '../../../semantics/rule.js';
import { groupBy } from '../../../util/groups.js';
import { memoised } from '../../../util/memo.js';
import { all, bitsOf, conjunctsOf, type Facts, factOf, holdsIn, isNegative, opposite } from '../formula.js';
import { type Action, factsAfter, goalOf, isDoneIn, type Problem } from '../problem.js';
import type { Quota } from '../quota.js';
import { actionsOfRoom } from './room-actions.js';

const FACTS_A_UNIT_OF_WORK = 2000;

/** An action with its literals as bit masks, since it is tried many times. */
interface Operator {
  readonly action: Action;
  readonly isAllowed: (facts: Facts) => boolean;
  readonly apply: (facts: Facts) => Facts;
}

function operatorOf(action: Action): Operator {
  const { guard, sets, clears, conditional } = action;
  const literals = conjunctsOf(guard).filter((part) => typeof part === 'number');
  const rest = all(conjunctsOf(guard).filter((part) => typeof part !== 'number'));
  const read = bitsOf(literals.map(factOf));
  const wanted = bitsOf(literals.filter((literal) => !isNegative(literal)).map(factOf));
  const isAbsurd = literals.some((literal) => isNegative(literal) && holdsIn(opposite(literal), wanted));
  const [kept, added] = [~bitsOf(clears), bitsOf(sets)];
  const isWalk = sets.length + clears.length === 0;
  return {
    action,
    isAllowed: (facts) => guard === true || ((facts & read) === wanted && !isAbsurd && holdsIn(rest, facts)),
    apply: (facts) => (conditional ? factsAfter(facts, action) : isWalk ? facts : (facts & kept) | added),
  };
}

/** The actions that do one thing, of which any will serve: the cases of a command, or taking an item where it lies. */
export type Errand = readonly Operator[];

function keyOf({ outcome, command, room, exit, use }: Action): string {
  if (outcome === 'win') return outcome;
  return JSON.stringify([command, command!.verb === 'take' ? ANYWHERE : room, exit, use]);
}

/** Where a player stands after an errand. */
export interface Stop {
  readonly errand: Errand;
  /** The walk, and then the errand's own action. */
  readonly actions: readonly Action[];
  /** How many commands those take. */
  readonly cost: number;
  /** Where the errand was done. */
  readonly venue: number;
  readonly room: number;
  readonly facts: Facts;
  readonly isWon: boolean;
}

export const commandsAt = (stops: readonly Stop[]): Command[] =>
  stops.flatMap(({ actions }) => actions.flatMap(({ command }) => command ?? []));

export class ErrandRunner {
  readonly start: Stop;
  private readonly operatorOf = memoised(operatorOf);
  private readonly alike: Map<string, Action[]>;
  private readonly goal: Operator | undefined;
  private readonly ways: (readonly Operator[] | undefined)[] = [];
  private readonly distances = new Map<number, Int32Array>();
  private readonly workOfATest: number;
  /** By room: the last walk that came to it, and from where and how. */
  private readonly seenBy: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly cameBy: Action[] = [];
  private walks = 0;

  constructor(
    private readonly problem: Problem,
    private readonly quota: Quota,
  ) {
    const { startRoom: room, startFacts: facts, world } = problem;
    this.start = { errand: [], actions: [], cost: 0, venue: room, room, facts, isWon: false };
    this.alike = groupBy(problem.actions, (action) => (action.outcome === 'terminal' ? [] : [keyOf(action)]));
    const goal = goalOf(problem);
    this.goal = goal && this.operatorOf(goal);
    this.seenBy = new Int32Array(world.roomIds.length);
    this.cameFrom = new Int32Array(world.roomIds.length);
    this.workOfATest = 0.5 + problem.facts.length / FACTS_A_UNIT_OF_WORK;
  }

  errandOf(action: Action): Errand {
    return this.alike.get(keyOf(action))!.map(this.operatorOf);
  }

  isOpen(errand: Errand, facts: Facts): boolean {
    return errand.some(({ isAllowed }) => isAllowed(facts));
  }

  /** Undefined if the errand cannot be done within so many steps. If the goal is nearer, the walk ends there. */
  run({ room: start, facts }: Stop, errand: Errand, mostSteps: number): Stop | undefined {
    const { seenBy, cameFrom, cameBy, goal, quota } = this;
    quota.spend(this.workOfATest * (1 + errand.length));
    const open = errand.filter(({ isAllowed }) => isAllowed(facts));
    if (goal?.isAllowed(facts)) open.unshift(goal);
    seenBy[start] = ++this.walks;
    const rooms = open.length > 0 ? [start] : [];
    for (let at = 0, steps = 0, levelEnd = 1; at < rooms.length; at++) {
      if (at === levelEnd) [steps, levelEnd] = [steps + 1, rooms.length];
      const venue = rooms[at]!;
      const last = open.find(({ action }) => isDoneIn(action, venue));
      if (last) {
        const actions = [last.action];
        for (let room = venue; room !== start; room = cameFrom[room]!) actions.push(cameBy[room]!);
        const { to, outcome, command } = last.action;
        const [cost, room] = [steps + Number(command !== undefined), to === STAY ? venue : to];
        return {
          errand,
          actions: actions.reverse(),
          cost,
          venue,
          room,
          facts: last.apply(facts),
          isWon: outcome === 'win',
        };
      }
      const ways = steps < mostSteps ? this.waysFrom(venue) : [];
      quota.spend((this.workOfATest * ways.length) / 4);
      for (const { action, isAllowed, apply } of ways) {
        if (seenBy[action.to] === this.walks || !isAllowed(facts) || apply(facts) !== facts) continue;
        seenBy[action.to] = this.walks;
        cameFrom[action.to] = venue;
        cameBy[action.to] = action;
        rooms.push(action.to);
      }
    }
    return undefined;
  }

  /** The fewest steps from one room to another with every door open, or the number of rooms if there is no way. */
  distance(from: number, to: number): number {
    if (!this.distances.has(from)) {
      const { length } = this.seenBy;
      const steps = new Int32Array(length).fill(length);
      steps[from] = 0;
      const rooms = [from];
      for (const room of rooms) {
        for (const { action } of this.waysFrom(room)) {
          if (steps[action.to] !== length) continue;
          steps[action.to] = steps[room]! + 1;
          rooms.push(action.to);
        }
      }
      this.quota.spend(length / 2);
      this.distances.set(from, steps);
    }
    return this.distances.get(from)![to]!;
  }

  private waysFrom(room: number): readonly Operator[] {
    if (!this.ways[room]) {
      const actions = actionsOfRoom(this.problem, room);
      this.quota.spend(10 + actions.length / 4);
      this.ways[room] = actions.filter(({ outcome, to }) => outcome === 'play' && to !== STAY).map(this.operatorOf);
    }
    return this.ways[room];
  }
}
