// What each keyword means after `room`, `link`, `join`, `item` and `task`.
import type {
  Declaration,
  IfmBarrier,
  IfmFile,
  IfmItem,
  IfmMention,
  IfmPassage,
  IfmRoom,
  IfmTask,
  Prerequisites,
} from './declarations.js';
import type { IfmToken } from './tokens.js';
import type { ValueParser } from './values.js';

/** By keyword, what reads the rest of the attribute. */
export type Attributes = Record<string, (keyword: IfmToken) => void>;

export function passageOf(
  kind: IfmPassage['kind'],
  from: IfmMention<IfmRoom>,
  to: IfmMention<IfmRoom>,
  at = to.at,
): IfmPassage {
  return { kind, at, from, to, ...noBarrier(), steps: [], commandsThere: [], commandsBack: [], marks: new Set() };
}

export function noBarrier(): IfmBarrier {
  return { need: [], after: [], before: [], leave: { items: [], isAll: false } };
}

export class AttributeParser {
  constructor(
    private readonly values: ValueParser,
    private readonly file: IfmFile,
  ) {}

  /** An attribute that has no bearing on play. */
  #hint(readValue?: () => void): Attributes[string] {
    return ({ text }) => {
      this.file.hints.add(text);
      readValue?.();
    };
  }

  #ofDeclaration(declared: Declaration): Attributes {
    const { values } = this;
    return {
      note: () => declared.notes.push(values.string().text),
      score: () => (declared.score = Math.trunc(values.number())),
      finish: (keyword) => (declared.finish = keyword),
      style: this.#hint(() => values.styles()),
    };
  }

  #ofPrerequisites(current: () => Prerequisites): Attributes {
    const { values } = this;
    return {
      need: () => values.addItems(current().need),
      after: () => values.addMentions(values.tasks, current().after),
      before: () => values.addMentions(values.tasks, current().before),
    };
  }

  #ofBarrier(current: () => IfmBarrier): Attributes {
    return { ...this.#ofPrerequisites(current), leave: () => this.values.addChoice(current().leave) };
  }

  /** Those that a room hands on to its link. */
  #ofWay(passage: IfmPassage): Attributes {
    const { values } = this;
    return {
      go: () => (passage.go = values.go(passage.kind === 'join')),
      oneway: () => passage.marks.add('oneway'),
      nopath: () => passage.marks.add('nopath'),
      length: this.#hint(() => values.number()),
      cmd: () => {
        const isBack = !values.tokens.skip('to') && values.tokens.skip('from');
        (isBack ? passage.commandsBack : passage.commandsThere).push(values.command());
      },
    };
  }

  ofPassage(passage: IfmPassage): Attributes {
    return {
      ...this.#ofWay(passage),
      ...this.#ofBarrier(() => passage),
      ...(passage.kind === 'link' && { dir: () => (passage.steps = this.values.steps()) }),
      hidden: () => passage.marks.add('hidden'),
      style: this.#hint(() => this.values.styles()),
    };
  }

  /** `link` is the one that `dir` would make, and `linkWords` is given each keyword that is meant for it. */
  ofRoom(room: IfmRoom, link: IfmPassage, linkWords: IfmToken[]): Attributes {
    const { values, file } = this;
    const forLink = Object.entries({ ...this.#ofWay(link) }).map(([word, read]): [string, Attributes[string]] => [
      word,
      (keyword) => {
        linkWords.push(keyword);
        read(keyword);
      },
    ]);
    const addPassages = ({ text }: IfmToken): void => {
      const others: IfmMention<IfmRoom>[] = [];
      values.addMentions(values.rooms, others);
      for (const other of others) file.passages.push(passageOf(text === 'link' ? 'link' : 'join', link.to, other));
    };
    return {
      ...this.#ofDeclaration(room),
      ...Object.fromEntries(forLink),
      ...this.#ofBarrier(() => {
        if (link.steps.length === 0) return room;
        linkWords.push(values.tokens.previous);
        return link;
      }),
      dir: (keyword) => this.#place(link, keyword),
      nolink: () => link.marks.add('nolink'),
      exit: () => {
        for (const { direction } of values.steps()) room.stubs.add(direction);
      },
      link: addPassages,
      join: addPassages,
      start: (keyword) => (file.start = { at: keyword, target: room }),
      nodrop: this.#hint(),
    };
  }

  #place(link: IfmPassage, keyword: IfmToken): void {
    const { values } = this;
    const { tokens, rooms } = values;
    link.steps = values.steps();
    link.at = { start: keyword.start, end: tokens.previous.end };
    const isNamed = tokens.skip('from') && !tokens.skip('last');
    const target = isNamed ? rooms.lookBack(values.tag()) : rooms.last;
    link.from = { at: link.at, target };
    if (isNamed || target) return;
    const message = 'The first room has "dir", but there is no room before it to be placed from.';
    values.report({ rule: 'unknown-reference', message, help: 'Remove "dir" from this room.' }, link.at);
  }

  ofItem(item: IfmItem): Attributes {
    const { values } = this;
    return {
      ...this.#ofDeclaration(item),
      ...this.#ofPrerequisites(() => item),
      in: () => (item.room = values.mention(values.rooms)),
      hidden: () => (item.isHidden = true),
      keep: this.#hint(() => {
        if (values.tokens.skip('with')) values.addItems([]);
        else if (values.tokens.skip('until')) values.addMentions(values.tasks, []);
      }),
      given: this.#hint(),
      lost: this.#hint(),
      ignore: this.#hint(),
    };
  }

  ofTask(task: IfmTask): Attributes {
    const { values } = this;
    const { tokens, rooms, tasks } = values;
    return {
      ...this.#ofDeclaration(task),
      need: () => values.addItems(task.need),
      get: () => values.addItems(task.get),
      give: () => values.addItems(task.give),
      lose: () => values.addItems(task.lose),
      after: () => values.addMentions(tasks, task.after),
      do: () => values.addMentions(tasks, task.do),
      follow: () => (task.follow = values.mention(tasks)),
      goto: () => (task.goto = values.mention(rooms)),
      in: () => (task.room = tokens.skip('any') ? undefined : values.mention(rooms)),
      drop: () => {
        if (!tokens.isAt('in') && !tokens.isAt('until')) values.addChoice(task.drop);
        if (tokens.isAt('in') && tokens.peek(1).text !== 'any' && tokens.skip('in'))
          task.dropRoom = values.mention(rooms);
        if (tokens.skip('until')) values.addMentions(tasks, task.until);
      },
      cmd: () => tokens.skip('none') || task.commands.push(values.command()),
      ignore: () => (task.isIgnored = true),
      safe: this.#hint(),
    };
  }
}
