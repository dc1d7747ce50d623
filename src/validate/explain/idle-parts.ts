// The parts of a map that never apply, without those that only follow from another fault.
import type { IdlePart } from '../../analyze/answers.js';
import type { Judgement } from '../../analyze/index.js';
import { type JsonPath, pointerOf, valueAt } from '../../model/document.js';
import type * as Written from '../../model/generated/map.js';
import { roomIdAt } from '../../model/paths.js';
import { Ending, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { type Condition, constantValueOf, type Test, testsIn } from '../../semantics/condition.js';
import type { Mention } from '../../semantics/mentions.js';
import { lowerWhen } from '../../semantics/rule.js';
import { isNeverCarried, isNeverEntered, mentionsNaming } from './unmet.js';

type WrittenPart = Pick<Written.DetailedExit, 'when' | 'to' | 'give'> &
  Pick<Written.Use, 'on' | 'moveTo'> &
  Pick<Written.TurnEvent, 'in'>;

export interface ReadPart extends IdlePart {
  readonly written: WrittenPart;
  readonly when: Condition;
}

export function readPart(world: World, document: unknown, part: IdlePart): ReadPart {
  const value = valueAt(document, part.path);
  const written = (typeof value === 'string' ? { to: value } : (value ?? {})) as WrittenPart;
  return { ...part, written, when: lowerWhen(world, written.when, part.path) };
}

/** `{"not": {}}` is how an author says "never". Bounds that no number is within are a slip. */
function isNeverOnPurpose(when: Condition): boolean {
  return (
    constantValueOf(when) === false && !testsIn(when).some(([test]) => test.kind === 'counter' && test.min > test.max)
  );
}

/** Whether it waits for a room, an item or a name about which another rule has a finding. */
function waitsForReported(world: World, judgement: Judgement, { kind, path, room, written, when }: ReadPart): boolean {
  const isShut = (id: string): boolean => isNeverEntered(world, judgement, world.indexOf(id));
  const isLacking = (id: string): boolean => isNeverCarried(world, judgement, id);
  const isNeverAtHand = (id: string): boolean => {
    const item = world.items.get(id);
    if (!item?.fixed || !isLacking(id)) return isLacking(id);
    return judgement.kind === 'plain'
      ? item.homes.every((home) => isNeverEntered(world, judgement, home) || world.endings[home] !== Ending.none)
      : judgement.neverAtHand.has(id);
  };
  const isReported = ([test, isNegated]: [Test, boolean]): boolean => {
    if (test.kind === 'counter') return test.counter === -1;
    if (isNegated) return false;
    if (test.kind === 'carried') return isLacking(test.item);
    if (test.kind === 'flag') return mentionsNaming(world, 'set', test.flag).length === 0;
    if (test.kind === 'visited') return isShut(test.id);
    const isPlaceShut = typeof test.place === 'string' ? isNeverAtHand(test.place) : isShut(test.placeId);
    return test.place === UNDEFINED_ROOM || isPlaceShut || (!test.isHome && isNeverAtHand(test.item));
  };
  const isExitOfEnding = room !== undefined && path[2] === 'exits' && world.endings[room] !== Ending.none;
  const items = [...(path[0] === 'items' ? [String(path[1])] : []), ...(written.on === undefined ? [] : [written.on])];
  const target = written.to ?? written.moveTo;
  return (
    isExitOfEnding ||
    (room !== undefined && isNeverEntered(world, judgement, room)) ||
    (written.in !== undefined && [written.in].flat().every(isShut)) ||
    (target !== undefined && isShut(target)) ||
    (kind !== 'variant' && (written.give ?? []).some(isLacking)) ||
    items.some(isNeverAtHand) ||
    testsIn(when).some(isReported)
  );
}

/** For each test that only an effect can meet: the effects that might. */
function sourcesOf(world: World, when: Condition): (readonly Mention[])[] {
  const sources = testsIn(when).map(([test, isNegated]) => {
    if (test.kind === 'counter')
      return [...mentionsNaming(world, 'add', test.id), ...mentionsNaming(world, 'assign', test.id)];
    if (test.kind === 'flag') return mentionsNaming(world, isNegated ? 'clear' : 'set', test.flag);
    return test.kind === 'lying' && !isNegated ? mentionsNaming(world, 'place', test.item) : [];
  });
  return sources.filter((effects) => effects.length > 0);
}

const pointersAlong = (path: JsonPath): string[] => path.map((_, at) => pointerOf(path.slice(0, at + 1)));

/** The idle parts that are faults of their own. One that `isHarmless` accepts is no fault, and so excuses none. */
export function findFirstCauses(
  world: World,
  document: unknown,
  judgement: Judgement,
  isHarmless: (part: ReadPart) => boolean,
): ReadPart[] {
  const owners = new Set(judgement.idleParts.map(({ path }) => pointerOf(path)));
  const parts = judgement.idleParts
    .filter(({ path }) => !pointersAlong(path.slice(0, -1)).some((outer) => owners.has(outer)))
    .map((part) => readPart(world, document, part))
    .filter((part) => !isNeverOnPurpose(part.when) && !isHarmless(part));
  const idle = new Set(parts.map(({ path }) => pointerOf(path)));
  const suspects = parts.filter((part) => !waitsForReported(world, judgement, part));

  const isInShutRoom = (path: JsonPath): boolean => {
    const id = roomIdAt('full', path);
    if (id !== undefined) return isNeverEntered(world, judgement, world.indexOf(id));
    const item = path[0] === 'items' ? world.items.get(String(path[1])) : undefined;
    if (!item || !isNeverCarried(world, judgement, item.id)) return false;
    return !item.fixed || (judgement.kind !== 'plain' && judgement.neverAtHand.has(item.id));
  };
  // Only a part that is reported or excused can excuse another, so one part of each circle is reported.
  const untold = new Set(suspects.map(({ path }) => pointerOf(path)));
  const waitsFor = ({ when }: ReadPart, isCause: (pointer: string) => boolean): boolean =>
    sourcesOf(world, when).some((effects) =>
      effects.every(({ path }) => isInShutRoom(path) || pointersAlong(path).some(isCause)),
    );
  const isTold = (pointer: string): boolean => idle.has(pointer) && !untold.has(pointer);
  const firsts: ReadPart[] = [];
  const tell = (part: ReadPart, isFirst: boolean): void => {
    untold.delete(pointerOf(part.path));
    if (isFirst) firsts.push(part);
  };
  for (const part of suspects) if (!waitsFor(part, (pointer) => idle.has(pointer))) tell(part, true);
  for (let left = suspects; untold.size > 0; ) {
    left = left.filter(({ path }) => untold.has(pointerOf(path)));
    for (const part of left) if (waitsFor(part, isTold)) tell(part, false);
    if (untold.size === left.length) tell(left[0]!, true);
  }
  return firsts;
}
