// Routes through a Python game in its own words. They are only foreseen: the checks believe what the program prints.
import {
  isMove,
  type PaperState,
  type PaperStep,
  pathTo,
  stepsOf as stepsFrom,
  typedIn,
} from '../../../formats/python/play/graph.js';
import { QUITTING } from '../../../formats/python/play/words.js';
import type { Playtest } from '../../../formats/python/playtest.js';
import { readPython } from '../../../formats/python/read.js';
import type { PaperEnding } from '../../../formats/python/rules/finales.js';
import { type ImportedMap, nameOfTarget } from '../../../formats/shared/imported-map.js';
import { addTo, groupBy } from '../../../util/groups.js';
import type { PlayableMap } from '../../../validate/validate.js';
import { isShowdown } from './by-map.js';
import { type PaperEdge, PaperGraph, spellingOf, type WrittenTable } from './paper-graph.js';
import type { EndingRoute, GuidedRoute, GuidedStep, Routes } from './route.js';
import { firstOfKind, nearest, planBestTry, planExits, type RouteEdge, stepsOf } from './search.js';

const MAX_WINS_COMPARED = 50;

function tableOf({ rooms }: ImportedMap): WrittenTable {
  return new Map(
    rooms.map((room) => [
      room,
      { exits: room.exits.map((exit) => ({ ...exit })), items: room.items.map(({ name }) => name) },
    ]),
  );
}

/** The importer lets go of its plays, which are large, so the file is read once more to see them. */
async function playOnPaper({ source }: PlayableMap): Promise<[Playtest, WrittenTable] | undefined> {
  let played: [Playtest, WrittenTable] | undefined;
  const onPlayed = (game: Playtest, map: ImportedMap): void => {
    played = [game, tableOf(map)];
  };
  await readPython(source.text, { onPlayed }, source.files);
  return played;
}

const wordsOf = ({ lines }: PaperEnding): string[] => lines.map(({ text }) => text);

/** Goes by where the code leads and not where the table does, so that a wrong exit fails only the check of exits. */
const asCoded = (route: GuidedRoute): GuidedRoute =>
  route.map((step, index) => ({ ...step, to: route[index + 1]?.from ?? step.to }));

/** Groups the steps of a play into commands and their answers. */
function pathOf(graph: PaperGraph, steps: readonly PaperStep[]): PaperEdge[] {
  const commands: PaperStep[][] = [];
  steps.forEach((step, index) => {
    if (index > 0 && graph.raisesQuestion(steps[index - 1]!)) commands.at(-1)!.push(step);
    else commands.push([step]);
  });
  return commands.map((played) => graph.edgeOf(played));
}

/** The win that leaves least to chance, and of those the shortest. */
function findWin({ finales }: Playtest, graph: PaperGraph): [PaperEdge[], EndingRoute] | undefined {
  const wins = finales.wins.flatMap(({ type, finales: all }) =>
    all
      .filter(({ step }) => !step.from.isImagined && (type === 'win' || !QUITTING.test(typedIn(step))))
      .slice(0, MAX_WINS_COMPARED)
      .map((ending) => ({ ending, isCertain: type === 'win', path: pathOf(graph, pathTo(ending.last)) })),
  );
  const chanceIn = (path: PaperEdge[]): number => path.filter(({ step }) => step.isChancy).length;
  const [best] = wins.sort((a, b) => chanceIn(a.path) - chanceIn(b.path) || a.path.length - b.path.length);
  if (!best) return undefined;
  const { ending, isCertain, path } = best;
  // A game may say that it is won, and want another line before it stops.
  const last = ending.last === ending.step ? path.length - 1 : path.findLastIndex(({ step }) => step.kind !== 'other');
  const route = asCoded(stepsOf(path)).map((step, index) => ({ ...step, isLast: index >= last }));
  return [path, { route, words: isCertain ? wordsOf(ending) : [], isCertain }];
}

function findLoss({ finales }: Playtest, graph: PaperGraph, { world }: PlayableMap): EndingRoute | undefined {
  const endings = new Map(
    finales.conclusions.flatMap(({ type, finales: all }) =>
      all.map((ending) => [ending.step, { type, ending }] as const),
    ),
  );
  const endOf = (edge: RouteEdge<PaperState>) => endings.get((edge as PaperEdge).played.at(-1)!);
  const meetsVillain = (edge: RouteEdge<PaperState>): boolean =>
    !!edge.step.isLast && world.hazardRooms.includes(world.indexOf(edge.step.to)) && endOf(edge)?.type !== 'win';
  const path =
    nearest(graph, graph.start, (edge) => edge.step.kind === 'move' && meetsVillain(edge)) ??
    nearest(graph, graph.start, (edge) => edge.step.kind === 'move' && endOf(edge)?.type === 'lose');
  const end = path && endOf(path.at(-1)!);
  return path && { route: asCoded(stepsOf(path)), words: end ? wordsOf(end.ending) : [], isCertain: true };
}

/** By room, what is said on the way in and nowhere else. It tells rooms apart where the game never names them. */
function arrivalWordsOf({ explorer }: Playtest): Map<string, string[]> {
  const steps = stepsFrom(explorer.states.values()).filter(({ from, after }) => !from.isImagined && after.room);
  const arrivals = new Map<string, string[]>();
  for (const [text, all] of groupBy(steps, ({ said }) => said.map(({ text }) => text))) {
    const { room } = all[0]!.after;
    const isOwn = /\w \w/.test(text) && all.some(isMove) && all.every(({ after }) => after.room === room);
    if (isOwn) addTo(arrivals, nameOfTarget(room!), text);
  }
  return arrivals;
}

export async function planOnPaper(map: PlayableMap): Promise<Routes | undefined> {
  const played = await playOnPaper(map);
  if (!played) return undefined;
  const [game] = played;
  const graph = new PaperGraph(...played);
  const [walkthrough = [], win] = findWin(game, graph) ?? [];
  const loss = findLoss(game, graph, map);
  const { verdict } = map.report;
  // Where no play came to a win, the villain's room was read as one that only loses.
  const isDecisive = (step: GuidedStep): boolean =>
    isShowdown(map.world, step) || (verdict === 'unknown' && !!step.isLast && step.to === loss?.route.at(-1)?.to);
  const bestTry = win || verdict === 'sandbox' ? undefined : planBestTry(graph, isDecisive);
  return {
    ...planExits(graph, walkthrough),
    arrivalWords: arrivalWordsOf(game),
    opening: game.intro.slice(1).map((step) => spellingOf(game, step)),
    win: bestTry ? { route: asCoded(bestTry), words: [], isCertain: verdict === 'unwinnable', isBestTry: true } : win,
    loss,
    firstTake: firstOfKind(graph, 'take', stepsOf(walkthrough)),
    firstUse: firstOfKind(graph, 'use', stepsOf(walkthrough)),
    quits: stepsFrom([graph.start])
      .filter((step) => QUITTING.test(typedIn(step)) && step.to !== graph.start)
      .map((step) => spellingOf(game, step)),
  };
}
