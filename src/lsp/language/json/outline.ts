import { valueAt } from '../../../model/document.js';
import type { OutlineEntry } from '../language.js';
import { targetOf, waysOf } from './summaries.js';
import { insideOf } from './tokens.js';
import { childrenOf, type JsonNode, nodeAt } from './tree.js';
import type { WrittenMap } from './written-map.js';

const TABLES = new Map(
  Object.entries({ rooms: 'room', items: 'item', counters: 'counter', puzzles: 'puzzle' } as const),
);

function entryOf({ step, key, end }: JsonNode, kind: OutlineEntry['kind']): OutlineEntry {
  return { name: String(step), kind, span: { start: key!.start, end }, nameSpan: insideOf(key!) };
}

function exitsIn(table: JsonNode | undefined): OutlineEntry[] {
  return childrenOf(table)
    .filter(({ key }) => key)
    .map((exit) => {
      const targets = waysOf(exit).flatMap((way) => targetOf(way) ?? []);
      return { ...entryOf(exit, 'exit'), detail: targets.length > 0 ? `→ ${targets.join(', ')}` : undefined };
    });
}

function thingsIn(map: WrittenMap, kind: 'room' | 'item' | 'counter' | 'puzzle'): OutlineEntry[] {
  return map.definitions(kind).map((node) => {
    const title = valueAt(node.value, ['title']);
    return {
      ...entryOf(node, kind),
      detail: typeof title === 'string' ? title : undefined,
      children: kind === 'room' ? exitsIn(nodeAt(node, ['exits'])) : [],
    };
  });
}

/** A classic map's rooms, or each table and list of a full one. */
export function outlineOf(map: WrittenMap): OutlineEntry[] {
  if (!map.isFull) return thingsIn(map, 'room');
  return childrenOf(map.root)
    .filter(({ children }) => children)
    .map((node) => {
      const kind = TABLES.get(String(node.step));
      return {
        ...entryOf(node, 'group'),
        children: kind ? thingsIn(map, kind) : node.step === 'actions' ? exitsIn(node) : [],
      };
    });
}
