// Which room a reply says that the player is in.
import { addTo } from '../../util/groups.js';
import { comparable } from '../../util/text.js';
import type { RoomWords } from './plan/route.js';
import { wordsIn } from './replies.js';

/** A room's name in a reply. */
interface Mention {
  readonly rooms: readonly string[];
  /** The few words before it on its line. */
  readonly cue: string;
  /** The name stands whole: it is not the "cellar" of "the cellar steps". */
  readonly endsClause: boolean;
}

const MAX_NAME_WORDS = 8;
const CUE_WORDS = 4;
const DESCRIPTION_WORDS = 10;
const MAX_CHARACTERS_READ = 20_000;
const ARTICLE = /^(the|an?)$/;
const SAYS_WHERE =
  /(\byou (are|re)( now| currently| still)? (in|at|on|inside)|\b(currently|now) in|\blocation( is)?|\bcurrent room( is)?|^room)$/;

const keyOf = (words: readonly string[]): string => words.filter((word) => !ARTICLE.test(word)).join('');

/** A bare number is in every status line. Namesakes were numbered by the importer, and not by the game. */
function namesOf({ id, title }: RoomWords): string[] {
  return [id, title].flatMap((name) => (/\p{L}/u.test(name) ? [name, name.replace(/ \d+$/, '')] : `room ${name}`));
}

export class RoomFinder {
  readonly #byName = new Map<string, string[]>();
  readonly #descriptions = new Map<string, string[]>();
  /** The cues by which this program has named the right room. */
  readonly #learnt = new Set<string>();

  constructor(rooms: readonly RoomWords[]) {
    for (const room of rooms) {
      for (const key of new Set(namesOf(room).map((name) => keyOf(wordsIn(name))))) addTo(this.#byName, key, room.id);
      const openings = room.descriptions.map((text) => wordsIn(text).slice(0, DESCRIPTION_WORDS).join(''));
      this.#descriptions.set(room.id, openings.filter(Boolean));
    }
  }

  /** `expected` if the reply bears that out, another room if it plainly puts the player there, or else undefined. */
  find(reply: string, expected: string): string | undefined {
    const text = reply.slice(-MAX_CHARACTERS_READ);
    const mentions = text.split('\n').flatMap((line) => this.#mentionsIn(line));
    const own = mentions.filter(({ rooms }) => rooms.includes(expected));
    const whole = mentions.filter(({ endsClause }) => endsClause);
    const placed = whole.findLast(({ cue }) => SAYS_WHERE.test(cue));
    // A list of exits names the neighbours too, so a line that says where the player is outranks other mentions.
    if (own.some(({ cue }) => !placed || SAYS_WHERE.test(cue))) {
      for (const { cue, endsClause } of own) if (endsClause) this.#learnt.add(cue);
      return expected;
    }
    const joined = wordsIn(text).join('');
    if (!placed && this.#descriptions.get(expected)?.some((opening) => joined.includes(opening))) return expected;
    return (placed ?? whole.findLast(({ cue }) => this.#learnt.has(cue)))?.rooms[0];
  }

  #mentionsIn(line: string): Mention[] {
    const tokens = [...comparable(line).matchAll(/([\p{L}\p{N}]+)([^\p{L}\p{N}]*)/gu)];
    const words = tokens.map(([, word]) => word!);
    const mentions: Mention[] = [];
    for (let at = 0; at < words.length; at++) {
      const end = ARTICLE.test(words[at]!) ? undefined : this.#endOfName(words, at);
      if (end === undefined) continue;
      const before = words.slice(Math.max(at - CUE_WORDS - 1, 0), at).filter((word) => !ARTICLE.test(word));
      mentions.push({
        rooms: this.#byName.get(keyOf(words.slice(at, end)))!,
        cue: before.slice(-CUE_WORDS).join(' '),
        endsClause: end === words.length || /[.,!;|(]/.test(tokens[end - 1]![2]!),
      });
      at = end - 1;
    }
    return mentions;
  }

  /** The longest name wins, so that "Great Hall" is not also "Hall". */
  #endOfName(words: readonly string[], at: number): number | undefined {
    for (let end = Math.min(at + MAX_NAME_WORDS, words.length); end > at; end--)
      if (!ARTICLE.test(words[end - 1]!) && this.#byName.has(keyOf(words.slice(at, end)))) return end;
    return undefined;
  }
}
