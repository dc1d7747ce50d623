// Tries every command that the code listens for, in state after state. What is new is tried first.
import type { Span } from '../../../model/finding.js';
import { getOrInsert } from '../../../util/memo.js';
import { MinHeap } from '../../../util/min-heap.js';
import type { Interpreter, PaperTurn, PausedProgram } from '../interpreter/interpreter.js';
import { firstProbeIn, type Hint, hasProbe, probeWord, refine } from '../interpreter/probes.js';
import type { Baseline } from './facts.js';
import { type PaperState, type PaperStep, type Standing, surplusOf, takingOf } from './graph.js';
import { FIRST_RANK, isNovel, Ranking } from './ranking.js';
import { isDrop, isOverAfter, type RoleReader, trickIn } from './steps.js';

const MAX_COMMANDS = 600;
const MAX_FORKS = 24;
const MAX_TURN_STEPS = 50_000;
const MAX_STATE_STEPS = 200_000;
/** What a turn costs beside its code. */
const TURN_STEPS = 40;
const FACT_STEPS = 8;
const MAX_PROMPTS_IN_A_TURN = 16;

export class PaperExplorer {
  states = new Map<string, PaperState>();
  root!: PaperState;
  /** Where the real game may have more ways than were tried. */
  gap: Span | undefined;
  spent = 0;
  #queue = new MinHeap<[PaperState, number]>();
  #pending = new Map<PaperState, Set<string>>();
  #ranking!: Ranking;
  #usualCommandsIn: ((state: PaperState) => readonly string[]) | undefined;
  readonly #alphabets = new Map<string, number>();

  constructor(
    private readonly interpreter: Interpreter,
    readonly baseline: Baseline,
    private readonly origin: PausedProgram,
    private readonly observer?: RoleReader,
  ) {
    this.#restart();
  }

  /** Whether every state that play can reach was tried. */
  get isExhausted(): boolean {
    return this.#queue.isEmpty;
  }

  /** Goes on until `steps` are spent in all, or `stepsIfNew` while states still bring something new. */
  explore(steps: number, stepsIfNew = steps): void {
    for (let next = this.#queue.pop(); next; next = this.#queue.pop()) {
      const [state, rank] = next;
      if (this.spent > (isNovel(rank) ? stepsIfNew : steps)) {
        this.#queue.push(rank, next);
        return;
      }
      this.#expand(state);
      if (this.baseline.isOutdated()) this.#restart();
    }
  }

  /** Queues more commands in each state, beyond those that the code gave hints of. */
  suggest(commandsIn: (state: PaperState) => readonly string[]): void {
    for (const state of this.states.values()) if (!state.isImagined) this.#offer(state, commandsIn(state));
  }

  /** As `suggest`, and in each state that is found from now on. */
  keepSuggesting(commandsIn: (state: PaperState) => readonly string[]): void {
    this.#usualCommandsIn = commandsIn;
    this.suggest(commandsIn);
  }

  /** Tries a state, and the further prompts of the same turn. */
  expandAround(first: PaperState): void {
    const around = new Set([first]);
    for (const state of around) {
      this.#expand(state);
      for (const { to, gained, lost } of [...state.steps.values()].flat()) {
        const isNear =
          to &&
          to.room === first.room &&
          gained.length + lost.length === 0 &&
          to.snapshot.place !== first.snapshot.place;
        if (isNear && around.size < MAX_PROMPTS_IN_A_TURN) around.add(to);
      }
    }
  }

  /** The state of a snapshot that no play led to. The heap must be as it has it. */
  imagine(snapshot: PausedProgram): PaperState {
    const seed = { snapshot, parent: undefined, isImagined: true, isLittered: false, taken: [] };
    return this.#add({ ...this.#observe(snapshot), ...seed });
  }

  /** The step of a command that means nothing. */
  idle(state: PaperState): PaperStep {
    return this.try(state, this.#probesFor(state)[1]!)[0]!;
  }

  /** The steps that a command gives, one for each way that chance may go. */
  try(state: PaperState, command: string): PaperStep[] {
    const known = state.steps.get(command);
    if (known) return known;
    const steps: PaperStep[] = [];
    state.steps.set(command, steps);
    const forks: boolean[][] = [[]];
    for (const choices of forks) {
      const { interpreter } = this;
      const allowance = state.snapshot === interpreter.beginning ? interpreter.setUpSteps : MAX_TURN_STEPS;
      interpreter.stepsLeft = allowance;
      const turn = interpreter.play(
        state.snapshot,
        state.snapshot === interpreter.beginning ? undefined : command,
        choices,
      );
      const { decisions, hints } = turn.log;
      const sides = decisions.map(({ holds }) => holds);
      for (let index = choices.length; index < sides.length; index++) forks.push([...sides.slice(0, index), true]);
      const isCut = steps.length === MAX_FORKS;
      steps.push(this.#stepOf(state, command, isCut ? { ...turn, outcome: 'lost', at: decisions[0]!.value.at } : turn));
      this.spent += allowance - Math.max(interpreter.stepsLeft, 0) + TURN_STEPS;
      for (const hint of hints) this.#follow(hint, state, command);
      if (isCut || turn.outcome === 'steps') break;
    }
    return steps;
  }

  #restart(): void {
    this.states = new Map();
    this.gap = undefined;
    this.#queue = new MinHeap();
    this.#pending = new Map();
    this.#ranking = new Ranking(this.observer !== undefined);
    const snapshot = this.origin;
    this.interpreter.heap.restore(snapshot.changes);
    this.root = this.#add({
      ...this.#observe(snapshot),
      snapshot,
      parent: undefined,
      isImagined: false,
      isLittered: false,
      taken: [],
    });
  }

  #observe(snapshot: PausedProgram): Standing {
    const survey = this.baseline.survey(snapshot);
    return this.observer?.observe(survey) ?? { room: undefined, items: [], facts: survey.facts };
  }

  #alphabetOf({ snapshot: { place } }: PaperState): number {
    return getOrInsert(this.#alphabets, place, () => this.#alphabets.size);
  }

  #probesFor(state: PaperState): string[] {
    const [first, second] = [0, 1].map((word) => probeWord(this.#alphabetOf(state), word));
    return [first!, `${first} ${second}`];
  }

  #expand(state: PaperState): void {
    const commands = this.#pending.get(state) ?? [];
    const limit = this.spent + MAX_STATE_STEPS;
    for (const command of commands) {
      if (state.steps.size < MAX_COMMANDS && this.spent < limit) this.try(state, command);
      else this.gap ??= [...state.steps.values()][0]![0]!.at;
    }
    this.#pending.delete(state);
    state.isExpanded = true;
  }

  /** Queues the commands that a hint asks for, at the prompt where the tested words were typed. */
  #follow(hint: Hint, state: PaperState, command: string): void {
    const probe = 'fragment' in hint ? firstProbeIn(hint.fragment) : undefined;
    let typed: Pick<PaperStep, 'from' | 'command'> | undefined = { from: state, command };
    while (probe && typed && !typed.command.includes(probe)) typed = typed.from.parent;
    if (typed) this.#offer(typed.from, refine(typed.command, hint, this.#alphabetOf(typed.from)));
  }

  #offer(state: PaperState, commands: readonly string[]): void {
    for (const command of commands) {
      if (state.steps.has(command)) continue;
      if (!this.#pending.has(state) && !state.isImagined) this.#queue.push(FIRST_RANK, [state, FIRST_RANK]);
      getOrInsert(this.#pending, state, () => new Set()).add(command);
    }
  }

  #stepOf(from: PaperState, command: string, turn: PaperTurn): PaperStep {
    const { log, snapshot, at, endingTest, error, outcome } = turn;
    const { said, blur, decisions } = log;
    if (!from.isImagined)
      this.gap ??= log.gap ?? blur?.at ?? (outcome === 'lost' || outcome === 'steps' ? at : undefined);
    const idle = {
      from,
      command,
      outcome,
      at,
      endingTest,
      error,
      said,
      after: from,
      gained: [],
      lost: [],
      isDrop: false,
      doubt: decisions[0]?.value,
      blur,
      to: from,
    };
    const passed = this.observer?.passedIn(turn) ?? [];
    if (passed.length === 0 && this.baseline.isIdle(from.snapshot, turn)) return idle;
    const after = this.#observe(snapshot);
    const [gained, lost] = [surplusOf(after.items, from.items), surplusOf(from.items, after.items)];
    const changed: PaperStep = { ...idle, after, gained, lost, to: undefined };
    const step = { ...changed, isDrop: isDrop(changed) };
    const isOver =
      outcome === 'prompt' &&
      this.observer !== undefined &&
      isOverAfter(step, snapshot, passed, this.root, this.observer);
    if (outcome === 'prompt' && !isOver) return this.#arrive(step, snapshot);
    const isReset =
      isOver &&
      after.room === this.root.room &&
      (lost.length > 0 || passed.some((one) => one !== after.room) || !this.observer!.isExit(from.room, after.room));
    const room = passed.findLast((one) => !isReset || one !== this.root.room) ?? from.room;
    const kept = isReset
      ? { after: { room, items: from.items, facts: from.facts }, gained: [], lost: [] }
      : { after: { ...after, room } };
    return { ...step, ...kept, outcome: isOver ? 'end' : outcome };
  }

  #arrive(step: PaperStep, snapshot: PausedProgram): PaperStep {
    const { from, after, gained, command } = step;
    const { observer } = this;
    if (observer && (after.room === undefined || gained.some(({ value }) => value.kind === 'unknown'))) {
      if (!from.isImagined) this.gap ??= step.doubt?.at ?? step.at;
      return { ...step, outcome: 'lost' };
    }
    const stock = observer?.stockOf(after.room) ?? [];
    // Code that takes whatever is typed is given the names of what lies here.
    const anything = gained.find(({ name }) => hasProbe(name));
    for (const text of anything ? stock : [])
      this.#follow({ how: 'is', fragment: anything!.name, text }, from, command);
    const trick = observer && trickIn(step, observer);
    if (trick) return { ...step, outcome: trick };
    const { isImagined } = from;
    const taken =
      gained.length > 0 ? [...from.taken, ...gained.map(({ name }) => takingOf(after.room, name))] : from.taken;
    step.to = this.#add({
      ...after,
      snapshot,
      parent: step,
      isImagined,
      isLittered: from.isLittered || step.isDrop,
      taken,
    });
    return step;
  }

  #add(fresh: Omit<PaperState, 'steps' | 'isExpanded'>): PaperState {
    const { facts, snapshot, isImagined } = fresh;
    const key = `${isImagined} ${snapshot.place}\n${[...facts]
      .map(([cell, { text }]) => `${cell}=${text}`)
      .sort()
      .join('\n')}`;
    this.spent += facts.size * FACT_STEPS + (key.length >> 6);
    const known = this.states.get(key);
    if (known) return known;
    const state = { ...fresh, steps: new Map(), isExpanded: false };
    this.states.set(key, state);
    this.#pending.set(state, new Set(this.#probesFor(state)));
    if (isImagined) return state;
    this.#offer(state, this.#usualCommandsIn?.(state) ?? []);
    const rank = this.#ranking.rankOf(state);
    this.#queue.push(rank, [state, rank]);
    return state;
  }
}
