import type { ChartShape } from '../analyze/chart/shape.js';
import type { PossibleLoss, Statistics } from '../analyze/statistics.js';
import type { PlayedWalkthrough } from '../analyze/walkthrough.js';
import type { StoryMap, StoryPassage } from '../formats/story-map.js';
import { pointerOf } from '../model/document.js';
import { countOf, formatNumber, quote } from '../util/text.js';
import { partOf } from '../validate/explain/parts.js';
import type { FileReport } from '../validate/report.js';
import { defuse, inert, inertName } from './escape.js';
import { describeLength } from './walkthrough.js';

const MAX_EXAMPLES = 3;

/** What `mapkit stats --format json` prints. */
export function statisticsRecord(
  report: FileReport,
  statistics: Statistics,
  played: PlayedWalkthrough,
  shape?: ChartShape,
): object {
  const { file, story, format, rooms, exits } = report;
  const { verdict, optimal, lowerBound } = played.walkthrough;
  const walkthrough = played.exists ? { length: played.commands.length, optimal, lowerBound } : null;
  const waysToLose = statistics.waysToLose.map(({ by, path, isCertain }) => ({
    by,
    pointer: pointerOf(path),
    certain: isCertain,
  }));
  const puzzles = shape
    ? { steps: shape.steps, longestChain: shape.longestChain, openAtOnce: shape.open, complete: shape.isComplete }
    : null;
  return { file, story, format, rooms, exits, verdict, ...statistics, waysToLose, walkthrough, puzzles };
}

function listExamples<T>(all: readonly T[], describe: (one: T) => string): string {
  return all.slice(0, MAX_EXAMPLES).map(describe).join(', ') + (all.length > MAX_EXAMPLES ? ', …' : '');
}

function withExamples<T>(all: readonly T[], describe: (one: T) => string): string {
  return all.length === 0 ? '0' : `${formatNumber(all.length)}: ${listExamples(all, describe)}`;
}

function describeLoss({ by, path, isCertain }: PossibleLoss): string {
  // A classic map's path to a room has no "rooms" in it.
  const room = path.at(path.at(-1) === 'roomtype' && path.length > 1 ? -2 : -1);
  return (isCertain ? '' : 'perhaps ') + (by === 'room' ? `entering ${quote(String(room))}` : partOf(path).name);
}

function describeLosing({ canLose, waysToLose }: Statistics): string {
  if (canLose === false) return 'no';
  const ways = waysToLose.toSorted((a, b) => Number(b.isCertain) - Number(a.isCertain));
  const count = countOf(ways.filter(({ isCertain }) => isCertain).length, 'way');
  const answer = canLose
    ? `yes, in ${ways.every(({ isCertain }) => isCertain) ? '' : 'at least '}${count}`
    : 'not known';
  return ways.length === 0 ? answer : `${answer}: ${listExamples(ways, describeLoss)}`;
}

function describePuzzles(shape: ChartShape | undefined): Record<string, string> {
  if (!shape) return { 'longest chain': 'not known, since the map is too large to chart' };
  const { steps, longestChain, open, isComplete } = shape;
  if (steps < 2) return {};
  const chain = `${isComplete ? '' : 'at least '}${formatNumber(longestChain)} of ${countOf(steps, 'puzzle step')}`;
  if (open.length === 0) return { 'longest chain': chain };
  const mean = open.reduce((sum, count) => sum + count) / open.length;
  const corridor = open.filter((count) => count === 1).length;
  const choice =
    corridor === open.length
      ? '1 puzzle step, all the way through'
      : `up to ${Math.max(...open)}, ${mean.toFixed(1)} on average; only one at ${corridor} of the walkthrough's ${countOf(open.length, 'puzzle step')}`;
  return { 'longest chain': chain, 'open at once': choice };
}

function describeMap({ rooms, exits }: FileReport, statistics: Statistics): Record<string, string> {
  const { reachable, required, winRooms, loseRooms, items, actions, holders, counters, expectations } = statistics;
  const kinds = Object.entries({ reachable, required, win: winRooms, lose: loseRooms });
  return {
    rooms: `${formatNumber(rooms)} (${kinds.map(([kind, count]) => `${formatNumber(count)} ${kind}`).join(', ')})`,
    exits: formatNumber(exits),
    ...(actions > 0 && { actions: formatNumber(actions) }),
    ...(items > 0 && { items: formatNumber(items) + (holders > 0 ? ` (${countOf(holders, 'holder')})` : '') }),
    ...(counters > 0 && { counters: formatNumber(counters) }),
    ...(expectations > 0 && { expectations: formatNumber(expectations) }),
    'can be lost': describeLosing(statistics),
    loops: formatNumber(statistics.loops),
    'dead ends': withExamples(statistics.deadEnds, quote),
  };
}

function describeStory({ rooms, exits }: FileReport, statistics: Statistics, story: StoryMap): Record<string, string> {
  const namesOf = (isWanted: (passage: StoryPassage) => boolean): string =>
    withExamples(story.passages.filter(isWanted), ({ room }) => quote(room));
  const variables = story.variables();
  const followed = variables.filter(({ flags, counters }) => flags.length + counters.length > 0).length;
  return {
    // The room that stands for a target which was not worked out leads to every passage, and is none.
    passages: `${formatNumber(rooms)} (${formatNumber(Math.min(statistics.reachable, rooms))} reachable)`,
    links: formatNumber(exits),
    ...(variables.length > 0 && {
      variables: `${formatNumber(variables.length)} (links and endings depend on ${formatNumber(followed)})`,
    }),
    endings: namesOf(({ endings }) => endings.length > 0),
    'can be lost': describeLosing(statistics),
    loops: formatNumber(statistics.loops),
    'dead ends': namesOf(({ isStop }) => isStop),
  };
}

export function statisticsText(
  report: FileReport,
  statistics: Statistics,
  played: PlayedWalkthrough,
  shape?: ChartShape,
  story?: StoryMap,
): string {
  const { chokePoints, pointsOfNoReturn } = statistics;
  const rows = Object.entries({
    ...(story ? describeStory(report, statistics, story) : describeMap(report, statistics)),
    'choke points': withExamples(chokePoints, ({ room, behind }) => `${quote(room)} (${formatNumber(behind)} behind)`),
    'points of no return': withExamples(pointsOfNoReturn, ({ room, exit }) => `${quote(exit)} from ${quote(room)}`),
    walkthrough: describeLength(played),
    ...describePuzzles(shape),
  });
  const width = Math.max(...rows.map(([label]) => label.length));
  const lines = rows.map(([label, value]) => defuse(`  ${label.padEnd(width)}  ${value}\n`));
  const title = report.story === undefined ? '' : ` ${inert(quote(report.story))}`;
  return `${inertName(report.file)}: ${story ? `Twee story${title}` : `${report.format} map`}\n${lines.join('')}`;
}
