// Whether a story can arrive at a passage's name without spelling it out, as in `<<goto "Room " + $n>>`.
import { stringIn } from '../../../formats/twee/markup/nodes.js';
import type { TwineExpression, TwineStatement } from '../../../formats/twee/tree.js';
import { rootOf } from '../../../formats/twee/walk.js';
import type { Span } from '../../../model/finding.js';
import { groupBy } from '../../../util/groups.js';
import { targetsIn } from './passage-mentions.js';
import type { ParsedStory } from './story.js';

const ARGUMENTS = /^[$_]args$/;

function changedBy(statement: TwineStatement): readonly (string | undefined)[] {
  if (statement.kind === 'assign' || statement.kind === 'input') return [rootOf(statement.target)];
  if (statement.kind === 'loop') return statement.each ? [rootOf(statement.each.variable)] : [];
  if (statement.kind === 'call') return ['_args'];
  return statement.kind === 'opaque' && statement.writes !== 'any' ? statement.writes : [];
}

/** Undefined where they are not known. */
function valuesStoredBy(statement: TwineStatement): readonly TwineExpression[] | undefined {
  if (statement.kind === 'assign') return [statement.value];
  if (statement.kind === 'loop') return [statement.each!.of];
  if (statement.kind === 'call') return statement.args;
  return statement.kind === 'input' && statement.options
    ? [...statement.options, ...(statement.initial ? [statement.initial] : [])]
    : undefined;
}

const edgeOf = (sum: TwineExpression, side: 'left' | 'right'): string =>
  sum.kind === 'binary' && sum.operator === '+' ? edgeOf(sum[side], side) : (stringIn(sum) ?? '');

/** The first place that may work the name out. A value that is only copied about is spelt somewhere, and is not one. */
export function findComputed({ statements, expressions }: ParsedStory, name: string): Span | undefined {
  const changes = groupBy(statements, changedBy);
  const isAnyChanged = statements.some((each) => each.kind === 'opaque' && each.writes === 'any');
  const targets = new Set([...statements, ...expressions].flatMap(targetsIn).map(([target]) => target));
  const followed = new Set<string>();

  /** The expressions whose values it may have, or undefined if it may make the name. */
  const sourcesOf = (value: TwineExpression): readonly TwineExpression[] | undefined => {
    switch (value.kind) {
      case 'literal':
        // A number does not look like a name where it is stored.
        return typeof value.value === 'number' && String(value.value) === name && !targets.has(value) ? undefined : [];
      case 'current':
      case 'previous':
      case 'history':
      case 'not':
      case 'includes':
        return [];
      case 'either':
        return value.among;
      case 'array':
        return value.items;
      case 'object':
        return value.entries.map(([, entry]) => entry);
      case 'property':
        return [value.of];
      case 'conditional':
        return [value.ifTrue, value.ifFalse];
      case 'binary':
        if (value.operator === 'and' || value.operator === 'or') return [value.left, value.right];
        if (value.operator !== '+') return Number.isNaN(Number(name)) ? [value.left] : undefined;
        return name.startsWith(edgeOf(value, 'left')) && name.endsWith(edgeOf(value, 'right')) ? undefined : [];
      case 'variable': {
        const variable = ARGUMENTS.test(value.name) ? '_args' : value.name;
        if (followed.has(variable)) return [];
        followed.add(variable);
        const stored = changes.get(variable)?.map(valuesStoredBy);
        return !stored || isAnyChanged || stored.includes(undefined) ? undefined : stored.flatMap((values) => values!);
      }
      default:
        return undefined;
    }
  };

  for (const target of targets) {
    const pending = [target];
    for (const value of pending) {
      const sources = sourcesOf(value);
      if (!sources) return target.span;
      for (const source of sources) pending.push(source);
    }
  }
  return statements.find((each) => each.kind === 'opaque' && each.leads === 'anywhere')?.span;
}
