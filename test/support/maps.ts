import { buildWorld } from '../../src/model/build-world.js';
import { readMap } from '../../src/node/read-map.js';
import { validate } from '../../src/validate/validate.js';

/**
 * A classic map from chains such as `start > hall! = attic > win`. `>` is a one-way exit and `=` a two-way one,
 * each named after its target. `!` marks a required room, and a name that starts with `win` or `lose` ends the game.
 */
export function mapOf(...chains) {
  const rooms = new Map();
  const roomFor = (word) => {
    const id = word.replace(/!$/, '');
    const roomtype = /^(win|lose)/.exec(id)?.[0] ?? 'normal';
    if (!rooms.has(id)) rooms.set(id, { description: `This is ${id}.`, exits: {}, roomtype, mustvisit: false });
    if (word.endsWith('!')) rooms.get(id).mustvisit = true;
    return id;
  };
  for (const chain of chains) {
    const words = chain.trim().split(/\s+/);
    let from = roomFor(words[0]);
    for (let at = 1; at < words.length; at += 2) {
      const to = roomFor(words[at + 1]);
      rooms.get(from).exits[to] = to;
      if (words[at] === '=') rooms.get(to).exits[from] = from;
      from = to;
    }
  }
  return Object.fromEntries(rooms);
}

/** The world of a document that fits the schema. */
export const worldOf = buildWorld;

/** The validation report of a document, or of a file's text or bytes. */
export async function reportOf(map, options = {}) {
  const content = typeof map === 'string' || map instanceof Uint8Array ? map : JSON.stringify(map, undefined, 2);
  return validate(await readMap(content, { file: 'map.json', ...options }), options).report;
}

/** The diagnostics of one rule, whatever its default level. */
export async function findingsOf(rule, map, options = {}) {
  const { diagnostics } = await reportOf(map, { rules: { [rule]: 'warning' }, ...options });
  return diagnostics.filter((diagnostic) => diagnostic.rule === rule);
}
