import { suggest } from '../../model/suggest.js';
import { quote, quoteList } from '../../model/text.js';
import { UserError } from '../../model/user-error.js';

/** Checks the room that `--start` or `--villain` names, and gives it back. */
export function chosenRoom(flag: 'start' | 'villain', name: string, roomIds: readonly string[]): string {
  if (roomIds.includes(name)) return name;
  const likely = suggest(name, roomIds);
  const hint =
    likely === undefined ? `Its rooms are ${quoteList(roomIds, 'and', 8)}.` : `Did you mean ${quote(likely)}?`;
  throw new UserError(`--${flag} names ${quote(name)}, but the map has no such room. ${hint}`);
}
