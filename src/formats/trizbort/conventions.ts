// Trizbort keeps no private data, so what mapkit must read back is written in fields that it does keep.
import { jsonValueOf } from '../../model/document.js';
import type { RoomType } from '../../model/generated/map.js';

const EXITS = 'Exits: ';

/** A line's description that spells out the names of its exits: `Exits: "North", "climb down"`. */
export function describeExits(names: readonly string[]): string {
  return EXITS + names.map((name) => JSON.stringify(name)).join(', ');
}

export function exitsDescribed(description: string): string[] {
  if (!description.startsWith(EXITS)) return [];
  const names = jsonValueOf(`[${description.slice(EXITS.length)}]`);
  return Array.isArray(names) && names.every((name) => typeof name === 'string') ? names : [];
}

export interface Role {
  readonly type: RoomType;
  readonly mustvisit: boolean;
}

/** `win`, `lose`, `mustvisit`, `win mustvisit`; empty for an ordinary room. */
export function regionOf({ type, mustvisit }: Role): string {
  return [...(type === 'normal' ? [] : [type]), ...(mustvisit ? ['mustvisit'] : [])].join(' ');
}

export function roleOf(region: string): Role | undefined {
  const [, type, required] = /^(?:(win|lose)(?: |$))?(mustvisit)?$/.exec(region) ?? [];
  return type || required ? { type: (type ?? 'normal') as RoomType, mustvisit: required !== undefined } : undefined;
}
