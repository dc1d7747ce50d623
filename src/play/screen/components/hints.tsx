import type { ReactElement } from 'react';
import { type Row, run } from '../../../render/terminal/tones.js';
import { flow } from '../../../render/terminal/width.js';
import { countOf, printable, quote } from '../../../util/text.js';
import type { Completion } from '../prompt.js';
import type { Screen } from '../screen.js';
import { Rows } from './rows.js';

type Hint = readonly [key: string, meaning: string];

const STORY_HINTS: readonly Hint[] = [
  ['F1', 'help'],
  ['F2', 'map'],
  ['F3', 'zoom'],
  ['F4', 'reveal'],
  ['F5', 'spoilers'],
  ['Tab', 'complete'],
  ['PgUp', 'scroll'],
  ['Ctrl-C', 'leave'],
];

const ENDING_HINTS: readonly Hint[] = [
  ['restart', 'to play again'],
  ['undo', 'to step back'],
  ['quit', 'to leave'],
  ['F2', 'map'],
  ['F4', 'reveal'],
];

const MAP_HINTS: readonly Hint[] = [
  ['Esc', 'close'],
  ['Arrows', 'pan'],
  ['+ -', 'zoom'],
  ['PgUp PgDn', 'floor'],
  ['Home', 'find me'],
  ['F4', 'reveal'],
];

/** The row of choices that holds the chosen one. */
function choicesRow({ lines, chosen }: Completion, width: number): Row {
  const verb = /^\S+ (?=.)/.exec(lines[0]!)?.[0] ?? '';
  const shared = lines.every((line) => line.startsWith(verb)) ? verb.length : 0;
  const pieces = lines.map((line, at): Row => [run(line.slice(shared).trim(), at === chosen ? 'selected' : 'faint')]);
  return flow(pieces, width).find((row) => row.includes(pieces[chosen]![0]!))!;
}

function rowOf({ state, waiting, host, tester }: Screen): Row {
  const { width } = host.size;
  if (state.prompt.completion) return choicesRow(state.prompt.completion, width);
  if (waiting.length > 0) {
    const queued = waiting.length > 1 ? `, then ${countOf(waiting.length - 1, 'more line')}` : '';
    return [run(`Working on ${quote(waiting[0]!)}${queued}...`, 'faint')];
  }
  if (state.aside !== undefined) return [run(printable(state.aside), 'caution')];
  const isPlaying = tester.session.game.state.status === 'playing';
  const hints = state.isMapOpen ? MAP_HINTS : isPlaying ? STORY_HINTS : ENDING_HINTS;
  return flow(
    hints.map(([key, meaning]) => [run(key, 'accent'), run(` ${meaning}`, 'faint')]),
    width,
  )[0]!;
}

/** The last row: the choices that Tab is going through, what is being waited for, or else the keys. */
export function Hints({ screen }: { readonly screen: Screen }): ReactElement {
  return <Rows rows={[rowOf(screen)]} width={screen.host.size.width} />;
}
