// What the source of a program shows without being played: its words of winning, and what leads to them.
import type { Span } from '../../model/finding.js';
import { DECISIVE } from '../shared/ending-sentiment.js';
import { isEnglish } from '../shared/language.js';
import type { SaidText } from './interpreter/machine.js';
import { namesWinning, speaksOfWinning, toneOf } from './play/words.js';
import type { PythonProgram } from './program.js';
import { type Expression, type IfClause, lastNameOf, type Statement } from './syntax/ast.js';
import { nodesIn } from './syntax/walk.js';

export const isPrompt = (node: Expression | Statement): boolean =>
  node.type === 'import'
    ? node.module === 'adventurelib'
    : node.type === 'call' && /^((raw_)?input|cmdloop)$/.test(lastNameOf(node.callee) ?? '');

export const isWithin = (inner: Span, outer: Span): boolean => inner.start >= outer.start && inner.end <= outer.end;

const textOf = (node: Expression | Statement): SaidText[] =>
  node.type === 'literal' && typeof node.value === 'string' ? [{ text: node.value, at: node.at }] : [];

export class Wording {
  readonly #nodes: readonly (Expression | Statement)[];
  readonly #loops: readonly (Expression | Statement)[];
  readonly texts: ReadonlySet<string>;
  /** The texts that show that the game has a goal. */
  readonly signs: readonly SaidText[];
  /** Those that plainly say that it is won. */
  readonly cheers: readonly SaidText[];

  constructor({ files }: PythonProgram) {
    const isCode = (node: Expression | Statement): boolean =>
      node.type !== 'expression' || node.value.type !== 'literal';
    this.#nodes = [...files.values()].flatMap(({ statements }) => [...nodesIn(statements, isCode)]);
    this.#loops = this.#nodes.filter(({ type }) => type === 'while' || type === 'for');
    this.texts = new Set(this.#nodes.flatMap(textOf).map(({ text }) => text));
    this.signs = this.#nodes.flatMap(textOf).filter(({ text }) => text.length > 2 && speaksOfWinning(text));
    // A single word is a value of the program's own, and nothing that it says.
    this.cheers = this.signs.filter(({ text }) => /\W/.test(text) && toneOf(text) >= DECISIVE);
  }

  /** Whether there is more than data: something that could play a game. */
  get hasEngine(): boolean {
    return this.#nodes.some(
      (node) => node.type === 'while' || (node.type === 'def' && node.body.length > 1) || isPrompt(node),
    );
  }

  get firstPrompt(): Span | undefined {
    return this.#nodes.find(isPrompt)?.at;
  }

  /** The first name such as `has_won` or `check_victory`. */
  get winningName(): Span | undefined {
    return this.#nodes.find((node) => 'name' in node && typeof node.name === 'string' && namesWinning(node.name))?.at;
  }

  get isEnglish(): boolean {
    return isEnglish([...this.texts].filter((text) => /[^!-~]/.test(text)).join(' '));
  }

  /** The body of each function and method, by its name. */
  get functions(): Map<string | undefined, readonly Statement[]> {
    return new Map(this.#nodes.flatMap((node) => (node.type === 'def' ? [[node.name, node.body]] : [])));
  }

  /** The variables and attributes that some `while` tests. */
  get loopFlags(): Set<string | undefined> {
    const tests = this.#nodes.flatMap((node) => (node.type === 'while' ? node.test : []));
    return new Set([...nodesIn(tests)].flatMap((node) => lastNameOf(node as Expression) ?? []));
  }

  /** Whether the nearest loop around a statement is a `while`, as a game's own is. */
  isInLoop({ at }: Statement): boolean {
    return this.#loops.findLast((loop) => isWithin(at, loop.at))?.type === 'while';
  }

  get branches(): IfClause[] {
    return this.#nodes.flatMap((node) => (node.type === 'if' ? node.branches : []));
  }
}

/** The texts that a test compares a variable with. */
export function textsComparedWith(variable: string, test: Expression): SaidText[] {
  return [...nodesIn([test])].flatMap((node) =>
    node.type === 'binary' && node.operator === '==' && lastNameOf(node.left) === variable ? textOf(node.right) : [],
  );
}

export const textsIn = (body: readonly (Expression | Statement)[]): SaidText[] => [...nodesIn(body)].flatMap(textOf);
