// The shapes of SugarCube source.
import { directionOf } from '../../model/directions.js';
import { fitsBrackets } from './escape.js';

export const OPERATORS = {
  and: 'and',
  or: 'or',
  always: 'true',
  never: 'false',
  atLeast: (count: number, parts: readonly string[]): string =>
    `${parts.map((part) => `((${part}) ? 1 : 0)`).join(' + ')} gte ${count}`,
};

export const HERE = '`passage()`';

/** A test, and what is shown if it is the first to hold. */
export type Case = readonly [test: string | undefined, markup: string];

export function choose(cases: readonly Case[], otherwise = ''): string {
  const branches = cases.filter(([test]) => test !== undefined);
  if (branches.length === 0) return otherwise;
  const tests = branches.map(([test, markup], index) => `<<${index === 0 ? 'if' : 'elseif'} ${test}>>${markup}`);
  return `${tests.join('')}${otherwise && `<<else>>${otherwise}`}<</if>>`;
}

/** `label` and `target` are arguments of the macro. */
export function link(label: string, target: string, statements: readonly string[]): string {
  return `<<link ${label} ${target}>>${statements.join('')}<</link>>`;
}

export const set = (variable: string, value: string | number | boolean): string => `<<set ${variable} to ${value}>>`;

/** As the argument of a macro, any expression but a lone string goes in backquotes. */
export const argument = (expression: string): string =>
  /^"[^"]*"$/.test(expression) ? expression : `\`${expression}\``;

/** Each on a line of its own in the source, with no line break added to what is shown. */
export const continued = (parts: readonly string[]): string =>
  parts.map((part) => (part.endsWith('>>') ? `${part}\\\n` : part)).join('');

export function onlyIf(test: string, markup: string): string {
  if (markup === '' || test === OPERATORS.never) return '';
  return test === OPERATORS.always ? markup : choose([[test, markup]]);
}

export const line = (markup: string): string => `${markup}\n`;

/** The form of link that Twine draws an arrow for, if both names can stand in it. */
export function bracketLink(label: string, target: string): string | undefined {
  // SugarCube tries a link's text as code, so any but a direction goes in quotes.
  const text = directionOf(label) ? label : `"${label}"`;
  return fitsBrackets(label) && fitsBrackets(target) ? `[[${text}->${target}]]` : undefined;
}
