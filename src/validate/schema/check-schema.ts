import { type JsonObject, pointerOf } from '../../model/document.js';
import type { Finding, Patch } from '../../model/finding.js';
import type { MapDocument } from '../../model/generated/map.js';
import { patched } from '../../model/patch.js';
import { addTo, groupBy } from '../../util/groups.js';
import { formatNumber } from '../../util/text.js';
import type { SchemaDiagnosis, SchemaFault } from './fault.js';
import { findFaults, MAX_FAULTS } from './find-faults.js';
import { withPlayWeighed } from './lost-play.js';
import { effectOf } from './stand-ins.js';
import { diagnoseFields } from './wrong-fields.js';
import { diagnoseWrongValue } from './wrong-value.js';

const FIELD_KEYWORDS = new Set(['required', 'additionalProperties', 'anyOf']);

export interface SchemaCheck {
  /** The document with a stand-in for each faulty part. It fits the schema. */
  readonly document: MapDocument;
  readonly diagnoses: readonly SchemaDiagnosis[];
  /** Those whose stand-ins shut or leave out a part, with any that only an earlier stand-in uncovered. */
  readonly lossy: readonly SchemaDiagnosis[];
}

function wordEffect(form: SchemaFault['form'], { standIn }: SchemaDiagnosis): string {
  return `Until that is mended, ${effectOf(form, standIn)}.`;
}

function withEffect(form: SchemaFault['form'], diagnosis: SchemaDiagnosis): SchemaDiagnosis {
  const { finding, isLossy } = diagnosis;
  if (!isLossy) return diagnosis;
  const message = `${finding.message} ${wordEffect(form, diagnosis)}`;
  return { ...diagnosis, finding: { ...finding, message } };
}

/** A misspelt field hides the faults in its value, so its own finding must say what they switch off. */
function withHiddenEffects(
  form: SchemaFault['form'],
  diagnoses: SchemaDiagnosis[],
  lossy: readonly SchemaDiagnosis[],
): SchemaDiagnosis[] {
  const byPointer = groupBy(lossy, ({ finding: { path } }) => path.map((_, at) => pointerOf(path.slice(0, at + 1))));
  return diagnoses.map((diagnosis) => {
    const { finding, standIn } = diagnosis;
    const [patch] = standIn;
    const inner = patch?.op === 'rename' && byPointer.get(pointerOf([...patch.path.slice(0, -1), patch.to]))?.[0];
    if (!inner) return diagnosis;
    const message = `${finding.message} Its value is faulty too. ${wordEffect(form, inner)}`;
    return { ...diagnosis, finding: { ...finding, message }, isLossy: true };
  });
}

function diagnoseAll(faults: readonly SchemaFault[], map: JsonObject): SchemaDiagnosis[] {
  const byObject = new Map<string, SchemaFault[]>();
  const diagnoses: SchemaDiagnosis[] = [];
  for (const fault of faults) {
    const pointer = pointerOf(fault.path);
    if (!FIELD_KEYWORDS.has(fault.keyword)) diagnoses.push(diagnoseWrongValue(fault, map));
    else addTo(byObject, pointer, fault);
  }
  return diagnoses
    .concat([...byObject.values()].flatMap((group) => diagnoseFields(group, map)))
    .map((diagnosis) => (faults[0]!.form === 'full' ? withPlayWeighed(diagnosis, map) : diagnosis))
    .map((diagnosis) => withEffect(faults[0]!.form, diagnosis));
}

function pastLimit(faults: readonly SchemaFault[], map: JsonObject): Finding {
  const [{ finding }] = diagnoseAll(faults.slice(-1), map) as [SchemaDiagnosis];
  const message = `More than ${formatNumber(MAX_FAULTS)} fields are missing, wrong or unknown, which is the limit. For one: ${finding.message}`;
  return {
    rule: 'limit',
    path: finding.path,
    message,
    help: 'Mend the program that wrote the map, and write it again.',
  };
}

/** A `limit` finding instead, if there are too many faults to hold. `adapt` puts other patches in place of a stand-in's. */
export function checkSchema(
  written: JsonObject,
  adapt: (patch: Patch, document: JsonObject) => Patch[] = (patch) => [patch],
): SchemaCheck | Finding {
  const faults = findFaults(written);
  if (faults.length > MAX_FAULTS) return pastLimit(faults, written);
  const diagnoses = diagnoseAll(faults, written);
  let document = written;
  let lossy: SchemaDiagnosis[] = [];
  // A stand-in can uncover a further fault, such as one inside a renamed field. It is reported once the first is mended.
  for (
    let round = diagnoses;
    round.some(({ standIn }) => standIn.length > 0);
    round = diagnoseAll(findFaults(document), document)
  ) {
    // Inner parts go first, while the paths that lead to them still stand.
    const patches = round
      .flatMap(({ standIn }) => standIn)
      .flatMap((patch) => adapt(patch, document))
      .sort((a, b) => b.path.length - a.path.length);
    document = patched(document, patches);
    lossy = lossy.concat(round.filter(({ isLossy }) => isLossy));
  }
  const told = lossy.length > 0 ? withHiddenEffects(faults[0]!.form, diagnoses, lossy) : diagnoses;
  return { document: document as MapDocument, diagnoses: told, lossy };
}
