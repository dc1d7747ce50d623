import type { MapSource } from '../formats/source.js';
import type { StoryMap } from '../formats/story-map.js';
import { layOut } from '../layout/index.js';
import type { Span } from '../model/finding.js';
import { roomPath } from '../model/paths.js';
import type { World } from '../model/world.js';
import { buildPicture } from '../render/picture.js';
import { legendItem } from '../render/svg/legend.js';
import { drawMap } from '../render/svg/svg.js';
import type { Position } from '../util/line-index.js';
import { worstDraft } from '../validate/opaque/readings.js';
import type { Diagnostic } from '../validate/report.js';

/** A room, and all the text that describes it. */
export interface RoomInText {
  readonly id: string;
  readonly file: string;
  readonly start: Position;
  readonly end: Position;
}

export interface MapDrawing {
  /** The inside of an SVG element, with the user's text escaped. */
  readonly markup: string;
  /** The items of an HTML list. */
  readonly legend: string;
  /** In the order of the markup's `data-room`. */
  readonly rooms: readonly RoomInText[];
  readonly start: number;
  /** In the order of their numbers in the markup. */
  readonly diagnostics: readonly Diagnostic[];
}

/** A passage is located by its name, and goes on until the next passage's header or the end of its file. */
function endOfPassage({ files }: MapSource, story: StoryMap, header: Span): number {
  const name = story.passageAt(header);
  const file = files.fileAt(header.start);
  let [low, high] = [header.end, file.start + file.text.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (story.passageAt({ start: middle, end: middle }) === name) low = middle;
    else high = middle - 1;
  }
  const text = file.text.slice(header.end - file.start, low - file.start);
  return header.end + text.replace(/\r?\n::?[ \t]*$/, '').length;
}

function locateRooms(source: MapSource, world: World): RoomInText[] {
  const { files, story } = source;
  const paths = world.roomIds.map((_, room) => roomPath(world, room));
  const names = source.locate(paths.map((path) => ({ path, on: 'key' })));
  const bodies = source.locate(paths.map((path) => ({ path })));
  return world.roomIds.map((id, room) => {
    const [name, body] = [names[room]!, bodies[room]!];
    // A program may name a room in one place and describe it in another.
    const start = Math.min(name.start, body.start);
    const isBeside = files.fileAt(name.start) === files.fileAt(body.start);
    const { file, ...from } = files.positionAt(isBeside ? start : body.start);
    const { line, column } = files.positionAt(story ? endOfPassage(source, story, name) : body.end);
    return { id, file, start: from, end: { line, column } };
  });
}

/** The map as `render` draws it, for a host that shows it beside the text. */
export function drawWithText(source: MapSource, world: World, findings: readonly Diagnostic[]): MapDrawing {
  const worst = source.opaque && worstDraft(source).world;
  const picture = buildPicture(world, layOut(world), findings, undefined, { worst, sketch: source.sketch });
  const { pieces, legend } = drawMap(picture);
  return {
    markup: pieces.join(''),
    legend: legend.map(legendItem).join(''),
    rooms: locateRooms(source, world),
    start: world.start,
    diagnostics: picture.diagnostics,
  };
}
