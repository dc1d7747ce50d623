// All that goes round Ink 6.8, each with its reason. Nothing here may load Ink: see `loadInk`.
import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';
import type { Instance, RenderOptions, TransformProps } from 'ink';
import type { Keystroke } from './prompt.js';
import type { Size } from './story.js';

/**
 * Ink reads these as it loads, and has no options for them. With CI set it draws nothing until the end; with DEV it
 * looks for developer tools; and its colours would follow rules of their own, where mapkit has already decided.
 */
const INK_ENVIRONMENT = { CI: 'false', CONTINUOUS_INTEGRATION: 'false', DEV: 'false', FORCE_COLOR: '1' };

/** Runs the first import that reaches Ink. */
export async function loadInk<Module>(load: () => Promise<Module>): Promise<Module> {
  const { env } = process;
  const before = { ...env };
  Object.assign(env, INK_ENVIRONMENT);
  try {
    return await load();
  } finally {
    for (const name of Object.keys(INK_ENVIRONMENT)) {
      if (before[name] === undefined) delete env[name];
      else env[name] = before[name];
    }
  }
}

/**
 * The terminal without its last row and column. After a frame of full height Ink clears the terminal, scroll-back and
 * all; and it ends each row by erasing from the cursor, which takes a character in the last column with it.
 */
export function frameSizeOf({ columns, rows }: NodeJS.WriteStream): Size {
  return { width: columns - 1, height: rows - 1 };
}

// Ink has no alternate screen, and does not ask for pastes to be marked. Wrapping is off, or a character that the
// terminal draws wider than Ink measured it would shift the rows below.
const ENTER = '\x1b[?1049h\x1b[?2004h\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?2004l\x1b[?25h\x1b[?1049l';
const [ERASE, HOME, HIDE_CURSOR, SHOW_CURSOR] = ['\x1b[2J', '\x1b[H', '\x1b[?25l', '\x1b[?25h'];
const moveToRow = (row: number): string => `\x1b[${row + 1}d`;

/** Gives the whole terminal to the app that `start` renders, with the cursor on `cursorRow`. */
export function fillTerminal(
  stdout: NodeJS.WriteStream,
  start: (options: RenderOptions) => Instance,
  cursorRow: () => number,
): Pick<Instance, 'rerender' | 'unmount'> {
  let ink: Instance;
  let isOpen = true;

  // Rewriting only the changed rows avoids flicker, but Ink then begins each frame a row too low. It calls this just
  // before it writes, and from the top of the terminal it can only begin at the top.
  const onRender = (): void => {
    stdout.write(HIDE_CURSOR + HOME);
    queueMicrotask(() => isOpen && stdout.write(moveToRow(cursorRow()) + SHOW_CURSOR));
  };
  const begin = (): void => {
    // Some terminals report no size, and Ink takes any frame to overflow them.
    stdout.columns = Math.max(2, stdout.columns || 80);
    stdout.rows = Math.max(2, stdout.rows || 24);
    stdout.write(ERASE + HOME);
    ink = start({ stdout, incrementalRendering: true, onRender });
  };
  const end = (): void => ink.unmount();

  stdout.write(ENTER);
  // Ink also wipes the scroll-back if the terminal shrinks to the height of its last frame. So it is stopped before
  // Node reads the new size, and started afresh after.
  process.prependListener('SIGWINCH', end).on('SIGWINCH', begin);
  begin();
  return {
    rerender: (tree) => ink.rerender(tree),
    unmount() {
      isOpen = false;
      process.off('SIGWINCH', end).off('SIGWINCH', begin);
      end();
      stdout.write(LEAVE);
    },
  };
}

/**
 * Props for a `<Transform>` that shows painted lines which are known to fit, while Ink measures blanks in their place.
 * It measures box-drawing characters slowly and on every frame: as `<Text>`, the map makes a key half as slow again.
 */
export function unmeasured(lines: readonly string[]): TransformProps {
  return { children: ' \n'.repeat(lines.length), transform: (_, at) => lines[at] ?? '' };
}

/** How long a lone Escape waits to see whether it begins an arrow key. */
const ESCAPE_MILLISECONDS = 40;

function keyOf({ sequence = '', name, ctrl, meta, shift }: Keypress): Keystroke | undefined {
  if (/^\P{Cc}+$/u.test(sequence)) return { text: sequence };
  if (name === undefined) return undefined;
  if (name === 'return' || name === 'enter') return { name: 'enter' };
  if (name === 'escape') return { name };
  return { name: `${ctrl ? 'ctrl-' : ''}${meta ? 'alt-' : ''}${shift ? 'shift-' : ''}${name}` };
}

/**
 * Stands in for `useInput`, which reports F1 to F5 all as the same empty key, cannot tell Backspace from Delete, and
 * hands over keys that arrive together as one string. Returns the way to stop.
 */
export function listenToKeys(input: NodeJS.ReadableStream, onKey: (key: Keystroke) => void): () => void {
  let previous: string | undefined;
  let isPasting = false;
  const listener = (_: unknown, keypress: Keypress): void => {
    // Pasted Windows text ends each line twice.
    const isSecondEnding = previous === '\r' && keypress.sequence === '\n';
    previous = keypress.sequence;
    if (keypress.name?.startsWith('paste-')) isPasting = keypress.name === 'paste-start';
    const key = isPasting && keypress.name === 'tab' ? { text: ' ' } : keyOf(keypress);
    if (key && !isSecondEnding) onKey(key);
  };
  emitKeypressEvents(input, { escapeCodeTimeout: ESCAPE_MILLISECONDS } as unknown as Interface);
  input.on('keypress', listener);
  return () => void input.off('keypress', listener);
}
