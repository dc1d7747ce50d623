// The rooms and exits of a story's map, before it is said which endings win and how the doubts turn out.
import type { Span } from '../../../model/finding.js';
import type { MapEvent } from '../../../model/generated/map.js';
import type { StoryLink } from '../../../model/page-links.js';
import { UniqueNames } from '../../shared/unique-names.js';
import type { StoryEnding, StoryPassage } from '../../story-map.js';
import type { TwineBody, TwinePassage } from '../tree.js';
import type { Encoding } from './encoding.js';
import type { PageEnding } from './endings.js';
import { any, possibly, type SlotFormula, surely } from './formula.js';
import { ANYWHERE } from './offers.js';
import type { PageRun, PageWay } from './run-page.js';
import { type Slot, slotsIn } from './slot.js';
import { type MoveStep, type PageStep, type StepBranch, stepsIn } from './steps.js';

export interface RoomExit {
  readonly link: StoryLink;
  readonly when: SlotFormula;
  readonly events: readonly MapEvent[];
  readonly ending?: StoryEnding;
  /** Whether the story can be won whether or not it shows, in a way that may take it. */
  readonly isHarmless?: boolean;
}

export interface StoryRoom extends StoryPassage {
  readonly passage: TwinePassage;
  /** Whether entering it loses the map's game. */
  readonly isLoss: boolean;
  readonly onEnter: readonly MapEvent[];
  readonly exits: readonly RoomExit[];
}

export interface RoomsContext {
  readonly encoding: Encoding;
  readonly start: string;
  readonly anywhere: string;
  /** Whether any link depends on what the player has done. */
  readonly hasState: boolean;
  readonly asides: ReadonlySet<string>;
  readonly harmless: ReadonlySet<PageWay>;
  readonly isGoal: (ending: PageEnding, room: string) => boolean;
}

/** The words that are always shown. A variable that is printed stands as its name. */
export function proseOf(body: TwineBody): string {
  const words = body.map((each) => {
    if (each.kind === 'print' && each.value.kind === 'variable') return each.value.name;
    const isLabelled = (each.kind === 'link' || each.kind === 'click') && each.label.kind === 'literal';
    return each.kind === 'text'
      ? each.text
      : isLabelled && each.label.kind === 'literal'
        ? `\0${each.label.value}\0`
        : '';
  });
  // A line of nothing but links is the list of exits.
  const lines = words
    .join('')
    .split(/\r\n?|\n/)
    .filter((line) => !/^(?:[^\p{L}\p{N}\0]*\0[^\0]*\0)+[^\p{L}\p{N}\0]*$/u.test(line));
  return lines
    .map((line) => line.replaceAll('\0', '').trim())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** The variables that the tests around a move read. */
function variablesDeciding(move: MoveStep): string[] {
  const slots = new Set<Slot>();
  for (let part: PageStep | StepBranch | undefined = move; part; part = part.parent)
    if ('term' in part && part.term) slotsIn(part.term, slots);
  return [...new Set([...slots].flatMap(({ variable }) => variable ?? []))];
}

function nameOf({ kind, label, to }: PageWay): string {
  const target = typeof to === 'string' ? to : 'anywhere';
  if (kind === 'jump' || kind === 'code') return `(go to ${target})`;
  const words = label.replace(/\s+/g, ' ').trim();
  return /[^…\s]/.test(words) ? words : to === undefined ? `(${kind})` : target.trim() || '(link)';
}

function exitsOf(
  { page, ways }: PageRun,
  { encoding, anywhere, harmless }: RoomsContext,
  names: UniqueNames,
): RoomExit[] {
  const exits: RoomExit[] = [];
  const written = new Set<string>();
  for (const way of ways) {
    const { kind, when, step } = way;
    const events = encoding.eventsOf(way.updates);
    const to = way.to === ANYWHERE ? anywhere : way.to;
    const isNever = possibly(when) === false;
    if ((isNever && !step.isOwn) || (to === undefined && events.length === 0 && !isNever)) continue;
    const label = nameOf(way);
    // A passage often says the same link twice.
    const key = when === true && JSON.stringify([label, to, events, step.isOwn]);
    if (key && written.has(key)) continue;
    if (key) written.add(key);
    const link = {
      room: page.passage.name,
      exit: names.claim(label),
      kind,
      label,
      to,
      span: step.span,
      isOwn: step.isOwn,
      isNever,
      reads: variablesDeciding(step),
    };
    exits.push({ link, when: isNever ? false : when, events, isHarmless: harmless.has(way) });
  }
  return exits;
}

/** A timer that shows a link and never stops is followed past that moment, when the link seems to be gone. */
function isTicking(step: PageStep): boolean {
  if (step.kind !== 'click' || step.how !== 'wait' || !step.repeats) return false;
  const inner = stepsIn(step.steps);
  const stops = inner.some((each) => each.kind === 'erase' && each.removed.has(step.sources.at(-1)!));
  return !stops && inner.some(({ kind }) => kind === 'click');
}

export function roomOf(run: PageRun, context: RoomsContext): StoryRoom {
  const { passage, steps } = run.page;
  const room = passage.name;
  const names = new UniqueNames();
  const exits = exitsOf(run, context, names);
  const endings = run.endings.map((each) => {
    const { kind, when } = each;
    const span: Span = surely(when) === true ? passage.span : each.span;
    const exit = surely(when) === true ? undefined : names.claim(`(${kind === 'end' ? 'the end' : `you ${kind}`})`);
    const isGoal = context.isGoal(each, room);
    const ending: StoryEnding = { room, kind, isGoal, span, exit, ...(isGoal && each.doubt && { doubt: each.doubt }) };
    if (exit === undefined) return ending;
    const link = {
      room,
      exit,
      kind: 'ending',
      label: exit,
      to: undefined,
      span,
      isOwn: true,
      isNever: possibly(when) === false,
      reads: [],
    } as const;
    exits.push({ link, when, events: [], ending });
    return ending;
  });
  const moves = stepsIn(steps).filter(
    (step) => (step.kind === 'jump' || (step.kind === 'click' && step.target)) && step.isOwn,
  );
  // Words that end the story under some conditions leave it stopped under the others.
  const alwaysEnds = surely(any(run.endings.map(({ when }) => when))) === true;
  const loss = run.endings.find(({ kind, when }) => kind === 'lose' && surely(when) === true);
  // A link back to the beginning takes the variables along, and a story may ask for a second try.
  const playsOn = ({ link }: RoomExit): boolean =>
    link.to === context.start ? context.hasState : link.to !== undefined && link.isOwn && !loss?.isTagged;
  return {
    room,
    passage,
    span: passage.span,
    endings,
    isStop: moves.length === 0 && !alwaysEnds && !context.asides.has(room),
    goesBack: moves.some((step) => step.kind === 'jump' && !step.target),
    hasTickingLink: stepsIn(steps).some(isTicking),
    isAside: context.asides.has(room),
    isLoss: loss !== undefined && !exits.some(playsOn),
    onEnter: context.encoding.eventsOf(run.entry),
    exits,
  };
}
