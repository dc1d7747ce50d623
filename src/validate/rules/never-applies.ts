import type { Judgement } from '../../analyze/index.js';
import type { Finding } from '../../model/finding.js';
import type { World } from '../../model/world.js';
import { fingerprintOf, implies } from '../../semantics/condition.js';
import { ANYWHERE } from '../../semantics/rule.js';
import { groupBy } from '../../util/groups.js';
import { capitalise, countOf, quote, quoteList } from '../../util/text.js';
import { describeWhen, isEmpty } from '../explain/conditions.js';
import { deadUse, rivalsOf } from '../explain/dead-effects.js';
import { findFirstCauses, type ReadPart, readPart } from '../explain/idle-parts.js';
import { partOf, placeOfPart } from '../explain/parts.js';
import { whyNeverMet } from '../explain/unmet.js';
import { idsOf } from '../naming.js';
import type { Check, Rule } from '../rule.js';

/** Where and when the part's condition is tested, to follow a clause. */
function describeOccasion(world: World, { kind, path, room, written }: ReadPart): string {
  const rooms = room === undefined ? [written.in ?? []].flat() : idsOf(world, [room]);
  const where = rooms.length > 0 ? `in ${quoteList(rooms, 'or')}` : '';
  if (path[0] === 'items' && kind !== 'event') {
    const things = quoteList([String(path[1]), ...(written.on === undefined ? [] : [written.on])]);
    return `the player has ${things} at hand ${where}`.trimEnd();
  }
  if (path.at(-2) === 'then') return 'its turn comes';
  if (path[0] === 'eachTurn') return `a turn ends ${where}`.trimEnd();
  if (path[0] === 'actions') return 'the player can give that command';
  return kind === 'event' ? `the player enters ${quoteList(rooms)}` : `the player is ${where}`;
}

/** The earlier entries of its list that are played in its place if they apply. */
function earlierRivals(world: World, document: unknown, part: ReadPart): ReadPart[] {
  const { kind, path } = part;
  if (kind === 'exit' || kind === 'event') return [];
  const at = Number(path.at(-1));
  const rivals = kind === 'use' ? rivalsOf(world.items.get(String(path[1]))!, at) : [...Array(at).keys()];
  return rivals.map((rival) => readPart(world, document, { ...part, path: [...path.slice(0, -1), rival] }));
}

function explain(world: World, document: unknown, judgement: Judgement, part: ReadPart): { why: string; help: string } {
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
  const cause = whyNeverMet(world, judgement, ANYWHERE, when);
  const condition = isEmpty(when) ? '' : ` while ${describeWhen(world, when)}`;
  const unless = rivals.length > 0 && !cause ? `, except when an earlier ${kind} applies` : '';
  return {
    why: `it never happens that ${describeOccasion(world, part)}${condition}${unless}${cause ? `, because ${cause}` : ''}`,
    help: `${unless ? 'Move it up the list, change' : 'Change'} its condition${isEmpty(when) ? '' : ` under ${quote('when')}`}, or remove it.`,
  };
}

const check: Check = ({ world, document, judgement }) => {
  // Whatever keeps a game from being won leaves parts idle, and it has a finding of its own.
  if (!judgement || world.form === 'classic' || judgement.verdict === 'unwinnable') return [];
  if (judgement.kind !== 'plain' && (judgement.isWonAtOnce || judgement.isLostAtOnce)) return [];
  const parts = findFirstCauses(world, document, judgement).filter(
    ({ room }) => room === undefined || !world.room(room).allow.includes('never-applies'),
  );
  // One slip that is copied to many rooms is one finding.
  const groups = groupBy(parts, (part) => [isEmpty(part.when) ? part : `${part.kind} ${fingerprintOf(part.when)}`]);
  return [...groups.values()].map(([first, ...others]): Finding => {
    const { why, help } = explain(world, document, judgement, first!);
    const alike = countOf(others.length, `other ${first!.kind}`);
    const more = others.length === 1 ? partOf(others[0]!.path).name : alike;
    const rooms = [first!, ...others].flatMap(({ room }) => room ?? []);
    return {
      rule: 'never-applies',
      ...placeOfPart(first!.path),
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
  },
  check,
};
