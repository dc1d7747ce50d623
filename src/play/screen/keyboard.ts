import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';
import type { Keystroke } from './prompt.js';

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
 * Tells of each key, one by one even when many arrive together. Ink's own `useInput` hands over a paste as one string,
 * and cannot tell Backspace from Delete. Returns the way to stop.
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
  input.on('keypress', listener).resume();
  return () => void input.off('keypress', listener).pause();
}
