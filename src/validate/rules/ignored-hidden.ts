import { isFullMap, type JsonPath } from '../../model/document.js';
import { type Finding, MAX_FINDINGS } from '../../model/finding.js';
import type { DetailedExit, Item } from '../../model/generated/map.js';
import { constantValueOf, lowerCondition } from '../../semantics/condition.js';
import { capitalise } from '../../util/text.js';
import type { Check, Rule } from '../rule.js';
import { describePath } from '../schema/words.js';

function findingOf(owner: JsonPath, { when }: DetailedExit | Item): Finding {
  const cause = when ? 'its "when" always holds' : 'it has no "when"';
  return {
    rule: 'ignored-hidden',
    path: [...owner, 'hidden'],
    on: 'key',
    message: `${capitalise(describePath('full', owner))} is always listed: "hidden" does nothing here, because ${cause}.`,
    help: 'Give it a "when" that says what reveals it, or remove "hidden".',
  };
}

const check: Check = ({ document, world }) => {
  if (world.form === 'classic' || !isFullMap(document)) return [];
  const isIgnored = ({ hidden, when = {} }: DetailedExit | Item): boolean =>
    hidden === true && constantValueOf(lowerCondition(world, when, [])) === true;
  const findings = Object.entries(document.items ?? {}).flatMap(([id, item]) =>
    isIgnored(item) ? [findingOf(['items', id], item)] : [],
  );
  for (const id of world.roomIds) {
    const { exits } = document.rooms[id]!;
    for (const name in exits) {
      const exit = exits[name]!;
      if (typeof exit !== 'string' && isIgnored(exit)) findings.push(findingOf(['rooms', id, 'exits', name], exit));
    }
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
  },
  check,
};
