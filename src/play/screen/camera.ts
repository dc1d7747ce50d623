// Which part of the map is in view.

import type { MapWindow } from '../../render/terminal/draw-window.js';
import type { TextPen } from '../../render/terminal/pen.js';
import type { TileIndex } from '../../render/terminal/tile-index.js';
import { penFor, ZOOMS, type Zoom } from '../../render/terminal/zoom.js';
import { clamp } from '../../util/clamp.js';
import type { Size } from './story.js';

/** A place in a layout's cells. */
export interface CameraFocus {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** What the user has chosen. Without a zoom it suits the pane, and without a focus it follows the player. */
export interface Camera {
  readonly zoom?: Zoom | undefined;
  readonly focus?: CameraFocus | undefined;
}

export interface Shot {
  readonly zoom: Zoom;
  readonly pen: TextPen;
  readonly window: MapWindow;
}

/** The smallest window in which a zoom shows the player's neighbours whole, names and all. */
const MIN_WINDOW = {
  square: { large: { width: 50, height: 15 }, medium: { width: 27, height: 5 } },
  hex: { large: { width: 64, height: 24 }, medium: { width: 25, height: 11 } },
} as const;

function suitableZoom(atlas: TileIndex, { width, height }: Size, ascii: boolean): Zoom {
  const { layout, depth } = atlas;
  // A small map has nothing to gain from smaller rooms, as they are no narrower.
  const isSmall = layout.lattice === 'square' && (depth + 1) * penFor(atlas, 'large', width).down <= height + 1;
  if (isSmall && width >= MIN_WINDOW.square.medium.width) return 'large';
  const least = MIN_WINDOW[layout.lattice];
  const fits = (zoom: keyof typeof least): boolean => width >= least[zoom].width && height >= least[zoom].height;
  // In ASCII, names would crowd out the thin walls of a honeycomb.
  const zooms = ascii && layout.lattice === 'hex' ? (['medium'] as const) : (['large', 'medium'] as const);
  return zooms.find(fits) ?? 'small';
}

export function shotOf(atlas: TileIndex, camera: Camera, room: number, size: Size, ascii: boolean): Shot {
  const { layout } = atlas;
  const zoom = camera.zoom ?? suitableZoom(atlas, size, ascii);
  // The floor in view may have gone with a reload.
  const focus = camera.focus && atlas.floors.has(camera.focus.z) ? camera.focus : undefined;
  const { x, y, z } = focus ?? { x: layout.x[room]!, y: layout.y[room]!, z: layout.z[room]! };
  const { bounds } = atlas.floors.get(z)!;
  const pen = penFor(atlas, zoom, size.width, bounds.right - bounds.left);
  // A floor that fits stays still, and a larger one scrolls no farther than its edge.
  const edgeOf = (
    middle: number,
    first: number,
    last: number,
    scale: number,
    reach: number,
    length: number,
  ): number => {
    const [least, most] = [first * scale - reach, last * scale + reach + 1 - length];
    if (most <= least) return Math.floor((least + most) / 2);
    return clamp(Math.round(middle * scale) - (length >> 1), least, most);
  };
  const left = edgeOf(x, bounds.left, bounds.right, pen.across, pen.reach[0], size.width);
  const top = edgeOf(y, bounds.top, bounds.bottom, pen.down, pen.reach[1], size.height);
  return { zoom, pen, window: { z, left, top, ...size } };
}

function middleOf({ pen, window: { left, top, width, height, z } }: Shot): CameraFocus {
  return { x: (left + (width >> 1)) / pen.across, y: (top + (height >> 1)) / pen.down, z };
}

/** Moves a quarter of the window. */
export function pan(camera: Camera, shot: Shot, dx: number, dy: number): Camera {
  const { x, y, z } = middleOf(shot);
  const { pen, window } = shot;
  const stride = (length: number, scale: number): number => Math.max(1, Math.round(length / 4 / scale));
  return {
    ...camera,
    focus: { x: x + dx * stride(window.width, pen.across), y: y + dy * stride(window.height, pen.down), z },
  };
}

export function changeFloor(camera: Camera, shot: Shot, { levels }: TileIndex, by: 1 | -1): Camera {
  const z = levels[levels.indexOf(shot.window.z) + by];
  return z === undefined ? camera : { ...camera, focus: { ...middleOf(shot), z } };
}

/** `round` goes on from the farthest to the closest. */
export function zoomFrom(zoom: Zoom, way: 'in' | 'out' | 'round'): Zoom {
  const next = ZOOMS.indexOf(zoom) + (way === 'in' ? -1 : 1);
  return ZOOMS[next] ?? (way === 'round' ? ZOOMS[0] : zoom);
}

/** What is left of a map's pane for the drawing, above its legend. */
export function drawingSize({ width, height }: Size): Size {
  const legendRows = height < 9 ? 0 : width >= 100 || height < 14 ? 1 : 2;
  return { width, height: height - legendRows };
}
