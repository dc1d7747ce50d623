// Makes tree-sitter and Python's grammar into one plain module, which loads alike in Node, a browser and a bundler.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';

const folder = 'src/formats/python/syntax/generated';

export const WASM_FILES = {
  runtimeWasm: 'node_modules/web-tree-sitter/web-tree-sitter.wasm',
  grammarWasm: 'node_modules/tree-sitter-python/tree-sitter-python.wasm',
};

/** It is handed its bytes, so it need not look for files. Only grammars with inline JavaScript reach its `eval`. */
const withoutNode = {
  name: 'without-node',
  transform: (code) =>
    code
      .replace(/var ENVIRONMENT_IS_NODE = .*/, '')
      .replace(/ENVIRONMENT_IS_NODE|globalThis\.process\?\.versions\.node/g, 'false')
      .replaceAll('import.meta.url', '""')
      .replaceAll(' eval(', ' (0, eval)('),
};

export async function embedTreeSitter() {
  const file = `${folder}/tree-sitter.js`;
  const exported = "export { Language, Parser } from 'web-tree-sitter';\n";
  const wasm = Object.entries(WASM_FILES);
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    file,
    exported + wasm.map(([name, path]) => `export const ${name} = '${readFileSync(path, 'base64')}';\n`).join(''),
  );
  await build({
    input: file,
    external: ['module', 'fs/promises'],
    plugins: [withoutNode],
    output: { file, minify: true },
  });
  writeFileSync(
    `${folder}/tree-sitter.d.ts`,
    exported + wasm.map(([name]) => `/** In base 64. */\nexport const ${name}: string;\n`).join(''),
  );
}
