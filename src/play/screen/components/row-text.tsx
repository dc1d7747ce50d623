import { Box, Text, type TextProps } from 'ink';
import { memo, type ReactElement, useContext } from 'react';
import type { Row, Tone } from '../../../render/terminal/tones.js';
import { shortenRow } from '../../../render/terminal/width.js';
import { LookContext } from './look.js';

const STYLES: Record<Tone, TextProps> = {
  plain: {},
  faint: { dimColor: true },
  strong: { bold: true },
  accent: { color: 'cyan' },
  heading: { bold: true, color: 'cyan' },
  required: { color: 'magenta' },
  good: { color: 'green' },
  caution: { color: 'yellow' },
  bad: { color: 'red' },
  won: { bold: true, color: 'green' },
  lost: { bold: true, color: 'red' },
  selected: { inverse: true },
};

interface Props {
  readonly row: Row;
  readonly width: number;
}

export const RowText = memo(function RowText({ row, width }: Props): ReactElement {
  const { color, glyphs } = useContext(LookContext);
  return (
    <Box height={1} flexShrink={0}>
      <Text wrap="truncate">
        {shortenRow(row, width, glyphs.ellipsis).map(({ text, tone }, at) =>
          color && tone !== 'plain' ? (
            <Text key={at} {...STYLES[tone]}>
              {text}
            </Text>
          ) : (
            text
          ),
        )}
      </Text>
    </Box>
  );
});
