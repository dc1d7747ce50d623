import { readFileSync } from 'node:fs';
import type { ErrorObject } from 'ajv';
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import type { Config } from '../../model/generated/config.js';
import { validate } from '../../model/generated/config-validator.js';
import { suggest } from '../../model/suggest.js';
import { printable, quote, quoteList } from '../../model/text.js';
import { UserError } from '../../model/user-error.js';
import { causeOf } from '../../read/files.js';
import { indexLines } from '../../read/lines.js';
import { unknownLevel, unknownRule } from './rule-names.js';

interface Fault {
  readonly offset: number;
  readonly message: string;
}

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

function schemaFault(error: ErrorObject, tree: Node): Fault {
  const path = error.instancePath.split('/').slice(1);
  const key: string | undefined = error.params.additionalProperty ?? error.params.propertyName;
  const steps = path.map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  const node = findNodeAtLocation(tree, key === undefined ? steps : [...steps, key]);
  return { offset: (key === undefined ? node : node?.parent)?.offset ?? 0, message: messageOf(error, path) };
}

function syntaxFault({ error, offset }: ParseError): Fault {
  const cause = printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&');
  return { offset, message: `The settings are not valid JSON: ${cause.toLowerCase()}.` };
}

function textOf(path: string): string {
  try {
    return new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    throw new UserError(`Cannot open the settings in ${quote(path)}: ${causeOf(error)}.`);
  }
}

/** Reads a config file, which may have comments and trailing commas. Throws a `UserError` that lists its faults. */
export function readConfig(path: string): Config {
  const text = textOf(path);
  const refusal = (faults: readonly Fault[]): UserError => {
    const lines = indexLines(text);
    const rows = faults
      .toSorted((a, b) => a.offset - b.offset)
      .map(({ offset, message }) => {
        const { line, column } = lines.positionAt(offset);
        return `${printable(path)}:${line}:${column} ${message}`;
      });
    return new UserError(rows.join('\nmapkit: '));
  };

  const errors: ParseError[] = [];
  let tree: Node | undefined;
  try {
    tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch {
    // The parser reports every fault in `errors` but this one, which overflows its stack.
    throw refusal([{ offset: 0, message: 'The settings are nested too deeply.' }]);
  }
  if (errors[0]) throw refusal([syntaxFault(errors[0])]);
  if (!tree) return {};
  const config: unknown = JSON.parse(JSON.stringify(getNodeValue(tree)));
  if (validate(config)) return config as Config;
  // ajv reports a wrong name twice: under `propertyNames`, and as the test inside it that failed.
  const faults = (validate.errors ?? []).filter(({ schemaPath }) => !schemaPath.includes('/propertyNames/'));
  throw refusal(faults.map((error) => schemaFault(error, tree)));
}
