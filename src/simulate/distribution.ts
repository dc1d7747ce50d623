export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly games: number;
}

export interface Distribution {
  readonly min: number;
  readonly lowerQuartile: number;
  readonly median: number;
  readonly upperQuartile: number;
  readonly max: number;
  readonly mean: number;
  readonly histogram: readonly Bin[];
}

const MAX_BINS = 10;

/** The least of 1, 2, 5, 10, 20, … at which the bins are few enough. */
function binWidth(min: number, max: number): number {
  for (let power = 1; ; power *= 10) {
    const width = [power, 2 * power, 5 * power].find(
      (each) => Math.floor(max / each) - Math.floor(min / each) < MAX_BINS,
    );
    if (width !== undefined) return width;
  }
}

function histogramOf(counts: ReadonlyMap<number, number>, min: number, max: number): Bin[] {
  const width = binWidth(min, max);
  const first = Math.floor(min / width);
  const bins = Array.from({ length: Math.floor(max / width) - first + 1 }, (_, at) => ({
    from: Math.max(min, (first + at) * width),
    to: Math.min(max, (first + at + 1) * width - 1),
    games: 0,
  }));
  for (const [value, count] of counts) bins[Math.floor(value / width) - first]!.games += count;
  return bins;
}

/** The spread of whole numbers, given how often each occurs. Undefined if there are none. */
export function summariseDistribution(counts: ReadonlyMap<number, number>): Distribution | undefined {
  if (counts.size === 0) return undefined;
  const sorted = [...counts].sort(([a], [b]) => a - b);
  const total = sorted.reduce((sum, [, count]) => sum + count, 0);
  const quantile = (share: number): number => {
    let below = 0;
    return sorted.find(([, count]) => {
      below += count;
      return below >= share * total;
    })![0];
  };
  const [min, max] = [quantile(0), quantile(1)];
  const mean = sorted.reduce((sum, [value, count]) => sum + value * count, 0) / total;
  return {
    min,
    lowerQuartile: quantile(0.25),
    median: quantile(0.5),
    upperQuartile: quantile(0.75),
    max,
    mean: Math.round(100 * mean) / 100,
    histogram: histogramOf(counts, min, max),
  };
}
