// The script of the live map's page.
import type { LiveDrawing, LiveFinding, LiveMap } from '../../../../src/lsp/live-map-protocol.js';
import { button, element } from '../../../../src/render/html/page/dom.js';
import { longList } from '../../../../src/render/html/page/map/lists.js';
import { MapViewer } from '../../../../src/render/html/page/map/map-viewer.js';
import type { FromPage, ToPage } from '../messages.js';

declare function acquireVsCodeApi(): { postMessage(message: FromPage): void };

/** Half a screen shows little, so the map opens smaller than on a page of its own. */
const SMALLEST_FIRST_SCALE = 0.6;

const host = acquireVsCodeApi();
const part = (selector: string): HTMLElement => document.querySelector(selector)!;
const viewer = new MapViewer(part('.map-view'));
let drawn: LiveDrawing | undefined;
/** The id of the cursor's room. */
let current: string | undefined;

function findingButton({ severity, message }: LiveFinding, index: number): HTMLElement {
  const label = element('b', { class: severity }, `${index + 1}. ${severity} `);
  return button({}, () => host.postMessage({ kind: 'finding', index }), label, message);
}

function draw(drawing: LiveDrawing | undefined, before: LiveDrawing | undefined): void {
  drawn = drawing;
  if (drawing && drawing.markup === before?.markup) return;
  const indexes = new Map(drawing?.rooms.map(({ id }, index) => [id, index]));
  viewer.redraw(drawing?.markup ?? '', (room) => before && indexes.get(before.rooms[room]!.id));
  part('.legend').innerHTML = drawing?.legend ?? '';
  if (drawing && !before) viewer.openOn(drawing.start, SMALLEST_FIRST_SCALE);
}

function show({ verdict, proviso, size, findings, drawing, whyUndrawn }: LiveMap, isAnother: boolean): void {
  if (isAnother) current = undefined;
  if (drawing || isAnother) draw(drawing, isAnother ? undefined : drawn);
  const judged = element('b', { class: verdict }, verdict === 'unknown' ? 'verdict unknown' : verdict);
  part('header').replaceChildren(judged, proviso ? `: ${proviso}` : '', size && ` · ${size}`);
  part('.findings').replaceChildren(longList([...findings.keys()], (index) => findingButton(findings[index]!, index)));
  part('.notice').textContent = whyUndrawn ? `${whyUndrawn}${drawn ? ' This is its last picture.' : ''}` : '';
  document.body.classList.toggle('outdated', !drawing);
  document.body.classList.remove('edited');
}

function showNoMap(): void {
  part('header').textContent = 'Waiting for a map…';
  for (const selector of ['.findings', '.notice']) part(selector).replaceChildren();
  document.body.classList.add('outdated');
}

function markCursor(room: number | undefined): void {
  const id = room === undefined ? undefined : drawn?.rooms[room]?.id;
  viewer.highlight('here', id === undefined ? [] : [room!]);
  // While the cursor stays in one room, the user may look elsewhere.
  if (id !== undefined && id !== current) viewer.bringIntoView(room!);
  current = id;
}

viewer.onPick = (index) => {
  if (index !== undefined) host.postMessage({ kind: 'room', index });
};

addEventListener('message', ({ data }: MessageEvent<ToPage>) => {
  if (data.kind === 'map') show(data.map, data.isAnother);
  else if (data.kind === 'cursor') markCursor(data.room);
  else if (data.kind === 'edited') document.body.classList.add('edited');
  else if (data.kind === 'no-map') showNoMap();
});
showNoMap();
host.postMessage({ kind: 'ready' });
