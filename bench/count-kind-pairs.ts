// Writes the guesser's table of how often each kind of word follows another. Run it after changing word-kinds.ts:
// `npx tsx bench/count-kind-pairs.ts FOLDER`, where FOLDER has the files of Debian's package "fortunes".
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLAUSE_EDGE, KINDS, kindOf } from '../src/hangman/guesser/word-kinds.js';
import { clausesInFiles, FORTUNES_MIN } from './phrases.js';

const FILES = 'art cookie definitions drugs education food law medicine men-women miscellaneous pets politics sports';

const measured = new Set(clausesInFiles(FORTUNES_MIN).map((clause) => clause.toLowerCase()));
const clauses = clausesInFiles(FILES.split(' ').map((name) => join(process.argv[2] ?? '.', name)))
  .map((clause) => clause.toLowerCase())
  .filter((clause) => !measured.has(clause));
const pairs = Array.from({ length: KINDS + 1 }, () => new Array<number>(KINDS + 1).fill(0));
for (const clause of clauses) {
  const kinds = [CLAUSE_EDGE, ...clause.match(/[a-z][a-z']*/g)!.map(kindOf), CLAUSE_EDGE];
  for (let place = 1; place < kinds.length; place++) pairs[kinds[place - 1]!]![kinds[place]!]!++;
}
writeFileSync(new URL('../src/hangman/guesser/kind-pairs.json', import.meta.url), JSON.stringify(pairs));
console.log(`Counted ${clauses.length} clauses.`);
