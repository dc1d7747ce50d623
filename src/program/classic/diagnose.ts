// Which rule of play a wrong reply breaks, judged by what the reply looks like.
import { NO_WAY, NOT_READY } from '../../engine/narrate.js';
import { Ending, type World } from '../../model/world.js';
import { afterPrompt, splitLines } from '../../transcript/lines.js';
import { comparable, quote, quoteList } from '../../util/text.js';
import type { Diagnosis } from './criteria.js';
import type { ScriptTurn } from './script.js';

export interface Evidence {
  readonly world: World;
  /** Up to and including the one that went wrong. */
  readonly turns: readonly ScriptTurn[];
  /** What the program printed from the start of that turn on. */
  readonly came: readonly string[];
}

interface Reply {
  readonly world: World;
  readonly turns: readonly ScriptTurn[];
  readonly turn: ScriptTurn;
  /** Without the prompt. */
  readonly lines: readonly string[];
  name(room: number): string;
}

const squeezed = (lines: readonly string[]): string => lines.join('').replace(/\s/g, '');

function describes({ world, lines }: Reply, room: number, from = 0): boolean {
  return splitLines(world.room(room).description).every((line, at) => line === (lines[from + at] ?? ''));
}

/** The room that a reply describes. Rooms may read alike, so the likeliest are tried first. */
function roomDescribed(reply: Reply, from = 0): number | undefined {
  const { world, turn } = reply;
  const near = world.room(turn.from).exits.flatMap(({ to }) => (to >= 0 ? [to] : []));
  return [turn.from, ...near, ...world.roomIds.keys()].find((room) => describes(reply, room, from));
}

function wrongText({ world, turn, lines, name }: Reply, from = 0): Diagnosis {
  const wanted = squeezed([world.room(turn.to).description]);
  const came = squeezed(lines.slice(from));
  const what = `the description of ${name(turn.to)}`;
  const message = came.startsWith(wanted)
    ? `It changed the spacing or line breaks of ${what}, or added to it.`
    : came.includes(wanted)
      ? `It printed something before ${what}.`
      : `It did not print ${what}${turn.kind === 'opening' || turn.kind === 'move' ? '' : ' again after refusing'}.`;
  return { rule: 'description', message };
}

function unvisited({ world, turns }: Reply): string[] {
  const visited = new Set(turns.map(({ to }) => to));
  return world.requiredRooms.filter((room) => !visited.has(room)).map((room) => world.roomIds[room]!);
}

function wronglyBarred({ world, turn, turns, name }: Reply): Diagnosis {
  const barred = `It barred ${name(turn.to)}`;
  if (world.endings[turn.to] !== Ending.win) return { rule: 'ready', message: `${barred}, which is not a win room.` };
  const restsOnStart =
    world.isRequired[world.start] === 1 && !turns.some(({ kind, to }) => kind === 'move' && to === world.start);
  const reminder = restsOnStart ? ' The start room counts as visited.' : '';
  return { rule: 'ready', message: `${barred} although no required room was unvisited.${reminder}` };
}

function wrongMove(reply: Reply): Diagnosis {
  const { turn, lines, name } = reply;
  const exit = `${quote(turn.command)} from ${name(turn.from)}`;
  if (lines[0] === NOT_READY) return wronglyBarred(reply);
  if (lines[0] === NO_WAY) {
    const isUnusual = turn.command !== turn.command.trim().toLowerCase() || turn.command.includes(' ');
    return { rule: isUnusual ? 'exact-command' : 'follow-exit', message: `It refused the exit ${exit}.` };
  }
  const room = roomDescribed(reply);
  if (room === undefined) return wrongText(reply);
  return { rule: 'follow-exit', message: `${exit} leads to ${name(turn.to)}, but it described ${name(room)}.` };
}

/** For a refusal that begins with the right words. */
function wrongRefusal(reply: Reply, rule: Diagnosis['rule']): Diagnosis {
  if (reply.lines[1] !== '') return { rule, message: 'It left out the empty line after the refusal.' };
  const room = roomDescribed(reply, 2);
  if (room === undefined || room === reply.turn.to) return wrongText(reply, 2);
  return { rule, message: `It refused, but then moved the player to ${reply.name(room)}.` };
}

function wrongUnknown(reply: Reply): Diagnosis {
  const { world, turn, lines, name } = reply;
  if (lines[0] === NO_WAY) return wrongRefusal(reply, 'unknown-command');
  const typed = comparable(turn.command).replace(/^go /, '');
  const meant = world.room(turn.from).exits.find(({ name: exit, to }) => {
    const isAlike = typed !== '' && comparable(exit).startsWith(typed);
    return isAlike && to >= 0 && (describes(reply, to) || lines[0] === NOT_READY);
  });
  if (meant) return { rule: 'exact-command', message: `It took ${quote(turn.command)} for ${quote(meant.name)}.` };
  const room = roomDescribed(reply);
  const did =
    room === undefined ? 'answered in other words' : room === turn.from ? 'did not say so' : `went to ${name(room)}`;
  return {
    rule: 'unknown-command',
    message: `${quote(turn.command)} is no exit of ${name(turn.from)}, but it ${did}.`,
  };
}

function wrongNotReady(reply: Reply): Diagnosis {
  const { world, turn, lines, name } = reply;
  if (lines[0] === NOT_READY) return wrongRefusal(reply, 'not-ready-words');
  const win = world.room(turn.from).exits.find((exit) => exit.name === turn.command)!.to;
  if (describes(reply, win)) {
    return {
      rule: 'not-ready',
      message: `It let the player into ${name(win)} without ${quoteList(unvisited(reply))}.`,
    };
  }
  const room = roomDescribed(reply);
  if (room !== undefined && room !== turn.from) {
    return {
      rule: 'follow-exit',
      message: `${quote(turn.command)} leads to ${name(win)}, but it described ${name(room)}.`,
    };
  }
  return { rule: 'not-ready-words', message: `It kept the player out of ${name(win)}, but not in the right words.` };
}

/** For a turn that does not begin with the prompt. */
function wrongPrompt({ turn, lines, name }: Reply): Diagnosis {
  const first = afterPrompt(turn.lines[0]!)!;
  const hasReplied = first !== '' && lines[0]!.endsWith(first);
  if (!hasReplied && lines.some((line) => afterPrompt(line) !== undefined)) {
    const extra = lines[0] === '' ? 'an empty line' : quote(lines[0]!);
    return { rule: 'description', message: `It printed ${extra} after the description of ${name(turn.from)}.` };
  }
  const prompt = lines[0]!.slice(0, -first.length);
  const did = hasReplied && prompt !== '' ? `Its prompt was ${quote(prompt)}` : 'It printed no "> " before reading';
  return { rule: 'prompt', message: `${did}.` };
}

export function diagnose({ world, turns, came }: Evidence): Diagnosis {
  const turn = turns.at(-1)!;
  const name = (room: number): string => quote(world.roomIds[room]!);
  const reply: Reply = { world, turns, turn, lines: came, name };
  if (turn.kind === 'opening') {
    const room = roomDescribed(reply);
    return room === undefined ? wrongText(reply) : { rule: 'description', message: `It began in ${name(room)}.` };
  }
  const first = afterPrompt(came[0]!);
  if (first === undefined) return wrongPrompt(reply);
  if (first === '' && came[1] === afterPrompt(turn.lines[0]!)) {
    return { rule: 'prompt', message: 'It printed a newline after the prompt.' };
  }
  const judge = { move: wrongMove, unknown: wrongUnknown, 'not-ready': wrongNotReady }[turn.kind];
  return judge({ ...reply, lines: came.with(0, first) });
}
