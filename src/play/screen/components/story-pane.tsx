import type { ReactElement } from 'react';
import { run } from '../../../render/terminal/tones.js';
import { countOf } from '../../../util/text.js';
import type { Screen } from '../screen.js';
import { type Size, viewOf } from '../story.js';
import { Rows } from './rows.js';

interface Props {
  readonly screen: Screen;
  readonly size: Size;
}

export function StoryPane({ screen, size }: Props): ReactElement {
  const { rows, rowsBelow } = viewOf(screen.state.story, size, screen.ascii);
  if (rowsBelow === 0 || size.height < 2) return <Rows rows={rows} {...size} />;
  const more = [run(` ${countOf(rowsBelow + 1, 'more line')}: PgDn `, 'selected')];
  return <Rows rows={rows.with(-1, more)} {...size} />;
}
