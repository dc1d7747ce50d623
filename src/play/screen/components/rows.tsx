import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Row } from '../../../render/terminal/tones.js';
import { RowText } from './row-text.js';

interface Props {
  readonly rows: readonly Row[];
  readonly width: number;
  readonly height?: number;
}

/** A block of rows, cut to its size. */
export function Rows({ rows, width, height = 1 }: Props): ReactElement {
  return (
    <Box flexDirection="column" width={width} height={height} flexShrink={0}>
      {rows.slice(0, height).map((row, at) => (
        <RowText key={at} row={row} width={width} />
      ))}
    </Box>
  );
}
