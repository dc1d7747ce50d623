// `npm start` plays a sample map; `npm start -- ARGS` is `mapkit ARGS`.
import './ready.mjs';
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const sample = 'maps/lighthouse.json';

function mapkit(args, options) {
  return spawnSync(process.execPath, [`${root}dist/mapkit.cjs`, ...args], { stdio: 'inherit', ...options }).status ?? 1;
}

const args = process.argv.slice(2);
if (args.length > 0) {
  // npm moves to the package's folder, but the user's paths start from where they typed the command.
  process.exitCode = mapkit(args, { cwd: process.env.INIT_CWD });
} else {
  // Without a terminal nobody is typing, and an open pipe would wait for ever.
  const input = process.stdin.isTTY && process.stdout.isTTY ? 'inherit' : 'ignore';
  // `play` validates first. Its report is part of the show here, so it joins standard output.
  process.exitCode = mapkit(['play', sample], { cwd: root, stdio: [input, 1, 1] });
}
