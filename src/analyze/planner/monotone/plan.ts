// Plan extraction by backward chaining, as a relaxed plan is read from a planning graph.
import { cheapestSupport, type Facts, factOf, has, holdsIn, includes, type Literal, listFacts } from '../formula.js';
import type { Closure, GainTrail } from './closures.js';
import type { GraphStep, StateGraph } from './state-graph.js';

/**
 * The steps from the start up to one that is open in a closure, gaining `wanted` and little else. It works backwards
 * along the closure's trail, and keeps only the gains that a later step needs.
 */
export function planThrough(graph: StateGraph, closure: Closure, last: GraphStep, wanted: Facts = 0n): GraphStep[] {
  const trail: GainTrail[] = [];
  for (let entry = closure.trail; entry; entry = entry.earlier) trail.push(entry);
  trail.reverse();
  const times = new Map<number, number>();
  for (const [time, { step, before }] of trail.entries()) {
    for (const fact of step.action.sets.filter((each) => has(step.gains, each) && !has(before, each)))
      times.set(fact, time);
  }

  const isNeeded = new Uint8Array(trail.length);
  const need = (fact: number): void => {
    if (times.has(fact)) isNeeded[times.get(fact)!] = 1;
  };
  const timeOf = (literal: Literal): number =>
    times.get(factOf(literal)) ?? (has(graph.startGains, factOf(literal)) ? -1 : trail.length);
  const prepare = ({ needs }: GraphStep): void => {
    for (const literal of cheapestSupport(needs, timeOf)) need(factOf(literal));
  };
  const lastNeeded = (before: number): number => (before === 0 ? -1 : isNeeded.lastIndexOf(1, before - 1));
  listFacts(wanted).forEach(need);

  prepare(last);
  const legs = [[last]];
  for (let [time, target] = [trail.length, last.from]; ; ) {
    const previous = lastNeeded(time);
    const gains = trail[time]?.before ?? closure.gains;
    const from = trail[previous]?.step.to ?? graph.start;
    const path = graph.findPathTo(from, target, (step) => holdsIn(step.needs, gains) && includes(gains, step.gains))!;
    path.forEach(prepare);
    // The path may itself need a gain that was made after `previous`.
    if (lastNeeded(time) !== previous) continue;
    legs.push(path);
    if (previous === -1) return legs.reverse().flat();
    const { step } = trail[previous]!;
    prepare(step);
    legs.push([step]);
    [time, target] = [previous, step.from];
  }
}
