import { printable, printableLines } from '../util/text.js';

export interface TestCase {
  readonly name: string;
  /** Missing if the case passed. `details` may have many lines. */
  readonly failure?: { readonly message: string; readonly details: string } | undefined;
  /** What a case that passed has to say. */
  readonly output?: string | undefined;
}

export interface TestSuite {
  /** The file that the cases are about. */
  readonly file: string;
  readonly cases: readonly TestCase[];
}

/** Markup, what a CI log would obey, and the characters that XML forbids although a terminal takes them. */
const SPECIAL = /[&<>"\ufffe\uffff\p{Cs}]|(?<=##)\[|:(?=:)/gu;
const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '[': '&#91;',
  ':': '&#58;',
};

const escapeXml = (text: string): string => text.replace(SPECIAL, (found) => ENTITIES[found] ?? '\ufffd');

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escapeXml(printable(String(value)))}"`)
    .join('');
}

function element(tag: string, text: string, values: Record<string, string> = {}): string {
  return `      <${tag}${attributes(values)}>${escapeXml(printableLines(text))}</${tag}>\n`;
}

function counts(cases: readonly TestCase[]): Record<string, number> {
  return { tests: cases.length, failures: cases.filter(({ failure }) => failure).length, errors: 0 };
}

function* suiteXml({ file, cases }: TestSuite): Iterable<string> {
  yield `  <testsuite${attributes({ name: file, ...counts(cases) })}>\n`;
  // GitLab keeps only the first of the cases that share a name.
  const seen = new Map<string, number>();
  for (const { name, failure, output } of cases) {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    const opening = `    <testcase${attributes({ classname: file, name: count > 1 ? `${name} (${count})` : name, file })}`;
    const body =
      (failure ? element('failure', failure.details, { message: failure.message }) : '') +
      (output ? element('system-out', output) : '');
    yield body ? `${opening}>\n${body}    </testcase>\n` : `${opening}/>\n`;
  }
  yield '  </testsuite>\n';
}

/** A JUnit XML document, in pieces. Any text is safe in any field. */
export function* junitXml(name: string, suites: readonly TestSuite[]): Iterable<string> {
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `<testsuites${attributes({ name, ...counts(suites.flatMap(({ cases }) => cases)) })}>\n`;
  for (const suite of suites) yield* suiteXml(suite);
  yield '</testsuites>\n';
}
