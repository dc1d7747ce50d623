// What each key does, and the typed commands that do the same.
import type { Paragraph } from '../../engine/output.js';
import { describeCommands } from '../../engine/words.js';
import { ZOOMS } from '../../render/terminal/zoom.js';
import { choiceMeant } from '../tester/command.js';
import { changeFloor, pan, zoomFrom } from './camera.js';
import { completionsOf } from './completions.js';
import { type Keystroke, lineOf, pressKey } from './prompt.js';
import type { Screen } from './screen.js';
import { setMapOpen, tell } from './state.js';
import { EMPTY_STORY, scrollStory } from './story.js';

const ZOOM_WORDS = ['in', 'out', ...ZOOMS] as const;

const KEY_HELP = [
  ['F1, F2', 'help; the map full-screen (map)'],
  ['F3, F4, F5', '/zoom; /reveal; /spoilers'],
  ['Tab', 'complete a command, exit, item or room'],
  ['Up, Down', 'earlier lines'],
  ['PgUp, PgDn', 'scroll the story'],
  ['Ctrl-L, Ctrl-C', 'clear; leave'],
].map(([name, help]) => ({ name: name!, help: help! }));

function zoom(screen: Screen, way: (typeof ZOOM_WORDS)[number] | 'round'): void {
  const { state, shot } = screen;
  const isRelative = way === 'in' || way === 'out' || way === 'round';
  screen.update({ ...state, camera: { ...state.camera, zoom: isRelative ? shot && zoomFrom(shot.zoom, way) : way } });
}

function clear(screen: Screen): void {
  const { session } = screen.tester;
  // A question that is waiting must stay in sight.
  const asked = screen.state.story.entries.at(-1)?.paragraphs.filter(({ kind }) => kind === 'question') ?? [];
  screen.update(
    tell({ ...screen.state, story: EMPTY_STORY }, { paragraphs: session.isAsking ? asked : session.look() }),
  );
}

function scroll(screen: Screen, pages: number): void {
  const { state, panes, ascii } = screen;
  if (panes.story) screen.update({ ...state, story: scrollStory(state.story, pages, panes.story, ascii) });
}

/** Obeys a key that steers the full-screen map. Other keys still reach the prompt, so that play can go on. */
function steerMap(screen: Screen, key: Keystroke): boolean {
  const { state, shot, atlas } = screen;
  const isTyping = lineOf(state.prompt) !== '';
  const name = key.name ?? key.text;
  if (!isTyping && (name === 'escape' || name === 'enter')) screen.update(setMapOpen(state, false));
  else if (!isTyping && ['+', '=', '-'].includes(name)) zoom(screen, name === '-' ? 'out' : 'in');
  else if (!shot || !atlas || key.name === undefined) return false;
  else if (name === 'left' || name === 'right')
    screen.update({ ...state, camera: pan(state.camera, shot, name === 'left' ? -1 : 1, 0) });
  else if (name === 'up' || name === 'down')
    screen.update({ ...state, camera: pan(state.camera, shot, 0, name === 'up' ? -1 : 1) });
  else if (name === 'pageup' || name === 'pagedown') {
    screen.update({ ...state, camera: changeFloor(state.camera, shot, atlas, name === 'pageup' ? 1 : -1) });
  } else if (name === 'home') screen.update(setMapOpen(state, true));
  else return false;
  return true;
}

function showHelp(screen: Screen): void {
  const { commands } = screen.tester.session;
  screen.update(tell(screen.state, { paragraphs: [describeCommands([...KEY_HELP, ...commands])] }));
}

const ACTIONS = new Map<string, (screen: Screen) => void>([
  ['enter', (screen) => screen.enter()],
  ['ctrl-c', ({ host }) => host.leave([])],
  ['ctrl-l', clear],
  ['pageup', (screen) => scroll(screen, 1)],
  ['pagedown', (screen) => scroll(screen, -1)],
  ['f1', showHelp],
  ['f2', (screen) => screen.update(setMapOpen(screen.state, !screen.state.isMapOpen))],
  ['f3', (screen) => zoom(screen, 'round')],
  ['f4', ({ tester }) => tester.setRevealed(!tester.revealed)],
  ['f5', ({ tester }) => tester.setSpoilers(!tester.spoilers)],
]);

export function handleKey(screen: Screen, key: Keystroke): void {
  screen.update({ ...screen.state, aside: undefined });
  const { state, tester } = screen;
  if (state.isMapOpen && steerMap(screen, key)) return;
  const action = key.name === undefined ? undefined : ACTIONS.get(key.name);
  if (action) action(screen);
  else if (key.name === 'ctrl-d' && lineOf(state.prompt) === '') screen.leaveWhenIdle();
  else screen.update({ ...state, prompt: pressKey(state.prompt, key, (typed) => completionsOf(tester, typed)) });
}

/** These show their effect for themselves, so they add nothing to the story. */
export function addScreenCommands(screen: Screen): void {
  const { tester } = screen;
  const silently =
    (act: (argument: string) => void) =>
    (argument: string): Paragraph[] => {
      act(argument);
      return [];
    };
  tester.register({
    name: 'map',
    help: 'open or close the full-screen map',
    run: silently(() => ACTIONS.get('f2')!(screen)),
  });
  tester.register({
    name: '/zoom',
    usage: '/zoom [in|out]',
    help: `zoom the map; or name a size: ${ZOOMS.join(', ')}`,
    choices: () => ZOOM_WORDS,
    run: silently((way) => zoom(screen, way === '' ? 'round' : choiceMeant(way, ZOOM_WORDS))),
  });
  tester.register({ name: 'clear', help: 'wipe the story', run: silently(() => clear(screen)) });
}
