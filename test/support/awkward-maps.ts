import fc from 'fast-check';

/** Names that mean something in one format or another. */
export const AWKWARD_NAMES = [
  ...['__proto__', 'constructor', 'start', '$schema', 'mapkit', 'rooms', 'StoryData', 'NoRegion', '<<', '', ' ', '_x_'],
  ...['1', '007', '1e3', 'no', 'on', 'null', '~', 'North', 'north', 'n', 'up', 'U', 'go west', 'north 2', '_x0041_'],
  ...[
    'the "Den"',
    "O'Hare's",
    '[[x]]',
    'a]b[c',
    '{x}',
    'a->b',
    'a<-b',
    'a|b',
    'a\\',
    '\\n',
    'two\nlines',
    'a\r\nb',
    '\t',
  ],
  ...[
    'Café',
    'ÉTÉ',
    '東',
    '🗝',
    '\u0000',
    '\u001b[2J',
    '\u0085',
    '\u2028',
    '\ud800',
    '\ufeff',
    ' edge ',
    ':: x',
    '# x',
    'a: b',
  ],
  ...[
    '<b>&amp;',
    '<<set $x to 1>>',
    '$x',
    '(if: 1)',
    '/* x */',
    '"""',
    '`',
    '@@64^~1',
    'x <1,2>',
    'http://x',
    '\\"',
    '<!--',
  ],
];

const names = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...AWKWARD_NAMES) },
  { weight: 1, arbitrary: fc.tuple(...[0, 1].map(() => fc.constantFrom(...AWKWARD_NAMES))).map((two) => two.join('')) },
  { weight: 1, arbitrary: fc.string({ maxLength: 6 }) },
);

/** Full maps with such names, some of whose exits lead to no room. */
export const awkwardMaps = fc.uniqueArray(names, { minLength: 1, maxLength: 5 }).chain((ids) => {
  const target = fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...ids) }, { weight: 1, arbitrary: names });
  const room = fc.record({
    description: names,
    exits: fc.array(fc.tuple(names, target), { maxLength: 4 }).map(Object.fromEntries),
    roomtype: fc.constantFrom('normal', 'normal', 'win', 'lose'),
    mustvisit: fc.boolean(),
  });
  return fc
    .tuple(fc.constantFrom(...ids), fc.array(room, { minLength: ids.length, maxLength: ids.length }))
    .map(([start, rooms]) => ({ mapkit: 1, start, rooms: Object.fromEntries(ids.map((id, at) => [id, rooms[at]])) }));
});

/** A corridor in which each room, exit and item has one of `names`, and each item opens the next exit. */
export function corridorOf(names) {
  const rooms = names.map((name, at) => {
    const onward = { to: names[at + 1] ?? 'the end', when: { items: [name] }, message: name };
    return [name, { description: name, items: [name], exits: Object.fromEntries([[name, onward]]) }];
  });
  return {
    mapkit: 1,
    title: names.join(''),
    start: names[0],
    rooms: Object.fromEntries([...rooms, ['the end', { roomtype: 'win' }]]),
  };
}
