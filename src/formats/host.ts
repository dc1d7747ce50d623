import type { Finding } from '../model/finding.js';
import type { ClassicMap } from '../model/generated/map.js';
import type { Bank, World } from '../model/world.js';

/** What reading a map asks of the place where it runs. A map can be read with none of it. */
export interface ReadHost {
  /** The bank of this name, as the map writes it. `label` is the encoding of one that is not UTF-8. */
  loadBank?(name: string, label: string | undefined): Promise<Bank>;
  /** The bytes of a file that the map names, by its path from the map's folder, if it lies inside that. */
  loadBeside?(path: string, maxBytes: number): Promise<Uint8Array | undefined>;
  /** A faster way to read a long classic map that has no fault. Undefined leaves the text to be parsed whole. */
  readLargeClassic?(text: string): Promise<{ readonly document: ClassicMap; readonly world: World } | undefined>;
  /** Refuses JSON that passes a limit or would not fit in memory. Without it, only the limits are checked. */
  checkJsonSize?(text: string): Promise<Finding | undefined>;
}
