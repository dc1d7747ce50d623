import { FULL_ONLY_FIELDS } from '../../model/classic-fields.js';
import { isObject, type JsonObject } from '../../model/document.js';
import { orderedTable } from '../../model/ordered-table.js';
import { quoteList } from '../../util/text.js';
import { printLiteral } from '../shared/literal.js';
import type { Writer, Written } from '../writer.js';

function fromClassic(written: JsonObject): Written {
  const { $schema } = written;
  const others = orderedTable(Object.entries(written).filter(([id]) => id !== '$schema'));
  const document = typeof $schema === 'string' ? { $schema, mapkit: 1, rooms: others } : { mapkit: 1, rooms: written };
  const rooms = Object.values(document.rooms).filter(isObject);
  const awakened = FULL_ONLY_FIELDS.filter((field) => rooms.some((each) => field in each));
  const note = `The game may change: a classic map ignores ${quoteList(awakened)} in a room, and a full map does not.`;
  return { pieces: printLiteral(document, 'full'), notes: awakened.length > 0 ? [note] : [] };
}

export const writeMapkit: Writer = ({ written, world }) =>
  world.form === 'full' ? { pieces: printLiteral(written, 'full') } : fromClassic(written);
