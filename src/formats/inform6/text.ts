// Text in the Z-machine, whose character set is ASCII and up to 97 others of the story's choosing.
import { printableLines, quoteList } from '../../util/text.js';

const MAX_EXTRA_CHARACTERS = 97;
/** Inform gives these a meaning inside a string. */
const SPECIAL = /[~^@\\]\d?|["\n]|[^ -~]/g;
/** Frotz stops at a word that overflows its buffer, and some scripts have no spaces. */
const OVERLONG = /.{150}(?=.)/g;
const LOOK_ALIKES: Record<string, string> = { '‘': "'", '’': "'", '“': '"', '”': '"', '–': '-', '—': '-', '…': '...' };

const hex = (character: string): string => `@{${character.charCodeAt(0).toString(16)}}`;

function escapeOf(found: string): string {
  if (found === '"') return '~';
  if (found === '\n') return '^';
  // A digit straight after such a number would be taken for part of it.
  return /^[ -~]/.test(found) ? `@@${found.charCodeAt(0)}${found.slice(1) && hex(found.slice(1))}` : hex(found);
}

export class Alphabet {
  readonly #extras = new Set<string>();
  readonly #missing = new Set<string>();

  /** `typed` is the text that a player must be able to type, which has first call on the free places. */
  constructor(typed: Iterable<string>) {
    for (const text of typed) this.fit(text);
  }

  /** The text with a look-alike or a question mark for each character that there is no place for. */
  fit(text: string): string {
    return text.replace(/[^\n -~]/gu, (character) => {
      const isStorable = character.length === 1 && !/\p{Cs}|\p{Cn}/u.test(character);
      if (isStorable && this.#extras.size < MAX_EXTRA_CHARACTERS) this.#extras.add(character);
      if (this.#extras.has(character)) return character;
      this.#missing.add(character);
      return LOOK_ALIKES[character] ?? /^[A-Za-z]/.exec(character.normalize('NFD'))?.[0] ?? '?';
    });
  }

  literal(text: string): string {
    const fitted = this.fit(printableLines(text).replaceAll('\t', ' ')).replace(/\S+/g, (word) =>
      word.replace(OVERLONG, '$& '),
    );
    return `"${fitted.replace(SPECIAL, escapeOf)}"`;
  }

  /** Must come before any string, and so is asked for once all have been made. */
  directive(): string[] {
    if (this.#extras.size === 0) return [];
    const characters = [...this.#extras].map((character) => `'${hex(character)}'`);
    return ['#Ifdef TARGET_ZCODE;', `Zcharacter table ${characters.join(' ')};`, '#Endif;'];
  }

  /** Not every interpreter puts typed letters beyond ASCII into lower case. */
  lowering(): string[] {
    const cases = [...this.#extras]
      .filter((character) => character.toLowerCase() !== character && this.#extras.has(character.toLowerCase()))
      .map((capital) => `  if (c == '${hex(capital)}') return '${hex(capital.toLowerCase())}';`);
    return ['[ SmallLetter c;', ...cases, "  if (c >= 'A' && c <= 'Z') return c + 32;", '  return c;', '];'];
  }

  notes(): string[] {
    const note = `The Z-machine has no place for ${quoteList([...this.#missing], 'or', 8)}, so each is a question mark or a plain look-alike.`;
    return this.#missing.size > 0 ? [note] : [];
  }
}
