import { expect, test } from 'vitest';
import { judge } from '../../../src/analyze/index.js';
import { readMap } from '../../../src/formats/read-map.js';
import { buildWorld } from '../../../src/model/build-world.js';
import { createBudget } from '../../../src/util/budget.js';
import { playEveryWay, randomStory } from '../../support/random-stories.js';

const RUNS = Number(process.env.MAPKIT_RUNS ?? 25);
const verdictOf = (document) => judge(buildWorld(document), createBudget(5), new Set()).verdict;

const KINDS = ['SugarCube', 'Harlowe'].flatMap((format) => [false, true].map((hasChance) => ({ format, hasChance })));

test.each(KINDS)('a passage can be reached exactly if some play gets there: %j', { timeout: 600_000 }, async (kind) => {
  let [asked, decided] = [0, 0];
  for (let seed = 0; seed < RUNS; seed++) {
    const story = randomStory(seed, kind);
    const truth = playEveryWay(story);
    const source = await readMap(story.text, { file: 'story.twee' });
    const against = new Set(source.opaque?.parts);
    const label = `seed ${seed}\n${story.text}`;
    expect(source.findings, label).toEqual([]);
    for (const room of [...story.passages.keys(), 'Goal']) {
      // The goal ends the game, so nothing lies beyond it.
      const question = room === 'Goal' ? {} : { rooms: new Set([room]) };
      const best = verdictOf(source.story.documentFor(question));
      const worst = against.size > 0 ? verdictOf(source.story.documentFor({ ...question, against })) : best;
      if (truth.reached.has(room)) expect(best, `${room} of ${label}`).not.toBe('unwinnable');
      if (!truth.isComplete) continue;
      const isSure = room === 'Goal' ? truth.winsWithoutLuck : truth.reached.has(room);
      if (!isSure) expect(worst, `${room} of ${label}`).not.toBe('winnable');
      asked++;
      if (worst === 'winnable' || best === 'unwinnable') decided++;
      else if (process.env.MAPKIT_SHOW && !kind.hasChance)
        console.log(
          room,
          seed,
          best,
          worst,
          [...against].map(({ what }) => what),
        );
    }
  }
  console.log(kind, decided, asked);
  expect(decided / asked).toBeGreaterThan(kind.hasChance ? 0.75 : 0.97);
});
