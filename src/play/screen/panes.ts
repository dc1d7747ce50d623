// How the terminal is shared out.
import type { Size } from './story.js';

export interface Panes {
  /** The rules above and below the story, and the hints under the prompt. A very short terminal has only a prompt. */
  readonly hasRules: boolean;
  readonly hasHints: boolean;
  /** Rows for the room with its exits, and for the inventory. */
  readonly roomRows: number;
  readonly inventoryRows: number;
  /** Counted from 0 at the top. */
  readonly promptRow: number;
  readonly story: Size | undefined;
  readonly map: Size | undefined;
}

/** `beside` the story if there is space, or alone (`full`), or `hidden` to let a table have the width. */
export type MapPlace = 'beside' | 'full' | 'hidden';

/** What a terminal of 60 columns leaves for the frame. */
const MIN_WIDTH_FOR_BOTH = 59;
const MIN_MAP_HEIGHT = 5;
/** Longer lines are hard to read, so the map gets the rest. */
const WIDEST_STORY = 72;
/** Between the story and the map: a space, a line and a space. */
const DIVIDER_WIDTH = 3;

export function panesFor({ width, height }: Size, place: MapPlace, hasItems: boolean): Panes {
  const hasRules = height >= 7;
  const hasHints = height >= 11;
  const roomRows = height >= 9 ? 1 : 0;
  const inventoryRows = hasItems && height >= 15 ? 1 : 0;
  const rest = Math.max(0, height - 1 - roomRows - inventoryRows - (hasRules ? 2 : 0) - (hasHints ? 1 : 0));
  const rows = { hasRules, hasHints, roomRows, inventoryRows, promptRow: height - (hasHints ? 2 : 1) };
  const whole = { width, height: rest };
  if (place === 'full') return { ...rows, story: undefined, map: whole };
  if (place === 'hidden' || width < MIN_WIDTH_FOR_BOTH || rest < MIN_MAP_HEIGHT) {
    return { ...rows, story: whole, map: undefined };
  }
  const storyWidth = Math.min(WIDEST_STORY, Math.ceil(width / 2) - 1);
  return {
    ...rows,
    story: { width: storyWidth, height: rest },
    map: { width: width - storyWidth - DIVIDER_WIDTH, height: rest },
  };
}
