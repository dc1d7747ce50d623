// How the program's data differs from what it was at one moment. Each place that holds a value is a cell, with a name
// such as `rooms.Hall.item`, or `bag has Key` for a member of a list.
import type { Span } from '../../../model/finding.js';
import { namingFields } from '../../infer/items.js';
import { fieldsOf, nameOf } from '../../shared/value.js';
import type { Interpreter, PaperTurn, PausedProgram } from '../interpreter/interpreter.js';
import { withoutProbes } from '../interpreter/probes.js';
import {
  isDictionary,
  isSame,
  type Known,
  type Mapping,
  type MappingMember,
  type PythonContainer,
  shown,
} from '../interpreter/values.js';

/** What looking at a container, or a member of a list, costs in steps of the program. */
const SURVEY_STEPS = 8;
const MAX_NAME_LENGTH = 200;

export interface CellFact {
  /** What it holds, for telling states apart. For a member of a list, how many times it is there. */
  readonly text: string | number;
  /** Undefined if it was deleted. */
  readonly value: Known | undefined;
  /** The name of the container, and the key in it. */
  readonly holder: string;
  readonly key?: string;
}

export interface CellSurvey {
  readonly facts: ReadonlyMap<string, CellFact>;
  /** The containers that were looked at, by name. */
  readonly containers: ReadonlyMap<string, PythonContainer>;
}

const cellOf = (holder: string, key: string): string => (holder === '' ? key : `${holder}.${key}`);

/** What a thing is called, if it is written as an object or a tuple. */
export function labelOf(value: Known): string | undefined {
  if (value.kind === 'list') return value.items[0]?.kind === 'scalar' ? nameOf(value.items[0]) : undefined;
  if (value.kind !== 'table') return nameOf(value);
  return nameOf(value.fields.get('name')?.value ?? namingFields(fieldsOf(value))[0]?.value) ?? value.instanceOf?.name;
}

function containersIn(value: Known): PythonContainer[] {
  if (value.kind === 'list' || value.kind === 'table') return value.object ? [value, value.object] : [value];
  if (value.kind === 'class') return [value.members];
  return 'definition' in value ? [value.scope, ...(value.self ? containersIn(value.self) : [])] : [];
}

export class Baseline {
  readonly cells = new Map<string, CellFact>();
  readonly containers = new Map<string, PythonContainer>();
  /** The variables and lists that were left out of a survey, as nothing seemed to read them. */
  readonly ignored = new Set<string | Span>();
  readonly #names = new Map<PythonContainer, string>();
  readonly #cellsOf = new Map<string, string[]>();
  readonly #longTexts = new Map<string, string>();
  readonly #members = new Set<MappingMember>();
  /** Those of the snapshot that is being looked at. */
  #wordLists: PausedProgram['wordLists'];

  constructor(
    private readonly interpreter: Interpreter,
    snapshot: PausedProgram,
  ) {
    interpreter.heap.restore(snapshot.changes);
    const modules = [...interpreter.modules.fields.values()].map(({ value }) => value as Mapping);
    const found = this.#rootsOf([...modules, ...snapshot.scopes]);
    for (const [container, name] of found) {
      const own = this.#describe(container, name, found, false);
      for (const [cell, fact] of own) this.cells.set(cell, fact);
      this.#cellsOf.set(name, [...own.keys()]);
      this.containers.set(name, container);
      if (container.kind === 'table') for (const member of container.fields.values()) this.#members.add(member);
    }
    this.#names = found;
  }

  /** The heap must be as the snapshot has it. */
  survey({ changes, scopes, wordLists }: PausedProgram): CellSurvey {
    this.#wordLists = wordLists;
    const found = this.#rootsOf(scopes);
    const running = new Set(found.values());
    for (const container of changes.keys()) {
      const name = this.#names.get(container);
      if (name !== undefined && !running.has(name) && !this.#isReturned(container)) found.set(container, name);
    }
    const facts = new Map<string, CellFact>();
    for (const [container, name] of found) {
      if (container.kind === 'list' && !this.#isLive(container.at)) continue;
      const own = this.#describe(container, name, found, true);
      for (const [cell, fact] of own) if (fact.text !== this.cells.get(cell)?.text) facts.set(cell, fact);
      for (const cell of container.kind === 'table' && container.scope ? [] : (this.#cellsOf.get(name) ?? [])) {
        const before = this.cells.get(cell)!;
        const isGone = container.kind === 'list' ? !own.has(cell) : !container.fields.has(before.key ?? '');
        if (isGone) facts.set(cell, { ...before, text: container.kind === 'list' ? 0 : 'gone', value: undefined });
      }
    }
    return { facts, containers: new Map([...found].map(([container, name]) => [name, container])) };
  }

  /** Whether a turn plainly left all as it was, as most do. The heap must be as the turn left it. */
  isIdle(from: PausedProgram, { outcome, log, snapshot }: PaperTurn): boolean {
    if (outcome !== 'prompt' || log.hasChangedData || snapshot.place !== from.place) return false;
    this.#wordLists = snapshot.wordLists;
    const isAsBefore = (scope: Mapping, index: number): boolean =>
      scope === from.scopes[index] ||
      [...scope.fields.values()].every(
        ({ key, value }) => isSame(from.scopes[index]?.fields.get(key)?.value, value) || !this.#isLive(key),
      );
    return !log.reassigned.some((name) => this.#isLive(name)) && snapshot.scopes.every(isAsBefore);
  }

  /** Whether something that was left out has turned out to be read. */
  isOutdated(): boolean {
    const { liveNames, liveLists } = this.interpreter.usage;
    const read = [...this.ignored].filter((one) => (typeof one === 'string' ? liveNames.has(one) : liveLists.has(one)));
    for (const one of read) this.ignored.delete(one);
    return read.length > 0;
  }

  /** The variables of a call that is over, unless a function that it made still has them. */
  #isReturned(container: PythonContainer): boolean {
    return container.kind === 'table' && !!container.scope?.procedure && !this.interpreter.enclosing.has(container.at);
  }

  #rootsOf(scopes: readonly Mapping[]): Map<PythonContainer, string> {
    return new Map(scopes.map((scope) => [scope, `${scope.scope!.name}${scope.scope!.procedure ? '()' : ''}`]));
  }

  #isLive(one: string | Span): boolean {
    const { liveNames, liveLists } = this.interpreter.usage;
    const isLive = typeof one === 'string' ? liveNames.has(one) || !!this.#wordLists?.has(one) : liveLists.has(one);
    if (!isLive) this.ignored.add(one);
    return isLive;
  }

  /** A long text goes by a number, since a list may hold it thousands of times. */
  #briefly(text: string): string {
    if (text.length <= MAX_NAME_LENGTH) return withoutProbes(text, '?');
    if (!this.#longTexts.has(text))
      this.#longTexts.set(text, `${withoutProbes(text.slice(0, MAX_NAME_LENGTH), '?')}#${this.#longTexts.size}`);
    return this.#longTexts.get(text)!;
  }

  /** Adds to `found` the containers in a value that have no name yet. */
  #textOf(value: Known, cell: string, found: Map<PythonContainer, string>): string | number {
    if (value.kind === 'scalar') return typeof value.value === 'number' ? value.value : this.#briefly(shown(value));
    if (value.kind === 'unknown') return '?';
    const names = containersIn(value).map((inner, index) => {
      const fresh =
        cell.length > MAX_NAME_LENGTH ? `${cell.slice(-MAX_NAME_LENGTH)}#${found.size}` : cell + "'".repeat(index);
      return this.#names.get(inner) ?? found.get(inner) ?? found.set(inner, fresh).get(inner);
    });
    return value.kind === 'function' ? `@${value.at.start}${names[1] ?? ''}` : `@${names[0]}`;
  }

  #describe(
    container: PythonContainer,
    holder: string,
    found: Map<PythonContainer, string>,
    isLater: boolean,
  ): Map<string, CellFact> {
    const own = new Map<string, CellFact>();
    this.interpreter.stepsLeft -=
      SURVEY_STEPS + (container.kind === 'list' ? container.items.length * SURVEY_STEPS : container.fields.size);
    if (container.kind === 'list') {
      for (const [index, value] of container.items.entries()) {
        const text = this.#textOf(value, `${holder}.${index}`, found);
        // Numbers in a list, such as coordinates, go by their place.
        const cell =
          typeof text === 'number' && container.shape !== 'set'
            ? `${holder} has ${text} at ${index}`
            : `${holder} has ${text}`;
        own.set(cell, { text: Number(own.get(cell)?.text ?? 0) + 1, value, holder });
      }
      return own;
    }
    const isData = isDictionary(container);
    for (const [slot, member] of container.fields) {
      const { key, value } = member;
      if (isLater && this.#members.has(member) && this.#names.has(container)) continue;
      const mayBeDead =
        !isData || (value.kind === 'scalar' && typeof value.value === 'number' && this.cells.has(cellOf(holder, key)));
      if (isLater && mayBeDead && !this.#isLive(key)) continue;
      const cell = cellOf(holder, this.#briefly(key));
      // A new list that nothing has looked into yet is not surveyed, and must not pass for the one before it.
      const isUnseen = isLater && value.kind === 'list' && !this.#names.has(value) && !this.#isLive(value.at);
      const text = this.#textOf(value, cell, found);
      own.set(cell, { text: isUnseen ? `${text}#${value.at.start}` : text, value, holder, key: slot });
    }
    return own;
  }
}
