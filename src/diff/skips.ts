// Steps that every win needed, and that some win now does without.
import { chartPuzzles, type PuzzleChart, type StepWay } from '../analyze/chart/index.js';
import { findWalkthrough } from '../analyze/walkthrough.js';
import { advance, begin } from '../engine/reducer.js';
import { redirected } from '../model/redirect.js';
import { UNDEFINED_ROOM, type World } from '../model/world.js';
import type { Command } from '../semantics/command.js';
import type { Budget } from '../util/budget.js';
import { groupBy } from '../util/groups.js';
import type { ExitNamer } from './changes.js';

export interface Skip {
  readonly step: string;
  /** Where it is done, if that is one room and the step does not say so. */
  readonly room?: string;
}

export interface Skips {
  readonly skips: readonly Skip[];
  /** False if a limit was reached. Each skip is still true, but there may be more. */
  readonly isComplete: boolean;
}

/** The steps with a chain of arrows to the win. */
function neededSteps({ steps, arrows }: PuzzleChart): number[] {
  const into = groupBy(arrows, ([, to]) => [to]);
  const needed = new Set(steps.flatMap(({ isWin }, step) => (isWin ? step : [])));
  for (const step of needed) for (const [from] of into.get(step) ?? []) needed.add(from);
  return [...needed].filter((step) => !steps[step]!.isWin).sort((a, b) => a - b);
}

/** Names a deed alike in both versions. An item may have moved, so only an exit goes by its room. */
function deedOf(room: string, command: Command): string {
  if (command.verb === 'go') return JSON.stringify(['go', room, command.exit]);
  return JSON.stringify([command.verb === 'put' ? 'drop' : command.verb, command.item]);
}

const visitOf = (room: string): string => JSON.stringify(['visit', room]);

const deedOfWay = (way: StepWay): string => ('visit' in way ? visitOf(way.visit) : deedOf(way.room, way.command));

function deedsAlong(world: World, commands: readonly Command[]): Set<string> {
  const { state } = begin(world);
  const deeds = new Set([visitOf(world.startId)]);
  for (const command of commands) {
    deeds.add(deedOf(world.roomIds[state.room]!, command));
    advance(world, state, command);
    deeds.add(visitOf(world.roomIds[state.room]!));
  }
  return deeds;
}

/** The exits of a world that are this way, or that lead into its room. */
function exitsOf(world: World, way: StepWay): number[] {
  const room = world.indexOf('visit' in way ? way.visit : way.room);
  if (room === UNDEFINED_ROOM) return [];
  if ('visit' in way) return [...world.exitTargets.keys()].filter((exit) => world.exitTargets[exit] === room);
  const { command } = way;
  return world
    .room(room)
    .exits.flatMap(({ name, index }) => (command.verb === 'go' && name === command.exit ? index : []));
}

/** A step that has gone is a change of another kind. */
function isStillThere(world: World, way: StepWay): boolean {
  if ('visit' in way) return world.indexOf(way.visit) !== UNDEFINED_ROOM;
  const { command } = way;
  if (command.verb === 'go')
    return exitsOf(world, way).length > 0 || world.actions.some(({ name }) => name === command.exit);
  const item = world.items.get(command.item);
  return item !== undefined && (command.verb !== 'use' || item.uses.length > 0);
}

function withExitName(way: StepWay, nameOfExit: ExitNamer): StepWay {
  if ('visit' in way || way.command.verb !== 'go') return way;
  const { room, command } = way;
  const own = nameOfExit(room, command.exit);
  return { ...way, command: { ...command, exit: own === command.exit ? nameOfExit(undefined, own) : own } };
}

/** `old` has the new names but for its exits', and `walkthrough` wins `now`. */
export function findSkips(
  old: World,
  now: World,
  walkthrough: readonly Command[],
  nameOfExit: ExitNamer,
  budget: () => Budget,
): Skips {
  const before = chartPuzzles(old, { budget: budget() });
  if (!before) return { skips: [], isComplete: false };
  const waysOf = (step: number): StepWay[] => before.waysOf(step).map((way) => withExitName(way, nameOfExit));
  const needed = neededSteps(before).filter((step) => waysOf(step).some((way) => isStillThere(now, way)));
  if (needed.length === 0) return { skips: [], isComplete: before.isComplete };

  const after = chartPuzzles(now, { budget: budget() });
  const stepsByDeed = groupBy(after?.steps.keys() ?? [], (step) => new Set(after!.waysOf(step).map(deedOfWay)));
  const done = deedsAlong(now, walkthrough);
  const forDetours = budget();
  let isComplete = before.isComplete && after?.isComplete === true;

  const isSkipped = (ways: readonly StepWay[]): boolean => {
    const deeds = ways.map(deedOfWay);
    if (!deeds.some((deed) => done.has(deed))) return true;
    const [step, other] = new Set(deeds.flatMap((deed) => stepsByDeed.get(deed) ?? []));
    if (step !== undefined && other === undefined) return after!.steps[step]!.isOptional;
    // The shortest win does it, though it is no longer a step. A longer one may go round.
    const shut = new Map(ways.flatMap((way) => exitsOf(now, way)).map((exit) => [exit, UNDEFINED_ROOM]));
    if (shut.size === 0) return false;
    const detour = findWalkthrough(redirected(now, shut), { budget: forDetours });
    isComplete &&= detour.walkthrough.verdict !== 'unknown';
    const along = detour.exists ? deedsAlong(redirected(now, shut), detour.commands) : done;
    return !deeds.some((deed) => along.has(deed));
  };

  const skips = needed
    .filter((step) => isSkipped(waysOf(step)))
    .map((step): Skip => {
      const { label, room } = before.steps[step]!;
      const isVisit = 'visit' in before.waysOf(step)[0]!;
      return { step: label, ...(room !== undefined && !isVisit && { room: old.roomIds[room]! }) };
    });
  return { skips, isComplete };
}
