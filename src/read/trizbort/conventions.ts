// Trizbort keeps no private data, so what mapkit must read back is written in fields that it does keep.
import type { RoomType } from '../../model/generated/map.js';

const EXITS = 'Exits: ';
const OUTSIDE_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;
const TO_ENCODE = new RegExp(`${OUTSIDE_XML.source}|_(?=x[0-9A-F]{4})`, 'gu');

/** XML cannot hold most control characters in any form. This is how .NET, and so Trizbort, spells them in names. */
export function encodeText(text: string): string {
  return text.replace(TO_ENCODE, (found) => `_x${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`);
}

export function decodeText(text: string): string {
  return text.replace(/_x([0-9A-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** A line's description that spells out the names of its exits: `Exits: "North", "climb down"`. */
export function describeExits(names: readonly string[]): string {
  return EXITS + names.map((name) => JSON.stringify(name)).join(', ');
}

export function exitsDescribed(description: string): string[] {
  if (!description.startsWith(EXITS)) return [];
  try {
    const names: unknown[] = JSON.parse(`[${description.slice(EXITS.length)}]`);
    return names.every((name) => typeof name === 'string') ? names : [];
  } catch {
    return [];
  }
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
