// The rules for what follows a command: entering a room, the events of each turn, and the goal.
import type { JsonPath } from '../model/document.js';
import type * as Written from '../model/generated/map.js';
import { roomPath } from '../model/paths.js';
import { Ending, type Room, UNDEFINED_ROOM, type World } from '../model/world.js';
import { memoised } from '../util/memo.js';
import type { RefusalReason } from './command.js';
import { ALWAYS, type Condition, type Guard, lowerCondition, NEVER } from './condition.js';
import { type EventEffect, lowerEvents } from './effect.js';
import { ANYWHERE, all, loweredOnce, lowerVariants, lowerWhen, type VariantRule } from './rule.js';

export interface HazardRule {
  /** Tested after the effects of the move. If it fails, the game is lost. */
  readonly unless: Condition;
  readonly message: string | undefined;
}

export interface EntryRule {
  /** Tested before the effects of the move. */
  readonly guard: Guard;
  readonly refusal: RefusalReason;
  readonly hazard: HazardRule | undefined;
  /** Its `onEnter`. */
  readonly events: readonly EventEffect[];
  readonly ending: 'won' | 'lost' | undefined;
}

export interface GoalRule {
  /** A room index, `UNDEFINED_ROOM` or `ANYWHERE`. */
  readonly where: number;
  /** The author's share of `guard`: `ALWAYS` itself if they gave none. */
  readonly when: Condition;
  readonly guard: Guard;
  readonly message: string | undefined;
}

/** Tested at the outset and after each accepted command, the last included. It changes no play. */
export interface ExpectationRule {
  readonly kind: 'never' | 'possible';
  /** A room index, `UNDEFINED_ROOM` or `ANYWHERE`. */
  readonly where: number;
  readonly when: Condition;
  readonly why: string | undefined;
  /** Its place in the map's `expect`. An entry with both `never` and `possible` makes two rules. */
  readonly index: number;
}

const READY: Guard = { kind: 'ready' };
const FREE_ENTRY: EntryRule = { guard: ALWAYS, refusal: 'not-ready', hazard: undefined, events: [], ending: undefined };
const NO_ENTRY: EntryRule = { ...FREE_ENTRY, guard: NEVER, refusal: 'undefined-room' };
const ENTRY_BY_ENDING: Record<number, EntryRule> = {
  [Ending.none]: FREE_ENTRY,
  [Ending.win]: { ...FREE_ENTRY, guard: READY, ending: 'won' },
  [Ending.lose]: { ...FREE_ENTRY, ending: 'lost' },
};

const eventfulEntry = loweredOnce(
  (world, { index, hazard, onEnter }: Room): EntryRule => ({
    ...ENTRY_BY_ENDING[world.endings[index]!]!,
    hazard: hazard && {
      unless: lowerCondition(world, hazard.unless, roomPath(world, index, 'hazard', 'unless')),
      message: hazard.message,
    },
    events: lowerEvents(world, onEnter, roomPath(world, index, 'onEnter')),
  }),
);

/** The rule for entering a room, given by its index or as `UNDEFINED_ROOM`. */
export function entryRule(world: World, index: number): EntryRule {
  if (index === UNDEFINED_ROOM) return NO_ENTRY;
  const room = world.hazardRooms.length + world.eventRooms.length > 0 ? world.room(index) : undefined;
  return room?.hazard || room?.onEnter.length ? eventfulEntry(world, room) : ENTRY_BY_ENDING[world.endings[index]!]!;
}

/** The map's `eachTurn`. */
export const turnEvents = memoised((world: World): readonly EventEffect[] =>
  lowerEvents(world, world.eachTurn, ['eachTurn']),
);

function lowerSituation(world: World, situation: Written.Situation, path: JsonPath): Pick<GoalRule, 'where' | 'when'> {
  const where = situation.in === undefined ? ANYWHERE : world.indexOf(situation.in);
  return { where, when: lowerWhen(world, situation.when, path) };
}

export const goalRule = memoised((world: World): GoalRule | undefined => {
  const { goal } = world;
  if (goal === undefined) return undefined;
  const { where, when } = lowerSituation(world, goal, ['goal']);
  return { where, when, guard: all(when, READY), message: goal.message };
});

export const expectationRules = memoised((world: World): readonly ExpectationRule[] =>
  world.expectations.flatMap((entry, index) =>
    (['never', 'possible'] as const).flatMap((kind) => {
      const situation = entry[kind];
      return situation
        ? [{ kind, ...lowerSituation(world, situation, ['expect', index, kind]), why: entry.why, index }]
        : [];
    }),
  ),
);

const loweredVariants = loweredOnce((world, room: Room) =>
  lowerVariants(world, room.variants, roomPath(world, room.index)),
);

export function variantRules(world: World, room: Room): readonly VariantRule[] {
  return room.variants.length === 0 ? [] : loweredVariants(world, room);
}
