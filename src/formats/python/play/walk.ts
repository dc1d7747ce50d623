// Maps a game by walking it, where its rooms are in no table that is recognised: a room is a value of the player's
// position, and an exit is a command that changes it.
import { directionOf } from '../../../model/directions.js';
import type { Span } from '../../../model/finding.js';
import { groupBy, increment } from '../../../util/groups.js';
import { readRoomFacts } from '../../infer/room-facts.js';
import { type ImportedMap, type ImportedRoom, mapOf } from '../../shared/imported-map.js';
import { fieldsOf, nameOf, wordOf } from '../../shared/value.js';
import { type Interpreter, SCENE } from '../interpreter/interpreter.js';
import { hasProbe } from '../interpreter/probes.js';
import { childrenOf, type Known } from '../interpreter/values.js';
import type { PaperExplorer } from './explorer.js';
import { type Baseline, labelOf } from './facts.js';
import { type PaperState, type PaperStep, pathTo, stepsOf, typedIn } from './graph.js';
import { scout } from './opening.js';
import { type Locator, locatorsIn } from './positions.js';
import type { PositionCell } from './roles.js';
import { QUITTING } from './words.js';

const WALKING_STEPS = 700_000;
const MAX_WALKING_STEPS = 2_000_000;
const MIN_ROOMS = 3;
/** A position that takes more values than this has no bounds. */
const MAX_ROOMS = 400;
/** How far inside a room the next may be: in its exits, in a door among those. */
const LINK_DEPTH = 3;
const PLACE = /room|scene|loca?t|place|zone|area|^(cur\w*|player|my)?(pos|position|loc|node|page)$/;

/** A value of the position: an object, or else its name. */
type Spot = Known | string;

interface Stride {
  readonly step: PaperStep;
  readonly from: Spot;
  readonly to: Spot;
}

interface Walk {
  readonly locator: Locator;
  readonly strides: readonly Stride[];
  /** The first value that stood for each spot. */
  readonly spots: ReadonlyMap<Spot, Known>;
}

export interface WalkedMap {
  readonly map: ImportedMap;
  readonly position: PositionCell;
  /** The first prompt at which the player is somewhere. */
  readonly state: PaperState;
  readonly scouted: PaperExplorer;
}

/** A position that went on taking new values for as long as the game was walked. */
export interface EndlessWalk {
  readonly key: string;
  readonly at: Span;
}

const spotOf = (value: Known | undefined): Spot | undefined =>
  value?.kind === 'table' ? value : nameOf(value) || undefined;

function walkOf(locator: Locator, steps: readonly PaperStep[], baseline: Baseline): Walk | undefined {
  const spots = new Map<Spot, Known>();
  const strides: Stride[] = [];
  for (const step of steps) {
    const values = [step.from, step.after].map(({ facts }) => locator.read(facts, baseline));
    const [from, to] = values.map(spotOf);
    if (typeof to === 'string' && step.to && hasProbe(to)) return undefined;
    if (!from || !to || from === to || (!step.to && (step.outcome !== 'end' || QUITTING.test(typedIn(step))))) continue;
    if (typeof to !== typeof from || (typeof to === 'string' && hasProbe(to))) continue;
    strides.push({ step, from, to });
    for (const [index, spot] of [from, to].entries()) if (!spots.has(spot)) spots.set(spot, values[index]!);
  }
  return { locator, strides, spots };
}

function holds(from: Known, to: Known, depth = LINK_DEPTH): boolean {
  return depth > 0 && childrenOf(from).some((child) => child === to || holds(child, to, depth - 1));
}

const directionIn = (step: PaperStep): string | undefined => typedIn(step).split(' ').find(directionOf);

/** Above 0 if it is a position: it branches, and is named as one, leads to the next, picks data or obeys the compass. */
function scoreOf({ locator, strides, spots }: Walk, { usage }: Interpreter): number {
  if (locator.key === SCENE) return spots.size < MIN_ROOMS ? 0 : Number.MAX_VALUE;
  const targets = [...groupBy(strides, ({ from }) => [from]).values()].map((own) => new Set(own.map(({ to }) => to)));
  if (spots.size < MIN_ROOMS || targets.every(({ size }) => size < 2)) return 0;
  const isMostly = (test: (stride: Stride) => unknown): boolean => strides.filter(test).length * 2 > strides.length;
  const isTyped = isMostly(({ step, to }) => typedIn(step) === to);
  const signs = [
    PLACE.test(wordOf(locator.key)),
    !isTyped && isMostly(({ step }) => directionIn(step)),
    usage.indices.has(locator.key) && !/action|command|cmd|choice|verb/i.test(locator.key),
    isMostly(({ from, to }) => typeof from === 'object' && typeof to === 'object' && holds(from, to)),
  ].filter(Boolean).length;
  // What is typed last is the same wherever the player is.
  const isFree = targets.every(({ size }) => size >= spots.size - 1) && spots.size > MIN_ROOMS;
  const isPast = /prev|last|old|next|new/i.test(locator.key);
  return signs === 0 || (isFree && !PLACE.test(wordOf(locator.key)))
    ? 0
    : (signs + Number(locator.isPoint)) * (isPast ? 0.25 : 1) + spots.size / MAX_ROOMS;
}

function findWalk(explorer: PaperExplorer, interpreter: Interpreter): Walk | undefined {
  const steps = stepsOf(explorer.states.values()).filter(({ from, to }) => to !== from);
  const walks = locatorsIn(explorer).flatMap((locator) => walkOf(locator, steps, explorer.baseline) ?? []);
  const scores = new Map(walks.map((walk) => [walk, scoreOf(walk, interpreter)]));
  const likely = walks.filter((walk) => scores.get(walk)! > 0).sort((a, b) => scores.get(b)! - scores.get(a)!);
  return likely.find(({ spots }) => spots.size <= MAX_ROOMS) ?? likely[0];
}

function roomsOf({ spots }: Walk, { baseline }: PaperExplorer): Map<Spot, ImportedRoom> {
  const paths = new Map([...baseline.containers].map(([path, container]) => [container as Known, path]));
  const counts = new Map<string, number>();
  const nameFor = (body: Known): string => {
    const label = labelOf(body);
    const isOwn = body.kind === 'table' && label !== undefined && label !== body.instanceOf?.name;
    const name = (isOwn ? label : /[^.]*[^.\d][^.]*$/.exec(paths.get(body) ?? '')?.[0]) ?? label ?? 'Scene';
    const count = increment(counts, name);
    return count > 1 ? `${name} ${count}` : name;
  };
  return new Map(
    [...spots].map(([spot, body]) => {
      const name = typeof spot === 'string' ? spot : nameFor(spot);
      return [spot, { name, body, at: body.at, mayBeUnreachable: true, exits: [], items: [] }];
    }),
  );
}

function addExits({ strides }: Walk, rooms: ReadonlyMap<Spot, ImportedRoom>): void {
  const firsts = new Set([...groupBy(strides, ({ to }) => [to]).values()].map(([first]) => first));
  for (const [from, own] of groupBy(strides, (stride) => [stride.from])) {
    const room = rooms.get(from)!;
    const byCommand = groupBy(own, ({ step }) => [typedIn(step)]);
    // "back" and the like lead where the player has been, and show no new way.
    const isFixed = ({ step, to }: Stride): boolean =>
      byCommand.get(typedIn(step))!.every((other) => other.to === to || other.step.doubt);
    const ways = own.filter((stride) => firsts.has(stride) || isFixed(stride));
    for (const [to, all] of groupBy(ways, (stride) => [stride.to])) {
      const target = rooms.get(to)!;
      const [direction] = all.flatMap(({ step }) => directionIn(step) ?? []).sort((a, b) => b.length - a.length);
      const typed = direction ?? all.map(({ step }) => typedIn(step)).find(Boolean) ?? 'continue';
      const label = room.exits.every((exit) => exit.label !== typed) ? typed : `${typed} (to ${target.name})`;
      room.exits.push({ label, labelAt: room.at, at: room.at, to: target });
    }
  }
}

/** Tries the commands at each spot, and gives the states there. Undefined if new spots go on turning up. */
function visitEach(explorer: PaperExplorer, locator: Locator): Map<Spot | undefined, PaperState[]> | undefined {
  while (explorer.spent < MAX_WALKING_STEPS) {
    const standing = groupBy(explorer.states.values(), ({ facts }) => [spotOf(locator.read(facts, explorer.baseline))]);
    const unvisited = [...standing.values()].filter((states) => states.every(({ isExpanded }) => !isExpanded));
    if (standing.size > MAX_ROOMS) return undefined;
    if (unvisited.length === 0) return standing;
    for (const [first] of unvisited) if (explorer.spent < MAX_WALKING_STEPS) explorer.expandAround(first!);
  }
  return undefined;
}

/** Undefined if nothing that commands change is like a position. */
export function walkMap(firstTurns: PaperExplorer, interpreter: Interpreter): WalkedMap | EndlessWalk | undefined {
  const sighted = findWalk(firstTurns, interpreter);
  if (!sighted) return undefined;
  const [{ step: first, from: origin }] = sighted.strides as [Stride];
  const endless = { key: sighted.locator.key, at: sighted.spots.get(origin)!.at };
  if (sighted.spots.size > MAX_ROOMS) return endless;
  const state = pathTo(first).find(
    ({ from }) => spotOf(sighted.locator.read(from.facts, firstTurns.baseline)) === origin,
  )!.from;
  const scouted = scout(interpreter, state.snapshot);
  scouted.explore(0, WALKING_STEPS);
  const { locator } = findWalk(scouted, interpreter) ?? {};
  if (!locator) return undefined;
  const standing = visitEach(scouted, locator);
  if (!standing) return endless;
  const walk = walkOf(locator, stepsOf(scouted.states.values()), scouted.baseline);
  if (!walk) return undefined;

  interpreter.heap.restore(state.snapshot.changes);
  const rooms = roomsOf(walk, scouted);
  addExits(walk, rooms);
  const map = mapOf([...rooms.values()]);
  for (const room of map.rooms) readRoomFacts(fieldsOf(room.body), room, map);
  const arrivals = new Map([...rooms].map(([spot, room]) => [room, standing.get(spot)?.[0]?.snapshot]));
  return { map, state, scouted, position: { ...walk.locator, firstMove: walk.strides[0]!.step, arrivals } };
}
