// A story in layers from its start down, so that most links point the way that it is read.
import type { World } from '../model/world.js';
import { addTo, increment } from '../util/groups.js';
import type { Layout } from './layout.js';
import { flowExitsOf } from './story-exits.js';

/** A longer story is cut into strips that stand side by side. */
const MIN_STRIP_LAYERS = 36;
/** Of a row of the passages that nothing leads to. */
const MIN_ROW_WIDTH = 6;

interface Flow {
  readonly layers: readonly number[][];
  /** By room: those in earlier layers that lead to it. */
  readonly parents: ReadonlyMap<number, number[]>;
}

/** Puts each passage below all that lead to it. A loop is entered at the passage that is nearest to the root. */
function flowFrom(root: number, targets: readonly number[][], isPlaced: Uint8Array): Flow {
  const waiting = new Map([[root, 0]]);
  for (const room of waiting.keys())
    for (const to of targets[room]!) if (!isPlaced[to] && to !== root) increment(waiting, to);
  const [layers, parents, depths] = [[] as number[][], new Map<number, number[]>(), new Map<number, number>()];
  for (const nearest of waiting.keys()) {
    const ready = isPlaced[nearest] ? [] : [nearest];
    for (const room of ready) {
      const depth = depths.get(room) ?? 0;
      isPlaced[room] = 1;
      if (depth === layers.length) layers.push([]);
      layers[depth]!.push(room);
      for (const to of targets[room]!.filter((each) => !isPlaced[each])) {
        addTo(parents, to, room);
        depths.set(to, Math.max(depths.get(to) ?? 0, depth + 1));
        waiting.set(to, waiting.get(to)! - 1);
        if (waiting.get(to) === 0) ready.push(to);
      }
    }
  }
  return { layers, parents };
}

/** The columns, all different and in the same order, that are nearest to those wanted (pooling adjacent violators). */
function spread(wanted: readonly number[]): number[] {
  const runs: { sum: number; count: number }[] = [];
  for (const [at, column] of wanted.entries()) {
    const run = { sum: column - at, count: 1 };
    while (runs.length > 0 && runs.at(-1)!.sum / runs.at(-1)!.count > run.sum / run.count) {
      const { sum, count } = runs.pop()!;
      run.sum += sum;
      run.count += count;
    }
    runs.push(run);
  }
  return runs.flatMap(({ sum, count }) => Array<number>(count).fill(Math.round(sum / count))).map((at, n) => at + n);
}

function placeColumns({ layers, parents }: Flow, x: Int32Array): void {
  // A slight pull to the middle keeps rounding from leaning a long story to one side.
  for (const layer of layers) {
    const wanted = new Map(
      layer.map((room) => {
        const above = parents.get(room) ?? [];
        const mean = above.reduce((sum, parent) => sum + x[parent]!, 0) / Math.max(1, above.length);
        return [room, mean - Math.sign(mean) / 4];
      }),
    );
    layer.sort((a, b) => wanted.get(a)! - wanted.get(b)!);
    for (const [at, column] of spread(layer.map((room) => wanted.get(room)!)).entries()) x[layer[at]!] = column;
  }
}

/** Moves some layers so that their top left cell is the one given, and gives their width. */
function shift(layers: readonly number[][], { x, y }: Pick<Layout, 'x' | 'y'>, left: number, top: number): number {
  const rooms = layers.flat();
  const least = rooms.reduce((most, room) => Math.min(most, x[room]!), Number.POSITIVE_INFINITY);
  for (const room of rooms) x[room]! += left - least;
  for (const [depth, layer] of layers.entries()) for (const room of layer) y[room] = top + depth;
  return rooms.reduce((most, room) => Math.max(most, x[room]! - left + 1), 0);
}

export function layOutFlow(world: World): Layout {
  const { length } = world.roomIds;
  const cells = { x: new Int32Array(length), y: new Int32Array(length), z: new Int32Array(length) };
  const targets = flowExitsOf(world).map((exits, room) => [
    ...new Set(exits.flatMap(({ to }) => (to >= 0 && to !== room ? [to] : []))),
  ]);
  const isPlaced = new Uint8Array(length);
  const linked = new Set(targets.flat());
  const rooms = [...world.roomIds.keys()];
  const roots = [Math.max(0, world.start), ...rooms.filter((room) => !linked.has(room)), ...rooms];
  const [main, ...others] = roots.flatMap((root) => {
    if (isPlaced[root] !== 0) return [];
    const flow = flowFrom(root, targets, isPlaced);
    placeColumns(flow, cells.x);
    return [flow.layers];
  });

  const layers = main ?? [];
  const widest = layers.reduce((most, layer) => Math.max(most, layer.length), 1);
  const strips = Math.ceil(layers.length / Math.max(MIN_STRIP_LAYERS, Math.sqrt(layers.length * widest)));
  const height = Math.ceil(layers.length / Math.max(1, strips));
  let width = 0;
  for (let top = 0; top < layers.length; top += height)
    width += shift(layers.slice(top, top + height), cells, width, 0) + 1;

  const rowWidth = Math.max(width - 1, MIN_ROW_WIDTH, Math.sqrt(length));
  let [left, top, bottom] = [0, height, height];
  for (const component of others.sort((a, b) => b.length - a.length)) {
    if (left >= rowWidth) [left, top] = [0, bottom];
    left += shift(component, cells, left, top);
    bottom = Math.max(bottom, top + component.length);
  }
  return { lattice: 'square', ...cells, bent: new Set() };
}
