// Runs `mapkit validate` once and saves what V8 compiled on the way, for the launcher to start from.
const { writeFileSync } = require('node:fs');
const { compiledFile, runPrecompiled } = require('../dist/mapkit.cjs');

const script = runPrecompiled();
process.on('exit', () => writeFileSync(compiledFile, script.createCachedData()));
