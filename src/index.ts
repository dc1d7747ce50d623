// The library in Node: all of the core, with a `readMap` of its own that can open banks.
export * from './core.js';
export { readMap, readMapFile } from './node/library.js';
