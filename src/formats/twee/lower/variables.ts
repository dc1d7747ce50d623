// Where a story reads and writes each of its variables.
import type { Span } from '../../../model/finding.js';
import { groupBy } from '../../../util/groups.js';
import { getOrInsert } from '../../../util/memo.js';
import type { StoryVariable } from '../../story-map.js';
import type { TwineExpression, TwineStatement } from '../tree.js';
import { expressionsIn, expressionsOf, rootOf } from '../walk.js';
import type { Encoding } from './encoding.js';

/** A widget's own, and those that the parser makes up. */
const NOT_THE_AUTHORS = /^(?:[_$]args|_contents)$|\s/;

function targetOf(statement: TwineStatement): TwineExpression | undefined {
  return statement.kind === 'assign' || statement.kind === 'input'
    ? statement.target
    : statement.kind === 'loop'
      ? statement.each?.variable
      : undefined;
}

export function variablesOf(statements: readonly TwineStatement[], encoding: Encoding): StoryVariable[] {
  const found = new Map<string, { reads: Span[]; writes: Span[] }>();
  const entryOf = (name: string) => getOrInsert(found, name, () => ({ reads: [], writes: [] }));
  const setByCode = new Set<string>();
  const codeReads: [name: string, span: Span][] = [];
  let isAnySet = false;
  for (const statement of statements) {
    const target = targetOf(statement);
    const name = target && rootOf(target);
    if (name !== undefined) entryOf(name).writes.push(target!.span);
    for (const expression of expressionsOf(statement)) {
      const [own, ...inner] = expressionsIn(expression).filter((part) => part.kind === 'variable');
      for (const part of own && (expression !== target || name === undefined) ? [own, ...inner] : inner)
        entryOf(part.name).reads.push(part.span);
    }
    if (statement.kind !== 'opaque') continue;
    for (const each of statement.reads) codeReads.push([each, statement.span]);
    if (statement.writes === 'any') isAnySet = true;
    else for (const each of statement.writes) setByCode.add(each);
  }
  for (const name of setByCode) entryOf(name);
  // Scripts often test for a variable that a story need not have, and the place of the read is not known.
  for (const [name, span] of codeReads) if (entryOf(name).writes.length > 0) entryOf(name).reads.push(span);
  const slots = groupBy(encoding.slots, ({ variable }) => (variable === undefined ? [] : [variable]));
  return [...found]
    .filter(([name]) => !NOT_THE_AUTHORS.test(name))
    .map(([name, uses]) => {
      const names = slots.get(name)?.map((slot) => encoding.namesOf(slot)) ?? [];
      const [flags, counters] = [names.flatMap((each) => each.flags), names.flatMap((each) => each.counters)];
      return { name, ...uses, isSetByCode: isAnySet || setByCode.has(name), flags, counters };
    });
}
