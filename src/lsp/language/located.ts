// A map in someone else's format, as far as its reader can say where its rooms and exits are written.
import { convertFirst } from '../../edit/editable.js';
import type { MapSource } from '../../formats/source.js';
import { isObject } from '../../model/document.js';
import type { Place, Span } from '../../model/finding.js';
import { eachWrittenName } from '../../semantics/written-names.js';
import { inTextOrder, type Language, type Occurrence, touches } from './language.js';

type RoomMention = Occurrence & { readonly name: string };

/** How much may stand round a name in its span, such as quotes or the rest of an attribute. */
const MAX_PADDING = 16;

/** A place with no text of its own gets its parent's span, which is of no use here. */
function nameWithin(text: string, { start, end }: Span, name: string): Span | undefined {
  const at = end - start > name.length + MAX_PADDING ? -1 : text.slice(start, end).lastIndexOf(name);
  return at === -1 ? undefined : { start: start + at, end: start + at + name.length };
}

function roomMentions(source: MapSource): RoomMention[] {
  const { document, text } = source;
  if (!isObject(document)) return [];
  const isFull = typeof document.mapkit === 'number';
  const rooms = isFull ? document.rooms : document;
  const places: (Place & { name: string })[] = Object.keys(isObject(rooms) ? rooms : {}).map((name) => ({
    name,
    path: isFull ? ['rooms', name] : [name],
    on: 'key',
  }));
  const roomCount = places.length;
  eachWrittenName(document, isFull, ({ kind, name, path }) => {
    if (kind === 'room') places.push({ name, path: [...path] });
  });
  const mentions = new Map<string, RoomMention>();
  for (const [at, located] of source.locate(places).entries()) {
    const { name } = places[at]!;
    const isDefinition = at < roomCount;
    const span = nameWithin(text, located, name) ?? (isDefinition ? located : undefined);
    const key = `${span?.start} ${name}`;
    if (span && span.end <= text.length && !mentions.has(key))
      mentions.set(key, { ...span, name, role: isDefinition ? 'definition' : 'read' });
  }
  return [...mentions.values()].sort(inTextOrder);
}

export function locatedLanguage(source: MapSource): Language {
  const mentions = roomMentions(source);
  return {
    subjectAt(offset) {
      const found = mentions.findLast((each) => touches(each, offset) && each.end - each.start === each.name.length);
      if (!found) return undefined;
      const { name, start, end } = found;
      return { kind: 'room', name, span: { start, end }, mentions: mentions.filter((each) => each.name === name) };
    },
    outline: () =>
      mentions
        .filter(({ role }) => role === 'definition')
        .map((span) => ({ name: span.name, kind: 'room', span, nameSpan: span })),
    rename: () => Promise.reject(convertFirst(source)),
  };
}
