import type { OnProgress } from '../util/progress.js';

/** Whether to colour a stream. FORCE_COLOR wins over NO_COLOR, and either over what the stream is. */
export function wantsColor(stream: NodeJS.WriteStream): boolean {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (FORCE_COLOR) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  return !NO_COLOR && stream.isTTY === true && TERM !== 'dumb';
}

export interface Progress {
  readonly update: OnProgress;
  /** Wipes the line. Call it before printing anything else. */
  clear(): void;
}

const QUIET_MILLISECONDS = 300;
const REDRAW_MILLISECONDS = 80;
const BAR_WIDTH = 24;
const WIPE_LINE = '\r\x1b[K';

function barOf(fraction: number): string {
  const filled = Math.round(fraction * BAR_WIDTH);
  return `[${'#'.repeat(filled)}${'-'.repeat(BAR_WIDTH - filled)}] ${String(Math.floor(fraction * 100)).padStart(3)}% `;
}

/** A progress line on standard error. It shows only on a terminal, and only once the job has proved slow. */
export function startProgress(): Progress {
  const { stderr } = process;
  const canShow = stderr.isTTY && process.env.TERM !== 'dumb';
  // Counted from the start of the process, so that a slow command names each of its steps.
  let nextDraw = QUIET_MILLISECONDS;
  let shownStage: string | undefined;
  return {
    update(stage, done, total) {
      const isNewStage = shownStage !== undefined && shownStage !== stage;
      if (!canShow || (!isNewStage && performance.now() < nextDraw)) return;
      nextDraw = performance.now() + REDRAW_MILLISECONDS;
      shownStage = stage;
      const bar = done !== undefined && total ? barOf(Math.min(1, done / total)) : '';
      stderr.write(WIPE_LINE + `${bar}${stage}…`.slice(0, (stderr.columns || 80) - 1));
    },
    clear() {
      if (shownStage !== undefined) stderr.write(WIPE_LINE);
      shownStage = undefined;
    },
  };
}

/** Names a step that cannot report how far it has come, for as long as it runs. */
export function withProgress<Result>(stage: string, work: () => Result): Result {
  const progress = startProgress();
  try {
    progress.update(stage);
    return work();
  } finally {
    progress.clear();
  }
}
