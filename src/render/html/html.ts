import type { MapSource } from '../../formats/source.js';
import { escapeMarkup } from '../../util/markup.js';
import { sha256Base64, sha256Hex } from '../../util/sha256.js';
import { countOf, printableJson } from '../../util/text.js';
import type { FileReport } from '../../validate/report.js';
import { goalOf, inTermsOf, type Picture } from '../picture.js';
import { type LegendEntry, legendItem } from '../svg/legend.js';
import { oneLine } from '../svg/lettering.js';
import { SVG_STYLE } from '../svg/style.js';
import { drawMap, type Svg, type SvgDrawing } from '../svg/svg.js';
import type { Mode, PageData } from './page-data.js';
import { MAP_STYLE } from './style/map.js';
import { PAGE_STYLE } from './style/page.js';
import { PLAYER_STYLE } from './style/player.js';

interface Checked {
  readonly document: PageData['document'];
  readonly source: Pick<MapSource, 'banks'>;
  readonly report: Pick<FileReport, 'verdict'>;
  readonly chart?: Svg | undefined;
}

const VERDICTS = {
  winnable: 'It can be won.',
  unwinnable: 'It cannot be won.',
  sandbox: 'It is for exploring, and has no goal.',
  unknown: 'Whether it can be won is not known.',
  invalid: 'It cannot be played.',
};

function dataOf(
  { world: { links, endingKinds = new Map() }, diagnostics, visits }: Picture,
  { document, source }: Checked,
  mode: Mode,
): string {
  const banks = [...source.banks];
  const data: PageData = {
    mode,
    edition: sha256Hex(JSON.stringify([document, banks])).slice(0, 20),
    document,
    banks,
    findings: diagnostics.map(({ rule, severity, message, help, rooms, moves }) => ({
      rule,
      severity,
      message,
      help,
      rooms,
      moves,
    })),
    story: links && { links: [...links.values()].flatMap((each) => [...each.values()]), endings: [...endingKinds] },
    visits: visits && Array.from(visits),
  };
  // With no "<" in it, nothing in the map can end the script element.
  return printableJson(data).replaceAll('<', '\\u003c');
}

const viewButton = (view: Mode, label: string): string => `<button type="button" data-view="${view}">${label}</button>`;

function chartOf({ pieces }: Svg): string {
  return `<section class="chart" tabindex="0" aria-label="The puzzle chart">${pieces.join('')}</section>\n`;
}

function headOf(title: string, script: string): string {
  // The policy keeps the page off the network, and lets no script run but its own.
  const hash = sha256Base64(script);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${SVG_STYLE}${PAGE_STYLE}${MAP_STYLE}${PLAYER_STYLE}</style>
</head>
`;
}

function explorerOf({ world }: Picture, { report }: Checked, legend: readonly LegendEntry[]): string {
  return `<section class="explorer" aria-label="About the map">
<p>${countOf(world.roomIds.length, inTermsOf(world, 'room'))}. ${VERDICTS[report.verdict]} ${escapeMarkup(oneLine(goalOf(world) ?? ''))}</p>
<ul class="legend" aria-label="Legend">${legend.map(legendItem).join('')}</ul>
</section>
`;
}

/** The page shows nothing until its script has chosen a view. Without a script, a map can at least be looked at. */
function noScriptOf(mode: Mode, { width, height }: SvgDrawing['sheet']): string {
  if (mode === 'play') return '<noscript>This game needs JavaScript. Open the file in a web browser.</noscript>';
  const style = `body main{display:block;overflow:auto}.explorer,.player,.whole-map{display:none}.viewport{width:${width}px;height:${height}px}`;
  return `<noscript>This page needs JavaScript to search the map and to play the game.<style>${style}</style></noscript>`;
}

/** One page, needing no other file, that shows the map and plays it. It opens in `mode`. `script` is map-page.browser.ts, built. */
export function* toHtml(picture: Picture, checked: Checked, mode: Mode, script: string): Generator<string> {
  const title = escapeMarkup(oneLine(picture.world.title ?? '') || 'An adventure');
  const { pieces, legend, sheet } = drawMap(picture);
  yield headOf(title, script);
  yield `<body>
<header>
<h1>${title}</h1>
<nav aria-label="View">${viewButton('play', 'Play')}${viewButton('map', 'Map')}${checked.chart ? viewButton('puzzles', 'Puzzles') : ''}</nav>
</header>
${noScriptOf(mode, sheet)}
<main>
<div class="map-view">
<div class="viewport" tabindex="0" role="img" aria-label="The map. Arrow keys move it, plus and minus zoom, and 0 fits it.">
<svg class="map" width="100%" height="100%" aria-hidden="true"><g class="sheet">
`;
  yield* pieces;
  yield `</g></svg>
</div>
<label class="whole-map"><input type="checkbox" autocomplete="off"> Whole map</label>
</div>
${checked.chart ? chartOf(checked.chart) : ''}${explorerOf(picture, checked, legend)}<section class="player" aria-label="The game"></section>
</main>
<script id="data" type="application/json">${dataOf(picture, checked, mode)}</script>
<script>${script}</script>
</body>
</html>
`;
}
