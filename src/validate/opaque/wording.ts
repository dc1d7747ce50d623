// What is said of opaque parts, outside findings.
import type { OpaquePart } from '../../formats/opaque.js';
import type { MapSource } from '../../formats/source.js';
import { listOfSome } from '../../util/text.js';
import type { BoundedVerdict } from './verdict.js';

const MAX_NAMED = 2;

/** `the fight in line 80`. */
const namePart = ({ files }: MapSource, { what, span }: OpaquePart): string => `${what} in ${files.lineOf(span.start)}`;

/** `the fight in line 80 can be passed`. */
export const describeHope = (source: MapSource, part: OpaquePart): string => `${namePart(source, part)} ${part.hope}`;

const nameSome = (source: MapSource, parts: readonly OpaquePart[]): string =>
  listOfSome(
    parts.slice(0, MAX_NAMED).map((part) => namePart(source, part)),
    parts.length,
  );

/** What an unknown verdict hangs on: `winnable if the fight in line 80 can be passed`. */
export function describeProviso(source: MapSource, { hopedFor, hopes, doubts }: BoundedVerdict): string | undefined {
  const parts = [...new Set([...(hopes[0] ?? []), ...doubts])];
  if (parts.length === 0) return undefined;
  if (hopedFor !== 'winnable') return `it hangs on ${nameSome(source, parts)}`;
  if (parts.length > MAX_NAMED) return `winnable if ${nameSome(source, parts)} go the player's way`;
  return `winnable if ${parts.map((part) => describeHope(source, part)).join(' and ')}`;
}

/** For a verdict that holds in both readings. */
export function noteSettled(source: MapSource): string[] {
  const parts = source.opaque!.parts.filter(({ isSafeguard }) => !isSafeguard);
  return parts.length > 0 ? [`Not modelled: ${nameSome(source, parts)}. The verdict holds either way.`] : [];
}
