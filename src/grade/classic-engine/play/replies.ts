// Cuts a program's output into one reply for each turn, whatever its prompt, and tells which room a reply describes.

import { CLASSIC_PROMPT } from '../../../engine/classic.js';
import { NO_WAY, NOT_READY } from '../../../engine/narrate.js';
import { roomsOf, type World } from '../../../model/world.js';
import type { Script, ScriptTurn } from '../../../program/classic/script.js';
import { LINE_ENDING, splitLines } from '../../../transcript/lines.js';
import { escapeRegExp } from '../../../util/text.js';

export interface PrintedReply {
  /** Empty before the first command, and where no prompt could be found. */
  readonly prompt: string;
  /** From the end of the prompt up to the next. */
  readonly text: string;
}

/** What the program's prompts match, or `none`. */
export type Prompting = RegExp | 'none';

/** Enough of a description to know it by, when the rest is cut off or garbled. */
const OPENING_LENGTH = 20;
/** Short enough to stay on one line when the description is wrapped. */
const ENDING_LENGTH = 5;
const LONGEST_PROMPT = 200;
/** A prompt that changes from room to room, such as `[hall]> `. */
const CHANGING_ARROW = /^[^\n>]{0,40}>+ ?/gm;

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
const withLineFeeds = (text: string): string => text.split(LINE_ENDING).join('\n');

export const mentions = (text: string, words: string): boolean => lettersOf(text).includes(lettersOf(words));
export const hasRefusal = (text: string): boolean => mentions(text, NO_WAY) || mentions(text, NOT_READY);

/** A prompt begins a line, or follows another that got no answer. */
const promptingWith = (prompt: string): RegExp =>
  new RegExp(`(?<=^|${escapeRegExp(prompt)})${escapeRegExp(prompt)}`, 'gm');

/** The likeliest first, given what was printed between two descriptions. */
function waysToPrompt(between: string): Prompting[] {
  const lines = between
    .split('\n')
    .filter((line) => line.trim() !== '' && line.length <= LONGEST_PROMPT)
    .slice(-3)
    .reverse();
  const arrows = lines.flatMap((line) => /^.*?>+ ?/.exec(line) ?? []);
  const questions = lines.map((line) => /^.*?[:?] ?/.exec(line)?.[0] ?? line);
  return [
    ...[CLASSIC_PROMPT, ...arrows].map(promptingWith),
    CHANGING_ARROW,
    ...questions.map(promptingWith),
    // After a description with no newline, the prompt does not begin a line.
    />+ ?/g,
    ...questions.map((question) => new RegExp(escapeRegExp(question), 'g')),
    'none',
  ];
}

export class ReplyReader {
  readonly #descriptions: string[];
  readonly #letters: string[];

  constructor(private readonly world: World) {
    this.#descriptions = Array.from(roomsOf(world), ({ description }) => description);
    this.#letters = this.#descriptions.map(lettersOf);
  }

  /** The room that a reply describes last, whatever its spacing and capitals. Of rooms alike, the likeliest. */
  roomIn(text: string, { from, to }: ScriptTurn): number | undefined {
    const said = lettersOf(text);
    if (said === this.#letters[to]) return to;
    const { world } = this;
    const near = [to, from, ...world.room(from).exits.flatMap((exit) => (exit.to >= 0 ? [exit.to] : []))];
    const likely = (isShown: (room: number) => boolean) =>
      near.find(isShown) ?? [...world.roomIds.keys()].find(isShown);
    const opening = (room: number): string => this.#letters[room]!.slice(0, OPENING_LENGTH);
    const lines = splitLines(text);
    return (
      this.#lastOf(near, said) ??
      (this.#letters[to] === '' ? to : undefined) ??
      this.#lastOf(world.roomIds.keys(), said) ??
      likely((room) => opening(room) !== '' && said.includes(opening(room))) ??
      likely((room) => lines.includes(world.roomIds[room]!))
    );
  }

  #lastOf(rooms: Iterable<number>, said: string): number | undefined {
    let last: { room: number; end: number; length: number } | undefined;
    for (const room of rooms) {
      const { length } = this.#letters[room]!;
      const start = length === 0 ? -1 : said.lastIndexOf(this.#letters[room]!);
      const end = start + length;
      if (start >= 0 && (!last || end > last.end || (end === last.end && length > last.length)))
        last = { room, end, length };
    }
    return last?.room;
  }

  /** At most one reply more than the script has turns. */
  replies(output: string, { turns }: Script, prompting: Prompting): PrintedReply[] {
    const text = withLineFeeds(output);
    if (prompting === 'none') return this.#unprompted(text, turns);
    const replies: PrintedReply[] = [];
    let [prompt, from] = ['', 0];
    for (const { 0: next, index } of this.#masked(text, prompting).matchAll(prompting)) {
      replies.push({ prompt, text: text.slice(from, index) });
      [prompt, from] = [next, index + next.length];
      if (replies.length > turns.length) return replies;
    }
    return [...replies, { prompt, text: text.slice(from) }];
  }

  /** The text, with each description that has something like a prompt in it blotted out. */
  #masked(text: string, prompting: RegExp): string {
    return this.#descriptions
      .filter((description) => description.search(prompting) !== -1)
      .map((description) => new RegExp(description.trim().split(/\s+/).map(escapeRegExp).join('\\s+'), 'g'))
      .reduce((masked, description) => masked.replace(description, ({ length }) => '_'.repeat(length)), text);
  }

  /** With no prompt to go by, a reply ends with a description, or with a refusal that its room does not follow. */
  #unprompted(text: string, turns: Script['turns']): PrintedReply[] {
    const replies: PrintedReply[] = [];
    const longest = this.#letters.reduce((most, { length }) => Math.max(most, length), 1);
    let [reply, said, isRefusal] = ['', '', false];
    const finish = (): void => {
      replies.push({ prompt: '', text: reply });
      [reply, said, isRefusal] = ['', '', false];
    };
    for (const line of text.split(/(?<=\n)/)) {
      const turn = turns[replies.length];
      const letters = lettersOf(line);
      if (turn && isRefusal && letters !== '' && !this.#letters[turn.from]!.startsWith(letters)) {
        if (hasRefusal(line) || this.#letters.includes(letters)) finish();
      }
      reply += line;
      if (!turn) continue;
      said = (said + letters).slice(-longest);
      isRefusal ||= hasRefusal(line);
      const isDescribed = (room: string): boolean => room !== '' && said.endsWith(room);
      if (isDescribed(letters && this.#letters[turn.to]!) || (letters !== '' && this.#letters.some(isDescribed)))
        finish();
    }
    finish();
    return replies;
  }

  /** The way of finding prompts by which most turns of a play of moves come out right. */
  learnPrompting(output: string, script: Script): Prompting {
    const [first = '', second = ''] = script.turns.map(({ to }) => this.#descriptions[to]!);
    const between = withLineFeeds(output)
      .split(second.slice(0, OPENING_LENGTH))[0]!
      .split(first.slice(-ENDING_LENGTH))[1];
    const ways = waysToPrompt(between ?? '');
    const scores = ways.map((way) => {
      const replies = this.replies(output, script, way);
      return script.turns.filter((turn, at) => replies[at] && this.roomIn(replies[at].text, turn) === turn.to).length;
    });
    return ways[scores.indexOf(Math.max(...scores))]!;
  }
}
