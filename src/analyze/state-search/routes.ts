// Makes the route that breaks a `never` expectation short, whichever method found it.
import { advance, begin } from '../../engine/reducer.js';
import { copyState, type GameState, holds, isIn } from '../../engine/state.js';
import type { World } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import type { ExpectationRule } from '../../semantics/turn-rules.js';
import { createBudget } from '../../util/budget.js';
import type { ExpectationResult } from '../answers.js';
import { isSmall } from '../method.js';
import { compile } from './compile.js';
import { Effort } from './effort.js';
import { commandsOf } from './program.js';
import { Refinement } from './refinement.js';
import { Seeker } from './seeker.js';

/** For all of a map's routes together. */
const WORK = { elimination: 3_000_000, proof: 6_000_000 };
const WORK_FOR_COMMAND = 10;

const isMet = (state: GameState, { where, when }: ExpectationRule): boolean => isIn(state, where) && holds(state, when);

/** Plays those of some commands that are accepted, up to the situation. Undefined if it never comes. Changes `state`. */
function routeAmong(
  world: World,
  rule: ExpectationRule,
  state: GameState,
  commands: readonly Command[],
): Command[] | undefined {
  const played: Command[] = [];
  for (const command of commands) {
    if (isMet(state, rule) || state.status !== 'playing') break;
    if (advance(world, state, command)[0]?.type !== 'refused') played.push(command);
  }
  return isMet(state, rule) ? played : undefined;
}

/** Greedy action elimination: leaves out each command in turn, alone or with the round trip that it begins. */
function withoutNeedless(
  world: World,
  rule: ExpectationRule,
  commands: readonly Command[],
  effort: Effort,
  work: number,
): readonly Command[] {
  let route = commands;
  const restWithout = (state: GameState, at: number): Command[] | undefined => {
    effort.spend(3 * WORK_FOR_COMMAND * (route.length - at) + (world.roomIds.length >> 6));
    const trip = copyState(state);
    let end = at;
    do advance(world, trip, route[end++]!);
    while (end < route.length && trip.room !== state.room);
    const restFrom = (first: number): Command[] | undefined =>
      routeAmong(world, rule, copyState(state), route.slice(first));
    return restFrom(end) ?? (end > at + 1 ? restFrom(at + 1) : undefined);
  };
  effort.within(work, () => {
    for (let length = -1; length !== route.length; ) {
      length = route.length;
      const { state } = begin(world);
      for (let at = 0; at < route.length; ) {
        const rest = restWithout(state, at);
        if (rest) route = [...route.slice(0, at), ...rest];
        else advance(world, state, route[at++]!);
      }
    }
  });
  return route;
}

/** A shortest route, unless none has fewer commands than `length`. */
function findShorter(world: World, rule: ExpectationRule, length: number, effort: Effort): Command[] | undefined {
  const program = compile(world, effort);
  const isWanted = Uint8Array.from(program.targets, (each) => Number(each.kind === 'situation' && each.rule === rule));
  const { machine } = new Seeker(program, isWanted);
  const path = new Refinement(machine, isWanted.indexOf(1)).decide(machine.pack(begin(world).state), effort, length);
  if (!path) return undefined;
  const route = routeAmong(world, rule, begin(world).state, commandsOf(path));
  if (!route) throw new Error('A computed route misses its end.');
  return route;
}

/** The work is fixed and reads no clock, since other questions may have used up the budget. */
export function withShortRoutes(world: World, results: readonly ExpectationResult[]): ExpectationResult[] {
  const effort = new Effort(createBudget(Number.POSITIVE_INFINITY));
  const broken = results.filter(({ rule, situation }) => rule.kind === 'never' && situation.answer === 'reached');
  return results.map((result) => {
    const { rule, situation } = result;
    if (rule.kind !== 'never' || situation.answer !== 'reached') return result;
    const tidied = withoutNeedless(world, rule, situation.commands, effort, WORK.elimination / broken.length);
    const shorter =
      isSmall(world) && tidied.length > 1
        ? effort.within(WORK.proof / broken.length, () => findShorter(world, rule, tidied.length, effort))
        : undefined;
    return { rule, situation: { answer: 'reached', commands: shorter ?? tidied } };
  });
}
