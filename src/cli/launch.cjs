#!/usr/bin/env node
// The installed command, copied to dist/mapkit.cjs. Node's compile cache (22.8 and later) serves only what is loaded
// after it is switched on. Where its folder cannot be written, Node goes on without it and says nothing.
require('node:module').enableCompileCache?.();

// The build makes a copy of `validate` that starts sooner.
if (process.argv[2] === 'validate') require('./validate/main.cjs');
else void import('./cli.js');
