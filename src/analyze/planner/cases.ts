// Compiles conditional effects away, by splitting a command into one case for each way that its events can go.
import type { JsonPath } from '../../model/document.js';
import { STAY } from '../../model/world.js';
import type { Effect, EventEffect } from '../../semantics/effect.js';
import type { Branch } from '../../semantics/rule.js';
import { entryRule } from '../../semantics/turn-rules.js';
import type { WayToLose } from '../answers.js';
import type { FactTable } from './fact-table.js';
import { all, assume, conjunctsOf, type Formula, is, isNot, not } from './formula.js';

/** The most cases that one command is split into. */
const MAX_CASES = 64;

/** One way in which an accepted command can turn out. Its formulas are about the state before the command. */
export interface CommandCase {
  /** What the events ask. */
  readonly when: Formula;
  /** What the hazard of the room entered asks, or for a death by it the opposite. */
  readonly hazard: Formula;
  readonly changes: ReadonlyMap<number, boolean>;
  /** What is given or taken on the way. A later event may take it away again. */
  readonly gives: readonly string[];
  /** False if it leads to no room, or the game is lost first. */
  readonly hasEntered: boolean;
  readonly end?: 'won' | WayToLose['by'];
  /** That of the `lose` effect that ends it. */
  readonly path?: JsonPath | undefined;
}

/** Told of each event that a command comes to, with the formula under which it does and the event then holds. */
export type EventListener = (event: EventEffect, holds: Formula) => void;

export const afterCase = (formula: Formula, { changes }: CommandCase): Formula =>
  assume(formula, (fact) => changes.get(fact));

/** An event's condition in one case, without what that case has settled. */
function conditionIn(table: FactTable, event: EventEffect, now: CommandCase): Formula {
  const settled = new Set(conjunctsOf(now.when));
  return assume(afterCase(table.formulaOf(event.when), now), (fact) =>
    settled.has(is(fact)) ? true : settled.has(isNot(fact)) ? false : undefined,
  );
}

/** Applies effects that are not events. */
function apply(table: FactTable, effects: readonly Effect[], now: CommandCase): CommandCase {
  if (now.end || effects.length === 0) return now;
  const changes = new Map(now.changes);
  const gives = [...now.gives];
  for (const effect of effects) {
    if (effect.kind === 'lose') return { ...now, changes, gives, end: 'effect', path: effect.path };
    if (effect.kind === 'event') continue;
    for (const [fact, value] of table.changesOf(effect)) changes.set(fact, value);
    if (effect.kind === 'give' || effect.kind === 'take') gives.push(effect.item);
  }
  return { ...now, changes, gives };
}

function run(table: FactTable, effects: readonly Effect[], first: CommandCase, listen?: EventListener): CommandCase[] {
  let cases = [first];
  let applied = 0;
  for (const [at, event] of effects.entries()) {
    if (event.kind !== 'event' || !(listen || table.slice.events.has(event))) continue;
    const between = effects.slice(applied, at);
    applied = at;
    cases = cases.flatMap((earlier) => {
      const now = apply(table, between, earlier);
      if (now.end) return [now];
      const holds = conditionIn(table, event, now);
      listen?.(event, all([now.when, now.hazard, holds]));
      if (holds === false || !table.slice.events.has(event)) return [now];
      const due = apply(table, event.effects, { ...now, when: all([now.when, holds]) });
      return holds === true ? [due] : [due, { ...now, when: all([now.when, not(holds)]) }];
    });
    if (cases.length > MAX_CASES) return cases;
  }
  return cases.map((now) => apply(table, effects.slice(applied), now));
}

function enter(table: FactTable, room: number, before: CommandCase, listen?: EventListener): CommandCase[] {
  const { hazard, events, ending } = entryRule(table.world, room);
  const changes = new Map([...before.changes, ...table.changesOnEntering(room)]);
  const inside = { ...before, changes, hasEntered: true };
  const isSafe = !hazard || afterCase(table.formulaOf(hazard.unless), inside);
  const deaths: CommandCase[] = isSafe === true ? [] : [{ ...inside, hazard: not(isSafe), end: 'hazard' }];
  const survivals = isSafe === false ? [] : run(table, events, { ...inside, hazard: isSafe }, listen);
  const end = ending === 'won' ? 'won' : 'room';
  return deaths.concat(survivals.map((now) => (now.end || !ending ? now : { ...now, end })));
}

/** The ways in which a branch can turn out, but for the goal. Undefined if there are too many. */
export function casesOf(table: FactTable, { effects, to }: Branch, listen?: EventListener): CommandCase[] | undefined {
  const first: CommandCase = { when: true, hazard: true, changes: new Map(), gives: [], hasEntered: false };
  const cases = run(table, effects, first, listen).flatMap((now) =>
    now.end || to === STAY ? [now] : enter(table, to, now, listen),
  );
  return cases.length > MAX_CASES ? undefined : cases;
}
