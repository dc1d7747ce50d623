// The first turns of a program, played to find its rooms.
import type { FoundRooms } from '../../infer/find-rooms.js';
import type { Origin } from '../../shared/value.js';
import { dataIn, findMap, isBetter, looseData, type NamedData } from '../find-map.js';
import { Interpreter, type PausedProgram, SCENE, type SceneNamer } from '../interpreter/interpreter.js';
import type { PythonProgram } from '../program.js';
import { PaperExplorer } from './explorer.js';
import { Baseline } from './facts.js';
import type { PaperState, PaperStep } from './graph.js';

const SET_UP_STEPS = 300_000;
const STEPS_A_CHARACTER = 2;
const SCOUTING_STEPS = 120_000;
const MAX_PROMPTS_SEARCHED = 12;
const MAX_ENTRIES = 8;

export interface FirstTurn {
  readonly interpreter: Interpreter;
  /** The step from the top of the program. */
  readonly setUp: PaperStep;
  /** The function that plays the game, if the program never calls it. */
  readonly entry: string | undefined;
}

export interface ProgramData {
  readonly data: readonly NamedData[];
  readonly found: FoundRooms | undefined;
  /** The first prompt at which the map is whole. */
  readonly state: PaperState | undefined;
}

function openAt(program: PythonProgram, size: number, nameScene?: SceneNamer, entry?: string): FirstTurn {
  const interpreter = new Interpreter(program, SET_UP_STEPS + size * STEPS_A_CHARACTER, entry, nameScene);
  interpreter.usage.liveNames.add(SCENE);
  const { beginning } = interpreter;
  const first = new PaperExplorer(interpreter, new Baseline(interpreter, beginning), beginning);
  const steps = first.try(first.root, '');
  const setUp = steps.find(({ to }) => to) ?? steps[0]!;
  return { interpreter, setUp, entry };
}

export function open(program: PythonProgram, size: number, nameScene?: SceneNamer): FirstTurn {
  const opening = openAt(program, size, nameScene);
  if (opening.setUp.outcome !== 'end') return opening;
  const entries = program.main.statements.flatMap((statement) =>
    statement.type === 'def' && statement.parameters.every(({ fallback }) => fallback) ? [statement.name] : [],
  );
  const likely = entries.filter((name) => /main|play|game|start|run/i.test(name)).reverse();
  for (const entry of likely.slice(0, MAX_ENTRIES)) {
    const other = openAt(program, size, nameScene, entry);
    if (other.setUp.to) return other;
  }
  return opening;
}

export function dataAt(interpreter: Interpreter, { changes, scopes }: PausedProgram): NamedData[] {
  interpreter.heap.restore(changes);
  return dataIn([interpreter.modules, ...scopes]);
}

export function scout(interpreter: Interpreter, snapshot: PausedProgram): PaperExplorer {
  const explorer = new PaperExplorer(interpreter, new Baseline(interpreter, snapshot), snapshot);
  explorer.explore(SCOUTING_STEPS);
  return explorer;
}

/** The map of a program that asks for commands. The heap is left as it is when the map is first whole. */
export function findPlayedMap(explorer: PaperExplorer, interpreter: Interpreter): ProgramData {
  const indexed: ReadonlySet<Origin> = interpreter.usage.indexed;
  const firsts = new Map([...explorer.states.values()].toReversed().map((state) => [state.snapshot.place, state]));
  const order = [...explorer.states.values()].filter((state) => firsts.get(state.snapshot.place) === state);
  let best: ProgramData = { data: [], found: undefined, state: explorer.root };
  for (const state of order.slice(0, MAX_PROMPTS_SEARCHED)) {
    const data = dataAt(interpreter, state.snapshot);
    const found = findMap(data, indexed);
    // An exit that play opens makes no better map.
    const isFuller = (one: FoundRooms, other: FoundRooms): boolean =>
      one.container !== other.container && one.passages.size !== other.passages.size;
    if (found && (!best.found || (isFuller(found, best.found) && isBetter(found, best.found, indexed))))
      best = { data, found, state };
  }
  const data = dataAt(interpreter, best.state!.snapshot);
  const loose = findMap(looseData(interpreter.made.values()), indexed);
  const isLooseBetter =
    loose &&
    (!best.found ||
      (indexed.has(loose.container.at) && !indexed.has(best.found.container.at) && loose.weight > best.found.weight));
  return { ...best, data, found: isLooseBetter ? loose : best.found };
}

/** The data of a program that could not be played. Undefined if there is too much to work out. */
export function skimData(
  program: PythonProgram,
  { setUpSteps }: Interpreter,
): (ProgramData & { readonly interpreter: Interpreter; readonly snapshot: PausedProgram }) | undefined {
  const interpreter = new Interpreter(program, setUpSteps);
  if (!interpreter.skim()) return undefined;
  const { indexed } = interpreter.usage;
  const kept = dataIn([interpreter.modules]);
  const inCalls = dataIn([interpreter.modules, ...interpreter.skimmed.values()]);
  const found = findMap(kept, indexed) ?? findMap([...inCalls, ...looseData(interpreter.made.values())], indexed);
  const snapshot = {
    ...interpreter.beginning,
    changes: interpreter.heap.changes,
    scopes: [...interpreter.skimmed.values()],
  };
  return {
    interpreter,
    snapshot,
    data: [...inCalls, ...looseData(interpreter.made.values())],
    found,
    state: undefined,
  };
}
