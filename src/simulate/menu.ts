import { itemsNearby } from '../engine/nearby.js';
import { type Room, STAY, type World } from '../model/world.js';
import type { Command } from '../semantics/command.js';
import { type BuiltInTest, type Test, testsIn } from '../semantics/condition.js';
import { exitsIn, goRulesOf } from '../semantics/exit-rules.js';
import { itemRules } from '../semantics/item-rules.js';
import { namesIn } from '../semantics/mentions.js';
import type { PlayRule } from '../semantics/rule.js';
import { entryRule } from '../semantics/turn-rules.js';
import { groupBy } from '../util/groups.js';
import { memoised } from '../util/memo.js';
import { unhandled } from '../util/unhandled.js';

/** A part of the state that a command may depend on. `ready` stands for having seen every `mustvisit` room. */
export type Topic = `${'item' | 'flag' | 'counter' | 'room'} ${string}` | 'ready';

/** Every command that a room offers, accepted or not, in the order of `legalCommands`. */
export interface Menu {
  readonly commands: readonly Command[];
  /** The items whose commands are among them. */
  readonly items: ReadonlySet<string>;
  /** The positions of the commands that depend on each topic. */
  readonly readers: ReadonlyMap<Topic, readonly number[]>;
}

/** Only where no item ever comes to lie in a new place is each room's menu the same throughout a game. */
export const hasFixedMenus = memoised((world: World) => !world.canDrop && namesIn(world, 'place').size === 0);

function topicsOfTest(test: Test | BuiltInTest): Topic[] {
  switch (test.kind) {
    case 'carried':
    case 'gone':
    case 'lying':
    case 'placed':
    case 'placedHere':
      return [`item ${test.item}`];
    case 'flag':
      return [`flag ${test.flag}`];
    case 'counter':
      return [`counter ${test.id}`];
    case 'visited':
      return [`room ${test.id}`];
    case 'ready':
      return ['ready'];
    // A map with a carry limit has no menus.
    case 'handFree':
    case 'in':
      return [];
    default:
      return unhandled(test);
  }
}

function topicsOf(world: World, { guard, branches }: PlayRule): Set<Topic> {
  const guards = branches.flatMap(({ when, to }) => (to === STAY ? [when] : [when, entryRule(world, to).guard]));
  return new Set([guard, ...guards].flatMap((each) => testsIn(each)).flatMap(([test]) => topicsOfTest(test)));
}

export function menuOf(world: World, room: Room): Menu {
  const rulesOf = (id: string): PlayRule[] => {
    const { take, uses } = itemRules(world, world.items.get(id)!);
    return [take, ...uses];
  };
  const items = itemsNearby(world, { room: room.index, placed: new Map() });
  const rules = [...goRulesOf(world, exitsIn(world, room)), ...items.flatMap(rulesOf)];
  return {
    commands: rules.map(({ command }) => command),
    items: new Set(items),
    readers: groupBy(rules.keys(), (position) => topicsOf(world, rules[position]!)),
  };
}
