// Fills in the defaults, and refuses options that no map could meet.
import { MAX_SEED } from '../util/seed.js';
import { countOf, formatNumber, listOf, quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import {
  FORMS,
  type Form,
  type GenerateOptions,
  MAX_KEYS,
  MAX_ROOMS,
  type ResolvedOptions,
  SHAPE_NAMES,
  THEME_NAMES,
} from './options.js';
import { SHAPES } from './shapes/index.js';

const LOOPS_FOR_ONE_WAY = 0.15;
const ROOMS_PER_LOSE_ROOM = 25;
const FEWEST_ROOMS_WITH_DANGER = 8;
const MAX_DEFAULT_KEYS = 100;

function checkChoice(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw new UserError(`There is no ${name} ${quote(String(value))}. Choose ${listOf(choices, 'or')}.`);
}

function checkWhole(name: string, value: number | undefined, least: number, most: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  throw new UserError(`Give "${name}" a whole number from ${least} to ${formatNumber(most)}.`);
}

function checkShare(name: string, value: number | undefined): void {
  if (value === undefined || (typeof value === 'number' && value >= 0 && value <= 1)) return;
  throw new UserError(`Give "${name}" a number from 0 to 1.`);
}

/** The command line checks these as it parses them, but the library's callers may pass anything. */
function checkValues(options: GenerateOptions): void {
  checkChoice('shape', String(options.shape), SHAPE_NAMES);
  checkChoice('theme', options.theme, THEME_NAMES);
  checkChoice('form', options.to, FORMS);
  checkWhole('seed', options.seed ?? Number.NaN, 0, MAX_SEED);
  checkWhole('rooms', options.rooms, 1, MAX_ROOMS);
  for (const name of ['mustvisit', 'lose'] as const) checkWhole(name, options[name], 0, MAX_ROOMS);
  checkWhole('keys', options.keys, 0, MAX_KEYS);
  for (const name of ['loops', 'oneWay'] as const) checkShare(name, options[name]);
}

function formOf({ shape, to, oneWay }: GenerateOptions): Form {
  const { whyFull, staysClassic } = SHAPES[shape];
  if (whyFull && to === 'classic') throw new UserError(`A ${shape} cannot be a classic map: ${whyFull}.`);
  return to ?? (whyFull || (oneWay && !staysClassic) ? 'mapkit' : 'classic');
}

/** A default gives way to the counts that were asked for. */
function countsOf(options: GenerateOptions, rooms: number): Pick<ResolvedOptions, 'mustvisit' | 'lose' | 'keys'> {
  const within = (wanted: number, space: number): number => Math.max(0, Math.min(wanted, space));
  const hasLocks = options.shape === 'dungeon';
  const side = Math.sqrt(rooms);
  const danger = rooms < FEWEST_ROOMS_WITH_DANGER ? 0 : Math.ceil(rooms / ROOMS_PER_LOSE_ROOM);
  const lose = options.lose ?? within(danger, rooms - Math.max(2 + (options.mustvisit ?? 0), 1 + (options.keys ?? 0)));
  const keys = hasLocks ? Math.min(Math.round(side * 0.6), MAX_DEFAULT_KEYS) : 0;
  return {
    lose,
    mustvisit: options.mustvisit ?? within(hasLocks ? 0 : 1 + Math.floor(side / 4), rooms - 2 - lose),
    keys: options.keys ?? within(keys, rooms - 1 - lose),
  };
}

function checkFit({ shape, rooms, mustvisit, lose, keys, loops, oneWay }: ResolvedOptions): void {
  const tooFew = (needed: number, parts: string[]): UserError =>
    new UserError(`${countOf(rooms, 'room is', 'rooms are')} too few: ${listOf(parts)} need ${formatNumber(needed)}.`);
  const losing = lose > 0 ? [countOf(lose, 'lose room')] : [];
  if (mustvisit + lose > Math.max(0, rooms - 2)) {
    const required = mustvisit > 0 ? [countOf(mustvisit, 'required room')] : [];
    throw tooFew(2 + mustvisit + lose, ['the start', 'the win room', ...required, ...losing]);
  }
  if (keys > 0 && shape !== 'dungeon') {
    throw new UserError(`Only a dungeon has locks. Leave out --keys, or generate a dungeon instead of a ${shape} map.`);
  }
  if (keys > rooms - 1 - lose) {
    throw tooFew(1 + keys + lose, ['the start', countOf(keys, 'locked room'), ...losing]);
  }
  if (oneWay > 0 && loops === 0) {
    throw new UserError('Without loops, a one-way passage would strand the player. Raise --loops above 0.');
  }
}

export function resolveOptions(options: GenerateOptions): ResolvedOptions {
  checkValues(options);
  const { defaults } = SHAPES[options.shape];
  const { shape, seed, rooms = defaults.rooms, theme = defaults.theme, oneWay = 0 } = options;
  const loops = options.loops ?? (oneWay > 0 ? Math.max(defaults.loops, LOOPS_FOR_ONE_WAY) : defaults.loops);
  const settings = { shape, seed, rooms, theme, oneWay, loops, to: formOf(options), ...countsOf(options, rooms) };
  checkFit(settings);
  return settings;
}
