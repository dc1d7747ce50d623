import type { Box, Point } from '../../util/geometry.js';
import { escapeMarkup } from '../../util/markup.js';

/** A coordinate, to a tenth of a pixel. */
export function px(value: number): number {
  return Math.round(value * 10) / 10;
}

export function pair({ x, y }: Point): string {
  return `${px(x)} ${px(y)}`;
}

export function text(kind: string, { x, y }: Point, content: string, more = ''): string {
  return `<text class="${kind}" x="${px(x)}" y="${px(y)}"${more}>${escapeMarkup(content)}</text>`;
}

export function tooltip(content: string): string {
  return `<title>${escapeMarkup(content)}</title>`;
}

/** The attributes that place a `<rect>`. */
export function extent({ x, y, width, height }: Box): string {
  return `x="${px(x)}" y="${px(y)}" width="${px(width)}" height="${px(height)}"`;
}
