// Packs editors/vscode, with the language server inside, as mapkit.vsix or as the file that is named.
// A .vsix is a zip with two short XML files. vsce would write them, but needs Node 22 and hundreds of packages.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { zipSync } from 'fflate';
import { build } from 'rolldown';
import { WASM_FILES } from './embed-tree-sitter.mjs';
import { licencesOf } from './licences.mjs';

const HOME = 'editors/vscode';
const ICON_WIDTH = 256;
const CONTENT_TYPES = {
  '.cjs': 'application/javascript',
  '.js': 'application/javascript',
  '.json': 'application/json',
  '.md': 'text/markdown',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
  '.vsixmanifest': 'text/xml',
};

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** The files under a folder, by their paths from `root`. */
function filesIn(folder, root = '.') {
  const paths = readdirSync(`${root}/${folder}`, { recursive: true })
    .filter(extname)
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`);
  return Object.fromEntries(paths.map((path) => [path, readFileSync(`${root}/${path}`)]));
}

async function bundle() {
  const forNode = {
    platform: 'node',
    resolve: { mainFields: ['module', 'main'] },
    transform: { target: 'node20' },
    checks: { ineffectiveDynamicImport: false },
  };
  const bundles = [
    {
      ...forNode,
      input: { server: `${HOME}/src/server.ts`, 'service.worker': 'src/node/service.worker.ts' },
      output: { chunkFileNames: 'chunks/[name]-[hash].js' },
    },
    {
      ...forNode,
      input: `${HOME}/src/extension.ts`,
      external: ['vscode'],
      output: { format: 'cjs', entryFileNames: 'extension.cjs' },
    },
    { input: `${HOME}/src/page/main.ts`, output: { format: 'iife', entryFileNames: 'page/main.js' } },
  ];
  const chunks = [];
  for (const { output, ...options } of bundles) {
    chunks.push(
      ...(await build({ ...options, write: false, output: { ...output, minify: true, comments: false } })).output,
    );
  }
  return chunks;
}

async function drawIcon() {
  await initWasm(readFileSync('node_modules/@resvg/resvg-wasm/index_bg.wasm'));
  return new Resvg(readFileSync(`${HOME}/icon.svg`), { fitTo: { mode: 'width', value: ICON_WIDTH } }).render().asPng();
}

function vsixManifestOf({ name, version, publisher, displayName, description, categories, engines, extensionKind }) {
  return `<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="${name}" Version="${version}" Publisher="${publisher}"/>
    <DisplayName>${displayName}</DisplayName>
    <Description xml:space="preserve">${description}</Description>
    <Categories>${categories}</Categories>
    <Properties>
      <Property Id="Microsoft.VisualStudio.Code.Engine" Value="${engines.vscode}"/>
      <Property Id="Microsoft.VisualStudio.Code.ExtensionKind" Value="${extensionKind}"/>
    </Properties>
    <License>extension/LICENSE.txt</License>
    <Icon>extension/icon.png</Icon>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Dependencies/>
  <Assets>
    <Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/>
    <Asset Type="Microsoft.VisualStudio.Services.Content.Details" Path="extension/README.md" Addressable="true"/>
    <Asset Type="Microsoft.VisualStudio.Services.Icons.Default" Path="extension/icon.png" Addressable="true"/>
  </Assets>
</PackageManifest>
`;
}

function contentTypes() {
  const types = Object.entries(CONTENT_TYPES).map(
    ([ending, type]) => `<Default Extension="${ending}" ContentType="${type}"/>`,
  );
  return `<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">${types.join('')}</Types>
`;
}

const manifest = { ...readJson(`${HOME}/package.json`), version: readJson('package.json').version };
const chunks = await bundle();
const extension = {
  'package.json': JSON.stringify(manifest, undefined, 2),
  'README.md': readFileSync(`${HOME}/README.md`),
  'LICENSE.txt': readFileSync('LICENSE'),
  'THIRD-PARTY-LICENSES.txt': licencesOf([
    ...chunks.flatMap(({ moduleIds }) => moduleIds),
    ...Object.values(WASM_FILES),
  ]),
  'icon.png': await drawIcon(),
  ...Object.fromEntries(chunks.map(({ fileName, code }) => [`dist/${fileName}`, code])),
  ...filesIn('language', HOME),
  ...filesIn('schema'),
  // The pages of the rules, and those that they link to.
  ...filesIn('docs'),
};
const entries = [
  ['extension.vsixmanifest', vsixManifestOf(manifest)],
  ['[Content_Types].xml', contentTypes()],
  ...Object.entries(extension).map(([path, content]) => [`extension/${path}`, content]),
];

const [target = 'mapkit.vsix'] = process.argv.slice(2);
writeFileSync(target, zipSync(Object.fromEntries(entries.map(([path, content]) => [path, Buffer.from(content)]))));
console.log(`Wrote ${target}. To install it, run: code --install-extension ${target}`);
