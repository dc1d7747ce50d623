import type { World } from '../../../model/world.js';
import { sha256Hex } from '../../../util/sha256.js';

/**
 * A story's identity, in the shape of a version 4 UUID. It comes from the title and the start, or without a title
 * from the room names, so that a titled story keeps it from one draft to the next.
 */
export function deriveIfid({ title, startId, roomIds }: World): string {
  const hex = sha256Hex(JSON.stringify([title ?? roomIds, startId])).toUpperCase();
  return [hex.slice(0, 8), hex.slice(8, 12), `4${hex.slice(13, 16)}`, `8${hex.slice(17, 20)}`, hex.slice(20, 32)].join(
    '-',
  );
}
