import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findWalkthrough } from '../../src/analyze/walkthrough.js';
import { readMapFile } from '../../src/node/read-map.js';
import { createBudget } from '../../src/util/budget.js';
import { validate } from '../../src/validate/validate.js';
import { corpusPath } from '../support/corpus.js';
import { playing } from '../support/play.js';

const [, ...rows] = readFileSync(corpusPath('ifm/counts.tsv'), 'utf8').trim().split('\n');

test.each(rows.map((row) => row.split('\t')))(
  '%s',
  async (file, rooms, items, tasks, verdict, softLocks) => {
    const { report, world, document } = validate(await readMapFile(corpusPath('ifm', file)), { budget: 60 });
    expect([report.rooms, world.roomIds.length, report.verdict]).toEqual([Number(rooms), Number(rooms), verdict]);
    expect([...world.items.values()].filter(({ holds }) => !holds)).toHaveLength(Number(items));
    const exits = [document.actions, ...Object.values(document.rooms).map((room) => room.exits)];
    const flags = exits.flatMap((some = {}) => Object.values(some).flatMap(({ set = [] }) => set));
    expect(new Set(flags.filter(world.terms.isTask)).size).toBe(Number(tasks));

    // A published map has no fault but these.
    const rules = [
      ...(verdict === 'unwinnable' ? ['unwinnable'] : []),
      ...(Number(softLocks) > 0 ? ['soft-lock'] : []),
    ];
    expect([...new Set(report.diagnostics.map(({ rule }) => rule))]).toEqual(rules);
    for (const { message, help } of report.diagnostics)
      expect(`${message} ${help}`).not.toMatch(/the flags? "|"busy"|"floor|"when"/);

    if (verdict !== 'winnable') return;
    const play = playing(world);
    play.type(...findWalkthrough(world, { budget: createBudget(20) }).walkthrough.moves);
    expect(play.view.status).toBe('won');
  },
  180_000,
);
