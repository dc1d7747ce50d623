// Any map as a problem for the planner's relaxed graph, so that its blockers also explain what the search over states
// proves. It flatters the player: counters have whatever value suits, hands are never full, and an event is an action
// that they may take. So it is fit only for that graph, in which nothing is ever lost.
import { begin } from '../../engine/reducer.js';
import { type GameState, holds } from '../../engine/state.js';
import {
  Ending,
  type Exit,
  type Item,
  type ItemPlace,
  MAP_ACTION,
  placeNamed,
  STAY,
  UNDEFINED_ROOM,
  type World,
} from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import { type Guard, implies, testsIn } from '../../semantics/condition.js';
import { type Effect, type EventEffect, itemsGiven } from '../../semantics/effect.js';
import { exitRule } from '../../semantics/exit-rules.js';
import { holderGuards, itemRules } from '../../semantics/item-rules.js';
import { type Mention, mentionsOf, namesIn } from '../../semantics/mentions.js';
import { ANYWHERE, type Branch, type PlayRule } from '../../semantics/rule.js';
import { entryRule, goalRule, turnEvents } from '../../semantics/turn-rules.js';
import { groupBy } from '../../util/groups.js';
import { unhandled } from '../../util/unhandled.js';
import { structureOf } from '../graph/structure.js';
import { findZones, type Zones } from '../graph/zones.js';
import { all, any, assume, atLeast, bitsOf, type Formula, is, isNot } from '../planner/formula.js';
import { type Action, type Fact, innerExits, type Problem } from '../planner/problem.js';

type Origin = Pick<Action, 'command' | 'room' | 'exit' | 'mapAction' | 'use' | 'event'>;

/** An event takes no command, but only the goal may have none. */
const NO_COMMAND: Command = { verb: 'go', exit: '' };

function placesByItem(world: World, targets: readonly Mention[]): Map<string, ItemPlace[]> {
  const placesOf = (named: Mention[]): ItemPlace[] =>
    [...new Set(named.map(({ name }) => placeNamed(world, name)))].filter((place) => place !== UNDEFINED_ROOM);
  return new Map(
    [...groupBy(targets, ({ path }) => [String(path.at(-1))])].map(([item, named]) => [item, placesOf(named)]),
  );
}

class Relaxer {
  readonly facts: Fact[] = [];
  readonly actions: Action[] = [];
  readonly zones: Zones;
  private readonly factIds = new Map<string, number>();
  /** By item: the places that a `lying` or a `place` names. */
  private readonly places: Map<string, ItemPlace[]>;
  /** Those that a `place` names. */
  private readonly placings: Map<string, ItemPlace[]>;
  private readonly given: Set<string>;
  private readonly watched: Set<number>;

  /** `states` are the games under way that it is to start from. */
  constructor(
    private readonly world: World,
    private readonly states: readonly GameState[],
  ) {
    const targets = mentionsOf(world).filter(({ field }) => field === 'target');
    this.places = placesByItem(world, targets);
    this.placings = placesByItem(
      world,
      targets.filter(({ path }) => path.at(-2) === 'place'),
    );
    for (const [item, place] of states.flatMap(({ placed }) => [...placed]))
      for (const table of [this.places, this.placings]) table.set(item, [...new Set(table.get(item)).add(place)]);
    this.given = new Set([...world.inventory, ...namesIn(world, 'give')]);
    this.watched = new Set([...world.requiredRooms, ...[...namesIn(world, 'visited')].map(world.indexOf)]);
    this.watched.delete(UNDEFINED_ROOM);
    this.zones = findZones(world, this.watched);

    for (const item of world.items.values()) this.addItem(item);
    const isInner = innerExits({ world, zones: this.zones });
    for (const room of world.roomIds.keys()) {
      if (!this.isPlayedIn(room)) continue;
      this.addExits(
        room,
        world.room(room).exits.filter(({ index }) => isInner[index] === 0),
      );
      this.addEvents(entryRule(world, room).events, room, true);
    }
    this.addExits(ANYWHERE, world.actions);
    this.addEvents(turnEvents(world), ANYWHERE, true);
    const goal = goalRule(world);
    if (goal && this.isPlayedIn(goal.where))
      this.add({ command: undefined, room: goal.where }, 'win', this.formulaOf(goal.guard, goal.where));
  }

  private idOf(fact: Fact): number {
    const key = JSON.stringify(fact);
    if (!this.factIds.has(key)) this.factIds.set(key, this.facts.push(fact) - 1);
    return this.factIds.get(key)!;
  }

  private isPlayedIn(room: number): boolean {
    return room === ANYWHERE || (room >= 0 && this.world.endings[room] === Ending.none);
  }

  /** Here `placed` stands for lying in a place, at home too. */
  private formulaOf(guard: Guard, room: number, isNegated = false): Formula {
    const literal = (fact: Fact): Formula => (isNegated ? isNot : is)(this.idOf(fact));
    switch (guard.kind) {
      case 'not':
        return this.formulaOf(guard.part, room, !isNegated);
      case 'all':
      case 'any':
      case 'atLeast': {
        const parts = guard.parts.map((part) => this.formulaOf(part, room, isNegated));
        if (guard.kind === 'atLeast') return atLeast(isNegated ? parts.length - guard.count + 1 : guard.count, parts);
        return (guard.kind === 'all') === isNegated ? any(parts) : all(parts);
      }
      case 'carried':
        return literal({ kind: 'carried', name: guard.item });
      case 'flag':
        return literal({ kind: 'flag', name: guard.flag });
      case 'visited':
        return guard.room === UNDEFINED_ROOM ? isNegated : literal({ kind: 'visited', room: guard.room });
      case 'lying':
        return guard.place === UNDEFINED_ROOM
          ? isNegated
          : literal({ kind: 'placed', name: guard.item, place: guard.place });
      case 'placedHere': {
        const isHere = (place: ItemPlace): Formula =>
          typeof place === 'string' ? this.formulaOf(guard.holders.get(place)!, room) : place === room;
        // What the player dropped they have had already, so only what an effect places is new to them.
        const places = this.placings.get(guard.item) ?? [];
        const name = guard.item;
        return (
          isNegated || any(places.map((place) => all([isHere(place), is(this.idOf({ kind: 'placed', name, place }))])))
        );
      }
      case 'in':
        return guard.rooms.includes(room) !== isNegated;
      case 'ready':
        return all(this.world.requiredRooms.map((required) => is(this.idOf({ kind: 'visited', room: required }))));
      case 'gone':
      case 'placed':
        // Here `gone` stands for having left home before the start. No action changes it.
        return !isNegated || this.states.length === 0 || literal({ kind: 'gone', name: guard.item });
      case 'counter':
      case 'handFree':
        return true;
      default:
        return unhandled(guard);
    }
  }

  private changesOf(effects: readonly Effect[], to: number): Pick<Action, 'sets' | 'clears' | 'gives'> {
    const [sets, clears]: [Fact[], Fact[]] = [this.watched.has(to) ? [{ kind: 'visited', room: to }] : [], []];
    for (const effect of effects) {
      if ('flag' in effect) (effect.kind === 'set' ? sets : clears).push({ kind: 'flag', name: effect.flag });
      if (!('item' in effect)) continue;
      const name = effect.item;
      (effect.kind === 'give' || effect.kind === 'take' ? sets : clears).push({ kind: 'carried', name });
      for (const place of this.places.get(name) ?? [])
        (effect.kind === 'place' && effect.place === place ? sets : clears).push({ kind: 'placed', name, place });
    }
    const idsOf = (facts: Fact[]): number[] => facts.map((fact) => this.idOf(fact));
    return { sets: idsOf(sets), clears: idsOf(clears), gives: itemsGiven(effects) };
  }

  private add(origin: Origin, outcome: Action['outcome'], guard: Formula, rest: Partial<Action> = {}): void {
    if (guard === false) return;
    this.actions.push({
      id: this.actions.length,
      outcome,
      guard,
      sets: [],
      clears: [],
      to: STAY,
      gives: [],
      ...origin,
      ...rest,
    });
  }

  private addEvents(effects: readonly Effect[], room: number, before: Formula): void {
    for (const { path, rooms, when, effects: inner } of effects.filter(
      (effect): effect is EventEffect => effect.kind === 'event',
    )) {
      const outcome = inner.some(({ kind }) => kind === 'lose') ? 'terminal' : 'play';
      for (const where of (rooms ?? [room]).filter((each) => this.isPlayedIn(each))) {
        const guard = all([before, this.formulaOf(when, where)]);
        this.add({ command: NO_COMMAND, room: where, event: path! }, outcome, guard, this.changesOf(inner, STAY));
      }
    }
  }

  private addBranch(origin: Origin, when: Formula, { effects, to }: Branch): void {
    const entry = to === STAY ? undefined : entryRule(this.world, to);
    const guard = all([when, !entry || this.formulaOf(entry.guard, to)]);
    const changes = this.changesOf(effects, to);
    if (effects.some(({ kind }) => kind === 'lose') || entry?.ending === 'lost') {
      this.add(origin, 'terminal', guard, { to, gives: changes.gives });
      return;
    }
    this.addEvents(effects, origin.room, guard);
    const hazard = !entry?.hazard || this.formulaOf(entry.hazard.unless, to);
    if (hazard !== true) {
      this.add(origin, 'terminal', guard, { to, gives: changes.gives });
      // The move's own effects may be what meets the hazard.
      const read = new Set(testsIn(entry!.hazard!.unless).map(([test]) => this.formulaOf(test, to)));
      const [sets, clears] = [changes.sets, changes.clears].map((facts) => facts.filter((fact) => read.has(is(fact))));
      if (sets!.length + clears!.length > 0) this.add(origin, 'play', guard, { sets: sets!, clears: clears! });
    }
    this.add(origin, entry?.ending === 'won' ? 'win' : 'play', all([guard, hazard]), { ...changes, hazard, to });
  }

  private addExits(room: number, exits: readonly Exit[]): void {
    for (const exit of exits) {
      const { command, guard, branches } = exitRule(this.world, exit);
      const origin = { command, room, ...(exit.index === MAP_ACTION ? { mapAction: exit } : { exit: exit.index }) };
      this.addBranch(origin, this.formulaOf(guard, room), branches[0]);
    }
  }

  /** The rooms in which a guard may come to something else than it does anywhere. */
  private roomsNamedIn(guard: Guard): number[] {
    const rooms = testsIn(guard).flatMap(([test]) => {
      if (test.kind === 'in') return test.rooms;
      return test.kind === 'placedHere'
        ? (this.placings.get(test.item) ?? []).flatMap((place) => this.roomsAt(place))
        : [];
    });
    return [...new Set(rooms)].filter((room) => this.isPlayedIn(room));
  }

  private roomsAt(place: ItemPlace): number[] {
    return typeof place === 'string' ? this.roomsNamedIn(holderGuards(this.world).get(place)!) : [place];
  }

  private isNeverHeld(id: string): boolean {
    const item = this.world.items.get(id);
    return item?.fixed === true && item.homes.length > 0 && !this.given.has(id);
  }

  private addUsing({ command, guard, branches }: PlayRule): void {
    // Of two things, one that stays where it is says where they meet. To ask for it in hand would blame the wrong thing.
    const pair = command.verb === 'use' && command.on !== undefined ? [command.item, command.on] : [];
    const fixtures = pair.filter((id) => this.isNeverHeld(id)).map((name) => this.idOf({ kind: 'carried', name }));
    for (const [at, branch] of branches.entries()) {
      const { where, when, use } = branch;
      const isShadowed = branches
        .slice(0, at)
        .some((other) => (other.where === ANYWHERE || other.where === where) && implies(when, other.when));
      if (isShadowed || !this.isPlayedIn(where)) continue;
      for (const room of where === ANYWHERE ? [...this.roomsNamedIn(guard), ANYWHERE] : [where]) {
        const atHand = assume(this.formulaOf(guard, room), (fact) => (fixtures.includes(fact) ? false : undefined));
        this.addBranch({ command, room, use: use! }, all([atHand, this.formulaOf(when, room)]), branch);
      }
    }
  }

  private addItem(item: Item): void {
    const { take, uses } = itemRules(this.world, item);
    const carried = this.idOf({ kind: 'carried', name: item.id });
    for (const room of this.roomsNamedIn(take.guard)) {
      const guard = assume(this.formulaOf(take.guard, room), (fact) => (fact === carried ? false : undefined));
      const origin = { command: take.command, room };
      if (take.branches[0]) this.addBranch(origin, guard, take.branches[0]);
      else this.add(origin, 'terminal', guard);
    }
    for (const use of uses) this.addUsing(use);
    if (!this.world.canDrop || item.fixed) return;
    const drop: Command = { verb: 'drop', item: item.id };
    this.add({ command: drop, room: ANYWHERE }, 'play', is(carried), { clears: [carried] });
    for (const place of this.places.get(item.id) ?? []) {
      const isHolder = typeof place === 'string';
      const command: Command = isHolder ? { verb: 'put', item: item.id, holder: place } : drop;
      const sets = [this.idOf({ kind: 'placed', name: item.id, place })];
      for (const room of this.roomsAt(place).filter((each) => this.isPlayedIn(each))) {
        const isOpen = !isHolder || this.formulaOf(holderGuards(this.world).get(place)!, room);
        this.add({ command, room }, 'play', all([is(carried), isOpen]), { sets });
      }
    }
  }
}

function problemFrom(world: World, { zones, facts, actions }: Relaxer, state: GameState): Problem {
  const holdsAtFirst = (fact: Fact): boolean => {
    if (fact.kind === 'visited') return state.visited[fact.room] === 1;
    if (fact.kind === 'gone') return state.gone.has(fact.name) || state.placed.has(fact.name);
    if (fact.kind !== 'placed')
      return 'name' in fact && state[fact.kind === 'flag' ? 'flags' : 'carried'].has(fact.name);
    const { homes = [], homeHolders = [] } = world.items.get(fact.name) ?? {};
    const isHome = [...homes, ...homeHolders].includes(fact.place);
    return holds(state, { kind: 'lying', item: fact.name, place: fact.place, placeId: '', isHome });
  };
  const startFacts = bitsOf([...facts.keys()].filter((fact) => holdsAtFirst(facts[fact]!)));
  const { regionOf } = structureOf(world);
  return { world, zones, regionOf, facts, actions, startRoom: state.room, startFacts, isTooLarge: false };
}

export const relax = (world: World): Problem => problemFrom(world, new Relaxer(world, []), begin(world).state);

/** One problem for each state, all with the same facts and actions. */
export function relaxFrom(world: World, states: readonly GameState[]): Problem[] {
  const relaxer = new Relaxer(world, states);
  return states.map((state) => problemFrom(world, relaxer, state));
}
