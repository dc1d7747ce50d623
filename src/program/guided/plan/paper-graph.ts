// The importer's plays of a Python game, as steps from one command to the next, each with the answers that it needs.
import { withoutProbes, withProbesAsLetters } from '../../../formats/python/interpreter/probes.js';
import {
  isEnd,
  isMove,
  type PaperState,
  type PaperStep,
  stepsOf,
  typedIn,
} from '../../../formats/python/play/graph.js';
import { isNamedBy } from '../../../formats/python/play/roles.js';
import { QUITTING } from '../../../formats/python/play/words.js';
import type { Playtest } from '../../../formats/python/playtest.js';
import { type ExitView, nameOfTarget, type TargetView } from '../../../formats/shared/imported-map.js';
import { directionOf } from '../../../model/directions.js';
import { memoised } from '../../../util/memo.js';
import { comparable } from '../../../util/text.js';
import { ANY_WORD } from '../replies.js';
import { type GuidedStep, isUse } from './route.js';
import type { RouteEdge, RouteGraph } from './search.js';

export interface PaperEdge extends RouteEdge<PaperState> {
  /** The command and its answers. Empty for an exit of the table that no play took. */
  readonly played: readonly PaperStep[];
}

/** A room's exits and items as the program's data has them, before the importer fitted them to its code. */
export type WrittenTable = ReadonlyMap<
  TargetView,
  { readonly exits: readonly ExitView[]; readonly items: readonly string[] }
>;

const MAX_ANSWERS = 4;
/** Of the interpreter, in states that the importer had no need to try. */
const MAX_FURTHER_STEPS = 250_000;

const isFollowed = (step: PaperStep): boolean => !!step.to || isEnd(step);
const hasAnyWord = (step: PaperStep): boolean => withoutProbes(step.command, '') !== step.command;
/** Code that looks only at the second word also moves on "quit North". */
const oddnessOf = (step: PaperStep): number =>
  /^(quit|exit|help|get|take) /i.test(step.command) && isMove(step) ? 2 : Number(hasAnyWord(step));
const isChancy = ({ from, command, doubt }: PaperStep): boolean => !!doubt || from.steps.get(command)!.length > 1;

/** Where any word will do, a plain one is typed, if that fares the same on paper. */
export function spellingOf({ explorer }: Playtest, step: PaperStep): string {
  if (!hasAnyWord(step)) return step.command;
  if (typedIn(step) === '') return step.command.replace(/\S+/g, (word) => ANY_WORD.slice(0, word.length));
  const verb = isMove(step) ? 'go' : 'get';
  const faresTheSame = (line: string): boolean =>
    explorer.try(step.from, line).some(({ to, outcome }) => to === step.to && outcome === step.outcome);
  const plain = [`${verb} ${typedIn(step)}`, typedIn(step), withoutProbes(step.command, ANY_WORD)].find(faresTheSame);
  return plain ?? withProbesAsLetters(step.command);
}

export class PaperGraph implements RouteGraph<PaperState> {
  readonly start: PaperState;
  /** The exits of the table that some play took. */
  readonly #taken = new Set<ExitView>();
  /** Where the code says what it says on any turn. */
  readonly #routine = new Set<unknown>();
  readonly #mostSpent: number;

  constructor(
    private readonly game: Playtest,
    private readonly table: WrittenTable,
  ) {
    this.start = game.explorer.root;
    this.#mostSpent = game.explorer.spent + MAX_FURTHER_STEPS;
    for (const { at } of game.intro.flatMap(({ said }) => said)) this.#routine.add(at);
    for (const state of game.explorer.states.values()) if (!state.isImagined) this.#note(state);
  }

  #note(state: PaperState): void {
    for (const step of stepsOf([state])) {
      const exit = this.#exitOf(step);
      if (exit) this.#taken.add(exit);
      if (step.to && (!exit || exit.to === step.after.room)) for (const { at } of step.said) this.#routine.add(at);
    }
  }

  keyOf(state: PaperState): PaperState {
    return state;
  }

  readonly edgesFrom = memoised((state: PaperState): PaperEdge[] => {
    this.#expand(state);
    const commands = this.#commandsFrom(state).filter(
      (played) => played.at(-1)!.to !== state || this.#itemAskedFor(played) !== undefined,
    );
    return [...commands.map((played) => this.edgeOf(this.#withCrashAfter(played))), ...this.#untakenFrom(state)];
  });

  /** Whether a step leads to a question, and not back to the prompt for a command. */
  raisesQuestion({ to }: PaperStep): boolean {
    return !!to && to.snapshot.place !== this.start.snapshot.place && !this.#takesMoves(to);
  }

  edgeOf(played: readonly PaperStep[]): PaperEdge {
    const [first, last] = [played[0]!, played.at(-1)!];
    const [line, ...answers] = played.map((step) => spellingOf(this.game, step));
    const from = nameOfTarget(first.from.room!);
    const isLast = !last.to || this.#isTrap(last.to);
    const gains = played.flatMap(({ gained }) => gained)[0]?.name ?? this.#itemAskedFor(played);
    const step = {
      from,
      line,
      answers,
      gains,
      isLast,
      isChancy: played.some(isChancy),
      ...this.#kindOf(played, line!, gains),
    };
    return { step, next: isLast ? undefined : last.to, played };
  }

  #expand(state: PaperState): void {
    const { explorer } = this.game;
    if (state.isExpanded || explorer.spent > this.#mostSpent) return;
    explorer.expandAround(state);
    this.#note(state);
  }

  /** Whatever is typed there, the game ends. */
  #isTrap(state: PaperState): boolean {
    const { finales, situations, explorer } = this.game;
    if (state.room !== state.parent?.from.room) this.#expand(state);
    if (finales.traps.has(situations.of(state))) return true;
    return state.isExpanded ? stepsOf([state]).every(({ to }) => !to) : explorer.idle(state).outcome === 'end';
  }

  readonly #takesMoves = memoised((state: PaperState): boolean =>
    stepsOf([state]).some((step) => isMove(step) && this.#exitsNamedBy(step).length > 0),
  );

  #exitsNamedBy(step: PaperStep): ExitView[] {
    return this.table.get(step.from.room!)?.exits.filter((exit) => isNamedBy(exit, step)) ?? [];
  }

  /** A bare "north" may crash where "go north" is wanted. Then the exit works by another line, or nonsense crashes there too. */
  #isMisspelt({ from, outcome, at }: PaperStep, exits: readonly ExitView[]): boolean {
    return stepsOf([from]).some((other) =>
      isMove(other)
        ? exits.some(({ to }) => to === other.after.room)
        : outcome === 'crash' && other.outcome === 'crash' && other.at.start === at.start && typedIn(other) === '',
    );
  }

  /** The exit that a step takes, even if the game ends on the way, or if the step is only the answer that opens it. */
  #exitOf(step: PaperStep): ExitView | undefined {
    if (!isMove(step) && !isEnd(step)) return undefined;
    const named = this.#exitsNamedBy(step);
    if (named.length > 0 && !isMove(step) && this.#isMisspelt(step, named)) return undefined;
    const isTaken = ({ to }: ExitView): boolean => isMove(step) && to === step.after.room;
    return named.find(isTaken) ?? named[0] ?? this.table.get(step.from.room!)?.exits.find(isTaken);
  }

  /** Code that sends the player elsewhere means to if it says something of its own, as at a trapdoor. */
  #targetOf(step: PaperStep, exit: ExitView): TargetView {
    const isMeant = typeof exit.to === 'string' || step.said.some(({ at }) => !this.#routine.has(at));
    return isMove(step) && isMeant ? step.after.room! : exit.to;
  }

  #kindOf(
    played: readonly PaperStep[],
    line: string,
    item: string | undefined,
  ): Pick<GuidedStep, 'kind' | 'name' | 'to'> {
    const [first, last] = [played[0]!, played.at(-1)!];
    const move = played.find((step) => this.#exitOf(step));
    const to = nameOfTarget(last.after.room ?? first.from.room!);
    if (move && !QUITTING.test(to) && !QUITTING.test(line)) {
      const exit = this.#exitOf(move)!;
      const isOneMove = played.filter(isMove).length <= 1;
      return { kind: 'move', name: exit.label, to: isOneMove ? nameOfTarget(this.#targetOf(move, exit)) : to };
    }
    if (isUse(line)) return { kind: 'use', name: line, to };
    return item === undefined ? { kind: 'other', name: line, to } : { kind: 'take', name: item, to };
  }

  /** The item of a pickup that the code accepts, though it stores nothing. */
  #itemAskedFor(played: readonly PaperStep[]): string | undefined {
    const step = played.find((one) => one.to && /^(get|take|grab|pick ?up|collect) /i.test(one.command));
    if (!step) return undefined;
    const line = comparable(typedIn(step));
    return this.table.get(step.from.room!)?.items.find((item) => line.endsWith(` ${comparable(item)}`));
  }

  /** Each command, with each way to answer its questions. Those with the program's own words come first. */
  #commandsFrom(state: PaperState): PaperStep[][] {
    const stepsFrom = (from: PaperState): PaperStep[] =>
      stepsOf([from])
        .filter(isFollowed)
        .sort((a, b) => oddnessOf(a) - oddnessOf(b));
    const commands = stepsFrom(state).map((step) => [step]);
    const asked = new Set([state]);
    const whole: PaperStep[][] = [];
    for (const played of commands) {
      const last = played.at(-1)!;
      if (!this.raisesQuestion(last) || this.#isTrap(last.to!) || played.length > MAX_ANSWERS) whole.push(played);
      else if (!asked.has(last.to!)) commands.push(...stepsFrom(last.to!).map((answer) => [...played, answer]));
      if (last.to && this.raisesQuestion(last)) asked.add(last.to);
    }
    return whole;
  }

  /** An exit to a room that the table lacks often crashes only at the next command, which is then typed with it. */
  #withCrashAfter(played: readonly PaperStep[]): readonly PaperStep[] {
    const { to } = played.at(-1)!;
    if (typeof to?.room !== 'string') return played;
    this.#expand(to);
    const crashesIn = (state: PaperState): PaperStep[] => stepsOf([state]).filter(({ outcome }) => outcome === 'crash');
    const anywhere = new Set(crashesIn(this.start).map(({ at }) => at.start));
    const crashes = crashesIn(to).filter(({ at }) => !anywhere.has(at.start));
    return [...played, ...crashes.sort((a, b) => oddnessOf(a) - oddnessOf(b)).slice(0, 1)];
  }

  #untakenFrom(state: PaperState): PaperEdge[] {
    const exits = this.table.get(state.room!)?.exits ?? [];
    const from = nameOfTarget(state.room!);
    return exits
      .filter((exit) => !this.#taken.has(exit) && directionOf(exit.label) && typeof exit.to === 'object')
      .filter(({ to }) => to !== state.room && !QUITTING.test(nameOfTarget(to)))
      .map(({ label, to }) => ({
        step: { kind: 'move', name: label, from, to: nameOfTarget(to), mayBeShut: true, isChancy: !!this.game.gap },
        next: undefined,
        played: [],
      }));
  }
}
