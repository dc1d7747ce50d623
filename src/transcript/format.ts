// mapkit's own transcripts. The first character of a line says what it is, so no text of a map can be misread.
import { jsonValueOf } from '../model/document.js';
import type { SavedGame } from '../model/generated/save.js';
import { DEFAULT_DIFFICULTY, type Difficulty, difficultyOf } from '../model/puzzles.js';
import { MAX_SEED } from '../util/seed.js';
import { printable, printableJson, quote } from '../util/text.js';
import { splitLines, withoutBlankEnds } from './lines.js';

const VERSION = 1;
const SIGNATURE = /^mapkit transcript (\d+)$/;
const INDENT = '  ';

export interface Header {
  /** The name of the map's file, without its folder. */
  readonly map: string | undefined;
  readonly mode: 'plain' | 'classic';
  readonly seed: number;
  readonly difficulty: Difficulty;
}

export type TranscriptStep =
  | { readonly kind: 'opening' }
  | { readonly kind: 'command'; readonly command: string }
  | { readonly kind: 'undo' }
  | { readonly kind: 'set'; readonly changes: Changes }
  | { readonly kind: 'comment'; readonly comment: string };

/** Fields of a saved game. `null` stands for one that is left out. */
export type Changes = { readonly [Field in keyof SavedGame]?: SavedGame[Field] | null };

export interface TranscriptEntry {
  readonly step: TranscriptStep;
  /** What the game says to it. */
  readonly text: readonly string[];
}

export interface Transcript {
  readonly header: Header;
  /** One is the opening. Each has its line in the file, counted from 1. */
  readonly entries: readonly (TranscriptEntry & { readonly line: number })[];
}

export class TranscriptError extends Error {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

/** In JSON's quotes, if an editor or a terminal might not keep it as it is. */
function spellValue(value: string): string {
  const isPlain = value === printable(value).trim() && !/^"|\p{Cs}/u.test(value);
  return isPlain ? value : printableJson(value);
}

function readValue(text: string): string {
  const value = text.startsWith('"') ? jsonValueOf(text) : undefined;
  return typeof value === 'string' ? value : text;
}

function writeHeader({ map, mode, seed, difficulty }: Header): string {
  const named = map === undefined ? '' : `map: ${spellValue(map)}\n`;
  return `mapkit transcript ${VERSION}\n${named}mode: ${mode}\nseed: ${seed}\ndifficulty: ${difficulty}\n`;
}

function headingOf(step: TranscriptStep): string[] {
  switch (step.kind) {
    case 'opening':
      return [];
    case 'command':
      return [`> ${spellValue(step.command)}`];
    case 'undo':
      return ['@ undo'];
    case 'set':
      return [`@ set ${printableJson(step.changes)}`];
    case 'comment':
      return [`#${printable(step.comment)}`];
  }
}

/** An entry as it follows `previous` in a file: after a blank line, unless a comment introduces it. */
export function writeEntry({ step, text }: TranscriptEntry, previous?: TranscriptEntry): string {
  const lines = [...headingOf(step), ...text.map((line) => INDENT + line)];
  return `${previous?.step.kind === 'comment' ? '' : '\n'}${lines.map((line) => `${line.trimEnd()}\n`).join('')}`;
}

export function writeTranscript(header: Header, entries: readonly TranscriptEntry[]): string {
  return writeHeader(header) + entries.map((entry, at) => writeEntry(entry, entries[at - 1])).join('');
}

function readSetting(text: string, line: number): Partial<Header> {
  const [, name, value = ''] = /^(\w+):\s*(.*)$/.exec(text) ?? [];
  const difficulty = difficultyOf(value);
  if (name === 'map') return { map: readValue(value) };
  if (name === 'mode' && (value === 'plain' || value === 'classic')) return { mode: value };
  if (name === 'seed' && /^\d+$/.test(value) && Number(value) <= MAX_SEED) return { seed: Number(value) };
  if (name === 'difficulty' && difficulty) return { difficulty };
  throw new TranscriptError(
    line,
    `${quote(text)} is not a setting. Those are like "map: cave.json", "mode: plain", "seed: 0" and "difficulty: expert".`,
  );
}

function readStep(text: string, line: number): TranscriptStep {
  if (text.startsWith('#')) return { kind: 'comment', comment: text.slice(1) };
  if (text.startsWith('>')) return { kind: 'command', command: readValue(text.slice(1).trim()) };
  if (text === '@ undo') return { kind: 'undo' };
  const changes = text.startsWith('@ set {') ? jsonValueOf(text.slice('@ set '.length)) : undefined;
  if (changes !== undefined) return { kind: 'set', changes: changes as Changes };
  throw new TranscriptError(
    line,
    text.startsWith('@')
      ? `${quote(text)} is neither "@ undo" nor "@ set" with a JSON object.`
      : `${quote(text)} must begin with "> " if it is a command, or with two spaces if the game says it.`,
  );
}

export function isOwnFormat(text: string): boolean {
  return /^\s*mapkit transcript \d/.test(text);
}

/** Reads a text for which `isOwnFormat` holds. */
export function readTranscript(text: string): Transcript {
  const lines = splitLines(text);
  const first = lines.findIndex((line) => line !== '');
  if (Number(SIGNATURE.exec(lines[first]!.trim())?.[1]) !== VERSION) {
    throw new TranscriptError(first + 1, `This mapkit reads version ${VERSION} of transcripts. Upgrade to open this.`);
  }
  let header: Header = { map: undefined, mode: 'plain', seed: 0, difficulty: DEFAULT_DIFFICULTY };
  const entries: { step: TranscriptStep; text: string[]; line: number }[] = [];
  let speaker: (typeof entries)[number] | undefined;
  const add = (step: TranscriptStep, line: number): (typeof entries)[number] =>
    entries[entries.push({ step, text: [], line }) - 1]!;
  for (let at = first + 1; at < lines.length; at++) {
    const [content, line] = [lines[at]!, at + 1];
    if (content === '') speaker?.text.push('');
    else if (content.startsWith('#')) add(readStep(content, line), line);
    else if (speaker === undefined && /^\w/.test(content)) header = { ...header, ...readSetting(content, line) };
    else {
      speaker ??= add({ kind: 'opening' }, line);
      if (content.startsWith(INDENT)) speaker.text.push(content.slice(INDENT.length));
      else speaker = add(readStep(content, line), line);
    }
  }
  if (speaker === undefined) add({ kind: 'opening' }, lines.length);
  return { header, entries: entries.map((entry) => ({ ...entry, text: withoutBlankEnds(entry.text) })) };
}

/** The map that a transcript says it is of, even if the rest cannot be read. */
export function mapNamedIn(text: string): string | undefined {
  const value = isOwnFormat(text) ? /^map:(.*)$/m.exec(text)?.[1]?.trim() : undefined;
  return value ? readValue(value) : undefined;
}
