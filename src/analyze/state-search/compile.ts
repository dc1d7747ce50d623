// Compiles a world's rules into a `Program`, in the order of a turn that `semantics/rule.ts` gives.
import type { GameState } from '../../engine/state.js';
import type { JsonPath } from '../../model/document.js';
import { exitPath, roomPath } from '../../model/paths.js';
import { Ending, type Item, MAP_ACTION, STAY, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { ALWAYS, type Guard } from '../../semantics/condition.js';
import type { Effect } from '../../semantics/effect.js';
import { exitsIn, goRulesOf } from '../../semantics/exit-rules.js';
import { holderGuards, itemConditions, itemRules, putRule, reachOf } from '../../semantics/item-rules.js';
import { ANYWHERE, type Branch, type PlayRule, type VariantRule } from '../../semantics/rule.js';
import { entryRule, expectationRules, goalRule, turnEvents, variantRules } from '../../semantics/turn-rules.js';
import { getOrInsert } from '../../util/memo.js';
import type { IdlePart } from '../answers.js';
import { LimitReached } from '../planner/quota.js';
import type { Effort } from './effort.js';
import { allOf, FALSE, negated, type StateExpression, TRUE, variablesIn } from './expression.js';
import { findFleetingFlags } from './fleeting-flags.js';
import { type FlagEffect, Lowering } from './lowering.js';
import {
  type Probe,
  type Program,
  type RoomProgram,
  type Stroke,
  strokesOf,
  type Target,
  type Transition,
  WIN,
} from './program.js';
import type { StateVariable, Variables } from './variables.js';

/** Each takes some kilobytes, with what the searches build on it. */
const MAX_TRANSITIONS = 100_000;
const WORK_FOR_RULE = 10;

const stroke = (parts: Partial<Stroke>): Stroke => {
  const { when = TRUE, assignments = [], to = STAY, targets = [], ending = Ending.none } = parts;
  return { when, assignments, to, targets, ending };
};

/** Changes of flags that follow each other make one stroke. A story's link may have dozens. */
function inRuns(effects: readonly Effect[]): (Effect | FlagEffect[])[] {
  const runs: (Effect | FlagEffect[])[] = [];
  for (const effect of effects) {
    const last = runs.at(-1);
    if (effect.kind !== 'set' && effect.kind !== 'clear') runs.push(effect);
    else if (Array.isArray(last)) last.push(effect);
    else runs.push([effect]);
  }
  return runs;
}

class Compiler implements Program {
  readonly variables: Variables;
  readonly targets: Target[] = [{ kind: 'win' }];
  readonly transitions: Transition[] = [];
  readonly rooms: RoomProgram[];
  readonly probes: Probe[] = [];
  readonly outset: Stroke[];
  readonly loose: Set<StateVariable>;
  readonly freeHand: StateExpression;
  readonly lowering: Lowering;
  private readonly targetsByKey = new Map<string, number>();
  private readonly entered: number[];

  constructor(
    readonly world: World,
    private readonly effort: Effort,
    from: GameState | undefined,
  ) {
    this.lowering = new Lowering(world, from);
    this.variables = this.lowering.variables;
    const loose = [...world.items.values()].filter(({ fixed }) => !fixed);
    this.loose = new Set(loose.map((item) => this.variables.item(item)));
    const { carryLimit: limit = 0 } = world;
    const canFreeHand = world.canDrop && this.lowering.portable.size - loose.length < limit;
    this.freeHand = canFreeHand ? this.lowering.expression({ kind: 'handFree', limit }, ANYWHERE) : TRUE;
    this.entered = world.roomIds.map((_, room) => this.targets.push({ kind: 'entered', room }) - 1);
    this.rooms = world.roomIds.map((_, room) => {
      effort.spend(WORK_FOR_RULE);
      const onStaying = [...this.strokes(turnEvents(world), room, undefined), ...this.goalIn(room)];
      const isEventful = entryRule(world, room).events.length > 0;
      return { transitions: [], probes: [], isEventful, onStaying, onArriving: [...this.entering(room), ...onStaying] };
    });
    this.outset = [...this.entering(world.start), ...this.goalIn(world.start)];
    for (const room of world.roomIds.keys()) this.addRoom(room);
    for (const item of world.items.values()) this.addItem(item);
    for (const rule of expectationRules(world)) {
      const target = this.targets.push({ kind: 'situation', rule }) - 1;
      this.addProbe(rule.where, target, this.lowering.expression(rule.when, rule.where), true);
    }
    const tests = [...strokesOf(this), ...this.probes, ...this.rooms.flatMap(({ probes }) => probes)];
    const read = variablesIn([...this.transitions.map(({ guard }) => guard), ...tests.map(({ when }) => when)]);
    this.variables.layOut((variable) => read.has(variable));
    for (const flag of findFleetingFlags(this)) flag.isFleeting = true;
  }

  private targetOf(target: Target): number {
    const key = JSON.stringify(target);
    if (!this.targetsByKey.has(key)) this.targetsByKey.set(key, this.targets.push(target) - 1);
    return this.targetsByKey.get(key)!;
  }

  private partAt(kind: IdlePart['kind'], path: JsonPath, room: number | undefined): number {
    return this.targetOf({ kind: 'applies', part: { kind, path, room } });
  }

  private addProbe(where: number, target: number, when: StateExpression, countsAtEnd: boolean): void {
    if (when === FALSE || where === UNDEFINED_ROOM) return;
    (where === ANYWHERE ? this : this.rooms[where]!).probes.push({ target, when, countsAtEnd });
  }

  /** `owner` is the room in which the author wrote them, if they did. */
  private strokes(effects: readonly Effect[], room: number, owner: number | undefined): Stroke[] {
    const strokes = inRuns(effects).map((effect): Stroke => {
      if (Array.isArray(effect)) return stroke({ assignments: effect.map((each) => this.lowering.flagChange(each)) });
      if (effect.kind === 'lose') {
        return stroke({
          ending: Ending.lose,
          targets: [this.targetOf({ kind: 'loss', by: 'effect', path: effect.path! })],
        });
      }
      if (effect.kind !== 'event') return stroke({ assignments: this.lowering.assignments(effect, room) });
      const inner = this.strokes(effect.effects, room, owner);
      const isConditional = effect.when !== ALWAYS || effect.rooms !== undefined;
      return stroke({
        when: (effect.rooms?.includes(room) ?? true) ? this.lowering.expression(effect.when, room) : FALSE,
        assignments: inner.flatMap(({ assignments }) => assignments),
        targets: inner
          .flatMap(({ targets }) => targets)
          .concat(isConditional ? this.partAt('event', effect.path!, owner) : []),
        ending: inner.at(-1)?.ending ?? Ending.none,
      });
    });
    return strokes.filter(
      ({ when, assignments, targets }) => when !== FALSE && assignments.length + targets.length > 0,
    );
  }

  private entering(room: number): Stroke[] {
    const { world } = this;
    const { hazard, events, ending } = entryRule(world, room);
    const losing = (by: 'room' | 'hazard', when: StateExpression): Stroke => {
      const path = roomPath(world, room, by === 'room' ? 'roomtype' : 'hazard');
      return stroke({ when, ending: Ending.lose, targets: [this.targetOf({ kind: 'loss', by, path })] });
    };
    const visit = { variable: this.variables.visit(room), amount: 1, isRelative: false };
    return [
      stroke({ to: room, assignments: [visit], targets: [this.entered[room]!] }),
      ...(hazard ? [losing('hazard', negated(this.lowering.expression(hazard.unless, room)))] : []),
      ...this.strokes(events, room, room),
      ...(ending === 'lost' ? [losing('room', TRUE)] : []),
      ...(ending === 'won' ? [stroke({ ending: Ending.win, targets: [WIN] })] : []),
    ];
  }

  private goalIn(room: number): Stroke[] {
    const goal = goalRule(this.world);
    if (!goal || (goal.where !== ANYWHERE && goal.where !== room)) return [];
    return [stroke({ when: this.lowering.expression(goal.guard, room), ending: Ending.win, targets: [WIN] })];
  }

  /** `partOf` gives the target that a branch is when it is chosen, if it is one. */
  private addRule(rule: PlayRule, room: number, partOf?: (branch: Branch) => number | undefined): void {
    const { world, lowering } = this;
    this.effort.spend(WORK_FOR_RULE);
    let isUndecided = lowering.expression(rule.guard, room);
    for (const branch of rule.branches) {
      if (branch.where !== ANYWHERE && branch.where !== room) continue;
      const when = lowering.expression(branch.when, room);
      const isChosen = allOf([isUndecided, when]);
      isUndecided = allOf([isUndecided, negated(when)]);
      const part = partOf?.(branch);
      if (part !== undefined) this.addProbe(room, part, isChosen, false);
      const { to, exit } = branch;
      const own = this.strokes(branch.effects, room, exit && exit.index !== MAP_ACTION ? room : undefined);
      const guard = to === STAY ? isChosen : allOf([isChosen, lowering.expression(entryRule(world, to).guard, room)]);
      if (guard === FALSE) continue;
      // A room counts as reached even if the game is lost on the way in.
      if (to !== STAY && own.some(({ ending }) => ending)) own.unshift(stroke({ targets: [this.entered[to]!] }));
      const sequel = to === STAY ? this.rooms[room]!.onStaying : this.rooms[to]!.onArriving;
      const [index, placeInRoom] = [this.transitions.length, this.rooms[room]!.transitions.length];
      const transition = { index, room, placeInRoom, command: rule.command, branch, guard, own, sequel };
      if (this.transitions.push(transition) > MAX_TRANSITIONS) throw new LimitReached('memory');
      this.rooms[room]!.transitions.push(transition);
    }
  }

  private addVariants(variants: readonly VariantRule[], owner: JsonPath, room: number, isSeen?: Guard): void {
    let isUndecided = isSeen ? this.lowering.expression(isSeen, room) : TRUE;
    for (const [at, variant] of variants.entries()) {
      const when = this.lowering.expression(variant.when, room);
      const target = this.partAt('variant', [...owner, 'variants', at], isSeen ? undefined : room);
      this.addProbe(room, target, allOf([isUndecided, when]), !isSeen);
      isUndecided = allOf([isUndecided, negated(when)]);
    }
  }

  private addRoom(index: number): void {
    const { world } = this;
    const room = world.room(index);
    this.addVariants(variantRules(world, room), roomPath(world, index), index);
    if (world.endings[index] !== Ending.none) return;
    const partOf = ({ exit }: Branch): number | undefined => {
      const { when, alternative } = exit!;
      if (when === undefined && !alternative) return undefined;
      const owner = exit!.index === MAP_ACTION ? undefined : index;
      return this.partAt(alternative === undefined ? 'exit' : 'alternative', exitPath(world, index, exit!), owner);
    };
    for (const rule of goRulesOf(world, exitsIn(world, room))) this.addRule(rule, index, partOf);
  }

  /** The rooms in which an item may be lying in reach. */
  private roomsWith(item: Item): number[] {
    const { world } = this;
    const places = [...item.homes, ...item.alsoIn, ...item.homeHolders, ...this.variables.placesOf(item)];
    const rooms = places.flatMap((place) => (typeof place === 'string' ? this.roomsOfHolder(place) : [place]));
    return [...new Set(rooms)].filter((room) => world.endings[room] === Ending.none);
  }

  private roomsOfHolder(id: string): number[] {
    const { homes, alsoIn } = this.world.items.get(id)!;
    return [...new Set([...homes, ...alsoIn])];
  }

  private addItem(item: Item): void {
    const { world, lowering } = this;
    const { id } = item;
    const rules = itemRules(world, item);
    const { variants, branches } = itemConditions(world, item);
    const { atHand } = reachOf(world, item);
    const lyingIn = this.roomsWith(item);
    const isPlayed = (room: number): boolean => world.endings[room] === Ending.none;
    const everywhere = (): number[] =>
      lowering.portable.has(id) ? [...world.roomIds.keys()].filter(isPlayed) : lyingIn;

    const isCarried = lowering.expression({ kind: 'carried', item: id }, ANYWHERE);
    this.addProbe(ANYWHERE, this.targetOf({ kind: 'carried', item: id }), isCarried, true);
    const seen = item.fixed ? this.targetOf({ kind: 'at hand', item: id }) : undefined;
    for (const room of lyingIn) {
      if (seen === undefined) this.addRule(rules.take, room);
      else this.addProbe(room, seen, lowering.expression(atHand, room), false);
    }
    const parts = branches.map(({ use }) => this.partAt('use', ['items', id, 'uses', use!], undefined));
    // Lowered here as well, so that the events and losses of a use that fits no room are still asked about.
    for (const { effects } of branches) this.strokes(effects, world.start, undefined);
    for (const rule of rules.uses) {
      const named = new Set(rule.branches.map(({ where }) => where));
      for (const room of named.has(ANYWHERE) ? everywhere() : [...named].filter(isPlayed))
        this.addRule(rule, room, ({ use }) => parts[use!]);
    }
    if (variants.length > 0) for (const room of everywhere()) this.addVariants(variants, ['items', id], room, atHand);
    if (!world.canDrop || item.fixed) return;
    for (const room of everywhere()) this.addRule(rules.drop, room);
    for (const holder of holderGuards(world).keys()) {
      const rule = putRule(world, item, world.items.get(holder)!);
      for (const room of this.roomsOfHolder(holder).filter(isPlayed)) this.addRule(rule, room);
    }
  }
}

const compiled = new WeakMap<World, Compiler>();

function checkSize(world: World): void {
  const droppable = world.canDrop ? [...world.items.values()].filter(({ fixed }) => !fixed).length : 0;
  if (world.roomIds.length * (2 + 2 * droppable) > MAX_TRANSITIONS) throw new LimitReached('memory');
}

/** A world is compiled once, unless `from` has things where its rules never put them. */
export function compile(world: World, effort: Effort, from?: GameState): Program {
  // A map that came here because grounding ran out of time is not to be called too large.
  effort.spend(0);
  checkSize(world);
  const program = getOrInsert(compiled, world, () => new Compiler(world, effort, undefined));
  return from === undefined || program.lowering.foresees(from) ? program : new Compiler(world, effort, from);
}

/** A program that is shared with no other search, and so may be added to. */
export function compileAfresh(world: World, effort: Effort): Program {
  checkSize(world);
  return new Compiler(world, effort, undefined);
}
