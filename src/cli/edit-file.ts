import type { Edit } from '../edit/editable.js';
import { saveEdit } from '../edit/save.js';
import { encode } from '../read/encoding.js';
import { readMap, readMapFile } from '../read/read-map.js';
import type { MapSource, ReadOptions } from '../read/source.js';
import { validate } from '../validate/validate.js';
import { mentionProblems } from './open-map.js';
import { checkJsonName, checkOutput, emit, type OutputFlags, say } from './output.js';

/** Enough to notice an error in passing; a verdict is the job of `validate`. */
const BRIEF_CHECK = { budget: 1, rules: { undecided: 'off' } } as const;

/** Makes one edit: in place, or to `-o`, or from standard input to standard output. Then mentions any errors. */
export async function editFile(
  path: string,
  flags: ReadOptions & OutputFlags,
  edit: (source: MapSource) => Edit,
): Promise<void> {
  checkJsonName(flags.output ?? '-');
  checkOutput(flags);
  const source = await readMapFile(path, flags);
  const { text, done } = edit(source);
  if (path === '-' || flags.output !== undefined) await emit(encode({ ...source, text }), flags);
  else if (text !== source.text) await saveEdit(path, source, { ...source, text });
  say(done.length > 0 ? done.join('\n') : 'The map is like that already, so nothing was changed.');
  const edited = await readMap(text, { file: flags.output ?? source.file, from: source.format });
  mentionProblems(validate({ ...edited, banks: source.banks }, BRIEF_CHECK).report);
}
