import type { Judgement } from '../../analyze/index.js';
import type { Finding } from '../../model/finding.js';
import type { World } from '../../model/world.js';
import { fingerprintOf, implies } from '../../semantics/condition.js';
import { ANYWHERE } from '../../semantics/rule.js';
import { groupBy } from '../../util/groups.js';
import { memoised } from '../../util/memo.js';
import { capitalise, countOf, quoteList } from '../../util/text.js';
import { describeWhen, isEmpty } from '../explain/conditions.js';
import { deadUse, rivalsOf } from '../explain/dead-effects.js';
import { findFirstCauses, type ReadPart, readPart } from '../explain/idle-parts.js';
import { partOf, placeOfPart } from '../explain/parts.js';
import { whyNeverMet } from '../explain/unmet.js';
import { idsOf, quoteRoom } from '../naming.js';
import type { Check, Rule } from '../rule.js';

/** Why the part is idle, going only by when its condition is tested. */
function describeIdling(world: World, { kind, path, room, written, when }: ReadPart): string {
  const rooms = [written.in ?? []].flat();
  const where = rooms.length > 0 ? ` in ${quoteList(rooms, 'or')}` : '';
  const never = isEmpty(when) ? '' : `its condition (${describeWhen(world, when)}) never holds when`;
  if (path[0] === 'items' && kind !== 'event') {
    const things = quoteList([String(path[1]), ...(written.on === undefined ? [] : [written.on])]);
    return `${never ? `${never} the player has` : 'while the game goes on, the player never has'} ${things} at hand${where}`;
  }
  if (path[0] === 'eachTurn')
    return `${never ? `${never} a turn ends` : 'while the game goes on, no turn ends'}${where}`;
  if (kind === 'event') return `${never} its turn comes`;
  return `${never} the player ${kind === 'variant' ? `is in ${quoteRoom(world, room!)}` : 'could take it'}`;
}

/** The earlier entries of its list that are played in its place if they apply. */
function earlierRivals(world: World, document: unknown, part: ReadPart): ReadPart[] {
  const { kind, path } = part;
  if (kind === 'exit' || kind === 'event') return [];
  const at = Number(path.at(-1));
  const rivals = kind === 'use' ? rivalsOf(world.items.get(String(path[1]))!, at) : [...Array(at).keys()];
  return rivals.map((rival) => readPart(world, document, { ...part, path: [...path.slice(0, -1), rival] }));
}

function explain(
  world: World,
  document: unknown,
  judgement: Judgement,
  part: ReadPart,
): { why: string; help: string } | undefined {
  const { kind, path, when } = part;
  const dead = kind === 'use' ? deadUse(world, world.items.get(String(path[1]))!, Number(path.at(-1))) : undefined;
  if (dead) return dead;
  const rivals = earlierRivals(world, document, part);
  const winner = kind === 'use' ? undefined : rivals.find((rival) => implies(when, rival.when));
  if (winner) {
    const name = `${kind} ${Number(winner.path.at(-1)) + 1}`;
    return {
      why: `${name} comes first and applies whenever it does`,
      help: `Move it above ${name}: only the first that applies counts.`,
    };
  }
  // A fallback that is never needed does no harm.
  if (isEmpty(when) && part.written.in === undefined && part.written.on === undefined) return undefined;
  const cause = whyNeverMet(world, judgement, ANYWHERE, when);
  const unless = rivals.length > 0 && !cause ? `, except when an earlier ${kind} applies` : '';
  return {
    why: `${describeIdling(world, part)}${unless}${cause ? `, because ${cause}` : ''}`,
    help: `${unless ? 'Move it up the list, change' : 'Change'} ${isEmpty(when) ? 'where it applies' : 'its "when"'}, or remove it.`,
  };
}

const check: Check = ({ world, document, judgement }) => {
  // Whatever keeps a game from being won leaves parts idle, and it has a finding of its own.
  if (!judgement || world.form === 'classic' || judgement.verdict === 'unwinnable') return [];
  if (judgement.kind !== 'plain' && (judgement.isWonAtOnce || judgement.isLostAtOnce)) return [];
  const reasonOf = memoised((part: ReadPart) => explain(world, document, judgement, part));
  const isFallback = (part: ReadPart): boolean => isEmpty(part.when) && !reasonOf(part);
  const parts = findFirstCauses(world, document, judgement, isFallback).filter(
    ({ room }) => room === undefined || !world.room(room).allow.includes('never-applies'),
  );
  // One slip that is copied to many rooms is one finding.
  const groups = groupBy(parts, (part) => [isEmpty(part.when) ? part : `${part.kind} ${fingerprintOf(part.when)}`]);
  return [...groups.values()].map(([first, ...others]): Finding => {
    const { why, help } = reasonOf(first!)!;
    const alike = countOf(others.length, `other ${first!.kind}`);
    const more = others.length === 1 ? partOf(others[0]!.path).name : alike;
    const rooms = [first!, ...others].flatMap(({ room }) => room ?? []);
    return {
      rule: 'never-applies',
      ...placeOfPart(first!.path),
      places: () => [first!, ...others],
      message: `${capitalise(partOf(first!.path).name)} never applies: ${why}.${others.length > 0 ? ` The same goes for ${more}, with the same condition.` : ''}`,
      help,
      rooms: idsOf(world, [...new Set(rooms)]),
    };
  });
};

export const neverApplies: Rule = {
  meta: {
    id: 'never-applies',
    severity: 'warning',
    summary: 'The condition of an exit, use, variant or event holds in no play.',
    sees: 'both',
    misledByLost: ['ways', 'play'],
    misledByOpaque: 'sometimes',
  },
  check,
};
