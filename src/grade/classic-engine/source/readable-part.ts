// One slip of syntax should not cost the marks for docstrings and style, so the lines at fault are passed over.
import { parsePython } from '../../../formats/python/syntax/parse.js';
import { lineAt, type PythonFile, type PythonText, pythonTextOf } from './python-file.js';

const MAX_LINES_PASSED_OVER = 10;
const OPENS_BLOCK = /^(?:if|for|while|with)\b/;
const CARRIES_ON = /^(else|elif|try|except|finally)\b/;
const DEFINES = /^((?:async\s+)?def|class)\s+(\w+)/;

/** A valid line with the same place among the blocks, which still names the functions that the line named. */
function standInFor(line: string, functions: readonly string[]): string {
  const code = line.trimStart();
  const indent = line.slice(0, line.length - code.length);
  const names = `[${(code.match(/\w+/g) ?? []).filter((name) => functions.includes(name)).join()}]`;
  const [, keyword, name] = DEFINES.exec(code) ?? CARRIES_ON.exec(code) ?? [];
  if (name !== undefined) return `${indent}${keyword} ${name}():`;
  if (keyword !== undefined) return `${indent}${keyword}${keyword === 'elif' ? ` ${names}` : ''}:`;
  return indent + (OPENS_BLOCK.test(code) ? `while ${names}:` : names);
}

/** The file with a stand-in for each line that cannot be parsed, if a few are enough. */
export async function readablePartOf(original: PythonText): Promise<PythonFile | undefined> {
  const functions = original.tokens.flatMap(({ text }, at, all) => (all[at - 1]?.text === 'def' ? [text] : []));
  const lines = original.text.split('\n');
  for (let count = 0; count <= MAX_LINES_PASSED_OVER; count++) {
    const file = pythonTextOf(lines.join('\n'));
    const parsed = await parsePython(file.text);
    // Lines are quoted as the student wrote them.
    if ('program' in parsed) return { ...file, ...parsed, lines: { ...file.lines, textOf: original.lines.textOf } };
    const at = lineAt(file, parsed.fault.span.start) - 1;
    const standIn = standInFor(lines[at] ?? '', functions);
    // If that has been tried, the fault is in how the line is indented.
    lines[at] = lines[at] === standIn ? '' : standIn;
  }
  return undefined;
}
