// An ending is always a dead end, so that no room lies behind one.
import type { Rng } from '../util/rng.js';
import { countOf, formatNumber } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { type Blueprint, exitsOf, Role, traverse } from './blueprint.js';
import type { ResolvedOptions } from './options.js';
import { facing, type Site, START, slotsTo } from './site.js';

/** Rooms that can all be endings at once: the leaves of a tree that always grows where it gains most rooms. */
function spareRooms(site: Site): number[] {
  const isReached = new Uint8Array(site.rooms);
  const isNew = (room: number): boolean => isReached[room] === 0;
  const most = site.ways.length;
  // A room is filed under the gain that it last had, which can only fall.
  const byGain = Array.from({ length: most + 1 }, (): number[] => []);
  byGain[most]!.push(START);
  isReached[START] = 1;
  for (let gain = most; gain > 0; ) {
    const room = byGain[gain]!.pop();
    if (room === undefined) {
      gain--;
      continue;
    }
    const gained = slotsTo(site, room, isNew);
    if (gained.length < gain) {
      byGain[gained.length]!.push(room);
      continue;
    }
    gain = most;
    for (const slot of gained) {
      isReached[site.neighbours[slot]!] = 1;
      byGain[most]!.push(site.neighbours[slot]!);
    }
  }
  return byGain[0]!;
}

/** Picks a reserve, and after it the lose rooms. */
export function pickEndings(site: Site, { shape, lose }: ResolvedOptions, rng: Rng): number[] {
  const spare = rng.shuffle(spareRooms(site));
  if (spare.length <= lose) {
    throw new UserError(
      `A ${shape} map of ${countOf(site.rooms, 'room')} has space for ${countOf(spare.length - 1, 'lose room')}, ` +
        `not ${formatNumber(lose)}: more could cut other rooms off. Lower --lose, or raise --rooms.`,
    );
  }
  // The first move should not be fatal, so the start's neighbours come last.
  const doorstep = slotsTo(site, START, () => true).map((slot) => site.neighbours[slot]!);
  const rankOf = (room: number): number => (room === site.summit ? 0 : doorstep.includes(room) ? 2 : 1);
  return spare.sort((a, b) => rankOf(a) - rankOf(b)).slice(0, lose + 1);
}

function makeEnding(plan: Blueprint, room: number, role: number, entrance: number): void {
  plan.roles[room] = role;
  for (const slot of exitsOf(plan, room)) {
    const wayIn = facing(plan.site, slot);
    if (wayIn !== entrance) plan.open[slot] = plan.open[wayIn] = 0;
  }
}

/** Makes the farthest room the win room. If that was a lose room, the reserve takes its part. */
export function placeWin(plan: Blueprint): void {
  const { order, entrances } = traverse(plan);
  const win = plan.site.summit ?? order.at(-1)!;
  if (plan.roles[win] === Role.lose) makeEnding(plan, plan.reserve, Role.lose, entrances[plan.reserve]!);
  makeEnding(plan, win, Role.win, entrances[win]!);
}
