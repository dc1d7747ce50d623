const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

const pending = new Set<() => void>();

function cleanAll(): void {
  for (const clean of [...pending].reverse()) clean();
}

/** Dies of the signal after all, so that a shell loop over a whole class stops too. */
function onSignal(signal: NodeJS.Signals): void {
  cleanAll();
  process.kill(process.pid, signal);
}

function listen(how: 'on' | 'off'): void {
  process[how]('exit', cleanAll);
  for (const signal of SIGNALS) process[how](signal, onSignal);
}

/** Runs `action` once: when the returned function is called, or else when the process is interrupted or exits. */
export function cleaningUp(action: () => void): () => void {
  const clean = (): void => {
    if (!pending.delete(clean)) return;
    if (pending.size === 0) listen('off');
    action();
  };
  if (pending.size === 0) listen('on');
  pending.add(clean);
  return clean;
}
