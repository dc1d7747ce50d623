// Local search on the errands of a win: greedy action elimination, and simulated annealing with Or-opt moves.
import type { Command } from '../../../semantics/command.js';
import { createRng } from '../../../util/rng.js';
import type { Action, Problem } from '../problem.js';
import { attempt, type Quota } from '../quota.js';
import { commandsAt, type Errand, ErrandRunner, type Stop } from './errands.js';

/** How many commands longer a play may typically become by one move, in each round. */
const TEMPERATURES = [0, 1.5, 1, 0.7, 0.5, 0.3, 0];
/** Moves tried in a round, for each pair of errands. */
const MOVES_A_PAIR = 4;
const MAX_MOVES_A_ROUND = 150_000;
const MOVES_A_UNIT_OF_WORK = 2;

const costOf = (stops: readonly Stop[]): number => stops.reduce((sum, { cost }) => sum + cost, 0);

class Itinerary {
  /** The shortest so far. */
  best: readonly Stop[];
  /** The first is the start, and the last wins. */
  private stops: readonly Stop[];
  private readonly rng = createRng(1);
  /** How many commands `stops` takes beyond `best`. */
  private excess = 0;

  constructor(
    private readonly runner: ErrandRunner,
    stops: readonly Stop[],
    private readonly quota: Quota,
  ) {
    this.best = this.stops = stops;
  }

  /** Tries leaving out each errand in turn, with all that then can no longer be done. */
  eliminate(): void {
    for (let at = this.stops.length - 2; at > 0; at = Math.min(at, this.stops.length - 1) - 1)
      this.replace(at, at + 1, [], 0, true);
  }

  /** Swaps neighbouring runs of errands, of which one is mostly short. */
  anneal(temperature: number): void {
    const { rng } = this;
    const count = this.stops.length - 2;
    for (let left = Math.min(MAX_MOVES_A_ROUND, MOVES_A_PAIR * count ** 2); left > 0; left--) {
      this.quota.spend(1 / MOVES_A_UNIT_OF_WORK);
      const errands = this.stops.length - 2;
      const short = Math.floor(errands ** (rng.float() ** 2));
      const long = Math.floor(errands ** Math.sqrt(rng.float()));
      if (short + long > errands) continue;
      const from = 1 + rng.int(errands - short - long + 1);
      const [middle, to] = [from + (rng.int(2) === 0 ? short : long), from + short + long];
      const slack = Math.floor(-temperature * Math.log(1 - rng.float()));
      if (!this.maySwap(from, middle, to, slack)) continue;
      const swapped = this.stops.slice(middle, to).concat(this.stops.slice(from, middle));
      this.replace(from, to, swapped, slack, false);
    }
  }

  returnToBest(): void {
    [this.stops, this.excess] = [this.best, 0];
  }

  /** Goes by the three walks that a swap changes, with every door open. */
  private maySwap(from: number, middle: number, to: number, slack: number): boolean {
    const { stops, runner } = this;
    const change = (after: number, next: number): number =>
      runner.distance(stops[after]!.room, stops[next]!.venue) - stops[next]!.actions.length + 1;
    return (
      change(from - 1, middle) + change(to - 1, from) + change(middle - 1, to) <= slack &&
      runner.isOpen(stops[middle]!.errand, stops[from - 1]!.facts)
    );
  }

  /** Does other errands in place of those from `from` up to `to`, if that wins with at most `slack` more commands. */
  private replace(from: number, to: number, others: readonly Stop[], slack: number, skips: boolean): void {
    const { stops, runner } = this;
    const fresh: Stop[] = [];
    let now = stops[from - 1]!;
    let spare = slack + costOf(stops.slice(from, to + 1));
    let next = to;
    const run = (errand: Errand): boolean => {
      const done = runner.run(now, errand, skips ? Number.POSITIVE_INFINITY : spare);
      if (!done) return skips;
      // What a walk can stand in for is no errand.
      if (!done.isWon && done.facts === now.facts) return true;
      fresh.push(done);
      [now, spare] = [done, spare - done.cost];
      return true;
    };
    for (const { errand } of others) if (!now.isWon && !run(errand)) return;
    for (; !now.isWon; spare += stops[next]!.cost) {
      const old = stops[next++]!;
      if (!run(old.errand) || (old.isWon && !now.isWon)) return;
      if (now.isWon || (now.room === old.room && now.facts === old.facts)) break;
    }
    const growth = costOf(fresh) - costOf(stops.slice(from, now.isWon ? undefined : next));
    if (growth > slack) return;
    this.quota.spend(stops.length / 32);
    this.stops = stops.slice(0, from).concat(fresh, now.isWon ? [] : stops.slice(next));
    this.excess += growth;
    if (this.excess <= 0) [this.best, this.excess] = [this.stops, 0];
  }
}

/** A short win made from the errands of another. Undefined if doing each in the nearest place does not win. */
export function reorder(problem: Problem, errands: readonly Action[], quota: Quota): Command[] | undefined {
  let itinerary: Itinerary | undefined;
  attempt(() => {
    const runner = new ErrandRunner(problem, quota);
    const stops = [runner.start];
    for (const action of errands) {
      const stop = !stops.at(-1)!.isWon && runner.run(stops.at(-1)!, runner.errandOf(action), Number.POSITIVE_INFINITY);
      if (stop) stops.push(stop);
    }
    if (!stops.at(-1)!.isWon) return;
    itinerary = new Itinerary(runner, stops, quota);
    for (const temperature of TEMPERATURES) {
      if (temperature === 0) itinerary.returnToBest();
      itinerary.eliminate();
      itinerary.anneal(temperature);
    }
    itinerary.eliminate();
  });
  return itinerary && commandsAt(itinerary.best);
}
