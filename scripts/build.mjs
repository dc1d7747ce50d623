// Builds dist/. With --quick: no minifying and no type declarations.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { generate } from './generate.mjs';
import { licencesOf } from './licences.mjs';

const quick = process.argv.includes('--quick');

const assets = ['node_modules/@resvg/resvg-wasm/index_bg.wasm', 'node_modules/dejavu-fonts-ttf/ttf/DejaVuSans.ttf'];

/** src/…/NAME.KIND.ts is an entry point of its own, built as dist/NAME.KIND.js. */
function entriesOf(kind) {
  const files = readdirSync('src', { recursive: true }).filter((file) => file.endsWith(`.${kind}.ts`));
  return Object.fromEntries(files.map((file) => [basename(file, '.ts'), `src/${file}`]));
}

const common = { bundle: true, minify: !quick, outdir: 'dist', metafile: true, legalComments: 'none' };

rmSync('dist', { recursive: true, force: true });
await generate();

const forNode = await build({
  ...common,
  entryPoints: { cli: 'src/cli/main.ts', index: 'src/index.ts', ...entriesOf('worker') },
  platform: 'node',
  target: 'node20',
  format: 'esm',
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
  mainFields: ['module', 'main'],
  external: ['react-devtools-core'],
  define: { 'process.env.NODE_ENV': '"production"' },
  // Bundled CommonJS libraries still require() Node's own modules.
  banner: { js: 'import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);' },
});
const forBrowser = await build({ ...common, entryPoints: entriesOf('browser'), format: 'iife', target: 'es2022' });

mkdirSync('dist/assets');
for (const asset of assets) copyFileSync(asset, `dist/assets/${basename(asset)}`);
const bundled = [...Object.keys(forNode.metafile.inputs), ...Object.keys(forBrowser.metafile.inputs), ...assets];
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licencesOf(bundled));
chmodSync('dist/cli.js', 0o755);

if (!quick) {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
    stdio: 'inherit',
  });
}
