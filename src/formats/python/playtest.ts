// Plays a game on paper for as long as it takes to see how it is won, or that it cannot be.
import type { Span } from '../../model/finding.js';
import { quitRoomsOf } from '../shared/guesses/non-places.js';
import {
  type ImportedMap,
  type ImportedRoom,
  type MapView,
  type RoomView,
  type TargetView,
  targetsOf,
} from '../shared/imported-map.js';
import { findChosenRoom } from '../shared/overrides.js';
import { nameOf, wordOf } from '../shared/value.js';
import { type Interpreter, SCENE } from './interpreter/interpreter.js';
import { hasProbe } from './interpreter/probes.js';
import type { Known } from './interpreter/values.js';
import { PaperExplorer } from './play/explorer.js';
import { Baseline } from './play/facts.js';
import { type PaperState, type PaperStep, pathTo, type Standing, stepsOf } from './play/graph.js';
import { findInventory, findPosition, type PositionCell, Roles } from './play/roles.js';
import { Imagination, leaveEachOut } from './play/trials.js';
import { CHEERFUL } from './play/words.js';
import { type Conclusion, Finales, isPlainWin } from './rules/finales.js';
import { Situations } from './rules/situations.js';
import type { Wording } from './wording.js';

/** What a game gets in any case, and the most that it gets while no win is found. */
const FIRST_STEPS = 300_000;
const MAX_STEPS = 6_000_000;
const MAX_ROOMS_IMAGINED = 60;
const MAX_ROOMS_SUGGESTED = 12;
const MAX_WINS_REPLAYED = 4;

export interface Playtest {
  readonly interpreter: Interpreter;
  readonly explorer: PaperExplorer;
  readonly roles: Roles;
  readonly situations: Situations;
  readonly finales: Finales;
  /** The steps before play. */
  readonly intro: readonly PaperStep[];
  /** Where the real game may have more ways than were played. Undefined if every play was tried. */
  readonly gap: Span | undefined;
  /** A pickup that is no fair play, and was not followed, though it may bring a win. */
  readonly trick: PaperStep | undefined;
}

export interface ScoutedGame {
  readonly interpreter: Interpreter;
  /** The first turns, from a prompt at which the map is whole. */
  readonly scouted: PaperExplorer;
  /** The steps to that prompt. */
  readonly intro: readonly PaperStep[];
  readonly mapParts: ReadonlySet<Known>;
  readonly wording: Wording;
  readonly start: string | undefined;
  /** Given where the map was made by walking it. */
  readonly position?: PositionCell;
}

export const isReal = ({ finales }: Conclusion): boolean => finales.some(({ step }) => !step.from.isImagined);

/** Gives what tells one position from another. */
const placeFinder =
  ({ baseline }: PaperExplorer, { cell, isPoint, read }: PositionCell) =>
  ({ facts }: Standing): unknown =>
    isPoint ? nameOf(read(facts, baseline)) : (facts.get(cell) ?? baseline.cells.get(cell))?.text;

/** Play begins at the first prompt, on the way to the first move, that the game comes back to after a move. */
function findRoot(scouted: PaperExplorer, position: PositionCell): PaperState {
  const [{ states }, { firstMove }] = [scouted, position];
  const placeOf = placeFinder(scouted, position);
  const before = pathTo(firstMove)
    .map(({ from }) => from)
    .filter((state) => placeOf(state) === placeOf(firstMove.from));
  const later = new Set(
    [...states.values()]
      .filter((state) => placeOf(state) !== undefined && placeOf(state) !== placeOf(firstMove.from))
      .map(({ snapshot }) => snapshot.place),
  );
  return before.find(({ snapshot }) => later.has(snapshot.place)) ?? before[0]!;
}

/** Code that tidies the name of a room before it looks it up is not misled by an exit that spells it otherwise. */
function joinSpellings({ states }: PaperExplorer, map: ImportedMap): void {
  const steps = stepsOf(states.values());
  const byWord = new Map(map.rooms.map((room) => [wordOf(room.name), room]));
  for (const name of new Set([...states.values()].map(({ room }) => room).filter((room) => typeof room === 'string'))) {
    const room = byWord.get(wordOf(name));
    const leadsOn = ({ from, to }: PaperStep): boolean => from.room === name && !!to && to.room !== name;
    if (!room || !steps.some(leadsOn)) continue;
    for (const standing of [...states.values(), ...steps.map(({ after }) => after)])
      if (standing.room === name) standing.room = room;
    for (const exit of map.rooms.flatMap(({ exits }) => exits)) if (exit.to === name) exit.to = room;
  }
}

/** The rooms with an exit that no play took. */
function roomsLeftOpen({ states }: PaperExplorer, map: MapView): RoomView[] {
  const taken = new Map(map.rooms.map((room) => [room, new Set<unknown>()]));
  for (const { from, after } of stepsOf(states.values())) taken.get(from.room as RoomView)?.add(after.room);
  return map.rooms.filter((room) => room.exits.some(({ to }) => !taken.get(room)!.has(to)));
}

function explorerOf(
  game: ScoutedGame,
  position: PositionCell,
  map: MapView,
  root: PaperState,
  inventory: string | undefined,
): [PaperExplorer, Roles] {
  const { interpreter, intro, start } = game;
  const lobby = new Set([...intro, ...pathTo(root.parent)].map(({ from }) => from.snapshot.place));
  // A prompt for a key to go on may be used in play too.
  const placeOf = placeFinder(game.scouted, position);
  for (const { from, to } of stepsOf(game.scouted.states.values()))
    if (
      to &&
      to !== from &&
      placeOf(from) !== placeOf(root) &&
      placeOf(to) === placeOf(from) &&
      pathTo(from.parent).includes(position.firstMove)
    )
      lobby.delete(from.snapshot.place);
  lobby.delete(root.snapshot.place);
  const from = (snapshot: PaperState['snapshot']): [PaperExplorer, Roles] => {
    const baseline = new Baseline(interpreter, snapshot);
    const bag = baseline.containers.get(inventory ?? '');
    if (bag) interpreter.usage.liveLists.add(bag.at);
    const roles = new Roles(map, baseline, position, inventory, lobby, (text) => game.wording.texts.has(text));
    return [new PaperExplorer(interpreter, baseline, snapshot, roles), roles];
  };
  const [explorer, roles] = from(root.snapshot);
  if (start === undefined) return [explorer, roles];
  const room = findChosenRoom('start', start, map);
  return from(
    position.arrivals?.get(room as ImportedRoom) ?? new Imagination(interpreter, explorer, roles, map).placed(room),
  );
}

/** Whether the prompts before play offer different games, of which only one is played. */
function findChoiceOfGame(intro: readonly PaperStep[]): Span | undefined {
  const hasChoice = ({ from, to }: PaperStep): boolean =>
    stepsOf([from]).some(
      (other) =>
        other.to &&
        other.to !== to &&
        other.to.snapshot.place === to?.snapshot.place &&
        other.to.snapshot.place !== from.snapshot.place,
    );
  return intro.find(hasChoice)?.from.parent?.at;
}

/** What a player would try. No game is held to be unwinnable on the word of its hints alone. */
function usualCommandsIn(room: TargetView | undefined): string[] {
  if (typeof room !== 'object') return [];
  const moves = room.exits.flatMap(({ label }) => [label, `go ${label}`]);
  const commands = [...moves, ...room.items.flatMap(({ name }) => [`get ${name}`, `take ${name}`])];
  return [...commands, ...commands.map((command) => command.toLowerCase())];
}

/** Undefined if no command moves the player. */
export function playtest(game: ScoutedGame, map: ImportedMap): Playtest | undefined {
  const { interpreter, scouted, wording } = game;
  if (!game.position && !findPosition(scouted, map)) {
    scouted.suggest(() => map.rooms.slice(0, MAX_ROOMS_SUGGESTED).flatMap(usualCommandsIn));
    scouted.explore(FIRST_STEPS * 2);
  }
  const position = game.position ?? findPosition(scouted, map);
  if (!position) return undefined;
  const root = findRoot(scouted, position);
  const intro = [...game.intro, ...pathTo(root.parent)];
  interpreter.watched = position.key;
  interpreter.usage.liveNames.add(position.key);
  const [explorer, roles] = explorerOf(game, position, map, root, findInventory(scouted, map, game.mapParts));
  const judge = (): Pick<Playtest, 'situations' | 'finales'> => {
    joinSpellings(explorer, map);
    const situations = new Situations(explorer, roles);
    return {
      situations,
      finales: new Finales(
        situations,
        map,
        wording.cheers,
        intro.flatMap(({ said }) => said),
      ),
    };
  };
  const isWon = ({ wins }: Finales): boolean => wins.some((win) => isReal(win) && win.tone >= CHEERFUL);

  explorer.explore(FIRST_STEPS, MAX_STEPS / 4);
  let { finales } = judge();
  const mayHaveGoal =
    !intro.some(({ blur }) => blur) &&
    (wording.signs.length > 0 || finales.conclusions.some(({ type }) => type !== 'crash'));
  for (
    let steps = FIRST_STEPS * 4;
    mayHaveGoal && !finales.wins.some((win) => isReal(win) && isPlainWin(win)) && explorer.spent < MAX_STEPS;
    steps *= 2
  ) {
    if (explorer.isExhausted) explorer.keepSuggesting(({ room }) => usualCommandsIn(room));
    if (explorer.isExhausted) break;
    explorer.explore(Math.min(steps, MAX_STEPS));
    ({ finales } = judge());
  }
  const { isExhausted } = explorer;
  for (const { finales: all } of isExhausted ? [] : finales.wins.slice(0, MAX_WINS_REPLAYED))
    leaveEachOut(explorer, all[0]!.last);
  const targets = targetsOf(map);
  const rooms = isWon(finales)
    ? roomsLeftOpen(explorer, map)
    : map.rooms.filter((room) => room.exits.length > 0 || targets.has(room));
  const quitRooms = new Set(quitRoomsOf(map));
  const places = position.isPoint || position.key === SCENE ? [] : rooms.filter((room) => !quitRooms.has(room));
  new Imagination(interpreter, explorer, roles, map).visit(places.slice(0, MAX_ROOMS_IMAGINED));
  const bag = explorer.baseline.containers.get(roles.inventory ?? '');
  const sought = [...((bag && interpreter.usage.sought.get(bag.at)?.keys()) ?? [])];
  const mayHelp = ({ gained }: PaperStep): boolean =>
    gained.some(({ name }) => hasProbe(name)) ||
    sought.some((wanted) => Number(wanted) > 1) ||
    [...explorer.states.values()].some(({ facts }) =>
      [...facts.values()].some(({ key, text }) => key && typeof text === 'number'),
    );
  const tricks = stepsOf(explorer.states.values()).filter(
    ({ outcome, from }) => outcome === 'trick' && !from.isImagined,
  );
  const trick = [tricks.find(({ gained }) => gained.some(({ name }) => hasProbe(name))) ?? tricks[0]].find(
    (step) => step && mayHelp(step),
  );
  const gap = explorer.gap ?? findChoiceOfGame(intro) ?? (isExhausted ? undefined : intro.at(-1)!.at);
  return { interpreter, explorer, roles, intro, gap, trick, ...judge() };
}
