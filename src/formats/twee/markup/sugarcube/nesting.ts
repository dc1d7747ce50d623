// Which of SugarCube's tags belong together.

import { increment } from '../../../../util/groups.js';
import type { MarkupContext } from '../context.js';
import type { Excerpt } from '../excerpt.js';
import type { Regions } from '../regions.js';
import type { MacroTag, SugarCubeToken } from './tokens.js';

const CONTAINERS: ReadonlySet<string> = new Set(
  `if switch for link button click linkappend linkprepend linkreplace append prepend replace capture nobr silent silently
  timed repeat type done do widget cycle listbox createaudiogroup createplaylist script`.split(/\s+/),
);
const PARENTS = new Map(
  Object.entries({
    else: ['if'],
    elseif: ['if'],
    case: ['switch'],
    default: ['switch'],
    next: ['timed'],
    option: ['cycle', 'listbox'],
    optionsfrom: ['cycle', 'listbox'],
  }),
);

/** The name of the macro that a tag closes. */
function closedBy({ name }: MacroTag): string | undefined {
  if (name.startsWith('/')) return name.slice(1);
  return name.startsWith('end') && CONTAINERS.has(name.slice(3)) ? name.slice(3) : undefined;
}

/**
 * For each macro that is closed, by its index, the indexes of its clauses and last of its closing tag.
 * Tags that belong to nothing are reported, and have an empty list.
 */
export function pairTags(
  tokens: readonly SugarCubeToken[],
  source: Excerpt,
  context: MarkupContext,
): Map<number, number[]> {
  const pairs = new Map<number, number[]>();
  const closed = new Set(tokens.map((token) => token.kind === 'macro' && closedBy(token)));
  const open: { name: string; index: number; clauses: number[] }[] = [];
  const counts = new Map<string, number>();
  // SugarCube looks for a closing tag inside comments too, and a script may define these names anew.
  const isSure = !tokens.some(
    ({ kind, start, end }) => /comment|verbatim/.test(kind) && /<<(?:\/|end)/.test(source.text.slice(start, end)),
  );
  let hasFault = !isSure;
  const reject = (index: number, message: string, help: string): void => {
    const { name, start, end } = tokens[index] as MacroTag;
    pairs.set(index, []);
    // One slip upsets the tags that follow it.
    if (!hasFault && !context.scripts.macroNamed(name)) context.fault(message, help, source.spanOf(start, end));
    hasFault = true;
  };
  const abandon = (): void => {
    const { name, index, clauses } = open.pop()!;
    counts.set(name, counts.get(name)! - 1);
    if (CONTAINERS.has(name))
      reject(index, `The macro <<${name}>> is never closed.`, `Add <</${name}>> where it should end.`);
    for (const clause of clauses) pairs.set(clause, []);
  };

  tokens.forEach((token, index) => {
    if (token.kind !== 'macro') return;
    const { name } = token;
    const closing = closedBy(token);
    const parents = PARENTS.get(name);
    if (closing !== undefined && counts.get(closing)) {
      while (open.at(-1)!.name !== closing) abandon();
      const { index: opener, clauses } = open.pop()!;
      counts.set(closing, counts.get(closing)! - 1);
      pairs.set(opener, [...clauses, index]);
    } else if (closing !== undefined) {
      if (CONTAINERS.has(closing))
        reject(
          index,
          `The tag <<${name}>> closes nothing.`,
          `Remove it, or add the <<${closing}>> that it belongs to.`,
        );
      else pairs.set(index, []);
    } else if (parents?.includes(open.at(-1)?.name ?? '')) open.at(-1)!.clauses.push(index);
    else if (parents && open.every(({ name: outer }, depth) => depth < 20 && CONTAINERS.has(outer))) {
      if (parents.some((parent) => counts.get(parent))) pairs.set(index, []);
      else
        reject(
          index,
          `The tag <<${name}>> stands outside any <<${parents[0]}>>.`,
          `Move it between <<${parents[0]}>> and <</${parents[0]}>>.`,
        );
    } else if (parents) pairs.set(index, []);
    else if (CONTAINERS.has(name) || closed.has(name)) {
      open.push({ name, index, clauses: [] });
      increment(counts, name);
    }
  });
  while (open.length > 0) abandon();
  return pairs;
}

/** The value of an attribute, by a pattern for its name. */
export function attributeIn(attributes: Excerpt, name: string): Excerpt | undefined {
  const found = new RegExp(String.raw`\s${name}\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))`, 'di').exec(attributes.text);
  const range = found?.indices?.slice(1).find(Boolean);
  return range && attributes.slice(...range);
}

/** Names each element by the selectors that find it. */
export function addElements(tokens: readonly SugarCubeToken[], source: Excerpt, regions: Regions): void {
  const open = new Map<string, (SugarCubeToken & { kind: 'element' })[]>();
  for (const token of tokens) {
    if (token.kind !== 'element') continue;
    if (!token.name.startsWith('/')) {
      if (!open.get(token.name)?.push(token)) open.set(token.name, [token]);
      continue;
    }
    const opener = open.get(token.name.slice(1))?.pop();
    if (!opener) continue;
    const named = (attribute: string, sign: string): string[] =>
      attributeIn(opener.attributes, attribute)
        ?.text.split(/\s+/)
        .map((name) => sign + name) ?? [];
    const selectors =
      opener.name === '@@'
        ? (opener.attributes.text.match(/[#.][\w-]+/g) ?? [])
        : [...named('id', '#'), ...named('class', '.')];
    for (const selector of selectors) regions.add(selector, source.spanOf(opener.start, token.end));
  }
  for (const selector of ['#passages', '.passage']) regions.add(selector, source.span);
}
