// What the lowering of rooms, passages, items and tasks shares.
import type { Span } from '../../model/finding.js';
import type { Condition, MapEvent } from '../../model/generated/map.js';
import { listOf, quoteList } from '../../util/text.js';
import { MapBuilder } from '../shared/builder.js';
import { asSpans } from '../shared/pipeline.js';
import { type IfmFile, type IfmItem, type IfmRoom, type IfmTask, type ItemChoice, targetsOf } from './declarations.js';
import { PARTS_OF_AN_EVENT, type PartCounter } from './limits.js';
import { CommandNames, IfmIds } from './names.js';

/** What must hold, all of it. */
export interface IfmGuard {
  readonly carried?: readonly IfmItem[];
  readonly done?: readonly IfmTask[];
  readonly undone?: readonly IfmTask[];
  /** No task that follows another is due. */
  readonly isAtLeisure?: boolean;
}

export const neverCondition = (): Condition => ({ not: {} });

export class IfmLowering {
  readonly builder = new MapBuilder<Span>({ format: 'ifm', spansOf: asSpans });
  readonly ids: IfmIds;
  readonly commands = new CommandNames();
  /** The flag that is set while a task that follows another is due. Undefined if none does. */
  readonly busy: string | undefined;
  /** By holder: the id of the room whose floor it is. */
  readonly floors = new Map<string, string>();
  readonly #floorIds = new Map<string, string>();

  constructor(
    readonly file: IfmFile,
    readonly parts: PartCounter,
  ) {
    this.ids = new IfmIds(file);
    this.busy = file.tasks.some(({ follow }) => follow?.target) ? this.ids.claimFlag('busy') : undefined;
  }

  /** Undefined if it asks nothing. */
  conditionOf({ carried = [], done = [], undone = [], isAtLeisure }: IfmGuard, at: Span): Condition | undefined {
    this.parts.add(carried.length + done.length + undone.length, at);
    const unset = [...undone.map(this.ids.of), ...(isAtLeisure && this.busy ? [this.busy] : [])];
    const condition: Condition = {
      ...(carried.length > 0 && { items: carried.map(this.ids.of) }),
      ...(done.length > 0 && { flags: done.map(this.ids.of) }),
      ...(unset.length === 1 && { not: { flags: unset } }),
      ...(unset.length > 1 && { not: { any: unset.map((flag) => ({ flags: [flag] })) } }),
    };
    return Object.keys(condition).length > 0 ? condition : undefined;
  }

  /** For a player who is refused: `with "key" and after "Knock"`. Empty if it asks nothing. */
  describe({ carried = [], done = [], undone = [] }: IfmGuard): string {
    const phrases = Object.entries({ with: carried, after: done, before: undone }).flatMap(([word, some]) =>
      some.length > 0 ? [`${word} ${quoteList(some.map(this.ids.of))}`] : [],
    );
    return listOf(phrases);
  }

  itemsOf({ items, isAll }: ItemChoice, at: Span): IfmItem[] {
    const named = new Set(targetsOf(items));
    this.parts.add(items.length + (isAll ? this.file.items.length : 0), at);
    return isAll ? this.file.items.filter((item) => !named.has(item)) : [...named];
  }

  /**
   * Where an item dropped in a room is placed. An item's own `when` guards only its first taking, so one that cannot
   * always be taken again lies on a holder, which is `open` when it can.
   */
  floorOf(room: IfmRoom, until: readonly IfmTask[], at: Span): string {
    const roomId = this.ids.of(room);
    const open = this.conditionOf({ done: until, isAtLeisure: true }, at);
    if (!open) return roomId;
    const key = JSON.stringify([roomId, open]);
    const known = this.#floorIds.get(key);
    if (known !== undefined) return known;
    const id = this.ids.claimHolder('floor');
    this.builder.addItem(roomId, id, at, { title: 'floor', scenery: true, holds: 'on', open });
    this.#floorIds.set(key, id);
    this.floors.set(id, roomId);
    return id;
  }

  /** Puts an item down if it is carried. */
  dropping(item: IfmItem, place: string, guard: IfmGuard, at: Span): MapEvent {
    this.parts.add(PARTS_OF_AN_EVENT, at);
    return { when: this.conditionOf({ ...guard, carried: [item] }, at)!, place: { [this.ids.of(item)]: place } };
  }
}
