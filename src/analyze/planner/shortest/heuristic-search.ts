// A* search with an admissible heuristic, and symmetry reduction.
import { STAY } from '../../../model/world.js';
import type { Command } from '../../../semantics/command.js';
import { type Facts, has, holdsIn } from '../formula.js';
import { onlyGains } from '../monotone/state-graph.js';
import { type Action, factsAfter, type Problem } from '../problem.js';
import { LimitReached, type Quota } from '../quota.js';
import { type Agenda, Heuristic } from './heuristic.js';
import type { Milestones } from './milestones.js';
import { actionsOfRoom } from './room-actions.js';
import { likenessOf } from './symmetries.js';

/** Together these keep the search to a few hundred megabytes. */
const MAX_STATES = 16_000_000;
const MAX_VALUATIONS = 600_000;
const WORK_FOR_A_VALUATION = 20;
const GUARDS_A_UNIT_OF_WORK = 32;

/** One setting of the facts, standing for all that are like it. Its states are numbered from `firstState`, by room. */
interface Valuation {
  readonly facts: Facts;
  readonly agenda: Agenda;
  readonly firstState: number;
}

/** A* over single states. It does well where the milestones account for most of the walking. */
export class HeuristicSearch {
  /** No winning play has fewer commands. It rises as the search goes on. */
  lowerBound = 0;
  private readonly estimator: Heuristic;
  private readonly roomCount: number;
  private readonly valuations: Valuation[] = [];
  private readonly valuationsByFacts = new Map<string, Valuation>();
  /** Two numbers a state: one more than the commands that reach it, and the state before it. */
  private cells = new Int32Array(0);
  /** By the least length of a win through them: states, each followed by the commands that reached it. */
  private readonly queues: number[][] = [];
  /** Actions that every win needs one of and that can do no harm, so that putting them off gains nothing. */
  private readonly urgent = new Map<Action, number>();

  constructor(
    private readonly problem: Problem,
    milestones: Milestones,
    private readonly limit: number,
  ) {
    this.estimator = new Heuristic(problem, milestones);
    this.roomCount = problem.world.roomIds.length;
    for (const { fact, makers } of milestones.stays) {
      const isAlike = makers.every(
        (maker) => onlyGains(problem, maker) && String(maker.sets) === String(makers[0]!.sets),
      );
      if (isAlike) for (const maker of makers) this.urgent.set(maker, fact);
    }
    this.reach(this.valuationOf(problem.startFacts), problem.startRoom, 0, -1);
  }

  /** A shortest winning play, or undefined if none has fewer than `limit` commands. It resumes if it was stopped. */
  run(quota: Quota): Command[] | undefined {
    for (; this.lowerBound < this.limit; this.lowerBound++) {
      for (const queue = this.queueAt(this.lowerBound); queue.length > 0; ) {
        const known = this.valuations.length;
        if (known > MAX_VALUATIONS || known * this.roomCount > MAX_STATES) throw new LimitReached('memory');
        const [length, state] = [queue.pop()!, queue.pop()!];
        try {
          const win = this.cells[2 * state] === length + 1 ? this.expand(state, length, quota) : undefined;
          if (win) return this.trace(state, win);
        } catch (error) {
          // A room may offer thousands of actions, so a limit can fall among them. The state is then still to do.
          queue.push(state, length);
          throw error;
        }
        quota.spend();
      }
    }
    return undefined;
  }

  private queueAt(bound: number): number[] {
    this.queues[bound] ??= [];
    return this.queues[bound];
  }

  private valuationOf(facts: Facts): Valuation {
    const key = likenessOf(this.problem, facts);
    const known = this.valuationsByFacts.get(key);
    if (known) return known;
    const valuation = {
      facts,
      agenda: this.estimator.agendaOf(facts),
      firstState: this.valuations.length * this.roomCount,
    };
    const cellCount = 2 * (valuation.firstState + this.roomCount);
    if (cellCount > this.cells.length) {
      const cells = new Int32Array(2 * cellCount);
      cells.set(this.cells);
      this.cells = cells;
    }
    this.valuations.push(valuation);
    this.valuationsByFacts.set(key, valuation);
    return valuation;
  }

  private reach({ firstState, agenda }: Valuation, room: number, length: number, before: number): void {
    const state = firstState + room;
    if (this.cells[2 * state] !== 0 && this.cells[2 * state]! <= length + 1) return;
    this.cells[2 * state] = length + 1;
    this.cells[2 * state + 1] = before;
    const bound = Math.max(this.lowerBound, length + this.estimator.estimate(room, agenda));
    if (bound < this.limit) this.queueAt(bound).push(state, length);
  }

  private optionsOf(state: number): { valuation: Valuation; room: number; actions: Action[] } {
    const [valuation, room] = [this.valuations[Math.floor(state / this.roomCount)]!, state % this.roomCount];
    return {
      valuation,
      room,
      actions: actionsOfRoom(this.problem, room).filter(({ guard }) => holdsIn(guard, valuation.facts)),
    };
  }

  /** Queues the states that follow one, or returns the action that wins from it in as few commands as any can. */
  private expand(state: number, length: number, quota: Quota): Action | undefined {
    const { valuation, room, actions } = this.optionsOf(state);
    quota.spend(Math.floor(actionsOfRoom(this.problem, room).length / GUARDS_A_UNIT_OF_WORK));
    const win =
      actions.find(({ command }) => command === undefined) ?? actions.find(({ outcome }) => outcome === 'win');
    if (win && length + (win.command ? 1 : 0) <= this.lowerBound) return win;
    if (win) {
      this.queueAt(length + (win.command ? 1 : 0)).push(state, length);
      return undefined;
    }
    const urgent = actions.find((action) => this.urgent.has(action) && !has(valuation.facts, this.urgent.get(action)!));
    for (const action of urgent ? [urgent] : actions) {
      const known = this.valuations.length;
      const facts = factsAfter(valuation.facts, action);
      this.reach(
        facts === valuation.facts ? valuation : this.valuationOf(facts),
        action.to === STAY ? room : action.to,
        length + 1,
        state,
      );
      quota.spend(WORK_FOR_A_VALUATION * (this.valuations.length - known));
    }
    return undefined;
  }

  /** Plays forwards, since the keys in hand may not be those of the valuations passed through. */
  private trace(end: number, win: Action): Command[] {
    const { problem, roomCount } = this;
    const states: number[] = [];
    for (let state = end; this.cells[2 * state + 1] !== -1; state = this.cells[2 * state + 1]!) states.push(state);
    let [room, facts] = [problem.startRoom, problem.startFacts];
    const choose = (fits: (action: Action) => boolean): Action =>
      actionsOfRoom(problem, room).find((action) => holdsIn(action.guard, facts) && fits(action))!;
    const commands = states.reverse().map((state) => {
      const likeness = likenessOf(problem, this.valuations[Math.floor(state / roomCount)]!.facts);
      const action = choose(
        (each) =>
          each.outcome === 'play' &&
          (each.to === STAY ? room : each.to) === state % roomCount &&
          likenessOf(problem, factsAfter(facts, each)) === likeness,
      );
      [room, facts] = [state % roomCount, factsAfter(facts, action)];
      return action.command!;
    });
    return win.command ? commands.concat(choose(({ outcome }) => outcome === 'win').command!) : commands;
  }
}
