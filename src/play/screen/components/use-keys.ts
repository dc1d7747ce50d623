import { useStdin } from 'ink';
import { useEffect } from 'react';
import { handleKey } from '../controls.js';
import { listenToKeys } from '../ink-workarounds.js';
import type { Screen } from '../screen.js';

/** Gives the keyboard to a screen while the component is mounted. */
export function useKeys(screen: Screen): void {
  const { stdin, setRawMode } = useStdin();
  useEffect(() => {
    setRawMode(true);
    const stop = listenToKeys(stdin, (key) => handleKey(screen, key));
    return () => {
      stop();
      setRawMode(false);
    };
  }, [screen, stdin, setRawMode]);
}
