import { directionOf, oppositeOf } from '../../model/directions.js';
import { addTo } from '../../util/groups.js';
import {
  type Field,
  fieldsOf,
  findField,
  isName,
  isTrue,
  itemsOf,
  nameOf,
  textOf,
  type Value,
  wordOf,
} from '../shared/value.js';
import type { ExitCandidate } from './exit-candidates.js';
import type { RoomCandidate } from './room-candidates.js';
import { buildRoomTable, type RoomTable } from './room-table.js';
import { EXITS, LABEL, SOURCE, TARGET } from './vocabulary.js';

const DEEPEST = 4;
const MAX_WRAPPERS = 200;

export interface FoundRooms extends RoomTable {
  /** The fields beside the rooms and around them, the nearest first. */
  readonly around: readonly Field[];
  /** The list of exits, in a file that keeps them apart from its rooms. */
  readonly edges?: Field | undefined;
}

/** Reads a list such as `[{from, to, direction}]` into leads, by the name of the room that they leave. */
function leadsOfEdges({ key, value }: Field): Map<string, ExitCandidate[]> {
  const leads = new Map<string, ExitCandidate[]>();
  const add = (from: Value, lead: ExitCandidate): void => {
    const name = nameOf(from)!;
    addTo(leads, name, lead);
  };
  for (const edge of itemsOf(value)) {
    const details = fieldsOf(edge);
    const from = findField(details, SOURCE, isName)?.value;
    const target = findField(details, TARGET, isName)?.value;
    if (!from || !target) continue;
    const label = textOf(findField(details, LABEL, isName)?.value);
    const rest = details.filter((detail) => detail.value !== from && detail.value !== target);
    const field = `${key} beside the rooms`;
    const lead: ExitCandidate = { label, labelAt: edge.at, target, details: rest, evidence: 'listed', field };
    add(from, lead);
    if (!findField(details, [/^(bidirectional|twoway|both(ways)?)$/], isTrue)) continue;
    const direction = directionOf(label ?? '');
    add(target, { ...lead, label: direction && oppositeOf(direction), target: from });
  }
  return leads;
}

function withEdges(container: Value, around: readonly Field[]): FoundRooms | undefined {
  const edges = around.find(({ key, value }) => value.kind === 'list' && (EXITS.test(wordOf(key)) || key === 'edges'));
  if (!edges) return undefined;
  const leads = leadsOfEdges(edges);
  const leadsFrom = ({ key, id, name }: RoomCandidate): ExitCandidate[] =>
    [...new Set([key, nameOf(id?.value), nameOf(name?.value)])].flatMap((call) =>
      call ? (leads.get(call) ?? []) : [],
    );
  const table = leads.size > 0 ? buildRoomTable(container, leadsFrom) : undefined;
  return table && { ...table, around, edges };
}

/** The part of a value that is most like a map: itself, or something that it wraps. */
export function findRooms(root: Value): FoundRooms | undefined {
  let best: FoundRooms | undefined;
  let level = [{ container: root, around: [] as readonly Field[] }];
  for (let depth = 0; depth < DEEPEST && level.length > 0; depth++) {
    const next: typeof level = [];
    for (const { container, around } of level) {
      const table = withEdges(container, around) ?? buildRoomTable(container);
      if (table && table.weight > (best?.weight ?? 0)) best = { around, ...table };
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
