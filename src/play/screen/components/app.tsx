import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import type { Screen } from '../screen.js';
import { Header } from './header.js';
import { Hints } from './hints.js';
import { Inventory } from './inventory.js';
import { LookContext } from './look.js';
import { MapPane } from './map-pane.js';
import { PaneBorder } from './pane-border.js';
import { PromptLine } from './prompt-line.js';
import { RoomLine } from './room-line.js';
import { StatusLine } from './status-line.js';
import { StoryPane } from './story-pane.js';
import { useKeys } from './use-keys.js';

interface Props {
  readonly screen: Screen;
  readonly color: boolean;
}

export function App({ screen, color }: Props): ReactElement {
  const { glyphs, panes } = screen;
  const { story, map } = panes;
  const look = useMemo(() => ({ color, glyphs }), [color, glyphs]);
  useKeys(screen);
  return (
    <LookContext value={look}>
      <Box flexDirection="column" {...screen.host.size}>
        {panes.hasRules && <Header screen={screen} />}
        <Box flexShrink={0}>
          {story && <StoryPane screen={screen} size={story} />}
          {story && map && <PaneBorder ascii={screen.ascii} />}
          {map && <MapPane screen={screen} size={map} />}
        </Box>
        {panes.hasRules && <StatusLine screen={screen} />}
        {panes.roomRows > 0 && <RoomLine screen={screen} />}
        {panes.inventoryRows > 0 && <Inventory screen={screen} />}
        <PromptLine screen={screen} />
        {panes.hasHints && <Hints screen={screen} />}
      </Box>
    </LookContext>
  );
}
