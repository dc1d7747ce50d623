// Fields that are missing or unknown. They are taken together, since a misspelt field is both.
import schema from '../../../schema/map.schema.json' with { type: 'json' };
import type { JsonObject } from '../../model/document.js';
import type { Fix, Patch } from '../../model/finding.js';
import { suggest } from '../../model/suggest.js';
import { capitalise, listOf, quote, quoteList } from '../../model/text.js';
import type { Diagnosis, Fault } from './fault.js';
import { conditionAround, discard, NEVER, shut } from './stand-ins.js';
import { nameOf, showValue } from './words.js';

/** What a classic room means when a field is left out. */
const ROOM_DEFAULTS: JsonObject = { description: '', exits: {}, roomtype: 'normal', mustvisit: false };

/** What other engines call our fields. */
const OTHER_NAMES = new Map(
  Object.entries({
    description: ['desc', 'text'],
    exits: ['doors', 'connections', 'directions', 'links'],
    roomtype: ['type', 'kind'],
    mustvisit: ['required'],
    title: ['name'],
    when: ['if', 'requires', 'needs', 'condition'],
    to: ['target', 'room', 'destination'],
    items: ['has'],
    any: ['or'],
  }).flatMap(([field, names]) => names.map((name) => [name, field] as const)),
);

function likelyField({ schema: { properties = {} }, value }: Fault, unknown: string): string | undefined {
  // "locked" is one letter from "blocked", which is only a message and would leave the door open.
  if (/^locked$/i.test(unknown)) return undefined;
  const absent = Object.keys(properties).filter((field) => !Object.hasOwn(value as JsonObject, field));
  return suggest(unknown, absent) ?? absent.find((field) => field === OTHER_NAMES.get(unknown.toLowerCase()));
}

function renaming({ form, path }: Fault, from: string, to: string): Fix {
  const description = `Renamed ${quote(from)} to ${quote(to)} in ${nameOf(form, path)}.`;
  return { safe: false, description, patches: [{ op: 'rename', path: [...path, from], to }] };
}

function helpForExtra({ form, schema: { properties = {} } }: Fault, field: string): string {
  if (form === 'classic' && Object.hasOwn(schema.definitions.room.properties, field)) {
    return `Remove it, or make this a full map with "mapkit convert": only there does ${quote(field)} have a meaning.`;
  }
  const known = Object.keys(properties).filter((name) => name !== '$schema');
  return `Remove it, unless another program reads it. The fields here are ${listOf(known.map(quote))}.`;
}

/** An extra field where the schema allows them: it is ignored, with a warning. */
function diagnoseExtra(fault: Fault, field: string, likely: string | undefined): Diagnosis {
  const message = `${capitalise(nameOf(fault.form, fault.path))} has the field ${quote(field)}, which mapkit ignores.`;
  const finding = { rule: 'unknown-field', path: [...fault.path, field], on: 'key', message } as const;
  if (likely === undefined) return { finding: { ...finding, help: helpForExtra(fault, field) }, standIn: [] };
  return {
    finding: { ...finding, help: `Rename it to ${quote(likely)}.`, fix: renaming(fault, field, likely) },
    standIn: [],
  };
}

/** An unknown field that cannot be ignored, because it may be a lock or stand for a required field. */
function diagnoseUnknown(fault: Fault, field: string, likely: string | undefined): Diagnosis {
  const { form, path, schema: node } = fault;
  const name = capitalise(nameOf(form, path));
  const place = { rule: 'schema', path: [...path, field], on: 'key' } as const;
  if (likely !== undefined) {
    const fix = renaming(fault, field, likely);
    const message = `${name} has ${quote(field)}, but the field is called ${quote(likely)}.`;
    return { finding: { ...place, message, help: `Rename it to ${quote(likely)}.`, fix }, standIn: fix.patches };
  }
  const message = `${name} has the unknown field ${quote(field)}.`;
  const help = `Remove it, or use ${quoteList(Object.keys(node.properties ?? {}), 'or', Number.POSITIVE_INFINITY)}.`;
  const removal: Patch = { op: 'remove', path: place.path };
  const shutting = node.properties?.when ? [removal, shut(path)] : [removal];
  return {
    finding: { ...place, message, help },
    standIn: conditionAround(fault) ? discard(fault) : shutting,
    isLossy: true,
  };
}

function diagnoseMissing(fault: Fault, fields: readonly string[]): Diagnosis {
  const { form, path, schema: node } = fault;
  const name = nameOf(form, path);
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
    const fix = { safe: true, description: `Added ${added} to ${name}.`, patches };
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

/** All the missing and unknown fields of one object. */
export function diagnoseFields(faults: readonly Fault[]): Diagnosis[] {
  const [fault] = faults as [Fault];
  const missing = new Set<string>(faults.flatMap(({ params }) => params.missingProperty ?? []));
  const needsOneOf = faults.some(({ keyword }) => keyword === 'anyOf');
  const claimed = new Set<string | undefined>();
  const diagnoses = faults.flatMap(({ params: { additionalProperty: field } }) => {
    if (typeof field !== 'string') return [];
    const guess = likelyField(fault, field);
    const likely = claimed.has(guess) ? undefined : guess;
    claimed.add(likely);
    const isIgnored = fault.schema.$comment === 'open' && !missing.delete(likely!);
    return isIgnored ? diagnoseExtra(fault, field, likely) : diagnoseUnknown(fault, field, likely);
  });
  if (missing.size > 0) diagnoses.push(diagnoseMissing(fault, [...missing]));
  if (needsOneOf && diagnoses.length === 0) {
    const message = 'The goal has neither "in" nor "when", so it does not say how the game is won.';
    const help = 'Add "in" with the room to reach, "when" with a condition such as { "items": ["gold"] }, or both.';
    diagnoses.push({
      finding: { rule: 'schema', path: fault.path, on: 'key', message, help },
      standIn: [shut(fault.path)],
      isLossy: true,
    });
  }
  return diagnoses;
}
