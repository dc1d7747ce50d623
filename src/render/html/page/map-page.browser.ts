// The script of the page that `mapkit render --format html` writes.
import { buildWorld } from '../../../model/build-world.js';
import { parseJson } from '../../../model/parse-json.js';
import type { Mode, PageData } from '../page-data.js';
import { PageCamera } from './camera.js';
import { byId, findRooms } from './dom.js';
import { Explorer } from './explorer.js';
import { Player } from './player.js';

const data = parseJson(byId('data').textContent!) as PageData;
const world = buildWorld(data.document, new Map(data.banks));
const rooms = findRooms();
const spoilers = byId<HTMLInputElement>('spoilers');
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

function switchTo(next: Mode): void {
  mode = next;
  document.body.dataset.mode = mode;
  for (const name of ['map', 'play']) byId(`show-${name}`).ariaPressed = String(name === mode);
  updateFog();
  explorer.reset();
  if (mode === 'play') player.resume();
  else camera.fit(false);
}

byId('show-map').addEventListener('click', () => switchTo('map'));
byId('show-play').addEventListener('click', () => switchTo('play'));
spoilers.addEventListener('change', updateFog);
addEventListener('keydown', (event) => {
  if (event.key === 'Escape') explorer.close();
  if (event.key !== '/' || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  byId(mode === 'map' ? 'search' : 'line').focus();
});
switchTo(mode);
