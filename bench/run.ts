// `npm run bench` runs every suite in bench/suites/; `npm run bench -- NAME...` runs those.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import type { Suite } from './measure.js';

const known = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace(/\.tsx?$/, ''));
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
if (names.some((name) => !known.includes(name))) {
  console.error(`The suites are: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`);
for (const name of names) {
  const folder = mkdtempSync(join(tmpdir(), 'mapkit-bench-'));
  try {
    console.log(`\n## ${name}\n`);
    const { run }: { run: Suite } = await import(`./suites/${name}.js`);
    await run(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
