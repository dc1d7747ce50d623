// The ways in which plays ended, and which of them are wins.
import type { Span } from '../../../model/finding.js';
import { addTo, groupBy } from '../../../util/groups.js';
import { getOrInsert } from '../../../util/memo.js';
import { DECISIVE } from '../../shared/ending-sentiment.js';
import { toneOfEnding } from '../../shared/ending-words.js';
import { foreignToneOf } from '../../shared/foreign-endings.js';
import { quitRoomsOf } from '../../shared/guesses/non-places.js';
import { isStory } from '../../shared/guesses/plain-endings.js';
import { type MapView, nameOfTarget, type TargetView } from '../../shared/imported-map.js';
import { isIronic } from '../../shared/irony.js';
import type { SaidText } from '../interpreter/machine.js';
import { isEnd, isMove, type PaperStep, stepsOf, typedIn } from '../play/graph.js';
import { isNamedBy } from '../play/roles.js';
import { CHEERFUL, mayBeWin, OUTRIGHT, QUITTING, toneOf } from '../play/words.js';
import type { Situation, Situations } from './situations.js';

/** Cheers that do not stop the game, and are for less than all of it. */
const SKIRMISH = /\b(fight|battle|round|duel|combat|now|but|level|next)\b/i;

export interface PaperEnding {
  /** The step after which the game could only end. */
  readonly step: PaperStep;
  readonly last: PaperStep;
  readonly room: TargetView;
  /** What it says that the game does not say as it goes on. */
  readonly lines: readonly SaidText[];
  readonly isQuit: boolean;
}

/** The finales that say the same. */
export interface Conclusion {
  readonly finales: readonly PaperEnding[];
  readonly tone: number;
  /** Its words both cheer the player and tell of a loss. */
  readonly isMixed: boolean;
  /** The fewest items that it was reached with. */
  readonly least: number;
  readonly at: Span;
  /** `unclear` is for one that may be the game's win, though nothing says so. */
  type: 'win' | 'lose' | 'unclear' | 'crash';
}

export const isPlainWin = ({ type, isMixed }: Conclusion): boolean => type === 'win' && !isMixed;

/** Where a library reads the command, any command may seem to stop the game. Only its words show a real ending. */
const isPhantom = ({ last, lines }: PaperEnding): boolean =>
  last.outcome === 'end' && last.doubt?.cause === 'library' && lines.every(({ text }) => /^\s*(None)?\s*$/.test(text));

function isQuit(step: PaperStep): boolean {
  const asked =
    step.from.parent && !isMove(step.from.parent) && step.from.parent.from.snapshot.place !== step.from.snapshot.place;
  // A crash on a command that does nothing is no part of play.
  const isSlip = step.outcome === 'crash' && step.gained.length === 0;
  return (
    !isMove(step) && (isSlip || QUITTING.test(typedIn(step)) || (!!asked && QUITTING.test(typedIn(step.from.parent!))))
  );
}

/** For each situation that the player cannot get out of, the steps that end the game from there. */
function findTraps(situations: Situations): Map<Situation, PaperStep[]> {
  const staysPut = (step: PaperStep): boolean =>
    isEnd(step) || (!!step.to && !isMove(step) && step.gained.length === 0);
  const sources = new Map<Situation, Situation[]>();
  for (const from of situations.all) for (const { to } of from.steps) if (to) addTo(sources, situations.of(to), from);
  const isLeft = (step: PaperStep): boolean =>
    !staysPut(step) || (isEnd(step) && (isMove(step) || step.gained.length > 0));
  // Where each way on leads to a last room, the player has a choice of endings, whatever a slip of the hand does.
  const isLastChoice = (moves: readonly PaperStep[]): boolean =>
    moves.length > 0 && moves.every(({ after: { room } }) => typeof room === 'object' && room.exits.length === 0);
  const isCutShort = ({ steps }: Situation): boolean =>
    steps.every(isEnd) && steps.some((step) => !isMove(step) && !isQuit(step)) && !isLastChoice(steps.filter(isMove));
  const open = new Set(situations.all.filter((one) => !one.isComplete || (one.steps.some(isLeft) && !isCutShort(one))));
  for (const situation of open)
    for (const source of sources.get(situation) ?? []) if (source.room === situation.room) open.add(source);
  const traps = new Map<Situation, PaperStep[]>();
  for (const first of situations.all.filter((one) => !open.has(one) && one.states.every(({ parent }) => parent))) {
    const within = new Set([first]);
    for (const { steps } of within)
      for (const { to } of steps) if (to && within.size < 50) within.add(situations.of(to));
    const ends = [...within].flatMap(({ steps }) => steps.filter((step) => isEnd(step) && !isQuit(step)));
    if (ends.length > 0) traps.set(first, ends);
  }
  return traps;
}

const isLastScene = (room: TargetView): boolean =>
  typeof room === 'object' && room.exits.length === 0 && /\b(the|you|and)\b/i.test(room.description ?? '');

/** Code may end the game on the way into a room, before it moves the player. */
function roomOfEnd(step: PaperStep): TargetView {
  const room = step.after.room!;
  const exit = typeof room === 'object' && !isMove(step) && room.exits.find((one) => isNamedBy(one, step));
  const endsAnyway = stepsOf([step.from]).some(
    (other) => isEnd(other) && typedIn(other) === '' && other.at === step.at && other.outcome === 'end',
  );
  return exit && step.outcome === 'end' && !endsAnyway ? exit.to : room;
}

export class Finales {
  readonly conclusions: Conclusion[];
  readonly traps: ReadonlyMap<Situation, PaperStep[]>;
  /** Everything that was said in play. */
  readonly said = new Set<string>();
  /** Where the code says things as the game goes on. */
  readonly #routineSites = new Set<Span>();
  readonly #tones = new Map<string, number>();

  constructor(
    private readonly situations: Situations,
    private readonly map: MapView,
    /** Texts of the program that plainly say that the game is won. */
    cheers: readonly SaidText[],
    intro: readonly SaidText[],
  ) {
    this.traps = findTraps(situations);
    const steps = situations.all
      .filter((situation) => !this.traps.has(situation))
      .flatMap((situation) => situation.steps);
    const goingOn = steps.filter(({ to }) => to && !this.traps.has(situations.of(to)));
    const routine = new Set(intro.map(({ text }) => text));
    for (const { said, from } of goingOn) {
      for (const { text, at } of said) {
        if (!from.isImagined) routine.add(text);
        this.#routineSites.add(at);
      }
    }
    for (const { said } of [{ said: intro }, ...situations.all.flatMap((one) => one.steps)])
      for (const { text } of said) this.said.add(text);
    const quitRooms = new Set<unknown>(quitRoomsOf(map));
    const finales = steps.flatMap((step) => {
      const ends = isEnd(step) ? [step] : ((step.to && this.traps.get(situations.of(step.to))) ?? []);
      return ends.map((last): PaperEnding => {
        const lines = [...new Set([step, last])].flatMap(({ said }) => said).filter(({ text }) => !routine.has(text));
        return { step, last, room: roomOfEnd(step), lines, isQuit: isQuit(last) || quitRooms.has(last.after.room) };
      });
    });
    this.conclusions = this.#conclude(finales.filter((finale) => !isPhantom(finale)));
    const isUnsaid = ({ text }: SaidText): boolean => ![...this.said].some((line) => line.includes(text));
    const hasBetter = cheers.some(isUnsaid);
    this.#pickWins(hasBetter);
    if (!hasBetter && this.wins.length === 0) this.conclusions.push(...this.#cheeredOn(goingOn, intro));
    if (!hasBetter && this.wins.length === 0) this.#pickUnclear();
  }

  get wins(): Conclusion[] {
    return this.conclusions.filter(({ type }) => type === 'win' || type === 'unclear');
  }

  #toneOf(lines: readonly SaidText[]): number {
    const text = lines.map((line) => line.text).join(' ');
    return getOrInsert(this.#tones, text, () => toneOf(text));
  }

  #conclude(finales: readonly PaperEnding[]): Conclusion[] {
    const groups = groupBy(finales, ({ lines, last }) => [
      `${last.at.start} ${lines.filter(({ at }) => !this.#routineSites.has(at)).map(({ at }) => at.start)} ${this.#toneOf(lines)}`,
    ]);
    return [...groups.values()].flatMap((all): Conclusion[] => {
      const { lines, last } = all[0]!;
      const tone = this.#toneOf(lines);
      // Leaving by "exit" can be the way to win, unless it is so from the outset.
      const isEarned =
        tone >= DECISIVE &&
        all.every(({ step }) => step.from.parent !== undefined || step.from.isImagined || isMove(step));
      const kept = all.filter((finale) => !finale.isQuit || isEarned);
      if (kept.length === 0) return [];
      const least = kept.reduce(
        (fewest, { step }) => Math.min(fewest, Math.max(step.after.items.length, step.from.items.length)),
        Number.POSITIVE_INFINITY,
      );
      const telling = lines.toSorted((a, b) => Math.abs(this.#toneOf([b])) - Math.abs(this.#toneOf([a])))[0];
      const isMixed = isIronic(lines.map(({ text }) => text).join('\n'));
      return [
        {
          finales: kept,
          tone,
          isMixed,
          least,
          at: telling?.at ?? kept[0]!.last.endingTest ?? last.at,
          type: last.outcome === 'crash' ? 'crash' : 'lose',
        },
      ];
    });
  }

  #rivalsOf(conclusion: Conclusion): Conclusion[] {
    const rooms = new Set(conclusion.finales.map(({ room }) => room));
    return this.conclusions.filter(
      (other) => other !== conclusion && other.finales.some(({ room }) => rooms.has(room)),
    );
  }

  /** Whether a player with fewer items fares otherwise in the same room. */
  #isEarned(conclusion: Conclusion): boolean {
    const { least, finales } = conclusion;
    const goesOn = (room: TargetView): boolean =>
      (this.situations.byRoom.get(room) ?? []).some((one) => one.items.length < least && !this.traps.has(one));
    return this.#rivalsOf(conclusion).some((other) => other.least < least) || finales.some(({ room }) => goesOn(room));
  }

  /** `hasBetter` is true if the program has words of winning that no play came to. */
  #pickWins(hasBetter: boolean): void {
    const { conclusions, map } = this;
    const ended = conclusions.filter(({ type }) => type !== 'crash');
    const isMarked = ({ finales }: Conclusion): boolean =>
      finales.every(({ room }) => typeof room === 'object' && room.ending?.type === 'win');
    // "The dragon is victorious" is what a player with too little reads.
    const isOutdone = (one: Conclusion): boolean =>
      this.#rivalsOf(one).some((other) => other.least > one.least && other.tone > 0 && other.at !== one.at) &&
      this.#rivalsOf(one).every((other) => other.least > one.least) &&
      !one.finales[0]!.lines.some(({ text }) => OUTRIGHT.test(text));
    // An ending that no play came to, and that hangs on an unknown value, is a goal only if its words say so.
    const isSurmised = ({ finales }: Conclusion): boolean =>
      finales.every(({ step, last }) => step.from.isImagined && last.doubt?.cause === 'library');
    const plausible = hasBetter ? [] : ended.filter((one) => mayBeWin(one.tone) && !isSurmised(one));
    const earned = plausible.filter((one) => one.finales[0]!.lines.length > 0 && this.#isEarned(one));
    const hardest = earned.filter((one) =>
      earned.every((other) => other.least < one.least || (other.least === one.least && other.tone <= one.tone)),
    );
    const leanOf = ({ finales, tone }: Conclusion): number => tone + toneOfEnding(nameOfTarget(finales[0]!.room), '');
    const arrived = plausible.filter(({ finales }) => finales.some(({ step }) => isMove(step)));
    const tiers = [
      conclusions.filter((one) => one.tone >= (hasBetter ? DECISIVE : CHEERFUL) && !isOutdone(one)),
      hardest,
      arrived.filter((one) => leanOf(one) > 0 || (isMarked(one) && one.tone >= 0)),
      isStory(map)
        ? arrived.filter((one) => leanOf(one) === 0 && one.finales.every(({ room }) => isLastScene(room)))
        : [],
    ];
    for (const one of tiers.find(({ length }) => length > 0) ?? []) one.type = 'win';
  }

  /** A game may say that it is won, and go on. */
  #cheeredOn(steps: readonly PaperStep[], intro: readonly SaidText[]): Conclusion[] {
    const { situations } = this;
    // The words of a skirmish are known only in English.
    const isCheer = (line: SaidText): boolean =>
      this.#toneOf([line]) >= DECISIVE && !SKIRMISH.test(line.text) && foreignToneOf('', line.text) === 0;
    const idle = new Set(
      [
        intro,
        ...steps
          .filter((step) => !step.from.parent && !step.from.isImagined && !isMove(step) && step.gained.length === 0)
          .map(({ said }) => said),
      ]
        .flat()
        .map(({ text }) => text),
    );
    const cheered = new Map(
      steps
        .map((step) => [step, step.said.filter((line) => !idle.has(line.text) && isCheer(line))] as const)
        .filter(([, lines]) => lines.length > 0),
    );
    const past = new Set(
      [...cheered.keys()]
        .filter((step) => situations.of(step.to!) !== situations.of(step.from))
        .map(({ to }) => situations.of(to!)),
    );
    const finales = [...cheered]
      .filter(([step]) => !past.has(situations.of(step.from)))
      .map(([step, lines]): PaperEnding => ({ step, last: step, room: step.after.room!, lines, isQuit: false }));
    return this.#conclude(finales).map((one) => ({
      ...one,
      type: one.finales[0]!.lines.some(({ text }) => OUTRIGHT.test(text)) || one.least > 1 ? 'win' : 'unclear',
    }));
  }

  #pickUnclear(): void {
    for (const one of this.conclusions) {
      const isRoomEnd = one.finales.some(
        ({ step, room }) => isMove(step) && !QUITTING.test(nameOfTarget(room)) && typeof room === 'object',
      );
      if (one.type === 'lose' && one.tone >= 0 && (isRoomEnd || this.#isEarned(one))) one.type = 'unclear';
    }
  }
}
