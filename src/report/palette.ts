import picocolors from 'picocolors';
import type { Severity } from '../model/rule-ids.js';

export type Paint = (text: string) => string;

export type Palette = Readonly<Record<Severity | 'good' | 'strong' | 'faint' | 'accent', Paint>>;

export function createPalette(color: boolean): Palette {
  const { bold, dim, red, yellow, blue, green, cyan } = picocolors.createColors(color);
  return {
    error: (text) => bold(red(text)),
    warning: (text) => bold(yellow(text)),
    info: (text) => bold(blue(text)),
    good: (text) => bold(green(text)),
    strong: bold,
    faint: dim,
    accent: cyan,
  };
}
