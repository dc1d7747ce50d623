import { Canvas } from './canvas.js';
import { type Glyphs, SYMBOLS, type SymbolName } from './glyphs.js';
import type { TextPen } from './pen.js';
import { buildScene } from './scene.js';
import type { TileIndex } from './tile-index.js';
import { type Row, run } from './tones.js';
import type { Visibility } from './visibility.js';

/** A part of one floor, in the characters of a pen. */
export interface MapWindow {
  readonly z: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface TextDrawing {
  readonly rows: readonly Row[];
  readonly symbols: ReadonlySet<SymbolName>;
}

/** Takes time in proportion to the window, however large the map. */
export function drawWindow(
  atlas: TileIndex,
  sight: Visibility,
  pen: TextPen,
  glyphs: Glyphs,
  window: MapWindow,
): TextDrawing {
  const { z, left, top, width, height } = window;
  // A room just outside may show its edge, and the room beyond may be why that one is glimpsed.
  const margin = 3;
  const area = {
    left: Math.floor(left / pen.across) - margin,
    top: Math.floor(top / pen.down) - margin,
    right: Math.ceil((left + width) / pen.across) + margin,
    bottom: Math.ceil((top + height) / pen.down) + margin,
  };
  const canvas = new Canvas(glyphs, left, top, width, height);
  pen.draw(canvas, buildScene(atlas, sight, z, area));
  return { rows: canvas.rows(), symbols: canvas.used };
}

/** An entry for each of these symbols, to be set side by side. */
export function legendOf(symbols: ReadonlySet<SymbolName>, glyphs: Glyphs): Row[] {
  return Object.entries(SYMBOLS)
    .filter(([name]) => symbols.has(name as SymbolName))
    .map(([, symbol]) => [run(symbol[glyphs.set], symbol.tone), run(` ${symbol.meaning}`, 'faint')]);
}
