// Languages that games are written in, but that mapkit does not read.
import { endingOf, hasMapEnding } from './detect.js';
import type { Reading } from './source.js';
import { LIST_THE_PLACES, unreadable } from './unreadable.js';

interface OtherLanguage {
  readonly name: string;
  readonly endings: string;
  /** A line that no format which is read would have. */
  readonly sign?: RegExp;
  readonly help: string;
}

const SAMPLE_LENGTH = 65_536;

const printJson = (how?: string): string =>
  `Have the program print its rooms as JSON${how ? `, with ${how}` : ''}, and check that file. A table like {"Hall": {"north": "Attic"}, "Attic": {"south": "Hall"}} is enough.`;

const drawIt = (target: string): string =>
  `Play the game with a transcript on, let Trizbort's Automap draw it from that, and check the .trizbort file. Or write the map for mapkit, and export it with "mapkit convert --to ${target}".`;

/** A language comes before those whose signs it may also show. */
const LANGUAGES: readonly OtherLanguage[] = [
  { name: 'PHP', endings: 'php', sign: /^<\?php\b/m, help: printJson('json_encode($rooms)') },
  {
    name: 'C#',
    endings: 'cs csx',
    sign: /^using (System|Unity\w+)[\w.]*;|\bConsole\.(Write|Read)Line\(/m,
    help: printJson('JsonSerializer.Serialize(rooms)'),
  },
  { name: 'Kotlin', endings: 'kt kts', sign: /^fun \w+\(.*\{/m, help: printJson() },
  {
    name: 'Java',
    endings: 'java',
    sign: /^import javax?\.[\w.*]+;|^package [\w.]+;|^(public |final |abstract )*class \w+( (extends|implements) [\w, ]+)?\s*\{\s*(public|private|static)\b|^public (final )?class \w|\bSystem\.out\.print/m,
    help: printJson("Gson's toJson(rooms) or a loop of println"),
  },
  { name: 'Go', endings: 'go', sign: /^package \w+\s*$|^func \w+\(.*\{/m, help: printJson('json.Marshal(rooms)') },
  {
    name: 'Rust',
    endings: 'rs',
    sign: /^use \w+::|^(pub )?fn \w+\(/m,
    help: printJson('serde_json::to_string(&rooms)'),
  },
  {
    name: 'C++',
    endings: 'cpp cc cxx c++ hpp hh',
    sign: /^#include <[a-z_]+>|^using namespace \w+;/m,
    help: printJson('a loop that writes to std::cout'),
  },
  { name: 'C', endings: 'c h', sign: /^#include ?[<"][\w/]+\.h[>"]/m, help: printJson('a loop of printf') },
  {
    name: 'TypeScript',
    endings: 'ts tsx mts cts',
    sign: /^(export )?(interface \w+ \{|(const|let) \w+: [^=\n]{1,80}=)/m,
    help: printJson('console.log(JSON.stringify(rooms))'),
  },
  {
    name: 'JavaScript',
    endings: 'js jsx mjs cjs',
    sign: /^(export )?((const|let|var) [\w$]+ ?=|(async )?function ?[\w$]*\(.*\{)|^(module\.exports ?=|export default |import .* from ['"])/m,
    help: printJson('console.log(JSON.stringify(rooms))'),
  },
  {
    name: 'Lua',
    endings: 'lua',
    sign: /^local (function )?\w+ ?[=(]/m,
    help: printJson('json.encode(rooms) from a JSON library'),
  },
  {
    name: 'Inform 6',
    endings: 'inf',
    sign: /^(Include "(Parser|VerbLib|Grammar)(\.h)?";|Constant Story )/im,
    help: drawIt('inform6'),
  },
  {
    name: 'Inform 7',
    endings: 'ni i7 i7x',
    sign: /^(?!#)[\w '-]{1,80} is (a room\b|(north|south|east|west) of )/m,
    help: drawIt('inform7'),
  },
  { name: 'ink', endings: 'ink', sign: /^={2,} ?\w+ ?=*\s*$[\s\S]*-> ?\w/m, help: LIST_THE_PLACES },
  {
    name: 'Ruby',
    endings: 'rb',
    sign: /^require(_relative)? ['"]|^[ \t]*(puts ['"]|attr_(accessor|reader) :|elsif )|^end\s*$/m,
    help: printJson('puts JSON.generate(rooms)'),
  },
  { name: 'Perl', endings: 'pm', sign: /^use strict;/m, help: printJson('encode_json(\\%rooms)') },
  { name: 'Perl or Prolog', endings: 'pl', help: printJson() },
  { name: 'Swift', endings: 'swift', help: printJson('JSONEncoder') },
  { name: 'Dart', endings: 'dart', help: printJson('jsonEncode(rooms)') },
  { name: 'GDScript', endings: 'gd', help: printJson('JSON.stringify(rooms)') },
  { name: 'Scala', endings: 'scala', help: printJson() },
  { name: 'Haskell', endings: 'hs', help: printJson() },
  { name: 'Lisp', endings: 'lisp clj scm rkt', help: printJson() },
  { name: 'BASIC', endings: 'bas vb', help: printJson() },
  { name: 'a shell script', endings: 'sh bash bat ps1', help: LIST_THE_PLACES },
  { name: "Ren'Py", endings: 'rpy', help: LIST_THE_PLACES },
  { name: 'ZIL', endings: 'zil', help: LIST_THE_PLACES },
  {
    name: 'a Jupyter notebook',
    endings: 'ipynb',
    help: 'Save its code as Python, with "jupyter nbconvert --to script", and check that file.',
  },
];

/** The reading of a file whose ending, or else whose text, shows it to be in another language. */
export function asOtherLanguage(reading: Reading, file: string, text: string): Reading | undefined {
  const ending = endingOf(file).slice(1);
  // A story, or a broken map in JSON, may quote any language.
  const isOpen = reading.document === undefined && !/^\s*(::|<(?!\?php)|[{[]\s*["{[])/.test(text);
  const sample = isOpen ? text.slice(0, SAMPLE_LENGTH) : '';
  const named = LANGUAGES.find(({ endings }) => endings.split(' ').includes(ending));
  const language = named ?? LANGUAGES.find(({ sign }) => sign?.test(sample));
  if (!language) return undefined;
  const message = `The file ${named ? 'is' : 'looks like'} ${language.name}, which mapkit does not read.`;
  const finding = { rule: 'not-read', message, help: language.help, path: [], span: { start: 0, end: 0 } } as const;
  return { ...unreadable('unknown', finding), isNotAMap: !hasMapEnding(file) };
}
