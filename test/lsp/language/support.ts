import { spliceAll } from '../../../src/edit/splice.js';
import { SourceFiles } from '../../../src/formats/source-files.js';
import { completeJson } from '../../../src/lsp/language/json/complete.js';
import { jsonLanguage } from '../../../src/lsp/language/json/index.js';
import { OpenStory } from '../../../src/lsp/language/twee/story.js';

/** `‸` marks the cursor, since Twee has a use for `|`. */
export const cursorIn = (marked: string): [string, number] => [marked.replace('‸', ''), marked.indexOf('‸')];

export const labelsOf = (completions) => completions.map(({ label }) => label);

export function accepted(text: string, completions, label: string): string {
  const found = completions.find((each) => each.label === label);
  if (!found) throw new Error(`${label} is not among ${labelsOf(completions)}`);
  return spliceAll(text, [...(found.alsoInsert ? [found.alsoInsert] : []), found.splice]);
}

export const offeredIn = (marked: string) => labelsOf(completeJson(...cursorIn(marked)));

export const languageOfJson = (text: string) => jsonLanguage({ file: 'map.json', text })!;

export const storyOf = (...texts: string[]) =>
  OpenStory.in(new SourceFiles(texts.map((text, at) => ({ file: `part${at + 1}.twee`, text }))))!;
