import fc from 'fast-check';

export const names = fc.oneof(
  fc.constantFrom(
    'a',
    'b',
    '__proto__',
    '1',
    '',
    'exits',
    ':',
    '"',
    "'",
    '\\',
    'end\\',
    '//',
    '/*',
    '#',
    '}',
    '\n',
    'é',
  ),
  fc.string({ unit: 'binary', maxLength: 4 }),
);

export const { value: values, object: objects } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(names, fc.integer(), fc.constantFrom(true, false, null, 0.5)),
    tie('list'),
    tie('object'),
  ),
  list: fc.array(tie('value'), { maxLength: 3 }),
  object: fc.array(fc.tuple(names, tie('value')), { maxLength: 4 }).map((entries) => Object.fromEntries(entries)),
}));

const GAPS = ['', '', ' ', '\n', '\n  ', '\r\n\t', '\n\n', '\u00a0', ' // "%\n', "/* %'} */", '\n# %\n', '/*\n%*/ '];
const PYTHON = { true: 'True', false: 'False', null: 'None' };

/** Writes a value with every liberty that the reader allows, as the numbers in `dice` decide. Comments all differ. */
function scrawl(document, dice) {
  let throws = 0;
  const pick = (choices) => choices[dice[throws++ % dice.length] % choices.length];
  const gap = () => pick(GAPS).replace('%', `note ${throws}.`);
  const write = (value) => {
    const json = JSON.stringify(value);
    if (typeof value === 'string') return pick([json, json, `'${json.slice(1, -1).replaceAll("'", "\\'")}'`]);
    if (typeof value !== 'object' || value === null) return pick([json, PYTHON[json] ?? json]);
    const isList = Array.isArray(value);
    const entries = Object.entries(value).map(
      ([key, entry]) => gap() + (isList ? '' : `${write(key)}${gap()}:${gap()}`) + write(entry) + gap(),
    );
    const body = entries.join(',') + (entries.length > 0 ? pick(['', ',']) : '') + gap();
    return isList ? `[${body}]` : `{${body}}`;
  };
  return gap() + write(document) + gap();
}

/** An object, and a text that stands for it: tidy, on one line, or scrawled. */
export const documents = fc
  .tuple(objects, fc.array(fc.nat(59), { minLength: 7, maxLength: 40 }), fc.nat(4))
  .map(([document, dice, form]) => ({
    document,
    text: form < 2 ? JSON.stringify(document, undefined, form * 2) : scrawl(document, dice),
  }));

export function pathsOf(value, path = []) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, entry]) => {
    const own = [...path, Array.isArray(value) ? Number(key) : key];
    return [own, ...pathsOf(entry, own)];
  });
}

export const notesIn = (text) => text.match(/note \d+\./g) ?? [];
