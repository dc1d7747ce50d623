import { describe, expect, test } from 'vitest';
import { readMap } from '../../../src/formats/read-map.js';
import { checked } from '../../support/convert.js';
import { playEveryWay, randomStory, roomsEntered } from '../../support/random-stories.js';

const RUNS = Number(process.env.MAPKIT_RUNS ?? 30);
const KINDS = ['SugarCube', 'Harlowe'].flatMap((format) => [false, true].map((hasChance) => ({ format, hasChance })));

describe.each(KINDS)('%j', { timeout: 600_000 }, (kind) => {
  test('the two readings bracket the passages that some play reaches', async () => {
    let [asked, exact] = [0, 0];
    for (let seed = 0; seed < RUNS; seed++) {
      const story = randomStory(seed, kind);
      const { reached, isComplete, winsWithoutLuck } = playEveryWay(story, 600);
      const { document, opaque, findings } = await readMap(story.text, { file: 'story.twee' });
      const best = roomsEntered(document, 4000);
      const worst = opaque ? roomsEntered(opaque.documentAgainst(new Set(opaque.parts)), 4000) : best;
      const label = `seed ${seed}\n${story.text}`;
      expect(findings, label).toEqual([]);
      if (!best || !worst) continue;
      expect([...best], label).toEqual(expect.arrayContaining([...reached]));
      if (!isComplete) continue;
      expect([...reached], label).toEqual(expect.arrayContaining([...worst]));
      if (worst.has('Goal')) expect(winsWithoutLuck, label).toBe(true);
      asked++;
      if (best.size === worst.size) exact++;
    }
    expect(exact / asked).toBeGreaterThan(kind.hasChance ? 0.4 : 0.9);
  });

  test('the verdict is true', async () => {
    for (let seed = 0; seed < RUNS / 6; seed++) {
      const story = randomStory(seed, kind);
      const { isComplete, canWin, winsWithoutLuck } = playEveryWay(story, 300);
      if (!isComplete) continue;
      const allowed = [winsWithoutLuck && 'winnable', !canWin && 'unwinnable', kind.hasChance && 'unknown'];
      expect(allowed, `seed ${seed}`).toContain((await checked(story.text, 'story.twee')).report.verdict);
    }
  });
});
