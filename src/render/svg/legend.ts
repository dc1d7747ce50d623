import { ORIGIN } from '../../util/geometry.js';
import { formatNumber } from '../../util/text.js';
import { goalOf, HEAT_COLOURS, inTermsOf, listedFindings, mostVisits, type Picture } from '../picture.js';
import { ICONS, type Icon, ITEM_SIGN, icon, type LegendKey } from './icons.js';
import { measure, wrap } from './lettering.js';
import { pair, text } from './markup.js';
import { arrowhead, pill } from './pen.js';

/** A sample, drawn about the origin, and what it means. */
export interface LegendEntry {
  readonly sample: string;
  readonly width: number;
  readonly meaning: string;
}

/** Markup that starts at the origin, and how far down it reaches. */
export interface LegendBlock {
  readonly markup: string;
  readonly height: number;
}

const SIZE = 12;
const ROW = 26;
const LEADING = 16;

const OTHER_ENTRIES: Record<Exclude<LegendKey, Icon>, LegendEntry> = {
  item: { sample: text('items', { x: 0, y: 3.5 }, ITEM_SIGN), width: 10, meaning: 'items' },
  'one-way': {
    sample: `<path class="line" d="M-13 0H6"/>${arrowhead({ x: 14, y: 0 }, { x: 1, y: 0 })}`,
    width: 28,
    meaning: 'one way',
  },
  named: { sample: text('label', { x: 0, y: 3.5 }, 'in →'), width: 24, meaning: 'an exit, and the way it goes' },
  'off-compass': {
    sample: '<g class="off-compass"><path class="line" d="M-13 0H13"/></g>',
    width: 28,
    meaning: 'no compass direction',
  },
  secret: { sample: '<g class="secret"><path class="line" d="M-13 0H13"/></g>', width: 28, meaning: 'hidden' },
  doubtful: {
    sample: '<g class="doubtful"><path class="line" d="M-13 0H13"/></g>',
    width: 28,
    meaning: 'may be shut; the file does not say when',
  },
  'cut-off': {
    sample: '<g class="cut-off"><rect class="wall" x="-12" y="-8" width="24" height="16" rx="4"/></g>',
    width: 26,
    meaning: 'cannot be reached',
  },
  error: { sample: pill(ORIGIN, '#', 'error'), width: 20, meaning: 'error' },
  warning: { sample: pill(ORIGIN, '#', 'warning'), width: 20, meaning: 'warning' },
};

function heatEntries(picture: Picture): LegendEntry[] {
  const swatch = (heat: number, x: number): string =>
    `<g class="heat${heat}"><rect class="wall" x="${x}" y="-7" width="16" height="14"/></g>`;
  const warm = HEAT_COLOURS.slice(1).map((_, at) => swatch(at + 1, at * 16 - 40));
  return [
    { sample: swatch(0, -8), width: 18, meaning: 'never entered' },
    { sample: warm.join(''), width: 82, meaning: `visits, up to ${formatNumber(mostVisits(picture))}` },
  ];
}

/** Only what the picture has. */
export function listLegendEntries(picture: Picture, used: ReadonlySet<LegendKey>): LegendEntry[] {
  const icons = (Object.keys(ICONS) as Icon[]).map((name): [LegendKey, LegendEntry] => [
    name,
    { sample: icon(name, ORIGIN), width: 20, meaning: ICONS[name][0] },
  ]);
  const all = [...icons, ...(Object.entries(OTHER_ENTRIES) as [LegendKey, LegendEntry][])];
  return [
    ...all.flatMap(([key, entry]) =>
      used.has(key) ? [{ ...entry, meaning: inTermsOf(picture.world, entry.meaning) }] : [],
    ),
    ...(picture.visits ? heatEntries(picture) : []),
  ];
}

/** An entry as an item of an HTML list. */
export function legendItem({ sample, width, meaning }: LegendEntry): string {
  const size = `width="${width + 4}" height="22" viewBox="${-width / 2 - 2} -11 ${width + 4} 22"`;
  return `<li><svg class="map" aria-hidden="true" ${size}>${sample}</svg>${meaning}</li>`;
}

export function drawLegend(entries: readonly LegendEntry[], width: number): LegendBlock {
  let [x, y] = [0, ROW / 2];
  const drawn = entries.map(({ sample, width: sampleWidth, meaning }) => {
    const needed = sampleWidth + 6 + measure(meaning, SIZE);
    if (x > 0 && x + needed > width) [x, y] = [0, y + ROW];
    const at = { x: x + sampleWidth / 2, y };
    x += needed + 22;
    return `<g transform="translate(${pair(at)})">${sample}${text('caption', { x: sampleWidth / 2 + 6, y: 4.2 }, meaning)}</g>\n`;
  });
  return { markup: drawn.join(''), height: y + ROW / 2 };
}

/** The goal and the findings. */
export function drawNotes(picture: Picture, width: number): LegendBlock {
  const { listed, rest } = listedFindings(picture);
  let y = 0;
  const paragraph = (words: string): string => {
    const lines = wrap(words, SIZE, width - 32, 4);
    const drawn = lines.map((line, at) => text('note', { x: 30, y: y + 20 + at * LEADING }, line));
    y += lines.length * LEADING + 7;
    return `${drawn.join('')}\n`;
  };
  const goal = goalOf(picture.world);
  const opening = goal === undefined ? '' : icon('win', { x: 10, y: 16 }) + paragraph(goal);
  const drawn = listed.map(
    ({ severity, rule, message }, at) =>
      pill({ x: 10, y: y + 16 }, String(at + 1), severity === 'error' ? severity : 'warning') +
      paragraph(`${rule}: ${message}`),
  );
  if (rest !== undefined) drawn.push(paragraph(rest));
  return { markup: opening + drawn.join(''), height: y === 0 ? 0 : y + 4 };
}
