import type { Command } from '../engine/command.js';
import type { Condition } from '../model/generated/map.js';
import { Ending, type Item, type Room, type World } from '../model/world.js';
import { groupBy } from '../util/groups.js';

/** A part of the state that a command may depend on. `ready` stands for having seen every `mustvisit` room. */
export type Topic = `${'item' | 'flag' | 'room'} ${string}` | 'ready';

/** Every command that a room offers, accepted or not, in the order of `legalCommands`. */
export interface Menu {
  readonly commands: readonly Command[];
  /** The positions of the commands that depend on each topic. */
  readonly readers: ReadonlyMap<Topic, readonly number[]>;
}

function topicsOf(condition: Condition | undefined): Topic[] {
  if (condition === undefined) return [];
  const { items = [], flags = [], visited = [], not, any = [] } = condition;
  return [
    ...items.map((item): Topic => `item ${item}`),
    ...flags.map((flag): Topic => `flag ${flag}`),
    ...visited.map((room): Topic => `room ${room}`),
    ...[not, ...any].flatMap(topicsOf),
  ];
}

export function menuOf(world: World, room: Room): Menu {
  const onEntering = (to: number | undefined): Topic[] =>
    to !== undefined && world.endings[to] === Ending.win ? ['ready'] : [];
  const entriesOf = ({ id, when, uses }: Item): [Command, Topic[]][] => {
    const atHand: Topic[] = [`item ${id}`, ...topicsOf(when)];
    const take: [Command, Topic[]] = [{ verb: 'take', item: id }, atHand];
    const usable = uses.flatMap((use) => topicsOf(use.when).concat(onEntering(use.moveTo)));
    return uses.length === 0 ? [take] : [take, [{ verb: 'use', item: id }, atHand.concat(usable)]];
  };
  const entries = room.exits
    .map(({ name, when, to }): [Command, Topic[]] => [
      { verb: 'go', exit: name },
      topicsOf(when).concat(onEntering(to)),
    ])
    .concat([...new Set(room.items)].flatMap((id) => entriesOf(world.items.get(id)!)));
  return {
    commands: entries.map(([command]) => command),
    readers: groupBy(entries.keys(), (position) => new Set(entries[position]![1])),
  };
}
