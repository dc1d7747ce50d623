import { type Instance, type RenderOptions, render } from 'ink';
import type { ReactElement } from 'react';
import type { Tester } from '../tester/tester.js';
import { App } from './components/app.js';
import { addScreenCommands } from './controls.js';
import { fillTerminal, frameSizeOf } from './ink-workarounds.js';
import { type Host, Screen } from './screen.js';

export interface Look {
  readonly color: boolean;
  readonly ascii: boolean;
  readonly bell: boolean;
}

export interface Terminal {
  readonly stdin: NodeJS.ReadStream;
  readonly stdout: NodeJS.WriteStream;
}

const INK_OPTIONS: RenderOptions = {
  // At the usual 30, a key could wait 33 ms for its frame.
  maxFps: 1000,
  exitOnCtrlC: false,
  patchConsole: false,
  // A map cannot be read aloud; the line mode is for screen readers.
  isScreenReaderEnabled: false,
};

/** Shows a play-tester on a terminal. Returns the way to stop. */
export function mount(
  tester: Tester,
  { stdin, stdout }: Terminal,
  look: Look,
  { leave, fail }: Pick<Host, 'leave' | 'fail'>,
): () => void {
  let pending: NodeJS.Immediate | undefined;
  let isMounted = true;
  const host: Host = {
    get size() {
      return frameSizeOf(stdout);
    },
    get isOpen() {
      return isMounted;
    },
    // All that happens in one burst, such as a paste, makes one frame.
    redraw() {
      if (isMounted) pending ??= setImmediate(draw);
    },
    ring: () => void (look.bell && stdout.write('\x07')),
    leave,
    fail,
  };
  const screen = new Screen(tester, host, look.ascii);
  addScreenCommands(screen);

  const app = (): ReactElement => <App screen={screen} color={look.color} />;
  function start(options: RenderOptions): Instance {
    const instance = render(app(), { ...INK_OPTIONS, ...options, stdin });
    instance.waitUntilExit().catch(fail);
    return instance;
  }
  function draw(): void {
    pending = undefined;
    ink.rerender(app());
  }

  const ink = fillTerminal(stdout, start, () => screen.panes.promptRow);
  return () => {
    isMounted = false;
    clearImmediate(pending);
    ink.unmount();
  };
}
