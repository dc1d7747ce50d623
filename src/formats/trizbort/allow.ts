import type { RuleId } from '../../model/rule-ids.js';
import type { ImportedRoom } from '../shared/imported-map.js';

/** Says that what these rules would find in the room was drawn on purpose. */
export function allowIn(room: ImportedRoom, ...rules: RuleId[]): void {
  room.stated = { ...room.stated, allow: [...new Set([...(room.stated?.allow ?? []), ...rules])] };
}
