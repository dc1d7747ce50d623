import type { Rng } from '../util/rng.js';
import { type Blueprint, endsGame, openBothWays, Role } from './blueprint.js';
import { pickEndings } from './endings.js';
import type { ResolvedOptions } from './options.js';
import { type Site, START, slotsTo } from './site.js';

/**
 * Joins every room to the start by exactly one route, which passes through no ending.
 * `winding` is the chance of digging on from the newest room: 1 makes long corridors, 0 many short branches.
 */
export function carve(site: Site, settings: ResolvedOptions, winding: number, rng: Rng): Blueprint {
  const endings = site.rooms > 1 ? pickEndings(site, settings, rng) : [];
  const plan: Blueprint = {
    site,
    open: new Uint8Array(site.neighbours.length),
    roles: new Uint8Array(site.rooms),
    reserve: endings[0] ?? START,
    locks: [],
  };
  for (const room of endings.slice(1)) plan.roles[room] = Role.lose;

  const isDug = new Uint8Array(site.rooms);
  const canDig = (room: number): boolean => isDug[room] === 0 && room !== plan.reserve && !endsGame(plan, room);
  isDug[START] = 1;
  for (const faces = [START]; faces.length > 0; ) {
    const at = rng.float() < winding ? faces.length - 1 : rng.int(faces.length);
    const walls = slotsTo(site, faces[at]!, canDig);
    if (walls.length === 0) {
      faces[at] = faces.at(-1)!;
      faces.pop();
      continue;
    }
    const wall = rng.pick(walls);
    openBothWays(plan, wall);
    isDug[site.neighbours[wall]!] = 1;
    faces.push(site.neighbours[wall]!);
  }

  for (const room of endings) {
    const walls = slotsTo(site, room, (neighbour) => isDug[neighbour] === 1);
    const awayFromStart = walls.filter((wall) => site.neighbours[wall] !== START);
    openBothWays(plan, rng.pick(awayFromStart.length > 0 ? awayFromStart : walls));
  }
  return plan;
}

/** A share of the list, picked at random. Any share above 0 gets at least one, if there is one. */
export function shareOf(list: number[], share: number, rng: Rng): number[] {
  return rng.shuffle(list).slice(0, Math.max(Math.ceil(share), Math.round(list.length * share)));
}

/** Opens a share of the walls that still stand. With `areas`, only those inside one area. */
export function addLoops(plan: Blueprint, share: number, rng: Rng, areas?: Int32Array): void {
  if (share === 0) return;
  const walls: number[] = [];
  for (let room = 0; room < plan.site.rooms; room++) {
    if (endsGame(plan, room)) continue;
    const mayOpen = (other: number, slot: number): boolean =>
      other > room && plan.open[slot] === 0 && !endsGame(plan, other) && areas?.[other] === areas?.[room];
    walls.push(...slotsTo(plan.site, room, mayOpen));
  }
  for (const wall of shareOf(walls, share, rng)) openBothWays(plan, wall);
}
