// JSON files that users write and a schema defines, other than maps: settings, baselines and rubrics.
import type { ErrorObject } from 'ajv';
import { parseJsonText } from '../formats/json/forgiving.js';
import { locateInJson } from '../formats/json/locate.js';
import type { Finding, Place, Span } from '../model/finding.js';
import { defuse } from '../report/escape.js';
import { indexLines } from '../util/line-index.js';
import { suggest } from '../util/suggest.js';
import { formatNumber, printable, quote, quoteList } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { causeOf } from './files.js';
import { loadText } from './load.js';

export type JsonFault = Place & Pick<Finding, 'message' | 'span'>;

export interface JsonFileKind<Value> {
  /** As in "the settings". */
  readonly name: string;
  /** What it calls a key, as in "setting". */
  readonly keyName: string;
  readonly megabytes: number;
  readonly validate: ((value: unknown) => boolean) & { readonly errors?: readonly ErrorObject[] | null | undefined };
  /** What a blank file stands for, if it may be blank. */
  readonly blank?: Value;
  /** Better words than the general ones, for some errors of the schema. */
  messageOf?(error: ErrorObject): string | undefined;
  /** The faults that a schema cannot find. */
  check?(value: Value): readonly JsonFault[] | Promise<readonly JsonFault[]>;
}

const MAX_FAULTS = 20;

const TYPES: Record<string, string> = {
  object: 'an object, in { }',
  array: 'a list, in [ ]',
  string: 'text in quotes',
  boolean: 'true or false',
  integer: 'a whole number',
  number: 'a number',
};

function unknownKey(keyName: string, key: string, known: readonly string[]): string {
  const likely = suggest(key, known);
  const keys = known.filter((each) => each !== '$schema');
  const advice = likely ? `Did you mean ${quote(likely)}?` : `Use ${quoteList(keys, 'or', keys.length)}.`;
  return `There is no ${keyName} ${quote(key)}. ${advice}`;
}

function subjectOf(name: string, path: JsonFault['path']): string {
  const key = path.findLast((step) => typeof step === 'string');
  if (key === undefined) return `T${name.slice(1)}`;
  return `${typeof path.at(-1) === 'number' ? 'Each entry of ' : ''}${quote(key)}`;
}

function generalMessage<Value>(kind: JsonFileKind<Value>, error: ErrorObject, path: JsonFault['path']): string {
  const { keyword, params, parentSchema } = error;
  const subject = subjectOf(kind.name, path);
  if (path.length === 1 && path[0] === 'version' && keyword === 'const') {
    return `This mapkit reads only version ${params.allowedValue} of ${kind.name}. Set "version" to that, or upgrade mapkit.`;
  }
  switch (keyword) {
    case 'additionalProperties':
      return unknownKey(kind.keyName, params.additionalProperty, Object.keys(parentSchema?.properties));
    case 'required':
      return `${subject} must have ${quote(params.missingProperty)}.`;
    case 'enum':
      return `${subject} must be ${quoteList(params.allowedValues, 'or', params.allowedValues.length)}.`;
    case 'minimum':
      return `${subject} must be ${params.limit} or more.`;
    case 'maximum':
      return `${subject} must be ${formatNumber(params.limit)} or less.`;
    case 'minLength':
      return `${subject} must have some text.`;
    case 'type':
      return `${subject} must be ${[params.type]
        .flat()
        .map((type) => TYPES[type])
        .join(' or ')}.`;
    default:
      return `${subject} ${error.message}.`;
  }
}

function schemaFault<Value>(kind: JsonFileKind<Value>, error: ErrorObject): JsonFault {
  const path = error.instancePath
    .split('/')
    .slice(1)
    .map((step) => (/^\d+$/.test(step) ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~')));
  const message = kind.messageOf?.(error) ?? generalMessage(kind, error, path);
  const key: string | undefined = error.params.additionalProperty ?? error.params.propertyName;
  return key === undefined ? { message, path } : { message, path: [...path, key], on: 'key' };
}

async function faultsOf<Value>(kind: JsonFileKind<Value>, value: unknown): Promise<readonly JsonFault[]> {
  if (kind.validate(value)) return kind.check?.(value as Value) ?? [];
  // ajv reports a wrong name twice: under `propertyNames`, and as the test inside it that failed.
  const errors = kind.validate.errors!.filter(({ schemaPath }) => !schemaPath.includes('/propertyNames/'));
  // The rest of a newer file would only look wrong.
  const version = errors.filter(({ instancePath }) => instancePath === '/version');
  return (version.length > 0 ? version : errors).slice(0, MAX_FAULTS).map((error) => schemaFault(kind, error));
}

/** The faults of a file's text, with their places for a text editor to mark. */
export class JsonFileError extends UserError {
  readonly faults: readonly { readonly message: string; readonly span: Span }[];

  constructor(path: string, text: string, faults: readonly JsonFault[]) {
    const lines = indexLines(text);
    const located = faults
      .slice(0, MAX_FAULTS)
      .map((fault) => ({ message: fault.message, span: fault.span ?? locateInJson(text, [fault])[0]! }));
    const rows = located.map(({ message, span }) => {
      const { line, column } = lines.positionAt(span.start);
      return `${printable(path)}:${line}:${column} ${message}`;
    });
    super(defuse(rows.join('\nmapkit: ')));
    this.faults = located;
  }
}

const cannotOpen = (path: string, name: string, cause: string): UserError =>
  new UserError(`Cannot open ${name} in ${quote(path)}: ${cause}.`);

/** Reads a file that is saved in any way that a map may be. Throws a `UserError` that lists its faults. */
export async function readJsonFile<Value>(path: string, kind: JsonFileKind<Value>, encoding?: string): Promise<Value> {
  const decoded = await loadText(path, kind.megabytes * 2 ** 20, encoding).catch((error: unknown) => {
    throw cannotOpen(path, kind.name, causeOf(error));
  });
  if (!decoded) throw cannotOpen(path, kind.name, `the file is larger than ${kind.megabytes} MB`);
  const { text, fault } = decoded;
  if (fault) throw new JsonFileError(path, text, [{ ...fault, message: `${fault.message} ${fault.help}` }]);
  return parseJsonFile(path, kind, text);
}

/** The same, for a text that is already at hand. */
export async function parseJsonFile<Value>(path: string, kind: JsonFileKind<Value>, text: string): Promise<Value> {
  if (text.trim() === '') {
    if (kind.blank === undefined) throw cannotOpen(path, kind.name, 'the file is empty');
    return kind.blank;
  }
  const { value, findings } = parseJsonText(text);
  const faults = findings.length > 0 ? findings : await faultsOf(kind, value);
  if (faults.length > 0) throw new JsonFileError(path, text, faults);
  return value as Value;
}
