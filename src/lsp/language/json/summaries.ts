// What a hover says of a room, an item, a flag, a counter or a puzzle.
import { buildWorld } from '../../../model/build-world.js';
import { isObject, type JsonObject, type JsonPath, valueAt } from '../../../model/document.js';
import type * as Written from '../../../model/generated/map.js';
import { describeCondition, IMPOSSIBLE } from '../../../render/condition-words.js';
import { lowerCondition } from '../../../semantics/condition.js';
import { isName } from '../../../semantics/written-names.js';
import { groupBy } from '../../../util/groups.js';
import { memoised } from '../../../util/memo.js';
import { capitalise, quote } from '../../../util/text.js';
import { checkSchema } from '../../../validate/schema/check-schema.js';
import type { HoverSummary } from '../language.js';
import { fieldOf, schemasAlong } from './schema.js';
import { childrenOf, type JsonNode, nodeAt, pathOf } from './tree.js';
import { isStartingPlace, type JsonMention, type MapNameKind, type WrittenMap } from './written-map.js';

/** By the field that holds the name. Any other field comes under "Named by". */
const HEADINGS = new Map(
  Object.entries({
    exits: 'Reached by',
    actions: 'Reached by',
    to: 'Reached by',
    moveTo: 'Reached by',
    set: 'Set by',
    clear: 'Cleared by',
    assign: 'Set by',
    add: 'Changed by',
    give: 'Given by',
    remove: 'Removed by',
    place: 'Placed by',
    on: 'Needed by',
    in: 'Tested by',
    puzzle: 'Played at',
  }),
);
/** By the field that holds the entry. */
const PARTS = new Map(
  Object.entries({
    rooms: 'room',
    items: 'item',
    counters: 'counter',
    puzzles: 'puzzle',
    exits: 'exit',
    actions: 'action',
    uses: 'use',
    variants: 'variant',
    onEnter: 'onEnter event',
    eachTurn: 'eachTurn event',
    expect: 'expectation',
  }),
);

/** Where a thing comes from is told before what depends on it. */
const LAST_HEADINGS = ['Needed by', 'Tested by', 'Shown by', 'Named by'];
const rankOf = (heading: string): number => LAST_HEADINGS.indexOf(heading);

/** Undefined if it has too many faults to be played. */
const playedOf = memoised((document: JsonObject) => {
  const checked = checkSchema(document);
  return 'rule' in checked ? undefined : { document: checked.document, world: buildWorld(checked.document) };
});

/** `, needs brass key`, or nothing for a condition that asks for nothing. */
function needsOf({ document }: WrittenMap, path: JsonPath): string {
  if (valueAt(document, path) === undefined) return '';
  const played = playedOf(document);
  const condition = valueAt(played?.document, path) as Written.Condition | undefined;
  const words =
    played && condition && describeCondition(played.world, lowerCondition(played.world, condition, path), 'full');
  return words === undefined || words === IMPOSSIBLE ? ', locked' : words && `, needs ${words}`;
}

/** The one way of an exit, or each of its alternatives. */
export const waysOf = (exit: JsonNode): JsonNode[] => (Array.isArray(exit.value) ? childrenOf(exit) : [exit]);

export function targetOf({ value }: JsonNode): string | undefined {
  const to = isObject(value) ? value.to : value;
  return isName(to) ? String(to) : undefined;
}

function exitLines(map: WrittenMap, room: JsonNode): string[] {
  return childrenOf(nodeAt(room, ['exits'])).flatMap((exit) =>
    waysOf(exit).map((way) => {
      const [to, puzzle] = [targetOf(way), valueAt(way.value, ['puzzle'])];
      const lock = needsOf(map, [...pathOf(way), 'when']) + (isName(puzzle) ? `, puzzle ${quote(String(puzzle))}` : '');
      return `${exit.step}${to === undefined ? '' : ` → ${to}`}${lock}`;
    }),
  );
}

/** The heading that a mention comes under, and its owner, such as `room "hall", exit "north"`. */
function describeMention(map: WrittenMap, kind: MapNameKind, { path }: JsonMention): [heading: string, owner: string] {
  const schemas = schemasAlong(map.document, map.isFull, path);
  const condition = schemas.findIndex(({ title }) => title === 'condition');
  const isField = (at: number): boolean => fieldOf(schemas[at]!, path[at]!) !== undefined;
  const last = path.findLastIndex((_, at) => isField(at));
  const field = String(path[last]);
  const steps = path.slice(
    0,
    condition === -1 ? last + (field === 'exits' || field === 'actions' ? 2 : 0) : condition - 1,
  );
  const parts = steps.flatMap((step, at) => {
    if (isField(at)) return step === 'hazard' || step === 'goal' ? [step] : [];
    const part = at === 0 ? 'room' : isField(at - 1) ? PARTS.get(String(path[at - 1])) : undefined;
    return part ? [`${part} ${typeof step === 'number' ? step + 1 : quote(step)}`] : [];
  });
  const owner = parts.join(', ') || `the map's ${quote(String(path[0]))}`;
  if (kind === 'item' && isStartingPlace(path)) return ['Starts in', owner];
  if (condition !== -1) {
    const isNeed = kind === 'item' && field === 'items' && !path.includes('not', condition);
    return [isNeed ? 'Needed by' : 'Tested by', owner];
  }
  const isShown = kind === 'counter' && !HEADINGS.has(field);
  const isWherePlaced = field === 'place' && kind === 'room';
  return [isShown ? 'Shown by' : (!isWherePlaced && HEADINGS.get(field)) || 'Named by', owner];
}

function remarksOn(map: WrittenMap, kind: MapNameKind, name: string, entry: JsonObject): string[] {
  const { title, roomtype, mustvisit, min = 0, max, start = 0 } = entry;
  const isStart = name === (map.isFull ? (map.document.start ?? 'start') : 'start');
  const own: Partial<Record<MapNameKind, unknown[]>> = {
    room: [isStart && 'the start', roomtype !== 'normal' && roomtype, mustvisit === true && 'required'],
    item: [(entry.fixed === true || entry.scenery === true) && 'fixed', entry.holds !== undefined && 'holder'],
    counter: [max !== undefined && `${min} to ${max}, starting at ${start}`],
    puzzle: [entry.kind],
  };
  return [title, ...(own[kind] ?? [])].filter((remark) => typeof remark === 'string');
}

export function summarise(map: WrittenMap, kind: MapNameKind, name: string): Omit<HoverSummary, 'span'> {
  const definition = map.definitionOf(kind, name);
  const entry = isObject(definition?.value) ? definition.value : {};
  const needsEntry = kind !== 'item' && kind !== 'flag';
  const remarks = needsEntry && !definition ? ['not defined'] : remarksOn(map, kind, name, entry);
  const uses = map
    .mentionsOf(kind, name)
    .filter(({ start }) => start !== (definition?.key?.start ?? -1) + 1)
    .map((mention) => describeMention(map, kind, mention));
  const groups = [...groupBy(uses, ([heading]) => [heading])].sort(([a], [b]) => rankOf(a) - rankOf(b));
  const text = entry.description ?? entry.ask;
  return {
    title: `${capitalise(kind)} ${quote(name)}${remarks.length > 0 ? ` (${remarks.join('; ')})` : ''}`,
    text: typeof text === 'string' ? text : undefined,
    lists: [
      ['Exits', kind === 'room' && definition ? exitLines(map, definition) : []],
      ...groups.map(([heading, lines]) => [heading, [...new Set(lines.map(([, owner]) => owner))]] as const),
    ],
  };
}
