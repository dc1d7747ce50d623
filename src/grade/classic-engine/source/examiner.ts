// The checks that read a Python file.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decode, encodingName } from '../../../formats/encoding.js';
import { parsePython } from '../../../formats/python/syntax/parse.js';
import type { CheckOutcome, Examiner } from '../../check.js';
import { checkCommentedCode } from './commented-code.js';
import { checkDocstrings, checkHeader } from './documentation.js';
import { checkUnused } from './functions.js';
import { checkLoader } from './loader.js';
import { hasCode, lineAt, type PythonText, pythonTextOf, quoteLine } from './python-file.js';
import { readablePartOf } from './readable-part.js';
import { type Invalidity, python3Fault } from './validity.js';

const TITLES = {
  'valid-python': 'Is valid Python 3',
  docstrings: 'Has a docstring for the file and for every function',
  'header-comments': 'Begins with three lines of comments',
  'loading-function': 'Loads the map in a function',
  'no-unused-function': 'Has no unused function',
  'no-commented-code': 'Has no code commented out',
} as const;

type Outcomes = Record<keyof typeof TITLES, CheckOutcome>;

const MAX_KILOBYTES = 500;
const DECLARED_ENCODING = /^(?:[ \t]*(?:#.*)?\r?\n)?[ \t]*#.*?coding[:=][ \t]*(?!utf[-_]?8)[-\w.]+/i;
const NO_CODE: CheckOutcome = { status: 'failed', message: 'The file has no code.' };
const UNREADABLE: CheckOutcome = {
  status: 'failed',
  message: 'So much of the file is not valid Python that its functions cannot be read.',
};

const allAs = (outcome: CheckOutcome): Outcomes =>
  Object.fromEntries(Object.keys(TITLES).map((id) => [id, outcome])) as Outcomes;

/** Python reads UTF-8, unless a comment at the top names another encoding. */
async function readText(bytes: Buffer): Promise<{ file: PythonText; fault: Invalidity | undefined }> {
  const isDeclared = DECLARED_ENCODING.test(bytes.toString('latin1'));
  const decoded = await decode(bytes, isDeclared ? 'windows-1252' : undefined);
  const text = decoded.text.replace(/\r\n?/g, '\n');
  const file = pythonTextOf(text);
  if (decoded.fault)
    return { file, fault: { offset: Math.max(0, text.indexOf('\ufffd')), message: decoded.fault.message } };
  if (isDeclared || decoded.encoding === 'utf-8') return { file, fault: undefined };
  return {
    file,
    fault: { offset: 0, message: `Python does not read ${encodingName(decoded.encoding)}. Save the file as UTF-8.` },
  };
}

function validityOf(file: PythonText, fault: Invalidity | undefined): CheckOutcome {
  if (fault === undefined) return { status: 'passed' };
  return { status: 'failed', message: fault.message, lines: [quoteLine(file, lineAt(file, fault.offset))] };
}

export async function examineSource(bytes: Buffer): Promise<Outcomes> {
  const { file: text, fault } = await readText(bytes);
  const parsed = await parsePython(text.text);
  if ('fault' in parsed && parsed.fault.rule === 'limit')
    return allAs({ status: 'inconclusive', message: parsed.fault.message });
  const file = 'program' in parsed ? { ...text, ...parsed } : await readablePartOf(text);
  const invalidity =
    'fault' in parsed
      ? { offset: parsed.fault.span.start, message: `${parsed.fault.message} ${parsed.fault.help}` }
      : python3Fault(file!);
  return {
    'valid-python': validityOf(text, fault ?? invalidity),
    'header-comments': checkHeader(text),
    'no-commented-code': hasCode(text) ? await checkCommentedCode(text) : NO_CODE,
    docstrings: file ? checkDocstrings(file) : UNREADABLE,
    'loading-function': file ? checkLoader(file) : UNREADABLE,
    'no-unused-function': file ? (hasCode(file) ? checkUnused(file) : NO_CODE) : UNREADABLE,
  };
}

export const sourceExaminer: Examiner = {
  titles: TITLES,
  prepare: async () => async (work) => {
    const path = join(work.folder, work.file);
    const outcomes =
      statSync(path).size > MAX_KILOBYTES * 1000
        ? allAs({ status: 'inconclusive', message: `The file is over ${MAX_KILOBYTES} kB, so it was not read.` })
        : await examineSource(readFileSync(path));
    return new Map(Object.entries(outcomes));
  },
};
