// Breaks the links of a Twine story. It finds them by patterns of its own, so that it shares no mistake with the reader.

/** The name of a passage where a link, a jump or an include gives it. */
export interface LinkTarget {
  readonly name: string;
  readonly file: string;
  readonly line: number;
  /** The offset in the file just past the name. */
  readonly end: number;
}

interface RawPassage {
  readonly name: string;
  readonly tags: string;
  readonly body: string;
  readonly start: number;
}

const TWEE_PASSAGE = /^::((?:\\.|[^[{\r\n])*)(?:\[(.*?)\])?.*([\s\S]*?)(?=^::|(?![\s\S]))/dgm;
const HTML_PASSAGE = /<tw-passagedata pid="\d+" name="([^"]*)" tags="([^"]*)"[^>]*>([^<]*)/dg;
const ENTITIES: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&#39;': "'", '&amp;': '&' };
const ENTITY = /&(?:lt|gt|quot|#39|amp);/g;
const NO_MARKUP = /<!--.*?-->|\/\*.*?\*\/|\/%.*?%\/|\{\{\{.*?\}\}\}|<<script>>.*?<<\/script>>|<script.*?<\/script>/gs;

const STRING = `(?:"[^"\\n]*"|'[^'\\n]*')`;
const NAME = `(?<quote>["'])(?<name>(?:(?!\\k<quote>).)+)\\k<quote>`;
const FORMS = [
  String.raw`\[\[(?!\[)(?:[^\]\n]*(?:->|\|))?(?<name>(?:(?!<-)[^\]\n])+)(?:<-[^\]\n]*)?\][\][]`,
  String.raw`\[img\[[^\]\n]*\]\[(?<name>[^\]\n]+)\]`,
  String.raw`<<(?:goto|include|display)\s+${NAME}`,
  String.raw`<<(?:goto|include|display)\s+(?<name>[A-Za-z]\w*)\s*>>`,
  String.raw`<<(?:link|button)\s+${STRING}\s+${NAME}`,
  String.raw`<<textbox\s+${STRING}\s+${STRING}\s+${NAME}`,
  `data-passage=${NAME}`,
  String.raw`\((?:go-?to|display|redirect):\s*${NAME}\s*\)`,
  String.raw`\((?:link|link-reveal|click)-goto:\s*(?:${STRING}\s*,\s*)?${NAME}\s*\)`,
  String.raw`\{\s*(?:embed passage|link to|reveal link:\s*${STRING},\s*passage):\s*${NAME}`,
].map((form) => new RegExp(form, 'dg'));

const decode = (html: string): string => html.replace(ENTITY, (entity) => ENTITIES[entity]!);
const isPage = (file: string): boolean => file.endsWith('.html');

function passagesOf(file: string, text: string): RawPassage[] {
  return [...text.matchAll(isPage(file) ? HTML_PASSAGE : TWEE_PASSAGE)].map((match) => ({
    name: isPage(file) ? decode(match[1]!) : match[1]!.trim().replace(/\\(.)/g, '$1'),
    tags: match[2] ?? '',
    body: match[3]!,
    start: match.indices![3]![0],
  }));
}

/** Where an offset in decoded text stands in the HTML. */
function offsetInHtml(html: string, offset: number): number {
  let shifted = offset;
  for (const { 0: entity, index } of html.matchAll(ENTITY)) if (index < shifted) shifted += entity.length - 1;
  return shifted;
}

function targetsIn(file: string, text: string, { body, start }: RawPassage): LinkTarget[] {
  const markup = (isPage(file) ? decode(body) : body).replace(NO_MARKUP, (hidden) => '\n'.repeat(hidden.length));
  return FORMS.flatMap((form) => [...markup.matchAll(form)]).map((match) => {
    const [, past] = match.indices!.groups!.name!;
    const end = start + (isPage(file) ? offsetInHtml(body, past) : past);
    return { name: match.groups!.name!, file, line: text.slice(0, end).split('\n').length, end };
  });
}

/** The targets in a story's files, given as texts by path, that name one of its passages. */
export function findSoundTargets(files: ReadonlyMap<string, string>): LinkTarget[] {
  const passages = [...files].flatMap(([file, text]) => passagesOf(file, text).map((raw) => ({ file, text, raw })));
  const names = new Set(passages.map(({ raw }) => raw.name));
  return passages
    .filter(({ raw }) => !/\b(?:script|stylesheet)\b/.test(raw.tags))
    .flatMap(({ file, text, raw }) => targetsIn(file, text, raw))
    .filter(({ name }) => names.has(name));
}

/** What is added to a target to break it. No other target of its file gets the same. */
export const suffixOf = ({ end }: LinkTarget): string => `Z${end}q`;

export function breakTargets(text: string, targets: readonly LinkTarget[]): string {
  return targets
    .toSorted((a, b) => b.end - a.end)
    .reduce((broken, target) => broken.slice(0, target.end) + suffixOf(target) + broken.slice(target.end), text);
}
