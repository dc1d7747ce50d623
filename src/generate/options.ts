export const SHAPE_NAMES = ['hex', 'grid', 'maze', 'tower', 'tangle', 'dungeon'] as const;
export const THEME_NAMES = ['cave', 'castle', 'forest', 'station'] as const;
export const FORMS = ['classic', 'mapkit'] as const;

/** The file of a larger map could be too big to read back. */
export const MAX_ROOMS = 1_000_000;
export const MAX_KEYS = 100_000;

export type ShapeName = (typeof SHAPE_NAMES)[number];
export type ThemeName = (typeof THEME_NAMES)[number];
export type Form = (typeof FORMS)[number];

/** What to generate. Whatever is left out gets a default that suits the shape and the number of rooms. */
export interface GenerateOptions {
  readonly shape: ShapeName;
  /** The same options and seed give the same map. */
  readonly seed: number;
  /** Every room counts, the start and the endings too. */
  readonly rooms?: number | undefined;
  /** How many rooms are required. */
  readonly mustvisit?: number | undefined;
  /** How many rooms lose the game. */
  readonly lose?: number | undefined;
  /** The share of spare walls to open: 0 leaves one route between any two rooms, 1 joins all neighbours. */
  readonly loops?: number | undefined;
  /** The share of the passages on loops that go one way only. */
  readonly oneWay?: number | undefined;
  /** How many locked doors a dungeon has, each with its own key. */
  readonly keys?: number | undefined;
  readonly theme?: ThemeName | undefined;
  /** Whether to make a classic map or a full one. */
  readonly to?: Form | undefined;
}

/** The options, checked and with every default filled in. */
export type ResolvedOptions = { readonly [Name in keyof GenerateOptions]-?: NonNullable<GenerateOptions[Name]> };
