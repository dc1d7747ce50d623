import type { ShapeName } from '../options.js';
import { dungeon } from './dungeon.js';
import { grid } from './grid.js';
import { hex } from './hex.js';
import { maze } from './maze.js';
import type { Shape } from './shape.js';
import { tangle } from './tangle.js';
import { tower } from './tower.js';

export const SHAPES: Record<ShapeName, Shape> = { hex, grid, maze, tower, tangle, dungeon };
