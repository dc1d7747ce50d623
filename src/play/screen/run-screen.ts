import type { Paragraph } from '../../engine/output.js';
import { needsAscii } from '../../render/terminal/glyphs.js';
import { printableLines } from '../../util/text.js';
import type { Tester } from '../tester/tester.js';
import { loadInk } from './ink-workarounds.js';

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
  const { mount } = await loadInk(() => import('./mount.js'));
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
    for (const signal of SIGNALS) {
      listen(process, signal, () => {
        restore();
        process.kill(process.pid, signal);
      });
    }
    undoings.push(mount(tester, { stdin, stdout }, look, { leave, fail }));
  }).finally(restore);
  for (const { text } of lastWords) stdout.write(`${printableLines(text)}\n`);
}
