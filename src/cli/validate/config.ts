import type { ErrorObject } from 'ajv';
import { parseJsonText } from '../../formats/json/forgiving.js';
import { locateInJson } from '../../formats/json/locate.js';
import type { Finding, Place } from '../../model/finding.js';
import type { Config } from '../../model/generated/config.js';
import { validate } from '../../model/generated/config-validator.js';
import { causeOf } from '../../node/files.js';
import { loadText } from '../../node/load.js';
import { defuse } from '../../report/escape.js';
import { indexLines } from '../../util/line-index.js';
import { suggest } from '../../util/suggest.js';
import { printable, quote, quoteList } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import { unknownLevel, unknownRule } from './rule-names.js';

type Fault = Place & Pick<Finding, 'message' | 'span'>;

const MAX_BYTES = 2 ** 20;
const MAX_FAULTS = 20;

const KINDS: Record<string, string> = {
  object: 'an object, in { }',
  array: 'a list, in [ ]',
  string: 'text in quotes',
  boolean: 'true or false',
  integer: 'a whole number',
  number: 'a number',
};

function unknownSetting(name: string, known: readonly string[]): string {
  const likely = suggest(name, known);
  const settings = known.filter((each) => each !== '$schema');
  const advice = likely ? `Did you mean ${quote(likely)}?` : `Use ${quoteList(settings, 'or', settings.length)}.`;
  return `There is no setting ${quote(name)}. ${advice}`;
}

function messageOf({ keyword, params, data, parentSchema }: ErrorObject, path: readonly string[]): string {
  const [setting] = path;
  const subject =
    setting === undefined ? 'The settings' : `${path.length > 1 ? 'Each entry of ' : ''}${quote(setting)}`;
  switch (keyword) {
    case 'additionalProperties':
      return unknownSetting(params.additionalProperty, Object.keys(parentSchema?.properties));
    case 'propertyNames':
      return unknownRule(params.propertyName);
    case 'enum':
      return unknownLevel(typeof data === 'string' ? data : JSON.stringify(data));
    case 'const':
      return `This mapkit reads only version ${params.allowedValue} of the settings. Set "version" to that, or upgrade mapkit.`;
    case 'minimum':
      return `${subject} must be ${params.limit} or more.`;
    case 'minLength':
      return `${subject} must have some text.`;
    default:
      return `${subject} must be ${KINDS[params.type]}.`;
  }
}

function schemaFault(error: ErrorObject): Fault {
  const steps = error.instancePath.split('/').slice(1);
  const message = messageOf(error, steps);
  const path = steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  const key: string | undefined = error.params.additionalProperty ?? error.params.propertyName;
  return key === undefined ? { message, path } : { message, path: [...path, key], on: 'key' };
}

function faultsOf(value: unknown): Fault[] {
  if (validate(value)) return [];
  // ajv reports a wrong name twice: under `propertyNames`, and as the test inside it that failed.
  return (validate.errors ?? []).filter(({ schemaPath }) => !schemaPath.includes('/propertyNames/')).map(schemaFault);
}

function refusal(path: string, text: string, faults: readonly Fault[]): UserError {
  const lines = indexLines(text);
  const rows = faults.map((fault) => {
    const { line, column } = lines.positionAt((fault.span ?? locateInJson(text, [fault])[0]!).start);
    return `${printable(path)}:${line}:${column} ${fault.message}`;
  });
  return new UserError(defuse(rows.join('\nmapkit: ')));
}

/** Reads a config file, saved in any way that a map may be. Throws a `UserError` that lists its faults. */
export async function readConfig(path: string, label?: string): Promise<Config> {
  const cannotOpen = (cause: string): UserError =>
    new UserError(`Cannot open the settings in ${quote(path)}: ${cause}.`);
  const decoded = await loadText(path, MAX_BYTES, label).catch((error: unknown) => {
    throw cannotOpen(causeOf(error));
  });
  if (!decoded) throw cannotOpen('the file is larger than 1 MB');
  const { text, fault } = decoded;
  if (fault) throw refusal(path, text, [{ ...fault, message: `${fault.message} ${fault.help}` }]);
  if (text.trim() === '') return {};
  const { value, findings } = parseJsonText(text);
  const faults = findings.length > 0 ? findings : faultsOf(value);
  if (faults.length > 0) throw refusal(path, text, faults.slice(0, MAX_FAULTS));
  const config = value as Config;
  if (config.encoding !== undefined) {
    const { encodingOf, unknownEncoding } = await import('../../formats/encoding-labels.js');
    const wrong = { path: ['encoding'], message: unknownEncoding(config.encoding) };
    if (encodingOf(config.encoding) === undefined) throw refusal(path, text, [wrong]);
  }
  return config;
}

/** The one setting that every command obeys. A file without it is not checked, since its faults stop only `validate`. */
export async function readEncodingSetting(path: string): Promise<string | undefined> {
  const decoded = await loadText(path, MAX_BYTES).catch(() => undefined);
  return /["']encoding["']/.test(decoded?.text ?? '') ? (await readConfig(path)).encoding : undefined;
}
