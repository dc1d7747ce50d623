// Types routes into the program in its own words, and watches where they lead.
import { toneOf } from '../../formats/python/play/words.js';
import { COMPASS_POINTS, directionOf, spellLike } from '../../model/directions.js';
import { lazy } from '../../util/memo.js';
import { quote } from '../../util/text.js';
import { type CommandForm, formOf, spell } from './forms.js';
import type { GuidedPlan, GuidedRoute, GuidedStep, Routes } from './plan/route.js';
import { asksQuestion, holds, isOver, NONSENSE, newsIn, promptOf } from './replies.js';
import { breakdownOf, byChance, failed, inconclusive, type Observation, quoteLines } from './results.js';
import { RoomFinder } from './room-finder.js';
import type { ProgramTurn } from './run/running-program.js';
import { type GuidedSession, joined, type Runner } from './run/session.js';
import type { Told } from './types.js';

export interface Pickup {
  readonly form: CommandForm;
  /** Items go by their titles, and not their ids. */
  readonly isByTitle: boolean;
  /** What the program says of an item that is not there. */
  readonly refusal: ProgramTurn | undefined;
}

/** What came of a route. */
export interface RouteWalk {
  /** The moves that were seen to arrive, and those after which no room was named. */
  readonly arrived: GuidedStep[];
  readonly unseen: GuidedStep[];
  /** To the last step that was typed, or to all those of the ending. */
  reply: ProgramTurn;
  /** The lines of that reply which the program had not printed before. */
  news(): string[];
  /** Why it stopped short, and at which step. */
  trouble?: { readonly step: GuidedStep; readonly observation: Observation };
}

export const PICKUP_HELP = "Give the form of a pickup with --take, such as --take 'get {item}'.";
export const MOVE_HELP = "Give the form of a move with --move, such as --move 'go North'.";

/** Only the lines of a reply that set it apart. */
export const gistOf = (turn: ProgramTurn, before: readonly ProgramTurn[]): ProgramTurn => ({
  ...turn,
  text: newsIn(turn, before).join('\n'),
});
const repeats = (reply: ProgramTurn, gist: ProgramTurn | undefined): boolean =>
  !!gist?.text && newsIn(gist, [reply]).length === 0;

export class GuidedPlayer {
  readonly finder: RoomFinder;
  routes: Routes;
  opening: readonly string[];
  move: CommandForm = formOf('go');
  pickup: Pickup = { form: formOf('take'), isByTitle: false, refusal: undefined };

  constructor(
    readonly plan: GuidedPlan,
    readonly runner: Runner,
    readonly told: Told,
  ) {
    this.finder = new RoomFinder(plan.rooms);
    this.routes = plan.onPaper ?? plan.byMap;
    this.opening = told.before ?? this.routes.opening ?? [];
  }

  get isOnPaper(): boolean {
    return this.routes === this.plan.onPaper;
  }

  /** A direction that the start has no exit in, spelt like those that it has. */
  get wrongDirection(): string | undefined {
    const { startExits } = this.plan;
    const known = new Set(startExits.map(directionOf));
    const usual = ['north', 'south', 'east', 'west', 'up', 'down', ...COMPASS_POINTS] as const;
    const direction = usual.find((one) => !known.has(one));
    const model = startExits.find(directionOf);
    return direction && model && spellLike(direction, model);
  }

  play<Result>(script: (session: GuidedSession) => Promise<Result>): Promise<Result> {
    return this.runner.play(this.opening, script);
  }

  /** What the program says where there is no exit. */
  readonly #wallRefusal = lazy(() =>
    this.play(async (session) =>
      gistOf(await session.command(spell(this.move, this.wrongDirection ?? NONSENSE)), [session.opening]),
    ),
  );

  nameOfItem(id: string, isByTitle = this.pickup.isByTitle): string {
    return (isByTitle && this.plan.itemNames.get(id)?.[0]) || id;
  }

  lineOf({ kind, name, line }: GuidedStep): string {
    if (kind === 'take') return (!this.told.take && line) || spell(this.pickup.form, this.nameOfItem(name));
    if (kind === 'use') return line ?? name.replace(/\S+/g, (word, at) => (at === 0 ? word : this.nameOfItem(word)));
    if (kind === 'other') return line ?? name;
    // An exit such as "climb the ladder" is a command in itself.
    const isCommand = !directionOf(name) && name.includes(' ');
    return (!this.told.move && line) || (isCommand ? name : spell(this.move, name));
  }

  async follow(session: GuidedSession, route: GuidedRoute): Promise<RouteWalk> {
    let earlier: readonly ProgramTurn[] = [];
    const walk: RouteWalk = { arrived: [], unseen: [], reply: session.last, news: () => newsIn(walk.reply, earlier) };
    let [isChancy, isEnding] = [false, false];
    for (const step of route) {
      if (isEnding && !session.isWaiting) break;
      if (!isEnding) earlier = [...session.turns];
      const line = this.lineOf(step);
      const reply = await (step.answers ? session.type(line, ...step.answers) : session.command(line));
      walk.reply = isEnding ? joined([walk.reply, reply]) : reply;
      isEnding ||= !!step.isLast;
      isChancy ||= !!step.isChancy;
      const observation = breakdownOf(session.turns) ?? (await this.#judge(session, step, walk));
      if (!observation) continue;
      const isExcused = isChancy && observation.status === 'failed' && session.last.outcome !== 'crashed';
      return { ...walk, trouble: { step, observation: isExcused ? byChance(observation) : observation } };
    }
    return walk;
  }

  async #judge(session: GuidedSession, step: GuidedStep, walk: RouteWalk): Promise<Observation | undefined> {
    const { turns, opening } = session;
    const { reply } = walk;
    const typed = quote(reply.typed!);
    if (step.isLast) {
      // A game may end before it names the room, or name the first room as it starts again.
      const news = walk.news();
      const hasEnded =
        isOver(reply, opening) || toneOf(news.join('\n')) !== 0 || (step.line !== undefined && news.length > 0);
      if (step.kind === 'move' && hasEnded) walk.arrived.push(step);
      return step.kind === 'move' && !hasEnded ? this.#judgeMove(session, step, walk) : undefined;
    }
    if (isOver(reply, opening)) {
      const message = `The game ends on ${typed} in ${quote(step.from)}, where the map has it go on.`;
      // Where the map was read from this very program, it is the reading that is wrong.
      return (step.mayBeShut || this.isOnPaper ? inconclusive : failed)(message, turns);
    }
    if (step.line === undefined && asksQuestion(reply, opening))
      return inconclusive(
        `After ${typed} it asks ${quoteLines([promptOf(reply)])}, which the map does not answer.`,
        turns,
      );
    if (step.kind === 'take' && repeats(reply, this.pickup.refusal))
      return inconclusive(`It seems to refuse ${typed} in ${quote(step.from)}.`, turns, PICKUP_HELP);
    return step.kind === 'move' ? this.#judgeMove(session, step, walk) : undefined;
  }

  async #judgeMove(session: GuidedSession, step: GuidedStep, walk: RouteWalk): Promise<Observation | undefined> {
    const { reply } = walk;
    const { from, to, name } = step;
    const named = this.finder.find(reply.text, to);
    if (named === to) return void walk.arrived.push(step);
    const wall = await this.#wallRefusal();
    const hasOwnWords = newsIn(gistOf(reply, session.turns.slice(0, -1)), [wall]).length > 0;
    const room = named ?? (repeats(reply, wall) && !hasOwnWords ? from : undefined);
    // On paper no play got through such an exit, so a reply that names no room is likelier a refusal than a dark room.
    if (room === undefined && !(step.mayBeShut && this.isOnPaper)) return void walk.unseen.push(step);
    const turns = [...session.turns];
    // Some programs say where the player is only a turn later.
    if (this.finder.find((await session.command(NONSENSE)).text, to) === to) return void walk.arrived.push(step);
    const should = `${quote(reply.typed!)} in ${quote(from)} should lead to ${quote(to)}`;
    if (room !== undefined && room !== from) {
      // A foreign map may lack a trapdoor, through which the player passes the room on the way to another.
      const mayHavePassed = step.mayBeShut && hasOwnWords && holds(reply.text, to);
      return (mayHavePassed ? inconclusive : failed)(`${should}, but leads to ${quote(room)}.`, turns);
    }
    if (step.mayBeShut && (hasOwnWords || room === undefined))
      return inconclusive(`${should}, but the way is shut, by something that the map does not hold.`, turns);
    const mayBeMisspelt = step.line === undefined && !directionOf(name) && !this.told.move;
    const message = `${should}, but the player stays where they are.`;
    return mayBeMisspelt ? inconclusive(message, turns, MOVE_HELP) : failed(message, turns);
  }
}
