// Why a condition never holds, where one of its demands is enough to tell.
import { reachableRooms } from '../../analyze/graph/reach.js';
import type { UnconditionalJudgement } from '../../analyze/unconditional/verdict.js';
import type { World } from '../../model/world.js';
import type { Condition, Test } from '../../semantics/condition.js';
import { type Mention, mentionsOf } from '../../semantics/mentions.js';
import { groupBy } from '../../util/groups.js';
import { memoised } from '../../util/memo.js';
import { formatNumber, quote } from '../../util/text.js';
import { quoteRoom } from '../naming.js';
import { demandsOf } from './conditions.js';
import type { ConditionalJudgement } from './problem.js';

type Reach = UnconditionalJudgement | ConditionalJudgement;

const mentionsByName = memoised((world: World) =>
  groupBy(mentionsOf(world), ({ field, name }) => [`${field} ${name}`]),
);

export function mentionsNaming(world: World, field: Mention['field'], name: string): readonly Mention[] {
  return mentionsByName(world).get(`${field} ${name}`) ?? [];
}

const lockedOutIn = memoised((judgement: Reach) => new Set(judgement.lockedOutRooms));

/** True only if that is proved. */
export function isNeverEntered(world: World, judgement: Reach, room: number): boolean {
  return reachableRooms(world)[room] !== 1 || lockedOutIn(judgement).has(room);
}

/** True only if that is proved. */
export function isNeverCarried(world: World, judgement: Reach, id: string): boolean {
  const item = world.items.get(id);
  if (!item || judgement.kind !== 'plain')
    return !item || (judgement.kind !== 'plain' && judgement.neverCarried.has(id));
  const canBeTaken =
    !item.fixed && item.homes.some((room) => !isNeverEntered(world, judgement, room) && !world.endings[room]);
  return !canBeTaken && !world.inventory.includes(id);
}

function whyCounterFails(
  world: World,
  { id, counter, min, max }: Extract<Test, { kind: 'counter' }>,
): string | undefined {
  const declared = world.counters[counter];
  if (!declared) return `there is no counter ${quote(id)}`;
  if (min > max) return 'no number is within those bounds';
  if (min > declared.max) return `the "max" of ${quote(id)} is ${formatNumber(declared.max)}`;
  if (max < declared.min) return `the "min" of ${quote(id)} is ${formatNumber(declared.min)}`;
  const isChanged = mentionsNaming(world, 'add', id).length + mentionsNaming(world, 'assign', id).length > 0;
  const holdsAtFirst = declared.start >= min && declared.start <= max;
  return isChanged || holdsAtFirst ? undefined : `nothing changes ${quote(id)}`;
}

function whyFails(world: World, judgement: Reach, test: Test): string | undefined {
  if (test.kind === 'carried')
    return isNeverCarried(world, judgement, test.item) ? `no play gets hold of ${quote(test.item)}` : undefined;
  if (test.kind === 'flag')
    return mentionsNaming(world, 'set', test.flag).length === 0
      ? `nothing ${world.terms ? 'does task' : 'sets'} ${quote(test.flag)}`
      : undefined;
  if (test.kind === 'visited')
    return isNeverEntered(world, judgement, test.room) ? `no play gets into ${quote(test.id)}` : undefined;
  if (test.kind === 'counter') return whyCounterFails(world, test);
  if (test.isHome || mentionsNaming(world, 'place', test.item).length > 0) return undefined;
  if (!world.canDrop) return `nothing places ${quote(test.item)}, and the map has no "drop": true`;
  return isNeverCarried(world, judgement, test.item) ? `no play gets hold of ${quote(test.item)}` : undefined;
}

/** A clause to follow "because". `where` is a room index, `UNDEFINED_ROOM` or `ANYWHERE`. */
export function whyNeverMet(world: World, judgement: Reach, where: number, when: Condition): string | undefined {
  if (where >= 0 && isNeverEntered(world, judgement, where)) return `no play gets into ${quoteRoom(world, where)}`;
  const reasons = demandsOf(when).map(([test, isNegated]) =>
    isNegated ? undefined : whyFails(world, judgement, test),
  );
  return reasons.find((reason) => reason !== undefined);
}
