import { SaxesParser } from 'saxes';
import type { Finding, Span } from '../../model/finding.js';
import { printable } from '../../util/text.js';
import { MAX_DEPTH, pastLimit } from '../limits.js';
import { syntaxFault } from '../unreadable.js';

/** Element and attribute names are in lower case, since Trizbort ignores their case. */
export interface XmlElement {
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: XmlElement[];
  /** The opening tag, up to the end of its `name` attribute if it has one. */
  readonly span: Span;
  text: string;
}

export interface XmlText {
  /** As much as was read before any fault. */
  readonly root: XmlElement | undefined;
  readonly fault: Finding | undefined;
}

const MEND = 'Mend the XML here, or save the map from Trizbort again.';

function spanOfTag(text: string, end: number): Span {
  const start = text.lastIndexOf('<', end - 1);
  const name = /\sname\s*=\s*("[^"]*"|'[^']*')/i.exec(text.slice(start, end));
  return { start, end: name ? start + name.index + name[0].length : end };
}

export function parseXml(text: string): XmlText {
  // Blank lines before the declaration are against the standard, and harmless.
  const skipped = Math.max(0, text.search(/\S/));
  const parser = new SaxesParser();
  const here = (): number => Math.min(text.length, skipped + parser.position);
  const open: XmlElement[] = [];
  let root: XmlElement | undefined;
  let fault: Finding | undefined;
  const stop = (finding: Finding): never => {
    fault = finding;
    throw new SyntaxError(finding.message);
  };
  const addText = (piece: string): void => {
    const parent = open.at(-1);
    if (parent) parent.text += piece;
  };
  parser.on('opentag', ({ name, attributes }) => {
    const span = spanOfTag(text, here());
    if (open.length === MAX_DEPTH) {
      stop(pastLimit(`Elements are nested more than ${MAX_DEPTH} deep here, which is the limit.`, MEND, span.start));
    }
    const lowered = new Map(Object.entries(attributes).map(([key, value]) => [key.toLowerCase(), value]));
    const element: XmlElement = { name: name.toLowerCase(), attributes: lowered, children: [], span, text: '' };
    open.at(-1)?.children.push(element);
    open.push(element);
    root ??= element;
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', ({ message }) => {
    const cause = printable(message.replace(/^\d+:\d+: |\.$/g, '').slice(0, 200));
    const at = Math.max(0, here() - 1);
    const code = text.charCodeAt(at).toString(16).toUpperCase().padStart(4, '0');
    const which = cause.startsWith('disallowed character') ? ` (U+${code})` : '';
    stop(syntaxFault(`The XML breaks here: ${cause}${which}.`, MEND, at));
  });
  try {
    parser.write(text.slice(skipped)).close();
  } catch (error) {
    if (!fault) throw error;
  }
  return { root, fault };
}

export function childrenOf(parent: XmlElement | undefined, name: string): XmlElement[] {
  return parent?.children.filter((child) => child.name === name) ?? [];
}
