// The statements of an IFM file. After a fault, reading goes on at the next.
import type { Span } from '../../model/finding.js';
import { listOf } from '../../util/text.js';
import { AttributeParser, type Attributes, noBarrier, passageOf } from './attributes.js';
import type { Declaration, IfmFile, IfmItem, IfmMention, IfmPassage, IfmRoom, IfmTask } from './declarations.js';
import type { PartCounter } from './limits.js';
import type { ReportFault, TagTable } from './tags.js';
import { type IfmToken, IfmTokens } from './tokens.js';
import { IfmSyntaxFault, ValueParser } from './values.js';

const STATEMENTS = ['room', 'item', 'task', 'link', 'join', 'map', 'title', 'require', 'style', 'endstyle'];

class StatementParser {
  readonly #file: IfmFile = { rooms: [], items: [], tasks: [], passages: [], hints: new Set(), idle: [] };
  readonly #attributes: AttributeParser;
  /** By setting, such as `finish_room`: the tags that it last named. */
  readonly #finishes = new Map<string, IfmMention<Declaration>[]>();

  constructor(
    private readonly tokens: IfmTokens,
    private readonly values: ValueParser,
  ) {
    this.#attributes = new AttributeParser(values, this.#file);
  }

  parse(): IfmFile {
    while (this.tokens.next.kind !== 'end') {
      this.values.beginStatement();
      this.#recovering(() => this.#statement());
    }
    this.values.resolveTags();
    for (const { target, at } of [...this.#finishes.values()].flat()) if (target) target.finish = at;
    return this.#file;
  }

  #recovering(read: () => void): void {
    try {
      read();
    } catch (fault) {
      if (!(fault instanceof IfmSyntaxFault)) throw fault;
      this.values.report({ rule: 'syntax', message: fault.message, help: fault.help }, fault.at);
      this.#skipStatement();
    }
  }

  #skipStatement(): void {
    const { tokens } = this;
    while (tokens.next.kind !== 'end' && !tokens.skip(';') && !this.#isAtNewStatement()) tokens.take();
  }

  /** Whether the next tokens can only begin a statement. */
  #isAtNewStatement(): boolean {
    const { tokens } = this;
    if (tokens.isAt('link') || tokens.isAt('join'))
      return tokens.peek(2).kind === 'keyword' && tokens.peek(2).text === 'to';
    return (
      ['room', 'item', 'task', 'map', 'title'].some((word) => tokens.isAt(word)) && tokens.peek(1).kind === 'string'
    );
  }

  #statement(): void {
    const { tokens, values } = this;
    if (tokens.skip(';')) return;
    if (tokens.skip('room')) this.#room();
    else if (tokens.skip('item')) this.#item();
    else if (tokens.skip('task')) this.#task();
    else if (tokens.skip('link')) this.#passage('link');
    else if (tokens.skip('join')) this.#passage('join');
    else {
      if (tokens.skip('title')) this.#file.title = values.string().text;
      else if (tokens.skip('require')) values.number();
      else if (tokens.skip('map')) {
        values.string();
        this.#file.hints.add('map');
      } else if (tokens.skip('style') || tokens.skip('endstyle')) {
        if (tokens.previous.text === 'style' || tokens.next.kind === 'tag') values.tag();
        this.#file.hints.add('style');
      } else this.#setting();
      this.#readAttributes('statement', {});
    }
  }

  #setting(): void {
    const { tokens, values } = this;
    const signAt = [1, 2, 3].find((beyond) => tokens.peek(beyond).kind === 'sign' && tokens.peek(beyond).text === '=');
    if (tokens.next.kind !== 'tag' || signAt === undefined) {
      const help = tokens.isAt('%')
        ? 'Put the text that it stands for in its place: IFM 5.5 has no directives such as "%include".'
        : 'Begin it with "room", "item", "task", "link", "join", "map" or "title".';
      throw values.unexpected('a statement', help, STATEMENTS);
    }
    for (let left = signAt; left > 0; left--) tokens.take();
    const name = tokens.previous.text;
    tokens.take();
    const text = tokens.peek(0).kind === 'string' ? values.string() : undefined;
    if (!text && !['true', 'false', 'undef'].some((word) => tokens.skip(word))) values.number();
    if (tokens.skip('in')) {
      values.expect('style');
      values.tag();
    }
    const table = [values.rooms, values.items, values.tasks].find(({ kind }) => name === `finish_${kind}`);
    if (!table) this.#file.hints.add('settings');
    else {
      const tags = text?.text.split(/[\s,]+/).filter((tag) => tag !== '') ?? [];
      this.#finishes.set(
        name,
        tags.map((tag) => table.mention({ ...text!, text: tag })),
      );
    }
  }

  /** Reads to the end of the statement. A faulty attribute is passed over, so that a later `tag` still counts. */
  #readAttributes(kind: string, attributes: Attributes): void {
    const { tokens, values } = this;
    const nextAttribute = (): Attributes[string] | undefined =>
      tokens.next.kind === 'keyword' && Object.hasOwn(attributes, tokens.next.text)
        ? attributes[tokens.next.text]
        : undefined;
    const isPastEnd = (): boolean => tokens.next.kind === 'end' || this.#isAtNewStatement();
    let hasFault = false;
    while (!tokens.skip(';')) {
      const read = nextAttribute();
      const isOnNewLine = !read && tokens.hasLineBreak(tokens.previous.end, tokens.next.start);
      if (isPastEnd() || (isOnNewLine && STATEMENTS.some((word) => tokens.isAt(word)))) {
        const message = `This ${kind} has no ";" at its end.`;
        if (!hasFault) values.report({ rule: 'syntax', message, help: 'Add ";" after it.' }, tokens.previous);
        return;
      }
      try {
        if (read) read(tokens.take());
        else if (hasFault) tokens.take();
        else throw this.#notAnAttribute(kind, Object.keys(attributes));
      } catch (fault) {
        if (!(fault instanceof IfmSyntaxFault)) throw fault;
        if (!hasFault) values.report({ rule: 'syntax', message: fault.message, help: fault.help }, fault.at);
        hasFault = true;
      }
    }
  }

  #notAnAttribute(kind: string, words: readonly string[]): IfmSyntaxFault {
    if (words.length === 0) return this.values.unexpected('";"', 'End the statement with ";".');
    const help = `Remove it, or write one of ${listOf(words.toSorted(), 'or')}.`;
    return this.values.unexpected(`";" or an attribute of this ${kind}`, help, words);
  }

  #declaration(): Declaration {
    const name = this.values.string();
    return { name: name.text, at: name, notes: [] };
  }

  /** The `tag` attribute of something new. */
  #tagging<Target>(table: TagTable<Target>, target: Target, onTag: (tag: IfmToken) => void = () => {}): Attributes {
    return {
      tag: () => {
        const tag = this.values.tag();
        table.define(tag, target);
        onTag(tag);
      },
    };
  }

  /** Reads the statement if it is one that amends what was declared earlier. */
  #amend<Target>(table: TagTable<Target>, attributesOf: (target: Target) => Attributes): boolean {
    if (this.tokens.next.kind !== 'tag') return false;
    const target = table.lookBack(this.tokens.take());
    if (target === undefined) this.#skipStatement();
    else this.#readAttributes(table.kind, attributesOf(target));
    return true;
  }

  #lastRoom(at: Span): IfmMention<IfmRoom> | undefined {
    const target = this.values.rooms.last;
    return target && { at, target };
  }

  #room(): void {
    const { rooms, link: links } = this.values;
    const linkWords: IfmToken[] = [];
    const linkTo = (room: IfmRoom): IfmPassage => {
      const itself = { at: room.at, target: room };
      return passageOf('link', itself, itself);
    };
    // The link was made with the room, and only `link TAG` can amend it.
    const isAmendment = this.#amend(rooms, (room) => ({
      ...this.#attributes.ofRoom(room, linkTo(room), linkWords),
      dir: (keyword) => {
        throw new IfmSyntaxFault(
          'A room cannot be moved once it is declared.',
          'Put "dir" where it is declared.',
          keyword,
        );
      },
    }));
    if (!isAmendment) {
      const room: IfmRoom = { ...this.#declaration(), ...noBarrier(), stubs: new Set() };
      const link = linkTo(room);
      const tags: IfmToken[] = [];
      this.#readAttributes('room', {
        ...this.#attributes.ofRoom(room, link, linkWords),
        ...this.#tagging(rooms, room, (tag) => tags.push(tag)),
      });
      if (tags[0]) room.tag = tags[0].text;
      this.#file.rooms.push(room);
      rooms.last = room;
      if (link.steps.length > 0) {
        room.link = link;
        for (const tag of tags) if (rooms.get(tag.text) === room) links.define(tag, link);
        if (!link.marks.has('nolink')) {
          this.#file.passages.push(link);
          return;
        }
      }
    }
    for (const word of linkWords) this.#file.idle.push({ word: word.text, at: word });
  }

  #item(): void {
    const { items } = this.values;
    if (this.#amend(items, (item) => this.#attributes.ofItem(item))) return;
    const declared = this.#declaration();
    const item: IfmItem = { ...declared, room: this.#lastRoom(declared.at), need: [], after: [], before: [] };
    this.#readAttributes('item', {
      ...this.#attributes.ofItem(item),
      ...this.#tagging(items, item, ({ text }) => (item.tag = text)),
    });
    this.#file.items.push(item);
    items.last = item;
  }

  #task(): void {
    const { tasks } = this.values;
    if (this.#amend(tasks, (task) => this.#attributes.ofTask(task))) return;
    const declared = this.#declaration();
    const lists = { need: [], after: [], get: [], give: [], lose: [], until: [], do: [], commands: [] };
    const task: IfmTask = {
      ...declared,
      ...lists,
      room: this.#lastRoom(declared.at),
      drop: { items: [], isAll: false },
    };
    this.#readAttributes('task', {
      ...this.#attributes.ofTask(task),
      ...this.#tagging(tasks, task, ({ text }) => (task.tag = text)),
    });
    this.#file.tasks.push(task);
    tasks.last = task;
  }

  #passage(kind: 'link' | 'join'): void {
    const { tokens, values } = this;
    const { start } = tokens.previous;
    const isNew = tokens.peek(1).text === 'to' || tokens.peek(1).kind === 'tag';
    if (!isNew && this.#amend(values[kind], (passage) => this.#attributes.ofPassage(passage))) return;
    const from = values.mention(values.rooms);
    values.expect('to');
    const to = values.mention(values.rooms);
    const passage = passageOf(kind, from, to, { start, end: tokens.previous.end });
    this.#readAttributes(kind, { ...this.#attributes.ofPassage(passage), ...this.#tagging(values[kind], passage) });
    this.#file.passages.push(passage);
  }
}

export function parseIfm(text: string, report: ReportFault, parts: PartCounter): IfmFile {
  const tokens = new IfmTokens(text);
  return new StatementParser(tokens, new ValueParser(tokens, report, parts)).parse();
}
