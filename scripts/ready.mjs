// Installs and builds only when that is needed, so that a fresh clone works with one command.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

const changedAt = (path) => statSync(`${root}${path}`, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const filesIn = (folder) => readdirSync(`${root}${folder}`, { recursive: true }).map((file) => `${folder}/${file}`);

function run(command, args, options = {}) {
  // Standard output is kept for the command that the user asked for.
  const { status } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}

if (!changedAt('node_modules/rolldown')) {
  console.error('Installing dependencies…');
  const args = [
    'ci',
    '--global=false',
    '--ignore-scripts',
    '--include=dev',
    '--no-audit',
    '--no-fund',
    '--prefix',
    '.',
  ];
  run('npm', args, { shell: process.platform === 'win32' });
}

// The declarations are written last, so they stand for a finished build.
const builtAt = changedAt('dist/types/index.d.ts');
const inputs = ['package.json', 'package-lock.json', ...['src', 'schema', 'scripts'].flatMap(filesIn)];
if (!changedAt('src/model/generated') || inputs.some((file) => changedAt(file) > builtAt)) {
  console.error('Building mapkit…');
  run(process.execPath, ['scripts/build.mjs']);
}
