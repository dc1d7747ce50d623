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
  /** If the map's part has no room for all of its captions, the rule is not divided. */
  readonly mayRunOn?: boolean;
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

const widthOfCaptions = (captions: Captions): number =>
  captions.reduce((sum, caption) => sum + (caption.length > 0 ? widthOfRow(caption) + 3 : 0), 1);

export function Divider({ screen, side, left, right, mayRunOn = false }: Props): ReactElement {
  const { glyphs, panes } = screen;
  const { width } = screen.host.size;
  const split = (panes.story?.width ?? 0) + 1;
  const runsOn = mayRunOn && widthOfCaptions(right) > width - split - 1;
  if (!panes.story || !panes.map || runsOn)
    return <Rows rows={[stretchOf([...left, ...right], width, glyphs)]} width={width} />;
  const joint = run(glyphs.lines[side === 'top' ? 14 : 11]!, 'faint');
  return (
    <Rows
      rows={[[...stretchOf(left, split, glyphs), joint, ...stretchOf(right, width - split - 1, glyphs)]]}
      width={width}
    />
  );
}
