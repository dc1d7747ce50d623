// Holds a run against its script, rule by rule. Wrong words do not stop it; a wrong move does.
import { NO_WAY, NOT_READY } from '../../../engine/narrate.js';
import { Ending } from '../../../model/world.js';
import type { ProgramRun } from '../../../node/run-program.js';
import { describeStatus, describeStop, firstFailure } from '../../../program/classic/compare.js';
import type { ScriptTurn } from '../../../program/classic/script.js';
import { splitLines } from '../../../transcript/lines.js';
import { quote, quoteList } from '../../../util/text.js';
import type { MarkedPlay } from './built-in-maps.js';
import { hasRefusal, mentions, type PrintedReply } from './replies.js';
import type { Breach, MarkedRule, RulesShown } from './rules.js';
import { endingRuleOf, ruleOf, rulesTestedBy } from './turn-rules.js';
import { describeLine, judgeWording } from './wording.js';

export interface PlayEvidence extends MarkedPlay {
  readonly run: ProgramRun;
  readonly replies: readonly PrintedReply[];
  /** The room that each reply describes. */
  readonly rooms: readonly (number | undefined)[];
  readonly seconds: number;
}

const nameOf = ({ world }: PlayEvidence, room: number): string => quote(world.roomIds[room]!);

/** A stop is put down to what was new in its turn, so that a crash at an unknown command costs only that rule. */
function ruleOfStop({ world, script, run }: PlayEvidence, at: number, isAnswered: boolean): MarkedRule {
  const turn = script.turns[at]!;
  if (turn.kind === 'opening') return isAnswered ? 'keep-playing' : 'start-room';
  if (world.room(turn.from).exits.length === 0) return 'keep-playing';
  // Describing a required room again is where an engine ticks it off again.
  if (turn.kind !== 'move') return isAnswered && world.isRequired[turn.to] === 1 ? 'count-once' : ruleOf(world, turn);
  if (run.stoppedFor === 'time') return 'keep-playing';
  if (world.isRequired[turn.to] === 1) return turn.isReturn ? 'count-once' : 'not-ready';
  if (isAnswered || turn.isReturn)
    return endingRuleOf(world, turn) ?? (turn.to === turn.from ? 'any-exit' : 'keep-playing');
  return endingRuleOf(world, turn) ?? ruleOf(world, turn);
}

function stopAt(evidence: PlayEvidence, at: number, isAnswered: boolean): Breach {
  const { kind, command, from, to } = evidence.script.turns[at]!;
  const during = kind === 'opening' ? 'before its first prompt' : `at ${quote(command)} in ${nameOf(evidence, from)}`;
  const when =
    isAnswered && (kind === 'move' || kind === 'opening') ? `after describing ${nameOf(evidence, to)}` : during;
  return {
    rule: ruleOfStop(evidence, at, isAnswered),
    message: describeStop(evidence.run, evidence.seconds, when),
    turn: at,
    hasStopped: true,
  };
}

function wronglyBarred(evidence: PlayEvidence, turn: ScriptTurn): Breach {
  const { world } = evidence;
  const barred = `It barred ${nameOf(evidence, turn.to)}`;
  if (world.endings[turn.to] !== Ending.win) return { rule: 'ready', message: `${barred}, which is not a win room.` };
  if (turn.requiredEntries > world.requiredRooms.length)
    return { rule: 'count-once', unless: 'ready', message: `${barred} after a second visit to a required room.` };
  const reminder = world.isRequired[world.start] === 1 ? ' The start room counts as visited.' : '';
  return { rule: 'ready', message: `${barred} although no required room was unvisited.${reminder}` };
}

function wrongMove(evidence: PlayEvidence, turn: ScriptTurn, room: number, text: string): Breach {
  const { world } = evidence;
  const rule = ruleOf(world, turn);
  const exit = `${quote(turn.command)} from ${nameOf(evidence, turn.from)}`;
  if (room !== turn.from) {
    return {
      rule,
      message: `${exit} leads to ${nameOf(evidence, turn.to)}, but it described ${nameOf(evidence, room)}.`,
    };
  }
  const isEnding = world.endings[turn.to] !== Ending.none;
  if (mentions(text, NOT_READY)) return wronglyBarred(evidence, turn);
  if (isEnding && rule === 'follow-exit') return { ...wronglyBarred(evidence, turn), unless: 'follow-exit' };
  const unless = turn.command === turn.command.trim().toLowerCase() ? undefined : 'exact-command';
  return { rule, unless, message: `It did not take the exit ${exit}.` };
}

function wrongRoom(evidence: PlayEvidence, at: number, room: number): Breach {
  const { world, script, replies } = evidence;
  const turn = script.turns[at]!;
  const rule = ruleOf(world, turn);
  const name = nameOf(evidence, room);
  if (turn.kind === 'opening') return { rule, message: `It began in ${name}.` };
  if (turn.kind === 'move') return wrongMove(evidence, turn, room, replies[at]!.text);
  if (turn.kind === 'unknown')
    return {
      rule,
      message: `${quote(turn.command)} is no exit of ${nameOf(evidence, turn.from)}, but it went to ${name}.`,
    };
  const visited = new Set(script.turns.slice(0, at).map(({ to }) => to));
  const missing = world.requiredRooms.filter((each) => !visited.has(each)).map((each) => world.roomIds[each]!);
  const message = `It let the player into ${name} without ${quoteList(missing)}`;
  return rule === 'not-ready'
    ? { rule, message: `${message}.` }
    : { rule, unless: 'not-ready', message: `${message}, after a second visit to another required room.` };
}

/** Where a reply leaves the player, if it tells. */
function placeAfter({ world, script, replies, rooms }: PlayEvidence, at: number): number | undefined {
  const turn = script.turns[at]!;
  const isRefused =
    turn.kind === 'move' && !hasRefusal(world.room(turn.to).description) && hasRefusal(replies[at]!.text);
  // A program that stops at an ending has got there, even if it describes the room before.
  const hasEnded = !isRefused && at === replies.length - 1 && endingRuleOf(world, turn) !== undefined;
  if (hasEnded && rooms[at] === turn.from && turn.kind === 'move') return undefined;
  return rooms[at] ?? (isRefused ? turn.from : undefined);
}

/** A refusal of an exit that leads back to its own room leaves the player where the exit would. */
function refusesLoop({ world, script, replies }: PlayEvidence, at: number): boolean {
  const { kind, from, to } = script.turns[at]!;
  const isLoop = kind === 'move' && from === to;
  return isLoop && mentions(replies[at]!.text, NO_WAY) && !mentions(world.room(to).description, NO_WAY);
}

/** Whether the output breaks off within a turn's reply. A program may rightly leave at an ending. */
function breaksOff(evidence: PlayEvidence, at: number): boolean {
  const { world, script, replies, rooms, run } = evidence;
  if (at < replies.length - 1) return false;
  const isLastRefusal = at === script.turns.length - 1 && hasRefusal(replies[at]!.text);
  const isSilent = rooms[at] === undefined && !isLastRefusal;
  const isEnding = endingRuleOf(world, script.turns[at]!) !== undefined;
  return isEnding ? isSilent && run.status !== 0 : isSilent || run.stoppedFor === 'output';
}

function judgeEnding(evidence: PlayEvidence, kept: Set<MarkedRule>): Breach[] {
  const { world, script, replies, run } = evidence;
  const turn = script.turns.length;
  const last = script.turns.at(-1)!;
  const rule = endingRuleOf(world, last);
  if (rule === undefined) return [];
  const where = `the ${world.room(last.to).type} room ${nameOf(evidence, last.to)}`;
  const { prompt = '', text = '' } = replies[turn] ?? {};
  const isPlayingOn = prompt !== '' || hasRefusal(text) || (text !== '' && run.status !== 0);
  if (isPlayingOn) return [{ rule, turn, message: `It went on playing after ${where}.` }];
  if (run.stoppedFor !== undefined)
    return [{ rule, turn, hasStopped: true, message: `It did not exit after ${where}.` }];
  kept.add(rule).add('exit-status');
  const breaches: Breach[] = [];
  if (text !== '')
    breaches.push({
      rule: 'nothing-else',
      turn,
      message: `It printed ${describeLine(splitLines(text)[0]!)} after ${where}.`,
    });
  if (run.status !== 0) {
    const message = `It ended with ${describeStatus(run.status)} after ${where}.`;
    breaches.push({ rule: 'exit-status', turn, hasStopped: true, message });
  }
  return breaches;
}

function withoutMap(evidence: PlayEvidence): Breach {
  if (evidence.replies.slice(1).every(({ prompt, text }) => prompt + text === '') && evidence.run.status !== 0)
    return stopAt(evidence, 0, false);
  return {
    rule: 'start-room',
    turn: 0,
    message: `It described no room of ${quote(evidence.file.name)}, the map that it was given.`,
  };
}

export function judge(evidence: PlayEvidence): RulesShown {
  const { world, script, replies, rooms, run, seconds } = evidence;
  // Replies are found by their looks, which odd text in a map could mislead. A right engine must not depend on that.
  if (!firstFailure(world, script, run, seconds)) return { kept: rulesTestedBy(world, script), breaches: [] };
  const kept = new Set<MarkedRule>();
  if (rooms.every((room) => room === undefined)) return { kept, breaches: [withoutMap(evidence)] };
  const breaches = new Map<MarkedRule, Breach>();
  const endingWith = (...last: Breach[]): RulesShown => ({ kept, breaches: [...breaches.values(), ...last] });
  /** Kept by replies that described no room. They count once a later reply shows that the player was where expected. */
  let seemKept: MarkedRule[] = [];

  for (const [at, turn] of script.turns.entries()) {
    if (at === replies.length) return endingWith(stopAt(evidence, at - 1, true));
    if (breaksOff(evidence, at)) return endingWith(stopAt(evidence, at, false));
    const room = placeAfter(evidence, at);
    if (room !== undefined && (room !== turn.to || refusesLoop(evidence, at)))
      return endingWith({ ...wrongRoom(evidence, at, room), turn: at });

    const isEnding = endingRuleOf(world, turn) !== undefined;
    const isSure = room !== undefined || (isEnding && at === replies.length - 1 && seemKept.length === 0);
    seemKept.push(ruleOf(world, turn));
    if (world.endings[turn.to] === Ending.win) seemKept.push('ready');
    for (const [rule, message] of judgeWording(world, turn, replies[at]!, room !== undefined)) {
      if (message === undefined) seemKept.push(rule);
      else if (!breaches.has(rule)) breaches.set(rule, { rule, message, turn: at });
    }
    if (isEnding && !isSure) return endingWith();
    if (!isSure) continue;
    for (const rule of seemKept) kept.add(rule);
    seemKept = [];
  }
  kept.add('keep-playing');
  return endingWith(...judgeEnding(evidence, kept));
}
