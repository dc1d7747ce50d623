// Small maps for the language server's tests.
export const json = (value: unknown) => `${JSON.stringify(value, undefined, 2)}\n`;

/** Sound if its exit leads to "cellar". */
export const caveTo = (room: string, more = {}) =>
  json({
    mapkit: 1,
    start: 'hall',
    ...more,
    rooms: {
      hall: { description: 'A hall.', exits: { down: room } },
      cellar: { description: 'A cellar.', roomtype: 'win' },
    },
  });

/** The key opens a pit with no way out. */
export const PIT = json({
  mapkit: 1,
  start: 'hall',
  rooms: {
    hall: { exits: { east: 'forge' } },
    forge: {
      items: ['key'],
      exits: { west: 'hall', down: { to: 'pit', when: { items: ['key'] }, oneWay: true }, north: 'garden' },
    },
    pit: { exits: {} },
    garden: { roomtype: 'win' },
  },
});

/** A binary counter that must be counted to its end, which no search will do. */
export function endless(exitsOfStart = {}, bits = 60) {
  const flags = Array.from({ length: bits }, (_, bit) => `bit ${bit}`);
  const steps = flags.map((flag, bit) => {
    const lower = flags.slice(0, bit);
    return [`flip ${bit}`, bit === 0 ? { set: [flag] } : { when: { flags: lower }, set: [flag], clear: lower }];
  });
  const exits = { ...exitsOfStart, ...Object.fromEntries(steps), out: { to: 'win', when: { flags } } };
  return json({ mapkit: 1, rooms: { start: { exits }, win: { roomtype: 'win' } } });
}

type Findings = readonly { code: string }[];

export const rulesOf = (findings: Findings) => findings.map(({ code }) => code);
export const isEmpty = (findings: Findings) => findings.length === 0;
export const has = (rule: string) => (findings: Findings) => rulesOf(findings).includes(rule);
