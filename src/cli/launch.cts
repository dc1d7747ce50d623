#!/usr/bin/env node
// The installed command. Compiling takes longer than checking an ordinary map, so the build leaves `validate`
// compiled. V8 accepts that only from its own version; any other, and any other command, loads the usual modules.
const { existsSync, readFileSync }: typeof import('node:fs') = require('node:fs');
const { join }: typeof import('node:path') = require('node:path');
const { Script }: typeof import('node:vm') = require('node:vm');

const folder = join(__dirname, 'precompiled');
const compiledFile = join(folder, `${process.versions.v8}-${process.arch}.bin`);

/** Loads core.cjs as `require` would, but from compiled code, and then runs the command that needs it. */
function runPrecompiled(cachedData?: Buffer): import('node:vm').Script {
  const filename = join(folder, 'core.cjs');
  const source = `(function (exports, require, module, __filename) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData });
  const core = new (module.constructor as typeof import('node:module'))(filename, module);
  require.cache[filename] = Object.assign(core, { filename, loaded: true });
  script.runInThisContext()(core.exports, (id: string) => core.require(id), core, filename);
  require(join(folder, 'main.cjs'));
  return script;
}

if (require.main?.filename.endsWith('precompile.cjs')) module.exports = { compiledFile, runPrecompiled };
else if (process.argv[2] === 'validate' && existsSync(compiledFile)) runPrecompiled(readFileSync(compiledFile));
else void import('./main.js');
