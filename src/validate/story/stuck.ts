// Where a story's reader is left with no way to an ending or a stop: every link is shut, or the rest is a closed loop.
import { commandsOf } from '../../analyze/graph/routes.js';
import { type Judgement, judge, verdictFrom } from '../../analyze/index.js';
import { clicksOf } from '../../engine/clicks.js';
import { advance, begin, legalCommands, step } from '../../engine/reducer.js';
import type { GameState } from '../../engine/state.js';
import type { StoryQuestion } from '../../formats/story-map.js';
import type { Finding } from '../../model/finding.js';
import { redirected } from '../../model/redirect.js';
import { hasWayToWin, UNDEFINED_ROOM, type World } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import { createBudget } from '../../util/budget.js';
import { lazy, memoised } from '../../util/memo.js';
import { listOfSome, printable, quote, quoteList } from '../../util/text.js';
import type { Context } from '../context.js';
import { blocksOf } from './blocks.js';
import { reachOf, type StoryReach } from './reach.js';
import { linksOf, mendedWorldFor } from './worlds.js';

/** Of the states after a fatal click, which are searched for pages with no link. */
const MAX_STATES = 2000;
/** In all, times the rooms of the story, since each state holds a byte for each. */
const MAX_WORK = 40_000_000;
const MAX_FATAL_CLICKS = 300;
const MAX_NAMED = 3;

interface Situation {
  readonly state: GameState;
  readonly route: () => readonly Command[];
}

export interface Stuck {
  readonly findings: readonly Finding[];
  /** The search that a limit cut short, if one did. */
  readonly cutShort: Judgement | undefined;
}

/** A broken link has a finding of its own, so its passage counts as a stop. */
function questionOf({ story, targetOf }: StoryReach): StoryQuestion {
  const own = story.passages.filter(({ isAside }) => !isAside);
  const stops = own.filter(({ isStop, goesBack }) => isStop || goesBack);
  const broken = story.links.filter((link) => link.to !== undefined && targetOf(link) === undefined);
  return {
    endings: new Set(story.passages.flatMap(({ endings }) => endings)),
    rooms: new Set([...stops, ...broken].map(({ room }) => room)),
  };
}

function fatalRoutes(world: World, judgement: Judgement): (() => readonly Command[])[] {
  if (judgement.verdict === 'unwinnable' || judgement.verdict === 'sandbox') return [() => []];
  if (judgement.kind === 'plain') return judgement.softLocks.map((each) => () => commandsOf(world, each.route()));
  if (judgement.kind === 'items') return judgement.softLocks.map((each) => () => each.route(each.rooms[0]!));
  return judgement.softLocks.map((each) => () => each.route);
}

function stateAlong(world: World, route: readonly Command[]): GameState | undefined {
  const { state } = begin(world);
  return route.every((command) => advance(world, state, command)[0]?.type !== 'refused') ? state : undefined;
}

const keyOf = ({ room, flags, counters }: GameState): string => JSON.stringify([room, counters, [...flags].sort()]);

/** The passages that are left to the reader, and the nearest situation in each where nothing can be clicked. */
function explore(world: World, first: Situation, most: number) {
  const seen = new Map([[keyOf(first.state), first]]);
  const [rooms, shut] = [new Set<string>(), new Map<string, Situation>()];
  for (const [key, situation] of seen) {
    const { state, route } = situation;
    const room = world.roomIds[state.room]!;
    rooms.add(room);
    let isShut = true;
    for (const command of legalCommands(world, state)) {
      const next = step(world, state, command).state;
      const nextKey = keyOf(next);
      const leaves = command.verb === 'go' && world.links!.get(room)?.get(command.exit)?.to !== undefined;
      isShut &&= nextKey === key && !leaves;
      if (seen.size < most && !seen.has(nextKey))
        seen.set(nextKey, { state: next, route: () => [...route(), command] });
    }
    if (isShut && !shut.has(room)) shut.set(room, situation);
  }
  return { rooms, shut, size: seen.size };
}

/** A menu may give the reader what a link asks for, or lead on. To start again from it is no way out. */
function withMenus(context: Context, question: StoryQuestion): World {
  const world = mendedWorldFor(context, question);
  const links = linksOf(context.source.story!);
  const restarts = world.roomIds.flatMap((id, room) =>
    world.room(room).exits.filter(({ name, to }) => to === world.start && links.get(id)?.get(name)?.isOwn === false),
  );
  return redirected(world, new Map(restarts.map(({ index }) => [index, UNDEFINED_ROOM])));
}

function findingOfShutPage(reach: StoryReach, room: string): Omit<Finding, 'rule'> {
  const links = reach.linksIn(room).filter(({ isOwn, kind }) => isOwn && kind !== 'ending');
  const reads = [...new Set(links.flatMap((link) => link.reads))].map(printable);
  const hang =
    reads.length > 0 ? ` What it shows hangs on ${listOfSome(reads.slice(0, MAX_NAMED), reads.length)}.` : '';
  return {
    path: ['rooms', room],
    span: reach.passages.get(room)!.span,
    message: `A reader can be left in ${quote(room)} with every link shut.${hang}`,
    help: 'Add a link for that case, or say there that the story has ended ("The end").',
  };
}

function findingOfLoop(
  reach: StoryReach,
  world: World,
  route: readonly Command[],
  rooms: string[],
): Omit<Finding, 'rule'> {
  const linkAt = (at: number) => {
    const [room, command] = [world.roomIds[stateAlong(world, route.slice(0, at))!.room]!, route[at]!];
    return command.verb === 'go' ? linksOf(reach.story).get(room)?.get(command.exit) : undefined;
  };
  const link = linkAt(route.length - 1)!;
  const act =
    link.kind === 'link' || link.kind === 'click'
      ? `the link ${quote(link.label)}`
      : `the move to ${quote(link.to ?? link.room)}`;
  const exits = rooms
    .flatMap(reach.linksIn)
    .filter(({ isOwn, to }) => isOwn && to !== undefined && !rooms.includes(to));
  const reads = [...new Set(exits.flatMap((each) => each.reads))].map(printable);
  const out = reads.length > 0 ? ` The way out hangs on ${listOfSome(reads.slice(0, MAX_NAMED), reads.length)}.` : '';
  return {
    path: ['rooms', link.room, 'exits', link.exit],
    span: link.span,
    message: `After ${act} in ${quote(link.room)}, a reader can be left with no way to an ending, going round ${quoteList(rooms)}.${out}`,
    help: `Add a way on or back from ${quote(rooms[0]!)}, or tag it "end" if the story ends there.`,
    rooms: [...new Set([link.room, ...rooms])],
  };
}

function findStuck(context: Context): Stuck {
  const { source, budget } = context;
  if (context.judgement?.verdict === 'unknown') return { findings: [], cutShort: context.judgement };
  const reach = reachOf(context);
  const question = questionOf(reach);
  const best = mendedWorldFor(context, { ...question, withoutMenus: true });
  const against = source.opaque && new Set(source.opaque.parts);
  const worst = against ? mendedWorldFor(context, { ...question, withoutMenus: true, against }) : best;
  const hasMenus = reach.story.links.some(({ isOwn }) => !isOwn);
  const freest = lazy(() => (hasMenus ? withMenus(context, question) : best));
  // A link that can never show has a finding of its own, and mending it may let the reader out.
  const blocked = new Set(
    blocksOf(reach).all.flatMap(({ links, endings }) => [...links, ...endings].map(({ room }) => room)),
  );
  for (const { room, hasTickingLink } of reach.story.passages) if (hasTickingLink) blocked.add(room);

  const found = new Map<string, Finding>();
  const looped = new Set<string>();
  let [cutShort, wasRefused, work] = [undefined as Judgement | undefined, false, MAX_WORK];
  const isStuck = (state: GameState): boolean =>
    !hasWayToWin(freest()) || verdictFrom(freest(), state, budget) === 'unwinnable';
  const add = (key: string, { route }: Situation, finding: Omit<Finding, 'rule'>): void => {
    const isPlayable = stateAlong(context.world, route()) !== undefined;
    const moves = isPlayable && route().length > 0 ? { moves: () => clicksOf(context.world, route()) } : {};
    found.set(key, { rule: 'soft-lock', ...finding, ...moves });
  };

  // A route in the worst reading can really be played, and a reader who is stuck in the best is really stuck.
  for (const world of new Set([best, worst])) {
    if (world !== best && !wasRefused) break;
    const judgement = judge(world, createBudget(budget.secondsLeft() * (against ? 0.5 : 0.9)), new Set(['soft-locks']));
    if (
      world === best &&
      judgement.kind !== 'plain' &&
      judgement.open.some((each) => each === 'soft-locks' || each === 'verdict')
    )
      cutShort = judgement;
    for (const routeOf of fatalRoutes(world, judgement).slice(0, MAX_FATAL_CLICKS)) {
      const route = lazy(routeOf);
      const state = stateAlong(worst, route());
      wasRefused ||= state === undefined;
      if (state?.status !== 'playing' || found.has(best.roomIds[state.room]!)) continue;
      const most = Math.max(1, Math.min(MAX_STATES, work / best.roomIds.length));
      const { rooms, shut, size } = explore(best, { state, route }, most);
      work -= size * best.roomIds.length;
      for (const [room, situation] of shut) {
        if (found.has(room) || blocked.has(room) || !reach.passages.has(room)) continue;
        if (!stateAlong(worst, situation.route())) wasRefused = true;
        else if (!hasMenus || isStuck(situation.state)) add(room, situation, findingOfShutPage(reach, room));
      }
      const loop = [...rooms].filter((room) => room !== reach.story.anywhere);
      const isTold = loop.some((room) => looped.has(room) || blocked.has(room));
      if (shut.size > 0 || route().length === 0 || isTold || ((hasMenus || world !== best) && !isStuck(state)))
        continue;
      for (const room of loop) looped.add(room);
      add(JSON.stringify(loop), { state, route }, findingOfLoop(reach, best, route(), loop));
    }
  }
  return { findings: [...found.values()], cutShort };
}

export const stuckIn = memoised(findStuck);
