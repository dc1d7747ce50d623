import type { Edit } from '../edit/editable.js';
import type { DecodedText, MapSource, ReadOptions } from '../formats/source.js';
import { encode } from '../node/encode.js';
import { readMap, readMapFile } from '../node/read-map.js';
import { encodingNotes, type Saved, saveEdit } from '../node/save-edit.js';
import { validate } from '../validate/validate.js';
import { checkNotPartOfMap } from './check-inputs.js';
import { mentionProblems } from './open-map.js';
import { checkJsonName, checkOutput, type OutputFlags, say } from './output.js';
import { writeMap } from './write-map.js';

/** Enough to notice an error in passing; a verdict is the job of `validate`. */
const BRIEF_CHECK = { budget: 1, rules: { undecided: 'off' } } as const;

type Flags = ReadOptions & OutputFlags;
type Edited = Edit & { readonly content: DecodedText };

function editToOutput(path: string, flags: Flags, edit: (source: MapSource) => Edited): Promise<Saved<Edited>> {
  return writeMap(path, flags, async () => {
    const source = await readMapFile(path, flags);
    checkNotPartOfMap(flags, path, source);
    const made = edit(source);
    return { source, made, notes: encodingNotes(source), content: encode(made.content), banks: source.banks };
  });
}

/** Makes one edit: in place, or to `-o`, or from standard input to standard output. Then mentions any errors. */
export async function editFile(path: string, flags: Flags, edit: (source: MapSource) => Edit): Promise<void> {
  checkJsonName(flags.output ?? '-');
  checkOutput(flags);
  const revise = (source: MapSource): Edited => {
    const made = edit(source);
    return { ...made, content: { ...source, text: made.text } };
  };
  const { source, made, notes } = await (path === '-' || flags.output !== undefined
    ? editToOutput(path, flags, revise)
    : saveEdit(path, await readMapFile(path, flags), flags, revise));
  const { text, done } = made;
  say([...(done.length > 0 ? done : ['The map is like that already, so nothing was changed.']), ...notes].join('\n'));
  const edited = await readMap(text, { file: flags.output ?? source.file, from: source.format });
  mentionProblems(validate({ ...edited, banks: source.banks }, BRIEF_CHECK).report);
}
