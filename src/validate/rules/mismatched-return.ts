import { checkReturns, type Mismatch, type Returns } from '../../analyze/returns.js';
import { directionOf, oppositeOf, spellLike } from '../../model/directions.js';
import { type Finding, MOST_FINDINGS } from '../../model/finding.js';
import { exitPath, targetPath } from '../../model/paths.js';
import { capitalise, quote } from '../../model/text.js';
import { type Exit, exitAt, roomOfExit, type World } from '../../model/world.js';
import type { Check } from '../context.js';
import { idsOf, nameExit, quoteRoom } from '../naming.js';

type Wording = Omit<Finding, 'rule' | 'rooms'>;

function leadOf(world: World, room: number, exit: Exit): string {
  return `${capitalise(nameExit(world, room, exit))} leads to ${quoteRoom(world, exit.to)}`;
}

function wrongDirectionBack(world: World, room: number, exit: Exit, back: Exit, isOppositeFree: boolean): Wording {
  const right = spellLike(oppositeOf(directionOf(exit.name)!), back.name);
  const path = exitPath(world, exit.to, back);
  const message = `${leadOf(world, room, exit)}, but the way back is ${quote(back.name)}, not ${quote(right)}.`;
  if (!isOppositeFree) return { path, on: 'key', message, help: 'Change one of the two, so that they are opposites.' };
  const description = `Renamed ${nameExit(world, exit.to, back)} to ${quote(right)}.`;
  const fix = { safe: false, description, patches: [{ op: 'rename', path, to: right } as const] };
  return { path, on: 'key', message, help: `Rename it to ${quote(right)}, or turn the other exit to match.`, fix };
}

function oppositeLeadsElsewhere(world: World, room: number, exit: Exit, opposite: Exit, returns: Returns): Wording {
  const message = `${leadOf(world, room, exit)}, but ${quote(opposite.name)} from there leads to ${quoteRoom(world, opposite.to)}.`;
  // If that exit is one half of a sound passage, the first is the odd one out.
  if (opposite.to !== exit.to && returns.isAnswered(exit.to, opposite.index)) {
    const ifMeant = world.form === 'full' ? 'mark it "oneWay"' : 'turn this rule off';
    const help = `Check this exit's direction and target. If the twist is meant, ${ifMeant}.`;
    return { path: exitPath(world, room, exit), on: 'key', message, help };
  }
  const path = targetPath(world, exit.to, opposite);
  const home = quoteRoom(world, room);
  const description = `Changed ${nameExit(world, exit.to, opposite)} from ${quoteRoom(world, opposite.to)} to ${home}.`;
  const fix = { safe: false, description, patches: [{ op: 'set', path, value: world.roomIds[room] } as const] };
  return { path, message, help: `Change it to ${home}, if it is meant as the way back.`, fix };
}

/** A twist is meant if the exit says so, or either of its rooms allows the rule. */
function isMeant(world: World, { exit }: Mismatch): boolean {
  const { oneWay, to } = exitAt(world, exit);
  return oneWay || [roomOfExit(world, exit), to].some((room) => world.room(room).allow.includes('mismatched-return'));
}

/** Which view of a fault to report: one that names the wrong way back and can mend it comes first. */
const rankOf = ({ opposite, wayBack }: Mismatch): number =>
  wayBack === undefined ? 2 : opposite === undefined ? 0 : 1;

export const mismatchedReturn: Check = ({ world }) => {
  const returns = checkReturns(world);
  const mismatches = returns.mismatches
    .filter((mismatch) => !isMeant(world, mismatch))
    .sort((a, b) => rankOf(a) - rankOf(b));
  const reported = new Set<number>();
  // Each fault is seen from at most two of its exits.
  return mismatches.slice(0, 2 * MOST_FINDINGS).flatMap(({ exit: index, opposite, wayBack }) => {
    const other = exitAt(world, wayBack ?? opposite!);
    if (reported.has(index) || other.oneWay) return [];
    reported.add(index).add(other.index);
    const [room, exit] = [roomOfExit(world, index), exitAt(world, index)];
    const wording =
      wayBack === undefined
        ? oppositeLeadsElsewhere(world, room, exit, other, returns)
        : wrongDirectionBack(world, room, exit, other, opposite === undefined);
    return { rule: 'mismatched-return', rooms: idsOf(world, [...new Set([room, exit.to, other.to])]), ...wording };
  });
};
