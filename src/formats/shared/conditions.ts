// Conditions joined into one, with whatever is constant worked out.
import type { Condition } from '../../model/generated/map.js';

export const ALWAYS: Condition = {};
export const NEVER: Condition = { not: {} };

export const isAlways = (condition: Condition): boolean => Object.keys(condition).length === 0;
export const isNever = ({ not }: Condition): boolean => not !== undefined && isAlways(not);

const isOnly = (condition: Condition, field: keyof Condition): boolean =>
  field in condition && Object.keys(condition).length === 1;

export function negate(condition: Condition): Condition {
  return isOnly(condition, 'not') ? condition.not! : { not: condition };
}

export function anyOf(conditions: readonly Condition[]): Condition {
  if (conditions.some(isAlways)) return ALWAYS;
  const any = conditions.flatMap((one) => (isNever(one) ? [] : isOnly(one, 'any') ? one.any! : [one]));
  return any.length > 1 ? { any } : (any[0] ?? NEVER);
}

export function allOf(conditions: readonly Condition[]): Condition {
  if (conditions.some(isNever)) return NEVER;
  const lists = (['items', 'flags', 'visited'] as const).flatMap((field) => {
    const names = [...new Set(conditions.flatMap((one) => one[field] ?? []))];
    return names.length > 0 ? [[field, names] as const] : [];
  });
  const all = conditions
    .flatMap(({ items: _items, flags: _flags, visited: _visited, all = [], ...rest }) => [...all, rest])
    .filter((rest) => !isAlways(rest));
  return { ...Object.fromEntries(lists), ...(all.length > 1 ? { all } : all[0]) };
}

export function atLeast(wanted: number, conditions: readonly Condition[]): Condition {
  const count = wanted - conditions.filter(isAlways).length;
  const of = conditions.filter((one) => !isAlways(one) && !isNever(one));
  if (count <= 0) return ALWAYS;
  if (count > of.length) return NEVER;
  return count === of.length ? allOf(of) : count === 1 ? anyOf(of) : { atLeast: { count, of } };
}
