import { respond, startGame, view } from '../../src/engine/dialogue.js';
import { buildWorld } from '../../src/model/build-world.js';
import { readMap } from '../../src/node/read-map.js';
import { validate } from '../../src/validate/validate.js';

export const textOf = (paragraphs) => paragraphs.map(({ text }) => text).join('\n');

/** The world of a full map, given without its version. `banks` holds each bank's text by name. */
export function fullWorld(map, banks = {}) {
  return buildWorld({ mapkit: 1, ...map }, new Map(Object.entries(banks).map(([name, text]) => [name, { text }])));
}

/** A game to type at. `type` gives the words of the reply to its last line. */
export function playing(world, options = {}) {
  let reply = startGame(world, options);
  return {
    get game() {
      return reply.game;
    },
    get view() {
      return view(world, reply.game);
    },
    get text() {
      return textOf(reply.paragraphs);
    },
    type(...lines) {
      for (const line of lines) reply = respond(world, reply.game, line, reply.recall);
      return this.text;
    },
  };
}

/** A full map, given without its version, validated for a session. */
export async function playable(map) {
  return validate(await readMap(JSON.stringify({ mapkit: 1, ...map }), { file: 'map.json' }));
}
