import { readMap } from '../../../src/formats/read-map.js';
import { validate } from '../../../src/validate/validate.js';

/** What mapkit makes of a foreign file: its map, and the report on it. */
export async function imported(content, file, options = {}) {
  const source = await readMap(content, { file, ...options });
  const { report } = validate(source, options);
  const rulesOf = (wanted) => report.diagnostics.filter(({ severity }) => severity === wanted).map(({ rule }) => rule);
  return { ...report, source, map: source.document, errors: rulesOf('error'), warnings: rulesOf('warning') };
}

export const fromPython = (code, options) => imported(code, 'game.py', options);
export const fromJson = (data, options) => imported(JSON.stringify(data, undefined, 2), 'game.json', options);

/** Every exit as `from name to`. */
export function exitsOf(map) {
  return Object.entries(map.rooms).flatMap(([id, { exits = {} }]) =>
    Object.entries(exits).map(([name, exit]) => `${id} ${name} ${exit.to ?? exit}`),
  );
}

/** The text that a diagnostic underlines. */
export function underlined({ source }, { line, column, endColumn }) {
  return source.text.split(/\r\n|\r|\n/)[line - 1].slice(column - 1, endColumn - 1);
}
