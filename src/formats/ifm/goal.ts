// How the game is won: by any `finish`, or failing one, by doing every task.
import type { Condition } from '../../model/generated/map.js';
import { groupBy } from '../../util/groups.js';
import { countOf } from '../../util/text.js';
import { type IfmFile, type IfmTask, targetsOf } from './declarations.js';
import type { IfmLowering } from './lowering.js';

const anyOf = (conditions: Condition[]): Condition => (conditions.length === 1 ? conditions[0]! : { any: conditions });

/** The tasks whose being done something else asks about. */
function tasksAwaited({ rooms, passages, items, tasks }: IfmFile): Set<IfmTask> {
  return new Set([
    ...[...rooms, ...passages].flatMap(({ after, before }) => targetsOf(after.concat(before))),
    ...items.flatMap(({ after }) => targetsOf(after)),
    ...tasks.flatMap(({ after, until, follow }) => targetsOf(after.concat(until, follow ?? []))),
  ]);
}

/** Every task is done, but for one that would only bring what other tasks have brought. */
function everyTaskDone(lowering: IfmLowering, tasks: readonly IfmTask[]): Condition {
  const { file, ids, parts } = lowering;
  const awaited = tasksAwaited(file);
  const givers = groupBy(file.tasks, ({ give }) => targetsOf(give));
  const isDone = (task: IfmTask): Condition => ({ flags: [ids.of(task)] });
  const excuseOf = (task: IfmTask): Condition | undefined => {
    const brought = targetsOf(task.get.concat(task.give));
    if (task.score || awaited.has(task) || brought.length + task.do.length === 0) return undefined;
    const needs = targetsOf(task.do).map((other) => [other]);
    for (const item of brought) {
      parts.add(givers.get(item)?.length ?? 0, task.at);
      needs.push((givers.get(item) ?? []).filter((other) => other !== task));
    }
    return needs.some(({ length }) => length === 0) ? undefined : { all: needs.map((some) => anyOf(some.map(isDone))) };
  };
  const excuses = new Map(tasks.map((task) => [task, excuseOf(task)]));
  const flags = tasks.filter((task) => !excuses.get(task)).map(ids.of);
  const all = [...excuses].flatMap(([task, excuse]) => (excuse ? [{ any: [isDone(task), excuse] }] : []));
  return { ...(flags.length > 0 && { flags }), ...(all.length > 0 && { all }) };
}

export function addGoal(lowering: IfmLowering): void {
  const { file, builder, ids } = lowering;
  const rooms = file.rooms.filter(({ finish }) => finish);
  for (const room of rooms) builder.setInRoom(ids.of(room), 'roomtype', 'win', room.finish);
  // A task that another performs may pass through a last room without staying there.
  const delegated = new Set(file.tasks.flatMap((task) => targetsOf(task.do)));
  const tasks = file.tasks.filter((task) => task.finish || (delegated.has(task) && task.goto?.target?.finish));
  const items = file.items.filter(({ finish }) => finish);
  const [first] = [...tasks, ...items];
  const wanted = file.tasks.filter(({ isIgnored }) => !isIgnored);
  if (first) {
    const ways = [
      ...tasks.map((task) => ({ flags: [ids.of(task)] })),
      ...items.map((item) => ({ items: [ids.of(item)] })),
    ];
    builder.set('goal', { when: anyOf(ways) }, first.finish ?? first.at);
  } else if (rooms.length > 0) return;
  else if (wanted.length > 0) {
    builder.set('goal', { when: everyTaskDone(lowering, wanted), message: 'Every task is done.' }, wanted.at(-1)!.at);
    const flags = new Set(builder.map.goal!.when!.flags);
    for (const [place, { at }] of wanted.filter((task) => flags.has(ids.of(task))).entries()) {
      builder.mark(['goal', 'when', 'flags', place], at);
    }
    builder.note(`Nothing is marked "finish", so the goal is to do every task (${countOf(wanted.length, 'task')}).`);
  } else {
    builder.set('sandbox', true);
    builder.note('There is no "finish" and no task to do, so the map is read as a sandbox.');
  }
}
