// Harlowe's markup as a tree of tokens. As in Harlowe, a mark that is never closed is mere text.
import { type Excerpt, matchAt } from '../excerpt.js';

export interface HarloweToken {
  readonly kind:
    | 'text'
    | 'verbatim'
    | 'script'
    | 'link'
    | 'hook'
    /** `[=`, a hook that holds all that follows. */
    | 'open-hook'
    | 'macro'
    | 'group'
    | 'variable'
    | 'string'
    | 'number'
    | 'hook-name'
    | 'operator'
    | 'word';
  readonly start: number;
  readonly end: number;
  /** Of a macro or a hook, in lower case and without dashes. For a token of code, its text. */
  readonly name: string;
  readonly children: readonly HarloweToken[];
  readonly isHidden?: boolean;
}

const LETTER = String.raw`[\w\u00c0-\u00ff\u0150\u0151\u0170\u0171\ud800-\udfff]`;
const NAME = `${LETTER.replace(/]$/, '-]')}{1,100}`;
const VARIABLE = String.raw`(?:\$|(?<!${LETTER})_)(?=\d{0,99}(?!\d|_)${LETTER})${LETTER}+`;
const MACRO = String.raw`\([$_]?${NAME}:(?!/)`;
const IN_MARKUP = new RegExp(
  String.raw`(?:\|${NAME}[>)])?\[=*|\](?:[<(]${NAME}\|)?|${MACRO}|${VARIABLE}|\`+|<!--|</?[a-z]|\b(?:https?|ftp)://[^\s<[\]]+`,
  'gi',
);
const IN_CODE = new RegExp(
  [
    String.raw`${MACRO}|(${VARIABLE})|(\?${NAME})|((?:\d+(?:\.\d+)?|\.\d+)(?!${LETTER}))`,
    String.raw`((?<=[^\s(,:])'s(?=\s)|\.\.\.|-type\b|[-+*/%]=?|(?:is(?:\s+not)?\s*)?[<>]=?|[,=]|(?:is(?:\s+not)?(?:\s+(?:in|an?))?|does\s+not\s+(?:contain|match)|contains|matches|and|or|not|to|into|of|its|where|when|via|making|each|2?bind)(?!${LETTER}))`,
    String.raw`(${LETTER}+)|\S`,
  ].join('|'),
  'gi',
);
const KINDS_IN_CODE = ['variable', 'hook-name', 'number', 'operator', 'word'] as const;
const TAG = /<(\/?[a-z][\w-]{0,50})(?:"[^"]*"|'[^']*'|[^'"<>]){0,2000}>/iy;
const COMMENT_MARK = /<!--|-->/g;
const MAX_LINK_LENGTH = 3000;
const NONE: readonly HarloweToken[] = [];

export const plainName = (name: string): string => name.toLowerCase().replace(/(?<!^)[-_]/g, '');

interface Opener {
  readonly kind: 'hook' | 'macro' | 'group';
  /** Of its token, which stands as text until it is closed. */
  readonly index: number;
  readonly name: string;
  readonly isHidden: boolean;
}

class Tokenizer {
  readonly tokens: HarloweToken[] = [];
  readonly #open: Opener[] = [];
  #openHooks = 0;
  #hasOpenComment = false;

  constructor(private readonly source: Excerpt) {
    for (let at = 0; at < source.text.length; ) {
      const isCode = (this.#open.at(-1)?.kind ?? 'hook') !== 'hook';
      const mark = matchAt(isCode ? IN_CODE : IN_MARKUP, source.text, at);
      const start = mark?.index ?? source.text.length;
      if (!isCode && at < start) this.#add('text', at, start);
      at = !mark ? start : isCode ? this.#inCode(mark) : this.#inMarkup(mark[0], start);
    }
  }

  #add(kind: HarloweToken['kind'], start: number, end: number, name = ''): number {
    this.tokens.push({ kind, start, end, name, children: NONE });
    return end;
  }

  #begin(kind: Opener['kind'], start: number, end: number, name = '', isHidden = false): number {
    this.#open.push({ kind, index: this.tokens.length, name, isHidden });
    if (kind === 'hook') this.#openHooks++;
    return this.#add('text', start, end);
  }

  #close(end: number, tag = ''): number {
    const { kind, index, name, isHidden } = this.#open.pop()!;
    const children = this.tokens.splice(index + 1);
    const { start } = this.tokens.pop()!;
    this.tokens.push({
      kind,
      start,
      end,
      children,
      name: name || plainName(tag.slice(1, -1)),
      isHidden: isHidden || tag[0] === '(',
    });
    return end;
  }

  #closeHook(mark: string, start: number): number {
    if (this.#openHooks === 0) return this.#add('text', start, start + mark.length);
    while (this.#open.at(-1)!.kind !== 'hook') this.#open.pop();
    this.#openHooks--;
    return this.#close(start + mark.length, mark.slice(1));
  }

  #openHookOrLink(mark: string, start: number): number {
    const { source } = this;
    const end = start + mark.length;
    const closer =
      mark === '[' && /^\[\[[^[]/.test(source.text.slice(start, start + 3)) ? source.find(']]', start + 3) : -1;
    if (closer !== -1 && closer - start < MAX_LINK_LENGTH) return this.#add('link', start, closer + 2);
    const [, name = '', sign] = /^\|(.*)([>)])/.exec(mark) ?? [];
    if (!mark.endsWith('=')) return this.#begin('hook', start, end, plainName(name), sign === ')');
    this.tokens.push({ kind: 'open-hook', start, end, name: plainName(name), children: NONE, isHidden: sign === ')' });
    return end;
  }

  #inMarkup(mark: string, start: number): number {
    const end = start + mark.length;
    switch (mark[0]) {
      case '[':
      case '|':
        return this.#openHookOrLink(mark, start);
      case ']':
        return this.#closeHook(mark, start);
      case '(':
        return this.#begin(
          'macro',
          start,
          end,
          /^\([$_]/.test(mark) ? mark.slice(1, -1) : plainName(mark.slice(1, -1)),
        );
      case '$':
      case '_':
        return this.#add('variable', start, end, mark);
      case '`': {
        const closer = mark.length > 20 ? -1 : this.source.find(mark, end);
        return closer === -1
          ? this.#add('text', start, end)
          : this.#add('verbatim', start, closer + mark.length, this.source.text.slice(end, closer));
      }
      case '<':
        return this.#html(mark, start);
      default:
        return this.#add('verbatim', start, end, mark);
    }
  }

  #html(mark: string, start: number): number {
    const { source } = this;
    const [tag = mark, name = ''] = mark === '<!--' ? [] : (matchAt(TAG, source.text, start) ?? []);
    const closing = mark === '<!--' ? '-->' : /^(?:script|style|textarea)$/i.test(name) ? `</${name}>` : undefined;
    const closer = !closing
      ? -1
      : closing === '-->'
        ? this.#endOfComment(start)
        : source.find(closing, start + tag.length);
    if (closer === -1)
      return name
        ? this.#add('verbatim', start, start + tag.length, /^br$/i.test(name) ? '\n' : '')
        : this.#add('text', start, start + 1);
    if (name.toLowerCase() === 'script') this.#add('script', start + tag.length, closer);
    return closer + closing!.length;
  }

  /** Comments nest. Once one is found unclosed, the first closer will do for the rest. */
  #endOfComment(start: number): number {
    const { source } = this;
    const first = source.find('-->', start + 4);
    if (first === -1 || this.#hasOpenComment) return first;
    let depth = 0;
    for (let mark = matchAt(COMMENT_MARK, source.text, start); mark; mark = COMMENT_MARK.exec(source.text)) {
      depth += mark[0] === '-->' ? -1 : 1;
      if (depth === 0) return mark.index;
    }
    this.#hasOpenComment = true;
    return first;
  }

  #inCode(found: RegExpExecArray): number {
    const { 0: mark, index: start } = found;
    const end = start + mark.length;
    if (this.source.text.startsWith('<!--', start)) return this.#html('<!--', start);
    const kind = KINDS_IN_CODE.find((_, group) => found[group + 1] !== undefined);
    if (kind) return this.#add(kind, start, end, kind === 'operator' ? mark.toLowerCase().replace(/\s+/g, ' ') : mark);
    if (mark === '(') return this.#begin('group', start, end);
    if (mark === ')') return this.#close(end);
    if (/^[([\]]/.test(mark)) return this.#inMarkup(mark, start);
    const closer = mark === '"' || mark === "'" ? this.source.endOfString(start) : -1;
    return closer === -1 ? this.#add('word', start, end, mark) : this.#add('string', start, closer);
  }
}

export function tokenize(source: Excerpt): HarloweToken[] {
  return new Tokenizer(source).tokens;
}

/** The tokens between the commas. */
export function argumentsOf({ children }: HarloweToken): HarloweToken[][] {
  const args: HarloweToken[][] = [[]];
  for (const token of children) {
    if (token.kind === 'operator' && token.name === ',') args.push([]);
    else args.at(-1)!.push(token);
  }
  return args.filter(({ length }) => length > 0);
}
