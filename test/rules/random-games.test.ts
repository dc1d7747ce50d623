import { expect, test } from 'vitest';
import { compareFindings } from '../support/judged-findings.js';
import { REAL_STYLES, randomRealMap } from '../support/real-maps.js';

const RUNS = Number(process.env.MAPKIT_RUNS ?? 25);

test.each(REAL_STYLES)(
  'the findings on random maps of the style "%s" agree with the brute force',
  async (style) => {
    let compared = 0;
    for (let seed = 0; seed < RUNS; seed++) {
      const result = await compareFindings(randomRealMap(seed, style), 2000);
      if (!result) continue;
      compared++;
      expect(result.faults, `seed ${seed}`).toEqual([]);
    }
    expect(compared).toBeGreaterThan(RUNS / 2);
  },
  RUNS * 4000,
);
