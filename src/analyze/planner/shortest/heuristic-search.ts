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
const MAX_SHEETS = 600_000;
const WORK_FOR_A_SHEET = 20;
const GUARDS_A_UNIT_OF_WORK = 32;

/** One setting of the facts, standing for all that are like it. Its states are numbered from `firstState`, by room. */
interface Sheet {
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
  private readonly sheets: Sheet[] = [];
  private readonly sheetsByFacts = new Map<string, Sheet>();
  /** Two numbers a state: one more than the commands that reach it, and the state before it. */
  private cells = new Int32Array(0);
  /** By the least length of a win through them: states, each followed by the commands that reached it. */
  private readonly queues: number[][] = [];
  /** Actions that every win needs one of and that can do no harm, so that putting them off gains nothing. */
  private readonly urgent = new Map<Action, number>();

  constructor(
    private readonly game: Problem,
    milestones: Milestones,
    private readonly limit: number,
  ) {
    this.estimator = new Heuristic(game, milestones);
    this.roomCount = game.world.roomIds.length;
    for (const { fact, makers } of milestones.stays) {
      const isAlike = makers.every((maker) => onlyGains(game, maker) && String(maker.sets) === String(makers[0]!.sets));
      if (isAlike) for (const maker of makers) this.urgent.set(maker, fact);
    }
    this.reach(this.sheetOf(game.startFacts), game.startRoom, 0, -1);
  }

  /** A shortest winning play, or undefined if none has fewer than `limit` commands. It resumes if it was stopped. */
  run(quota: Quota): Command[] | undefined {
    for (; this.lowerBound < this.limit; this.lowerBound++) {
      for (const queue = this.queueAt(this.lowerBound); queue.length > 0; ) {
        const known = this.sheets.length;
        if (known > MAX_SHEETS || known * this.roomCount > MAX_STATES) throw new LimitReached('memory');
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

  private sheetOf(facts: Facts): Sheet {
    const key = likenessOf(this.game, facts);
    const known = this.sheetsByFacts.get(key);
    if (known) return known;
    const sheet = { facts, agenda: this.estimator.agendaOf(facts), firstState: this.sheets.length * this.roomCount };
    const cellCount = 2 * (sheet.firstState + this.roomCount);
    if (cellCount > this.cells.length) {
      const cells = new Int32Array(2 * cellCount);
      cells.set(this.cells);
      this.cells = cells;
    }
    this.sheets.push(sheet);
    this.sheetsByFacts.set(key, sheet);
    return sheet;
  }

  private reach({ firstState, agenda }: Sheet, room: number, length: number, before: number): void {
    const state = firstState + room;
    if (this.cells[2 * state] !== 0 && this.cells[2 * state]! <= length + 1) return;
    this.cells[2 * state] = length + 1;
    this.cells[2 * state + 1] = before;
    const bound = Math.max(this.lowerBound, length + this.estimator.estimate(room, agenda));
    if (bound < this.limit) this.queueAt(bound).push(state, length);
  }

  private optionsOf(state: number): { sheet: Sheet; room: number; actions: Action[] } {
    const [sheet, room] = [this.sheets[Math.floor(state / this.roomCount)]!, state % this.roomCount];
    return { sheet, room, actions: actionsOfRoom(this.game, room).filter(({ guard }) => holdsIn(guard, sheet.facts)) };
  }

  /** Queues the states that follow one, or returns the action that wins from it in as few commands as any can. */
  private expand(state: number, length: number, quota: Quota): Action | undefined {
    const { sheet, room, actions } = this.optionsOf(state);
    quota.spend(Math.floor(actionsOfRoom(this.game, room).length / GUARDS_A_UNIT_OF_WORK));
    const win =
      actions.find(({ command }) => command === undefined) ?? actions.find(({ outcome }) => outcome === 'win');
    if (win && length + (win.command ? 1 : 0) <= this.lowerBound) return win;
    if (win) {
      this.queueAt(length + (win.command ? 1 : 0)).push(state, length);
      return undefined;
    }
    const urgent = actions.find((action) => this.urgent.has(action) && !has(sheet.facts, this.urgent.get(action)!));
    for (const action of urgent ? [urgent] : actions) {
      const known = this.sheets.length;
      const facts = factsAfter(sheet.facts, action);
      this.reach(
        facts === sheet.facts ? sheet : this.sheetOf(facts),
        action.to === STAY ? room : action.to,
        length + 1,
        state,
      );
      quota.spend(WORK_FOR_A_SHEET * (this.sheets.length - known));
    }
    return undefined;
  }

  /** Plays forwards, since the keys in hand may not be those of the sheets passed through. */
  private trace(end: number, win: Action): Command[] {
    const { game, roomCount } = this;
    const states: number[] = [];
    for (let state = end; this.cells[2 * state + 1] !== -1; state = this.cells[2 * state + 1]!) states.push(state);
    let [room, facts] = [game.startRoom, game.startFacts];
    const choose = (fits: (action: Action) => boolean): Action =>
      actionsOfRoom(game, room).find((action) => holdsIn(action.guard, facts) && fits(action))!;
    const commands = states.reverse().map((state) => {
      const likeness = likenessOf(game, this.sheets[Math.floor(state / roomCount)]!.facts);
      const action = choose(
        (each) =>
          each.outcome === 'play' &&
          (each.to === STAY ? room : each.to) === state % roomCount &&
          likenessOf(game, factsAfter(facts, each)) === likeness,
      );
      [room, facts] = [state % roomCount, factsAfter(facts, action)];
      return action.command!;
    });
    return win.command ? commands.concat(choose(({ outcome }) => outcome === 'win').command!) : commands;
  }
}
