// What to say of a program that has no table of rooms.
import type { Finding, Span } from '../../model/finding.js';
import { quote } from '../../util/text.js';
import type { EndlessWalk } from './play/walk.js';
import type { PythonProgram } from './program.js';
import { type Expression, lastNameOf, type Of, type Statement } from './syntax/ast.js';
import { nodesIn } from './syntax/walk.js';
import { isPrompt, textsIn } from './wording.js';

const MIN_SCENES = 3;
const MIN_BRANCHES = 3;
const MIN_PROMPTS = 2;
const SENTENCE = /\S+ \S+ \S+/;
const COORDINATE = /^(\w+_)?(x|y|row|col|column)(_\w+)?$|^[a-z]+[XY]$|^[xy](pos|loc|coord)/;

type Code = readonly (Expression | Statement)[];
type Refusal = Pick<Finding, 'rule' | 'message' | 'help'>;

export const NO_ROOMS: Refusal = {
  rule: 'schema',
  message:
    "No map was found: looked for a dictionary or list of rooms whose exits name one another, like {'Hall': {'South': 'Cellar'}, 'Cellar': {'North': 'Hall'}}.",
  help: 'Name the file that starts the game. Rooms that are made at random, or that only a window or a library leads through, are not seen.',
};

const IN_A_TABLE =
  "the rooms in one dictionary, like {'Hall': {'South': 'Cellar'}}, or write the map as JSON and check the game against it with \"mapkit test\".";

const speaks = (node: Expression | Statement): boolean => node.type === 'literal' && SENTENCE.test(String(node.value));

/** A scene tells the player something, and then asks or leads on. An engine's methods and helpers are no scenes. */
function isSceneByScene({ files }: PythonProgram): boolean {
  const outer = [...files.values()]
    .flatMap(({ statements }) => [...nodesIn(statements, ({ type }) => type !== 'class')])
    .filter((node) => node.type === 'def' || node.type === 'class');
  const isHelper = (one: Of<'def' | 'class'>): boolean =>
    one.type === 'def' && one.parameters.length > 0 && ![...nodesIn(one.body)].some(isPrompt);
  const names = new Set(outer.filter((one) => !isHelper(one)).map(({ name }) => name));
  const isScene = ({ name, body, type }: Of<'def' | 'class'>): boolean => {
    const inner = [...nodesIn(body)];
    const leadsOn = (node: Expression | Statement): boolean =>
      type === 'def'
        ? isPrompt(node) || (node.type === 'name' && node.name !== name && names.has(node.name))
        : node.type === 'def' && /enter|play|run|start/.test(node.name);
    return inner.some(leadsOn) && inner.some(speaks);
  };
  return outer.filter(isScene).length >= Math.max(MIN_SCENES, outer.length / 3);
}

function movesByCoordinates(nodes: Code): boolean {
  const stepped = nodes.flatMap((node) => {
    if (node.type === 'update') return [node.target];
    return node.type === 'assign' && node.value.type === 'binary' && /^[+-]$/.test(node.value.operator)
      ? node.targets
      : [];
  });
  const names = new Set(stepped.map((target) => lastNameOf(target) ?? '').filter((name) => COORDINATE.test(name)));
  return names.size > 1 && nodes.some((node) => node.type === 'index' && node.object.type === 'index');
}

/** A saved game is read too, but by a program that also writes. */
function readsFiles(nodes: Code): boolean {
  const opens = nodes.filter((node) => node.type === 'call' && lastNameOf(node.callee) === 'open') as Of<'call'>[];
  const writes = opens.filter(({ args: [, mode] }) => mode?.type === 'literal' && /[wax]/.test(String(mode.value)));
  return opens.length > writes.length * 2;
}

function styleOf(program: PythonProgram): string | undefined {
  const nodes = [...program.files.values()].flatMap(({ statements }) => [...nodesIn(statements)]);
  const prompts = nodes.filter(isPrompt).length;
  if (prompts === 0) return undefined;
  if (movesByCoordinates(nodes)) return 'moves the player by coordinates';
  const loadsJson = nodes.some((node) => node.type === 'attribute' && lastNameOf(node.object) === 'json');
  if (isSceneByScene(program) && !(loadsJson && readsFiles(nodes))) return 'has a function or class for each scene';
  if (readsFiles(nodes)) return 'builds its world from other files';
  const telling = nodes.flatMap((node) => (node.type === 'if' ? node.branches : []));
  const branches = telling.filter(({ body }) =>
    body.some((one) => one.type === 'expression' && textsIn([one]).length > 0),
  );
  return prompts >= MIN_PROMPTS && branches.length >= MIN_BRANCHES ? 'keeps its choices in if statements' : undefined;
}

export function refusalOf(program: PythonProgram): Refusal {
  const style = styleOf(program);
  if (style === undefined) return NO_ROOMS;
  const message = `This Python program ${style}, and no table of rooms with exits was found. mapkit does not read that style.`;
  return { rule: 'not-read', message, help: `Keep ${IN_A_TABLE}` };
}

export function refusalOfEndless({ key, at }: EndlessWalk): Refusal & { readonly span: Span } {
  return {
    rule: 'not-read',
    message: `This Python program seems to keep the player's place in ${quote(key)}, but new places were still turning up when mapkit had to stop walking it.`,
    help: `Stop the player at the edges of the world, if it has none. Or keep ${IN_A_TABLE}`,
    span: at,
  };
}
