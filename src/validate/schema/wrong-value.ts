import { isObject, type JsonObject, valueAt } from '../../model/document.js';
import type { Patch } from '../../model/finding.js';
import { fixWords } from '../../model/fix-words.js';
import { suggest } from '../../util/suggest.js';
import { capitalise, countOf, quote, quoteList } from '../../util/text.js';
import type { SchemaDiagnosis, SchemaFault } from './fault.js';
import { conditionAround, discard } from './stand-ins.js';
import { describePath, describeValue, showValue, stepsOf } from './words.js';

/** What the author most likely meant. It is `safe` if no other reading is sensible. */
interface Meant {
  readonly value: unknown;
  readonly safe: boolean;
}

const TRUTH = new Map<string, boolean>([
  ...['true', 'yes', '1'].map((word) => [word, true] as const),
  ...['false', 'no', '0', 'null', 'none', ''].map((word) => [word, false] as const),
]);
const OTHER_WORDS = new Map([
  ...['won', 'winning', 'victory'].map((word) => [word, 'win'] as const),
  ...['loss', 'lost', 'losing', 'death'].map((word) => [word, 'lose'] as const),
  ...['regular', 'ordinary', 'none', 'null', ''].map((word) => [word, 'normal'] as const),
]);
const TYPE_WORDS: Record<string, string> = {
  string: 'text in quotes',
  boolean: 'true or false',
  integer: 'a whole number',
  number: 'a number',
  array: 'a list in square brackets',
  object: 'an object in braces',
};

const partOf = ({ form, path }: SchemaFault): string | undefined => stepsOf(form, path).at(-1)?.part;
const isExit = (fault: SchemaFault): boolean => partOf(fault) === 'exit' || partOf(fault) === 'action';
const fieldOf = ({ form, path }: SchemaFault): string | undefined => stepsOf(form, path).at(-1)?.field;
const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((part) => typeof part === 'string');
const wordOf = (value: unknown): string | undefined =>
  typeof value === 'object' && value !== null ? undefined : String(value).trim().toLowerCase();

function meantChoice({ value, schema }: SchemaFault): Meant | undefined {
  const choices = schema.enum ?? [];
  const word = wordOf(value);
  if (word === undefined) return undefined;
  if (choices.includes(word)) return { value: word, safe: true };
  const likely = choices.find((choice) => choice === OTHER_WORDS.get(word)) ?? suggest(word, choices);
  return likely === undefined ? undefined : { value: likely, safe: false };
}

function meantValue(fault: SchemaFault): Meant | undefined {
  const { value, schema, keyword } = fault;
  if (keyword === 'enum') return meantChoice(fault);
  if (keyword !== 'type') return undefined;
  const field = fieldOf(fault);
  const isEmpty = value === null || value === '' || (Array.isArray(value) && value.length === 0);
  const word = wordOf(value);
  if (schema.type === 'boolean') return TRUTH.has(word!) ? { value: TRUTH.get(word!), safe: true } : undefined;
  if (typeof value === 'number' && (schema.type === 'string' || isExit(fault)))
    return { value: String(value), safe: true };
  if (partOf(fault) === 'alternative' && typeof value === 'string') return { value: { to: value }, safe: false };
  if (field === 'open' && value === true) return { value: {}, safe: true };
  if (field === 'description' && value === null) return { value: '', safe: true };
  if (field === 'description' && isTextList(value)) return { value: value.join(' '), safe: false };
  if (field === 'exits' && isEmpty) return { value: {}, safe: true };
  if (field === 'exits' && isTextList(value))
    return { value: Object.fromEntries(value.map((to) => [to, to])), safe: false };
  if (schema.type === 'array' && schema.items?.type === 'string' && typeof value === 'string')
    return { value: [value], safe: true };
  if (schema.type === 'array' && schema.items?.type !== 'string' && isObject(value))
    return { value: [value], safe: false };
  const isNumeric = schema.type === 'integer' || schema.type === 'number';
  if (isNumeric && typeof value === 'string' && /^-?\d{1,9}$/.test(value)) return { value: Number(value), safe: true };
  return undefined;
}

function expectationOf(fault: SchemaFault): string {
  const { keyword, schema, params, form } = fault;
  if (keyword === 'enum') return quoteList(schema.enum ?? [], 'or');
  if (keyword === 'const') return showValue(params.allowedValue);
  if (keyword === 'minimum') return `${params.limit} or more`;
  if (keyword === 'maximum') return `${params.limit} or less`;
  if (keyword === 'not') return 'a verb of your own';
  if (keyword === 'minItems') return `a list of at least ${countOf(params.limit, 'entry', 'entries')}`;
  if (keyword === 'maxItems') return `a list of at most ${countOf(params.limit, 'entry', 'entries')}`;
  if (keyword === 'pattern') return 'text that is not blank';
  if (isExit(fault)) return form === 'classic' ? 'the name of a room' : 'the id of a room, or an object with "to"';
  if (fieldOf(fault) === 'open') return 'a condition';
  return TYPE_WORDS[schema.type ?? ''] ?? 'something else';
}

const EXAMPLES = new Map([
  ['exits', '{ "north": "hall" }'],
  ['rooms', '{ "start": { "description": "A hall." } }'],
  ['when', '{ "items": ["key"] }'],
  ['unless', '{ "items": ["lamp"] }'],
  ['position', '[0, 0, 0]'],
  ['open', '{ "flags": ["unlocked"] }, or leave it out for a holder that is always open'],
  ['counters', '{ "oil": { "max": 6 } }'],
  ['actions', '{ "wait": { "message": "Time passes." } }'],
  ['eachTurn', '[{ "add": { "oil": -1 } }]'],
  ['onEnter', '[{ "message": "The door slams.", "set": ["trapped"] }]'],
  ['then', '[{ "when": { "flags": ["lit"] }, "message": "The flame gutters." }]'],
  ['expect', '[{ "possible": { "in": "attic" } }]'],
  ['never', '{ "in": "crypt", "when": { "items": ["lamp"] } }'],
  ['possible', '{ "in": "crypt", "when": { "items": ["lamp"] } }'],
  ['assign', '{ "oil": 6 }'],
  ['add', '{ "score": 1 }'],
  ['place', '{ "idol": "plinth" }'],
  ['lying', '{ "idol": "plinth" }'],
]);

/** By the title of a part's schema, where the same field has several meanings or the part has no field. */
const EXAMPLES_OF_PARTS = new Map([
  ['counter', '{ "start": 6, "max": 6 }'],
  ['bounds', '{ "atLeast": 1, "atMost": 3 }'],
  ['at least', '{ "count": 2, "of": [{ "items": ["ruby"] }, { "items": ["opal"] }, { "items": ["jade"] }] }'],
  ['map event', '{ "when": { "flags": ["lit"] }, "message": "The flame gutters." }'],
  ['turn event', '{ "when": { "flags": ["lit"] }, "add": { "oil": -1 } }'],
  ['expectation', '{ "possible": { "in": "attic" } }'],
]);

/** Fields with names so common that an author's notes, or another program, may have them for something else. */
const COMMON_WORDS = new Set(
  'drop carryLimit counters actions eachTurn expect onEnter scenery alsoIn holds contents open'.split(' '),
);
const NAME = /^[\p{L}\p{N}_ '-]+$/u;
const IF_OWN = 'If the field is one of your own, give it another name.';

function exampleFor(fault: SchemaFault): string | undefined {
  const field = fieldOf(fault) ?? '';
  if (field === 'counters' && fault.path.length > 1) return '{ "oil": { "atLeast": 1 } }';
  return EXAMPLES_OF_PARTS.get(fault.schema.title ?? '') ?? EXAMPLES.get(field);
}

/** Where a bare name or number stands for an object, the example is made of it. */
function helpForBare(fault: SchemaFault): string | undefined {
  const { value, schema } = fault;
  const shown = showValue(value);
  if (Number.isInteger(value) && schema.title === 'bounds') {
    return `Write { "atLeast": ${shown} } or { "atMost": ${shown} }, or both bounds for exactly ${shown}.`;
  }
  if (Number.isInteger(value) && schema.title === 'counter' && Number(value) >= 0) {
    return `Write it like { "start": ${shown}, "max": ${Number(value) || 100} }.`;
  }
  const isCondition = ['when', 'unless'].includes(fieldOf(fault) ?? '') && schema.type === 'object';
  const names = [value].flat();
  if (!isCondition || names.length === 0 || !isTextList(names) || !names.every((name) => NAME.test(name)))
    return undefined;
  const list = `[${names.map(showValue).join(', ')}]`;
  return `Write { "items": ${list} } for what must be carried, or { "flags": ${list} } for what must be set.`;
}

function helpFor(fault: SchemaFault): string {
  const { form, path, value, schema } = fault;
  if (form === 'classic' && path.length === 1) {
    return 'Write it as a room or remove it: every top-level entry of a classic map is a room.';
  }
  if (form === 'classic' && isExit(fault) && isObject(value)) {
    return 'Write only the room\'s name. Exits with locks need a full map, which has "mapkit": 1 and "rooms".';
  }
  if (fault.keyword === 'not')
    return 'Choose another word: "take", "drop" and "put" are built in. To react to one, test "items" or "lying" in "eachTurn".';
  if (fieldOf(fault) === 'set' && isObject(value) && Object.values(value).some((each) => typeof each === 'number'))
    return 'Write "assign" to give a counter a value. "set" takes a list of flags.';
  const ofBare = helpForBare(fault);
  if (ofBare) return ofBare;
  const example = exampleFor(fault);
  if (example) return `Write it like ${example}.`;
  return `Change it to ${expectationOf(fault)}. ${isExit(fault) ? '' : (schema.description ?? '')}`.trim();
}

/** `contents` and `open` mean nothing to an item that holds nothing, so the game is the same without them. */
function diagnoseHolderField(fault: SchemaFault, map: JsonObject): SchemaDiagnosis | undefined {
  const { form, path, value } = fault;
  const field = fieldOf(fault);
  if (path.length !== 3 || path[0] !== 'items' || (field !== 'contents' && field !== 'open')) return undefined;
  const item = path.slice(0, 2);
  if (valueAt(map, [...item, 'holds']) !== undefined) return undefined;
  const meaning = field === 'open' ? 'the condition under which a holder is open' : 'the list of items in a holder';
  const message = `${capitalise(describePath(form, item))} has ${quote(field)}: ${showValue(value)}, but that field is ${meaning}, and the item has no "holds".`;
  const help = `${IF_OWN} For a holder, add "holds": "in" and write it like ${field === 'open' ? '{ "flags": ["unlocked"] }' : '["key"]'}.`;
  return { finding: { rule: 'schema', path, on: 'key', message, help }, standIn: [{ op: 'remove', path }] };
}

/** A value of the wrong type, or one that the schema does not allow. */
export function diagnoseWrongValue(fault: SchemaFault, map: JsonObject): SchemaDiagnosis {
  const { form, path, value } = fault;
  const ofNoHolder = diagnoseHolderField(fault, map);
  if (ofNoHolder) return ofNoHolder;
  const name = describePath(form, path);
  const given = Array.isArray(value) && fault.keyword !== 'type' ? `a list of ${value.length}` : describeValue(value);
  const found =
    (fault.keyword === 'enum' || fault.keyword === 'not') && typeof value === 'string' ? quote(value) : given;
  const message = `${capitalise(name)} must be ${expectationOf(fault)}, not ${found}.`;

  const meant = meantValue(fault);
  if (meant) {
    const patches: Patch[] = [{ op: 'set', path, value: meant.value }];
    const shown = showValue(meant.value);
    const fix = { safe: meant.safe, ...fixWords('Change', `${name} from ${showValue(value)} to ${shown}`), patches };
    const help = `Write ${shown}${typeof value === 'string' && typeof meant.value === 'boolean' ? ', without quotes' : ''}.`;
    return { finding: { rule: 'schema', path, message, help, fix }, standIn: patches };
  }
  const standIn = discard(fault);
  if (value === null && isExit(fault) && !conditionAround(fault)) {
    const fix = { safe: true, ...fixWords('Remove', `${name}, which led nowhere`), patches: standIn };
    return {
      finding: { rule: 'schema', path, message, help: 'Leave the exit out if there is none that way.', fix },
      standIn,
    };
  }
  const mayBeOwn = COMMON_WORDS.has(fieldOf(fault) ?? '') && !conditionAround({ ...fault, path: path.slice(0, -1) });
  const help = mayBeOwn ? `${helpFor(fault)} ${IF_OWN}` : helpFor(fault);
  return { finding: { rule: 'schema', path, message, help }, standIn, isLossy: true };
}
