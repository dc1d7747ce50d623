// Plays the part of Inform 7 that mapkit writes, from the source text alone. It throws on any other sentence.
// This file has the rulebooks, the parser and the few Standard Rules that a game leans on.
import { DIRECTIONS, Model } from './model.js';
import { Phrases } from './phrases.js';
import { fail, match, readSource } from './source.js';

const UNSEEN = "Rule for printing a parser error when the latest parser error is the can't see any such thing error";

/** A rule's book, with what it must be followed for and when it applies. */
function preambleOf(head, model, phrases) {
  const named = (names, name) => (names.has(name) ? name : fail('rulebook', head));
  const action = (stage, name) => `${stage.toLowerCase()} ${named(model.actions, name)}`;
  return match('rule', head, [
    [new RegExp(`^(?:When play begins|After reading a command|${UNSEEN})$`), () => ({ book: head })],
    [
      /^(?:An?|Last) (\S+) rule(?: for (\S+))?$/,
      (book, basis) => ({ book: named(model.rulebooks, book), basis: basis && model.object(basis) }),
    ],
    [
      /^(?:Last )?(Before|[Cc]arry out) (\S+)(?: when (.+))?$/,
      (stage, name, test) => ({ book: action(stage, name), applies: test && phrases.condition(test) }),
    ],
    [
      /^(Instead) of (\S+) a (\S+)( which is not carried by the player)?$/,
      (stage, name, kind, isLying) => ({
        book: action(stage, name),
        applies: (game, noun) => model.isA(noun, kind) && !(isLying && game.holderOf(noun) === 'player'),
      }),
    ],
  ]);
}

function rulebooksOf(rules, model, phrases) {
  const signatureOf = (head) => /^To (.*?)(?:\((\S+) - a room\))?$/.exec(head)?.slice(1) ?? [];
  const keyOf = ([words, parameter]) => (parameter ? `${words}…` : words);
  for (const { words } of rules) if (words.startsWith('To ')) phrases.defined.set(keyOf(signatureOf(words)), undefined);

  const books = new Map();
  const isLast = ({ words }) => words.startsWith('Last ');
  for (const { words, body } of rules.toSorted((a, b) => isLast(a) - isLast(b))) {
    const [name, parameter] = signatureOf(words);
    phrases.locals = new Set(parameter ? [parameter] : []);
    const run = phrases.block(body);
    if (name) phrases.defined.set(keyOf([name, parameter]), (game, value) => run(game, { [parameter]: value }));
    else {
      const { book, basis, applies } = preambleOf(words, model, phrases);
      if (!books.has(book)) books.set(book, []);
      books.get(book).push({ basis, applies, run });
    }
  }
  return books;
}

class Game {
  output = '';
  command = '';
  /** Of the rulebook that was followed last. */
  outcome = undefined;
  ending = undefined;

  constructor(
    readonly model,
    readonly books,
    readonly facts = new Map(model.facts),
  ) {}

  say(text) {
    this.output += text;
  }

  capture(act) {
    const before = this.output;
    this.output = '';
    act();
    const said = this.output;
    this.output = before;
    return said;
  }

  end(saying, isFinal) {
    this.ending = { saying, isFinal };
  }

  read(name, property) {
    const value = this.facts.get(this.model.keyOf(name, property));
    return typeof value === 'function' ? value(this, {}) : value;
  }

  holderOf(name) {
    return this.facts.get(`${name}/holder`);
  }

  encloses(outer, name) {
    const holder = this.holderOf(name);
    return holder !== undefined && (holder === outer || this.encloses(outer, holder));
  }

  location() {
    return this.holderOf('player');
  }

  namesIn(holder) {
    const things = this.model.allOf('thing').filter((name) => name !== 'player' && this.holderOf(name) === holder);
    return things.map((name) => this.read(name, 'printed name'));
  }

  /** Whether a rule made a decision. `usual` is that of one which runs to its end. */
  follow(book, subject, usual = 'undecided') {
    let outcome = 'undecided';
    for (const { basis = subject, applies, run } of this.books.get(book) ?? []) {
      if (basis === subject && (!applies || applies(this, subject))) outcome = run(this, {}) ?? usual;
      if (outcome !== 'undecided') break;
    }
    this.outcome = outcome;
    return outcome !== 'undecided';
  }

  attempt(action, noun) {
    const outer = this.facts.get('noun');
    this.facts.set('noun', noun);
    if (!this.follow(`before ${action}`, noun) && !this.follow(`instead ${action}`, noun, 'failed')) {
      this.standardRules(action, noun);
      this.follow(`carry out ${action}`, noun);
    }
    this.facts.set('noun', outer);
  }

  standardRules(action, noun) {
    const room = this.location();
    if (action === 'looking') {
      const things = this.namesIn(room).map((name) => `You can see ${name} here.\n`);
      this.say(`${this.read(room, 'printed name')}\n${this.read(room, 'description')}\n${things.join('')}`);
    } else if (action === 'examining') this.say(`${this.read(noun, 'description') ?? 'You see nothing special.'}\n`);
    else if (action === 'taking' && this.holderOf(noun) === 'player') this.say('You already have that.\n');
    else if (action === 'going' && (this.facts.get(`${room}/${noun}`) ?? 'nowhere') === 'nowhere') {
      this.say("You can't go that way.\n");
    } else if (['taking', 'dropping', 'going'].includes(action)) fail('fall to the Standard Rules', action);
  }

  parse(line) {
    const { grammar, objects } = this.model;
    const way = Object.entries(DIRECTIONS).find((spellings) => spellings.includes(line));
    if (way) return this.attempt('going', way[1]);
    if (grammar.has(line)) return this.attempt(grammar.get(line));
    const [verb, ...words] = line.split(' ');
    const action = grammar.get(`${verb} [something]`);
    if (!action) return this.say("That's not a verb I recognise.\n");
    const noun = [...objects.keys()].find(
      (name) => this.encloses(this.location(), name) && words.every((word) => objects.get(name).nouns.includes(word)),
    );
    if (noun) this.attempt(action, noun);
    else if (!this.follow(UNSEEN, undefined, 'succeeded')) this.say("You can't see any such thing.\n");
  }
}

/** Reads a story, and gives a function that starts a game of it. */
export function loadInform7(text) {
  const source = readSource(text);
  const model = new Model(source);
  const phrases = new Phrases(model, source.texts);
  const books = rulebooksOf(source.rules, model, phrases);
  phrases.locals = new Set();
  for (const [key, value] of model.facts) if (value?.text !== undefined) model.facts.set(key, phrases.text(value.text));

  return () => {
    const game = new Game(model, books);
    return {
      opening: game.capture(() => {
        game.follow('When play begins');
        game.attempt('looking');
      }),
      ending: () => game.ending,
      heading: () => game.read(game.location(), 'printed name'),
      inventory: () => game.namesIn('player'),
      type: (line) =>
        game.capture(() => {
          game.command = line;
          if (!game.follow('After reading a command')) game.parse(game.command.toLowerCase());
        }),
    };
  };
}
