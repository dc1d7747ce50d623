import { expect, test } from 'vitest';
import { readMap } from '../../src/node/read-map.js';
import { fixMap } from '../../src/validate/fix.js';
import { reportOf } from './maps.js';

/**
 * Tests a rule on a table of maps. `finds` is what the rule reports; `all`, if given, lists the rules of every
 * finding; `fixed`, if given, is the map after all fixes.
 */
export function testRule(rule, cases) {
  test.each(cases.map((entry) => [entry.name, entry]))(
    `${rule}: %s`,
    async (_name, { map, finds, all, verdict, fixed, options }) => {
      const report = await reportOf(map, options);
      expect(report.diagnostics.filter((diagnostic) => diagnostic.rule === rule)).toMatchObject(finds);
      if (all) expect(report.diagnostics.map((diagnostic) => diagnostic.rule).sort()).toEqual(all.toSorted());
      if (verdict) expect(report.verdict).toBe(verdict);
      if (!fixed) return;
      const { content } = await fixMap(await readMap(JSON.stringify(map, undefined, 2)), { ...options, unsafe: true });
      expect(JSON.parse(content.text)).toEqual(fixed);
    },
  );
}

/** A classic map from each room's exits. A name that starts with `win` or `lose` ends the game. */
export function withExits(exitsByRoom, required = []) {
  const rooms = Object.entries(exitsByRoom).map(([id, exits]) => {
    const roomtype = /^(win|lose)/.exec(id)?.[0] ?? 'normal';
    return [id, { description: '', exits, roomtype, mustvisit: required.includes(id) }];
  });
  return Object.fromEntries(rooms);
}

export const saying = (text) => expect.stringContaining(text);
