import type { Severity } from '../model/rule-ids.js';
import { countSeverities, SEVERITIES, type SeverityCounts } from './tally.js';

/** Keeps a bounded number of entries: the most severe, and among equals the first. */
export class Gravest<Entry> {
  readonly leftOut: SeverityCounts = countSeverities([]);
  private readonly bySeverity: Record<Severity, { at: number; entry: Entry }[]> = { error: [], warning: [], info: [] };
  private offered = 0;

  constructor(private readonly capacity: number) {}

  /** `make` is called only if there is room for the entry. */
  offer(severity: Severity, make: () => Entry): void {
    const at = this.offered++;
    if (at >= this.capacity) {
      const mildest = SEVERITIES.findLast((level) => level === severity || this.bySeverity[level].length > 0)!;
      this.leftOut[mildest]++;
      if (mildest === severity) return;
      this.bySeverity[mildest].pop();
    }
    this.bySeverity[severity].push({ at, entry: make() });
  }

  /** In the order in which they were offered. */
  kept(): Entry[] {
    const all = Object.values(this.bySeverity).flat();
    return all.sort((a, b) => a.at - b.at).map(({ entry }) => entry);
  }
}
