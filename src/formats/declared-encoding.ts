/** How far into a file a declaration is looked for. */
export const HEAD_LENGTH = 1024;

/** PEP 263: a comment on the first line, or on the second if the first holds no code. */
const PYTHON = /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;
const XML = /^\s*<\?xml\s[^>]*?\bencoding\s*=\s*["']([-\w.:]+)["']/;

/** The label by which a Python or XML file names its own encoding. No other format has a way to. */
export function declaredEncoding(head: string, format: string): string | undefined {
  if (format === 'python') return PYTHON.exec(head)?.[1];
  return format === 'trizbort' ? XML.exec(head)?.[1] : undefined;
}
