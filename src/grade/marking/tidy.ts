// An outcome made fit to show to a student: short, printable, and without the instructor's paths.
import { tmpdir } from 'node:os';
import { parse } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { packageFile, realPathOf } from '../../node/files.js';
import { abridge, escapeRegExp, printable } from '../../util/text.js';
import type { CheckOutcome } from '../check.js';

const MAX_LINES = 40;
const MAX_LINE_LENGTH = 300;
const MAX_MESSAGE_LENGTH = 1000;

/** A folder, however the marks between its parts are written or escaped. */
const patternOf = (folder: string): string => folder.split(/[\\/]/).map(escapeRegExp).join('[\\\\/]+');

export function createTidier(folders: readonly string[]): (outcome: CheckOutcome) => CheckOutcome {
  const hidden = [...folders, tmpdir(), packageFile('.')]
    .flatMap((folder) => [folder, realPathOf(folder)])
    .filter((folder) => folder !== parse(folder).root)
    .sort((a, b) => b.length - a.length);
  const scratch = '(?:[\\\\/]+mapkit-[\\w-]+(?:[\\\\/]+work)?)?';
  const paths = new RegExp(`(?:${hidden.map(patternOf).join('|')})${scratch}(?:[\\\\/]+|(?![\\w-]))`, 'g');
  const tidy = (text: string, most: number): string => {
    const plain = stripVTControlCharacters(text).replace(paths, '').replaceAll('\t', '    ');
    // Python shows an object by its address, which differs from run to run.
    return printable(abridge(plain.replace(/ at 0x[\da-f]+>/gi, '>'), most));
  };
  return ({ message = '', lines = [], ...outcome }) => ({
    ...outcome,
    message: tidy(message, MAX_MESSAGE_LENGTH),
    lines: [...lines.slice(0, MAX_LINES), ...(lines.length > MAX_LINES ? ['…'] : [])].map((line) =>
      tidy(line, MAX_LINE_LENGTH),
    ),
  });
}
