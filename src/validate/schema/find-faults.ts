import type { ErrorObject } from 'ajv';
import { isObject, type JsonObject, type JsonPath, valueAt } from '../../model/document.js';
import { MAX_FINDINGS } from '../../model/finding.js';
import { validateClassicRoom } from '../../model/generated/classic-room-validator.js';
import { validateFullMap, validateRoom } from '../../model/generated/map-validator.js';
import type { World } from '../../model/world.js';
import { keysOf } from '../../util/keys.js';
import type { SchemaFault, SchemaNode } from './fault.js';
import { strayOf } from './field-meant.js';

type Validator = typeof validateRoom;

/** A pointer cannot tell a list position from a key such as "0", so the value is asked. */
function pathOf(value: unknown, pointer: string): JsonPath {
  const path: (string | number)[] = [];
  for (const escaped of pointer.split('/').slice(1)) {
    const step = escaped.replaceAll('~1', '/').replaceAll('~0', '~');
    path.push(Array.isArray(valueAt(value, path)) ? Number(step) : step);
  }
  return path;
}

/** ajv also reports each enclosing `if`, and each failed choice of an `anyOf`. */
function isEcho({ keyword, schemaPath }: ErrorObject): boolean {
  return keyword === 'if' || schemaPath.includes('/anyOf/');
}

function collect(
  faults: SchemaFault[],
  form: World['form'],
  { errors }: Validator,
  value: unknown,
  base: JsonPath,
): void {
  let wrongType: string | undefined;
  for (const error of errors ?? []) {
    // A value of the wrong type may be reported by two nested schemas.
    if (isEcho(error) || error.instancePath === wrongType) continue;
    if (error.keyword === 'type') wrongType = error.instancePath;
    const { keyword, params, data, parentSchema, instancePath } = error;
    const path = [...base, ...pathOf(value, instancePath)];
    faults.push({ form, path, value: data, keyword, params, schema: parentSchema as SchemaNode });
  }
}

function isOnlyAWarning(fault: SchemaFault, map: JsonObject): boolean {
  const { keyword, schema, params } = fault;
  return (
    keyword === 'additionalProperties' && schema.$comment === 'open' && !strayOf(fault, params.additionalProperty, map)
  );
}

/** Past this many faults the search stops, and the document cannot be made to fit. Warnings fill at most half. */
export const MAX_FAULTS = 2 * MAX_FINDINGS;

/** Rooms are checked one by one, because ajv copies its list of errors at each, which is quadratic over a map. */
export function findFaults(document: JsonObject): SchemaFault[] {
  const faults: SchemaFault[] = [];
  const form = typeof document.mapkit === 'number' ? 'full' : 'classic';
  const rooms = form === 'full' ? document.rooms : document;
  if (form === 'full') {
    const frame = isObject(rooms) ? { ...document, rooms: {} } : document;
    if (!validateFullMap(frame)) collect(faults, form, validateFullMap, frame, []);
  }
  if (!isObject(rooms)) return faults;

  const validator = form === 'full' ? validateRoom : validateClassicRoom;
  for (const id of keysOf(rooms)) {
    const room = rooms[id];
    if (validator(room) || (form === 'classic' && id === '$schema' && typeof room === 'string')) continue;
    const before = faults.length;
    collect(faults, form, validator, room, form === 'full' ? ['rooms', id] : [id]);
    if (before >= MAX_FINDINGS && faults.slice(before).every((fault) => isOnlyAWarning(fault, document)))
      faults.length = before;
    if (faults.length > MAX_FAULTS) break;
  }
  return faults;
}
