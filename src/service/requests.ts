// What the service can be asked. All that goes in and comes out survives a structured clone.

import type { Walkthrough } from '../analyze/walkthrough.js';
import type { Edit } from '../edit/editable.js';
import type { Renaming } from '../edit/rename.js';
import type { GameState } from '../engine/state.js';
import { layOut } from '../layout/index.js';
import type { Layout } from '../layout/layout.js';
import type { Verdict } from '../model/finding.js';
import type { SavedGame } from '../model/generated/save.js';
import { withImpassablePuzzlesShut } from '../model/redirect.js';
import { UNDEFINED_ROOM, type World } from '../model/world.js';
import type { Command } from '../semantics/command.js';
import type { Simulation, SimulationOptions } from '../simulate/simulate.js';
import { createBudget } from '../util/budget.js';
import { quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import type { FixOptions } from '../validate/fix.js';
import { solveSource } from '../validate/opaque/walkthrough.js';
import type { Diagnostic, FileReport } from '../validate/report.js';
import { type ValidateOptions, validate } from '../validate/validate.js';
import type { DrawnChart } from './chart.js';
import type { CheckOptions, Identity, MapCheck, PlacedFinding } from './check.js';
import type { MapDrawing } from './draw.js';
import type { LoadedMap } from './map-files.js';
import { findOutlook, findVerdict, type Outlook } from './outlook.js';
import type { OfferedEdit } from './remedies.js';
import { gameAfter, type RouteLines, type TracedStep, traceRoute } from './trace.js';
import { whyStuck } from './why-stuck.js';

interface Timed {
  /** Seconds that the search may take. */
  readonly budget?: number | undefined;
}

interface InPlay extends Timed {
  readonly state: GameState;
}

/** An edit gives the new text, and saving that is left to the host. */
interface Requests {
  validate(params: Omit<ValidateOptions, 'onProgress'>): FileReport;
  check(params: CheckOptions): MapCheck;
  identify(params: Record<string, never>): Identity;
  solve(params: Timed & { readonly cover?: 'rooms' | undefined; readonly seed?: number | undefined }): Walkthrough;
  layOut(params: Record<string, never>): Layout;
  fix(params: Omit<FixOptions, 'onProgress'>): Edit & { readonly report: FileReport };
  remedy(params: { readonly findings: readonly PlacedFinding[] }): OfferedEdit[];
  format(params: Record<string, never>): string;
  rename(params: Renaming): Edit;
  verdict(params: InPlay): Verdict;
  outlook(params: InPlay & { readonly maxPlanned: number; readonly earlier?: readonly Command[] | undefined }): Outlook;
  whyStuck(params: InPlay & { readonly before: GameState }): string;
  trace(params: RouteLines): TracedStep[];
  gameAfter(params: RouteLines): SavedGame;
  chart(params: Timed): DrawnChart;
  draw(params: { readonly findings: readonly Diagnostic[] }): MapDrawing;
  simulate(params: SimulationOptions): Simulation & { readonly roomIds: readonly string[] };
}

export type RequestName = keyof Requests;
export type ParamsOf<Name extends RequestName> = Parameters<Requests[Name]>[0];
export type ResultOf<Name extends RequestName> = ReturnType<Requests[Name]>;

type Handlers = {
  [Name in RequestName]: (map: LoadedMap, params: ParamsOf<Name>) => ResultOf<Name> | Promise<ResultOf<Name>>;
};

/** A diagnostic hides its `fix` from JSON, and so from a clone too. */
function withPlainFixes(report: FileReport): FileReport {
  return {
    ...report,
    diagnostics: report.diagnostics.map((found) => ({ ...found, ...(found.fix && { fix: found.fix }) })),
  };
}

function playableWorld(map: LoadedMap): World {
  const world = map.world();
  if (world && world.start !== UNDEFINED_ROOM) return world;
  throw new UserError(`${quote(map.source.file)} is not a map with a start room.`, 1);
}

const searchedWorld = (map: LoadedMap): World => withImpassablePuzzlesShut(playableWorld(map));

const HANDLERS: Handlers = {
  validate: ({ source }, options) => withPlainFixes(validate(source, options).report),
  check: async ({ source }, options) => (await import('./check.js')).check(source, options),
  identify: async ({ source }) => (await import('./check.js')).identify(source),
  solve: (map, { budget, cover, seed }) =>
    solveSource(map.source, map.world(), { cover, seed, budget: createBudget(budget) }).walkthrough,
  layOut: (map) => layOut(playableWorld(map)),
  async fix({ source }, options) {
    const { fixMap } = await import('../validate/fix.js');
    const { content, done, validation } = await fixMap(source, options);
    return { text: content.text, done, report: withPlainFixes(validation.report) };
  },
  remedy: async ({ source }, { findings }) => (await import('./remedies.js')).remediesFor(source, findings),
  format: async ({ source }) => (await import('../edit/format.js')).formatMap(source),
  async rename({ source }, renaming) {
    const { rename } = await import('../edit/rename.js');
    const { asPlayed } = await import('../validate/as-played.js');
    return rename(source, renaming, asPlayed);
  },
  verdict: (map, { state, budget }) => findVerdict(searchedWorld(map), state, createBudget(budget)),
  outlook: (map, { state, budget, maxPlanned, earlier }) =>
    findOutlook(searchedWorld(map), state, createBudget(budget), maxPlanned, earlier),
  whyStuck: (map, { state, before, budget }) => whyStuck(searchedWorld(map), state, before, createBudget(budget)),
  trace: (map, route) => traceRoute(playableWorld(map), route),
  gameAfter: (map, route) => gameAfter(playableWorld(map), route),
  async chart(map, { budget }) {
    const { drawPuzzleChart } = await import('./chart.js');
    return drawPuzzleChart(map.source, playableWorld(map), budget);
  },
  async draw(map, { findings }) {
    const { drawWithText } = await import('./draw.js');
    return drawWithText(map.source, playableWorld(map), findings);
  },
  async simulate(map, options) {
    const { simulate } = await import('../simulate/simulate.js');
    const world = playableWorld(map);
    return { ...simulate(world, options), roomIds: world.roomIds };
  },
};

export async function answer<Name extends RequestName>(
  map: LoadedMap,
  name: Name,
  params: ParamsOf<Name>,
): Promise<ResultOf<Name>> {
  return HANDLERS[name](map, params);
}
