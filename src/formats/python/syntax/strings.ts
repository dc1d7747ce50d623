const SIMPLE_ESCAPES: Record<string, string> = {
  '\n': '',
  '\\': '\\',
  "'": "'",
  '"': '"',
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};
const ESCAPE = /\\(?:([0-7]{1,3})|(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})|(.))/gs;

export interface Quoting {
  /** The length of the prefix and the opening quotes. */
  readonly opening: number;
  readonly closing: number;
  readonly isRaw: boolean;
  readonly isFormat: boolean;
}

/** Undefined for Python 2's backquotes, which hold code. */
export function quotingOf(opening: string): Quoting | undefined {
  const [, prefix = '', quotes] = /^([a-z]*)(['"]+)/i.exec(opening) ?? [];
  if (quotes === undefined) return undefined;
  return { opening: opening.length, closing: quotes.length, isRaw: /r/i.test(prefix), isFormat: /[ft]/i.test(prefix) };
}

/** The text that a piece of a string literal stands for. As in Python, an unknown escape keeps its backslash. */
export function decodeText(written: string, { isRaw }: Quoting): string {
  const text = written.replace(/\r\n?/g, '\n');
  if (isRaw) return text;
  return text.replace(ESCAPE, (whole, octal?: string, hex?: string, letter?: string) => {
    if (letter !== undefined) return SIMPLE_ESCAPES[letter] ?? whole;
    const code = octal === undefined ? Number.parseInt(hex!.slice(1), 16) : Number.parseInt(octal, 8);
    return code > 0x10ffff ? whole : String.fromCodePoint(code);
  });
}
