// Links and joins as exits, one for each way that they can be taken.
import { type Direction, directionOf, oppositeOf } from '../../model/directions.js';
import type { Span } from '../../model/finding.js';
import type { DetailedExit } from '../../model/generated/map.js';
import { quote } from '../../util/text.js';
import { type IfmPassage, type IfmRoom, targetsOf } from './declarations.js';
import { type SectionSpot, sidesOf } from './geometry.js';
import { type IfmLowering, neverCondition } from './lowering.js';
import { lineOf } from './names.js';
import type { ReportFault } from './tags.js';

/** A passage, taken in one direction. */
export interface IfmWay {
  readonly passage: IfmPassage;
  readonly from: IfmRoom;
  readonly to: IfmRoom;
  /** The side of the box that it is drawn from. */
  readonly side: Direction | undefined;
  /** Empty if the file gives neither a command nor a direction. */
  readonly command: string;
}

export function waysOf(
  { file, ids }: IfmLowering,
  spots: ReadonlyMap<IfmRoom, SectionSpot>,
  report: ReportFault,
): IfmWay[] {
  return file.passages.flatMap((passage) => {
    const { kind, go, marks, commandsThere, commandsBack } = passage;
    const [from, to] = [passage.from.target, passage.to.target];
    if (!from || !to || marks.has('nolink')) return [];
    const [fromSpot, toSpot] = [spots.get(from)!, spots.get(to)!];
    if (kind === 'link' && !marks.has('hidden') && fromSpot.section !== toSpot.section) {
      const message = `A link cannot be drawn from ${quote(ids.of(from))} to ${quote(ids.of(to))}, which is in another section.`;
      report({ rule: 'conflicting-fields', message, help: 'Make it a "join".' }, passage.at);
    }
    const [there, back] = sidesOf(passage, fromSpot, toSpot);
    const ways = [{ passage, from, to, side: there, command: lineOf(commandsThere) || (go ?? there ?? '') }];
    if (marks.has('oneway')) return ways;
    const command = lineOf(commandsBack) || lineOf(commandsThere) || (go ? oppositeOf(go) : (back ?? ''));
    return [...ways, { passage, from: to, to: from, side: back, command }];
  });
}

function exitOf(
  lowering: IfmLowering,
  { passage, from, to }: IfmWay,
): { exit: DetailedExit; guardAt?: Span | undefined } {
  const { at, marks } = passage;
  const plain = { to: lowering.ids.of(to), ...(marks.has('oneway') && { oneWay: true }) };
  if (marks.has('nopath')) {
    return {
      exit: {
        ...plain,
        when: neverCondition(),
        hidden: true,
        blocked: 'The map shows this way, but it cannot be taken.',
      },
    };
  }
  const need = passage.need.concat(to.need);
  const after = passage.after.concat(to.after);
  const before = passage.before.concat(to.before);
  lowering.parts.add(1 + need.length + after.length + before.length, at);
  const guard = { carried: targetsOf(need), done: targetsOf(after), undone: targetsOf(before) };
  const when = lowering.conditionOf(guard, at);
  const left = [...new Set([passage, to].flatMap(({ leave }) => lowering.itemsOf(leave, at)))];
  const floor = left.length > 0 ? lowering.floorOf(from, [], at) : '';
  const dropping = left.map((item) => ({
    ...lowering.dropping(item, floor, {}, at),
    message: `You leave ${quote(lowering.ids.of(item))} behind.`,
  }));
  const exit = {
    ...plain,
    ...(when && { when, blocked: `You can go that way only ${lowering.describe(guard)}.` }),
    ...(left.length > 0 && { then: dropping }),
  };
  return { exit, guardAt: (need[0] ?? after[0] ?? before[0])?.at };
}

export function addWays(lowering: IfmLowering, ways: readonly IfmWay[]): void {
  const { builder, ids, commands } = lowering;
  // Of two ways with one command, that which can be taken keeps it.
  const isShut = ({ passage }: IfmWay): number => Number(passage.marks.has('nopath'));
  for (const way of ways.toSorted((a, b) => isShut(a) - isShut(b))) {
    const { passage, from, to } = way;
    const command = directionOf(way.command) ?? way.command;
    const name = commands.claim(
      from,
      command === '' ? [`go to ${ids.of(to)}`] : [command, `${command} to ${ids.of(to)}`],
    );
    const { exit, guardAt } = exitOf(lowering, way);
    builder.addExit(ids.of(from), name, Object.keys(exit).length > 1 ? exit : ids.of(to), passage.at);
    if (guardAt) builder.mark(['rooms', ids.of(from), 'exits', name, 'when'], guardAt);
  }
}
