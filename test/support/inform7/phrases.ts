// Inform 7 values, conditions and phrases as functions of a game and a rule's local names.
// A phrase returns nothing to go on, or the outcome with which it ends its rule.
import { bare } from './model.js';
import { fail, match } from './source.js';

const CHARACTERS = { bracket: '[', 'close bracket': ']', 'quotation mark': '"', apostrophe: "'", 'line break': '\n' };
const OUTCOMES = {
  'rule succeeds': 'succeeded',
  'stop the action': 'failed',
  "reject the player's command": 'failed',
  'make no decision': 'undecided',
  stop: 'undecided',
  'decide yes': 'yes',
  'decide no': 'no',
};

/** Splits at a word that stands outside all brackets. */
function splitAt(word, text) {
  const parts = [''];
  for (const piece of text.split(` ${word} `)) {
    const last = parts.at(-1);
    if (last === '') parts[parts.length - 1] = piece;
    else if (last.split('(').length > last.split(')').length) parts[parts.length - 1] += ` ${word} ${piece}`;
    else parts.push(piece);
  }
  return parts;
}

/** A step that only has an effect. */
const doing =
  (act) =>
  (...context) => {
    act(...context);
  };

export class Phrases {
  /** The local names that the rule in hand has declared. */
  locals = new Set();
  /** The bodies of the story's `To …` phrases, by their words. */
  defined = new Map();

  constructor(
    readonly model,
    readonly texts,
  ) {}

  /** The body is looked up in play, since a phrase may be defined after its use. */
  call(words, argument) {
    if (!this.defined.has(words)) fail('phrase', words);
    return (game, locals) => this.defined.get(words)(game, argument?.(game, locals));
  }

  text(source) {
    const [, test, yes, no, rest] = /^\[if (.*?)\](.*?)\[otherwise\](.*?)\[end if\](.*)$/.exec(source) ?? [];
    if (test) {
      const [holds, first, second, tail] = [this.condition(test), this.text(yes), this.text(no), this.text(rest)];
      return (...context) => (holds(...context) ? first : second)(...context) + tail(...context);
    }
    const parts = source.split(/\[(.*?)\]/).map((part, at) => {
      if (at % 2 === 1) return this.substitution(part);
      if (/[[\]]/.test(part)) fail('text', source);
      return () => part.replace(/(?<![a-z])'|'(?![a-z])/gi, '"');
    });
    return (...context) => parts.map((part) => part(...context)).join('');
  }

  substitution(words) {
    if (Object.hasOwn(CHARACTERS, words)) return () => CHARACTERS[words];
    if (/^unicode \d+$/.test(words)) return () => String.fromCharCode(words.slice('unicode '.length));
    if (!this.defined.has(`say ${words}`)) return this.value(words);
    const say = this.call(`say ${words}`);
    return (game) => game.capture(() => say(game));
  }

  value(words) {
    const name = bare(words);
    if (this.locals.has(name)) return (_, locals) => locals[name];
    if (this.model.objects.has(name)) return () => name;
    if (this.model.facts.has(name)) return (game) => game.facts.get(name);
    const property = (key, owner) => (game, locals) => game.read(owner(game, locals), key);
    const lowered = (text) => (game, locals) => text(game, locals).toLowerCase();
    return match('value', name, [
      [/^(\d+|true|false)$/, (literal) => () => JSON.parse(literal)],
      [/^nothing$/, () => () => undefined],
      [/^location$/, () => (game) => game.location()],
      [/^player's command$/, () => (game) => game.command],
      [/^(?:substituted form of )?"(\d+)"$/, (at) => this.text(this.texts[at])],
      [/^(.+) in lower case$/, (text) => lowered(this.value(text))],
      [/^number of (.+)$/, (description) => this.count(description)],
      [/^(\S+) of (.+)$/, (key, owner) => property(key, this.value(owner))],
    ]);
  }

  count(description) {
    const members = this.members(description);
    return (game) => members(game).length;
  }

  /** Such as `map-required not map-entered rooms`, or `map-items in the box`. */
  members(description) {
    const [, adjectives, kind, relation, holder] =
      /^((?:(?:not )?\S+ )*?)(\S+)s(?: (in|enclosed by) (.+))?$/.exec(description) ?? fail('description', description);
    const tests = [...adjectives.matchAll(/(not )?(\S+)/g)];
    const [all, outer] = [this.model.allOf(kind), holder && this.value(holder)];
    const isPlaced = (game, name) =>
      relation === 'in' ? game.holderOf(name) === outer(game) : game.encloses(outer(game), name);
    return (game) =>
      all.filter(
        (name) =>
          tests.every(([, not, adjective]) => Boolean(game.read(name, adjective)) === !not) &&
          (!relation || isPlaced(game, name)),
      );
  }

  condition(words) {
    const [choices, demands] = [splitAt('or', words), splitAt('and', words)];
    if (choices.length > 1 && demands.length > 1) fail('mixture of "and" and "or"', words);
    if (choices.length > 1 || demands.length > 1) {
      const tests = (choices.length > 1 ? choices : demands).map((part) => this.condition(part));
      return (...context) => tests[choices.length > 1 ? 'some' : 'every']((holds) => holds(...context));
    }
    if (this.defined.has(`decide whether ${words}`)) {
      const decide = this.call(`decide whether ${words}`);
      return (game) => decide(game) === 'yes';
    }
    const not = (holds) => (game, locals) => !holds(game, locals);
    return match('condition', words, [
      [/^\((.*)\)$/, (inner) => this.condition(inner)],
      [/^the rule succeeded$/, () => (game) => game.outcome === 'succeeded'],
      [/^the story has not ended$/, () => (game) => game.ending === undefined],
      [/^(.+) is not (.+)$/, (left, right) => not(this.condition(`${left} is ${right}`))],
      [/^the player does not carry (.+)$/, (thing) => not(this.condition(`the player carries ${thing}`))],
      [/^the player carries (.+)$/, (thing) => this.condition(`${thing} is in the player`)],
      [/^(.+) is in (.+)$/, (...two) => this.over(two, (game, thing, holder) => game.holderOf(thing) === holder)],
      [/^(.+) is greater than (.+)$/, (...two) => this.over(two, (_, left, right) => left > right)],
      [/^(.+) is a (\S+) \(called the (\S+)\)$/, (subject, kind, local) => this.calling(subject, kind, local)],
      [
        /^(.+) is (.+)$/,
        (left, right) =>
          this.model.owners.has(right)
            ? this.over([left], (game, name) => Boolean(game.read(name, right)))
            : this.over([left, right], (_, one, other) => one === other),
      ],
    ]);
  }

  /** Calls `use` with the game and the values of `operands`. */
  over(operands, use) {
    const values = operands.map((words) => this.value(words));
    return (game, locals) => use(game, ...values.map((value) => value(game, locals)));
  }

  calling(subject, kind, local) {
    const assign = this.assignment(local, subject, true);
    return (game, locals) => {
      assign(game, locals);
      return this.model.isA(locals[local], kind);
    };
  }

  assignment(target, words, isNew = false) {
    const [name, value] = [bare(target), this.value(words)];
    if (isNew) this.locals.add(name);
    if (this.locals.has(name)) return doing((game, locals) => Object.assign(locals, { [name]: value(game, locals) }));
    if (!this.model.facts.has(name)) fail('variable', name);
    return doing((game, locals) => game.facts.set(name, value(game, locals)));
  }

  phrase(words) {
    if (Object.hasOwn(OUTCOMES, words)) return () => OUTCOMES[words];
    const act = (operands, use) => doing(this.over(operands, use));
    const move = (...two) => act(two, (game, thing, holder) => game.facts.set(`${thing}/holder`, holder));
    const known = (names, name) => (names.has(name) ? name : fail('name', name));
    return match('phrase', words, [
      [/^if (.+?), (.+)$/, (test, then) => this.block([{ words: `if ${test}`, body: [{ words: then, body: [] }] }])],
      [/^say line break$/, () => act([], (game) => game.say('\n'))],
      [/^say ("\d+")$/, (text) => act([text], (game, said) => game.say(/[.!?]$/.test(said) ? `${said}\n` : said))],
      [/^let (.+?) be (.+)$/, (name, value) => this.assignment(name, value, true)],
      [/^increment the (\S+)$/, (name) => known(this.locals, name) && doing((_, locals) => locals[name]++)],
      [/^now the player carries (.+)$/, (thing) => move(thing, 'the player')],
      [/^now (.+) is nowhere$/, (thing) => move(thing, 'nothing')],
      [/^now (.+) is in (.+)$/, move],
      [/^move (the player) to (.+), without printing a room description$/, move],
      [
        /^now (.+?) is (.+)$/,
        (left, right) =>
          this.model.owners.has(right)
            ? act([left], (game, name) => game.facts.set(this.model.keyOf(name, right), true))
            : this.assignment(left, right),
      ],
      [
        /^follow the (\S+) rules(?: for (.+))?$/,
        (book, basis = 'nothing') =>
          known(this.model.rulebooks, book) && act([basis], (game, name) => game.follow(book, name)),
      ],
      [
        /^try (\S+)(?: (.+))?$/,
        (action, noun = 'nothing') =>
          known(this.model.actions, action) && act([noun], (game, name) => game.attempt(action, name)),
      ],
      [
        /^end the story (finally )?saying ("\d+")$/,
        (finality, text) => act([text], (game, saying) => game.end(saying, Boolean(finality))),
      ],
      [
        /^change the text of the player's command to ("\d+")$/,
        (text) => act([text], (game, command) => Object.assign(game, { command })),
      ],
      [/^(\w+ \w+) ((?:the )?\S+)$/, (head, argument) => this.ownPhrase(words, head, argument)],
      [/^.*$/, () => doing(this.call(words))],
    ]);
  }

  ownPhrase(words, head, argument) {
    return doing(this.defined.has(words) ? this.call(words) : this.call(`${head} …`, this.value(argument)));
  }

  /** An `if` or `unless`, with the `otherwise` lines that it takes from the front of `rest`. */
  choice(head, body, rest) {
    const [, keyword, test] = /^(?:otherwise ?)?(if|unless)? ?(.*)$/.exec(head);
    if (!keyword) return test === '' ? this.block(body) : fail('phrase', head);
    const [holds, run] = [this.condition(test), this.block(body)];
    const next = rest[0]?.words.startsWith('otherwise') ? rest.shift() : undefined;
    const otherwise = next && this.choice(next.words, next.body, rest);
    return (...context) => (holds(...context) === (keyword === 'if') ? run(...context) : otherwise?.(...context));
  }

  loop(local, description, body) {
    this.locals.add(local);
    const [members, run] = [this.members(description), this.block(body)];
    return (game, locals) => {
      for (const member of members(game)) {
        const outcome = run(game, Object.assign(locals, { [local]: member }));
        if (outcome) return outcome;
      }
    };
  }

  block([...lines]) {
    const steps = [];
    while (lines.length > 0) {
      const { words, body } = lines.shift();
      const heads = [
        [/^(?:if|unless) /, () => this.choice(words, body, lines)],
        [/^repeat with the (\S+) running through (.+)$/, (local, description) => this.loop(local, description, body)],
      ];
      steps.push(body.length === 0 ? this.phrase(words) : match('phrase', words, heads));
    }
    return (...context) => {
      for (const step of steps) {
        const outcome = step(...context);
        if (outcome) return outcome;
      }
    };
  }
}
