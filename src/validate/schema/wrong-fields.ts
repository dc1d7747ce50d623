// Fields that are missing or unknown. They are taken together, since a misspelt field is both.
import schema from '../../../schema/map.schema.json' with { type: 'json' };
import type { JsonObject } from '../../model/document.js';
import type { Finding, Fix, Patch } from '../../model/finding.js';
import { fixWords } from '../../model/fix-words.js';
import { spellingOf } from '../../util/suggest.js';
import { capitalise, listOf, quote, quoteList } from '../../util/text.js';
import type { SchemaDiagnosis, SchemaFault } from './fault.js';
import { bearsOnPlay, likelyField, type Stray, strayOf } from './field-meant.js';
import { cutsBothWays } from './lost-play.js';
import { conditionAround, discard, NEVER, shut, shutRoom } from './stand-ins.js';
import { describePath, showValue } from './words.js';

/** What a classic room means when a field is left out. */
const ROOM_DEFAULTS: JsonObject = { description: '', exits: {}, roomtype: 'normal', mustvisit: false };

function renaming({ form, path }: SchemaFault, from: string, to: string): Fix {
  const words = fixWords('Rename', `${quote(from)} to ${quote(to)} in ${describePath(form, path)}`);
  return { safe: false, ...words, patches: [{ op: 'rename', path: [...path, from], to }] };
}

const LOCK = 'as in "when": { "items": ["key"] }';

/** Fields that authors make up for a lock or an ending. Their names are too common to be taken for mistakes. */
function adviceOnMadeUp({ schema: { properties = {} } }: SchemaFault, field: string): string | undefined {
  const word = spellingOf(field).bare.replace(/^is/, '');
  if (/^(lock|locked|key|keys|requireditems?|requiresitems?)$/.test(word)) {
    if (properties.when) return `To lock it, write what the player needs, ${LOCK}.`;
    if (properties.hazard)
      return `To lock the room, write what the player needs in each exit that leads here, ${LOCK}.`;
  }
  if (!properties.roomtype) return undefined;
  if (/^(win|wins|winning|victory|end|ending)$/.test(word)) return 'To win the game here, write "roomtype": "win".';
  return /^(death|deadly|fatal|gameover)$/.test(word) ? 'To lose the game here, write "roomtype": "lose".' : undefined;
}

function helpForExtra(fault: SchemaFault, field: string): string {
  const { form, schema: node } = fault;
  if (form === 'classic' && Object.hasOwn(schema.definitions.room.properties, field)) {
    return `Remove it, or make this a full map with "mapkit convert": only there does ${quote(field)} have a meaning.`;
  }
  const advice = adviceOnMadeUp(fault, field);
  if (advice) return `${advice} Remove ${quote(field)}, unless another program reads it.`;
  const known = Object.keys(node.properties ?? {}).filter((name) => name !== '$schema');
  return `Remove it, unless another program reads it. The fields here are ${listOf(known.map(quote))}.`;
}

/** An extra field where the schema allows them: it is ignored, with a warning. */
function diagnoseExtra(fault: SchemaFault, field: string, likely: string | undefined): SchemaDiagnosis {
  const message = `${capitalise(describePath(fault.form, fault.path))} has the field ${quote(field)}, which mapkit ignores.`;
  const finding = { rule: 'unknown-field', path: [...fault.path, field], on: 'key', message } as const;
  if (likely === undefined) return { finding: { ...finding, help: helpForExtra(fault, field) }, standIn: [] };
  return {
    finding: { ...finding, help: `Rename it to ${quote(likely)}.`, fix: renaming(fault, field, likely) },
    standIn: [],
  };
}

function helpForUnknown(fault: SchemaFault, field: string): string {
  const { title = '', properties = {} } = fault.schema;
  if (title.endsWith(' event')) {
    if (field === 'to' || field === 'moveTo') return 'Move it to an exit or a use: an event cannot move the player.';
    if (field === 'then') return 'Move its events into the list that this one is in, right after it.';
    if (field === 'in') return 'Remove it: only an event of "eachTurn" can name rooms.';
  }
  if (properties.on && field === 'to')
    return 'Write "on" for a second noun, or "moveTo" for a room that the player enters.';
  if (properties.when && Object.hasOwn(schema.definitions.condition.properties, field) && field !== 'items')
    return 'Move it into "when".';
  const advice = adviceOnMadeUp(fault, field);
  if (advice) return `Remove it. ${advice}`;
  return `Remove it, or use ${quoteList(Object.keys(properties), 'or', Number.POSITIVE_INFINITY)}.`;
}

/** An unknown field that cannot be ignored, because it may be a lock or stand for a required field. */
function diagnoseUnknown(fault: SchemaFault, field: string, likely: string | undefined): SchemaDiagnosis {
  const { form, path, schema: node } = fault;
  const name = capitalise(describePath(form, path));
  const place = { rule: 'schema', path: [...path, field], on: 'key' } as const;
  if (likely !== undefined) {
    const fix = renaming(fault, field, likely);
    const message = `${name} has ${quote(field)}, but the field is called ${quote(likely)}.`;
    return {
      finding: { ...place, message, help: `Rename it to ${quote(likely)}.`, fix },
      standIn: fix.patches,
      // A field that must be there leaves nothing to guess.
      castsDoubt: bearsOnPlay(likely) && !node.required?.includes(likely),
    };
  }
  const message = `${name} has the unknown field ${quote(field)}.`;
  const help = helpForUnknown(fault, field);
  const removal: Patch = { op: 'remove', path: place.path };
  const shutting = node.properties?.when ? [removal, shut(path)] : [removal];
  return {
    finding: { ...place, message, help },
    standIn: conditionAround(fault) ? discard(fault) : shutting,
    isLossy: true,
    castsDoubt: true,
  };
}

const HOMES = new Map(
  Object.entries({
    'an exit, an item or a use': ['when'],
    'the "hazard" of a room': ['unless'],
    'a room': ['hazard', 'exits', 'roomtype', 'mustvisit', 'onEnter'],
    'a room or a condition': ['items'],
    'an exit': ['puzzle'],
    'an item': ['uses', 'holds', 'scenery', 'alsoIn'],
    'an item that has "holds"': ['contents', 'open'],
    'a use of an item': ['in', 'moveTo', 'consume'],
    'an exit or a use': ['set', 'clear', 'give', 'remove', 'then'],
    'an exit, a use or an event': ['assign', 'add', 'place', 'lose'],
    'the top level of the map': [
      'goal',
      'inventory',
      'puzzles',
      'sandbox',
      'start',
      'drop',
      'carryLimit',
      'counters',
      'actions',
      'eachTurn',
      'expect',
    ],
  }).flatMap(([home, fields]) => fields.map((field) => [field, home] as const)),
);
/** What a room has in place of a field that belongs elsewhere. */
const IN_A_ROOM = new Map([
  ['contents', 'List them in "items"'],
  ['actions', 'Write them in "exits", where one without "to" stays in the room'],
  ['eachTurn', 'Move it to the top level of the map, and name this room in the "in" of each event'],
  ['lose', 'Write "roomtype": "lose"'],
  ...['assign', 'add', 'place'].map((field) => [field, 'Move it into an event of "onEnter"'] as const),
]);
const LOCKS = new Set(['when', 'unless', 'hazard', 'puzzle']);

function helpForStray({ form, schema: node }: SchemaFault, name: string, { kind, field }: Stray): string {
  if (kind === 'exit') return 'Move it into "exits".';
  if (kind === 'misspelt') return `Merge it into ${quote(field)}.`;
  if (field === 'start') {
    return form === 'classic'
      ? 'Name the first room "start".'
      : 'Name the first room in "start", at the top level of the map.';
  }
  const inRoom = node.title === 'room' ? IN_A_ROOM.get(field) : undefined;
  if (inRoom) return `${inRoom}. If it is a note of your own, give it another name.`;
  const isGate = node.properties?.exits && (field === 'when' || field === 'puzzle');
  const home = isGate ? 'each exit that leads here' : (HOMES.get(field) ?? 'a kind of puzzle that has it');
  const move = `${name === field ? 'move it to' : `write it as ${quote(field)} in`} ${home}`;
  return form === 'classic'
    ? `Remove it, or make this a full map with "mapkit convert", and ${move}.`
    : `${capitalise(move)}. If it is a note of your own, give it another name.`;
}

/** What a misplaced lock was meant to guard is shut. A classic map has nothing to shut it with. */
function shutGuarded({ path, schema: node }: SchemaFault): Patch[] {
  if (node.properties?.hazard) return [shutRoom(path)];
  return node.properties?.when ? [shut(path)] : [];
}

/** A field that was meant to bear on play, but cannot where it stands. */
function diagnoseStray(fault: SchemaFault, name: string, stray: Stray): SchemaDiagnosis {
  const path = [...fault.path, name];
  const why = stray.kind === 'misspelt' ? ` beside ${quote(stray.field)}` : ', which has no effect there';
  const message = `${capitalise(describePath(fault.form, fault.path))} has ${quote(name)}${why}.`;
  return {
    finding: { rule: 'schema', path, on: 'key', message, help: helpForStray(fault, name, stray) },
    standIn: [{ op: 'remove', path }, ...(LOCKS.has(stray.field) ? shutGuarded(fault) : [])],
    isLossy: true,
    castsDoubt: true,
    hasNoBestCase: cutsBothWays([stray.field]),
  };
}

function diagnoseMissing(fault: SchemaFault, fields: readonly string[]): SchemaDiagnosis {
  const { form, path, schema: node } = fault;
  const name = describePath(form, path);
  const finding = {
    rule: 'schema',
    path,
    on: 'key',
    message: `${capitalise(name)} has no ${quoteList(fields, 'or')}.`,
  } as const;
  const setting = (field: string, value: unknown): Patch => ({ op: 'set', path: [...path, field], value });
  if (form === 'classic') {
    const added = listOf(fields.map((field) => `${quote(field)}: ${showValue(ROOM_DEFAULTS[field])}`));
    const patches = fields.map((field) => setting(field, ROOM_DEFAULTS[field]));
    const fix = { safe: true, ...fixWords('Add', `${added} to ${name}`), patches };
    return {
      finding: { ...finding, help: `Add ${added}. Other engines need all four fields.`, fix },
      standIn: patches,
    };
  }
  const [first] = fields as [string];
  const help = `Add ${quoteList(fields)}. ${node.properties?.[first]?.description ?? node.description}`;
  const standIn =
    path.length === 0 ? [setting('rooms', {})] : first === 'unless' ? [setting(first, NEVER)] : discard(fault);
  return { finding: { ...finding, help }, standIn, isLossy: true };
}

/** Of a part that needs one of two fields. */
function wordsForNeither({ form, path, schema: { title } }: SchemaFault): Pick<Finding, 'message' | 'help'> {
  const name = capitalise(describePath(form, path));
  if (title === 'expectation') {
    const help = 'Add one of them with a situation, as in "possible": { "in": "attic" }.';
    return { message: `${name} has neither "never" nor "possible".`, help };
  }
  return {
    message: `${name} has neither "in" nor "when", so it does not say ${title === 'goal' ? 'how the game is won' : 'what to look for'}.`,
    help: 'Add "in" with the room to reach, "when" with a condition such as { "items": ["gold"] }, or both.',
  };
}

/** All the missing and unknown fields of one object. */
export function diagnoseFields(faults: readonly SchemaFault[], map: JsonObject): SchemaDiagnosis[] {
  const [fault] = faults as [SchemaFault];
  const missing = new Set<string>(faults.flatMap(({ params }) => params.missingProperty ?? []));
  const needsOneOf = faults.some(({ keyword }) => keyword === 'anyOf');
  const claimed = new Set<string | undefined>();
  const diagnoses = faults.flatMap(({ params: { additionalProperty: field } }) => {
    if (typeof field !== 'string') return [];
    const isOpen = fault.schema.$comment === 'open';
    const stray = isOpen ? strayOf(fault, field, map) : undefined;
    const guess = stray ? stray.field : likelyField(fault, field);
    const isFree = guess !== undefined && !claimed.has(guess) && !Object.hasOwn(fault.value as JsonObject, guess);
    if (stray && (stray.kind !== 'misspelt' || !isFree)) return diagnoseStray(fault, field, stray);
    const isError = !isOpen || stray !== undefined || (isFree && missing.has(guess));
    // An author's own "type": "forest" is not to be renamed to "roomtype".
    const likely = isFree && (isError || !bearsOnPlay(guess)) ? guess : undefined;
    claimed.add(likely);
    missing.delete(likely!);
    return isError ? diagnoseUnknown(fault, field, likely) : diagnoseExtra(fault, field, likely);
  });
  if (missing.size > 0) diagnoses.push(diagnoseMissing(fault, [...missing]));
  if (needsOneOf && diagnoses.length === 0) {
    diagnoses.push({
      finding: { rule: 'schema', path: fault.path, on: 'key', ...wordsForNeither(fault) },
      standIn: [shut(fault.path)],
      isLossy: true,
    });
  }
  return diagnoses;
}
