import { squareSite } from '../site.js';
import { openBlueprint, type Shape } from './shape.js';

const WINDING = 0.3;

/** A square of rooms with many ways round. */
export const grid: Shape = {
  defaults: { rooms: 36, loops: 0.45, theme: 'station' },
  plan: (settings, rng) => openBlueprint(squareSite(settings.rooms), settings, WINDING, rng),
};
