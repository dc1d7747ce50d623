// What a task does: give, lose, drop, do and goto, in that order.
import type { DetailedExit, MapEvent } from '../../model/generated/map.js';
import { type IfmItem, type IfmRoom, type IfmTask, targetsOf } from './declarations.js';
import type { PartCounter } from './limits.js';
import type { IfmGuard, IfmLowering } from './lowering.js';

/** A task's effects on items or, with `isMove`, its `goto`. */
export interface Performance {
  readonly task: IfmTask;
  readonly isMove: boolean;
}

/** A room that the player may be in, and what decides it. */
export interface Whereabouts {
  readonly room: IfmRoom | undefined;
  readonly guard: Required<Pick<IfmGuard, 'done' | 'undone'>>;
}

/**
 * All that a task performs, with `do`, in order. A task that is done has performed all that it would, so each of these
 * takes place exactly if its own task was not done before.
 */
export function performancesOf(task: IfmTask, parts: PartCounter): Performance[] {
  const performances: Performance[] = [];
  const begun = new Set<IfmTask>();
  const pending: Performance[] = [{ task, isMove: false }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const each = next.task;
    if (!next.isMove && begun.has(each)) continue;
    performances.push(next);
    if (next.isMove) continue;
    begun.add(each);
    parts.add(1 + each.do.length + each.give.length + each.lose.length + each.until.length, task.at);
    if (each.goto?.target) pending.push({ task: each, isMove: true });
    for (const other of targetsOf(each.do).reverse()) pending.push({ task: other, isMove: false });
  }
  return performances;
}

/** Where the player is after the `goto` of each of `movers` that was not done before. */
export function whereaboutsOf(
  movers: readonly IfmTask[],
  room: IfmRoom | undefined,
  parts: PartCounter,
): Whereabouts[] {
  if (movers[0]) parts.add(movers.length ** 2, movers[0].at);
  const moved = movers.map((task, at) => ({
    room: task.goto!.target,
    guard: { undone: [task], done: movers.slice(at + 1) },
  }));
  return [...moved.reverse(), { room, guard: { undone: [], done: movers } }];
}

/** Whether what a task drops depends on where it is done. */
export function dropsOnTheSpot({ task: { drop, dropRoom }, isMove }: Performance): boolean {
  return !isMove && !dropRoom?.target && (drop.isAll || drop.items.length > 0);
}

type ItemEffects = Pick<DetailedExit, 'remove' | 'place' | 'give'> & { events: MapEvent[] };

/** Of the task that was typed. Those on an item that is sure to be carried need no condition. */
function ownEffects(
  lowering: IfmLowering,
  task: IfmTask,
  room: IfmRoom | undefined,
  carried: ReadonlySet<IfmItem>,
): ItemEffects {
  const { ids } = lowering;
  const given = new Set(targetsOf(task.give));
  const lost = new Set(targetsOf(task.lose));
  const dropped = new Set(lowering.itemsOf(task.drop, task.at).filter((item) => !lost.has(item)));
  const floor =
    dropped.size > 0 ? lowering.floorOf((task.dropRoom?.target ?? room)!, targetsOf(task.until), task.at) : '';
  const isSure = (item: IfmItem): boolean => carried.has(item) || given.has(item);
  const remove = [...lost].filter(isSure).map(ids.of);
  const place = [...dropped].filter(isSure).map((item) => [ids.of(item), floor] as const);
  const give = [...given].filter((item) => !lost.has(item) && !dropped.has(item)).map(ids.of);
  return {
    ...(remove.length > 0 && { remove }),
    ...(place.length > 0 && { place: Object.fromEntries(place) }),
    ...(give.length > 0 && { give }),
    events: [
      ...[...lost].filter((item) => !isSure(item)).map((item) => losing(lowering, item, task, [])),
      ...[...dropped].filter((item) => !isSure(item)).map((item) => lowering.dropping(item, floor, {}, task.at)),
    ],
  };
}

function losing(lowering: IfmLowering, item: IfmItem, { at }: IfmTask, undone: readonly IfmTask[]): MapEvent {
  return { when: lowering.conditionOf({ carried: [item], undone }, at)!, remove: [lowering.ids.of(item)] };
}

/** Of a task that another performs. */
function* eventsOf(
  lowering: IfmLowering,
  task: IfmTask,
  movers: readonly IfmTask[],
  room: IfmRoom | undefined,
): Generator<MapEvent> {
  const { at } = task;
  const give = targetsOf(task.give).map(lowering.ids.of);
  if (give.length > 0) yield { when: lowering.conditionOf({ undone: [task] }, at)!, give };
  for (const item of targetsOf(task.lose)) yield losing(lowering, item, task, [task]);
  const dropped = lowering.itemsOf(task.drop, at);
  if (dropped.length === 0) return;
  const fixed = task.dropRoom?.target;
  for (const { room: here, guard } of whereaboutsOf(fixed ? [] : movers, fixed ?? room, lowering.parts)) {
    const floor = lowering.floorOf(here!, targetsOf(task.until), at);
    for (const item of dropped) yield lowering.dropping(item, floor, { ...guard, undone: [task, ...guard.undone] }, at);
  }
}

/** What the first of `performances` does to items, itself and through the rest. `room` is known if any drops there. */
export function itemEffectsOf(
  lowering: IfmLowering,
  [first, ...rest]: readonly Performance[],
  room: IfmRoom | undefined,
  carried: ReadonlySet<IfmItem>,
): ItemEffects {
  const effects = ownEffects(lowering, first!.task, room, carried);
  const movers: IfmTask[] = [];
  for (const { task, isMove } of rest) {
    if (isMove) movers.push(task);
    else for (const event of eventsOf(lowering, task, movers, room)) effects.events.push(event);
  }
  return effects;
}
