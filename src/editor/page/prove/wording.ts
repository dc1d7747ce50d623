// A proof in the editor's words.
import { countOf, listOf } from '../../../util/text.js';
import type { Diagnostic, FileReport } from '../../../validate/report.js';
import { FORMS } from '../describe/fields.js';
import type { Proof } from '../store/state.js';

export type VerdictTone = 'good' | 'warning' | 'error' | 'info';

const has = ({ diagnostics }: FileReport, id: string): boolean => diagnostics.some(({ rule }) => rule === id);

function doubtOf(report: FileReport): string {
  if (report.proviso !== undefined) return report.proviso;
  if (has(report, 'undecided')) return 'the search reached its limit';
  if (report.format === 'mapkit' || report.format === 'classic') return 'it hangs on a field that mapkit does not know';
  return 'it hangs on parts of the file that mapkit does not read';
}

function lengthOf({ walkthrough }: Proof): string {
  if (walkthrough?.verdict !== 'winnable') return '';
  const { optimal, lowerBound, moves, ending } = walkthrough;
  if (ending !== undefined) return ` in ${countOf(moves.length, 'click')}`;
  if (!optimal) return ` in at most ${countOf(moves.length, 'move')}`;
  // The answers to puzzles are no moves, but the walkthrough numbers them too.
  const answers = moves.length - lowerBound;
  return ` in ${countOf(lowerBound, 'move')}${answers > 0 ? ` and ${countOf(answers, 'answer')}` : ''}`;
}

export function describeVerdict(proof: Proof): { readonly tone: VerdictTone; readonly words: string } {
  const { report } = proof;
  const trap = has(report, 'soft-lock') ? ', but you can get stuck' : '';
  switch (report.verdict) {
    case 'winnable':
      return { tone: trap ? 'warning' : 'good', words: `Winnable${lengthOf(proof)}${trap}` };
    case 'unwinnable':
      // Every new game begins so.
      if (has(report, 'no-win-room')) return { tone: 'warning', words: 'Cannot be won yet: no room wins' };
      return { tone: 'error', words: 'Cannot be won' };
    case 'sandbox':
      return { tone: 'info', words: 'A sandbox, with nothing to win' };
    case 'unknown':
      return { tone: 'warning', words: `Not known: ${doubtOf(report)}` };
    case 'invalid':
      return { tone: 'error', words: 'Cannot be played' };
  }
}

/** What stands in the editor for each command or flag that help and notes name. */
const COUNTERPARTS: readonly (readonly [name: RegExp, counterpart: string])[] = [
  [/\bmapkit rename\b/, 'Here, the pencil beside a name renames it.'],
  [/\bmapkit init\b/, 'Here, begin with “New room”.'],
  [
    /\bmapkit convert\b(?! --to)/,
    'Here, “Convert a copy” does that for a foreign file, and adding an item for a classic map.',
  ],
  [/--budget\b/, '$& is an option of "mapkit validate", in a terminal.'],
  [/--(?:start|win|lose|villain|story|from|encoding)\b/, '$& is an option of the "mapkit edit" command.'],
];

/** Help and notes are written for the command line. */
export function inEditorTerms(advice: string): string {
  const asides = COUNTERPARTS.flatMap(([name, counterpart]) => {
    const named = name.exec(advice)?.[0];
    return named ? `(${counterpart.replace('$&', named)})` : [];
  });
  return [advice, ...asides].join(' ');
}

/** Every new game has this finding, so it is helped in the words of the forms. */
const HOW_TO_WIN =
  "Select the room where the player wins, and set “Entering this room” to “Wins the game”. Or, under More in the game's form, add a goal or tick “There is nothing to win”.";

export const helpInEditor = ({ rule, help }: Diagnostic): string =>
  rule === 'no-win-room' ? HOW_TO_WIN : inEditorTerms(help);

/** A field of several forms goes by its label in the last of these. */
const LABELS = new Map(
  [FORMS.quiz, FORMS.fullMap, FORMS.counter, FORMS.item, FORMS.room, FORMS.detailedExit].flatMap((fields) =>
    Object.entries(fields).map(([name, { label }]) => [name, label] as const),
  ),
);

/** What the forms call the fields that some help names. `isOwnName` tells the author's names, which look the same. */
export function explainFields(help: string, isOwnName: (name: string) => boolean): string | undefined {
  const names = new Set(Array.from(help.matchAll(/"(\w+)"/g), ([, name]) => name!));
  const meanings = [...names].flatMap((name) => {
    const label = LABELS.get(name);
    const isObvious = label === undefined || label.toLowerCase().startsWith(name);
    return isObvious || name === 'start' || isOwnName(name) ? [] : [`"${name}" is “${label}”`];
  });
  return meanings.length > 0 ? `In the Describe tab, ${listOf(meanings)}.` : undefined;
}
