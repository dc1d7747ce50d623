// A story for SugarCube 2, which Twine and Tweego both come with.

import { roomsOf, type World } from '../../model/world.js';
import type { Point } from '../../util/geometry.js';
import { printable, printableJson, quoteList } from '../../util/text.js';
import { deriveIfid } from '../shared/program/ifid.js';
import { cornersOf } from '../trizbort/editor-grid.js';
import type { MapToWrite, Written } from '../writer.js';
import { headerName, passageName, prose, storyName } from './escape.js';
import { specialPassages } from './special-passages.js';
import { TurnMarkup } from './turn.js';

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

function headerOf(id: string, tags: readonly string[], { x, y }: Point): string {
  return `${headerName(id)} ${tags.length > 0 ? `[${tags.join(' ')}] ` : ''}{"position":"${x},${y}","size":"100,100"}`;
}

function* passagesOf({ world }: MapToWrite): Generator<string> {
  const turn = new TurnMarkup(world);
  const title = world.title || 'An Adventure';
  const [name, displayed] = [storyName(title), prose(printable(title))];
  yield passage('StoryTitle', name);
  // Without this, SugarCube puts the name into the page as HTML.
  if (displayed !== name) yield passage('StoryDisplayTitle', displayed);
  yield storyData(world);
  const corners = cornersOf(world);
  const top = corners.reduce((least, { y }) => Math.min(least, y), 0);
  for (const room of roomsOf(world)) {
    const { x, y } = corners[room.index]!;
    yield passage(headerOf(room.id, turn.tagsOf(room), { x: x + MARGIN, y: y - top + MARGIN }), turn.passageOf(room));
  }
  // These come last, since they declare the variables and the widgets that the rooms have turned out to use.
  for (const [header, lines] of Object.entries(specialPassages(world, turn)))
    if (lines.length > 0) yield passage(header, lines.join('\n'));
}

export function writeTwee(map: MapToWrite): Written {
  const { world } = map;
  const renamed = world.roomIds.filter((id) => passageName(id) !== id);
  const note = `Twee does not allow ${quoteList(renamed)} as a passage's name, so some characters are written as codes such as _x0020_.`;
  return { pieces: passagesOf(map), notes: renamed.length > 0 ? [note] : [] };
}
