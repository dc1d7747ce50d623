// Twine's links and markup in the strings of a JSON or YAML file.
// Every pattern gives up at the next opening mark, so that unclosed marks cost linear time.

/** `[[…]]`. In Harlowe's `[[[link]]]` the outer pair is a hook. */
export const BRACKET_LINK = /\[\[(?!\[)((?:(?!\[\[)[^\r\n]){1,2000}?)\]\]/g;
const SUGARCUBE_MACRO = /<<(?:(?!<<).){0,2000}?>>/gs;
const HARLOWE_MACRO = /\([\w-]+:(?:[^()]|\((?:[^()]|\([^()]*\)){0,500}\)){0,2000}\)/g;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };
const LARGEST_CODE_POINT = 0x10ffff;

function decodeEntities(text: string): string {
  return text.replace(/&(?:#(\d+|x[\da-f]+)|(amp|lt|gt|quot|apos|nbsp));/gi, (found, code?: string, name?: string) => {
    if (name) return ENTITIES[name.toLowerCase()]!;
    const point = Number(`0${code}`);
    return point <= LARGEST_CODE_POINT ? String.fromCodePoint(point) : found;
  });
}

/** The label and the target of what stands between a link's brackets, split as Twine splits it. */
export function splitLink(inside: string): [label: string, target: string] {
  const link = inside.split('][')[0]!;
  const [right, left, bar] = [link.lastIndexOf('->'), link.indexOf('<-'), link.lastIndexOf('|')];
  if (right !== -1) return [link.slice(0, right), link.slice(right + 2)];
  if (left !== -1) return [link.slice(left + 2), link.slice(0, left)];
  return bar === -1 ? [link, link] : [link.slice(0, bar), link.slice(bar + 1)];
}

function proseOfLine(line: string): string {
  const isOnlyLinks = !/\p{L}|\p{N}/u.test(line.replace(BRACKET_LINK, ''));
  return isOnlyLinks && line.includes('[[') ? '' : line.replace(BRACKET_LINK, (_, inside) => splitLink(inside)[0]);
}

/** What a reader sees of a passage, less the lines that are only links. Text under a condition is all kept. */
export function proseOf(body: string): { heading: string | undefined; text: string } {
  const withoutMacros = body
    .replace(/\r\n?/g, '\n')
    .replace(/^(?:[\w.]+(?: \(.*\))?: .*\n|\n){1,200}--$/my, '')
    .replace(/\\\n/g, '')
    .replace(SUGARCUBE_MACRO, '')
    .replace(HARLOWE_MACRO, '');
  const lines = withoutMacros.split('\n').map((line) =>
    proseOfLine(line)
      .replace(/\[img\[[^\]]{0,500}|<\/?[a-z][^<>]*>|\|\w{1,50}>|[[\]{}]|''|\*\*|(?<!:)\/\//gi, '')
      .replace(/^\\::/, '::')
      .trim(),
  );
  const prose = lines.join('\n').trim();
  const heading = /^[!#]{1,6} *(.+)/.exec(prose);
  const text = prose.slice(heading?.[0].length).trim();
  return {
    heading: heading ? decodeEntities(heading[1]!) : undefined,
    text: decodeEntities(text.replace(/\n{3,}/g, '\n\n')),
  };
}
