import { printableJson } from '../../util/text.js';
import type { Picture } from '../picture.js';

/** Each room's cell, a line a room and in the order of the map. */
export function* toCoordinates({ world: { roomIds }, layout: { x, y, z } }: Picture): Generator<string> {
  yield '{\n  "rooms": {\n';
  for (const [room, id] of roomIds.entries()) {
    const comma = room < roomIds.length - 1 ? ',' : '';
    yield `    ${printableJson(id)}: { "x": ${x[room]}, "y": ${y[room]}, "z": ${z[room]} }${comma}\n`;
  }
  yield '  }\n}\n';
}
