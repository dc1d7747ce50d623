import type { JsonObject } from '../model/document.js';
import { UserError } from '../util/user-error.js';
import { checkSchema } from './schema/check-schema.js';

/** A document with its stand-ins, for an edit that must follow all that play does. Refuses one with too many faults. */
export function asPlayed(document: JsonObject): JsonObject {
  const checked = checkSchema(document);
  if ('rule' in checked) throw new UserError(`${checked.message} ${checked.help}`, 1);
  return checked.document as JsonObject;
}
