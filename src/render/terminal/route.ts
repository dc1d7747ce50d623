import { isOccupied, LONGEST_LINK, type TileIndex } from './tile-index.js';

/** A move to a neighbouring cell. */
export type CellStep = readonly [dx: number, dy: number];

const repeat = (step: CellStep, times: number): CellStep[] => new Array<CellStep>(times).fill(step);

function squareRoutes(dx: number, dy: number): CellStep[][] {
  const [across, down] = [Math.abs(dx), Math.abs(dy)];
  const [sx, sy] = [Math.sign(dx), Math.sign(dy)];
  const slant = repeat([sx, sy], Math.min(across, down));
  const rest = repeat(across > down ? [sx, 0] : [0, sy], Math.abs(across - down));
  if (slant.length === 0) return [rest];
  const [level, upright] = [repeat([sx, 0], across), repeat([0, sy], down)];
  return [slant.concat(rest), rest.concat(slant), level.concat(upright), upright.concat(level)];
}

function hexRoutes(dx: number, dy: number): CellStep[][] {
  if ((dx + dy) % 2 !== 0) return [];
  const steps: CellStep[] = [];
  for (let [x, y] = [dx, dy]; x !== 0 || y !== 0; ) {
    const step: CellStep = y === 0 ? [2 * Math.sign(x), 0] : [Math.sign(x) || 1, Math.sign(y)];
    steps.push(step);
    x -= step[0];
    y -= step[1];
  }
  return [steps, steps.toReversed()];
}

/** A way between two rooms of one floor that passes through no other, if there is a simple one. */
export function routeBetween(atlas: TileIndex, from: number, to: number): CellStep[] | undefined {
  const { x, y, z, lattice } = atlas.layout;
  const [dx, dy] = [x[to]! - x[from]!, y[to]! - y[from]!];
  if (from === to || Math.max(Math.abs(dx), Math.abs(dy)) > LONGEST_LINK) return undefined;
  return (lattice === 'hex' ? hexRoutes : squareRoutes)(dx, dy).find((steps) => {
    let [atX, atY] = [x[from]!, y[from]!];
    return steps.slice(0, -1).every((step) => {
      atX += step[0];
      atY += step[1];
      return !isOccupied(atlas, atX, atY, z[from]!);
    });
  });
}
