import type { MapSource } from '../../formats/source.js';
import { escapeMarkup } from '../../util/markup.js';
import { sha256Base64 } from '../../util/sha256.js';
import { countOf, printableJson } from '../../util/text.js';
import type { FileReport } from '../../validate/report.js';
import { goalOf, inTermsOf, type Picture } from '../picture.js';
import type { LegendEntry } from '../svg/legend.js';
import { oneLine } from '../svg/lettering.js';
import { SVG_STYLE } from '../svg/style.js';
import { drawMap, type Svg } from '../svg/svg.js';
import type { Mode, PageData } from './page-data.js';
import { PAGE_STYLE } from './page-style.js';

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
  const data: PageData = {
    mode,
    document,
    banks: [...source.banks],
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

function legendItem({ sample, width, meaning }: LegendEntry): string {
  const size = `width="${width + 4}" height="22" viewBox="${-width / 2 - 2} -11 ${width + 4} 22"`;
  return `<li><svg class="map" aria-hidden="true" ${size}>${sample}</svg>${meaning}</li>`;
}

const CHART_BUTTON = '<button id="show-puzzles" type="button">Puzzles</button>';

function chartOf({ pieces }: Svg): string {
  return `<section id="chart" tabindex="0" aria-label="The puzzle chart">${pieces.join('')}</section>\n`;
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
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${SVG_STYLE}${PAGE_STYLE}</style>
</head>
`;
}

function sideOf({ world }: Picture, { report }: Checked, legend: readonly LegendEntry[]): string {
  return `<aside id="explore" aria-label="About the map">
<input id="search" type="search" placeholder="${world.links ? 'Search passages and text' : 'Search rooms, text and items'}" aria-label="Search" autocomplete="off">
<div id="browse">
<section id="details" tabindex="-1" aria-label="Details"></section>
<section id="overview">
<p>${countOf(world.roomIds.length, inTermsOf(world, 'room'))}. ${VERDICTS[report.verdict]} ${escapeMarkup(oneLine(goalOf(world) ?? ''))}</p>
<ul id="legend" aria-label="Legend">${legend.map(legendItem).join('')}</ul>
<div id="findings"></div>
</section>
<h2 id="found" aria-live="polite"></h2>
<ul id="results" class="list" aria-labelledby="found"></ul>
</div>
</aside>
<aside id="game" aria-label="The game">
<ul id="counters" aria-label="Counters"></ul>
<div id="log" role="log" tabindex="0" aria-label="The story so far"></div>
<div id="choices" role="group" aria-label="Things to try"></div>
<form id="prompt">
<input id="line" placeholder="Type a command, or help" aria-label="Command" autocomplete="off" autocapitalize="none" spellcheck="false" enterkeyhint="send">
<button class="main">Enter</button>
</form>
<div id="options">
<label><input id="spoilers" type="checkbox" autocomplete="off"> Show the whole map</label>
<select id="difficulty" aria-label="Difficulty" autocomplete="off" hidden></select>
<button id="restart" type="button">Restart</button>
</div>
</aside>
`;
}

/** One page, needing no other file, that shows the map and plays it. It opens in `mode`. `script` is map-page.browser.ts, built. */
export function* toHtml(picture: Picture, checked: Checked, mode: Mode, script: string): Generator<string> {
  const title = escapeMarkup(oneLine(picture.world.title ?? '') || 'An adventure');
  const { pieces, legend } = drawMap(picture);
  yield headOf(title, script);
  yield `<body data-mode="${mode}" class="${mode === 'play' ? 'fog' : ''}">
<header>
<h1>${title}</h1>
<nav aria-label="View"><button id="show-map" type="button">Map</button>${checked.chart ? CHART_BUTTON : ''}<button id="show-play" type="button">Play</button></nav>
</header>
<main>
<noscript>This page needs JavaScript to move the map and to play the game.</noscript>
<div id="viewport" tabindex="0" role="img" aria-label="The map. Arrow keys move it, plus and minus zoom, and 0 fits it.">
<svg class="map" width="100%" height="100%" aria-hidden="true"><g id="sheet">
`;
  yield* pieces;
  yield `</g></svg>
</div>
<div id="zoom" role="group" aria-label="Zoom">
<button id="zoom-in" type="button" aria-label="Zoom in">+</button>
<button id="zoom-out" type="button" aria-label="Zoom out">−</button>
<button id="zoom-fit" type="button">Fit</button>
</div>
</main>
${checked.chart ? chartOf(checked.chart) : ''}${sideOf(picture, checked, legend)}<script id="data" type="application/json">${dataOf(picture, checked, mode)}</script>
<script>${script}</script>
</body>
</html>
`;
}
