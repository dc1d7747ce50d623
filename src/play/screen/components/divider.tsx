import type { ReactElement } from 'react';
import type { Glyphs } from '../../../render/terminal/glyphs.js';
import { type Row, run } from '../../../render/terminal/tones.js';
import { shortenRow, widthOfRow } from '../../../render/terminal/width.js';
import type { Screen } from '../screen.js';
import { Rows } from './rows.js';

/** Words set into a rule: the first at the left, and as many of the others as fit at the right. */
export type Captions = readonly Row[];

interface Props {
  readonly screen: Screen;
  readonly side: 'top' | 'bottom';
  /** For the story's part of the rule and for the map's. Where there is only one pane, it gets both. */
  readonly left: Captions;
  readonly right: Captions;
  /** The captions that the map's part has no room for move to the story's, the first ones first. */
  readonly isFlowing?: boolean;
}

function stretchOf(captions: Captions, width: number, { lines, ellipsis }: Glyphs): Row {
  const line = (length: number): Row => [run(lines[10]!.repeat(Math.max(0, length)), 'faint')];
  const [first = [], ...others] = captions;
  const set = (caption: Row): Row => (caption.length === 0 ? [] : [run(' '), ...caption, run(' '), ...line(1)]);
  const head = [...line(1), ...set(shortenRow(first, width - 4, ellipsis))];
  let tail: Row = [];
  for (const caption of others) {
    if (widthOfRow([...head, ...tail, ...set(caption)]) <= width) tail = [...tail, ...set(caption)];
  }
  return [...head, ...line(width - widthOfRow([...head, ...tail])), ...tail];
}

/** How many captions must be left off the front for the rest to fit at the right of a stretch. */
function countCrowdedOut(captions: Captions, width: number): number {
  const widthFrom = (first: number): number =>
    captions.slice(first).reduce((sum, caption) => sum + (caption.length > 0 ? widthOfRow(caption) + 3 : 0), 1);
  let count = 0;
  while (count < captions.length && widthFrom(count) > width) count++;
  return count;
}

export function Divider({ screen, side, left, right, isFlowing = false }: Props): ReactElement {
  const { glyphs, panes } = screen;
  const { width } = screen.host.size;
  if (!panes.story || !panes.map) return <Rows rows={[stretchOf([...left, ...right], width, glyphs)]} width={width} />;
  const split = panes.story.width + 1;
  const joint = run(glyphs.lines[side === 'top' ? 14 : 11]!, 'faint');
  const rest = width - split - 1;
  const moved = isFlowing ? countCrowdedOut(right, rest) : 0;
  const story = stretchOf([...left, ...right.slice(0, moved)], split, glyphs);
  const map = stretchOf(moved === 0 ? right : [[], ...right.slice(moved)], rest, glyphs);
  return <Rows rows={[[...story, joint, ...map]]} width={width} />;
}
