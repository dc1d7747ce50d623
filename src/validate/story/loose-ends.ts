// The passages of a story that nothing links to, and those that just stop.
import type { StoryPassage } from '../../formats/story-map.js';
import type { Finding } from '../../model/finding.js';
import { countOf, quote, quoteList } from '../../util/text.js';
import type { Context } from '../context.js';
import { neverShownIn } from './never-shown.js';
import { reachOf } from './reach.js';

const MAX_STOPS_NAMED = 8;

const placeOf = ({ room, span }: StoryPassage) => ({ path: ['rooms', room], span });

/** One finding for each passage at the head of some that no chain of links leads to. */
export function findUnlinked(context: Context): Finding[] {
  const { story, linked, follow, linksIn, targetOf, passages, hasLostLink } = reachOf(context);
  const apart = story.passages.filter(({ room }) => !linked.has(room));
  const targets = new Set(
    apart.flatMap(({ room }) =>
      linksIn(room)
        .map(targetOf)
        .filter((to) => to !== room),
    ),
  );
  const told = follow([...linked, ...story.linkedUnseen], () => true);
  const blamed = neverShownIn(context).find(({ rule }) => rule === 'unwinnable')?.path[1];
  const heads = [...apart.filter(({ room }) => !targets.has(room)), ...apart.filter(({ room }) => targets.has(room))];
  return heads.flatMap((head): Finding[] => {
    if (told.has(head.room)) return [];
    const rooms = [...follow([head.room], (_, to) => !told.has(to) && to !== story.anywhere)];
    for (const room of rooms) told.add(room);
    const endings = rooms.filter((room) => passages.get(room)!.endings.length > 0);
    if (endings.includes(String(blamed))) return [];
    const cutOff = rooms.slice(1);
    const name = `${endings[0] === head.room ? 'the ending ' : ''}${quote(head.room)}`;
    const fault = targets.has(head.room) ? `No link leads from the start to ${name}` : `Nothing links to ${name}`;
    const further = endings.filter((room) => room !== head.room);
    const among = further.length > 0 ? `, with the ending${further.length > 1 ? 's' : ''} ${quoteList(further)}` : '';
    const lost =
      cutOff.length === 1
        ? `${further.length > 0 ? 'the ending ' : ''}${quoteList(cutOff)}`
        : `${countOf(cutOff.length, 'more passage')}${among}`;
    return [
      {
        // Drafts and notes are common, and seldom hold an ending.
        ...(endings.length > 0 && !hasLostLink
          ? { rule: 'locked-out-room' }
          : { rule: 'unreachable-room', isHarmless: true }),
        ...placeOf(head),
        message: `${fault}.${cutOff.length > 0 ? ` That cuts off ${lost}.` : ''}`,
        help: 'Link to it from a passage that the reader can reach, unless it is a note or a draft.',
        ...(cutOff.length > 0 && { cutOff }),
      },
    ];
  });
}

export function findStops(context: Context): Finding[] {
  const { story, follow, isShut, linksIn } = reachOf(context);
  // A title page is often left by a link in its header.
  const isLeftByMenu = (room: string): boolean =>
    room === context.world.startId && linksIn(room).some(({ to }) => to !== undefined);
  const sure = follow([context.world.startId], (link, to) => link.isOwn && !isShut(link) && to !== story.anywhere);
  const stops = story.passages.filter(
    ({ room, isStop, endings }) =>
      isStop && endings.length === 0 && sure.has(room) && !isLeftByMenu(room) && !story.possibleEndings.has(room),
  );
  if (!stops[0]) return [];
  const rooms = stops.map(({ room }) => room);
  const names = quoteList(rooms, 'and', MAX_STOPS_NAMED);
  const isOne = stops.length === 1;
  const [unsaid, sign] = story.isInEnglish() ? ['does not say that it is', 'word'] : ['is not tagged as', 'tag'];
  return [
    {
      rule: 'dead-end',
      ...placeOf(stops[0]),
      places: () => stops.map(placeOf),
      message: isOne
        ? `The passage ${names} just stops: it has no link, and ${unsaid} an ending.`
        : `${countOf(stops.length, 'passage')} just stop, with no link and no ${sign} of an ending: ${names}.`,
      help: `Give ${isOne ? 'it' : 'each'} a link, or tag it "end", "win" or "lose".`,
      rooms,
    },
  ];
}
