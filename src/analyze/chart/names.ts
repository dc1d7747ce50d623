// What a chart calls a step.

import { secondNounOf } from '../../engine/format-command.js';
import { titleOf } from '../../engine/view.js';
import { linkAfter } from '../../engine/words.js';
import { directionOf } from '../../model/directions.js';
import { STAY, type World } from '../../model/world.js';
import { groupBy } from '../../util/groups.js';
import type { Transition } from '../state-search/program.js';
import { transitionKey } from './keys.js';
import type { PuzzleStep } from './steps.js';

export interface StepName {
  readonly label: string;
  /** Undefined if it can be done in several. */
  readonly room: number | undefined;
}

function labelOf(world: World, { command, branch: { to } }: Transition): string {
  if (command.verb === 'go') {
    const isDirection = to !== STAY && directionOf(command.exit) !== undefined;
    return isDirection ? `go ${command.exit} to ${world.room(to).title}` : command.exit;
  }
  const verb = (command.verb === 'use' && command.word) || command.verb;
  const other = secondNounOf(command);
  const start = `${verb} ${titleOf(world, command.item)}`;
  if (other === undefined) return start;
  return `${start} ${(command.verb === 'put' && world.items.get(other)!.holds) || linkAfter(verb)} ${titleOf(world, other)}`;
}

/** An item may be dropped anywhere, but is taken where it lies at first, unless it is first moved. */
function roomOf(world: World, transitions: readonly Transition[], seenIn: number): number | undefined {
  const { command } = transitions[0]!;
  const item = command.verb === 'take' ? world.items.get(command.item)! : undefined;
  const homes = item && [...item.homes, ...item.homeHolders.flatMap((holder) => world.items.get(holder)!.homes)];
  const candidates = transitions.map(({ room }) => room);
  const isMoved = homes && !homes.includes(seenIn) && candidates.includes(seenIn);
  const rooms = isMoved ? [seenIn] : homes?.length ? homes : candidates;
  return rooms.length === 1 ? rooms[0] : undefined;
}

export function nameStep(world: World, { kind, transitions }: PuzzleStep, seenIn: number): StepName {
  const first = transitions[0]!;
  if (kind === 'visit') return { label: `visit ${world.room(first.branch.to).title}`, room: first.branch.to };
  const ways = [...groupBy(transitions, (transition) => [transitionKey(transition)]).values()];
  const places = new Set(ways.map((way) => roomOf(world, way, seenIn)).filter((room) => room !== undefined));
  const labels = [...new Set(ways.map((way) => labelOf(world, way[0]!)))];
  return {
    label: labels.length > 2 ? `${labels[0]}, or ${labels.length - 1} other ways` : labels.join(', or '),
    room: places.size === 1 ? [...places][0] : undefined,
  };
}
