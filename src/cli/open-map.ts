import type { MapSource, ReadOptions } from '../formats/source.js';
import { readMapFile } from '../node/read-map.js';
import { countOf, printable } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import type { FileReport } from '../validate/report.js';
import {
  isPlayableMap,
  type PlayableMap,
  type ValidateOptions,
  type Validation,
  validate,
} from '../validate/validate.js';
import { WITHOUT_SLOW_WARNINGS } from './budget.js';
import { checkIsOneMap, checkNotPartOfMap, type WrittenFlags } from './check-inputs.js';
import { say } from './output.js';
import { startProgress } from './terminal.js';

const MAX_ERRORS_MENTIONED = 3;

/** Says on standard error what was guessed in reading a map, and its first few errors. */
export function mentionProblems({ file, notes, diagnostics }: FileReport): void {
  const name = printable(file);
  for (const note of notes) say(`${name}: note: ${note}`);
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  for (const { file: within = file, line, column, rule, message } of errors.slice(0, MAX_ERRORS_MENTIONED)) {
    say(`${printable(within)}:${line}:${column} error ${rule}: ${message}`);
  }
  const more = errors.length - MAX_ERRORS_MENTIONED;
  if (more > 0) say(`${name}: ${countOf(more, 'more error')}; "mapkit validate" lists them all.`);
}

/** Says that a command takes the side of the player, where the verdict hangs on what was not understood. */
export function mentionProviso({ file, proviso }: FileReport): void {
  if (proviso === undefined) return;
  say(`${printable(file)}: note: The verdict is unknown: ${proviso}. What is not modelled goes the player's way here.`);
}

type OpenOptions = ReadOptions & ValidateOptions & WrittenFlags;

function checkSource(path: string, source: MapSource, options: OpenOptions): Validation {
  checkIsOneMap(source);
  checkNotPartOfMap(options, path, source);
  const progress = startProgress();
  try {
    return validate(source, { ...options, onProgress: progress.update });
  } finally {
    progress.clear();
  }
}

/** Reads and validates a map, showing progress if that is slow. */
export async function checkMap(path: string, options: OpenOptions): Promise<Validation> {
  return checkSource(path, await readMapFile(path, options), options);
}

/** As `openMap`, for a map that is already read. */
export function openSource(path: string, source: MapSource, options: OpenOptions): PlayableMap {
  const validation = checkSource(path, source, { rules: WITHOUT_SLOW_WARNINGS, ...options });
  const { report } = validation;
  mentionProblems(report);
  mentionProviso(report);
  if (!isPlayableMap(validation)) {
    const help = report.diagnostics.find(({ severity }) => severity === 'error')?.help ?? '';
    throw new UserError(`${printable(report.file)} cannot be used as a map. ${help}`.trim(), 1);
  }
  return validation;
}

/**
 * Opens a map for any command but `validate`. Errors are mentioned and do not stop it, unless the map is invalid.
 * A command that shows warnings too passes `rules` of its own.
 */
export async function openMap(path: string, options: ReadOptions & ValidateOptions): Promise<PlayableMap> {
  return openSource(path, await readMapFile(path, options), options);
}
