// Whether a function of its own loads the map.
import type { Definition, Of } from '../../../formats/python/syntax/ast.js';
import { nodesIn } from '../../../formats/python/syntax/walk.js';
import type { CheckOutcome } from '../../check.js';
import { definitionsIn, nameAndQuote, nameCalled, usageOf } from './functions.js';
import { lineAt, type PythonFile, quoteLine } from './python-file.js';

type CallTest = (call: Of<'call'>) => boolean;

const LOAD = /^loads?$/;
const READ = /^(open|read|read_text|read_bytes)$/;

const named =
  (pattern: RegExp): CallTest =>
  ({ callee }) =>
    pattern.test(nameCalled(callee) ?? '');

/** Tells a call of `json.load` or `json.loads`, under whatever name it was imported. */
function jsonLoadTest({ program }: PythonFile): CallTest {
  const imports = [...nodesIn(program)]
    .filter((node) => node.type === 'import')
    .filter(({ module }) => module.endsWith('json'));
  const modules = new Set<string | undefined>(['json', ...imports.map(({ module, alias }) => alias ?? module)]);
  const imported = imports.flatMap(({ names = [] }) => names).filter(({ name }) => LOAD.test(name));
  const names = new Set([
    ...(imports.length > 0 ? ['load', 'loads'] : []),
    ...imported.flatMap(({ alias }) => alias ?? []),
  ]);
  return ({ callee }) =>
    callee.type === 'attribute'
      ? LOAD.test(callee.name) && modules.has(nameCalled(callee.object))
      : callee.type === 'name' && names.has(callee.name);
}

const callsIn = (body: Definition['body'], test: CallTest): Of<'call'>[] =>
  [...nodesIn(body)].filter((node) => node.type === 'call').filter(test);

/** Whether it returns something, or keeps something in a global or in an object. */
function handsOn({ body }: Definition): boolean {
  return [...nodesIn(body)].some(
    (node) =>
      node.type === 'global' ||
      (node.type === 'return' && node.value !== undefined) ||
      (node.type === 'assign' && node.targets.some(({ type }) => type === 'attribute')),
  );
}

export function checkLoader(file: PythonFile): CheckOutcome {
  const { unused, doubtful } = usageOf(file);
  const idle = new Set(unused.filter((each) => !doubtful.has(each)));
  const used = definitionsIn(file).filter((each) => !idle.has(each));
  const isLoad = jsonLoadTest(file);
  const calling = (test: CallTest) => (each: Definition) => callsIn(each.body, test).length > 0;
  const asksPlayer = calling(named(/^input$/));
  const loaders = used.filter(calling(isLoad));
  if (loaders.some((each) => handsOn(each) && !asksPlayer(each))) return { status: 'passed' };

  const cases = [
    [
      'inconclusive',
      loaders.filter((each) => handsOn(each) || !asksPlayer(each)),
      'loads the map, but seems to have another job too.',
    ],
    ['failed', loaders, 'plays the game as well. Loading the map needs a function of its own.'],
    ['inconclusive', used.filter(calling(named(READ))), 'reads a file, but does not call json.load.'],
    ['failed', [...idle].filter(calling(isLoad)), 'would load the map, but nothing that runs calls it.'],
  ] as const;
  for (const [status, functions, finding] of cases) {
    const { names, lines } = nameAndQuote(file, functions.slice(0, 1));
    if (functions.length > 0) return { status, message: `${names} ${finding}`, lines };
  }
  const lines = callsIn(file.program, isLoad).map(({ at }) => quoteLine(file, lineAt(file, at.start)));
  const message = lines.length > 0 ? 'The map is loaded outside any function.' : 'No function loads a JSON file.';
  return { status: 'failed', message, lines };
}
