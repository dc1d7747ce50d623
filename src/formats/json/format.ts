import type { ReadableFormat } from '../descriptor.js';

/** Any other JSON that holds a map. */
export const json: ReadableFormat<'json'> = {
  name: 'json',
  title: 'foreign JSON map',
  endings: ['.json', '.jsonc', '.json5'],
  reader: 'json',
};
