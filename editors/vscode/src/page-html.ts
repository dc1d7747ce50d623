import { randomUUID } from 'node:crypto';
import { MAP_STYLE } from '../../../src/render/html/style/map.js';
import { COLOURS, SVG_STYLE } from '../../../src/render/svg/style.js';
import { escapeMarkup } from '../../../src/util/markup.js';

/**
 * A drawing has fixed colours, so in a dark theme it is inverted, with its hues kept. The footer has one height, or the
 * map would jump as findings come and go.
 */
const STYLE = `
body{--glow:#ffc53d;--faint:var(--vscode-descriptionForeground);--bad:var(--vscode-editorError-foreground);
--warn:var(--vscode-editorWarning-foreground);--good:${COLOURS.win};--rule:var(--vscode-panel-border)}
.vscode-dark,.vscode-high-contrast:not(.vscode-high-contrast-light){--glow:#9a5c00;--good:#7fd6a4;--drawing:invert(.91) hue-rotate(180deg)}
*{box-sizing:border-box}
body{height:100vh;margin:0;padding:0;display:flex;flex-direction:column;overflow-wrap:anywhere;line-height:1.4}
svg.map{filter:var(--drawing)}
ul{margin:0;padding:0;list-style:none}
button{font:inherit;color:inherit;cursor:pointer}
:focus-visible{outline:1px solid var(--vscode-focusBorder);outline-offset:-1px}
header{padding:.4rem .8rem;border-bottom:1px solid var(--rule);color:var(--faint)}
header::first-letter{text-transform:uppercase}
.edited header{opacity:.5;transition:opacity .2s .6s}
.winnable,.sandbox{color:var(--good)}
.unwinnable,.invalid{color:var(--bad)}
.unknown{color:var(--warn)}
.map-view{flex:1;min-height:0}
.outdated .viewport{opacity:.5;transition:opacity .2s .6s}
.outdated .room>g.spoiler{display:none}
.notice{position:absolute;top:.6rem;left:.8rem;right:.8rem;width:fit-content;margin:0 auto;padding:.3rem .7rem;pointer-events:none}
.notice:empty{display:none}
.notice,.zoom button{border:1px solid var(--vscode-editorWidget-border,var(--rule));border-radius:3px;background:var(--vscode-editorWidget-background)}
.zoom button{min-width:1.8rem;height:1.8rem}
footer{flex:none;height:min(7.5em,25%);overflow-y:auto;padding:.3rem .8rem;border-top:1px solid var(--rule)}
.list li>*{padding:.15rem .5rem}
.list button:hover{background:var(--vscode-list-hoverBackground)}
.legend{margin-top:.2rem;font-size:inherit}
`;

/** The live map's page. Its policy lets nothing load or run but this script and these styles. */
export function pageHtml(scriptUri: string): string {
  const nonce = randomUUID();
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'; base-uri 'none'; form-action 'none'">
<title>Map</title>
<style nonce="${nonce}">${SVG_STYLE}${MAP_STYLE}${STYLE}</style>
</head>
<body>
<header role="status"></header>
<main class="map-view">
<div class="viewport" tabindex="0" role="img" aria-label="The map. Arrow keys move it, plus and minus zoom, and 0 fits it.">
<svg class="map" width="100%" height="100%" aria-hidden="true"><g class="sheet"></g></svg>
</div>
<p class="notice"></p>
</main>
<footer>
<div class="findings"></div>
<ul class="legend" aria-label="Legend"></ul>
</footer>
<script nonce="${nonce}" src="${escapeMarkup(scriptUri)}"></script>
</body>
</html>
`;
}
