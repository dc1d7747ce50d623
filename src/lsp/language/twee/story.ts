// A story as its files have it now. Its markup is parsed only when a request needs that.
import type { SourceFiles } from '../../../formats/source-files.js';
import { parseTwine, storiesIn } from '../../../formats/twee/parse-story.js';
import { findFormat, isData, roleOf } from '../../../formats/twee/roles.js';
import type { StoryFormat, TwineExpression, TwineStatement, TwineStory } from '../../../formats/twee/tree.js';
import { expressionsOf, partsOf, statementsIn } from '../../../formats/twee/walk.js';
import type { WrittenPassage, WrittenStory } from '../../../formats/twee/written.js';
import type { Span } from '../../../model/finding.js';
import { lazy } from '../../../util/memo.js';
import { lastAtMost } from '../../../util/search.js';

export interface ParsedStory {
  readonly tree: TwineStory;
  /** All of them, at any depth. */
  readonly statements: readonly TwineStatement[];
  readonly expressions: readonly TwineExpression[];
}

function parse(written: WrittenStory, files: SourceFiles): ParsedStory | undefined {
  const tree = parseTwine(written, files);
  if (!('passages' in tree)) return undefined;
  const owners = [...tree.passages, ...tree.replaced, ...tree.widgets.values(), ...tree.special.menu];
  const statements = statementsIn([...owners.flatMap(({ body }) => body), ...tree.setUp, ...tree.handlers]);
  const storylets = tree.passages.flatMap(({ storylet }) => storylet ?? []);
  const expressions = new Set([...statements.flatMap(expressionsOf), ...storylets]);
  for (const expression of expressions) for (const part of partsOf(expression)) expressions.add(part);
  return { tree, statements, expressions: [...expressions] };
}

export class OpenStory {
  readonly format: StoryFormat;
  /** Of two with one name, the later. */
  readonly byName: ReadonlyMap<string, WrittenPassage>;
  private readonly starts: readonly number[];
  /** Undefined past a limit. */
  readonly parsed = lazy(() => parse(this.written, this.files));

  private constructor(
    readonly written: WrittenStory,
    readonly files: SourceFiles,
  ) {
    const { passages, data } = written;
    const markup = passages.flatMap((passage) => (isData(passage) ? [] : passage.source.text));
    this.format = findFormat(data.format, markup.join('\n'));
    this.byName = new Map(passages.map((passage) => [passage.name, passage]));
    this.starts = passages.map(({ span }) => span.start);
  }

  /** Undefined for a published page, whose text is escaped, and for files with no passage. */
  static in(files: SourceFiles): OpenStory | undefined {
    const stories = storiesIn(files);
    return Array.isArray(stories) && !stories[0]!.isPage ? new OpenStory(stories[0]!, files) : undefined;
  }

  /** The same with its other ordinary passages emptied, which is far quicker to parse. */
  narrowedTo(isWanted: (passage: WrittenPassage) => boolean): OpenStory {
    const { written, files, format } = this;
    const passages = written.passages.map((passage) =>
      isWanted(passage) || !this.isOrdinary(passage) ? passage : { ...passage, source: passage.source.slice(0, 0) },
    );
    return new OpenStory({ ...written, passages, data: { ...written.data, format } }, files);
  }

  /** Of a span that lies in one file. */
  textAt({ start, end }: Span): string {
    const file = this.files.fileAt(start);
    return file.text.slice(start - file.start, end - file.start);
  }

  /** The line's text on either side of an offset. */
  lineAround(offset: number): [before: string, after: string] {
    const { text, start } = this.files.fileAt(offset);
    const at = offset - start;
    let [from, to] = [at, at];
    while (from > 0 && !'\r\n'.includes(text[from - 1]!)) from--;
    while (to < text.length && !'\r\n'.includes(text[to]!)) to++;
    return [text.slice(from, at), text.slice(at, to)];
  }

  passageAt(offset: number): WrittenPassage | undefined {
    const passage = this.written.passages[lastAtMost(this.starts, offset)]!;
    const { start } = passage.span;
    return start <= offset && this.files.fileAt(start) === this.files.fileAt(offset) ? passage : undefined;
  }

  isOrdinary(passage: WrittenPassage): boolean {
    return roleOf(passage, this.format) === 'ordinary';
  }
}
