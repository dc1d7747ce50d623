// From a story's files to its syntax tree.
import type { Finding } from '../../model/finding.js';
import { quote } from '../../util/text.js';
import { MAX_PASSAGES, MAX_TWEE_LINKS, pastCount } from '../limits.js';
import { noMap } from '../shared/no-map.js';
import type { Reading } from '../source.js';
import type { SourceFiles } from '../source-files.js';
import { unreadable } from '../unreadable.js';
import { parseChapbook } from './markup/chapbook.js';
import { MarkupContext, PastLimit } from './markup/context.js';
import type { Excerpt } from './markup/excerpt.js';
import { parseHarlowe } from './markup/harlowe/parse.js';
import { lowerScripts } from './markup/javascript/statements.js';
import { assign, HARMLESS, literal, opaque, variable } from './markup/nodes.js';
import { parsePlain } from './markup/plain.js';
import { parseSugarCube } from './markup/sugarcube/parse.js';
import { isPage, storiesInPage } from './page.js';
import { findFormat, isData, isScript, isSilent, orderSpecial, roleOf } from './roles.js';
import type { StoryFormat, TwineBody, TwinePassage, TwineStory } from './tree.js';
import { joinTweeFiles } from './twee-files.js';
import { findUnreadScripts } from './unread-scripts.js';
import type { WrittenPassage, WrittenStory } from './written.js';

const PARSERS: Record<StoryFormat, (source: Excerpt, context: MarkupContext) => TwineBody> = {
  sugarcube: parseSugarCube,
  harlowe: parseHarlowe,
  chapbook: parseChapbook,
  snowman: parsePlain,
  other: parsePlain,
};
const PAGE_HELP = 'Give a page that Twine published or archived, or the Twee files of the story.';
const TWEE_HELP = 'Start each passage with a line such as ":: Hall". For a story in several files, give their folder.';
const START_IN_SCRIPT = /^\s{0,20}Config\.passages\.start\s*=\s*["'](.+?)["']/gm;

/** Of two with one name the later counts. Tweego warns of that and goes on, so some authors do it on purpose. */
function withoutRepeats(written: readonly WrittenPassage[], files: SourceFiles, findings: Finding[]): WrittenPassage[] {
  const byName = new Map<string, WrittenPassage>();
  for (const passage of written) {
    const { name, span } = passage;
    const earlier = byName.get(name);
    if (earlier) {
      const message = `Passage ${quote(name)} replaces the one of that name in ${files.lineOf(earlier.span.start)}.`;
      const help = 'Rename one or merge them, unless it is meant to replace the other.';
      findings.push({ rule: 'duplicate-key', severity: 'warning', path: [], message, help, span });
    }
    byName.set(name, passage);
  }
  return [...byName.values()];
}

function startOf({ data, dataSpan, passages }: WrittenStory, context: MarkupContext): TwineStory['start'] {
  const scripted = context.story.format === 'sugarcube' ? [...context.survey(START_IN_SCRIPT)] : [];
  const name =
    scripted.findLast((each) => context.story.names.has(each)) ??
    (typeof data.start === 'string' && data.start !== '' ? data.start : undefined);
  const span = passages.find((passage) => passage.name === (name ?? 'Start'))?.span;
  const at = name === undefined ? span : (dataSpan ?? span);
  return at && { name: name ?? 'Start', span: at };
}

function parsePassages(written: readonly WrittenPassage[], context: MarkupContext): TwinePassage[] {
  const { format } = context.story;
  const parse = (passage: WrittenPassage): TwinePassage => {
    const { source, ...heading } = passage;
    const role = roleOf(passage, format);
    context.passage = passage.name;
    const parsed = role === 'data' ? [] : context.parse(source, context);
    const body: TwineBody = isSilent(passage, role, format)
      ? [{ kind: 'silent', body: parsed, span: source.span }]
      : parsed;
    const storylet = context.storylets.get(passage.name);
    return { ...heading, role, source: source.text, body, ...(storylet && { storylet }) };
  };
  // These define the functions that the others call.
  const early = new Map(
    written
      .filter((passage) => /startup|widgets/.test(roleOf(passage, format)))
      .map((passage) => [passage, parse(passage)]),
  );
  return written.map((passage) => early.get(passage) ?? parse(passage));
}

/** Chapbook's header and footer, which are sure to be shown only if the start sets them. */
function chromeOf({ chrome }: MarkupContext, start: string | undefined): TwinePassage[] {
  return chrome.map(({ name, source, body, passage, span }) => {
    const shown = passage === start ? body : [opaque('expression', `the setting ${name}`, HARMLESS, span, body)];
    return { name, tags: [], position: undefined, role: 'menu', span, source, body: shown };
  });
}

function parseWritten(written: WrittenStory, files: SourceFiles): TwineStory {
  const { title, data, notes } = written;
  const findings: Finding[] = [];
  const unique = withoutRepeats(written.passages, files, findings);
  const scripts = [...written.scripts, ...unique.filter(isScript).map(({ source }) => source)];
  const shown = unique.flatMap((passage) => (isData(passage) ? [] : passage.source));
  const markup = shown.map(({ text }) => text).join('\n');
  const format = findFormat(data.format, markup);
  const version = typeof data['format-version'] === 'string' ? data['format-version'] : undefined;
  const unread = findUnreadScripts([...scripts, ...shown, ...(written.scriptTags ?? [])], files);
  const outline = {
    format,
    version,
    markup,
    names: new Set(unique.map(({ name }) => name)),
    sources: new Map(unique.map(({ name, source }) => [name, source.text])),
    storylets:
      format === 'harlowe'
        ? unique.filter(({ source }) => /\(storylet:/i.test(source.text)).map(({ name }) => name)
        : [],
    scripts: scripts.map(({ text }) => text).join('\n'),
    isWhole: written.isPage,
    hasUnreadScript: unread.length > 0,
  };
  const context = new MarkupContext(outline, PARSERS[format]);
  const { setUp, handlers } = lowerScripts(scripts, context);
  const passages = parsePassages(unique, context);
  const kept = new Set(unique);
  // In a context of their own, since they define nothing.
  const replaced = written.passages.filter((passage) => !kept.has(passage));
  const apart = new MarkupContext(outline, PARSERS[format]);
  const parseApart = (passage: WrittenPassage): TwineStory['replaced'] => {
    const { name, body } = parsePassages([passage], apart)[0]!;
    const widgets = [...apart.widgets.values()];
    apart.widgets.clear();
    return [{ body }, ...widgets].map(({ body }) => ({ name, body }));
  };
  const start = startOf(written, context);
  const special = orderSpecial(passages, format);
  const nowhere = { start: 0, end: 0 };
  // Twine 1's own formats start every variable at 0.
  const zeroed = /sugarcane|jonah|responsive/i.test(String(data.format)) ? [...context.survey(/(\$[A-Za-z]\w*)/g)] : [];
  return {
    title,
    format,
    data,
    start,
    passages,
    replaced: replaced.flatMap(parseApart),
    byName: new Map(passages.map((passage) => [passage.name, passage])),
    special: { ...special, menu: [...special.menu, ...chromeOf(context, start?.name)] },
    widgets: context.widgets,
    setUp: [...zeroed.map((name) => assign(variable(name, nowhere), literal(0, nowhere), nowhere)), ...setUp],
    handlers: [...handlers(), ...unread],
    findings: [...findings, ...context.findings],
    notes,
  };
}

function refuse(message: string, help: string): Reading {
  return noMap('twee', { rule: 'schema', message, help }, { isNotAMap: true });
}

function withinLimits<Result>(read: () => Result): Result | Reading {
  try {
    return read();
  } catch (error) {
    if (error instanceof PastLimit) return unreadable('twee', error.finding);
    throw error;
  }
}

/** `files` are the Twee files and scripts of one story, or one page. A `Reading` says why they hold no story. */
export function storiesIn({ all: files }: SourceFiles): WrittenStory[] | Reading {
  const text = files.map((file) => file.text).join('\n');
  const excess =
    pastCount(text, /(?<![^\r\n])::|<tw-passagedata/, MAX_PASSAGES, 'passages') ??
    pastCount(text, /\[\[|<<|&lt;&lt;|\([\w-]{1,30}:/, MAX_TWEE_LINKS, 'links and macros');
  if (excess) return unreadable('twee', excess);
  const isOnePage = files.length === 1 && isPage(files[0]!);
  return withinLimits(() => {
    const found = isOnePage ? storiesInPage(files[0]!) : [joinTweeFiles(files)];
    const stories = found.filter(({ passages }) => passages.length > 0);
    if (stories.length > 0) return stories;
    return isOnePage
      ? refuse('The page holds no Twine story.', PAGE_HELP)
      : refuse('The file holds no Twee passage: no line starts with "::".', TWEE_HELP);
  });
}

/** A `Reading` says why there is nothing to play. */
export function parseTwine(written: WrittenStory, files: SourceFiles): TwineStory | Reading {
  return withinLimits(() => {
    const story = parseWritten(written, files);
    if (story.passages.some(({ role }) => role === 'ordinary')) return story;
    return refuse("The file holds only a story's settings and code, and no passage to visit.", TWEE_HELP);
  });
}
