// The rubrics that `--init` writes.
import type { RubricDocument } from './check.js';
import { template as classicEngine } from './classic-engine/template.js';

const roomDictionary: RubricDocument = {
  version: 1,
  title: 'Moving between rooms',
  file: '*.py',
  command: 'python3 {file}',
  timeout: 5,
  move: 'go North',
  quit: 'exit',
  checks: [
    { check: 'game-shows-room', points: 20 },
    { check: 'game-exits', points: 40 },
    { check: 'game-refusal', points: 20 },
    { check: 'game-quit', points: 20 },
  ],
};

const consoleGame: RubricDocument = {
  version: 1,
  title: 'A console game',
  file: '*.py',
  command: 'python3 {file} {map}',
  mapFile: '*.json',
  playMapAlone: true,
  timeout: 5,
  quit: 'quit',
  checks: [
    { check: 'map-rooms', points: 10, atLeast: 4 },
    { check: 'map-take', points: 10 },
    { check: 'map-use', points: 10 },
    { check: 'map-room-changes', points: 10 },
    { check: 'map-lose', points: 10 },
    { check: 'map-win', points: 15 },
    { check: 'game-go', points: 5 },
    { check: 'game-take', points: 5 },
    { check: 'game-use', points: 5 },
    { check: 'game-look', points: 5 },
    { check: 'game-inventory', points: 5 },
    { check: 'game-help', points: 5 },
    { check: 'game-quit', points: 5 },
  ],
};

export const TEMPLATES = {
  'classic-engine': classicEngine,
  'room-dictionary': roomDictionary,
  'console-game': consoleGame,
} satisfies Record<string, RubricDocument>;

/** With a line for each field and each check, so that one is easily changed or deleted. */
export function templateText({ checks, ...fields }: RubricDocument): string {
  const membersOf = (object: object): string[] =>
    Object.entries(object).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
  const rows = checks.map((check) => `    { ${membersOf(check).join(', ')} }`);
  return `{\n  ${[...membersOf(fields), `"checks": [\n${rows.join(',\n')}\n  ]`].join(',\n  ')}\n}\n`;
}
