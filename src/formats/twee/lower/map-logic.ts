// Conditions and events as a map writes them.
import type { Condition, MapEvent } from '../../../model/generated/map.js';

export const NEVER: Condition = { not: {} };

export function allOf(parts: readonly Condition[]): Condition {
  const isFlags = (part: Condition): boolean => Object.keys(part).every((key) => key === 'flags');
  const flags = parts.filter(isFlags).flatMap((part) => part.flags ?? []);
  const others = parts.filter((part) => !isFlags(part));
  const rest = others.length > 1 || others[0]?.flags ? { all: others } : others[0];
  return { ...(flags.length > 0 && { flags }), ...rest };
}

export const anyOf = (parts: readonly Condition[]): Condition =>
  parts.length > 1 ? { any: [...parts] } : (parts[0] ?? NEVER);
export const opposite = (part: Condition): Condition =>
  part.not && Object.keys(part).length === 1 ? part.not : { not: part };
export const flagIs = (flag: string, isSet: boolean): Condition =>
  isSet ? { flags: [flag] } : { not: { flags: [flag] } };

/** Effects being gathered into one event. */
export class Effects {
  readonly flags = new Map<string, boolean>();
  readonly assign = new Map<string, number>();
  readonly add = new Map<string, number>();

  get isEmpty(): boolean {
    return this.flags.size + this.assign.size + this.add.size === 0;
  }

  toEvent(when: Condition | undefined): MapEvent {
    const [clear, set] = [false, true].map((wanted) =>
      [...this.flags].flatMap(([flag, isSet]) => (isSet === wanted ? [flag] : [])),
    ) as [string[], string[]];
    return {
      ...(when && { when }),
      ...(clear.length > 0 && { clear }),
      ...(set.length > 0 && { set }),
      ...(this.assign.size > 0 && { assign: Object.fromEntries(this.assign) }),
      ...(this.add.size > 0 && { add: Object.fromEntries(this.add) }),
    };
  }
}
