// The form of a command: the words around a name, and how the name is spelt.
import { DIRECTIONS, directionOf } from '../../model/directions.js';
import { capitalise } from '../../util/text.js';

type Spelling = 'as-written' | 'lower' | 'title' | 'capital' | 'upper';

export interface CommandForm {
  readonly before: string;
  readonly after: string;
  readonly spelling: Spelling;
  /** For a direction: `north` or `n`, whichever the map has. */
  readonly length?: 'long' | 'short' | undefined;
}

const SPELL: Record<Spelling, (name: string) => string> = {
  'as-written': (name) => name,
  lower: (name) => name.toLowerCase(),
  title: (name) => name.toLowerCase().split(' ').map(capitalise).join(' '),
  capital: (name) => capitalise(name.toLowerCase()),
  upper: (name) => name.toUpperCase(),
};

export const formOf = (
  verb: string,
  spelling: Spelling = 'as-written',
  length?: CommandForm['length'],
): CommandForm => ({
  before: verb && `${verb} `,
  after: '',
  spelling,
  length,
});

export function spell({ before, after, spelling, length }: CommandForm, name: string): string {
  const direction = length && directionOf(name);
  const word = direction ? (length === 'short' ? DIRECTIONS[direction].short : direction) : name;
  // An exit may be named by its whole command, as `go north`.
  const hasVerb = word.toLowerCase().startsWith(before.toLowerCase());
  return `${hasVerb ? '' : before}${SPELL[spelling](word)}${after}`;
}

function spellingOf(word: string): Spelling {
  if (word === word.toLowerCase()) return 'lower';
  return word === word.toUpperCase() ? 'upper' : 'title';
}

function around(text: string, placeholder: string): CommandForm {
  const at = text.indexOf(placeholder);
  if (at === -1) return formOf(text.trim());
  return { before: text.slice(0, at), after: text.slice(at + placeholder.length), spelling: 'as-written' };
}

/** From an example such as `go North` or `n`, from a pattern with `{exit}`, or from a verb alone. */
export function moveFormOf(text: string): CommandForm {
  const word = text.includes('{exit}') ? undefined : [...text.matchAll(/\S+/g)].findLast(([one]) => directionOf(one));
  if (!word) return around(text, '{exit}');
  const length = word[0].toLowerCase() === directionOf(word[0]) ? 'long' : 'short';
  const [before, after] = [text.slice(0, word.index), text.slice(word.index + word[0].length)];
  return { before, after, spelling: spellingOf(word[0]), length };
}

/** From a pattern with `{item}`, or from a verb alone. `get item`, `get Item` and `get ITEM` also give the case. */
export function takeFormOf(text: string): CommandForm {
  const [word] = text.includes('{item}') ? [] : (/\bitem\b/i.exec(text) ?? []);
  return word ? { ...around(text, word), spelling: spellingOf(word) } : around(text, '{item}');
}

/** The likeliest first. `hinted` are verbs that the program's own text shows. */
export function moveForms(hinted: readonly string[]): CommandForm[] {
  const verbs = [...new Set(['go', '', ...hinted, 'move', 'walk', 'Go'])];
  const spellings = ['lower', 'title', 'upper'] as const;
  return [
    ...verbs.map((verb) => formOf(verb)),
    ...verbs.flatMap((verb) => spellings.map((spelling) => formOf(verb, spelling, 'long'))),
    ...['', 'go'].flatMap((verb) => [formOf(verb, 'lower', 'short'), formOf(verb, 'upper', 'short')]),
    // Some programs take "go" alone, and then ask where.
    { ...formOf(''), before: 'go\n' },
  ];
}

export function takeForms(): CommandForm[] {
  const spellings = ['as-written', 'lower', 'title', 'capital'] as const;
  const verbs = ['take', 'get', 'pick up', 'grab', 'pickup', 'collect', 'Get', 'Take'];
  return spellings.flatMap((spelling) => verbs.map((verb) => formOf(verb, spelling)));
}
