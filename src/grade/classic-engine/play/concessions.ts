// An engine that starts wrongly would fail every play. If it can be helped into the game, that costs it one rule.
import { isAbsolute, normalize } from 'node:path';
import { roomsOf, type World } from '../../../model/world.js';
import { abridge, quote } from '../../../util/text.js';
import type { Breach } from './rules.js';

export interface Concession {
  /** How many questions are answered before play. The answer is the map's name, since one may ask for that. */
  readonly answers?: number;
  /** Where the program looks for a map, whichever it is given. The map is put there too. */
  readonly mapPath?: string;
}

const MAX_MAP_PATHS = 3;
const JSON_PATH = /["']([\p{L}\p{N} _./-]{1,100}\.json)["']/giu;
/** Enough of a description to find it by. */
const OPENING_LENGTH = 20;
const MAX_QUESTION_LENGTH = 80;

/** In the order in which they are tried, given the program's source. */
export function concessionsFor(source: string): Concession[] {
  const named = new Set(Array.from(source.matchAll(JSON_PATH), ([, path]) => normalize(path!)));
  const inside = [...named].filter((path) => !isAbsolute(path) && !path.startsWith('..'));
  return [...inside.slice(0, MAX_MAP_PATHS).map((mapPath) => ({ mapPath })), { answers: 1 }, { answers: 2 }];
}

/** The output from the first description on, and the breach that the concession stands for. */
export function concede(
  { answers, mapPath }: Concession,
  world: World,
  output: string,
): { output: string; breaches: Breach[] } {
  if (mapPath !== undefined) {
    const message = `It plays ${quote(mapPath)}, not the map that it is given. For the other rules, each map was put there.`;
    return { output, breaches: [{ rule: 'start-room', message }] };
  }
  if (answers === undefined) return { output, breaches: [] };
  const starts = Array.from(roomsOf(world), ({ description }) => output.indexOf(description.slice(0, OPENING_LENGTH)));
  const start = starts.filter((at) => at >= 0).reduce((first, at) => Math.min(first, at), output.length);
  const asked = abridge(output.slice(0, start).trim(), MAX_QUESTION_LENGTH);
  const message = `It waited for an answer before the first room${asked && `, after ${quote(asked)}`}. For the other rules, it was given one.`;
  return { output: output.slice(start), breaches: [{ rule: 'nothing-else', message }] };
}
