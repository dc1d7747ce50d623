// Portage: turns a win that never runs out of hands into one that keeps to `carryLimit`. Each item is carried only
// from where it was last needed to where it is next needed, in as many trips as that takes.
import { advance } from '../../engine/reducer.js';
import { copyState, type GameState } from '../../engine/state.js';
import { STAY } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import { itemRules } from '../../semantics/item-rules.js';
import { addTo } from '../../util/groups.js';
import { isSameCommand } from '../state-search/program.js';
import { bitsOf, cheapestSupport, type Facts, type Formula, factOf, holdsIn, isNegative } from './formula.js';
import { factsAfter, goalOf, type Problem } from './problem.js';
import { actionsOfRoom } from './shortest/room-actions.js';
import { Walker } from './walk.js';

const MAX_COMMANDS = 500_000;

interface Leg {
  /** Undefined for meeting the goal. */
  readonly command: Command | undefined;
  readonly from: number;
  readonly to: number;
  /** What must be in hand. */
  needs: readonly string[];
  /** What must go along, for a later leg. */
  cargo: string[];
  readonly gives: readonly string[];
  /** The facts afterwards, for a player who keeps everything. */
  readonly facts: Facts;
}

function itemsMeeting({ facts: about }: Problem, guard: Formula, facts: Facts): string[] {
  const support = cheapestSupport(guard, (literal) => Number(!holdsIn(literal, facts)));
  return [...new Set(support)].flatMap((literal) => {
    const fact = about[factOf(literal)]!;
    return fact.kind === 'carried' && !isNegative(literal) ? [fact.name] : [];
  });
}

function legsOf(problem: Problem, commands: readonly Command[]): Leg[] | undefined {
  const legs: Leg[] = [];
  let [from, facts] = [problem.startRoom, problem.startFacts];
  for (const command of commands) {
    const action = actionsOfRoom(problem, from).find(
      (each) =>
        each.outcome !== 'terminal' &&
        each.command &&
        isSameCommand(each.command, command) &&
        holdsIn(each.guard, facts),
    );
    if (!action) return undefined;
    const [to, needs] = [action.to === STAY ? from : action.to, itemsMeeting(problem, action.guard, facts)];
    facts = factsAfter(facts, action);
    legs.push({ command, from, to, needs, cargo: [], gives: action.gives, facts });
    if (action.outcome === 'win') return legs;
    from = to;
  }
  const needs = itemsMeeting(problem, goalOf(problem)?.guard ?? true, facts);
  return [...legs, { command: undefined, from, to: from, needs, cargo: [], gives: [], facts }];
}

/** An item stays behind on each round trip that does not need it. Returns, by item, the last leg that needs it. */
function loadCargo(legs: readonly Leg[]): Map<string, number> {
  const lastNeeds = new Map<string, number>();
  const lastHandled = new Map<string, number>();
  const legsByRoom = new Map<number, number[]>();
  for (const [at, leg] of legs.entries()) {
    addTo(legsByRoom, leg.from, at);
    leg.cargo = [];
  }
  for (const [at, { needs, gives }] of legs.entries()) {
    for (const item of needs) {
      for (let next = (lastHandled.get(item) ?? -1) + 1; next < at; next++) {
        next = legsByRoom.get(legs[next]!.from)!.findLast((leg) => leg <= at)!;
        if (next < at) legs[next]!.cargo.push(item);
      }
      lastNeeds.set(item, at);
    }
    for (const item of [...needs, ...gives]) lastHandled.set(item, at);
  }
  return lastNeeds;
}

const loadOf = ({ needs, cargo }: Leg): string[] => [...new Set([...needs, ...cargo])].sort();

/** A leg that takes several trips also needs what its way back does. Says whether that was news for any. */
function addWaysBack(problem: Problem, legs: readonly Leg[], limit: number): boolean {
  let isChanged = false;
  for (const leg of legs.filter((each) => each.to !== each.from && loadOf(each).length > limit)) {
    const back = actionsOfRoom(problem, leg.to).find(
      ({ outcome, to, guard }) => outcome === 'play' && to === leg.from && holdsIn(guard, leg.facts),
    );
    const needs = [...new Set([...leg.needs, ...itemsMeeting(problem, back?.guard ?? true, leg.facts)])];
    isChanged ||= needs.length > leg.needs.length;
    leg.needs = needs;
  }
  return isChanged;
}

/** Plays commands through the engine, and stops at the first that is refused. */
class Porter {
  readonly played: Command[] = [];
  readonly state: GameState;
  private isStuck = false;

  constructor(
    private readonly problem: Problem,
    from: GameState,
    private readonly limit: number,
  ) {
    this.state = copyState(from);
  }

  get isStopped(): boolean {
    return this.isStuck || this.state.status !== 'playing' || this.played.length > MAX_COMMANDS;
  }

  /** Ends with `wanted` in hand, and `spare` hands free. Of the rest, it keeps only what `mayKeep` accepts. */
  hold(wanted: readonly string[], mayKeep: (item: string) => boolean, spare = 0): void {
    const { carried } = this.state;
    const missing = wanted.filter((item) => !carried.has(item));
    const others = [...carried].filter((item) => !wanted.includes(item) && !this.isFixed(item));
    for (const item of others) if (!mayKeep(item)) this.handle('drop', item);
    const toTake = missing.length + spare;
    for (const item of others)
      if (toTake > 0 && carried.has(item) && carried.size + toTake > this.limit) this.handle('drop', item);
    for (const item of missing) this.handle('take', item);
  }

  /** Goes along some legs with their `needs` in hand, and comes back for what it had no hands for. */
  ferry(legs: readonly Leg[], needs: readonly string[], mayKeep: (item: string) => boolean): void {
    const [{ from, cargo, command }, { to, facts }] = [legs[0]!, legs.at(-1)!];
    const isLoose = (item: string): boolean => !needs.includes(item) && !this.isFixed(item);
    const { carried } = this.state;
    const left = cargo.filter(isLoose).sort((a, b) => Number(carried.has(b)) - Number(carried.has(a)));
    const hands = this.limit - new Set([...needs, ...[...carried].filter((item) => this.isFixed(item))]).size;
    this.isStuck ||= hands <= 0 && left.length > 0;
    this.hold([...needs, ...left.splice(0, hands)], mayKeep, Number(command?.verb === 'take'));
    for (const leg of legs) if (leg.command) this.play(leg.command);
    const keys = needs.filter((item) => carried.has(item));
    while (left.length > 0 && !this.isStopped) {
      this.hold(keys, mayKeep);
      this.walkTo(from, facts);
      this.hold([...keys, ...left.splice(0, hands)], mayKeep);
      this.walkTo(to, facts);
    }
  }

  private isFixed(item: string): boolean {
    return this.problem.world.items.get(item)?.fixed !== false;
  }

  private handle(verb: 'take' | 'drop', item: string): void {
    const { world } = this.problem;
    if (this.isFixed(item)) this.isStuck = true;
    else this.play(itemRules(world, world.items.get(item)!)[verb].command);
  }

  play(command: Command): void {
    if (this.isStopped) return;
    this.isStuck = advance(this.problem.world, this.state, command)[0]?.type === 'refused';
    this.played.push(command);
  }

  /** Walks with only what is in hand, and changes nothing on the way. */
  private walkTo(room: number, facts: Facts): void {
    const { problem, state } = this;
    const putDown = problem.facts.flatMap((fact, at) =>
      fact.kind === 'carried' && !state.carried.has(fact.name) ? [at] : [],
    );
    const walker = Object.assign(new Walker(problem), { room: state.room, facts: facts & ~bitsOf(putDown) });
    this.isStuck ||= !walker.walkTo(room, (action) => walker.isIdle(action));
    for (const command of walker.commands) this.play(command);
  }
}

/**
 * A win from `from` that the engine accepts, made from one of the problem as it is written. Undefined proves nothing:
 * it may be that a heavy load has to pass a door with no way back.
 */
export function portage(problem: Problem, from: GameState, commands: readonly Command[]): Command[] | undefined {
  const limit = problem.world.carryLimit ?? Number.POSITIVE_INFINITY;
  const unburdened = new Porter(problem, from, limit);
  for (const command of commands) unburdened.play(command);
  if (unburdened.state.status === 'won') return unburdened.played;
  if (problem.world.carryLimit === undefined) return undefined;

  const legs = legsOf(problem, commands) ?? [];
  let lastNeeds = loadCargo(legs);
  while (addWaysBack(problem, legs, limit)) lastNeeds = loadCargo(legs);
  const porter = new Porter(problem, from, limit);
  for (let at = 0, end = 1; at < legs.length && !porter.isStopped; at = end++) {
    // A walk that changes nothing, with one load all the way, is ferried as a whole.
    const first = legs[at]!;
    const needs = new Set(first.needs);
    for (; first.to !== first.from && end < legs.length; end++) {
      const leg = legs[end]!;
      const isAlike =
        leg.to !== leg.from &&
        leg.facts === first.facts &&
        JSON.stringify(loadOf(leg)) === JSON.stringify(loadOf(first));
      if (!isAlike || new Set([...needs, ...leg.needs]).size > Math.max(1, needs.size) || first.gives.length > 0) break;
      for (const item of leg.needs) needs.add(item);
    }
    const staysPut = first.to === first.from;
    porter.ferry(legs.slice(at, end), [...needs], (item) => staysPut || (lastNeeds.get(item) ?? -1) < at);
  }
  return porter.state.status === 'won' ? porter.played : undefined;
}
