// What it means for the rest of a map when a part is lost. A shut door only makes a game harder, but a lost event,
// counter or alternative can make it harder or easier, so no verdict may rest on it.
import schema from '../../../schema/map.schema.json' with { type: 'json' };
import { isObject, type JsonObject, type JsonPath, valueAt } from '../../model/document.js';
import type { Patch } from '../../model/finding.js';
import type { SchemaDiagnosis } from './fault.js';
import { bearsOnPlay } from './field-meant.js';
import { UNCHECKED } from './stand-ins.js';
import { stepsOf } from './words.js';

const MAX_AMOUNT = schema.definitions.counter.properties.max.maximum;
/** Enough to try a draft with, and small enough to search. */
const STAND_IN_MAX = 100;

const CUT_BOTH_WAYS = new Set(
  'drop carryLimit actions eachTurn onEnter then assign add place lose holds contents scenery alsoIn verb on'.split(
    ' ',
  ),
);

export function cutsBothWays(path: JsonPath, map: JsonObject = {}): boolean {
  const steps = stepsOf('full', path);
  const last = steps.at(-1)?.field;
  if (last !== undefined && !bearsOnPlay(last)) return false;
  // An action shows through where a room's own exit is left out.
  const uncoversAction = path.length === 4 && path[2] === 'exits' && valueAt(map, ['actions', path[3]!]) !== undefined;
  return (
    path[0] === 'counters' ||
    uncoversAction ||
    steps.some(({ field = '', part }) => part === 'alternative' || CUT_BOTH_WAYS.has(field))
  );
}

/** A counter keeps its place, so that all that names it still plays. */
function counterStandIn({ finding: { path }, standIn }: SchemaDiagnosis, map: JsonObject): readonly Patch[] {
  if (path.length === 1 || (path.length === 3 && path[2] !== 'max')) return standIn;
  const at = path.slice(0, 2);
  const counter = valueAt(map, at);
  const ends = [valueAt(counter, ['start']), valueAt(counter, ['min'])].filter(Number.isInteger) as number[];
  const max = Math.max(STAND_IN_MAX, ...ends.filter((end) => end <= MAX_AMOUNT));
  return [
    isObject(counter) ? { op: 'set', path: [...at, 'max'], value: max } : { op: 'set', path: at, value: { max } },
  ];
}

/** Expectations change no verdict. One that cannot be read whole is not checked, since it might ask something else. */
function inExpectations(diagnosis: SchemaDiagnosis): SchemaDiagnosis {
  const { finding, isLossy } = diagnosis;
  const isWhole = !isLossy || finding.path.length < 2 || finding.path[2] === 'why';
  const unchecked: Patch = { op: 'set', path: finding.path.slice(0, 2), value: UNCHECKED };
  return { ...diagnosis, castsDoubt: false, ...(!isWhole && { standIn: [unchecked] }) };
}

/** The same diagnosis of a full map, with the stand-in and the doubt that its place calls for. */
export function withPlayWeighed(diagnosis: SchemaDiagnosis, map: JsonObject): SchemaDiagnosis {
  const { path } = diagnosis.finding;
  const [patch] = diagnosis.standIn;
  if (path[0] === 'expect' || (patch?.op === 'rename' && patch.to === 'expect')) return inExpectations(diagnosis);
  if (!diagnosis.isLossy || !cutsBothWays(path, map)) return diagnosis;
  const standIn = path[0] === 'counters' ? counterStandIn(diagnosis, map) : diagnosis.standIn;
  return { ...diagnosis, standIn, castsDoubt: true, hasNoBestCase: true };
}
