import { isFullMap, type JsonPath } from '../../model/document.js';
import { type Finding, MAX_FINDINGS } from '../../model/finding.js';
import type * as Written from '../../model/generated/map.js';
import { roomsOf, type World } from '../../model/world.js';
import { constantValueOf, lowerCondition } from '../../semantics/condition.js';
import { capitalise } from '../../util/text.js';
import type { Check, Rule } from '../rule.js';
import { describePath } from '../schema/words.js';

type Hideable = Pick<Written.Item, 'hidden' | 'when' | 'scenery'> & Pick<Written.DetailedExit, 'unlisted'>;

function findingsOf(world: World, owner: JsonPath, { hidden, when, scenery, unlisted }: Hideable): Finding[] {
  if (!hidden || constantValueOf(lowerCondition(world, when ?? {}, [])) !== true) return [];
  const name = describePath('full', owner);
  const cause = when ? 'its "when" always holds' : 'it has no "when"';
  const never = owner[0] === 'items' ? 'scenery' : 'unlisted';
  const finding = { rule: 'ignored-hidden', path: [...owner, 'hidden'], on: 'key' } as const;
  if (scenery || unlisted) {
    const help = `Remove "hidden": "${never}" already keeps it from being listed.`;
    return [{ ...finding, message: `"hidden" does nothing for ${name}, because ${cause}.`, help }];
  }
  return [
    {
      ...finding,
      message: `${capitalise(name)} is always listed: "hidden" does nothing here, because ${cause}.`,
      help: 'Give it a "when" that says what reveals it, or remove "hidden".',
    },
  ];
}

function inExits(world: World, exits: Record<string, Written.Exit> | undefined, path: JsonPath): Finding[] {
  return Object.entries(exits ?? {}).flatMap(([name, exit]) => {
    if (typeof exit === 'string') return [];
    if (!Array.isArray(exit)) return findingsOf(world, [...path, name], exit);
    return exit.flatMap((alternative, at) => findingsOf(world, [...path, name, at], alternative));
  });
}

const check: Check = ({ document, world }) => {
  if (world.form === 'classic' || !isFullMap(document)) return [];
  const findings = Object.entries(document.items ?? {})
    .flatMap(([id, item]) => findingsOf(world, ['items', id], item))
    .concat(inExits(world, document.actions, ['actions']));
  for (const { id, exits } of roomsOf(world)) {
    if (!exits.some(({ hidden }) => hidden)) continue;
    for (const finding of inExits(world, document.rooms[id]!.exits, ['rooms', id, 'exits'])) findings.push(finding);
    if (findings.length >= MAX_FINDINGS) break;
  }
  return findings;
};

export const ignoredHidden: Rule = {
  meta: {
    id: 'ignored-hidden',
    severity: 'warning',
    summary: 'An exit or item is hidden, but has no condition.',
    sees: 'as-written',
    misledByOpaque: 'sometimes',
  },
  check,
};
