import type { Paragraph } from '../../engine/output.js';
import { needsAscii } from '../../render/terminal/glyphs.js';
import { printableLines } from '../../util/text.js';
import type { Tester } from '../tester/tester.js';
import { handleKey } from './controls.js';
import { listenToKeys } from './keyboard.js';
import { mount } from './mount.js';

export interface ScreenOptions {
  readonly color: boolean;
  /** By default, only where the terminal seems to need it. */
  readonly ascii?: boolean | undefined;
  /** Ring when a game ends. */
  readonly bell?: boolean | undefined;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Plays full-screen until the player leaves. However it ends, the terminal is left as it was found. */
export async function runScreen(tester: Tester, options: ScreenOptions): Promise<void> {
  const { stdin, stdout, env } = process;
  const look = { color: options.color, ascii: options.ascii ?? needsAscii(env), bell: options.bell ?? false };
  const undoings: (() => void)[] = [];
  const restore = (): void => {
    for (const undo of undoings.splice(0).reverse()) undo();
  };
  const listen = (emitter: NodeJS.EventEmitter, event: string, listener: (error: unknown) => void): void => {
    emitter.on(event, listener);
    undoings.push(() => emitter.off(event, listener));
  };

  const lastWords = await new Promise<readonly Paragraph[]>((leave, fail) => {
    listen(process, 'exit', restore);
    listen(process, 'uncaughtException', fail);
    // A terminal that has gone away reports errors, and there is nothing left to restore.
    stdin.on('error', () => leave([]));
    listen(stdin, 'end', () => leave([]));
    stdin.setRawMode(true);
    undoings.push(() => stdin.setRawMode(false));
    const { screen, resized, unmount } = mount(tester, stdout, look, { leave, fail });
    undoings.push(
      unmount,
      listenToKeys(stdin, (key) => handleKey(screen, key)),
    );
    listen(stdout, 'resize', resized);
    for (const signal of SIGNALS) {
      listen(process, signal, () => {
        restore();
        process.kill(process.pid, signal);
      });
    }
  }).finally(restore);
  for (const { text } of lastWords) stdout.write(`${printableLines(text)}\n`);
}
