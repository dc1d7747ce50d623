import { Composer, CST, type Document, Lexer, Parser, type YAMLError } from 'yaml';
import type { Finding } from '../../model/finding.js';
import { printable } from '../../util/text.js';
import { MAX_DEPTH, MAX_YAML_TOKENS, tooDeep, tooMany } from '../limits.js';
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

/** Counts before anything is built, which is far quicker than parsing. */
function refuseIfTooLong(text: string): void {
  if (text.length <= MAX_YAML_TOKENS) return;
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme === CST.SCALAR || lexeme === CST.DOCUMENT || lexeme[0] === ' ' || ++count <= MAX_YAML_TOKENS) continue;
    throw new Unreadable(tooMany(MAX_YAML_TOKENS, 'names, values, signs and line ends'));
  }
}

/** The library builds its tree by recursion, so the depth is checked first, as the text is split. */
function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error') return yield* parser.end();
    }
    // Beside the collections, the stack holds the document and a scalar.
    if (parser.stack.length > MAX_DEPTH + 2) throw new Unreadable(tooDeep(parser.offset - 1));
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

function faultOf(text: string, { code, message, pos }: YAMLError): Finding {
  const cause = printable(message.slice(0, 200)).replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());
  const at = Math.min(pos[0], text.trimEnd().length - 1);
  return pastingFault(text, at) ?? syntaxFault(`The YAML breaks here: ${cause}.`, HELP[code] ?? QUOTE_IT, at);
}

/** Left alone, the library makes an `Error` for every fault and warning, which may be millions. One is reported. */
function composerOfFirstFault(): Composer {
  // The library's own check of repeated keys takes quadratic time.
  const composer = new Composer({ uniqueKeys: false, resolveKnownTags: false, schema: 'core', merge: false });
  const hooks = composer as unknown as {
    onError(at: unknown, code: string, message: string, isWarning?: boolean): void;
  };
  const record = hooks.onError;
  let hasFault = false;
  hooks.onError = (source, code, message, isWarning) => {
    if (hasFault || isWarning) return;
    hasFault = true;
    record(source, code, message);
  };
  return composer;
}

/** The first two documents that are not empty. */
export function parseYaml(text: string): Document.Parsed[] {
  const source = text.replace(/\r(?!\n)/g, '\n');
  refuseIfTooLong(source);
  const documents: Document.Parsed[] = [];
  for (const document of composerOfFirstFault().compose(tokensOf(source), true, text.length)) {
    const { errors, contents } = document;
    if (errors[0]) throw new Unreadable(faultOf(text, errors[0]));
    if (contents && contents.range[1] > contents.range[0]) documents.push(document);
    if (documents.length === 2) break;
  }
  return documents;
}
