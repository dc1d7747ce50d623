// The script of the page that `mapkit render --format html` writes.
import { buildWorld } from '../../../model/build-world.js';
import { indexLinks } from '../../../model/page-links.js';
import { parseJson } from '../../../model/parse-json.js';
import type { Mode, PageData } from '../page-data.js';
import { PageCamera } from './camera.js';
import { byId, findRooms } from './dom.js';
import { Explorer } from './explorer.js';
import { Player } from './player.js';

const data = parseJson(byId('data').textContent!) as PageData;
const story = data.story && { links: indexLinks(data.story.links), endingKinds: new Map(data.story.endings) };
const world = { ...buildWorld(data.document, new Map(data.banks)), ...story };
const rooms = findRooms();
const spoilers = byId<HTMLInputElement>('spoilers');
const views = (['map', 'puzzles', 'play'] as const).flatMap((name) => {
  const button = document.getElementById(`show-${name}`);
  return button ? [[name, button] as const] : [];
});
let mode = data.mode;

const camera = new PageCamera((target) => {
  const room = target.closest<SVGGElement>('[data-room]');
  if (mode !== 'map') return;
  if (room) explorer.showRoom(Number(room.dataset.room));
  else explorer.close();
});
const explorer = new Explorer(world, data, rooms, camera);
const player = new Player(world, rooms, camera);

function updateFog(): void {
  document.body.classList.toggle('fog', mode === 'play' && !spoilers.checked);
}

function showStartOfChart(): void {
  const chart = byId('chart');
  chart.scrollLeft = (chart.scrollWidth - chart.clientWidth) / 2;
}

function switchTo(next: Mode): void {
  mode = next;
  document.body.dataset.mode = mode;
  for (const [name, button] of views) button.ariaPressed = String(name === mode);
  updateFog();
  explorer.reset();
  if (mode === 'play') player.resume();
  else if (mode === 'map') camera.fit(false);
  else showStartOfChart();
}

for (const [name, button] of views) button.addEventListener('click', () => switchTo(name));
spoilers.addEventListener('change', updateFog);
addEventListener('keydown', (event) => {
  if (event.key === 'Escape') explorer.close();
  if (event.key !== '/' || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  byId(mode === 'map' ? 'search' : 'line').focus();
});
switchTo(mode);
