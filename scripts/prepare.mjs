// Run by npm on `npm ci`, `npm pack` and when installing from a git URL.
import './ready.mjs';
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

// To build a git URL, npm runs itself in a temporary clone. Under --global that inner run links the clone into place,
// the package is unpacked through the link, and both vanish with the clone. A real folder there keeps the package.
const { npm_config_global: isGlobal, npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
const here = realpathSync('.');
if (isGlobal === 'true' && prefix && name && /_cacache[\\/]tmp[\\/]git-clone/.test(here)) {
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink() && realpathSync(installed) === here) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
