import { type JsonObject, pointerOf } from '../../model/document.js';
import type { Finding } from '../../model/finding.js';
import type { MapDocument } from '../../model/generated/map.js';
import { addTo } from '../../model/groups.js';
import { patched } from '../../model/patch.js';
import { formatNumber } from '../../model/text.js';
import type { Diagnosis, Fault } from './fault.js';
import { findFaults, MOST_FAULTS } from './find-faults.js';
import { diagnoseFields } from './wrong-fields.js';
import { diagnoseWrongValue } from './wrong-value.js';

const FIELD_KEYWORDS = new Set(['required', 'additionalProperties', 'anyOf']);

export interface SchemaCheck {
  /** The document with a stand-in for each faulty part. It fits the schema. */
  readonly document: MapDocument;
  readonly diagnoses: readonly Diagnosis[];
  /** Those whose stand-ins shut or leave out a part, with any that only an earlier stand-in uncovered. */
  readonly lossy: readonly Diagnosis[];
}

function diagnoseAll(faults: readonly Fault[]): Diagnosis[] {
  const byObject = new Map<string, Fault[]>();
  const diagnoses: Diagnosis[] = [];
  for (const fault of faults) {
    const pointer = pointerOf(fault.path);
    if (!FIELD_KEYWORDS.has(fault.keyword)) diagnoses.push(diagnoseWrongValue(fault));
    else addTo(byObject, pointer, fault);
  }
  return diagnoses.concat([...byObject.values()].flatMap(diagnoseFields));
}

function pastLimit(faults: readonly Fault[]): Finding {
  const [{ finding }] = diagnoseAll(faults.slice(-1)) as [Diagnosis];
  const message = `More than ${formatNumber(MOST_FAULTS)} fields are missing, wrong or unknown, which is the limit. For one: ${finding.message}`;
  return {
    rule: 'limit',
    path: finding.path,
    message,
    help: 'Mend the program that wrote the map, and write it again.',
  };
}

/** A `limit` finding instead, if there are too many faults to hold. */
export function checkSchema(written: JsonObject): SchemaCheck | Finding {
  const faults = findFaults(written);
  if (faults.length > MOST_FAULTS) return pastLimit(faults);
  const diagnoses = diagnoseAll(faults);
  let document = written;
  let lossy: Diagnosis[] = [];
  // A stand-in can uncover a further fault, such as one inside a renamed field. It is reported once the first is mended.
  for (
    let round = diagnoses;
    round.some(({ standIn }) => standIn.length > 0);
    round = diagnoseAll(findFaults(document))
  ) {
    // Inner parts go first, while the paths that lead to them still stand.
    const patches = round.flatMap(({ standIn }) => standIn).sort((a, b) => b.path.length - a.path.length);
    document = patched(document, patches);
    lossy = lossy.concat(round.filter(({ isLossy }) => isLossy));
  }
  return { document: document as MapDocument, diagnoses, lossy };
}
