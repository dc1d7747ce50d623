// The XML of Trizbort for the desktop.
import { directionOf } from '../../model/directions.js';
import { quote } from '../../util/text.js';
import { MAX_XML_ELEMENTS, pastCount } from '../limits.js';
import { decodeText } from '../shared/encoded-text.js';
import { noMap } from '../shared/no-map.js';
import { asSpans } from '../shared/pipeline.js';
import type { Reading, ReadOptions } from '../source.js';
import { unreadable } from '../unreadable.js';
import { exitsDescribed } from './conventions.js';
import {
  centreOf,
  type Line,
  type LineEnd,
  type Thing,
  type TrizbortMap,
  type TrizbortRoom,
  UNNAMED,
} from './drawing.js';
import { readDrawing } from './to-map.js';
import { childrenOf, parseXml, type XmlElement } from './xml.js';

const FLAGS = /\[([mfp!cuswh12 ]*)\]/gi;
/** Not one inside brackets or a number. */
const COMMA = /,(?!\d{3}|[^()]{0,200}\))/;
const FIXED_FLAG = /[mfpsh]/i;

const field = (element: XmlElement, name: string): string => decodeText(element.attributes.get(name) ?? '');
const isYes = (element: XmlElement, name: string): boolean => /^(yes|true)$/i.test(field(element, name));
const numberIn = (element: XmlElement, name: string): number => Number.parseFloat(field(element, name));

function thingsOf({ text, span }: XmlElement): Thing[] {
  const things: Thing[] = [];
  for (const written of text.split(/(?<!\\)\||\n/)) {
    const isInsideAnother = things.length > 0 && written.startsWith(' ');
    // After a colon comes a list of something else, such as exits or enemies.
    for (const entry of written.includes(':') ? [written] : written.split(COMMA)) {
      const name = decodeText(entry.replaceAll('\\|', '|').replace(FLAGS, '').trim());
      const isFixed = FIXED_FLAG.test(entry.match(FLAGS)?.join('') ?? '');
      if (name) things.push({ name, description: '', isFixed, isInsideAnother, at: span });
    }
  }
  return things;
}

function boxOf(room: XmlElement): TrizbortRoom {
  const region = field(room, 'region');
  return {
    id: field(room, 'id').trim(),
    name: room.attributes.get('name') ? field(room, 'name') : UNNAMED,
    subtitle: field(room, 'subtitle'),
    description: field(room, 'description'),
    centre: centreOf(numberIn(room, 'x'), numberIn(room, 'y'), numberIn(room, 'w'), numberIn(room, 'h')),
    size: [numberIn(room, 'w'), numberIn(room, 'h')],
    isStart: isYes(room, 'isstartroom'),
    isEnd: isYes(room, 'isendroom'),
    isDark: isYes(room, 'isdark'),
    region: region === 'NoRegion' ? '' : region,
    standsFor: field(room, 'referenceroom') || undefined,
    things: childrenOf(room, 'objects').flatMap(thingsOf),
    at: room.span,
  };
}

function endOf(vertex: XmlElement, label: string, exitName: string | undefined): LineEnd {
  const box = vertex.name === 'dock' ? field(vertex, 'id').trim() : undefined;
  const point = vertex.name === 'point' ? { x: numberIn(vertex, 'x'), y: numberIn(vertex, 'y') } : undefined;
  return {
    box,
    point,
    port: field(vertex, 'port').toLowerCase(),
    turn: directionOf(label),
    label,
    exitName,
    at: vertex.span,
  };
}

function lineOf(line: XmlElement): Line {
  const vertices = line.children
    .filter(({ name }) => name === 'dock' || name === 'point')
    .sort((a, b) => numberIn(a, 'index') - numberIn(b, 'index') || 0);
  const [there, back] = exitsDescribed(field(line, 'description'));
  const isDashed = field(line, 'style').toLowerCase() === 'dashed';
  const last = vertices.length > 1 ? vertices.at(-1)! : line;
  return {
    ends: [endOf(vertices[0] ?? line, field(line, 'starttext'), there), endOf(last, field(line, 'endtext'), back)],
    isOneWay: field(line, 'flow').toLowerCase() === 'oneway',
    obstacle: isYes(line, 'door') && isYes(line, 'locked') ? 'locked door' : isDashed ? 'dashed line' : undefined,
    caption: field(line, 'midtext') || field(line, 'name'),
  };
}

function drawingOf(root: XmlElement): TrizbortMap {
  const [map] = childrenOf(root, 'map');
  const [info] = childrenOf(root, 'info');
  const told = (name: string): string => decodeText(childrenOf(info, name)[0]?.text.trim() ?? '');
  return {
    title: told('title'),
    intro: told('description'),
    extras: ['author', 'history'].filter(told).map((name) => `the ${name}`),
    boxes: childrenOf(map, 'room').map(boxOf),
    lines: childrenOf(map, 'line').map(lineOf),
  };
}

function notTrizbort({ name, span }: XmlElement): Reading {
  const words = {
    message: `The file is not a Trizbort map: its outermost element is ${quote(name)}, not "trizbort".`,
    help: 'Check that this is the right file; the only XML that mapkit reads is what Trizbort saves.',
  };
  return noMap('trizbort', { rule: 'schema', ...words, span }, { isNotAMap: true });
}

export function readTrizbort(text: string, options: ReadOptions): Reading {
  const excess = pastCount(text, /<[^/!?]/, MAX_XML_ELEMENTS, 'elements');
  if (excess) return unreadable('trizbort', excess);
  const { root, fault } = parseXml(text);
  if (root && root.name !== 'trizbort') return notTrizbort(root);
  if (fault) return unreadable('trizbort', fault);
  return readDrawing(drawingOf(root!), { format: 'trizbort', text, spansOf: asSpans }, options);
}
