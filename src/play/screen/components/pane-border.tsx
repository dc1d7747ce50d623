import { Box } from 'ink';
import { type ReactElement, useContext } from 'react';
import { LookContext } from './look.js';

/** The upright line between the story and the map. */
export function PaneBorder({ ascii }: { readonly ascii: boolean }): ReactElement {
  const { color } = useContext(LookContext);
  return (
    <Box
      marginX={1}
      borderStyle={ascii ? 'classic' : 'single'}
      borderDimColor={color}
      borderTop={false}
      borderRight={false}
      borderBottom={false}
    />
  );
}
