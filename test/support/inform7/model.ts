// The world that Inform 7 assertions describe. Every name must be declared before it is used.
import { fail, match } from './source.js';

export const DIRECTIONS = {
  ...{ n: 'north', s: 'south', e: 'east', w: 'west', u: 'up', d: 'down', in: 'inside', out: 'outside' },
  ...{ ne: 'northeast', nw: 'northwest', se: 'southeast', sw: 'southwest' },
};

export const bare = (name) => name.replace(/^the /i, '');

export class Model {
  /** Each kind with all that it is a kind of. */
  kinds = new Map([
    ...['object', 'room', 'thing', 'direction'].map((kind) => [kind, [kind, 'object']]),
    ['container', ['container', 'thing', 'object']],
  ]);
  /** The kind that can have each adjective or property. */
  owners = new Map([
    ['privately-named', 'object'],
    ['proper-named', 'object'],
    ['printed name', 'object'],
    ['description', 'object'],
  ]);
  objects = new Map();
  /** The objects of each kind. */
  members = new Map();
  rulebooks = new Set();
  actions = new Set(['looking', 'going', 'taking', 'dropping', 'examining']);
  grammar = new Map([
    ...['take', 'get'].map((verb) => [`${verb} [something]`, 'taking']),
    ...['x', 'examine'].map((verb) => [`${verb} [something]`, 'examining']),
    ['drop [something]', 'dropping'],
    ['look', 'looking'],
  ]);
  /** All that play can change, at the start: variables by name, and the rest by `OBJECT/PROPERTY`. */
  facts = new Map([['noun', undefined]]);

  constructor({ assertions, texts }) {
    this.create('player', 'thing');
    for (const direction of Object.values(DIRECTIONS)) this.create(direction, 'direction');
    const forms = this.formsOf(texts);
    for (const sentence of assertions) match('sentence', sentence, forms);
  }

  create(name, kind) {
    if (this.objects.has(name)) fail('second meaning', name);
    const kinds = this.kinds.get(kind) ?? fail('kind', kind);
    this.objects.set(name, { kinds, nouns: [] });
    for (const each of kinds)
      this.members
        .set(each, this.members.get(each) ?? [])
        .get(each)
        .push(name);
  }

  object(words) {
    return this.objects.has(bare(words)) ? bare(words) : fail('object', words);
  }

  isA(name, kind) {
    return this.objects.get(name)?.kinds.includes(kind) ?? false;
  }

  allOf(kind) {
    if (!this.kinds.has(kind)) fail('kind', kind);
    return this.members.get(kind) ?? [];
  }

  keyOf(name, property) {
    return this.isA(name, this.owners.get(property)) ? `${name}/${property}` : fail('property', `${name}/${property}`);
  }

  formsOf(texts) {
    const state = (key, value) => {
      if (this.facts.has(key) && this.facts.get(key) !== value) fail('contradiction', key);
      this.facts.set(key, value);
    };
    const place = (thing, holder) => state(`${this.object(thing)}/holder`, this.object(holder));
    const understand = (list, meaning) => {
      const words = list.match(/\d+/g).map((at) => texts[at]);
      if (this.actions.has(meaning)) for (const line of words) this.grammar.set(line, meaning);
      else this.objects.get(this.object(meaning)).nouns.push(...words);
    };
    return [
      [/^A (\S+) is a kind of (\S+)$/, (kind, base) => this.kinds.set(kind, [kind, ...this.kinds.get(base)])],
      [/^A (\S+) can be (\S+)$/, (kind, adjective) => this.owners.set(adjective, kind)],
      [/^A \S+ is usually (?:proper|privately)-named$/, () => {}],
      [
        /^A (\S+) has (?:a text|an object) called the (\S+)$/,
        (kind, property) => this.owners.set(property, this.owners.has(property) ? 'object' : kind),
      ],
      [/^The (\S+) is an object that varies$/, (name) => state(name, undefined)],
      [/^(\S+) is a truth state that varies$/, (name) => state(name, false)],
      [/^The (\S+) rules are (?:a|an object based) rulebook$/, (name) => this.rulebooks.add(name)],
      [/^(\S+) is an action applying to (?:one thing|nothing)$/, (name) => this.actions.add(name.toLowerCase())],
      [/^Understand ("\d+"(?: or "\d+")*) as (\S+)$/, understand],
      [
        /^(\w+) (?:of|from) (\S+) is (\S+)$/,
        (way, from, to) =>
          state(`${this.object(from)}/${this.object(way.toLowerCase())}`, to === 'nowhere' ? to : this.object(to)),
      ],
      [
        /^The (.+) of (\S+) is (?:"(\d+)"|(\S+))$/,
        (property, name, at, other) =>
          state(this.keyOf(this.object(name), property), at ? { text: texts[at] } : this.object(other)),
      ],
      [/^(?:The )?(\S+) is a (?:privately-named )?(\S+)$/, (name, kind) => this.create(name, kind)],
      [/^(The player|\S+) is in (\S+)$/, place],
      [/^The player carries (\S+)$/, (thing) => place(thing, 'player')],
      [/^(\S+) is (\S+)$/, (name, adjective) => state(this.keyOf(this.object(name), adjective), true)],
    ];
  }
}
