// What the two Trizbort programs have in common: boxes, and lines between them.

import type { Direction } from '../../model/directions.js';
import type { Point } from '../../util/geometry.js';
import type { Origin } from '../shared/value.js';

/** The points of a box that a line can dock at, clockwise from north. Trizbort.io stores the index. */
export const PORTS: readonly string[] = 'n nne ne ene e ese se sse s ssw sw wsw w wnw nw nnw'.split(' ');

export const UNNAMED = 'Unnamed room';

export interface Thing {
  readonly name: string;
  readonly description: string;
  /** A person or a piece of scenery. */
  readonly isFixed: boolean;
  readonly isInsideAnother: boolean;
  readonly at: Origin;
}

export interface TrizbortRoom {
  readonly id: string;
  readonly name: string;
  readonly subtitle: string;
  readonly description: string;
  /** In pixels. */
  readonly centre: [x: number, y: number] | undefined;
  readonly size: readonly [width: number, height: number];
  readonly isStart: boolean;
  readonly isEnd: boolean;
  readonly isDark: boolean;
  readonly region: string;
  /** The id of a box that this one is drawn in place of, to save a long line. */
  readonly standsFor?: string | undefined;
  readonly things: Thing[];
  readonly at: Origin;
}

export interface LineEnd {
  /** Undefined for a free end. */
  readonly box: string | undefined;
  readonly port: string;
  /** Where a free end lies. */
  readonly point: Point | undefined;
  /** The direction that replaces the port's. */
  readonly turn: Direction | undefined;
  readonly label: string;
  /** The exit's own spelling, in a file that mapkit wrote. */
  readonly exitName?: string | undefined;
  readonly at: Origin;
}

export interface Line {
  readonly ends: readonly [LineEnd, LineEnd];
  readonly isOneWay: boolean;
  /** By convention, a dashed line is open only on some condition. */
  readonly obstacle: 'locked door' | 'dashed line' | undefined;
  readonly caption: string;
}

export interface TrizbortMap {
  readonly title: string;
  readonly intro: string;
  /** The names of anything else that the file holds and a map has no place for. */
  readonly extras: readonly string[];
  readonly boxes: readonly TrizbortRoom[];
  readonly lines: readonly Line[];
}

export function centreOf(x: number, y: number, width: number, height: number): TrizbortRoom['centre'] {
  const centre: [number, number] = [Math.round(x + (width || 0) / 2), Math.round(y + (height || 0) / 2)];
  return centre.every(Number.isFinite) ? centre : undefined;
}
