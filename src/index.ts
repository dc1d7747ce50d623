export { readMap, readMapFile } from './read/read-map.js';
