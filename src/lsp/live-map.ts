// Serves the map that an editor shows beside the text.
import { posix } from 'node:path';
import type { Location } from 'vscode-languageserver';
import type { Position } from '../util/line-index.js';
import { countOf, formatNumber } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import type { FileReport } from '../validate/report.js';
import type { ServerContext, ServerFeature } from './context.js';
import {
  CHECKED_NOTIFICATION,
  FORMAT_REQUEST,
  LIVE_MAP_REQUEST,
  type LiveFinding,
  type LiveMap,
} from './live-map-protocol.js';

/** A larger picture takes seconds to draw after each edit, and to move about. */
const MAX_ROOMS = 5000;

type Drawn = Pick<LiveMap, 'findings' | 'drawing' | 'whyUndrawn'>;

function locationOf(uri: string, start: Position, end: Position): Location {
  const fromZero = ({ line, column }: Position) => ({ line: line - 1, character: column - 1 });
  return { uri, range: { start: fromZero(start), end: fromZero(end) } };
}

function findingsOf({ uriOf }: ServerContext, report: FileReport, diagnostics = report.diagnostics): LiveFinding[] {
  return diagnostics.map(({ severity, message, file = report.file, line, column, endLine, endColumn }) => ({
    severity,
    message,
    location: locationOf(uriOf(file), { line, column }, { line: endLine, column: endColumn }),
  }));
}

async function draw(context: ServerContext, uri: string, report: FileReport): Promise<Drawn> {
  const undrawn = (whyUndrawn: string): Drawn => ({ findings: findingsOf(context, report), whyUndrawn });
  if (report.rooms > MAX_ROOMS) {
    return undrawn(`The live map draws up to ${formatNumber(MAX_ROOMS)} rooms. "mapkit render" draws more.`);
  }
  const drawn = await context.ask(uri, 'draw', { findings: report.diagnostics }).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
  });
  if (!drawn) return undrawn('The map cannot be drawn as it stands.');
  const { markup, legend, start, diagnostics } = drawn;
  const rooms = drawn.rooms.map(({ id, file, start, end }) => ({
    id,
    location: locationOf(context.uriOf(file), start, end),
  }));
  return { findings: findingsOf(context, report, diagnostics), drawing: { markup, legend, rooms, start } };
}

function sizeOf({ format, rooms, exits }: FileReport): string {
  const [room, exit] = format === 'twee' ? ['passage', 'link'] : ['room', 'exit'];
  return rooms === 0 ? '' : `${countOf(rooms, room)}, ${countOf(exits, exit)}`;
}

export const liveMap: ServerFeature = (context) => {
  const { connection, mapOf } = context;
  context.onChecked((uris) => void connection.sendNotification(CHECKED_NOTIFICATION, { uris }));
  connection.onRequest(FORMAT_REQUEST, async ({ uri }) => (await mapOf(uri))?.format ?? null);
  connection.onRequest(LIVE_MAP_REQUEST, async ({ uri }) => {
    const map = await mapOf(uri);
    const report = context.reportOf(uri);
    if (!map || !report) return null;
    const { verdict, proviso } = report;
    const path = new URL(uri).pathname;
    const name = decodeURIComponent(posix.basename(map.files.length > 1 ? posix.dirname(path) : path));
    const uris = map.files.map((file) => file.uri);
    return { name, uris, verdict, proviso, size: sizeOf(report), ...(await draw(context, uri, report)) };
  });
  return {};
};
