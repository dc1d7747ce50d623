// A full map whose author left out "mapkit": 1.
import schema from '../../../schema/map.schema.json' with { type: 'json' };
import { isObject, type JsonObject } from '../../model/document.js';
import type { Finding } from '../../model/finding.js';
import { fixWords } from '../../model/fix-words.js';
import type { Reading } from '../source.js';
import { KNOWN_VERSION } from './read.js';

const { fullMap, room, detailedExit, item } = schema.definitions;
/** Fields that other people's formats have too, so that they say nothing about whose a file is. */
const COMMON_FIELDS = new Set(
  'title intro start rooms description exits items inventory position to hidden message blocked'.split(' '),
);

function usesOnly(value: unknown, { properties }: { properties: object }): value is JsonObject {
  return isObject(value) && Object.keys(value).every((field) => Object.hasOwn(properties, field));
}

function isTableOf(value: unknown, fits: (entry: unknown) => boolean): boolean {
  return value === undefined || (isObject(value) && Object.values(value).every(fits));
}

function isOurRoom(value: unknown): boolean {
  if (!usesOnly(value, room)) return false;
  const { description = '', items = [], exits } = value;
  return (
    typeof description === 'string' &&
    Array.isArray(items) &&
    items.every((id) => typeof id === 'string') &&
    isTableOf(exits, (exit) => typeof exit === 'string' || usesOnly(exit, detailedExit))
  );
}

/** Whether it has a table of rooms and nothing foreign. */
export function hasFullMapShape(document: JsonObject): boolean {
  return (
    usesOnly(document, fullMap) &&
    isObject(document.rooms) &&
    isTableOf(document.rooms, isOurRoom) &&
    isTableOf(document.items, (definition) => usesOnly(definition, item))
  );
}

/** Of a document with that shape: whether it could be in no other format, and so is not offered to importers. */
export function isSurelyFullMap(document: JsonObject): boolean {
  const rooms = document.rooms as Record<string, JsonObject>;
  const hasOwnField = (holder: JsonObject): boolean => Object.keys(holder).some((field) => !COMMON_FIELDS.has(field));
  const hasOwnExit = ({ exits = {} }: JsonObject): boolean =>
    Object.values(exits as JsonObject).some((exit) => isObject(exit) && (isObject(exit.when) || 'oneWay' in exit));
  const { goal, actions: _, ...head } = document;
  return (
    hasOwnField(head) ||
    usesOnly(goal, schema.definitions.goal) ||
    Object.values(rooms).some((written) => hasOwnField(written) || hasOwnExit(written))
  );
}

export function supplyVersion(parsed: Reading, document: JsonObject): Reading {
  const field = `"mapkit": ${KNOWN_VERSION}`;
  const isMissing = document.mapkit === undefined;
  const finding: Finding = {
    rule: 'schema',
    path: ['mapkit'],
    message: isMissing ? `This is a full map, but it lacks ${field}.` : 'The field "mapkit" must be a number.',
    help: isMissing ? `Add ${field} as its first field.` : `Write ${field}, without quotes round the number.`,
    fix: {
      safe: true,
      ...fixWords(isMissing ? 'Add' : 'Write', field),
      patches: [{ op: 'set', path: ['mapkit'], value: KNOWN_VERSION }],
    },
  };
  const findings = [...parsed.findings, finding];
  return { ...parsed, format: 'mapkit', document: { ...document, mapkit: KNOWN_VERSION }, findings };
}
