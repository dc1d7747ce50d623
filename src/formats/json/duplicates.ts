import { isObject } from '../../model/document.js';
import type { Finding } from '../../model/finding.js';
import { indexLines } from '../../util/line-index.js';
import { capitalise } from '../../util/text.js';
import { nameOfPath } from './naming.js';
import type { Parsed } from './parse.js';

/** These have no fix: only the author knows which of the two was meant. */
export function duplicateKeys(text: string, { value, repeats }: Parsed): Finding[] {
  if (repeats.length === 0) return [];
  const lines = indexLines(text);
  const hasRoomsField =
    isObject(value) && typeof value.rooms === 'object' && !Object.hasOwn(value.rooms ?? {}, 'exits');
  return repeats.map(({ path, earlier, span }) => {
    const { line, column } = lines.positionAt(earlier);
    const where = line === lines.positionAt(span.start).line ? `at column ${column}` : `on line ${line}`;
    const name = nameOfPath(path, hasRoomsField);
    const subject = name.startsWith('"') ? `The field ${name}` : capitalise(name);
    return {
      rule: 'duplicate-key',
      path,
      span,
      message: `${subject} is written twice, so the one ${where} is ignored.`,
      help: 'Rename one of the two, or merge them into one.',
    };
  });
}
