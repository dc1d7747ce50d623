import { render } from 'ink';
import type { Tester } from '../tester/tester.js';
import { App } from './components/app.js';
import { promptRowOf } from './components/prompt-line.js';
import { addScreenCommands } from './controls.js';
import { Display, type Terminal } from './display.js';
import { type Host, Screen } from './screen.js';

export interface Look {
  readonly color: boolean;
  readonly ascii: boolean;
  readonly bell: boolean;
}

export interface Mounted {
  readonly screen: Screen;
  resized(): void;
  unmount(): void;
}

/** Shows a play-tester on a terminal until it is unmounted. */
export function mount(
  tester: Tester,
  terminal: Terminal,
  look: Look,
  { leave, fail }: Pick<Host, 'leave' | 'fail'>,
): Mounted {
  const display = new Display(terminal);
  let pending: NodeJS.Immediate | undefined;
  let isMounted = true;
  const host: Host = {
    get size() {
      return display.size;
    },
    get isOpen() {
      return isMounted;
    },
    // All that happens in one burst, such as a paste, makes one frame.
    redraw() {
      if (isMounted) pending ??= setImmediate(draw);
    },
    ring: () => void (look.bell && terminal.write('\x07')),
    leave,
    fail,
  };
  const screen = new Screen(tester, host, look.ascii);
  addScreenCommands(screen);

  // `debug` makes Ink write each frame whole and at once, whether or not CI is set.
  const stdout = display as unknown as NodeJS.WriteStream;
  const ink = render(null, {
    stdout,
    debug: true,
    patchConsole: false,
    exitOnCtrlC: false,
    isScreenReaderEnabled: false,
  });
  ink.waitUntilExit().catch(fail);

  function draw(): void {
    pending = undefined;
    ink.rerender(<App screen={screen} color={look.color} />);
    display.show(promptRowOf(screen).cursor, display.size.height - (screen.panes.hasHints ? 2 : 1));
  }

  display.open();
  host.redraw();
  return {
    screen,
    resized() {
      display.forget();
      host.redraw();
    },
    unmount() {
      if (!isMounted) return;
      isMounted = false;
      clearImmediate(pending);
      display.close();
      ink.unmount();
    },
  };
}
