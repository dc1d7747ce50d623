import { isObject } from '../../model/document.js';
import { duplicateKeys } from '../json/duplicates.js';
import { recognise } from '../json/recognise.js';
import { readNative, refused } from '../mapkit/read.js';
import { noMap } from '../shared/no-map.js';
import type { Reading, ReadOptions } from '../source.js';
import { syntaxFault, unreadable } from '../unreadable.js';
import { parseYaml, Unreadable } from './parse.js';
import { retype } from './retype.js';
import { YamlTree } from './tree.js';

const MAP_KEY = /\b(mapkit|rooms|roomtype|exits|locations|north|south|east|west)["']? ?:/i;
const CHECK_THE_FILE = 'Check that this is the right file; "mapkit convert --to yaml" shows what a map looks like.';

/** Files that lie beside maps, by the fields that mark them. A step or a variable in one may well be called "exit". */
const OTHER_KINDS: readonly (readonly [kind: string, ...fields: string[]])[] = [
  ['a CI workflow', 'on', 'jobs'],
  ['a CI workflow', 'version', 'jobs'],
  ['a CI pipeline', 'stages'],
  ['a GitHub action', 'name', 'runs'],
  ['a Compose file', 'services'],
  ['a Kubernetes object', 'apiVersion', 'kind'],
  ['a description of an API', 'info', 'paths'],
];

function otherKindOf(document: unknown, text: string): string | undefined {
  if (!isObject(document) || /\b(roomtype|exits|north|south|east|west)["']? ?:/i.test(text)) return undefined;
  return OTHER_KINDS.find(([, ...fields]) => fields.every((field) => Object.hasOwn(document, field)))?.[0];
}

function readParsed(text: string, options: ReadOptions): Reading {
  const [first, second] = parseYaml(text);
  if (!first) {
    const fault = { rule: 'schema', message: 'The file holds nothing but comments.', help: CHECK_THE_FILE } as const;
    return noMap('yaml', fault, { isNotAMap: true });
  }
  if (second) {
    const help = 'Keep one map to a file, and remove the "---" inside it.';
    throw new Unreadable(syntaxFault('A second YAML document starts here.', help, second.range[0]));
  }
  const tree = new YamlTree(first.contents!);
  const document = tree.value;
  const parsed: Reading = {
    format: 'yaml',
    document,
    findings: duplicateKeys(text, { value: document, repeats: tree.repeats, liberties: new Map() }),
    notes: [],
    locate: (places) => places.map((place) => tree.locate(place)),
  };
  const native = readNative(parsed, options);
  if (native && isObject(document)) retype(tree, document, native.format === 'mapkit');
  const kind = native ? undefined : otherKindOf(document, text);
  if (kind) return { ...refused(parsed, `The file is ${kind}, not a map.`, CHECK_THE_FILE), isNotAMap: true };
  return { ...(native ?? recognise(parsed, text, options)), format: 'yaml' };
}

export function readYaml(text: string, options: ReadOptions): Reading {
  try {
    return readParsed(text, options);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    // Templates and streams of documents are common in a project, and are no broken map.
    return { ...unreadable('yaml', error.finding), isNotAMap: !MAP_KEY.test(text) };
  }
}
