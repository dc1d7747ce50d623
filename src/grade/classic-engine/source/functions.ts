// Which functions a program uses.
import type { Definition, Expression } from '../../../formats/python/syntax/ast.js';
import { nodesIn } from '../../../formats/python/syntax/walk.js';
import type { Span } from '../../../model/finding.js';
import { quoteList } from '../../../util/text.js';
import type { CheckOutcome } from '../../check.js';
import { insideOf, lineAt, type PythonFile, quoteLine, type Token, tokensOf } from './python-file.js';

/** These make a function no more than it was. Any other decorator may hand it to somebody who calls it. */
const PLAIN_DECORATORS = new Set(['staticmethod', 'classmethod', 'property', 'cache', 'lru_cache', 'cached_property']);
/** With these a program can call a function whose name it never spells. */
const LOOKUPS = new Set(['getattr', 'globals', 'locals', 'vars', 'eval', 'exec']);

const holds = (outer: Span, offset: number): boolean => outer.start <= offset && offset < outer.end;

export function nameCalled(callee: Expression): string | undefined {
  if (callee.type === 'call') return nameCalled(callee.callee);
  return callee.type === 'name' || callee.type === 'attribute' ? callee.name : undefined;
}

/** In the order of the file, with methods and nested functions, and without lambdas. */
export function definitionsIn({ program }: PythonFile): Definition[] {
  return [...nodesIn(program)].filter((node): node is Definition => node.type === 'def' && node.name !== 'lambda');
}

function namesIn(token: Token): string[] {
  if (token.kind === 'name') return [token.text];
  if (token.kind !== 'string' || !/^r?f/i.test(token.text)) return [];
  return (insideOf(token).match(/\{[^{}]*/g) ?? []).flatMap((field) => tokensOf(field).flatMap(namesIn));
}

/** The names in each function's own code, and under `undefined` those outside any function. */
function mentionsIn(
  { tokens }: PythonFile,
  definitions: readonly Definition[],
): Map<Definition | undefined, Set<string>> {
  const mentions = new Map([undefined, ...definitions].map((owner) => [owner, new Set<string>()]));
  const open: Definition[] = [];
  let next = 0;
  for (const [at, token] of tokens.entries()) {
    while (open.length > 0 && !holds(open.at(-1)!.at, token.start)) open.pop();
    while (next < definitions.length && definitions[next]!.at.start <= token.start) open.push(definitions[next++]!);
    if (tokens[at - 1]?.text !== 'def') for (const name of namesIn(token)) mentions.get(open.at(-1))!.add(name);
  }
  return mentions;
}

/** The methods of classes that extend one from elsewhere, which may call them, as `cmd.Cmd` calls `do_go`. */
function overridesIn({ program }: PythonFile): Set<object> {
  const classes = [...nodesIn(program)].filter((node) => node.type === 'class');
  const own = new Set<string | undefined>(['object', ...classes.map(({ name }) => name)]);
  return new Set(
    classes.filter(({ bases }) => bases.some((base) => !own.has(nameCalled(base)))).flatMap(({ body }) => body),
  );
}

/**
 * `unused` are named by no code that can run, so one that only calls itself is among them. Naming is enough, since a
 * callback is not called where it is named. `doubtful` are those of them that might be reached in another way.
 */
export function usageOf(file: PythonFile): { unused: Definition[]; doubtful: Set<Definition> } {
  const definitions = definitionsIn(file);
  const mentions = mentionsIn(file, definitions);
  const byName = new Map<string, Definition[]>();
  for (const each of definitions) byName.set(each.name, byName.get(each.name)?.concat(each) ?? [each]);
  const reachedFrom = (roots: readonly Definition[]): Set<Definition | undefined> => {
    const reached = new Set([undefined, ...roots]);
    for (const owner of reached)
      for (const name of mentions.get(owner)!) for (const named of byName.get(name) ?? []) reached.add(named);
    return reached;
  };

  const implicit = definitions.filter(
    ({ name, decorators }) =>
      /^__\w+__$/.test(name) || decorators.some((each) => !PLAIN_DECORATORS.has(nameCalled(each) ?? '')),
  );
  const used = reachedFrom(implicit);
  const unused = definitions.filter((each) => !used.has(each));
  const looksUp = [...used].some((owner) => [...LOOKUPS].some((name) => mentions.get(owner)!.has(name)));
  const overrides = overridesIn(file);
  const maybeUsed = reachedFrom(unused.filter((each) => looksUp || overrides.has(each)));
  return { unused, doubtful: new Set(unused.filter((each) => maybeUsed.has(each))) };
}

export function nameAndQuote(file: PythonFile, definitions: readonly Definition[]): { names: string; lines: string[] } {
  return {
    names: quoteList(
      definitions.map(({ name }) => name),
      'or',
    ),
    lines: definitions.map(({ at }) => quoteLine(file, lineAt(file, at.start))),
  };
}

export function checkUnused(file: PythonFile): CheckOutcome {
  const { unused, doubtful } = usageOf(file);
  if (unused.length === 0) return { status: 'passed' };
  const sure = unused.filter((each) => !doubtful.has(each));
  const { names, lines } = nameAndQuote(file, sure.length > 0 ? sure : unused);
  return sure.length > 0
    ? { status: 'failed', message: `Nothing that runs calls ${names}.`, lines }
    : { status: 'inconclusive', message: `Nothing names ${names}, but a look-up or a base class may call it.`, lines };
}
