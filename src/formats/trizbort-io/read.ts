// The JSON of Trizbort.io.
import { type Direction, directionOf } from '../../model/directions.js';
import { isObject, type JsonObject, type JsonPath } from '../../model/document.js';
import { quoteList } from '../../util/text.js';
import type { Origin } from '../shared/value.js';
import type { Reading, ReadOptions } from '../source.js';
import {
  centreOf,
  type Line,
  type LineEnd,
  PORTS,
  type Thing,
  type TrizbortRoom,
  UNNAMED,
} from '../trizbort/drawing.js';
import { readDrawing } from '../trizbort/to-map.js';

const TURNS: readonly (Direction | undefined)[] = [undefined, 'in', 'out', 'up', 'down'];
/** The kinds of object that are people or scenery. */
const FIXED_KINDS = new Set([0, 1, 2, 4, 6]);
const SOLID = 1;
const ELEMENT_TYPES = ['Room', 'Connector', 'Note', 'Block'];

/** Files saved since 2020 have an underscore before most keys. */
const keyOf = (element: JsonObject, name: string): string => (`_${name}` in element ? `_${name}` : name);
const field = (element: JsonObject, name: string): unknown => element[keyOf(element, name)];

function textIn(element: JsonObject, name: string): string {
  const value = field(element, name);
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

const numberIn = (element: JsonObject, name: string): number => Number.parseFloat(textIn(element, name));

function thingsOf(holder: JsonObject, name: 'objects' | 'content', path: JsonPath): Thing[] {
  const list = field(holder, name);
  return (Array.isArray(list) ? list : []).flatMap((object: unknown, index) => {
    if (!isObject(object)) return [];
    const at = [...path, keyOf(holder, name), index];
    const thing: Thing = {
      name: textIn(object, 'name').trim(),
      description: textIn(object, 'description'),
      isFixed: FIXED_KINDS.has(numberIn(object, 'kind')),
      isInsideAnother: name === 'content',
      at: [...at, keyOf(object, 'name')],
    };
    return (thing.name ? [thing] : []).concat(thingsOf(object, 'content', at));
  });
}

function boxOf(room: JsonObject, path: JsonPath, startId: string): TrizbortRoom {
  const id = textIn(room, 'id');
  const width = numberIn(room, 'w') || numberIn(room, 'width');
  const height = numberIn(room, 'h') || numberIn(room, 'height');
  return {
    id,
    name: textIn(room, 'name') || UNNAMED,
    subtitle: textIn(room, 'subtitle'),
    description: textIn(room, 'description'),
    centre: centreOf(numberIn(room, 'x'), numberIn(room, 'y'), width, height),
    size: [width, height],
    isStart: id !== '' && id === startId,
    isEnd: field(room, 'endroom') === true,
    isDark: field(room, 'dark') === true,
    region: '',
    things: thingsOf(room, 'objects', path),
    at: [...path, keyOf(room, 'name')],
  };
}

function endOf(connector: JsonObject, side: 'start' | 'end', path: JsonPath): LineEnd {
  const dock = side === 'start' ? 'dockStart' : 'dockEnd';
  const label = textIn(connector, `${side}Label`);
  const isDocked = Boolean(numberIn(connector, dock));
  return {
    box: isDocked ? textIn(connector, dock) : undefined,
    point: isDocked ? undefined : { x: numberIn(connector, `${side}X`), y: numberIn(connector, `${side}Y`) },
    port: PORTS[numberIn(connector, `${side}Dir`) || 0] ?? '',
    turn: TURNS[numberIn(connector, `${side}Type`)] ?? directionOf(label),
    label,
    at: [...path, keyOf(connector, dock)],
  };
}

function lineOf(connector: JsonObject, path: JsonPath): Line {
  const isDashed = numberIn(connector, 'lineStyle') > SOLID;
  return {
    ends: [endOf(connector, 'start', path), endOf(connector, 'end', path)],
    isOneWay: field(connector, 'oneWay') === true,
    obstacle: field(connector, 'locked') === true ? 'locked door' : isDashed ? 'dashed line' : undefined,
    caption: textIn(connector, 'name'),
  };
}

function unknownElements(elements: readonly unknown[]): string[] {
  const types = new Set(elements.map((element) => (isObject(element) ? textIn(element, 'type') : '')));
  const unknown = [...types].filter((type) => !ELEMENT_TYPES.includes(type));
  return unknown.length === 0 ? [] : [`the elements of the unknown type ${quoteList(unknown, 'or')}`];
}

/** Reads parsed JSON as a Trizbort.io map. Undefined if it is not one. */
export function readTrizbortIo(parsed: Reading & { readonly text: string }, options: ReadOptions): Reading | undefined {
  const { document } = parsed;
  if (!isObject(document) || !Array.isArray(document.elements)) return undefined;
  const elements: unknown[] = document.elements;
  const each = <T>(type: string, read: (element: JsonObject, path: JsonPath) => T): T[] =>
    elements.flatMap((element, index) =>
      isObject(element) && field(element, 'type') === type ? [read(element, ['elements', index])] : [],
    );
  const boxes = each('Room', (room, path) => boxOf(room, path, textIn(document, 'startRoom')));
  if (boxes.length === 0 && !('startRoom' in document && 'settings' in document)) return undefined;
  const drawing = {
    title: textIn(document, 'title'),
    intro: textIn(document, 'description'),
    extras: [
      ...(textIn(document, 'author') ? ['the author'] : []),
      ...new Set(each('Note', () => 'the notes')),
      ...unknownElements(elements),
    ],
    boxes,
    lines: each('Connector', lineOf),
  };
  const spansOf = (paths: readonly Origin[]): ReturnType<Reading['locate']> =>
    parsed.locate(paths.map((path) => ({ path: path as JsonPath })));
  return readDrawing(drawing, { format: 'trizbort-io', text: parsed.text, spansOf }, options);
}
