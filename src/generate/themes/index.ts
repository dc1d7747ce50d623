import type { ThemeName } from '../options.js';
import { castle } from './castle.js';
import { cave } from './cave.js';
import { forest } from './forest.js';
import { station } from './station.js';
import type { Theme } from './theme.js';

export const THEMES: Record<ThemeName, Theme> = { cave, castle, forest, station };
