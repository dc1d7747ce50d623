export const HOSTILE_NAMES = [
  '__proto__',
  '</title></script><script>alert(1)</script>',
  '<b>"x"</b> &amp; \\N \\',
  'direction TB %%{init: {}}%% `end`',
  '$$x$$ fa:fa-car #quot;',
  '\u001b[31m\u0000\uffff\ud800\u202e',
  ']]> <!-- "]',
];

/** A row of rooms in which every name, title, exit and item is one of those. */
export function hostileMap() {
  const rooms = HOSTILE_NAMES.map((name, at) => [
    name,
    { description: name, items: [name], exits: Object.fromEntries([[name, HOSTILE_NAMES[at + 1] ?? `${name}?`]]) },
  ]);
  return { mapkit: 1, title: HOSTILE_NAMES[1], start: HOSTILE_NAMES[0], rooms: Object.fromEntries(rooms) };
}

/** A map with one of everything that a picture marks. */
export const MARKED_MAP = {
  mapkit: 1,
  title: 'The Folly',
  start: 'hall',
  rooms: {
    hall: {
      title: 'Great Hall',
      description: 'Banners hang from the beams.',
      items: ['key', 'wand'],
      exits: {
        north: 'study',
        east: { to: 'vault', when: { items: ['key'] }, hidden: true },
        down: 'pit',
        south: 'hall',
        west: 'celar',
      },
    },
    study: {
      title: 'Study',
      mustvisit: true,
      exits: { south: 'hall', up: 'attic', north: { to: 'lawn', puzzle: 'sum' } },
    },
    vault: {
      title: 'Vault',
      hazard: { unless: { items: ['wand'] } },
      exits: { west: 'hall', 'crawl through': 'study' },
    },
    attic: { title: 'Attic', exits: { down: 'study', east: 'nook' } },
    nook: { title: 'Nook', exits: { east: 'attic' } },
    pit: { title: 'Pit', roomtype: 'lose' },
    lawn: { title: 'Lawn', roomtype: 'win' },
    shed: { title: 'Shed' },
  },
  items: { key: { title: 'brass key' }, wand: { uses: [{ in: 'attic', moveTo: 'hall' }] } },
  puzzles: { sum: { kind: 'riddle', ask: 'What is two and two?', answers: ['four'] } },
};

/** A map with a counter, a holder, scenery, alternatives, a deadly exit and unlisted ones. */
export const REAL_MAP = {
  mapkit: 1,
  carryLimit: 2,
  counters: { oil: { title: 'lamp oil', start: 6, max: 6, show: true } },
  actions: { xyzzy: { to: 'start', unlisted: true } },
  eachTurn: [
    { when: { flags: ['lit'] }, add: { oil: -1 } },
    { when: { flags: ['lit'], counters: { oil: { atMost: 0 } } }, clear: ['lit'], message: 'The lamp dies.' },
  ],
  goal: { when: { lying: { idol: 'plinth' } } },
  rooms: {
    start: {
      items: ['lamp', 'key', 'gate', 'plinth'],
      exits: {
        down: [
          { to: 'crypt', when: { flags: ['unlocked', 'lit'] } },
          { when: { flags: ['unlocked'] }, lose: true },
        ],
        plugh: { to: 'nook', unlisted: true },
      },
    },
    nook: { exits: { out: 'start' } },
    crypt: { items: ['idol'], exits: { up: 'start' } },
  },
  items: {
    lamp: { uses: [{ verb: 'light', when: { items: ['lamp'] }, set: ['lit'] }] },
    key: { title: 'iron key', uses: [{ verb: 'turn', on: 'gate', when: { items: ['key'] }, set: ['unlocked'] }] },
    gate: { scenery: true, alsoIn: ['crypt'] },
    plinth: { holds: 'on' },
  },
};
