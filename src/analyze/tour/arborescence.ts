import type { Costs } from './costs.js';

export interface Arborescence {
  readonly weight: number;
  /** By stop: how many of the tree's legs leave it. */
  readonly departures: Int32Array;
}

/**
 * Makes a function that finds the cheapest tree of legs leading from stop 0 to every other, where leaving a stop
 * costs its toll on top. This is Edmonds's algorithm: a cycle of cheapest legs is merged into a group, which is then
 * treated as one stop. The tables are made once, because the lower bound asks for hundreds of trees.
 */
export function createTreeFinder({ stops, legs }: Costs): (tolls: Float64Array) => Arborescence {
  // At `row * stops + from`: the cheapest leg from that stop into the row's group, and the stop where it arrives.
  const cost = new Float64Array(stops * stops);
  const arrival = new Int32Array(stops * stops);
  // By group. Each stop is a group at first, and a merged group takes over the row of one of its members.
  const rowOf = new Int32Array(2 * stops);
  const mergedInto = new Int32Array(2 * stops);
  const chosenFrom = new Int32Array(2 * stops);
  const chosenArrival = new Int32Array(2 * stops);
  const state = new Uint8Array(2 * stops);
  const [NEW, ON_PATH, ROOTED] = [0, 1, 2];
  const groupOf = new Int32Array(stops);
  let groups = 0;

  const reset = (tolls: Float64Array): void => {
    for (let to = 0; to < stops; to++) {
      for (let from = 0; from < stops; from++) cost[to * stops + from] = legs[from * stops + to]! + tolls[from]!;
      arrival.fill(to, to * stops, (to + 1) * stops);
      rowOf[to] = to;
      groupOf[to] = to;
    }
    mergedInto.fill(-1);
    state.fill(NEW);
    state[0] = ROOTED;
    groups = stops;
  };

  /** Chooses a group's cheapest way in, and leaves in its row what each other way would cost on top. */
  const choose = (group: number): number => {
    const row = rowOf[group]! * stops;
    let best = 0;
    for (let from = 1; from < stops; from++) {
      if (groupOf[from] !== group && cost[row + from]! < cost[row + best]!) best = from;
    }
    const least = cost[row + best]!;
    chosenFrom[group] = best;
    chosenArrival[group] = arrival[row + best]!;
    for (let from = 0; from < stops; from++) cost[row + from]! -= least;
    return least;
  };

  const merge = (cycle: readonly number[]): number => {
    const group = groups++;
    rowOf[group] = rowOf[cycle[0]!]!;
    const row = rowOf[group]! * stops;
    for (const member of cycle) {
      mergedInto[member] = group;
      const other = rowOf[member]! * stops;
      for (let from = 0; from < stops; from++) {
        if (groupOf[from] === member) groupOf[from] = group;
        if (cost[other + from]! >= cost[row + from]!) continue;
        cost[row + from] = cost[other + from]!;
        arrival[row + from] = arrival[other + from]!;
      }
    }
    return group;
  };

  /** A group's way in replaces those of the members that it arrives in. */
  const countDepartures = (): Int32Array => {
    const departures = new Int32Array(stops);
    const isReplaced = new Uint8Array(groups);
    for (let group = groups - 1; group > 0; group--) {
      if (isReplaced[group] === 1) continue;
      departures[chosenFrom[group]!]!++;
      for (let inner = chosenArrival[group]!; inner !== group; inner = mergedInto[inner]!) isReplaced[inner] = 1;
    }
    return departures;
  };

  return (tolls) => {
    reset(tolls);
    let weight = 0;
    for (let stop = 1; stop < stops; stop++) {
      const path: number[] = [];
      for (let group = groupOf[stop]!; state[group] !== ROOTED; group = groupOf[chosenFrom[group]!]!) {
        if (state[group] === ON_PATH) group = merge(path.splice(path.lastIndexOf(group)));
        state[group] = ON_PATH;
        path.push(group);
        weight += choose(group);
      }
      for (const group of path) state[group] = ROOTED;
    }
    return { weight, departures: countDepartures() };
  };
}
