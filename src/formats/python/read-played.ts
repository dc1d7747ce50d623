import { quote } from '../../util/text.js';
import type { ImportedMap } from '../shared/imported-map.js';
import { type ForeignFile, importMap } from '../shared/pipeline.js';
import type { Reading, ReadOptions } from '../source.js';
import type { SourceFiles } from '../source-files.js';
import { partsOf } from './find-map.js';
import { PYTHON_IMPORTER } from './guessers.js';
import { SCENE } from './interpreter/interpreter.js';
import { speaksOfRooms } from './likeness.js';
import type { PaperExplorer } from './play/explorer.js';
import { pathTo } from './play/graph.js';
import { type FirstTurn, open, scout } from './play/opening.js';
import { sceneNamer } from './play/scenes.js';
import { type EndlessWalk, walkMap } from './play/walk.js';
import { CHEERFUL } from './play/words.js';
import { type Playtest, playtest } from './playtest.js';
import type { PythonProgram } from './program.js';
import { writeRules } from './rules/write-rules.js';
import type { Wording } from './wording.js';

export interface PythonOptions extends ReadOptions {
  /** Is shown the plays on paper, and the map as its data has it, before the map is fitted to them. */
  readonly onPlayed?: (game: Playtest, map: ImportedMap) => void;
}

/** A program that has been started on paper. */
export interface OpenedProgram extends FirstTurn {
  readonly files: SourceFiles;
  readonly file: ForeignFile;
  readonly options: PythonOptions;
  readonly wording: Wording;
  readonly firstTurns: PaperExplorer | undefined;
}

export function readPlayed(
  game: Playtest,
  map: ImportedMap,
  { wording, options, entry, file }: OpenedProgram,
): Reading {
  options.onPlayed?.(game, map);
  writeRules(game, wording, map, new Set(options.win?.map((name) => map.resolve(name))));
  // The win that was played is no proof against endings that the user has moved.
  if (options.villain ?? options.lose?.[0])
    map.unsettling = (map.unsettling ?? []).filter(({ isSafeguard }) => !isSafeguard);
  if (entry) map.notes.push(`The game is taken to begin with ${quote(`${entry}()`)}, which the file never calls.`);
  game.interpreter.heap.restore(game.explorer.root.snapshot.changes);
  return importMap(map, file, PYTHON_IMPORTER, { unread: [], options });
}

/** Undefined if no map of at least `least` rooms can be made by walking the game. */
function walk(opened: OpenedProgram, least = 0): [Playtest, ImportedMap] | EndlessWalk | undefined {
  const { interpreter, firstTurns, setUp, wording, options, files } = opened;
  const walked =
    firstTurns && (!options.isFound || speaksOfRooms(files)) ? walkMap(firstTurns, interpreter) : undefined;
  if (!walked || !('map' in walked)) return walked;
  if (walked.map.rooms.length < least) return undefined;
  const { map, state, scouted, position } = walked;
  const mapParts = partsOf(map.rooms.flatMap(({ body }) => body ?? []));
  const intro = [setUp, ...pathTo(state.parent)];
  const game = playtest({ interpreter, scouted, position, intro, mapParts, wording, start: options.start }, map);
  const rooms = position.key === SCENE ? 'the prompts that came up' : `the values that ${quote(position.key)} took`;
  map.notes.push(`The rooms are ${rooms} in play, so any that no play reaches are not checked.`);
  return game && [game, map];
}

export function readWalked(opened: OpenedProgram, least?: number): Reading | EndlessWalk | undefined {
  const walked = walk(opened, least);
  return Array.isArray(walked) ? readPlayed(...walked, opened) : walked;
}

/** Any program has prompts, so they are taken for rooms only where a play ends in plain words of winning. */
export function readScenes(program: PythonProgram, size: number, before: OpenedProgram): Reading | undefined {
  if (!before.firstTurns || before.wording.cheers.length === 0 || before.options.isFound) return undefined;
  const opening = open(
    program,
    size,
    sceneNamer((offset) => before.files.lineOf(offset)),
  );
  const first = opening.setUp.to?.snapshot;
  const opened = { ...before, ...opening, firstTurns: first && scout(opening.interpreter, first) };
  const walked = walk(opened);
  if (!Array.isArray(walked)) return undefined;
  const isWon = walked[0].finales.wins.some(
    ({ type, tone, finales }) => type === 'win' && tone >= CHEERFUL && finales.some(({ last }) => !last.to),
  );
  return isWon ? readPlayed(...walked, opened) : undefined;
}
