// Grounds the rules of `semantics/` as guards and fixed changes to facts, which can be applied to many states at once.
import type { GameState } from '../../engine/state.js';
import { Ending, STAY, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { type Guard, testsIn } from '../../semantics/condition.js';
import { changesState, type Effect, itemsGiven } from '../../semantics/effect.js';
import { exitRule } from '../../semantics/exit-rules.js';
import { itemConditions, itemRules } from '../../semantics/item-rules.js';
import { mentionsOf, namesIn } from '../../semantics/mentions.js';
import { ANYWHERE, type Branch, type PlayRule } from '../../semantics/rule.js';
import { entryRule, goalRule } from '../../semantics/turn-rules.js';
import { groupBy } from '../../util/groups.js';
import { memoised } from '../../util/memo.js';
import { unhandled } from '../../util/unhandled.js';
import { structureOf } from '../graph/structure.js';
import { findZones, type Zones } from '../graph/zones.js';
import { all, any, assume, bitsOf, conjunctsOf, type Formula, is, isNot, literalsOf, not } from './formula.js';
import { type Action, type Fact, innerExits, type Problem } from './problem.js';

/** Each use repeats the conditions of those before it. This many repeats, in all, keep within the memory cap. */
const MAX_REPEATED_CONDITIONS = 500_000;

type Origin = Pick<Action, 'command' | 'room' | 'except' | 'exit' | 'use'>;

/** The rooms whose visits the rules remember. */
function watchedRooms(world: World): Set<number> {
  const named = mentionsOf(world).filter(({ field, isCosmetic }) => field === 'visited' && !isCosmetic);
  const rooms = new Set([...world.requiredRooms, ...named.map(({ name }) => world.indexOf(name))]);
  rooms.delete(UNDEFINED_ROOM);
  return rooms;
}

/** The rooms in which the goal may be met on arrival, so that the player cannot roam on from there. */
function goalRooms(world: World): number[] {
  const goal = goalRule(world);
  if (!goal) return [];
  if (goal.where !== ANYWHERE) return [goal.where];

  const byExit = world.roomIds.flatMap((_, room) =>
    world
      .room(room)
      .exits.flatMap((exit) => exitRule(world, exit).branches)
      .filter(({ effects }) => changesState(effects)),
  );
  const byUse = [...world.items.values()].flatMap((item) => itemConditions(world, item).branches);
  return [...byExit, ...byUse].map(({ to }) => to);
}

const roomsNamedIn = (guard: Guard): number[] =>
  testsIn(guard).flatMap(([test]) => (test.kind === 'in' ? test.rooms : []));

class Grounder {
  readonly facts: Fact[] = [];
  readonly actions: Action[] = [];
  readonly zones: Zones;
  isTooLarge = false;
  private repeatedConditions = 0;
  private readonly factIds = new Map<string, number>();
  private readonly watched: Set<number>;
  private readonly removable: Set<string>;
  private readonly ready: Formula;

  constructor(
    private readonly world: World,
    private readonly tracksZones: boolean,
  ) {
    this.watched = watchedRooms(world);
    this.removable = namesIn(world, 'remove');
    this.zones = findZones(world, [...this.watched, ...goalRooms(world).filter((room) => room >= 0)]);
    this.ready = all(world.requiredRooms.map((room) => is(this.visited(room))));
    for (const item of world.items.values()) {
      const { take, uses } = itemRules(world, item);
      this.addTaking(take, item.id);
      for (const use of uses) this.addUsing(use);
    }
    const isInner = innerExits({ world, zones: this.zones });
    for (let room = 0; room < world.roomIds.length; room++) this.addExits(room, isInner);
    this.addGoal();
  }

  private idOf(key: string, fact: Fact): number {
    if (!this.factIds.has(key)) this.factIds.set(key, this.facts.push(fact) - 1);
    return this.factIds.get(key)!;
  }

  private named(kind: 'carried' | 'gone' | 'flag', name: string): number {
    return this.idOf(`${kind} ${name}`, { kind, name });
  }

  private visited(room: number): number {
    return this.idOf(`visited ${room}`, { kind: 'visited', room });
  }

  /** Being gone differs from being at home only for an item that has a home. */
  private canGo(item: string): boolean {
    return this.removable.has(item) && (this.world.items.get(item)?.homes.length ?? 0) > 0;
  }

  /** What a guard comes to for a player in `room`, or with `ANYWHERE` in a room that it does not name. */
  private formulaOf(guard: Guard, room = ANYWHERE): Formula {
    switch (guard.kind) {
      case 'all':
        return all(guard.parts.map((part) => this.formulaOf(part, room)));
      case 'any':
        return any(guard.parts.map((part) => this.formulaOf(part, room)));
      case 'not':
        return not(this.formulaOf(guard.part, room));
      case 'carried':
        return is(this.named('carried', guard.item));
      case 'gone':
        return this.canGo(guard.item) && is(this.named('gone', guard.item));
      case 'flag':
        return is(this.named('flag', guard.flag));
      case 'visited':
        return guard.room !== UNDEFINED_ROOM && is(this.visited(guard.room));
      case 'placed':
      case 'placedHere':
        return false;
      case 'in':
        return guard.rooms.includes(room);
      case 'ready':
        return this.ready;
      default:
        return unhandled(guard);
    }
  }

  private changeOf(effect: Effect): [fact: number, value: boolean][] {
    switch (effect.kind) {
      case 'say':
        return [];
      case 'clear':
      case 'set':
        return [[this.named('flag', effect.flag), effect.kind === 'set']];
      case 'take':
        return [[this.named('carried', effect.item), true]];
      case 'remove':
      case 'give': {
        const isCarried = effect.kind === 'give';
        const carried: [number, boolean] = [this.named('carried', effect.item), isCarried];
        return this.canGo(effect.item) ? [carried, [this.named('gone', effect.item), !isCarried]] : [carried];
      }
      default:
        return unhandled(effect);
    }
  }

  private changesOf({ effects, to }: Branch): Map<number, boolean> {
    const changes = new Map(effects.flatMap((effect) => this.changeOf(effect)));
    if (this.watched.has(to)) changes.set(this.visited(to), true);
    if (this.tracksZones && to !== STAY) {
      const zone = this.zones.zoneOf[to]!;
      changes.set(this.idOf(`toured ${zone}`, { kind: 'toured', zone }), true);
    }
    return changes;
  }

  private add(origin: Origin, outcome: Action['outcome'], guard: Formula, rest: Partial<Action> = {}): void {
    if (guard === false) return;
    const id = this.actions.length;
    this.actions.push({ id, outcome, guard, sets: [], clears: [], to: STAY, gives: [], ...origin, ...rest });
  }

  private addBranch(origin: Origin, when: Formula, branch: Branch): void {
    const { to } = branch;
    const entry = to === STAY ? undefined : entryRule(this.world, to);
    const mayEnter = !entry || this.formulaOf(entry.guard);
    if (mayEnter === false) return;
    const changes = this.changesOf(branch);
    if (!entry && changes.size === 0) return;
    const hazard = !entry?.hazard || assume(this.formulaOf(entry.hazard.unless), (fact) => changes.get(fact));
    const guard = mayEnter === true ? when : all([when, mayEnter]);
    const gives = itemsGiven(branch.effects);
    if (entry?.ending === 'lost' || hazard !== true) this.add(origin, 'terminal', guard, { to, gives });
    if (entry?.ending === 'lost') return;
    const sets = [...changes.keys()].filter((fact) => changes.get(fact));
    const clears = [...changes.keys()].filter((fact) => !changes.get(fact));
    const outcome = entry?.ending === 'won' ? 'win' : 'play';
    this.add(origin, outcome, all([guard, hazard]), { hazard, sets, clears, to, gives });
  }

  private isPlayedIn(room: number): boolean {
    return room >= 0 && this.world.endings[room] === Ending.none;
  }

  private addExits(room: number, isInner: Uint8Array): void {
    if (!this.isPlayedIn(room)) return;
    for (const exit of this.world.room(room).exits) {
      if (isInner[exit.index] === 1) continue;
      const { command, guard, branches } = exitRule(this.world, exit);
      this.addBranch({ command, room, exit: exit.index }, this.formulaOf(guard, room), branches[0]);
    }
  }

  private addTaking({ command, guard, branches: [branch] }: PlayRule, item: string): void {
    // Taking what is carried would change nothing, so that test can go, and the guard stays free of negation.
    const isNotCarried = isNot(this.named('carried', item));
    for (const room of roomsNamedIn(guard).filter((named) => this.isPlayedIn(named))) {
      const isAtHand = all(conjunctsOf(this.formulaOf(guard, room)).filter((part) => part !== isNotCarried));
      if (branch) this.addBranch({ command, room }, isAtHand, branch);
      else this.add({ command, room }, 'terminal', isAtHand);
    }
  }

  /** Grounds the rule once for each room that it names, and once for all the others. */
  private addUsing({ command, guard, branches }: PlayRule): void {
    const named = new Set(roomsNamedIn(guard));
    const special = new Set([...named, ...branches.map(({ where }) => where)].filter((room) => this.isPlayedIn(room)));
    const branchesByRoom = groupBy(branches.keys(), (use) => [branches[use]!.where]);
    const elsewhere = this.formulaOf(guard);
    for (const room of [...special, ANYWHERE]) {
      let isOpen = named.has(room) ? this.formulaOf(guard, room) : elsewhere;
      const candidates = [...new Set([room, ANYWHERE])].flatMap((key) => branchesByRoom.get(key) ?? []);
      let earlierConditions = 0;
      for (const use of candidates.sort((a, b) => a - b)) {
        if (isOpen === false) break;
        this.repeatedConditions += earlierConditions;
        this.isTooLarge = this.repeatedConditions > MAX_REPEATED_CONDITIONS;
        if (this.isTooLarge) return;
        const applies = this.formulaOf(branches[use]!.when, room);
        this.addBranch({ command, room, except: special, use }, all([isOpen, applies]), branches[use]!);
        // The first branch that applies is the one played.
        isOpen = all([isOpen, not(applies)]);
        earlierConditions += literalsOf(applies).length;
      }
    }
  }

  private addGoal(): void {
    const goal = goalRule(this.world);
    if (!goal || (goal.where !== ANYWHERE && !this.isPlayedIn(goal.where))) return;
    this.add({ command: undefined, room: goal.where }, 'win', this.formulaOf(goal.guard, goal.where));
  }
}

const grounders = memoised((world: World) => new Grounder(world, false));

function holdsAtFirst(fact: Fact, state: GameState): boolean {
  if (fact.kind === 'visited') return state.visited[fact.room] === 1;
  return fact.kind !== 'toured' && state[fact.kind === 'flag' ? 'flags' : fact.kind].has(fact.name);
}

/** The problem from a state in which play goes on. With `tracksZones`, entering a zone sets a fact of its own. */
export function ground(world: World, state: GameState, tracksZones = false): Problem {
  const { zones, facts, actions, isTooLarge } = tracksZones ? new Grounder(world, true) : grounders(world);
  const startFacts = bitsOf([...facts.keys()].filter((fact) => holdsAtFirst(facts[fact]!, state)));
  const { regionOf } = structureOf(world);
  return { world, zones, regionOf, facts, actions, startRoom: state.room, startFacts, isTooLarge };
}
