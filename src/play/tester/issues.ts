// `/issues`: the findings of validation, and a way to see each for oneself.

import { basename } from 'node:path';
import { performKnowingly } from '../../engine/assist.js';
import { respond, restartGame } from '../../engine/dialogue.js';
import { type Paragraph, paragraph } from '../../engine/output.js';
import { parse } from '../../engine/parse.js';
import { UNDEFINED_ROOM } from '../../model/world.js';
import { createPalette } from '../../report/palette.js';
import { summariseReport } from '../../report/wording.js';
import type { Session } from '../../session/session.js';
import { formatNumber } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import type { Diagnostic, FileReport } from '../../validate/report.js';
import type { TesterCommand } from './command.js';
import { type MarkedRoute, sumUp } from './marked-route.js';
import { jumpTo } from './travel.js';

const MAX_LISTED = 100;
/** The rules whose findings are about a play, and not a room. */
const REPLAYED: ReadonlySet<string> = new Set(['soft-lock', 'expectation']);

/** The size and verdict of a map in one paragraph, with a pointer to its findings. */
export function summarise(report: FileReport, lead = ''): Paragraph {
  const hasFindings = report.diagnostics.length > 0;
  const text = `${lead}${summariseReport({ ...report, file: basename(report.file) }, createPalette(false))}.${hasFindings || report.notes.length > 0 ? ' See "/issues".' : ''}`;
  return paragraph(hasFindings ? 'warning' : 'notice', text);
}

function list({ diagnostics, notes }: FileReport): Paragraph[] {
  const guesses = notes.map((note) => paragraph('notice', `Note: ${note}`));
  if (diagnostics.length === 0) return [...guesses, paragraph('notice', 'Validation found nothing wrong.')];
  const listed = diagnostics.slice(0, MAX_LISTED);
  const digits = String(listed.length).length;
  const lines = listed.map(
    ({ severity, rule, message }, index) => `${String(index + 1).padEnd(digits)}  ${severity} ${rule}: ${message}`,
  );
  const more = diagnostics.length > MAX_LISTED ? `There are ${formatNumber(diagnostics.length)} in all. ` : '';
  return [
    ...guesses,
    paragraph('help', lines.join('\n')),
    paragraph('notice', `${more}Type "/issues NUMBER" to be taken to one.`),
  ];
}

function replay(session: Session, route: MarkedRoute, moves: readonly string[]): Paragraph[] {
  const { world } = session;
  let last = restartGame(world, session.game, session.game);
  const rooms = [last.game.state.room];
  for (const line of moves) {
    const intent = parse(world, last.game.state, line);
    if (world.links) last = respond(world, last.game, line);
    else if (intent.kind === 'command') last = performKnowingly(world, last.game, intent.command);
    rooms.push(last.game.state.room);
  }
  route.mark(last.game.state, rooms);
  session.setGame(last.game, { isAssisted: true });
  return [paragraph('notice', `Replayed from the start: ${sumUp(moves)}.`), ...last.paragraphs];
}

function visit(session: Session, route: MarkedRoute, diagnostic: Diagnostic): Paragraph[] {
  const { rule, rooms, moves, message, help, line, column } = diagnostic;
  const room = rooms.map(session.world.indexOf).find((index) => index !== UNDEFINED_ROOM);
  const finding = [paragraph('warning', message), paragraph('notice', `${help} (Line ${line}, column ${column}.)`)];
  if (REPLAYED.has(rule) && moves?.length) return [...replay(session, route, moves), ...finding];
  return room === undefined ? finding : [...jumpTo(session, room), ...finding];
}

export function issuesCommand(session: Session, route: MarkedRoute): TesterCommand {
  return {
    name: '/issues',
    usage: '/issues [NUMBER]',
    help: 'list the findings; go to one, or replay its moves',
    choices: () => session.validation.report.diagnostics.slice(0, MAX_LISTED).map((_, index) => String(index + 1)),
    run(argument) {
      const { report } = session.validation;
      if (argument === '' || report.diagnostics.length === 0) return list(report);
      const chosen = /^\d+$/.test(argument) ? report.diagnostics[Number(argument) - 1] : undefined;
      if (!chosen) throw new UserError(`Give a number from 1 to ${formatNumber(report.diagnostics.length)}.`);
      return visit(session, route, chosen);
    },
  };
}
