// The form of each part of a map, under the name that the schema gives that part. Fields are shown in this order.

import type { JsonObject } from '../../../model/document.js';

export type FormName =
  | 'fullMap'
  | 'room'
  | 'variant'
  | 'hazard'
  | 'detailedExit'
  | 'counter'
  | 'event'
  | 'turnEvent'
  | 'goal'
  | 'expectation'
  | 'situation'
  | 'item'
  | 'use'
  | 'riddle'
  | 'quiz'
  | 'passMarks'
  | 'question'
  | 'hangman';

/** A `place` is a room or a holder. A `word` is any text, and a `verb` nearly any. */
export type PickedKind = 'room' | 'item' | 'flag' | 'counter' | 'puzzle' | 'place' | 'rule' | 'word' | 'verb';
export type OutlineKind = 'room' | 'item' | 'counter' | 'puzzle' | 'action';

export type FieldControl =
  | { readonly kind: 'text'; readonly isLong?: boolean; readonly keepsEmpty?: boolean }
  | { readonly kind: 'number' | 'switch' | 'effects' | 'position' | 'exits' | 'puzzleKind' | 'version' }
  /** `usual` is the option that is not written. */
  | { readonly kind: 'choice'; readonly options: Readonly<Record<string, string>>; readonly usual: string }
  | { readonly kind: 'name'; readonly of: PickedKind }
  /** With `mayBeBare`, one name is written without a list. With `isHome`, it is where items start. */
  | { readonly kind: 'names'; readonly of: PickedKind; readonly mayBeBare?: boolean; readonly isHome?: boolean }
  | { readonly kind: 'condition' }
  | { readonly kind: 'part' | 'parts'; readonly form: FormName; readonly noun: string }
  | { readonly kind: 'outline'; readonly of: OutlineKind };

export interface FormField {
  readonly label: string;
  readonly control: FieldControl;
  /** What holds while it is empty. */
  readonly placeholder?: string;
  /** In place of the schema's description. */
  readonly help?: string;
  /** It is behind "More" while it is empty. */
  readonly isRare?: boolean;
  /** While it is empty, it is offered only if this holds of its owner. */
  readonly appliesTo?: (owner: JsonObject) => boolean;
}

type Extras = Omit<FormField, 'label' | 'control'>;
type Fields = Readonly<Record<string, FormField>>;

const field = (label: string, control: FieldControl, extras?: Extras): FormField => ({ label, control, ...extras });
const line = (label: string, extras?: Extras) => field(label, { kind: 'text' }, extras);
const prose = (label: string, extras?: Extras) => field(label, { kind: 'text', isLong: true }, extras);
const number = (label: string, extras?: Extras) => field(label, { kind: 'number' }, extras);
const toggle = (label: string, extras?: Extras) => field(label, { kind: 'switch' }, extras);
const condition = (label: string, extras?: Extras) => field(label, { kind: 'condition' }, extras);
const name = (label: string, of: PickedKind, placeholder: string) =>
  field(label, { kind: 'name', of }, { placeholder });
const names = (label: string, of: PickedKind) => field(label, { kind: 'names', of });
const home = (label: string, extras?: Extras) => field(label, { kind: 'names', of: 'item', isHome: true }, extras);
const part = (label: string, form: FormName, noun: string, extras?: Extras) =>
  field(label, { kind: 'part', form, noun }, extras);
const parts = (label: string, form: FormName, noun: string) => field(label, { kind: 'parts', form, noun });
const outline = (label: string, of: OutlineKind) => field(label, { kind: 'outline', of });
const choice = (label: string, options: Record<string, string>) =>
  field(label, { kind: 'choice', options, usual: Object.keys(options)[0]! });
const rare = (common: FormField): FormField => ({ ...common, isRare: true });
const needs = (key: string): Extras => ({ appliesTo: (owner) => key in owner });
const excludes = (key: string): Extras => ({ appliesTo: (owner) => !(key in owner) });

const TITLE = line('Title', { placeholder: 'Same as its name' });
const VARIANTS = rare(parts('Other descriptions', 'variant', 'description'));
const WHEN = condition('Only if');
const BLOCKED = prose('If not, the player reads', needs('when'));
const ON_SUCCESS = prose('When it works, the player reads');
const THEN = rare(parts('Afterwards', 'event', 'event'));
const OUTCOME: Fields = {
  message: prose('The player reads'),
  // This is no field of the format: it stands for each of `EFFECT_KEYS`.
  effects: field(
    'Then',
    { kind: 'effects' },
    {
      help: 'In whatever order they are listed, clearing comes before setting, assigning before adding, and giving last.',
    },
  ),
};
const QUESTION: Fields = { ask: prose('Question'), answers: names('Right answers', 'word') };
const KIND = field('Kind of puzzle', { kind: 'puzzleKind' });
const BANK = rare(line('File with more', { placeholder: 'banks/words.txt' }));
const ANY_PUZZLE: Fields = {
  onFail: choice('After failing', { retry: 'The player may try again', lose: 'The game is lost' }),
  auto: rare(toggle('Begins as the player arrives')),
};

export const FORMS: Readonly<Record<FormName, Fields>> = {
  fullMap: {
    title: line('Title'),
    intro: prose('Introduction'),
    start: name('Play begins in', 'room', 'start'),
    rooms: outline('Rooms', 'room'),
    items: outline('Items', 'item'),
    counters: outline('Counters', 'counter'),
    puzzles: rare(outline('Puzzles', 'puzzle')),
    actions: rare(outline('Commands for every room', 'action')),
    goal: rare(part('Goal', 'goal', 'goal')),
    inventory: rare(home('The player begins with')),
    drop: rare(toggle('The player may drop things')),
    carryLimit: rare(number('Most items carried', { placeholder: 'No limit' })),
    eachTurn: rare(parts('After every turn', 'turnEvent', 'event')),
    expect: rare(parts('What must stay true', 'expectation', 'expectation')),
    sandbox: rare(toggle('There is nothing to win')),
    campaign: rare(toggle('Save progress and list the winners')),
    prompt: rare(line('Prompt')),
    $schema: rare(line('Schema for text editors')),
    mapkit: field('Format version', { kind: 'version' }),
  },
  room: {
    title: TITLE,
    description: field('Description', { kind: 'text', isLong: true, keepsEmpty: true }),
    exits: field('Exits', { kind: 'exits' }),
    items: home('Items here'),
    roomtype: choice('Entering this room', {
      normal: 'Does not end the game',
      win: 'Wins the game',
      lose: 'Loses the game',
    }),
    mustvisit: toggle('Must be visited before winning'),
    variants: VARIANTS,
    hazard: rare(part('Hazard', 'hazard', 'hazard')),
    onEnter: rare(parts('On entering', 'event', 'event')),
    position: rare(field('Pinned at', { kind: 'position' }, { help: 'Where to draw the room. Empty for anywhere.' })),
    allow: rare(names('Findings to leave out', 'rule')),
  },
  variant: { when: condition('While'), description: prose('The player reads') },
  hazard: { unless: condition('The player loses unless'), message: prose('On losing, the player reads') },
  detailedExit: {
    to: name('Leads to', 'room', 'Nowhere: the player stays'),
    when: WHEN,
    blocked: BLOCKED,
    hidden: toggle('Hidden while it is shut', needs('when')),
    ...OUTCOME,
    message: ON_SUCCESS,
    puzzle: rare(name('Puzzle to solve first', 'puzzle', 'None')),
    oneWay: rare(toggle('Meant to have no way back')),
    unlisted: rare(toggle('Never listed, like a magic word')),
    then: THEN,
  },
  item: {
    title: TITLE,
    description: prose('Description'),
    fixed: toggle('Cannot be taken', excludes('holds')),
    holds: {
      ...choice('Holds other items', { '': 'No', in: 'Inside, like a chest', on: 'On top, like a shelf' }),
      help: 'A container cannot be taken, lies in one room for good, and has a name that no room has.',
    },
    contents: home('Contents', needs('holds')),
    open: condition('Open only if', needs('holds')),
    uses: parts('Uses', 'use', 'use'),
    when: rare(condition('Within reach only if')),
    blocked: rare(BLOCKED),
    hidden: rare(toggle('Hidden until then', needs('when'))),
    scenery: rare(toggle('Scenery: fixed, and never listed')),
    alsoIn: rare(names('Also reached from', 'room')),
    aliases: rare(names('Also called', 'word')),
    verbs: rare(names('Other words for “use”', 'word')),
    variants: VARIANTS,
  },
  use: {
    verb: field('The player types', { kind: 'names', of: 'verb', mayBeBare: true }, { placeholder: 'use' }),
    in: name('Only in', 'room', 'Any room'),
    when: WHEN,
    blocked: BLOCKED,
    ...OUTCOME,
    message: ON_SUCCESS,
    consume: toggle('The item is used up'),
    on: rare(name('Used on', 'item', 'Nothing else')),
    moveTo: rare(name('The player moves to', 'room', 'Nowhere: the player stays')),
    then: THEN,
  },
  counter: {
    title: TITLE,
    start: number('Starts at'),
    min: number('Lowest value'),
    max: number('Highest value'),
    show: toggle('Shown to the player'),
  },
  event: { when: WHEN, ...OUTCOME },
  turnEvent: {
    when: WHEN,
    ...OUTCOME,
    in: rare(field('Only in', { kind: 'names', of: 'room', mayBeBare: true }, { placeholder: 'Any room' })),
  },
  goal: {
    in: name('The player wins in', 'room', 'Any room'),
    when: WHEN,
    message: prose('On winning, the player reads'),
  },
  expectation: {
    never: part('No play gets here', 'situation', 'forbidden situation', excludes('possible')),
    possible: part('Some play gets here', 'situation', 'possible situation', excludes('never')),
    why: prose('Why'),
  },
  situation: { in: name('The player is in', 'room', 'Any room'), when: condition('While') },
  riddle: { kind: KIND, ...QUESTION, hint: prose('Hint'), attempts: number('Tries'), ...ANY_PUZZLE },
  quiz: {
    kind: KIND,
    questions: parts('Questions', 'question', 'question'),
    count: number('Questions asked'),
    bank: BANK,
    pass: rare(part('Right answers needed', 'passMarks', 'pass mark')),
    ...ANY_PUZZLE,
  },
  passMarks: { beginner: number('Beginner'), intermediate: number('Intermediate'), expert: number('Expert') },
  question: QUESTION,
  hangman: {
    kind: KIND,
    phrases: names('Phrases', 'word'),
    misses: number('Wrong guesses that fail'),
    bank: BANK,
    ...ANY_PUZZLE,
  },
};
