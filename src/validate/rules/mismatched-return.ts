import { checkReturns, type Mismatch, type Returns } from '../../analyze/returns.js';
import { directionOf, oppositeOf, spellLike } from '../../model/directions.js';
import { type Finding, MAX_FINDINGS, type Patch } from '../../model/finding.js';
import { fixWords } from '../../model/fix-words.js';
import { exitNamePath, targetPath } from '../../model/paths.js';
import { type Exit, exitAt, roomOfExit, type World } from '../../model/world.js';
import { exitsIn } from '../../semantics/exit-rules.js';
import { capitalise, quote } from '../../util/text.js';
import { idsOf, nameExit, quoteRoom } from '../naming.js';
import { isPassage, waysNamedLike } from '../passages.js';
import type { Check, CheckedRule } from '../rule.js';

type Wording = Omit<Finding, 'rule' | 'rooms'>;

function leadOf(world: World, room: number, exit: Exit): string {
  return `${capitalise(nameExit(world, room, exit))} leads to ${quoteRoom(world, exit.to)}`;
}

function bend(world: World, room: number, exit: Exit, other: Exit): Wording {
  const twist =
    other.to === room
      ? `the way back is ${quote(other.name)}`
      : `${quote(other.name)} from there leads to ${quoteRoom(world, other.to)}`;
  return {
    path: exitNamePath(world, room, exit),
    on: 'key',
    message: `${leadOf(world, room, exit)} by a passage that bends: ${twist}.`,
    help: 'Leave it if the bend is meant, or make the two ways opposites.',
    isHarmless: true,
  };
}

function sameDirectionBack(world: World, room: number, exit: Exit, back: Exit, isOppositeFree: boolean): Wording {
  const right = spellLike(oppositeOf(directionOf(exit.name)!), back.name);
  const path = exitNamePath(world, exit.to, back);
  const message = `${leadOf(world, room, exit)}, but the way back is ${quote(back.name)}, not ${quote(right)}.`;
  if (!isOppositeFree) return { path, on: 'key', message, help: 'Change one of the two, so that they are opposites.' };
  const words = fixWords('Rename', `${nameExit(world, exit.to, back)} to ${quote(right)}`);
  const fix = { safe: false, ...words, patches: [{ op: 'rename', path, to: right } as const] };
  return { path, on: 'key', message, help: `Rename it to ${quote(right)}, or turn the other exit to match.`, fix };
}

function oppositeLeadsElsewhere(world: World, room: number, exit: Exit, opposite: Exit, returns: Returns): Wording {
  const message = `${leadOf(world, room, exit)}, but ${quote(opposite.name)} from there leads to ${quoteRoom(world, opposite.to)}.`;
  // If that exit is one half of a passage, the first is the odd one out.
  if (opposite.to !== exit.to && returns.isPaired(exit.to, opposite.index)) {
    const ifMeant = world.form === 'full' ? 'mark it "oneWay"' : 'turn this rule off';
    const help = `Check this exit's direction and target. If the twist is meant, ${ifMeant}.`;
    return { path: exitNamePath(world, room, exit), on: 'key', message, help };
  }
  const path = targetPath(world, exit.to, opposite);
  const ways = waysNamedLike(world, exit.to, opposite).get(opposite.to)!;
  const home = quoteRoom(world, room);
  const words = fixWords(
    'Change',
    `${nameExit(world, exit.to, opposite)} from ${quoteRoom(world, opposite.to)} to ${home}`,
  );
  const patches = ways.map(
    (way): Patch => ({ op: 'set', path: targetPath(world, exit.to, way), value: world.roomIds[room] }),
  );
  const help = `Change it to ${home}, if it is meant as the way back.`;
  return { path, message, help, fix: { safe: false, ...words, patches } };
}

/** A twist is meant if the exit says so, or either of its rooms allows the rule. */
function isMeant(world: World, { exit }: Mismatch): boolean {
  const { oneWay, to } = exitAt(world, exit);
  return oneWay || [roomOfExit(world, exit), to].some((room) => world.room(room).allow.includes('mismatched-return'));
}

/** Whether both exits say where a room lies, and no action of the map is the missing way back. */
function isBetweenPassages(world: World, { exit: index, opposite, wayBack }: Mismatch): boolean {
  const [room, exit] = [roomOfExit(world, index), exitAt(world, index)];
  const back = oppositeOf(directionOf(exit.name)!);
  const isAnswer = ({ name, to }: Exit): boolean => to === room && directionOf(name) === back;
  return (
    isPassage(world, room, exit) &&
    isPassage(world, exit.to, exitAt(world, wayBack ?? opposite!)) &&
    !(world.actions.some(isAnswer) && exitsIn(world, world.room(exit.to)).some(isAnswer))
  );
}

/** Which view of a fault to report: one that can mend it comes first, and a bend last. */
function rankOf(world: World, returns: Returns, { exit, opposite, wayBack, isBend }: Mismatch): number {
  if (isBend) return wayBack === undefined ? 5 : 4;
  if (wayBack !== undefined) return opposite === undefined ? 0 : 1;
  return returns.isPaired(world.exitTargets[exit]!, opposite!) ? 3 : 2;
}

/** In a chain of faults each exit blames the next, which goes the opposite way. Its direction says which are told. */
const turnOf = (world: World, { exit, wayBack }: Mismatch): number =>
  wayBack === undefined ? world.exitDirections[exit]! : 0;

const check: Check = ({ world, verbose }) => {
  const returns = checkReturns(world);
  const ranked = returns.mismatches
    .filter(
      (mismatch) => (verbose || !mismatch.isBend) && !isMeant(world, mismatch) && isBetweenPassages(world, mismatch),
    )
    .map((mismatch) => ({ ...mismatch, rank: rankOf(world, returns, mismatch) }))
    .sort((a, b) => a.rank - b.rank || turnOf(world, a) - turnOf(world, b));
  const reported = new Set<number>();
  // Each fault is seen from at most two of its exits.
  return ranked.slice(0, 2 * MAX_FINDINGS).flatMap(({ exit: index, opposite, wayBack, isBend }) => {
    const other = exitAt(world, wayBack ?? opposite!);
    if (reported.has(index) || other.oneWay) return [];
    reported.add(index).add(other.index);
    const [room, exit] = [roomOfExit(world, index), exitAt(world, index)];
    const wording = isBend
      ? bend(world, room, exit, other)
      : wayBack === undefined
        ? oppositeLeadsElsewhere(world, room, exit, other, returns)
        : sameDirectionBack(world, room, exit, other, opposite === undefined);
    return { rule: 'mismatched-return', rooms: idsOf(world, [...new Set([room, exit.to, other.to])]), ...wording };
  });
};

export const mismatchedReturn: CheckedRule = {
  meta: {
    id: 'mismatched-return',
    severity: 'warning',
    summary: 'The way back is not the opposite direction.',
    sees: 'as-mended',
    causedBy: ['dangling-exit'],
  },
  check,
};
