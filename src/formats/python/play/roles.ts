// Which cell holds the player's room and which the inventory, judged by how the first turns changed them.
import { directionOf } from '../../../model/directions.js';
import { addTo, groupBy } from '../../../util/groups.js';
import { getOrInsert } from '../../../util/memo.js';
import { isSomething } from '../../infer/items.js';
import { VILLAIN } from '../../infer/vocabulary.js';
import {
  type ExitView,
  type ImportedRoom,
  type MapView,
  type RoomView,
  type TargetView,
  targetsOf,
} from '../../shared/imported-map.js';
import { nameOf, type Value, wordOf } from '../../shared/value.js';
import type { PaperTurn, PausedProgram } from '../interpreter/interpreter.js';
import { isDictionary, type Known, keyOf, numberOf, type PythonContainer } from '../interpreter/values.js';
import type { PaperExplorer } from './explorer.js';
import { type Baseline, type CellFact, type CellSurvey, labelOf } from './facts.js';
import { type HeldItem, type PaperStep, type Standing, stepsOf, typedIn } from './graph.js';
import { cellLocator, type Locator } from './positions.js';
import type { RoleReader } from './steps.js';
import { QUITTING } from './words.js';

const PRESENT = /cur|player|here|^(location|position|state|room|loc|pos|place|scene)$/;
const NOT_PRESENT = /next|new|prev|last|old|start|enemy|ghost/;
const INVENTORY =
  /^(player|my|user|current|hero|game)?s?(inventory|invent|inv|backpack|bag|satchel|knapsack)(list|items)?$/;
const CARRIED = /inv|item|collect|held|carr|found|gather|loot|pack|bag|pocket/;
const NOT_CARRIED = /visit|histor|path|log|seen|explor|direction|move|exit|option|room|line|messag|miss|remain|need/;
/** The score of a list that gains an item which a room lists. */
const LISTED_GAIN = 5;

/** Tells the room that a value is, or names. A name that no room has is given as it is. */
export function roomFinder(map: MapView): (value: Known | undefined) => TargetView | undefined {
  const byBody = new Map<Value | undefined, RoomView>(map.rooms.map((room) => [room.body, room]));
  const byOrigin = groupBy(map.rooms, ({ body }) => (body ? [body.at] : []));
  return (value) => {
    if (!value || (value.kind === 'table' && byBody.has(value))) return value && byBody.get(value);
    const name = nameOf(value);
    if (name !== undefined) return map.resolve(name);
    // It may be a copy, or a room of a map that was built again.
    const twins = byOrigin.get(value.at) ?? [];
    return twins.length === 1 ? twins[0] : twins.find(({ body }) => labelOf(body as Known) === labelOf(value));
  };
}

/** Whether a command names an exit, in full or by its direction. */
export function isNamedBy({ label }: ExitView, step: PaperStep): boolean {
  const command = typedIn(step).toLowerCase();
  const direction = directionOf(label);
  const words = command.split(' ');
  return (
    ` ${command}`.endsWith(` ${label.toLowerCase()}`) ||
    (!!direction && words.some((word) => directionOf(word) === direction))
  );
}

export interface PositionCell extends Locator {
  /** For a map that was walked: the game as it was when each room was first entered, if it then went on. */
  readonly arrivals?: ReadonlyMap<ImportedRoom, PausedProgram | undefined>;
  /** The first step that moved the player. */
  readonly firstMove: PaperStep;
}

export function findPosition({ states, baseline }: PaperExplorer, map: MapView): PositionCell | undefined {
  const roomOf = roomFinder(map);
  const scores = new Map<string, PositionCell & { score: number }>();
  for (const step of stepsOf(states.values())) {
    for (const [cell, { value, key, holder }] of step.after.facts) {
      const [from, to] = [step.from.facts.get(cell) ?? baseline.cells.get(cell), { value }].map((fact) =>
        roomOf(fact?.value),
      );
      if (key === undefined || from === to || typeof from !== 'object' || to === undefined) continue;
      const exits = from.exits.filter((exit) => exit.to === to);
      const word = wordOf(key);
      const isNumber = value?.kind === 'scalar' && typeof value.value === 'number';
      if (exits.length === 0 && (typeof to === 'string' || isNumber || !PRESENT.test(word))) continue;
      const weight = (PRESENT.test(word) ? 2 : 1) * (NOT_PRESENT.test(word) || VILLAIN.test(word) ? 0.25 : 1);
      const entry = getOrInsert(scores, cell, () => ({ ...cellLocator(cell, key, holder), firstMove: step, score: 0 }));
      entry.score += weight * (exits.some((exit) => isNamedBy(exit, step)) ? 4 : 1);
    }
  }
  return [...scores.values()].sort((a, b) => b.score - a.score)[0];
}

/** Where no play moved the player, the variable that says by its name where they are. */
export function findStandingPlace(
  cells: ReadonlyMap<string, CellFact>,
  map: MapView,
  mapCells: (holder: string) => boolean,
): CellFact | undefined {
  const roomOf = roomFinder(map);
  const rank = ({ key = '', value, holder }: CellFact): number => {
    const word = wordOf(key);
    const room = roomOf(value);
    const isName = value?.kind !== 'scalar' || typeof value.value === 'string';
    if (room === undefined || !isName || mapCells(holder) || VILLAIN.test(word)) return 0;
    if (typeof room === 'string')
      return Number(/^(cur\w*(room|loc\w*)|place|here)$/.test(word) && isSomething(room) && !QUITTING.test(room));
    return PRESENT.test(word) ? 3 : /^(start|initial|first)/.test(word) ? 2 : 0;
  };
  return [...cells.values()].filter(rank).sort((a, b) => rank(b) - rank(a))[0];
}

function itemsIn(container: PythonContainer | undefined): HeldItem[] {
  if (!container) return [];
  const isHeld = (value: Known): boolean => value.kind !== 'scalar' || Boolean(value.value);
  const values =
    container.kind === 'list'
      ? container.items
      : [...container.fields.values()].filter(({ value }) => isHeld(value)).map(keyOf);
  return values.map((value) => ({ name: labelOf(value) ?? 'None', value }));
}

/** The name of the list or dictionary that things are carried in. */
export function findInventory(
  { states, baseline }: PaperExplorer,
  map: MapView,
  mapParts: ReadonlySet<Known>,
): string | undefined {
  const roomOf = roomFinder(map);
  const listed = new Set(map.rooms.flatMap(({ items }) => items.map(({ name }) => wordOf(name))));
  const titles = new Set(map.rooms.flatMap(({ body }) => (body && labelOf(body as Known)) ?? []));
  const gains = new Map<string, number>();
  const places = new Map<string, string[]>();
  for (const [name, container] of baseline.containers)
    if (container.kind === 'list' || isDictionary(container)) gains.set(name, 0);
  for (const { after } of stepsOf(states.values())) {
    for (const { holder, key, value } of after.facts.values()) {
      const name = key ?? (value && labelOf(value));
      // A list of numbers is more often a position than what is carried.
      if (key === undefined && numberOf(value) !== undefined && !CARRIED.test(holder)) continue;
      if (!value || name === undefined || (key !== undefined && !gains.has(holder))) continue;
      const isPlace = typeof roomOf(value) === 'object' || typeof map.resolve(name) === 'object' || titles.has(name);
      if (isPlace || directionOf(name)) addTo(places, holder, name);
      const isLoose =
        key === undefined &&
        !isPlace &&
        !/\.\d+$/.test(holder) &&
        !(value.kind === 'scalar' && value.isTyped && !baseline.containers.has(holder));
      gains.set(holder, Math.max(gains.get(holder) ?? 0, listed.has(wordOf(name)) ? LISTED_GAIN : isLoose ? 3 : 0));
    }
  }
  const scoreOf = (name: string): number => {
    const word = wordOf(name.split('.').at(-1)!);
    const container = baseline.containers.get(name);
    if (container && mapParts.has(container)) return 0;
    // A list that gains one room after another is a log of the route.
    const isRoute = new Set(places.get(name)).size > 1 && gains.get(name)! < LISTED_GAIN;
    if (isRoute && !INVENTORY.test(word)) return 0;
    return gains.get(name)! + (INVENTORY.test(word) ? 3 : NOT_CARRIED.test(word) ? -3 : Number(CARRIED.test(word)));
  };
  return [...gains.keys()].filter((name) => scoreOf(name) >= 3).sort((a, b) => scoreOf(b) - scoreOf(a))[0];
}

export class Roles implements RoleReader {
  readonly roomOf: ReturnType<typeof roomFinder>;
  readonly #targets: ReadonlySet<TargetView>;

  constructor(
    map: MapView,
    private readonly baseline: Baseline,
    readonly position: PositionCell,
    readonly inventory: string | undefined,
    readonly lobby: ReadonlySet<string>,
    readonly isWritten: (text: string) => boolean,
  ) {
    this.roomOf = roomFinder(map);
    this.#targets = targetsOf(map);
  }

  containerIn({ containers }: CellSurvey, name: string | undefined): PythonContainer | undefined {
    return name === undefined ? undefined : (containers.get(name) ?? this.baseline.containers.get(name));
  }

  observe(survey: CellSurvey): Standing {
    const room = this.roomOf(this.position.read(survey.facts, this.baseline));
    return { room, items: itemsIn(this.containerIn(survey, this.inventory)), facts: survey.facts };
  }

  passedIn({ log }: PaperTurn): TargetView[] {
    const rooms = log.written.flatMap((value) => this.roomOf(value) ?? []);
    return rooms.filter((room) => typeof room !== 'string' || this.#targets.has(room));
  }

  isExit(from: TargetView | undefined, to: TargetView | undefined): boolean {
    return typeof from === 'object' && from.exits.some((exit) => exit.to === to);
  }

  stockOf(room: TargetView | undefined): string[] {
    return typeof room === 'object' ? room.items.map(({ name }) => name) : [];
  }
}
