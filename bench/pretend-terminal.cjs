// Loaded before a command, to make it take its pipes for a terminal of COLUMNS by LINES.
if (require('node:worker_threads').isMainThread) {
  Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
  Object.assign(process.stdout, { isTTY: true, columns: Number(process.env.COLUMNS), rows: Number(process.env.LINES) });
}
