// The rules for going: through a room's exits, or by the map's `actions`.
import { exitPath } from '../model/paths.js';
import { type Exit, MAP_ACTION, type Room, roomOfExit, UNDEFINED_ROOM, type World } from '../model/world.js';
import { groupBy } from '../util/groups.js';
import { memoised } from '../util/memo.js';
import { ALWAYS, type Condition } from './condition.js';
import { type Effect, lowerEffects } from './effect.js';
import { ANYWHERE, type Branch, loweredOnce, lowerWhen, type PlayRule } from './rule.js';

export interface ExitRule extends PlayRule {
  /** The exit's `when`: `ALWAYS` itself if it has none. */
  readonly guard: Condition;
  readonly branches: readonly [Branch];
}

function buildExitRule(exit: Exit, guard: Condition, effects: readonly Effect[]): ExitRule {
  return {
    command: { verb: 'go', exit: exit.name },
    guard,
    branches: [{ where: ANYWHERE, when: ALWAYS, effects, to: exit.to, exit }],
    refusals: [{ when: ALWAYS, reason: 'blocked', message: exit.blocked }],
  };
}

const detailedExitRule = loweredOnce((world, exit: Exit) => {
  const path = exitPath(world, exit.index === MAP_ACTION ? ANYWHERE : roomOfExit(world, exit.index), exit);
  return buildExitRule(exit, lowerWhen(world, exit.when, path), lowerEffects(world, exit.effects, path));
});

/** What one exit asks and does, taken alone. An alternative is played only through the `goRule` of its list. */
export function exitRule(world: World, exit: Exit): ExitRule {
  // A walk through a huge map should not leave a rule behind in every room.
  return exit.detailed ? detailedExitRule(world, exit) : buildExitRule(exit, ALWAYS, []);
}

const listRule = loweredOnce((world, alternatives: readonly Exit[]): PlayRule => {
  // This goes by the name, since analysis also shuts an exit by taking its target away, and that one is not passed over.
  const isDangling = ({ toId }: Exit): boolean => toId !== undefined && world.indexOf(toId) === UNDEFINED_ROOM;
  const branches = alternatives
    .filter((exit) => !isDangling(exit))
    .map((exit): Branch => {
      const { guard, branches } = exitRule(world, exit);
      return { ...branches[0], when: guard };
    });
  return { ...exitRule(world, alternatives.at(-1)!), guard: ALWAYS, branches };
});

const byName = memoised((exits: readonly Exit[]) => groupBy(exits, ({ name }) => [name]));

function ruleOfName(world: World, exits: readonly Exit[]): PlayRule {
  return exits[0]!.alternative === undefined ? exitRule(world, exits[0]!) : listRule(world, exits);
}

const MAX_SCANNED_EXITS = 32;

/** The rule for typing an exit's name in a room, if the room or the map has such an exit. */
export function goRule(world: World, room: Room, name: string): PlayRule | undefined {
  if (room.exits.length <= MAX_SCANNED_EXITS) {
    const exit = room.exits.find((each) => each.name === name);
    if (exit && exit.alternative === undefined) return exitRule(world, exit);
  }
  const exits = byName(room.exits).get(name) ?? byName(world.actions).get(name);
  return exits && ruleOfName(world, exits);
}

/** A rule for each name among some exits, such as a room's own or the map's `actions`. */
export function goRulesOf(world: World, exits: readonly Exit[]): PlayRule[] {
  if (exits.every(({ alternative }) => alternative === undefined)) return exits.map((exit) => exitRule(world, exit));
  return [...byName(exits).values()].map((named) => ruleOfName(world, named));
}

/** The room's own exits, and then those of the map's `actions` that they do not replace. */
export function exitsIn(world: World, room: Room): readonly Exit[] {
  return world.actions.length === 0 ? room.exits : withActions(world.actions)(room);
}

const withActions = memoised((actions: readonly Exit[]) =>
  memoised(({ exits }: Room) => [...exits, ...actions.filter(({ name }) => !byName(exits).has(name))]),
);
