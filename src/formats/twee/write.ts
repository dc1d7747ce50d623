// A story for SugarCube 2, which Twine and Tweego both come with.

import { type Room, roomsOf, type World, winRooms } from '../../model/world.js';
import type { Point } from '../../util/geometry.js';
import { printable, printableJson, quoteList } from '../../util/text.js';
import { deriveIfid } from '../shared/program/ifid.js';
import { cornersOf } from '../trizbort/editor-grid.js';
import type { MapToWrite, Written } from '../writer.js';
import { headerName, KEPT_MAP, passageName, prose, storyName } from './escape.js';
import { keptMapOf, Seal } from './kept-map.js';
import { Markup } from './rooms-and-items.js';
import { specialPassages } from './special-passages.js';
import { TwineScript } from './twinescript.js';

const MARGIN = 100;

const passage = (header: string, ...lines: string[]): string => `:: ${header}\n${lines.join('\n')}\n\n`;

function storyData(world: World): string {
  return passage(
    'StoryData',
    '{',
    `  "ifid": "${deriveIfid(world)}",`,
    '  "format": "SugarCube",',
    '  "format-version": "2.37.3",',
    `  "start": ${printableJson(passageName(world.startId))},`,
    '  "tag-colors": { "win": "green", "lose": "red", "mustvisit": "yellow" }',
    '}',
  );
}

function tagsOf(world: World, { index, type, mustvisit }: Room): string[] {
  const isSandbox = index === world.start && (world.sandbox || world.goal) && winRooms(world).length === 0;
  return [type !== 'normal' && type, mustvisit && 'mustvisit', isSandbox && 'sandbox'].flatMap((tag) => tag || []);
}

function headerOf(id: string, tags: readonly string[], { x, y }: Point): string {
  return `${headerName(id)} ${tags.length > 0 ? `[${tags.join(' ')}] ` : ''}{"position":"${x},${y}","size":"100,100"}`;
}

function* passagesOf({ world, written }: MapToWrite): Generator<string> {
  const code = new TwineScript(world);
  const markup = new Markup(world, code);
  const title = world.title || 'An Adventure';
  const [name, displayed] = [storyName(title), prose(printable(title))];
  const seal = new Seal();
  yield passage('StoryTitle', name);
  // Without this, SugarCube puts the name into the page as HTML.
  if (displayed !== name) yield passage('StoryDisplayTitle', displayed);
  yield storyData(world);
  for (const [special, lines] of Object.entries(specialPassages(world, code, markup))) {
    if (lines.length === 0) continue;
    seal.add({ name: special, tags: [], source: lines.join('\n') });
    yield passage(special, lines.join('\n'));
  }
  const corners = cornersOf(world);
  const top = corners.reduce((least, { y }) => Math.min(least, y), 0);
  for (const room of roomsOf(world)) {
    const { x, y } = corners[room.index]!;
    const [tags, source] = [tagsOf(world, room), markup.room(room)];
    seal.add({ name: passageName(room.id), tags, source });
    yield passage(headerOf(room.id, tags, { x: x + MARGIN, y: y - top + MARGIN }), source);
  }
  yield passage(`${KEPT_MAP} [annotation]`, keptMapOf(written, world, seal));
}

export function writeTwee(map: MapToWrite): Written {
  const { world } = map;
  const renamed = world.roomIds.filter((id) => passageName(id) !== id);
  const note = `Twee does not allow ${quoteList(renamed)} as a passage's name, so some characters are written as codes such as _x0020_.`;
  return { pieces: passagesOf(map), notes: renamed.length > 0 ? [note] : [] };
}
