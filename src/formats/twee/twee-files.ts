// Twee files cut into their passages, and joined as Tweego joins them.
import { isObject, type JsonObject, jsonValueOf } from '../../model/document.js';
import { quoteList } from '../../util/text.js';
import type { SourceFile } from '../source-files.js';
import { Excerpt } from './markup/excerpt.js';
import { decodeEntities } from './markup/prose.js';
import { positionIn, type WrittenPassage, type WrittenStory } from './written.js';

const unescaped = (text: string): string => text.replace(/\\(.)/g, '$1');

function jsonObjectIn(text: string): JsonObject | undefined {
  const value = jsonValueOf(text);
  return isObject(value) ? value : undefined;
}

/** Where the name ends: after its last character that is escaped or not a space, before any tags or metadata. */
function nameEnd(header: string): number {
  let end = 0;
  for (let at = 0; at < header.length && !'[{'.includes(header[at]!); at++) {
    if (header[at] === '\\') end = ++at + 1;
    else if (header[at]!.trim() !== '') end = at + 1;
  }
  return end;
}

function passageOf(header: string, start: number, body: Excerpt, withBadMetadata: string[]): WrittenPassage {
  // Twee2, an older dialect, ends a header with <x,y>.
  const oldPosition = /<(-?[\d.]{1,20},-?[\d.]{1,20})>\s*$/.exec(header);
  const line = header.slice(0, oldPosition?.index);
  const end = nameEnd(line);
  const name = unescaped(line.slice(0, end));
  const [, tags = '', metadata = ''] = /^(?:\[([^\]]*)\])?(.*)/s.exec(line.slice(end).trim())!;
  const fields = metadata === '' ? {} : jsonObjectIn(metadata);
  if (!fields) withBadMetadata.push(name);
  return {
    name,
    tags: unescaped(tags).split(/\s+/).filter(Boolean),
    position: positionIn(fields?.position ?? oldPosition?.[1]),
    span: { start, end: start + end },
    source: body.trim().rewrite(/\r\n?|^\\(?=::)/gm, (found) => (found === '\\' ? '' : '\n')),
  };
}

function passagesIn({ text, start }: SourceFile, withBadMetadata: string[]): WrittenPassage[] {
  const headers = [...text.matchAll(/(?<![^\r\n])(::[ \t]*)([^\r\n]*)/g)];
  return headers.map(({ 0: line, 1: colons, 2: header, index }, number) => {
    const bodyStart = index + line.length;
    const body = Excerpt.at(text.slice(bodyStart, headers[number + 1]?.index), start + bodyStart);
    return passageOf(header!, start + index + colons!.length, body, withBadMetadata);
  });
}

export function joinTweeFiles(files: readonly SourceFile[]): WrittenStory {
  const isScript = ({ file }: SourceFile): boolean => files.length > 1 && /\.js$/i.test(file);
  const withBadMetadata: string[] = [];
  const passages = files.filter((file) => !isScript(file)).flatMap((file) => passagesIn(file, withBadMetadata));
  const [title, dataPassage] = ['StoryTitle', 'StoryData'].map((wanted) =>
    passages.findLast(({ name }) => name === wanted),
  );
  const data = dataPassage && jsonObjectIn(dataPassage.source.text);
  const notes: string[] = [];
  if (dataPassage && !data) notes.push('Left out "StoryData", which is not a JSON object.');
  if (withBadMetadata.length > 0)
    notes.push(`Left out what follows the name and tags of ${quoteList(withBadMetadata)}, which is not JSON.`);
  return {
    title: title && decodeEntities(title.source.text),
    data: data ?? {},
    dataSpan: dataPassage?.span,
    passages,
    scripts: files.filter(isScript).map(({ text, start }) => Excerpt.at(text, start)),
    isPage: false,
    notes,
  };
}
