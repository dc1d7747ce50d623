import type { Item } from '../../model/generated/map.js';
import { groupBy } from '../../util/groups.js';
import { quoteList } from '../../util/text.js';
import { type IfmItem, type IfmTask, targetsOf } from './declarations.js';
import { type IfmLowering, neverCondition } from './lowering.js';

/** What guards the first taking of an item that lies in a room. */
function takingOf(lowering: IfmLowering, item: IfmItem, getters: readonly IfmTask[], givers: readonly IfmTask[]): Item {
  const hiding = item.isHidden && { hidden: true };
  // It cannot be taken before it is given, and by then it has left the room.
  if (givers.length > 0) {
    return {
      when: neverCondition(),
      blocked: `You get it by ${quoteList(givers.map(lowering.ids.of), 'or')}.`,
      ...hiding,
    };
  }
  const done = [...new Set([...targetsOf(item.after), ...getters])];
  const guard = { carried: targetsOf(item.need), done, undone: targetsOf(item.before), isAtLeisure: true };
  const when = lowering.conditionOf(guard, item.at);
  if (!when) return {};
  const terms = lowering.describe(guard);
  if (terms === '') return { when, blocked: 'First finish what you have begun.' };
  return {
    when,
    blocked: `You can take it only ${terms}${lowering.busy ? ', and with no task under way' : ''}.`,
    ...hiding,
  };
}

export function addItems(lowering: IfmLowering): void {
  const { file, builder, ids } = lowering;
  const getters = groupBy(file.tasks, ({ get }) => targetsOf(get));
  const givers = groupBy(file.tasks, ({ give }) => targetsOf(give));
  for (const item of file.items) {
    const id = ids.of(item);
    const room = item.room?.target;
    builder.addItem(room && ids.of(room), id, item.at, {
      ...(item.name.trim() !== '' && item.name !== id && { title: item.name }),
      ...(item.notes.length > 0 && { description: item.notes.join('\n') }),
      ...(room && takingOf(lowering, item, getters.get(item) ?? [], givers.get(item) ?? [])),
    });
  }
  const carried = file.items.filter(({ room }) => !room);
  if (carried.length > 0) builder.set('inventory', carried.map(ids.of), carried[0]!.at);
  for (const [place, { at }] of carried.entries()) builder.mark(['inventory', place], at);
}
