import { Composer, type CST, type Document, Lexer, Parser, type YAMLError } from 'yaml';
import type { Finding } from '../../model/finding.js';
import { printable } from '../../model/text.js';
import { MOST_DEPTH, tooDeep } from '../limits.js';
import { syntaxFault } from '../unreadable.js';

/** Ends the reading of a file, from however deep inside it. */
export class Unreadable extends Error {
  constructor(readonly finding: Finding) {
    super(finding.message);
  }
}

const QUOTE_IT = 'Put the text in quotes if it has a colon or starts with a sign; otherwise check the indentation.';
const HELP: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  BAD_INDENT: 'Line this up with the entries beside it, and close any bracket above.',
  MISSING_CHAR: 'Look for a missing quote, comma or colon, and check the indentation.',
  BAD_DQ_ESCAPE: 'Write a backslash twice, or use single quotes.',
};

/** The library builds its tree by recursion, so the depth is checked first, as the text is split. */
function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // Beside the collections, the stack holds the document and a scalar.
    if (parser.stack.length > MOST_DEPTH + 2) throw new Unreadable(tooDeep(parser.offset - 1));
  }
  yield* parser.end();
}

/** What text picks up from a web page or a chat, and the library's message would not name. */
function pastingFault(text: string, at: number): Finding | undefined {
  if (text.trimStart().startsWith('```')) {
    return syntaxFault(
      'The YAML is inside a Markdown code fence.',
      'Remove the lines that start with ```.',
      text.indexOf('`'),
    );
  }
  const lineStart = text.lastIndexOf('\n', at) + 1;
  const found = /^(?:[ \t]*|[^\n:]*:)\u00a0/.exec(text.slice(lineStart));
  if (!found) return undefined;
  const message = 'This is a no-break space, which YAML does not count as a space.';
  return syntaxFault(message, 'Replace each one with an ordinary space.', lineStart + found[0].length - 1);
}

/** The documents that are not empty. */
export function parseYaml(text: string): Document.Parsed[] {
  // The library's own check of repeated keys takes quadratic time.
  const composer = new Composer({ uniqueKeys: false, resolveKnownTags: false, schema: 'core', merge: false });
  const documents = [...composer.compose(tokensOf(text.replace(/\r(?!\n)/g, '\n')), true, text.length)];
  const error = documents.find(({ errors }) => errors.length > 0)?.errors[0];
  if (error) {
    const cause = printable(error.message.slice(0, 200)).replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());
    const at = Math.min(error.pos[0], text.trimEnd().length - 1);
    throw new Unreadable(
      pastingFault(text, at) ?? syntaxFault(`The YAML breaks here: ${cause}.`, HELP[error.code] ?? QUOTE_IT, at),
    );
  }
  return documents.filter(({ contents }) => contents && contents.range[1] > contents.range[0]);
}
