import { useCursor } from 'ink';
import type { ReactElement } from 'react';
import { type Row, run } from '../../../render/terminal/tones.js';
import { graphemesOf, shorten, widthOf } from '../../../render/terminal/width.js';
import { printable } from '../../../util/text.js';
import type { Screen } from '../screen.js';
import { Rows } from './rows.js';

/** The end of a text, if the whole does not fit. */
function tailOf(text: string, width: number, ellipsis: string): string {
  const reversed = (some: string): string => graphemesOf(some).reverse().join('');
  return widthOf(text.slice(-4 * width)) <= width
    ? text
    : reversed(shorten(reversed(text.slice(-4 * width)), width, ellipsis));
}

/** The prompt, scrolled sideways to keep the cursor in sight, and the cursor's column. */
function promptRowOf({ state, tester, glyphs, host }: Screen): { row: Row; cursor: number } {
  const { width } = host.size;
  const label = shorten(printable(tester.session.prompt.split('\n').at(-1)!), width >> 1, glyphs.ellipsis);
  const before = tailOf(printable(state.prompt.before), Math.max(1, width - widthOf(label) - 2), glyphs.ellipsis);
  return { row: [run(label, 'heading'), run(before + printable(state.prompt.after))], cursor: widthOf(label + before) };
}

export function PromptLine({ screen }: { readonly screen: Screen }): ReactElement {
  const { row, cursor } = promptRowOf(screen);
  useCursor().setCursorPosition({ x: cursor, y: screen.panes.promptRow });
  return <Rows rows={[row]} width={screen.host.size.width} />;
}
