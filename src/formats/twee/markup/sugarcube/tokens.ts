// SugarCube's markup, cut into a flat list of its pieces.
import { type Excerpt, matchAt } from '../excerpt.js';

interface Extent {
  readonly start: number;
  readonly end: number;
}

/** `[[label|target][setter]]`, or the same on a picture, whose label is its title or its address. */
export interface BracketLink extends Extent {
  readonly kind: 'brackets';
  readonly label: Excerpt | undefined;
  readonly target: Excerpt | undefined;
  readonly setter: Excerpt | undefined;
  readonly isPicture?: boolean;
}

export interface MacroTag extends Extent {
  readonly kind: 'macro';
  readonly name: string;
  readonly args: Excerpt;
}

export type SugarCubeToken =
  | BracketLink
  | MacroTag
  | (Extent & { readonly kind: 'text' | 'variable' | 'template' | 'comment' | 'heading' })
  | (Extent & { readonly kind: 'verbatim' | 'script' | 'twinescript'; readonly content: Excerpt })
  /** An HTML tag or a `@@` style. A closing one has a name that starts with a slash. */
  | (Extent & { readonly kind: 'element'; readonly name: string; readonly attributes: Excerpt });

const MARK =
  /<<|\[\[(?!\[)|\[[<>]?img\[|\{\{\{|"""|\/[*%]|<!--|<\/?[a-z]|@@|\$\$|__|(?:\$|(?<![\w$])_)[a-z_$]|\?[a-z]|^!{1,6}|\b(?:https?|ftp|file|mailto):[^\s'"<[]+/gim;
const MACRO_NAME = /<<(\/?(?:[A-Za-z][\w-]*|[=-]))/y;
const IN_MACRO = />>|["'`]|\/[*/]|\[(?:[<>]?img)?\[/gi;
const VARIABLE = /[$_][A-Za-z_$][\w$]*(?:\.[A-Za-z_$][\w$]*|\[(?:\d+|"[^"\n]{1,99}"|'[^'\n]{1,99}'|[$_]\w+)\]){0,20}/y;
const ELEMENT =
  /<(\/?[a-z][\w:-]{0,50})((?:\s+[^\s"'<>/=]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'=<>`]+))?){0,50})\s*\/?>/iy;
const STYLE = /@@((?:(?:[#.][\w-]+\s?){1,20};|[\w-]+:[^;|\n]{1,200};){0,20})/y;
const CLOSERS = new Map(Object.entries({ '{{{': '}}}', '"""': '"""', '/*': '*/', '/%': '%/', '<!--': '-->' }));
const IF_STEPS = new Map(Object.entries({ if: 1, '/if': -1, endif: -1 }));
const MAX_LINK_LENGTH = 3000;

export function bracketsAt(source: Excerpt, start: number): BracketLink | undefined {
  const { text } = source;
  const closer = source.find(']]', start);
  if (closer === -1) return undefined;
  const isImage = text[start + 1] !== '[';
  const limit = isImage ? closer + MAX_LINK_LENGTH : start + MAX_LINK_LENGTH;
  const parts: Excerpt[] = [];
  let from = text.indexOf('[', start + 1) + 1;
  let label: Excerpt | undefined;
  let reversed: Excerpt | undefined;
  for (let at = from, depth = 0; at < limit && at < text.length && text[at] !== '\n'; at++) {
    const character = text[at];
    const isUnsplit = parts.length === 0 && !label && !reversed;
    if (character === '"' || (character === "'" && parts.length > (isImage ? 1 : 0))) {
      const end = source.endOfString(at);
      if (end === -1 || end > limit || text.slice(at, end).includes('\n')) return undefined;
      at = end - 1;
    } else if (isUnsplit && (character === '|' || text.startsWith('->', at) || text.startsWith('<-', at))) {
      if (character === '<') reversed = source.slice(from, at).trim();
      else label = source.slice(from, at).trim();
      from = at + (character === '|' ? 1 : 2);
      at = from - 1;
    } else if (character === '[' && ++depth > 20) return undefined;
    else if (character === ']' && depth-- === 0) {
      parts.push(source.slice(from, at).trim());
      if (text[++at] === ']') {
        const [first, second, third] = parts;
        const extent = { kind: 'brackets', start, end: at + 1 } as const;
        if (isImage) return { ...extent, label: label ?? first, target: second, setter: third, isPicture: true };
        return { ...extent, label: reversed ? first : label, target: reversed ?? first, setter: second };
      }
      if (text[at] !== '[') return undefined;
      [from, depth] = [at + 1, 0];
    }
  }
  return undefined;
}

class Tokenizer {
  readonly tokens: SugarCubeToken[] = [];
  /** Set once a macro's strings have run to the end, so that no other is searched as far. */
  #ignoresStrings = false;
  #isStyleOpen = false;
  #openIfs = 0;
  #commentedIfs = 0;
  #splitUntil = 0;

  constructor(private readonly source: Excerpt) {
    const { text } = source;
    let shown = 0;
    for (let mark = matchAt(MARK, text, 0); mark; ) {
      const found = this.#tokenAt(mark[0], mark.index);
      const token = found?.kind === 'comment' && this.#splitsIf(found) ? undefined : found;
      if (token) {
        if (token.kind === 'macro') this.#openIfs += IF_STEPS.get(token.name) ?? 0;
        if (shown < token.start) this.tokens.push({ kind: 'text', start: shown, end: token.start });
        this.tokens.push(token);
        shown = token.end;
      }
      mark = matchAt(MARK, text, token?.end ?? mark.index + mark[0].length);
    }
    if (shown < text.length) this.tokens.push({ kind: 'text', start: shown, end: text.length });
  }

  /** SugarCube cuts an `<<if>>` into its clauses before it looks for comments, so a comment cannot hide one. */
  #splitsIf({ start, end }: Extent): boolean {
    if (start < this.#splitUntil) return true;
    for (const { 1: name, index } of this.source.text.slice(start, end).matchAll(/<<(\/?[a-z]+)/g)) {
      this.#commentedIfs += IF_STEPS.get(name!) ?? 0;
      if (this.#openIfs <= 0 || this.#commentedIfs !== 0 || !/^else(?:if)?$/.test(name!)) continue;
      this.#splitUntil = start + index;
      return true;
    }
    return false;
  }

  #tokenAt(mark: string, start: number): SugarCubeToken | undefined {
    const { source } = this;
    const closer = CLOSERS.get(mark);
    if (closer) return this.#enclosed(/^[{"]/.test(mark) ? 'verbatim' : 'comment', start, start + mark.length, closer);
    if (mark === '<<') return this.#macro(start);
    if (mark === '$$') return { kind: 'verbatim', content: source.slice(start, start + 1), start, end: start + 2 };
    if (mark === '__') return undefined;
    switch (mark[0]) {
      case '[':
        return bracketsAt(source, start);
      case '<':
        return this.#element(start);
      case '@': {
        const style = this.#isStyleOpen ? '@@' : matchAt(STYLE, source.text, start)![0];
        this.#isStyleOpen = !this.#isStyleOpen;
        const end = start + style.length;
        return {
          kind: 'element',
          name: this.#isStyleOpen ? '@@' : '/@@',
          attributes: source.slice(start + 2, end),
          start,
          end,
        };
      }
      case '$':
      case '_':
        return { kind: 'variable', start, end: start + matchAt(VARIABLE, source.text, start)![0].length };
      case '?':
        return { kind: 'template', start, end: start + mark.length };
      case '!':
        return { kind: 'heading', start, end: start + mark.length };
      default:
        return undefined;
    }
  }

  #enclosed(
    kind: 'verbatim' | 'comment' | 'script' | 'twinescript',
    start: number,
    from: number,
    closer: string,
  ): SugarCubeToken | undefined {
    const to = this.source.find(closer, from);
    return to === -1 ? undefined : { kind, content: this.source.slice(from, to), start, end: to + closer.length };
  }

  #element(start: number): SugarCubeToken | undefined {
    const [tag, written = '', attributes = ''] = matchAt(ELEMENT, this.source.text, start) ?? [];
    if (!tag) return undefined;
    const [name, end] = [written.toLowerCase(), start + tag.length];
    const kind =
      name === 'script'
        ? name
        : name === 'nowiki'
          ? 'verbatim'
          : name === 'style' || name === 'html'
            ? 'comment'
            : undefined;
    const from = start + 1 + name.length;
    const enclosed = kind && this.#enclosed(kind, start, end, `</${written}>`);
    return (
      enclosed ?? { kind: 'element', name, attributes: this.source.slice(from, from + attributes.length), start, end }
    );
  }

  #macro(start: number): SugarCubeToken | undefined {
    const name = matchAt(MACRO_NAME, this.source.text, start)?.[1];
    const from = start + 2 + (name?.length ?? 0);
    const to = name ? this.#endOfArguments(from) : -1;
    if (!name || to === -1) return undefined;
    const args = this.source.slice(from, to).trim();
    const kind = /twinescript/i.test(args.text) ? 'twinescript' : 'script';
    const script =
      name === 'script' &&
      (this.#enclosed(kind, start, to + 2, '<</script>>') ?? this.#enclosed(kind, start, to + 2, '<<endscript>>'));
    return script || { kind: 'macro', name, args, start, end: to + 2 };
  }

  #endOfArguments(from: number): number {
    const { source } = this;
    const first = source.find('>>', from);
    if (first === -1 || this.#ignoresStrings) return first;
    for (let mark = matchAt(IN_MACRO, source.text, from); mark; ) {
      if (mark[0] === '>>') return mark.index;
      mark = matchAt(IN_MACRO, source.text, Math.max(this.#endOfInner(mark[0], mark.index), mark.index + 1));
    }
    this.#ignoresStrings = true;
    return first;
  }

  #endOfInner(mark: string, start: number): number {
    const { source } = this;
    if (mark === '/*') return source.find('*/', start) + 2;
    if (mark.length === 1) return source.endOfString(start);
    const lineEnd = source.find('\n', start);
    if (mark === '//') return source.find('>>', start) > lineEnd ? lineEnd : -1;
    const closer = source.find(']]', start);
    return lineEnd === -1 || closer < lineEnd ? closer + 2 : -1;
  }
}

export function tokenize(source: Excerpt): SugarCubeToken[] {
  return new Tokenizer(source).tokens;
}
