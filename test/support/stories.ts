import { readMap } from '../../src/node/read-map.js';
import { validate } from '../../src/validate/validate.js';

/** A Twee story, from each passage's header and text. */
export const storyOf = (passages) =>
  Object.entries(passages)
    .map(([header, text]) => `:: ${header}\n${text}\n`)
    .join('');

export const checkStory = async (passages, options = {}) =>
  validate(await readMap(storyOf(passages), { file: 'tale.twee' }), options);
