// A story for SugarCube 2, which Twine and Tweego both come with.

import { type Room, roomsOf, type World, winRooms } from '../../model/world.js';
import { goalRule } from '../../semantics/turn-rules.js';
import type { Point } from '../../util/geometry.js';
import { printable, printableJson, quoteList } from '../../util/text.js';
import { deriveIfid } from '../shared/program/ifid.js';
import { cornersOf } from '../trizbort/editor-grid.js';
import type { Writer, Written } from '../writer.js';
import { headerName, passageName, prose, script, shown, storyName } from './escape.js';
import { choose } from './macros.js';
import { Markup } from './sugarcube.js';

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

function storyInit(world: World, markup: Markup): string {
  const { goal, intro, inventory, requiredRooms, roomIds } = world;
  const isReady = markup.test({
    kind: 'all',
    parts: requiredRooms.map((room) => ({ kind: 'visited', id: roomIds[room]!, room })),
  });
  const place = goal?.in === undefined ? [] : [`passage() is ${script(passageName(goal.in))}`];
  const isWon = ['setup.isReady()', ...place, `(${markup.test(goalRule(world)?.when)})`].join(' and ');
  return passage(
    'StoryInit',
    `<<set $seen to [], $said to ${shown(intro ?? '')}>>`,
    ...inventory.map((item) => `<<set ${markup.receiving(item).join(', ')}>>`),
    `<<set setup.isReady to function () { return ${isReady}; }>>`,
    ...(goal ? [`<<set setup.isWon to function () { return ${isWon}; }>>`] : []),
  );
}

function headerOf(world: World, { index, id, type, mustvisit }: Room, { x, y }: Point): string {
  const isSandbox = index === world.start && (world.sandbox || world.goal) && winRooms(world).length === 0;
  const tags = [type !== 'normal' && type, mustvisit && 'mustvisit', isSandbox && 'sandbox'].filter(Boolean);
  return `${headerName(id)} ${tags.length > 0 ? `[${tags.join(' ')}] ` : ''}{"position":"${x},${y}","size":"100,100"}`;
}

function* passagesOf(world: World): Generator<string> {
  const markup = new Markup(world);
  const title = world.title || 'An Adventure';
  const [name, displayed] = [storyName(title), prose(printable(title))];
  yield passage('StoryTitle', name);
  // Without this, SugarCube puts the name into the page as HTML.
  if (displayed !== name) yield passage('StoryDisplayTitle', displayed);
  yield storyData(world);
  yield storyInit(world, markup);
  const staying = world.hazardRooms.length > 0 ? '<<set _stays to $stays, $stays to false>>' : '';
  yield passage(
    'PassageHeader',
    `${staying}<<run $seen.pushUnique(passage())>><<if $said>><<print $said>><br><br><<set $said to "">><</if>>`,
  );
  const belongings = [...world.items.values()].map((item) => markup.belongings(item));
  if (belongings.length > 0) yield passage('PassageFooter', choose([['not _over', `<br><br>${belongings.join('')}`]]));
  const corners = cornersOf(world);
  const top = corners.reduce((least, { y }) => Math.min(least, y), 0);
  for (const room of roomsOf(world)) {
    const { x, y } = corners[room.index]!;
    yield passage(headerOf(world, room, { x: x + MARGIN, y: y - top + MARGIN }), markup.room(room));
  }
}

function write(world: World): Written {
  const renamed = world.roomIds.filter((id) => passageName(id) !== id);
  const note = `Twee does not allow ${quoteList(renamed)} as a passage's name, so some characters are written as codes such as _x0020_.`;
  return { pieces: passagesOf(world), notes: renamed.length > 0 ? [note] : [] };
}

export const writeTwee: Writer = ({ world }) => write(world);
