// What the assignments of a whole story may put into each variable, whatever their order.
import { addTo } from '../../../util/groups.js';
import { memoised } from '../../../util/memo.js';
import type { TwineBody, TwineExpression, TwineStatement, TwineStory } from '../tree.js';
import { expressionsIn, rootOf, statementsIn } from '../walk.js';

export type TwineLiteral = Extract<TwineExpression, { kind: 'literal' }>;

export function statementsOfStory({ passages, widgets, setUp, handlers }: TwineStory): TwineStatement[] {
  const bodies: TwineBody[] = [setUp, handlers, ...[...passages, ...widgets.values()].map(({ body }) => body)];
  return statementsIn(bodies.flat());
}

export class StoredStrings {
  readonly #values = new Map<string, TwineExpression[]>();
  readonly #known = new Map<string, TwineLiteral[]>();

  constructor(statements: readonly TwineStatement[]) {
    const store = (target: TwineExpression, value: TwineExpression): void => {
      const name = rootOf(target);
      if (name !== undefined) addTo(this.#values, name, value);
    };
    for (const statement of statements) {
      if (statement.kind === 'assign') store(statement.target, statement.value);
      else if (statement.kind === 'loop' && statement.each) store(statement.each.variable, statement.each.of);
      else if (statement.kind === 'input')
        for (const option of statement.options ?? []) store(statement.target, option);
    }
  }

  /** The strings that an expression holds, or that are assigned to its variables, at any remove. */
  in(expression: TwineExpression): TwineLiteral[] {
    return [
      ...new Set(
        expressionsIn(expression).flatMap((part) =>
          part.kind === 'variable' ? this.#of(part.name) : isString(part) ? part : [],
        ),
      ),
    ];
  }

  /** Those of them that do more than show text. */
  readonly markupIn = memoised((value: TwineExpression) => this.in(value).filter(({ markup }) => markup));

  /** Whether its variable is ever given a sum, so that a string may be only a part of it. */
  isJoined(expression: TwineExpression): boolean {
    const values = this.#values.get(rootOf(expression) ?? '') ?? [];
    return values.some(
      (value) => value.kind === 'binary' && value.operator === '+' && this.in(value).some(({ markup }) => markup),
    );
  }

  #of(name: string): TwineLiteral[] {
    const known = this.#known.get(name);
    if (known) return known;
    const [names, found]: [Set<string>, TwineLiteral[]] = [new Set([name]), []];
    for (const each of names) {
      for (const part of this.#values.get(each)?.flatMap(expressionsIn) ?? []) {
        if (part.kind === 'variable') names.add(part.name);
        else if (isString(part)) found.push(part);
      }
    }
    this.#known.set(name, found);
    return found;
  }
}

const isString = (expression: TwineExpression): expression is TwineLiteral =>
  expression.kind === 'literal' && typeof expression.value === 'string';
