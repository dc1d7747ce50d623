import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A path in the corpus of outside maps with known answers, which is not part of the project. */
export function corpusPath(...parts) {
  const folder = process.env.MAPKIT_CORPUS;
  if (!folder) throw new Error('Set MAPKIT_CORPUS to the folder that holds the corpus.');
  return join(folder, ...parts);
}

export function corpusCases(file) {
  const lines = readFileSync(corpusPath(file), 'utf8').trim().split('\n');
  return lines.map((line, index) => ({ line: index + 1, ...JSON.parse(line) }));
}
