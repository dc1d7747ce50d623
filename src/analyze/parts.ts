// The parts of a map that the further answers are about: those that have a condition, and those that lose the game.
import type { JsonPath } from '../model/document.js';
import { exitPath, roomPath } from '../model/paths.js';
import { Ending, type Exit, type Item, roomsOf, type World } from '../model/world.js';
import { ALWAYS, type Condition } from '../semantics/condition.js';
import { type Effect, type EventEffect, flattenEffects } from '../semantics/effect.js';
import { goRulesOf } from '../semantics/exit-rules.js';
import { itemConditions } from '../semantics/item-rules.js';
import { ANYWHERE } from '../semantics/rule.js';
import { entryRule, turnEvents, variantRules } from '../semantics/turn-rules.js';
import { memoised } from '../util/memo.js';
import type { IdlePart, WayToLose } from './answers.js';

export type LossSite = Omit<WayToLose, 'loss'>;

/** A part that might never apply, with what says where its condition is tested. */
export interface ConditionalPart extends IdlePart {
  /** It asks too that no earlier alternative or variant holds. Which uses are rivals depends on the room and verb. */
  readonly when: Condition;
  readonly exit?: Exit;
  readonly item?: Item;
  /** Its place in its item's `uses`. */
  readonly use?: number;
  readonly event?: EventEffect;
}

interface Parts {
  readonly conditional: ConditionalPart[];
  readonly losses: LossSite[];
}

/** The path of a lose room's type, or of a room's hazard. */
export const pathOfLoss = (world: World, by: WayToLose['by'], room: number): JsonPath =>
  roomPath(world, room, by === 'hazard' ? 'hazard' : 'roomtype');

/** Only so many earlier entries of a list are looked at, or a long list would cost its length squared. */
export const MAX_RIVALS = 32;

/** That an entry is the first of its list to hold. */
function isChosen(list: readonly { readonly when: Condition }[], at: number): Condition {
  const rivals = list.slice(Math.max(0, at - MAX_RIVALS), at).map(({ when }) => when);
  const { when } = list[at]!;
  return at === 0 ? when : { kind: 'all', parts: [when, { kind: 'not', part: { kind: 'any', parts: rivals } }] };
}

const partsOf = memoised((world: World): Parts => {
  const { conditional, losses }: Parts = { conditional: [], losses: [] };
  const addEffects = (effects: readonly Effect[], room?: number): void => {
    for (const event of effects) {
      // An author who wrote tasks did not write their events.
      if (event.kind === 'event' && !world.terms && (event.when !== ALWAYS || event.rooms))
        conditional.push({ kind: 'event', path: event.path!, room, when: event.when, event });
    }
    for (const { kind, path } of flattenEffects(effects))
      if (kind === 'lose') losses.push({ by: 'effect', path: path! });
  };
  const addExits = (exits: readonly Exit[], room?: number): void => {
    for (const { guard, branches } of goRulesOf(world, exits)) {
      for (const [at, { exit, effects }] of branches.entries()) {
        const kind = exit!.alternative === undefined ? 'exit' : 'alternative';
        const when = kind === 'exit' ? (guard as Condition) : isChosen(branches, at);
        const path = exitPath(world, room ?? ANYWHERE, exit!);
        const isAuthors = !world.terms || world.terms.taskAt(path) !== undefined;
        if (when !== ALWAYS && isAuthors) conditional.push({ kind, path, room, when, exit: exit! });
        addEffects(effects, room);
      }
    }
  };

  for (const each of world.form === 'classic' ? [] : roomsOf(world)) {
    const room = each.index;
    const variants = variantRules(world, each);
    for (const at of variants.keys())
      conditional.push({
        kind: 'variant',
        path: roomPath(world, room, 'variants', at),
        room,
        when: isChosen(variants, at),
      });
    addExits(
      each.exits.filter(({ index }) => world.exitHasLogic[index] === 1),
      room,
    );
    addEffects(entryRule(world, room).events, room);
  }
  for (const item of world.items.values()) {
    const { variants, branches } = itemConditions(world, item);
    const own = { room: undefined, item };
    for (const at of variants.keys())
      conditional.push({
        ...own,
        kind: 'variant',
        path: ['items', item.id, 'variants', at],
        when: isChosen(variants, at),
      });
    for (const [use, { where, when, effects }] of branches.entries()) {
      if (use > 0 || when !== ALWAYS || where !== ANYWHERE || item.uses[use]!.on !== undefined)
        conditional.push({ ...own, kind: 'use', path: ['items', item.id, 'uses', use], when, use });
      addEffects(effects);
    }
  }
  addExits(world.actions);
  addEffects(turnEvents(world));
  return { conditional, losses };
});

export const conditionalPartsOf = (world: World): readonly ConditionalPart[] => partsOf(world).conditional;

export function loseRoomsOf({ endings }: World): number[] {
  const rooms: number[] = [];
  for (let room = endings.indexOf(Ending.lose); room !== -1; room = endings.indexOf(Ending.lose, room + 1))
    rooms.push(room);
  return rooms;
}

/** Lose rooms, then hazards, then `lose` effects. */
export function lossSitesOf(world: World): LossSite[] {
  const inRooms = (by: LossSite['by'], rooms: readonly number[]): LossSite[] =>
    rooms.map((room) => ({ by, path: pathOfLoss(world, by, room) }));
  return inRooms('room', loseRoomsOf(world)).concat(inRooms('hazard', world.hazardRooms), partsOf(world).losses);
}
