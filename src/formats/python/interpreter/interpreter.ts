// Plays a program one turn at a time: from a prompt, with a command, to the next prompt or the end.
import type { Span } from '../../../model/finding.js';
import { memoised } from '../../../util/memo.js';
import { findModule, type PythonModule, type PythonProgram } from '../program.js';
import type { Expression, Of } from '../syntax/ast.js';
import { nodesIn } from '../syntax/walk.js';
import { Caller } from './calls.js';
import type { HeapChanges } from './heap.js';
import { libraryValue } from './library.js';
import { type Frame, Halt, Raised, type SaidText, TurnLog } from './machine.js';
import { moduleOf } from './scopes.js';
import { constant, isSame, type Known, type Mapping, type Procedure, STARRED, stringOf, unknown } from './values.js';

const TOP: Span = { start: 0, end: 0 };
const JSON_WORDS = { true: true, false: false, null: null };

const namesReadBy = memoised((expression: Expression): string[] =>
  [...nodesIn([expression])].flatMap((node) => (node.type === 'name' || node.type === 'attribute' ? node.name : [])),
);

const isTypedWords = (value: Known | undefined): boolean =>
  value?.kind === 'list' &&
  value.items.length > 0 &&
  value.items.every((word) => word.kind === 'scalar' && word.isTyped);

/** A variable that no program has, for a game that keeps the player's place only by where it is in its code. */
export const SCENE = 'the scene';
export type SceneNamer = (
  frames: readonly Frame[],
  said: readonly SaidText[],
  prompt: Span | undefined,
) => Known | undefined;

/** The program as it stands between two turns. */
export interface PausedProgram {
  readonly changes: HeapChanges;
  readonly journal: readonly unknown[];
  /** The variables of the functions that are running, the innermost last. */
  readonly scopes: readonly Mapping[];
  /** Which prompt it waits at, and by way of which calls. */
  readonly place: string;
  /** The lists of typed words that a waiting statement has read. They matter only until that is done. */
  readonly wordLists?: ReadonlySet<string>;
}

export interface PaperTurn {
  readonly outcome: 'prompt' | 'end' | 'crash' | 'lost' | 'steps';
  readonly at: Span;
  /** For a program that has run off its last line, and so stopped at no statement: the test that let it. */
  readonly endingTest?: Span | undefined;
  /** What a crash prints last. */
  readonly error?: string;
  readonly log: TurnLog;
  readonly snapshot: PausedProgram;
}

export class Interpreter extends Caller {
  /** The modules that have been imported, by path. */
  readonly modules = this.heap.table(TOP, { scope: { name: 'modules' } });
  readonly beginning: PausedProgram = { changes: new Map(), journal: [], scopes: [], place: '' };

  /** `entry` is a function to call once the program has run. What `nameScene` gives after each turn is put in `SCENE`. */
  constructor(
    private readonly program: PythonProgram,
    readonly setUpSteps: number,
    private readonly entry?: string,
    private readonly nameScene?: SceneNamer,
  ) {
    super();
  }

  play(from: PausedProgram, command: string | undefined, choices: readonly boolean[] = []): PaperTurn {
    this.#begin(from);
    this.command = command;
    this.typed = command ?? '';
    this.choices = choices;
    try {
      const main = this.#import(this.program.main);
      const entry = this.entry === undefined ? undefined : main.fields.get(this.entry)?.value;
      if (entry) this.invoke(entry, [], entry.at);
      return { ...this.#turn('end', TOP), endingTest: this.log.lastTest };
    } catch (error) {
      if (error instanceof Halt) return this.#turn(error.reason, error.at);
      if (!(error instanceof Raised)) throw error;
      if (error.detail === '') return this.#turn('end', error.at);
      return { ...this.#turn('crash', error.at), error: `${error.types[0]}: ${error.detail}` };
    }
  }

  /** Goes once through the program and its uncalled functions, to see what data they make. False if that is too long. */
  skim(): boolean {
    this.isSkimming = true;
    this.stepsLeft = this.setUpSteps;
    if (this.play(this.beginning, undefined).outcome === 'steps') return false;
    const selves = new Map<Procedure['owner'], Known>();
    for (const procedure of this.uncalled.values()) {
      const { owner, at } = procedure;
      if (owner && !selves.has(owner)) selves.set(owner, this.heap.table(at, { instanceOf: owner }));
      try {
        this.invoke(procedure, owner ? [selves.get(owner)!] : [], at);
      } catch (error) {
        if (!(error instanceof Halt || error instanceof Raised)) throw error;
        if (this.stepsLeft < 0) return false;
        this.nesting = 0;
      }
    }
    return true;
  }

  /** The snapshot with its data changed by `change`. */
  alter(from: PausedProgram, change: () => void): PausedProgram {
    this.#begin(from);
    change();
    return { ...from, changes: this.heap.changes };
  }

  prompt(at: Span): Known {
    const { command } = this;
    if (this.isSkimming) return unknown(at);
    if (command === undefined) throw new Halt('prompt', at);
    this.command = undefined;
    return { kind: 'scalar', value: command, at, isTyped: true };
  }

  hasFile(path: string): boolean {
    return this.#fileAt(path) !== undefined;
  }

  load(path: string): Known | undefined {
    const data = this.#fileAt(path)?.statements[0];
    if (data?.type !== 'expression') return undefined;
    const scope = this.heap.table(data.at, { scope: { name: path } });
    for (const [word, value] of Object.entries(JSON_WORDS)) this.put(scope, word, constant(value, data.at), data.at);
    this.frames.push({ scope, site: data.at, loops: [] });
    const value = this.evaluate(data.value);
    this.frames.pop();
    return value;
  }

  #fileAt(path: string): PythonModule | undefined {
    return [...this.program.files.values()].find((file) => file.path.endsWith('.json') && path.endsWith(file.path));
  }

  #begin({ changes, journal }: PausedProgram): void {
    this.heap.restore(changes);
    this.journal.rewind(journal);
    this.log = new TurnLog();
    this.frames = [];
    this.nesting = 0;
    this.scopesInPlay = new Map();
  }

  #markScene(prompt: Span | undefined): void {
    const scene = this.nameScene?.(this.frames, this.log.said, prompt);
    if (!scene) return;
    // The turn is over, so this must cost no steps.
    const main = this.modules.fields.get(this.program.main.path)!.value as Mapping;
    if (isSame(main.fields.get(SCENE)?.value, scene)) return;
    this.heap.open(main);
    main.fields.set(SCENE, { key: SCENE, keyAt: scene.at, value: scene, turn: this.heap.turn });
    this.log.reassigned.push(SCENE);
    this.log.written.push(scene);
  }

  #turn(outcome: PaperTurn['outcome'], at: Span): PaperTurn {
    const { frames, log } = this;
    if (outcome === 'prompt' || outcome === 'end') this.#markScene(outcome === 'prompt' ? at : undefined);
    const { changes } = this.heap;
    if (outcome !== 'prompt')
      return {
        outcome,
        at,
        log,
        snapshot: { changes, journal: [], scopes: [...this.scopesInPlay.values()], place: '' },
      };
    // What a waiting statement has already read is used in the next turn.
    const wordLists = new Set<string>();
    for (const { working, scope } of frames)
      for (const name of working ? namesReadBy(working) : [])
        (isTypedWords(scope.fields.get(name)?.value) ? wordLists : this.usage.liveNames).add(name);
    // A game that calls itself for each turn is in the same place however deep it has got.
    const latest = new Map(frames.map((frame) => [frame.scope.at, frame]));
    const sites = [...latest.values()].map(
      ({ site, loops }) => `${latest.size < frames.length ? '' : site.start}:${loops}`,
    );
    const scopes = [...latest.values()].map(({ scope }) => scope).filter(({ scope }) => scope?.procedure);
    return {
      outcome,
      at,
      log,
      snapshot: { changes, journal: this.journal.copy(), scopes, wordLists, place: `${at.start} ${sites.join(' ')}` },
    };
  }

  protected define(statement: Of<'def' | 'class' | 'import'>): void {
    if (statement.type === 'def') this.defineFunction(statement);
    else if (statement.type === 'class') this.defineClass(statement);
    else this.#importNames(statement);
  }

  #import(module: PythonModule): Mapping {
    const { path, statements, folder } = module;
    return this.journal.once(() => {
      const [scope, isNew] = this.journal.once((): [Mapping, boolean] => {
        const known = this.modules.fields.get(path)?.value;
        if (known?.kind === 'table') return [known, false];
        const made = this.heap.table({ ...TOP }, { scope: { name: path, folder } });
        this.put(this.modules, path, made, TOP);
        this.put(made, '__name__', constant(module === this.program.main ? '__main__' : path, TOP), TOP);
        return [made, true];
      });
      if (!isNew) return scope;
      this.frames.push({ scope, site: TOP, loops: [] });
      this.run(statements);
      this.frames.pop();
      return scope;
    });
  }

  /** The module of that dotted name, or undefined if it is not beside the game. */
  #moduleNamed(name: string): Mapping | undefined {
    const module = findModule(this.program, name, moduleOf(this.frame.scope).scope!.folder ?? '');
    return module && this.#import(module);
  }

  #importNames({ module, names, alias, at }: Of<'import'>): void {
    const found = this.#moduleNamed(module);
    if (!names) {
      this.#importWhole(module, found, alias, at);
      return;
    }
    for (const { name, alias: ownName } of names) {
      if (name === '*') this.#importAll(module, found, at);
      else {
        const member = found?.fields.get(name)?.value ?? this.#moduleNamed(`${module.replace(/\w$/, '$&.')}${name}`);
        this.setVariable(ownName ?? name, member ?? libraryValue(`${module}.${name}`, at), at);
      }
    }
  }

  #importWhole(module: string, found: Mapping | undefined, alias: string | undefined, at: Span): void {
    const parts = module.split('.');
    if (alias || !found) {
      this.setVariable(alias ?? parts[0]!, found ?? libraryValue(alias ? module : parts[0]!, at), at);
      return;
    }
    let holder = this.frame.scope;
    for (const [index, part] of parts.entries()) {
      const known = holder.fields.get(part)?.value;
      const inner =
        this.#moduleNamed(parts.slice(0, index + 1).join('.')) ??
        (known?.kind === 'table' ? known : this.heap.table(at, { scope: { name: part } }));
      this.put(holder, part, inner, at);
      holder = inner;
    }
  }

  #importAll(module: string, found: Mapping | undefined, at: Span): void {
    const { fields } = this.frame.scope;
    const starred = found ? stringOf(found.fields.get(STARRED)?.value) : module;
    for (const { key, value } of found?.fields.values() ?? []) if (!/^[_*]/.test(key)) this.setVariable(key, value, at);
    const earlier = stringOf(fields.get(STARRED)?.value);
    const libraries = new Set([earlier, starred].flatMap((names) => names?.split(' ') ?? []));
    if (starred) this.setVariable(STARRED, constant([...libraries].join(' '), at), at);
  }
}
