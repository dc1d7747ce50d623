// The shapes of Inform 6 source.

/** A property holds no more values than this. */
export const MAX_VALUES = 32;
const LONGEST_WORD = 9;

export const OPERATORS = {
  and: '&&',
  or: '||',
  always: 'true',
  never: 'false',
  atLeast: (count: number, parts: readonly string[]): string =>
    `${parts.map((part) => `(${part})`).join(' + ')} >= ${count}`,
};

type Entry = string | false | undefined;

export const indent = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

export function block(head: string, body: readonly string[]): string[] {
  return body.length === 1 ? [`${head} ${body[0]}`] : [`${head} {`, ...indent(body), '}'];
}

export function routine(property: string, body: readonly string[], parameter = ''): string {
  return [`${property} [${parameter && ` ${parameter}`};`, ...indent(body), ']'].join('\n    ');
}

export function objectOf(head: string, properties: readonly Entry[], attributes: readonly Entry[]): string {
  const has = attributes.filter(Boolean).join(' ');
  return `${head}\n  with\n    ${properties.filter(Boolean).join(',\n    ')}${has && `\n  has ${has}`};\n`;
}

export function dictionaryWords(words: readonly string[]): string[] {
  return [...new Set(words.map((word) => `'${word.slice(0, LONGEST_WORD)}//'`))].slice(0, MAX_VALUES);
}

export function procedure(name: string, body: readonly string[]): string {
  return [`[ ${name};`, ...indent(body), '];'].join('\n');
}
