// What the assignments of a whole story may put into its arrays, so that a loop over one can be written out.
import { addTo } from '../../../util/groups.js';
import type { TwineExpression, TwineStatement } from '../tree.js';
import { expressionsIn, rootOf } from '../walk.js';

type Member = string | number;
type Assignment = Extract<TwineStatement, { kind: 'assign' }>;

const isMember = (value: unknown): value is Member => typeof value === 'string' || typeof value === 'number';
const memberOf = (value: TwineExpression): Member | undefined =>
  value.kind === 'literal' && isMember(value.value) ? value.value : undefined;

/** What an array that is given to a variable may hold, besides what it held. Undefined stands for anything. */
function membersIn(value: TwineExpression, name: string): (Member | undefined)[] {
  if (value.kind === 'array') return value.items.map(memberOf);
  if (value.kind === 'variable' && value.name === name) return [];
  if (value.kind !== 'binary' || (value.operator !== '+' && value.operator !== '-')) return [undefined];
  return [...membersIn(value.left, name), ...(value.operator === '+' ? membersIn(value.right, name) : [])];
}

function membersAdded({ operation, target, value }: Assignment, name: string): (Member | undefined)[] {
  if (target.kind !== 'variable') return [undefined];
  if (operation === 'set') return membersIn(value, name);
  return operation === 'push' || operation === 'pushUnique' ? [memberOf(value)] : [];
}

export class StoredArrays {
  readonly #assignments = new Map<string, Assignment[]>();
  readonly #values = new Map<string, TwineExpression[]>();
  /** The variables that code or another name may change. */
  readonly #loose = new Set<string>();
  #isAnyLoose = false;

  constructor(statements: readonly TwineStatement[]) {
    for (const statement of statements) {
      if (statement.kind === 'assign') this.#assign(statement);
      else if (statement.kind === 'loop' && statement.each)
        addTo(this.#values, rootOf(statement.each.variable) ?? '', statement.each.of);
      else if (statement.kind === 'call') {
        const args: TwineExpression = { kind: 'array', items: statement.args, span: statement.span };
        for (const name of ['_args', '$args']) addTo(this.#values, name, args);
        for (const each of statement.args) if (each.kind === 'variable') this.#loose.add(each.name);
      } else if (statement.kind === 'opaque') {
        if (statement.writes === 'any') this.#isAnyLoose = true;
        else for (const name of statement.writes) this.#loose.add(name);
      }
    }
  }

  #assign(assignment: Assignment): void {
    const { target, value } = assignment;
    const name = rootOf(target) ?? '';
    addTo(this.#assignments, name, assignment);
    addTo(this.#values, name, value);
    if (value.kind === 'variable' && value.name !== name) this.#loose.add(value.name);
  }

  /** All that a variable's array ever holds, if that is only strings and numbers that are written out. */
  membersOf(name: string): Member[] | undefined {
    const members = (this.#assignments.get(name) ?? []).flatMap((each) => membersAdded(each, name));
    const isClosed = !this.#isAnyLoose && !this.#loose.has(name) && members.length > 0;
    return isClosed && members.every(isMember) ? [...new Set(members)] : undefined;
  }

  /** The length of the longest array that is written in an expression or given to its variables, at any remove. */
  longestIn(expression: TwineExpression): number {
    const [values, names] = [[expression], new Set<string>()];
    let longest = 0;
    for (const value of values) {
      for (const part of expressionsIn(value)) {
        if (part.kind === 'array') longest = Math.max(longest, part.items.length);
        if (part.kind !== 'variable' || names.has(part.name)) continue;
        names.add(part.name);
        for (const each of this.#values.get(part.name) ?? []) values.push(each);
      }
    }
    return longest;
  }
}
