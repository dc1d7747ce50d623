// Restates the rules of src/engine/reducer.ts as guards and fixed changes, which can be applied to many states at once.
import type { GameState } from '../../engine/state.js';
import type { Condition } from '../../model/generated/map.js';
import { mentionsOf, namesIn } from '../../model/references.js';
import { changesState, type Effects, Ending, type Item, STAY, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { groupBy } from '../../util/groups.js';
import { memoised } from '../../util/memo.js';
import { structureOf } from '../graph/structure.js';
import { findZones, type Zones } from '../graph/zones.js';
import { all, any, assume, bitsOf, type Formula, is, isNot, literalsOf, not } from './formula.js';
import { type Action, ANYWHERE, type Fact, innerExits, type Problem } from './problem.js';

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
  if (!world.goal) return [];
  if (world.goal.in !== undefined) return [world.indexOf(world.goal.in)];

  const byExit = world.roomIds.flatMap((_, room) =>
    world.room(room).exits.flatMap(({ effects, to }) => (changesState(effects) ? [to] : [])),
  );
  return byExit.concat([...world.items.values()].flatMap(({ uses }) => uses.map(({ moveTo }) => moveTo ?? STAY)));
}

class Compiler {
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
    for (const item of world.items.values()) this.addItem(item);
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

  private formulaOf(condition: Condition | undefined): Formula {
    if (condition === undefined) return true;
    const rooms = (condition.visited ?? []).map((id) => this.world.indexOf(id));
    return all([
      ...(condition.items ?? []).map((item) => is(this.named('carried', item))),
      ...(condition.flags ?? []).map((flag) => is(this.named('flag', flag))),
      ...rooms.map((room) => room !== UNDEFINED_ROOM && is(this.visited(room))),
      condition.not === undefined || not(this.formulaOf(condition.not)),
      condition.any === undefined || any(condition.any.map((choice) => this.formulaOf(choice))),
    ]);
  }

  private changesOf({ clear, set, remove, give }: Effects, to: number): Map<number, boolean> {
    const changes = new Map<number, boolean>();
    const put = (item: string, isCarried: boolean): void => {
      changes.set(this.named('carried', item), isCarried);
      if (this.canGo(item)) changes.set(this.named('gone', item), !isCarried);
    };
    for (const flag of clear) changes.set(this.named('flag', flag), false);
    for (const flag of set) changes.set(this.named('flag', flag), true);
    for (const item of remove) put(item, false);
    for (const item of give) put(item, true);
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

  private addCommand(origin: Origin, when: Formula, effects: Effects, to: number): void {
    if (to === UNDEFINED_ROOM) return;
    const changes = this.changesOf(effects, to);
    if (to === STAY && changes.size === 0) return;
    const ending = to === STAY ? Ending.none : this.world.endings[to];
    const unless = to === STAY ? undefined : this.world.room(to).hazard?.unless;
    const hazard = assume(this.formulaOf(unless), (fact) => changes.get(fact));
    const guard = ending === Ending.win ? all([when, this.ready]) : when;
    const gives = effects.give;
    if (ending === Ending.lose || hazard !== true) this.add(origin, 'glimpse', guard, { to, gives });
    if (ending === Ending.lose) return;
    const sets = [...changes.keys()].filter((fact) => changes.get(fact));
    const clears = [...changes.keys()].filter((fact) => !changes.get(fact));
    const outcome = ending === Ending.win ? 'win' : 'play';
    this.add(origin, outcome, all([guard, hazard]), { hazard, sets, clears, to, gives });
  }

  private addExits(room: number, isInner: Uint8Array): void {
    if (this.world.endings[room] !== Ending.none) return;
    for (const { name, index, to, when, effects } of this.world.room(room).exits) {
      if (isInner[index] === 1) continue;
      this.addCommand({ command: { verb: 'go', exit: name }, room, exit: index }, this.formulaOf(when), effects, to);
    }
  }

  private addItem(item: Item): void {
    const { id, uses } = item;
    const carried = is(this.named('carried', id));
    // This leaves out "not carried". Taking what is carried changes nothing, and the guard stays free of negation.
    const isAtHand = all([!this.canGo(id) || isNot(this.named('gone', id)), this.formulaOf(item.when)]);
    const isPlayedIn = (room: number): boolean => room >= 0 && this.world.endings[room] === Ending.none;
    for (const room of item.homes.filter(isPlayedIn)) {
      const origin: Origin = { command: { verb: 'take', item: id }, room };
      if (item.fixed) this.add(origin, 'glimpse', isAtHand);
      else this.add(origin, 'play', isAtHand, { sets: [this.named('carried', id)], gives: [id] });
    }

    const special = new Set([...item.homes, ...uses.flatMap((use) => use.in ?? [])].filter(isPlayedIn));
    const homes = new Set(item.homes);
    const usesByRoom = groupBy(uses.keys(), (use) => [uses[use]!.in ?? ANYWHERE]);
    for (const room of [...special, ANYWHERE]) {
      let isOpen = homes.has(room) ? any([carried, isAtHand]) : carried;
      const candidates = [...new Set([room, ANYWHERE])].flatMap((key) => usesByRoom.get(key) ?? []);
      let earlierConditions = 0;
      for (const use of candidates.sort((a, b) => a - b)) {
        if (isOpen === false) break;
        this.repeatedConditions += earlierConditions;
        this.isTooLarge = this.repeatedConditions > MAX_REPEATED_CONDITIONS;
        if (this.isTooLarge) return;
        const { when, effects, moveTo = STAY } = uses[use]!;
        const applies = this.formulaOf(when);
        const origin: Origin = { command: { verb: 'use', item: id }, room, except: special, use };
        this.addCommand(origin, all([isOpen, applies]), effects, moveTo);
        // The first entry that applies is the one played.
        isOpen = all([isOpen, not(applies)]);
        earlierConditions += literalsOf(applies).length;
      }
    }
  }

  private addGoal(): void {
    const { goal } = this.world;
    if (!goal) return;
    const room = goal.in === undefined ? ANYWHERE : this.world.indexOf(goal.in);
    if (room === UNDEFINED_ROOM || (room !== ANYWHERE && this.world.endings[room] !== Ending.none)) return;
    this.add({ command: undefined, room }, 'win', all([this.formulaOf(goal.when), this.ready]));
  }
}

const compilers = memoised((world: World) => new Compiler(world, false));

function holdsAtFirst(fact: Fact, state: GameState): boolean {
  if (fact.kind === 'visited') return state.visited[fact.room] === 1;
  return fact.kind !== 'toured' && state[fact.kind === 'flag' ? 'flags' : fact.kind].has(fact.name);
}

/** The game from a state in which play goes on. With `tracksZones`, entering a zone sets a fact of its own. */
export function ground(world: World, state: GameState, tracksZones = false): Problem {
  const { zones, facts, actions, isTooLarge } = tracksZones ? new Compiler(world, true) : compilers(world);
  const startFacts = bitsOf([...facts.keys()].filter((fact) => holdsAtFirst(facts[fact]!, state)));
  const { regionOf } = structureOf(world);
  return { world, zones, regionOf, facts, actions, startRoom: state.room, startFacts, isTooLarge };
}
