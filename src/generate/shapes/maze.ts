import { squareSite } from '../site.js';
import { openBlueprint, type Shape } from './shape.js';

const WINDING = 0.97;

/** Long winding corridors, with one route between any two rooms. */
export const maze: Shape = {
  defaults: { rooms: 64, loops: 0, theme: 'forest' },
  plan: (settings, rng) => openBlueprint(squareSite(settings.rooms), settings, WINDING, rng),
};
