import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Scratch } from '../../../node/scratch-copy.js';

/** A longer sleep is no pause for effect, but a hang. */
const LONGEST_PAUSE_SECONDS = 600;

/** Python imports `sitecustomize` as it starts. This one stands in front of the machine's own, so it runs that too. */
const HOOK = `import os, sys, time
time.sleep = lambda seconds, sleep=time.sleep: sleep(seconds) if seconds > ${LONGEST_PAUSE_SECONDS} else None
sys.path.remove(os.environ["PYTHONPATH"])
hook = sys.modules.pop(__name__)
try:
    import sitecustomize
except ImportError:
    sys.modules[__name__] = hook
`;

/** The copy's environment, in which a Python game that prints a letter at a time does so at once. */
export function withoutPythonSleep({ env }: Scratch): Record<string, string> {
  const folder = join(env.TMPDIR!, 'python');
  mkdirSync(folder);
  writeFileSync(join(folder, 'sitecustomize.py'), HOOK);
  return { ...env, PYTHONPATH: folder };
}
