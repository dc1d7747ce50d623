import { readMap } from '../../src/node/read-map.js';
import { convert } from '../../src/service/convert.js';
import { validate } from '../../src/validate/validate.js';

export async function checked(text, file, options = {}) {
  return validate(await readMap(text, { file, ...options }));
}

/** A document, or the text of a JSON file, in another format. */
export async function converted(map, target, options = {}) {
  const { pieces, notes } = await convert(
    await checked(typeof map === 'string' ? map : JSON.stringify(map), 'map.json', options),
    target,
  );
  return { text: [...pieces].join(''), notes: notes.join('\n') };
}

/** Each diagnostic as `rule:line`. */
export const faultsOf = ({ report }) => report.diagnostics.map(({ rule, line }) => `${rule}:${line}`);
