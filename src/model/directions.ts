import { capitalise } from '../util/text.js';

/** Each direction's short form, its opposite, and its step with x east, y south and z up. */
export const DIRECTIONS = {
  north: { short: 'n', opposite: 'south', step: [0, -1, 0] },
  northeast: { short: 'ne', opposite: 'southwest', step: [1, -1, 0] },
  east: { short: 'e', opposite: 'west', step: [1, 0, 0] },
  southeast: { short: 'se', opposite: 'northwest', step: [1, 1, 0] },
  south: { short: 's', opposite: 'north', step: [0, 1, 0] },
  southwest: { short: 'sw', opposite: 'northeast', step: [-1, 1, 0] },
  west: { short: 'w', opposite: 'east', step: [-1, 0, 0] },
  northwest: { short: 'nw', opposite: 'southeast', step: [-1, -1, 0] },
  up: { short: 'u', opposite: 'down', step: [0, 0, 1] },
  down: { short: 'd', opposite: 'up', step: [0, 0, -1] },
  in: { short: 'in', opposite: 'out', step: [0, 0, 0] },
  out: { short: 'out', opposite: 'in', step: [0, 0, 0] },
} as const;

export type Direction = keyof typeof DIRECTIONS;

export const ALL_DIRECTIONS = Object.keys(DIRECTIONS) as readonly Direction[];
/** Clockwise from north. */
export const COMPASS_POINTS: readonly Direction[] = ALL_DIRECTIONS.filter(isCompass);

const bySpelling = new Map<string, Direction>(
  ALL_DIRECTIONS.flatMap((direction) => [
    [direction, direction],
    [DIRECTIONS[direction].short, direction],
  ]),
);

/** The direction that an exit's name or a typed word means: `n`, `North`, `go north`, `north-east`. */
export function directionOf(name: string): Direction | undefined {
  return (
    bySpelling.get(name) ??
    bySpelling.get(
      name
        .toLowerCase()
        .replace(/^\s*go\s+/, '')
        .replace(/[\s_-]+/g, ''),
    )
  );
}

export function oppositeOf(direction: Direction): Direction {
  return DIRECTIONS[direction].opposite;
}

const codesByName = new Map<string, number>();
const MAX_CODES_KEPT = 1000;

/** A direction as a small number, for flat arrays; 0 if the name is no direction. */
export function directionCodeOf(name: string): number {
  let code = codesByName.get(name);
  if (code === undefined) {
    code = ALL_DIRECTIONS.indexOf(directionOf(name)!) + 1;
    if (codesByName.size < MAX_CODES_KEPT) codesByName.set(name, code);
  }
  return code;
}

export function directionWithCode(code: number): Direction | undefined {
  return code === 0 ? undefined : ALL_DIRECTIONS[code - 1];
}

/** By direction code: the code of its opposite. */
export const OPPOSITE_CODES = Uint8Array.of(
  0,
  ...ALL_DIRECTIONS.map((direction) => ALL_DIRECTIONS.indexOf(oppositeOf(direction)) + 1),
);

export function isCompass(direction: Direction): boolean {
  const [x, y] = DIRECTIONS[direction].step;
  return x !== 0 || y !== 0;
}

/** Writes a direction the way that another exit's name is written: `south` like `N` is `S`. */
export function spellLike(direction: Direction, model: string): string {
  const prefix = /^\s*go\s+/i.exec(model)?.[0] ?? '';
  const word = model.slice(prefix.length);
  const isShort = word.length <= 2 && !/^(up|in)$/i.test(word);
  const spelt = isShort ? DIRECTIONS[direction].short : direction;
  if (word === word.toUpperCase()) return prefix + spelt.toUpperCase();
  return prefix + (/^[A-Z]/.test(word) ? capitalise(spelt) : spelt);
}
