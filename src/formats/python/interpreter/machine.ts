// The interpreter plays a program on paper: it has no real input, output, files or clock. This file holds its state.
import type { Span } from '../../../model/finding.js';
import { addTo } from '../../../util/groups.js';
import { getOrInsert } from '../../../util/memo.js';
import type { Expression } from '../syntax/ast.js';
import { Heap } from './heap.js';
import { Journal } from './journal.js';
import { type Hint, hasProbe, MAX_WORDS } from './probes.js';
import {
  type Arguments,
  isDictionary,
  isSame,
  type Known,
  type Mapping,
  type MappingMember,
  type PythonContainer,
  type Sequence,
  type Unknown,
} from './values.js';

/** A turn that tests more unknown values than this is given up. */
const MAX_DECISIONS = 10;
const MAX_TEXT_LENGTH = 200_000;
export const CHARACTERS_A_STEP = 64;

export interface Call extends Arguments {
  readonly machine: PythonMachine;
}

/** A Python exception. `types` are the names of its class and of those that it inherits from. */
export class Raised {
  constructor(
    readonly types: readonly string[],
    readonly detail: string,
    readonly at: Span,
    readonly value?: Known,
  ) {}
}

/** Ends a turn, past any `except` or `finally`: the program waits for the player, or cannot be followed further. */
export class Halt {
  constructor(
    readonly reason: 'prompt' | 'lost' | 'steps',
    readonly at: Span,
  ) {}
}

export interface SaidText {
  readonly text: string;
  readonly at: Span;
}

/** A test of an unknown value, and the side that was taken. */
export interface TakenSide {
  readonly value: Unknown;
  readonly holds: boolean;
}

/** What one turn did, from a command to the next prompt. */
export class TurnLog {
  readonly said: SaidText[] = [];
  readonly hints: Hint[] = [];
  readonly decisions: TakenSide[] = [];
  /** What was put in the variable that is being watched. */
  readonly written: Known[] = [];
  /** Whether it changed a list or dictionary from an earlier turn. */
  hasChangedData = false;
  /** The variables and attributes from an earlier turn that it gave another value. */
  readonly reassigned: string[] = [];
  /** A change to the game's data that could not be made, so that the rest of the play may be wrong. */
  blur: Unknown | undefined;
  /** Something that may give the real game more ways than were played. */
  gap: Span | undefined;
  /** The last test of an `if` or a `while`. */
  lastTest: Span | undefined;
}

export interface Frame {
  readonly scope: Mapping;
  readonly site: Span;
  /** How far each `for` has got. */
  readonly loops: number[];
  yielded?: Known[];
  /** What it is working out. */
  working?: Expression;
}

/** What all turns so far have shown of how the program uses its data. */
export class Usage {
  /** The variables and attributes whose value from an earlier turn was used. */
  readonly liveNames = new Set<string>();
  /** The lists, by where they are made, that were looked into after the turn that filled them. */
  readonly liveLists = new Set<Span>();
  /** The containers, by where they are made, in which something was looked up by a variable. */
  readonly indexed = new Set<Span>();
  /** The variables and attributes by which something was looked up. */
  readonly indices = new Set<string | undefined>();
  /** For each list: the texts that were looked for in it, and the numbers that its length was compared with. */
  readonly sought = new Map<Span, Map<string | number, Span>>();
  /** The texts that were typed, and no longer matched once the code had changed their case. Each has what it became. */
  readonly caseSlips = new Map<string, string>();
  /** Each test that was made, with the sides that it took. */
  readonly tests = new Map<Span, boolean[]>();

  seek({ at }: Sequence, wanted: string | number, wantedAt: Span): void {
    const sought = getOrInsert(this.sought, at, () => new Map());
    if (!sought.has(wanted)) sought.set(wanted, wantedAt);
  }

  test(at: Span, holds: boolean): void {
    if (!this.tests.get(at)?.includes(holds)) addTo(this.tests, at, holds);
  }
}

export abstract class PythonMachine {
  readonly heap = new Heap();
  readonly usage = new Usage();
  protected readonly journal = new Journal();
  log = new TurnLog();
  stepsLeft = 0;
  /** The name of the variable whose writes are logged. */
  watched: string | undefined;
  /** The command that this turn began with. */
  typed = '';
  /** What the player has typed, until the program takes it. */
  protected command: string | undefined;
  protected frames: Frame[] = [];
  /** The sides to take at this turn's first tests of unknown values. */
  protected choices: readonly boolean[] = [];
  /** The aim is only to find data, so faults and prompts are passed over. */
  protected isSkimming = false;

  abstract invoke(callee: Known, args: readonly Known[], at: Span): Known;
  abstract attribute(owner: Known, name: string, at: Span): Known | undefined;
  /** Gives the player's command, or ends the turn to wait for one. */
  abstract prompt(at: Span): Known;
  /** The data in a JSON file beside the program. */
  abstract load(path: string): Known | undefined;
  abstract hasFile(path: string): boolean;

  /** Whether the turn has yet to get back to the prompt that it starts from. */
  get isResuming(): boolean {
    return this.command !== undefined;
  }

  get frame(): Frame {
    return this.frames.at(-1)!;
  }

  spend(steps: number, at: Span): void {
    // Sums with infinity give no number.
    this.stepsLeft = steps <= this.stepsLeft ? this.stepsLeft - steps : -1;
    if (this.stepsLeft < 0) throw new Halt('steps', at);
  }

  /** Must come before a text is made. */
  spendOnText(length: number, at: Span): void {
    this.spend(length <= MAX_TEXT_LENGTH ? length / CHARACTERS_A_STEP : Number.POSITIVE_INFINITY, at);
  }

  fail(type: string, detail: string, at: Span): never {
    const family = /^(Key|Index)Error$/.test(type) ? 'LookupError' : type === 'UnboundLocalError' ? 'NameError' : type;
    throw new Raised([type, family, 'Exception'], detail, at);
  }

  decide(value: Unknown): boolean {
    const { decisions } = this.log;
    if (this.isSkimming) return true;
    if (decisions.length === MAX_DECISIONS) throw new Halt('lost', value.at);
    const holds = this.choices[decisions.length] ?? false;
    decisions.push({ value, holds });
    return holds;
  }

  /** A change to something that chance picked is a change to an unknown part of the game. */
  blur(target: Unknown): void {
    if (target.cause === 'chance') this.log.blur ??= target;
  }

  hint(how: 'is' | 'starts' | 'ends' | 'has', fragment: string, text: string): void {
    if (hasProbe(fragment) && !hasProbe(text)) this.log.hints.push({ how, fragment, text });
  }

  /** Where a list is the words of a command, asks for a command that is longer. */
  wantWords({ items }: Sequence, count: number): void {
    if (count <= items.length || items.length > MAX_WORDS) return;
    if (items.some((item) => item.kind === 'scalar' && item.isTyped))
      this.log.hints.push({ how: 'longer', by: count - items.length });
  }

  list(items: Known[], at: Span, shape?: Sequence['shape']): Sequence {
    this.spend(items.length >> 2, at);
    return this.heap.list(items, at, shape);
  }

  open(container: PythonContainer): void {
    const isOld = container.turn !== this.heap.turn;
    if (isOld && (container.kind === 'list' || isDictionary(container))) this.log.hasChangedData = true;
    if (isOld) this.spend(this.heap.open(container) >> 3, container.at);
  }

  /** The members of a list, for code that depends on them. */
  inspect(list: Sequence): Known[] {
    this.usage.liveLists.add(list.at);
    return list.items;
  }

  /** The value of a variable or an attribute. */
  recall({ key, value, turn }: MappingMember): Known {
    if (turn === this.heap.turn) return value;
    if (value.kind === 'scalar' && typeof value.value === 'number') {
      this.spend((value.sources?.length ?? 0) >> 2, value.at);
      return {
        kind: 'scalar',
        value: value.value,
        at: value.at,
        digits: value.digits,
        sources: [...new Set([key, ...(value.sources ?? [])])],
      };
    }
    this.usage.liveNames.add(key);
    return value;
  }

  /** Notes that the course of play depends on a value. */
  depend(value: Known): void {
    if (value.kind !== 'scalar' || !value.sources) return;
    this.spend(value.sources.length >> 2, value.at);
    for (const name of value.sources) this.usage.liveNames.add(name);
  }

  put(owner: Mapping, key: string, value: Known, keyAt: Span): void {
    this.spend(1 / 8, keyAt);
    this.open(owner);
    if (this.heap.changes.has(owner) && !isSame(owner.fields.get(key)?.value, value)) this.log.reassigned.push(key);
    owner.fields.set(key, { key, keyAt, value, turn: this.heap.turn });
    if (key === this.watched) this.log.written.push(value);
  }
}
