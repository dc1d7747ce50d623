// A command's events. A few split it into one case for each way that they can go; many become conditional effects.
import type { JsonPath } from '../../model/document.js';
import { STAY } from '../../model/world.js';
import type { Effect, EventEffect } from '../../semantics/effect.js';
import type { Branch } from '../../semantics/rule.js';
import { entryRule } from '../../semantics/turn-rules.js';
import type { WayToLose } from '../answers.js';
import type { FactChange, FactTable } from './fact-table.js';
import {
  all,
  any,
  assume,
  conjunctsOf,
  type Formula,
  factOf,
  is,
  isNegative,
  isNot,
  literalsOf,
  not,
  substitute,
} from './formula.js';
import type { ConditionalEffect, FactChanges } from './problem.js';

/** Up to this many, cases are better than conditional effects, since they leave more facts that are only gained. */
const FEW_CASES = 8;
const MAX_CASES = 64;
/** Events that each read what the last one did could double the size of a fact's formula every time. */
const MAX_LITERALS = 1000;

/** One way in which an accepted command can turn out. Its formulas are about the state before the command. */
export interface CommandCase {
  /** What the events ask. */
  when: Formula;
  /** What the hazard of the room entered asks, or for a death by it the opposite. */
  hazard: Formula;
  readonly changes: Map<number, boolean>;
  /** They follow `changes`. */
  readonly conditional: ConditionalEffect[];
  /** By fact that the conditional effects read or change: when it holds afterwards. */
  readonly results: Map<number, Formula>;
  /** What is or may be given or taken on the way. A later event may take it away again. */
  readonly gives: string[];
  /** False if it leads to no room, or the game is lost first. */
  hasEntered: boolean;
  end?: 'won' | WayToLose['by'];
  /** That of the `lose` effect that ends it. */
  path?: JsonPath | undefined;
}

/** Told of each event that a command comes to, with the formula under which it does and the event then holds. */
export type EventListener = (event: EventEffect, holds: Formula) => void;

export const afterCase = (formula: Formula, { changes, results }: CommandCase): Formula =>
  substitute(formula, (literal) => {
    const result = results.get(factOf(literal)) ?? changes.get(factOf(literal));
    return result === undefined ? literal : isNegative(literal) ? not(result) : result;
  });

export function changesIn(values: ReadonlyMap<number, boolean>): FactChanges {
  const facts = [...values.keys()];
  return { sets: facts.filter((fact) => values.get(fact)), clears: facts.filter((fact) => !values.get(fact)) };
}

const copyOf = (now: CommandCase): CommandCase => ({
  ...now,
  changes: new Map(now.changes),
  conditional: [...now.conditional],
  results: new Map(now.results),
  gives: [...now.gives],
});

function change(now: CommandCase, changes: readonly FactChange[]): void {
  const late = new Map(changes.filter(([fact]) => now.results.has(fact)));
  for (const [fact, value] of changes) (late.has(fact) ? now.results : now.changes).set(fact, value);
  if (late.size > 0) now.conditional.push({ when: true, ...changesIn(late) });
}

const givenBy = (effect: Effect): string[] => (effect.kind === 'give' || effect.kind === 'take' ? [effect.item] : []);

class CaseFinder {
  constructor(
    private readonly table: FactTable,
    /** Whether to make conditional effects of the events that can be such. */
    private readonly defers: boolean,
    private readonly listen?: EventListener,
  ) {}

  find({ effects, to }: Branch): CommandCase[] | undefined {
    const first: CommandCase = {
      when: true,
      hazard: true,
      changes: new Map(),
      conditional: [],
      results: new Map(),
      gives: [],
      hasEntered: false,
    };
    const cases = this.run(effects, first).flatMap((now) => (now.end || to === STAY ? [now] : this.enter(to, now)));
    return this.areTooMany(cases) ? undefined : cases;
  }

  private areTooMany({ length }: readonly CommandCase[]): boolean {
    return length > (this.defers ? MAX_CASES : FEW_CASES);
  }

  private run(effects: readonly Effect[], first: CommandCase): CommandCase[] {
    let cases = [first];
    for (const effect of effects) {
      if (effect.kind === 'event') cases = cases.flatMap((now) => (now.end ? [now] : this.meet(effect, now)));
      else for (const now of cases) this.apply(effect, now);
      if (this.areTooMany(cases)) break;
    }
    return cases;
  }

  private apply(effect: Effect, now: CommandCase): void {
    if (now.end || effect.kind === 'event') return;
    if (effect.kind === 'lose') Object.assign(now, { end: 'effect', path: effect.path });
    else change(now, this.table.changesOf(effect));
    now.gives.push(...givenBy(effect));
  }

  private meet(event: EventEffect, now: CommandCase): CommandCase[] {
    const { table, listen } = this;
    const bearsOnPlay = table.slice.events.has(event);
    if (!bearsOnPlay && !listen) return [now];
    const when = table.formulaOf(event.when);
    const settled = new Set(conjunctsOf(now.when));
    const holds = assume(afterCase(when, now), (fact) =>
      settled.has(is(fact)) ? true : settled.has(isNot(fact)) ? false : undefined,
    );
    listen?.(event, all([now.when, now.hazard, holds]));
    if (holds === false || !bearsOnPlay) return [now];
    if (holds !== true && this.defers && this.defer(event, when, holds, now)) return [now];
    const otherwise = holds === true ? [] : [{ ...copyOf(now), when: all([now.when, not(holds)]) }];
    now.when = all([now.when, holds]);
    for (const effect of event.effects) this.apply(effect, now);
    return [now, ...otherwise];
  }

  /** Adds an event as a conditional effect, if it can be one. `holds` is its `when` as of before the command. */
  private defer({ effects }: EventEffect, when: Formula, holds: Formula, now: CommandCase): boolean {
    const { table } = this;
    if (effects.some(({ kind }) => kind === 'lose') || !table.isExact(when)) return false;
    const changes = new Map(
      effects.flatMap((effect) => (effect.kind === 'event' || effect.kind === 'lose' ? [] : table.changesOf(effect))),
    );
    const results = [...changes].map(([fact, value]) => {
      const before = afterCase(is(fact), now);
      return [fact, value ? any([before, holds]) : before !== holds && all([before, not(holds)])] as const;
    });
    if (results.some(([, result]) => literalsOf(result).length > MAX_LITERALS)) return false;
    for (const fact of literalsOf(when).map(factOf)) now.results.set(fact, afterCase(is(fact), now));
    for (const [fact, result] of results) now.results.set(fact, result);
    if (changes.size > 0) now.conditional.push({ when, ...changesIn(changes) });
    now.gives.push(...effects.flatMap(givenBy));
    return true;
  }

  private enter(room: number, now: CommandCase): CommandCase[] {
    const { table } = this;
    const { hazard, events, ending } = entryRule(table.world, room);
    change(now, table.changesOnEntering(room));
    now.hasEntered = true;
    now.hazard = !hazard || afterCase(table.formulaOf(hazard.unless), now);
    const deaths: CommandCase[] =
      now.hazard === true ? [] : [{ ...copyOf(now), hazard: not(now.hazard), end: 'hazard' }];
    const survivals = now.hazard === false ? [] : this.run(events, now);
    for (const each of ending ? survivals : []) each.end ??= ending === 'won' ? 'won' : 'room';
    return deaths.concat(survivals);
  }
}

/** The ways in which a branch can turn out, but for the goal. Undefined if there are too many. */
export function casesOf(table: FactTable, branch: Branch, listen?: EventListener): CommandCase[] | undefined {
  const split = new CaseFinder(table, false).find(branch);
  return split && !listen ? split : new CaseFinder(table, !split, listen).find(branch);
}
