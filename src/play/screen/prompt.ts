// The line being typed, as a pure function of the keys pressed.
import { graphemesOf } from '../../render/terminal/width.js';

/** A key by its name, as `ctrl-a` or `shift-tab`, or else the text that it types. */
export type Keystroke =
  { readonly name: string; readonly text?: undefined } | { readonly name?: undefined; readonly text: string };

export interface Completion {
  readonly lines: readonly string[];
  readonly chosen: number;
}

export interface Prompt {
  /** The text on each side of the cursor. */
  readonly before: string;
  readonly after: string;
  readonly history: readonly string[];
  /** While an earlier line is shown: how far back it is, and what was being typed. */
  readonly recalled?: { readonly back: number; readonly draft: string } | undefined;
  /** While Tab is going through several choices. */
  readonly completion?: Completion | undefined;
}

export const EMPTY_PROMPT: Prompt = { before: '', after: '', history: [] };

const MAX_REMEMBERED = 500;
/** No character is longer than this, so there is no need to take a whole line apart to find one. */
const LONGEST_CHARACTER = 64;

export function lineOf({ before, after }: Prompt): string {
  return before + after;
}

const lastCharacter = (text: string): string => graphemesOf(text.slice(-LONGEST_CHARACTER)).at(-1) ?? '';
const firstCharacter = (text: string): string => graphemesOf(text.slice(0, LONGEST_CHARACTER))[0] ?? '';
const lastWord = (text: string): string => text.slice(text.trimEnd().lastIndexOf(' ') + 1);
const firstWord = (text: string): string => /^ *[^ ]*/.exec(text)![0];
const without = (text: string, end: string): string => text.slice(0, text.length - end.length);

type Sides = [before: string, after: string];
type Edit = (before: string, after: string) => Sides;

const leftBy =
  (part: (text: string) => string): Edit =>
  (before, after) => [without(before, part(before)), part(before) + after];
const rightBy =
  (part: (text: string) => string): Edit =>
  (before, after) => [before + part(after), after.slice(part(after).length)];

const EDITS = new Map(
  (
    [
      ['left ctrl-b', leftBy(lastCharacter)],
      ['right ctrl-f', rightBy(firstCharacter)],
      ['ctrl-left alt-left alt-b', leftBy(lastWord)],
      ['ctrl-right alt-right alt-f', rightBy(firstWord)],
      ['home ctrl-a', (before, after) => ['', before + after]],
      ['end ctrl-e', (before, after) => [before + after, '']],
      ['backspace', (before, after) => [without(before, lastCharacter(before)), after]],
      ['delete ctrl-d', (before, after) => [before, after.slice(firstCharacter(after).length)]],
      ['ctrl-w alt-backspace', (before, after) => [without(before, lastWord(before)), after]],
      ['ctrl-u', (_, after) => ['', after]],
      ['ctrl-k', (before) => [before, '']],
      ['escape', () => ['', '']],
    ] satisfies [string, Edit][]
  ).flatMap(([names, edit]) => names.split(' ').map((name): [string, Edit] => [name, edit])),
);

function recall(prompt: Prompt, by: 1 | -1): Prompt {
  const { history, recalled = { back: 0, draft: lineOf(prompt) } } = prompt;
  const back = recalled.back + by;
  if (back < 0 || back > history.length) return prompt;
  if (back === 0) return { history, before: recalled.draft, after: '' };
  return { history, before: history.at(-back)!, after: '', recalled: { ...recalled, back } };
}

function complete(prompt: Prompt, by: 1 | -1, choicesFor: (typed: string) => readonly string[]): Prompt {
  const { lines, chosen } = prompt.completion ?? { lines: choicesFor(prompt.before), chosen: by > 0 ? -1 : 0 };
  if (lines.length === 0) return prompt;
  const next = (chosen + by + lines.length) % lines.length;
  return { ...prompt, before: lines[next]!, completion: lines.length > 1 ? { lines, chosen: next } : undefined };
}

/** `choicesFor` gives the whole lines that a beginning may grow into. */
export function pressKey(prompt: Prompt, key: Keystroke, choicesFor: (typed: string) => readonly string[]): Prompt {
  if (key.text !== undefined) return { ...prompt, before: prompt.before + key.text, completion: undefined };
  if (key.name === 'tab' || key.name === 'shift-tab') return complete(prompt, key.name === 'tab' ? 1 : -1, choicesFor);
  if (key.name === 'up' || key.name === 'ctrl-p') return recall(prompt, 1);
  if (key.name === 'down' || key.name === 'ctrl-n') return recall(prompt, -1);
  const edit = EDITS.get(key.name);
  if (!edit) return prompt;
  const [before, after] = edit(prompt.before, prompt.after);
  return { ...prompt, before, after, completion: undefined };
}

/** An empty prompt that remembers the line. */
export function afterEnter(prompt: Prompt): Prompt {
  const line = lineOf(prompt);
  const isNew = line.trim() !== '' && line !== prompt.history.at(-1);
  return { ...EMPTY_PROMPT, history: isNew ? [...prompt.history.slice(1 - MAX_REMEMBERED), line] : prompt.history };
}
