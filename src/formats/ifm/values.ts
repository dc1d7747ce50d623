// The values that follow a keyword: strings, counts, steps, and mentions of rooms, items and tasks.
import { type Direction, directionOf, isCompass } from '../../model/directions.js';
import type { Span } from '../../model/finding.js';
import { suggest } from '../../util/suggest.js';
import { formatNumber, quote } from '../../util/text.js';
import type { IfmItem, IfmMention, IfmPassage, IfmRoom, IfmStep, IfmTask, ItemChoice } from './declarations.js';
import { MAX_REPEAT, type PartCounter } from './limits.js';
import { type ReportFault, TagTable } from './tags.js';
import type { IfmToken, IfmTokens } from './tokens.js';

/** Ends the reading of a statement. */
export class IfmSyntaxFault {
  constructor(
    readonly message: string,
    readonly help: string,
    readonly at: Span,
  ) {}
}

const GO_WORDS = ['up', 'down', 'in', 'out'];
const COMPASS_WORDS = ['north', 'northeast', 'east', 'southeast', 'south', 'southwest', 'west', 'northwest'];

function describeToken({ kind, text }: IfmToken): string {
  if (kind === 'end') return 'the end of the file';
  return kind === 'string' ? `the string ${quote(text)}` : quote(text);
}

export class ValueParser {
  readonly rooms: TagTable<IfmRoom>;
  readonly items: TagTable<IfmItem>;
  readonly tasks: TagTable<IfmTask>;
  readonly link: TagTable<IfmPassage>;
  readonly join: TagTable<IfmPassage>;
  /** What `them` means. */
  #itemsNamed: IfmMention<IfmItem>[] = [];
  /** The last string of this statement that runs over several lines, as one does whose closing quote is missing. */
  #longString: IfmToken | undefined;

  constructor(
    readonly tokens: IfmTokens,
    readonly report: ReportFault,
    private readonly parts: PartCounter,
  ) {
    this.rooms = new TagTable('room', report);
    this.items = new TagTable('item', report);
    this.tasks = new TagTable('task', report);
    this.link = new TagTable('link', report);
    this.join = new TagTable('join', report);
  }

  beginStatement(): void {
    for (const table of [this.rooms, this.items, this.tasks]) table.it = undefined;
    this.#itemsNamed = [];
    this.#longString = undefined;
    this.parts.add(1, this.tokens.next);
  }

  resolveTags(): void {
    const tables = [this.rooms, this.items, this.tasks, this.link, this.join];
    for (const table of tables)
      table.resolve((tag) => tables.filter((other) => other.get(tag)).map(({ kind }) => kind));
  }

  /** The fault of a next token that is not what is `wanted`. It may be a slip for one of `words`. */
  unexpected(wanted: string, help: string, words: Iterable<string> = []): IfmSyntaxFault {
    const { next } = this.tokens;
    const unclosed = this.#longString ?? (next.kind === 'unclosed-string' ? next : undefined);
    if (unclosed) {
      const at = { start: unclosed.start, end: unclosed.start + 1 };
      return new IfmSyntaxFault('This string is not closed.', 'Add the closing quote.', at);
    }
    const likely = next.kind === 'tag' ? suggest(next.text, words) : undefined;
    const remedy = likely === undefined ? help : `Change it to ${quote(likely)}, if that was meant.`;
    return new IfmSyntaxFault(`Expected ${wanted}, but found ${describeToken(next)}.`, remedy, next);
  }

  #missing(wanted: string, help: string, words?: Iterable<string>): IfmSyntaxFault {
    return this.unexpected(`${wanted} after ${describeToken(this.tokens.previous)}`, help, words);
  }

  expect(word: string): void {
    if (!this.tokens.skip(word)) throw this.#missing(quote(word), `Add ${quote(word)}.`, [word]);
  }

  string(): IfmToken {
    const { tokens } = this;
    if (tokens.next.kind !== 'string') throw this.#missing('a string', 'Write the text in double quotes.');
    if (tokens.hasLineBreak(tokens.next.start, tokens.next.end) && tokens.next.text.includes(';')) {
      this.#longString ??= tokens.next;
    }
    return tokens.take();
  }

  tag(): IfmToken {
    const { next } = this.tokens;
    if (next.kind === 'tag') return this.tokens.take();
    const help =
      next.kind === 'keyword'
        ? `Write a tag here; ${quote(next.text)} is a keyword, and cannot be one.`
        : 'Write a tag here: letters, digits and underscores, without quotes.';
    throw this.#missing('a tag', help);
  }

  number(): number {
    const sign = this.tokens.skip('-') ? -1 : 1;
    if (this.tokens.next.kind !== 'number') throw this.#missing('a number', 'Write it in digits.');
    return sign * Number(this.tokens.take().text);
  }

  /** How often what was just read is repeated. */
  count(): number {
    if (!this.tokens.skip('times') && this.tokens.next.kind !== 'number') return 1;
    const count = Math.trunc(this.number());
    if (count >= 1 && count <= MAX_REPEAT) return count;
    const message = `A repeat count must be from 1 to ${formatNumber(MAX_REPEAT)}.`;
    this.report({ rule: count < 1 ? 'syntax' : 'limit', message, help: 'Correct the count.' }, this.tokens.previous);
    return 1;
  }

  /** The text of a `cmd`. It is typed once here, however often IFM's walkthrough repeats it. */
  command(): string {
    const { text } = this.string();
    this.count();
    return text;
  }

  #nextDirection(): Direction | undefined {
    return this.tokens.next.kind === 'keyword' ? directionOf(this.tokens.next.text) : undefined;
  }

  steps(): IfmStep[] {
    const steps: IfmStep[] = [];
    for (let direction = this.#nextDirection(); direction && isCompass(direction); direction = this.#nextDirection()) {
      this.tokens.take();
      steps.push({ direction, count: this.count() });
    }
    if (steps.length > 0) return steps;
    const help = 'Write one such as "n" or "se". A way up or down is drawn on one too, as in "dir n go up".';
    throw this.#missing('a compass direction', help, [...COMPASS_WORDS, ...'n ne e se s sw w nw'.split(' ')]);
  }

  go(mayBeCompass: boolean): Direction {
    const direction = this.#nextDirection();
    if (direction === undefined || (isCompass(direction) && !mayBeCompass)) {
      const wanted = mayBeCompass ? 'a direction' : '"up", "down", "in" or "out"';
      throw this.#missing(
        wanted,
        'Use "cmd" for any other command.',
        mayBeCompass ? [...GO_WORDS, ...COMPASS_WORDS] : GO_WORDS,
      );
    }
    this.tokens.take();
    return direction;
  }

  #isAtMention(): boolean {
    return this.tokens.next.kind === 'tag' || this.tokens.isAt('last') || this.tokens.isAt('it');
  }

  #reportNothingMeant(kind: string, where: string): void {
    const { previous } = this.tokens;
    const message = `No ${kind} is ${where}, so ${quote(previous.text)} means nothing.`;
    this.report({ rule: 'unknown-reference', message, help: `Write the tag of the ${kind}.` }, previous);
  }

  mention<Target>(table: TagTable<Target>): IfmMention<Target> {
    const { tokens } = this;
    this.parts.add(1, tokens.next);
    if (tokens.skip('it')) {
      if (!table.it) this.#reportNothingMeant(table.kind, 'named earlier in this statement');
    } else if (tokens.skip('last')) {
      if (!table.last) this.#reportNothingMeant(table.kind, 'declared before this');
      table.it = { at: tokens.previous, target: table.last };
    } else table.it = table.mention(this.tag());
    return table.it ?? { at: tokens.previous, target: undefined };
  }

  addMentions<Target>(table: TagTable<Target>, list: IfmMention<Target>[]): void {
    do list.push(this.mention(table));
    while (this.#isAtMention());
  }

  addItems(list: IfmMention<IfmItem>[]): void {
    const named = this.#itemsNamed;
    do {
      if (this.tokens.skip('them')) {
        if (named.length === 0) this.#reportNothingMeant('item', 'named earlier in this statement');
        this.parts.add(named.length, this.tokens.previous);
        for (const mention of named) list.push(mention);
      } else {
        named.push(this.mention(this.items));
        list.push(named.at(-1)!);
      }
    } while (this.#isAtMention() || this.tokens.isAt('them'));
  }

  addChoice(choice: ItemChoice): void {
    choice.isAll = this.tokens.skip('all');
    if (!choice.isAll || this.tokens.skip('except')) this.addItems(choice.items);
  }

  /** Passes over the names of styles. */
  styles(): void {
    do this.tag();
    while (this.tokens.next.kind === 'tag');
  }
}
