// A story as text: each passage in the order of its flow, with its links. Their words are too long for a drawing.
import type { Layout } from '../../layout/layout.js';
import { flowExitsOf } from '../../layout/story-exits.js';
import type { World } from '../../model/world.js';
import { printable } from '../../util/text.js';
import { labelOfExit, needsOfExit, wordNeeds } from '../needs.js';
import { MEANINGS, marksOf } from '../picture.js';
import { type Row, run } from './tones.js';

export function* outlineStory(
  world: World,
  { x, y }: Layout,
  flagged: ReadonlySet<number>,
  ascii: boolean,
): Generator<Row> {
  const exits = flowExitsOf(world);
  const [fork, last, arrow] = ascii ? ['|-', '`-', '->'] : ['├─', '└─', '→'];
  // Depth first, so that a passage tends to follow the link to it.
  const unseen = [...world.roomIds.keys()].sort((a, b) => y[b]! - y[a]! || x[b]! - x[a]!).concat(world.start);
  const seen = new Set<number>();
  for (let room = unseen.pop(); room !== undefined; room = unseen.pop()) {
    if (room < 0 || seen.has(room)) continue;
    seen.add(room);
    const marks = marksOf(world, room).map((mark) => MEANINGS[mark]);
    yield [
      run(printable(world.roomIds[room]!), 'strong'),
      ...(marks.length > 0 ? [run(` (${marks.join(', ')})`)] : []),
      ...(flagged.has(room) ? [run(' (see the findings)', 'caution')] : []),
    ];
    const lines = exits[room]!.map((exit) => {
      const [label, needs] = [labelOfExit(world, exit), needsOfExit(world, exit)];
      const words = label === '' || label === exit.toId ? '' : `${label} `;
      const notes = [...(needs ? [wordNeeds(world, needs)] : []), ...(exit.to < 0 ? ['no such passage'] : [])];
      return printable(`${words}${arrow} ${exit.toId}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`);
    });
    yield* [...new Set(lines)].map((line, at, all) => [
      run(`  ${at < all.length - 1 ? fork : last} `, 'faint'),
      run(line),
    ]);
    for (const { to } of exits[room]!.toReversed()) unseen.push(to);
  }
}
