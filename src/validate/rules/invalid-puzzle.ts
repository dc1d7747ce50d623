import type { JsonPath } from '../../model/document.js';
import type { Finding } from '../../model/finding.js';
import type { Hangman, Quiz } from '../../model/generated/map.js';
import {
  type BankFault,
  bankLinesOf,
  DIFFICULTIES,
  hasLetterToGuess,
  passMarkOf,
  phrasesOf,
  questionCountOf,
  questionsOf,
} from '../../model/puzzles.js';
import type { World } from '../../model/world.js';
import { countOf, quote } from '../../util/text.js';
import type { Check, Rule } from '../rule.js';

/** A finding whose path begins inside the puzzle. */
type Fault = { readonly path: JsonPath } & Pick<Finding, 'message' | 'help'>;

const LINE_FORM = 'Write the line as "question | answer | other answer".';
const ADD_LETTER = 'Give it a letter from A to Z, or remove it.';

const BANK_FAULTS: Record<BankFault['fault'], readonly [fault: string, help: string]> = {
  'no-answer': ['has no answer', LINE_FORM],
  'no-question': ['has no question', LINE_FORM],
  'empty-answer': [
    'has an empty answer',
    'Fill in the answer or remove the spare bar; write \\| for a bar in the text.',
  ],
  'no-letter': ['has no letter to guess', ADD_LETTER],
};

/** Two puzzles may share a bank, whose faults are then still one each. */
function lineFaults(world: World, puzzle: Quiz | Hangman, reported: Set<string>): Fault[] {
  const { kind, bank } = puzzle;
  if (bank === undefined || reported.has(`${kind} ${bank}`)) return [];
  reported.add(`${kind} ${bank}`);
  const { faults } = kind === 'quiz' ? questionsOf(world, puzzle) : phrasesOf(world, puzzle);
  return faults.map(({ line, fault }) => {
    const [words, help] = BANK_FAULTS[fault];
    return { path: ['bank'], message: `Line ${line} of bank ${quote(bank)} ${words}.`, help };
  });
}

function emptiness(world: World, id: string, puzzle: Quiz | Hangman): Fault | undefined {
  const [field, written] = puzzle.kind === 'quiz' ? ['questions', puzzle.questions] : ['phrases', puzzle.phrases];
  const { bank } = puzzle;
  if (bank === undefined) {
    if (written?.length) return undefined;
    const message = `Puzzle ${quote(id)} has no ${field} and no bank.`;
    return {
      path: written ? [field] : [],
      message,
      help: `List some in "${field}", or name a file of them in "bank".`,
    };
  }
  if (!isRead(world, bank) || bankLinesOf(world, puzzle).length > 0) return undefined;
  const help = `Write ${puzzle.kind === 'quiz' ? '"question | answer"' : 'a phrase'} on each line of it.`;
  return { path: ['bank'], message: `Bank ${quote(bank)} of puzzle ${quote(id)} is empty.`, help };
}

function isRead(world: World, bank: string): boolean {
  return 'text' in (world.banks.get(bank) ?? {});
}

function shortage(world: World, id: string, quiz: Quiz): Fault[] {
  // A bank that cannot be read is an unknown-reference, and may well hold enough.
  if (quiz.bank !== undefined && !isRead(world, quiz.bank)) return [];
  const { entries, faults } = questionsOf(world, quiz);
  const count = questionCountOf(quiz);
  // Where mending the bad lines may be enough, they are the one mistake.
  if (entries.length + faults.length >= count) return [];
  return [
    {
      path: [quiz.count !== undefined ? 'count' : quiz.bank !== undefined ? 'bank' : 'questions'],
      message: `Quiz ${quote(id)} asks ${countOf(count, 'question')} but has only ${countOf(entries.length, 'different one')}.`,
      help: `Add ${countOf(count - entries.length, 'more question')}, or lower "count".`,
    },
  ];
}

function highMarks(id: string, quiz: Quiz): Fault[] {
  const count = questionCountOf(quiz);
  return DIFFICULTIES.filter((difficulty) => passMarkOf(quiz, difficulty) > count).map((difficulty) => ({
    path: ['pass', difficulty],
    message: `Quiz ${quote(id)} needs ${passMarkOf(quiz, difficulty)} right answers at ${difficulty} level but asks only ${countOf(count, 'question')}.`,
    help: `Lower the pass mark to ${count} or less, or raise "count".`,
  }));
}

function letterless(id: string, { phrases = [] }: Hangman): Fault[] {
  return phrases.flatMap((phrase, position) => {
    const message = `Phrase ${quote(phrase)} of puzzle ${quote(id)} has no letter to guess.`;
    return hasLetterToGuess(phrase) ? [] : [{ path: ['phrases', position], message, help: ADD_LETTER }];
  });
}

function faultsOf(world: World, id: string, puzzle: Quiz | Hangman, reportedBanks: Set<string>): Fault[] {
  const empty = emptiness(world, id, puzzle);
  const faults = empty ? [empty] : lineFaults(world, puzzle, reportedBanks);
  if (puzzle.kind === 'hangman') return faults.concat(letterless(id, puzzle));
  return faults.concat(empty ? [] : shortage(world, id, puzzle), highMarks(id, puzzle));
}

// The schema already says all that can be wrong with a riddle.
const check: Check = ({ world }) => {
  const reportedBanks = new Set<string>();
  return [...world.puzzles].flatMap(([id, puzzle]) => {
    const faults = puzzle.kind === 'riddle' ? [] : faultsOf(world, id, puzzle, reportedBanks);
    return faults.map((fault): Finding => ({ ...fault, rule: 'invalid-puzzle', path: ['puzzles', id, ...fault.path] }));
  });
};

export const invalidPuzzle: Rule = {
  meta: {
    id: 'invalid-puzzle',
    severity: 'error',
    summary: 'A puzzle cannot be played or passed.',
    sees: 'as-written',
  },
  check,
};
