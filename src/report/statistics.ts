import type { Statistics } from '../analyze/statistics.js';
import type { PlayedWalkthrough } from '../analyze/walkthrough.js';
import { formatNumber, quote } from '../util/text.js';
import type { FileReport } from '../validate/report.js';
import { defuse, inertName } from './escape.js';
import { describeLength } from './walkthrough.js';

const MAX_EXAMPLES = 3;

/** What `mapkit stats --format json` prints. */
export function statisticsRecord(report: FileReport, statistics: Statistics, played: PlayedWalkthrough): object {
  const { file, format, rooms, exits } = report;
  const { verdict, optimal, lowerBound } = played.walkthrough;
  const walkthrough = played.exists ? { length: played.commandCount, optimal, lowerBound } : null;
  return { file, format, rooms, exits, verdict, ...statistics, walkthrough };
}

function withExamples<T>(all: readonly T[], describe: (one: T) => string): string {
  if (all.length === 0) return '0';
  const examples = all.slice(0, MAX_EXAMPLES).map(describe).join(', ');
  return `${formatNumber(all.length)}: ${examples}${all.length > MAX_EXAMPLES ? ', …' : ''}`;
}

export function statisticsText(report: FileReport, statistics: Statistics, played: PlayedWalkthrough): string {
  const { reachable, required, winRooms, loseRooms, items, loops, deadEnds, chokePoints, pointsOfNoReturn } =
    statistics;
  const kinds = Object.entries({ reachable, required, win: winRooms, lose: loseRooms });
  const rows = Object.entries({
    rooms: `${formatNumber(report.rooms)} (${kinds.map(([kind, count]) => `${formatNumber(count)} ${kind}`).join(', ')})`,
    exits: formatNumber(report.exits),
    ...(items > 0 && { items: formatNumber(items) }),
    loops: formatNumber(loops),
    'dead ends': withExamples(deadEnds, quote),
    'choke points': withExamples(chokePoints, ({ room, behind }) => `${quote(room)} (${formatNumber(behind)} behind)`),
    'points of no return': withExamples(pointsOfNoReturn, ({ room, exit }) => `${quote(exit)} from ${quote(room)}`),
    walkthrough: describeLength(played),
  });
  const width = Math.max(...rows.map(([label]) => label.length));
  const lines = rows.map(([label, value]) => defuse(`  ${label.padEnd(width)}  ${value}\n`));
  return `${inertName(report.file)}: ${report.format} map\n${lines.join('')}`;
}
