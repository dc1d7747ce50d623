import { Box, Transform } from 'ink';
import { type ReactElement, useContext } from 'react';
import { paint, type Row } from '../../../render/terminal/tones.js';
import { shortenRow } from '../../../render/terminal/width.js';
import { LookContext } from './look.js';

interface Props {
  readonly rows: readonly Row[];
  readonly width: number;
  readonly height?: number;
}

/**
 * A block of ready-made rows. A string a row is far quicker for Ink than an element for each colour. The rows already
 * fit, so Ink measures blanks in their place, which saves a third of the time of a frame.
 */
export function Rows({ rows, width, height = 1 }: Props): ReactElement {
  const { color, glyphs } = useContext(LookContext);
  const lines = rows.slice(0, height).map((row) => paint(shortenRow(row, width, glyphs.ellipsis), color));
  return (
    <Box width={width} height={height} flexShrink={0}>
      <Transform transform={(_, at) => lines[at] ?? ''}>{' \n'.repeat(lines.length)}</Transform>
    </Box>
  );
}
