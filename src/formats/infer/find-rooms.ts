import { getOrInsert } from '../../util/memo.js';
import { type Field, fieldsOf, nameOf, type Value } from '../shared/value.js';
import { leadsOfEdges } from './edges.js';
import type { ExitCandidate } from './leads.js';
import { nestedScenes } from './nested-scenes.js';
import type { RoomCandidate } from './room-candidates.js';
import { buildRoomTable, type RoomTable } from './room-table.js';

const DEEPEST = 4;
const MAX_WRAPPERS = 200;

export interface FoundRooms extends RoomTable {
  /** The fields beside the rooms and around them, the nearest first. */
  readonly around: readonly Field[];
  /** The list of exits, in a file that keeps them apart from its rooms. */
  readonly edges?: Field | undefined;
}

type EdgeReader = (field: Field) => ReadonlyMap<string, ExitCandidate[]>;

function withEdges(container: Value, around: readonly Field[], readEdges: EdgeReader): FoundRooms | undefined {
  const edges = around.find((field) => readEdges(field).size > 0);
  if (!edges) return undefined;
  const leads = readEdges(edges);
  const leadsFrom = ({ key, id, name }: RoomCandidate): ExitCandidate[] =>
    [...new Set([key, nameOf(id?.value), nameOf(name?.value)])].flatMap((call) =>
      call ? (leads.get(call) ?? []) : [],
    );
  const table = buildRoomTable(container, leadsFrom);
  return table && { ...table, around, edges };
}

/** The part of a value that is most like a map: itself, or something that it wraps. */
export function findRooms(root: Value): FoundRooms | undefined {
  let best: FoundRooms | undefined;
  const edgeLists = new Map<Field, ReturnType<EdgeReader>>();
  const readEdges: EdgeReader = (field) => getOrInsert(edgeLists, field, () => leadsOfEdges(field));
  let level = [{ container: root, around: [] as readonly Field[] }];
  for (let depth = 0; depth < DEEPEST && level.length > 0; depth++) {
    const next: typeof level = [];
    for (const { container, around } of level) {
      const scenes = best ? undefined : nestedScenes(container);
      const table =
        (scenes && buildRoomTable(scenes)) ?? withEdges(container, around, readEdges) ?? buildRoomTable(container);
      // Exits that have ids of their own can pass for rooms.
      const isBetter = (one: FoundRooms): boolean =>
        one.edges?.value === best?.container || (one.weight > (best?.weight ?? 0) && container !== best?.edges?.value);
      if (table && isBetter({ around, ...table })) best = { around, ...table };
      if (table && table.passages.size > MAX_WRAPPERS) continue;
      const fields = fieldsOf(container);
      const members = container.kind === 'list' ? container.items : fields.map(({ value }) => value);
      for (const member of members) {
        if (next.length === MAX_WRAPPERS) break;
        if (member.kind !== 'list' && member.kind !== 'table') continue;
        next.push({ container: member, around: [...fields.filter(({ value }) => value !== member), ...around] });
      }
    }
    level = next;
  }
  return best;
}
