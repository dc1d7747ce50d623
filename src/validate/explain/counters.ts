// Counters and the carry limit as reasons why a map cannot be won.
import { changedWorld } from '../../analyze/state-search/changed-world.js';
import { type JsonPath, valueAt } from '../../model/document.js';
import type { Counter, World } from '../../model/world.js';
import type { Condition } from '../../semantics/condition.js';
import { flattenEffects } from '../../semantics/effect.js';
import { turnEvents } from '../../semantics/turn-rules.js';
import { countOf, formatNumber, quote, quoteList } from '../../util/text.js';
import { demandsOf, describeBounds } from './conditions.js';
import { partOf, placeOfPart } from './parts.js';
import { type Lab, type Play, type ProvedReason, stepsOf } from './trials.js';
import { mentionsNaming } from './unmet.js';

function stepsEachTurn(world: World, counter: number): number[] {
  return flattenEffects(turnEvents(world)).flatMap((effect) =>
    effect.kind === 'add' && effect.counter === counter ? [effect.amount] : [],
  );
}

/** Which way `eachTurn` moves a counter: 1, -1, or 0 if it does not. The first event that adds to it decides. */
export function driftOf(world: World, counter: number): number {
  return Math.sign(stepsEachTurn(world, counter)[0] ?? 0);
}

export function canLoseByTurnEvent(world: World): boolean {
  return flattenEffects(turnEvents(world)).some(({ kind }) => kind === 'lose');
}

/** The items that must all be carried for the conditions to hold, or the most that an `atLeast` asks for. */
function loadOf(conditions: readonly Condition[]): { count: number; items: string[] } {
  const carried = (condition: Condition): string[] =>
    demandsOf(condition).flatMap(([test, isNegated]) => (test.kind === 'carried' && !isNegated ? [test.item] : []));
  const items = [...new Set(conditions.flatMap(carried))];
  const choices = conditions
    .flatMap((condition) => (condition.kind === 'all' ? condition.parts : []))
    .flatMap((part) => {
      if (part.kind !== 'atLeast') return [];
      const among = part.parts.flatMap((one) => carried(one).slice(0, 1));
      return new Set(among).size === part.parts.length ? [{ count: part.count, items: among }] : [];
    });
  return choices.find(({ count }) => count > items.length) ?? { count: items.length, items };
}

export function blameCarryLimit(lab: Lab): ProvedReason | undefined {
  const { world } = lab;
  const limit = world.carryLimit;
  if (limit === undefined || !lab.tryOut(changedWorld(world, { carryLimit: Infinity }))) return undefined;
  const found = lab.findLeast((more) => changedWorld(world, { carryLimit: limit + more }), world.items.size);
  if (!found) return undefined;
  const { amount, isLeast, play } = found;
  const help = `Raise "carryLimit" to ${limit + amount}`;
  for (const { gates, room } of stepsOf(play.world, play.commands)) {
    for (const { path, when } of gates) {
      const { count, items } = loadOf([when]);
      if (count <= limit) continue;
      const things = `${count > items.length - 1 ? `${count} things at once (${quoteList(items)})` : `${count} of ${quoteList(items)} at once`}`;
      return {
        clause: `${partOf(path).name} needs ${things}, and the player can carry ${limit}`,
        help: `${help}, or ask for fewer things there.`,
        place: placeOfPart(path),
        rooms: [room],
        play,
      };
    }
  }
  return {
    clause: `the player can carry ${countOf(limit, 'thing')}, and ${isLeast ? `a win needs room for ${limit + amount}` : 'that is too few'}`,
    help: `${help}, or let the player come back for what they leave behind.`,
    place: { path: ['carryLimit'] },
    rooms: [],
    play,
  };
}

/** The last condition on a winning play that asks for more of a counter, or less, than it starts with. */
function findDemand(play: Play, { id, start }: Counter, sign: number): { words: string; path: JsonPath } | undefined {
  const gates = stepsOf(play.world, play.commands).flatMap((step) => step.gates);
  const demands = gates.flatMap(({ path, when }) =>
    demandsOf(when).flatMap(([test, isNegated]) => {
      if (test.kind !== 'counter' || test.id !== id) return [];
      const [low, high] = isNegated ? [test.max + 1, test.min - 1] : [test.min, test.max];
      const bound = sign > 0 ? low : high;
      const words = `${partOf(path).name} needs ${quote(id)} to be ${describeBounds(test, isNegated)}`;
      return Number.isFinite(bound) ? [{ words, path, lack: sign * (bound - start) }] : [];
    }),
  );
  return demands.toSorted((a, b) => a.lack - b.lack).at(-1);
}

/** A way can be this many turns too long, however small the numbers that the author wrote. */
const MAX_TURNS_ADDED = 256;

/** The largest change to a counter that is worth trying. */
function reachOfChange({ world, document }: Lab, { id, min, max }: Counter): number {
  const bounds = mentionsNaming(world, 'counters', id).flatMap(({ path }) =>
    Object.values(valueAt(document, path) as Record<string, number>),
  );
  const highest = bounds.reduce((most, bound) => Math.max(most, bound), max);
  const lowest = bounds.reduce((least, bound) => Math.min(least, bound), min);
  return Math.max(MAX_TURNS_ADDED, highest - lowest + 1);
}

function blameRange(lab: Lab, index: number, sign: number): ProvedReason | undefined {
  const { world } = lab;
  const counter = world.counters[index]!;
  const field = sign > 0 ? 'max' : 'min';
  const found = lab.findLeast(
    (more) => changedWorld(world, { counter: { index, [field]: counter[field] + sign * more } }),
    reachOfChange(lab, counter),
  );
  if (!found) return undefined;
  const [limit, enough] = [counter[field], counter[field] + sign * found.amount].map(formatNumber);
  const need = found.isLeast ? `a win needs it to reach ${enough}` : 'that is not enough to win';
  return {
    clause: `the counter ${quote(counter.id)} cannot go ${sign > 0 ? 'above' : 'below'} its "${field}" of ${limit}, and ${need}`,
    help: `Change its "${field}" to ${enough}, or ask for less.`,
    place: placeOfPart(['counters', counter.id]),
    rooms: [],
    play: found.play,
  };
}

const stretched = ({ min, max }: Counter, value: number): Pick<Counter, 'min' | 'max'> => ({
  min: Math.min(min, value),
  max: Math.max(max, value),
});

function blameStart(lab: Lab, index: number, sign: number): ProvedReason | undefined {
  const { world } = lab;
  const counter = world.counters[index]!;
  const startAt = (start: number): World =>
    changedWorld(world, { counter: { index, start, ...stretched(counter, start) } });
  const found = lab.findLeast((more) => startAt(counter.start + sign * more), reachOfChange(lab, counter));
  if (!found) return undefined;
  const { amount, isLeast, play } = found;
  const wanted = counter.start + sign * amount;
  const [name, start, enough] = [quote(counter.id), formatNumber(counter.start), formatNumber(wanted)];
  const range = wanted > counter.max ? ' and "max"' : wanted < counter.min ? ' and "min"' : '';
  const about = { place: placeOfPart(['counters', counter.id]), rooms: [], play };
  const steps = stepsEachTurn(world, index);
  if (driftOf(world, index) === -1 && sign > 0) {
    return {
      clause: `the counter ${name} starts at ${start} and runs down as turns pass, and ${isLeast ? `the shortest way to win needs ${enough}` : 'that is too little to win'}`,
      help: `Raise its "start"${range} to ${enough} or more, shorten the way, or let the player refill it.`,
      ...about,
    };
  }
  const gap = `${isLeast ? '' : 'up to '}${formatNumber(amount)}`;
  if (driftOf(world, index) === 1 && sign < 0) {
    const late = steps.join() === '1' ? `${gap} ${amount === 1 ? 'turn' : 'turns'}` : gap;
    return {
      clause: `the counter ${name} goes up as turns pass, and the shortest way to win takes ${late} more than it allows`,
      help: `Raise the limit that ${name} is tested against by ${formatNumber(amount)} or more, or shorten the way.`,
      ...about,
    };
  }
  const demand = findDemand(play, counter, sign);
  const miss = sign > 0 ? `falls ${gap} short` : `is ${gap} over`;
  return {
    ...about,
    clause: demand ? `${demand.words}, and the best play ${miss}` : `the best play ${miss} on the counter ${name}`,
    help:
      sign > 0
        ? `Let the player gain ${formatNumber(amount)} more of ${name}, or ask for less.`
        : `Let the player keep ${name} lower by ${formatNumber(amount)}, or allow more.`,
    ...(demand && { place: placeOfPart(demand.path) }),
  };
}

/** A timer that an effect winds up. */
function blameAssignment(lab: Lab, index: number, sign: number): ProvedReason | undefined {
  const { world, document } = lab;
  const counter = world.counters[index]!;
  for (const { path } of mentionsNaming(world, 'assign', counter.id)) {
    const written = Number(valueAt(document, path));
    const assigning = (value: number): World =>
      changedWorld(lab.edit([{ op: 'set', path, value }]), { counter: { index, ...stretched(counter, value) } });
    const found = lab.findLeast((more) => assigning(written + sign * more), reachOfChange(lab, counter));
    if (!found) continue;
    const wanted = written + sign * found.amount;
    const isTimer = driftOf(world, index) === -sign;
    const need = found.isLeast
      ? `${isTimer ? 'the shortest way to win' : 'a win'} needs ${formatNumber(wanted)}`
      : 'no win is possible with that';
    const range = wanted > counter.max ? ', and its "max" too' : wanted < counter.min ? ', and its "min" too' : '';
    return {
      clause: `${partOf(path).name} sets the counter ${quote(counter.id)} to ${formatNumber(written)}${isTimer ? `, which then ${sign > 0 ? 'runs down' : 'goes up'} as turns pass` : ''}, and ${need}`,
      help: `Change that number to ${formatNumber(wanted)}${range}${isTimer ? '; or shorten the way' : ''}.`,
      place: { path },
      rooms: [],
      play: found.play,
    };
  }
  return undefined;
}

/** Tries first the counters that turns move, and the direction that would give the player more time. */
export function blameCounters(lab: Lab): ProvedReason | undefined {
  const { world } = lab;
  const read = [...world.counters.keys()].filter((index) =>
    mentionsNaming(world, 'counters', world.counters[index]!.id).some(({ isCosmetic }) => !isCosmetic),
  );
  const timers = read.filter((index) => driftOf(world, index) !== 0);
  const others = read.filter((index) => driftOf(world, index) === 0);
  const isWoundUp = (index: number): boolean => {
    const { start, min, max } = world.counters[index]!;
    return start === (driftOf(world, index) < 0 ? min : max);
  };
  const attempts = [
    ...timers.map(
      (index) =>
        [
          index,
          -driftOf(world, index),
          isWoundUp(index) ? [blameAssignment, blameStart] : [blameStart, blameAssignment],
        ] as const,
    ),
    ...others.map((index) => [index, 1, [blameRange, blameStart, blameAssignment]] as const),
    ...others.map((index) => [index, -1, [blameRange, blameStart, blameAssignment]] as const),
    ...timers.map((index) => [index, driftOf(world, index), [blameRange]] as const),
  ];
  for (const [index, sign, ways] of attempts) {
    for (const blame of ways) {
      const reason = blame(lab, index, sign);
      if (reason) return reason;
    }
  }
  return undefined;
}
