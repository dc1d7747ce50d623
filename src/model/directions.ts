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

const bySpelling = new Map<string, Direction>(
  (Object.keys(DIRECTIONS) as Direction[]).flatMap((direction) => [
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
  return prefix + (/^[A-Z]/.test(word) ? spelt.charAt(0).toUpperCase() + spelt.slice(1) : spelt);
}
