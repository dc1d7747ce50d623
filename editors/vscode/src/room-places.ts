import type { Location, Position, Range } from 'vscode-languageclient';

const isBefore = (a: Position, b: Position): boolean =>
  a.line < b.line || (a.line === b.line && a.character < b.character);

/** The room whose text holds the cursor, or else one that begins or ends on its line. */
export function roomAt(places: readonly Location[], uri: string, cursor: Position): number | undefined {
  const onLine = [...places.entries()].filter(
    ([, { uri: own, range }]) => own === uri && range.start.line <= cursor.line && cursor.line <= range.end.line,
  );
  const holding = onLine.findLast(([, { range }]) => !isBefore(cursor, range.start) && !isBefore(range.end, cursor));
  return (holding ?? onLine[0])?.[0];
}

/** The places after an edit, true to the line. They are needed while broken text gets no new drawing. */
export function movedByEdit(places: readonly Location[], uri: string, replaced: Range, text: string): Location[] {
  const added = text.split('\n').length - 1 - (replaced.end.line - replaced.start.line);
  const moved = (position: Position): Position =>
    isBefore(position, replaced.start)
      ? position
      : { line: Math.max(replaced.start.line, position.line + added), character: position.character };
  return places.map((place) =>
    place.uri === uri ? { uri, range: { start: moved(place.range.start), end: moved(place.range.end) } } : place,
  );
}
