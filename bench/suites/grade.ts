// Whole-process `mapkit grade` on a class, with each template as it is written. MAPKIT_STUDENTS sets the class's size.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MarkedSubmission } from '../../src/grade/marking/marks.js';
import { CLASSIC_ENGINE, LANTERN_GAME, MOVING_GAME } from '../../test/support/student-games.js';
import { CLI, printTable, runNode, type Suite } from '../measure.js';

const STUDENTS = Number(process.env.MAPKIT_STUDENTS ?? 100);
const CASTLE = readFileSync(new URL('../../maps/castle.json', import.meta.url), 'utf8');

type Files = Record<string, string>;

interface Assignment {
  readonly file: string;
  readonly program: string;
  /** Each makes the program play wrongly. */
  readonly slips: readonly (readonly [from: string, to: string])[];
  /** Another sound way to do it. */
  readonly other?: Files;
}

const ASSIGNMENTS: Record<string, Assignment> = {
  'classic-engine': {
    file: 'adventure.py',
    program: CLASSIC_ENGINE,
    slips: [
      ["input('> ')", "input('>')"],
      [' and left', ' and False'],
      ["input('> ')", "input('> ').lower()"],
    ],
  },
  'room-dictionary': {
    file: 'game.py',
    program: MOVING_GAME,
    slips: [
      ['here = rooms', 'there = rooms'],
      [' and line[3:] in rooms[here]', ''],
      ["== 'exit'", "== 'stop'"],
    ],
  },
  'console-game': {
    file: 'game.py',
    program: LANTERN_GAME,
    slips: [
      ['lit = True', 'lit = False'],
      ["== 'help'", "== 'aid'"],
      ["', '.join(bag) or ", ''],
    ],
    other: { 'map.json': CASTLE },
  },
};

/** Twenty students: 11 sound, 4 that play wrongly, and 5 that do not play, of which 2 hang. */
function mixOf({ file, program, slips, other }: Assignment): Files[] {
  const changed = (from: string, to: string): Files => ({ [file]: program.replace(from, to) });
  const sound: Files[] = Array.from({ length: 11 }, (_, at) => (other && at % 4 === 3 ? other : { [file]: program }));
  return [
    changed('while True:', 'while not any(iter(int, 1)):'),
    ...sound.slice(0, 5),
    ...[...slips, slips[0]!].map(([from, to]) => changed(from, to)),
    changed('input(', "(__import__('threading').Event().wait() or input)("),
    ...sound.slice(5),
    { [file]: `while True: print('again')\n${program}` },
    changed('while True:', 'while True'),
    {},
  ];
}

export const run: Suite = (folder) => {
  const rows = Object.entries(ASSIGNMENTS).map(([name, assignment]) => {
    const [rubric, students] = [join(folder, `${name}.json`), join(folder, name)];
    runNode([CLI, 'grade', '--init', name, '-o', rubric]);
    const mix = mixOf(assignment);
    for (let at = 0; at < STUDENTS; at++) {
      mkdirSync(join(students, `s${at}`), { recursive: true });
      for (const [file, text] of Object.entries(mix[at % mix.length]!))
        writeFileSync(join(students, `s${at}`, file), text);
    }
    const flags = ['--format', 'json', '--feedback', join(folder, `${name}-feedback`)];
    const { seconds, stdout } = runNode([CLI, 'grade', rubric, students, ...flags]);
    const { submissions }: { submissions: MarkedSubmission[] } = JSON.parse(stdout);
    const full = submissions.filter(({ score, maxScore }) => score === maxScore);
    const open = submissions.filter(({ setAside }) => setAside > 0);
    return [`\`${name}\``, submissions.length, full.length, open.length, `${seconds.toFixed(0)} s`];
  });
  printTable(['rubric', 'submissions', 'full marks', 'with points set aside', 'time'], rows);
};
