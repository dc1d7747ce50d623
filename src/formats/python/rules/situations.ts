// The states of play, grouped by what a map could tell apart: the room, the items, and the flags and counters.
import { addTo, groupBy } from '../../../util/groups.js';
import { getOrInsert } from '../../../util/memo.js';
import { nameOfTarget, type TargetView } from '../../shared/imported-map.js';
import type { PaperExplorer } from '../play/explorer.js';
import type { CellFact } from '../play/facts.js';
import { isMove, type PaperState, type PaperStep, pathTo, type Standing, stepsOf, typedIn } from '../play/graph.js';
import type { Roles } from '../play/roles.js';

/** The cells that are not as they were at the start. */
export type Traits = ReadonlyMap<string, string | number>;

export interface Circumstances {
  /** The prompts that it was seen at. */
  readonly places?: ReadonlySet<string>;
  readonly items: readonly string[];
  readonly traits: Traits;
}

export interface Situation extends Circumstances {
  readonly room: TargetView;
  readonly places: Set<string>;
  readonly states: PaperState[];
  readonly steps: PaperStep[];
  readonly isImagined: boolean;
  /** Every command was tried in it, so what did not happen cannot. */
  isComplete: boolean;
}

export class Situations {
  readonly all: Situation[];
  readonly byRoom = new Map<TargetView, Situation[]>();
  readonly #ofState = new Map<PaperState, Situation>();
  readonly #isTrait: (cell: string, fact: CellFact) => boolean;
  /** Each value that a cell has while the game goes on. */
  readonly #values = new Map<string, Set<string | number>>();

  constructor({ states }: PaperExplorer, roles: Roles) {
    const telling = tellingCells([...states.values()]);
    this.#isTrait = (cell, { holder, value, key }) =>
      telling.has(cell) &&
      holder !== roles.inventory &&
      !(value?.kind === 'scalar' && value.isTyped && key !== undefined) &&
      !(key !== undefined && typeof roles.roomOf(value) === 'object' && /prev|last|old|next|new/i.test(key));
    const byKey = new Map<string, Situation>();
    for (const state of states.values()) {
      const { room, isImagined } = state;
      if (room === undefined) continue;
      const [items, traits] = [state.items.map(({ name }) => name).sort(), this.#traitsOf(state)];
      const key = JSON.stringify([isImagined, nameOfTarget(room), items, [...traits].sort()]);
      const situation = byKey.get(key) ?? {
        room,
        items,
        traits,
        isImagined,
        places: new Set(),
        states: [],
        steps: [],
        isComplete: true,
      };
      if (!byKey.has(key)) addTo(this.byRoom, room, situation);
      byKey.set(key, situation);
      situation.states.push(state);
      situation.places.add(state.snapshot.place);
      situation.steps.push(...stepsOf([state]));
      this.#ofState.set(state, situation);
      for (const [cell, text] of traits) getOrInsert(this.#values, cell, () => new Set()).add(text);
    }
    this.all = [...byKey.values()];
    for (const situation of this.all) {
      const tried = new Set(
        situation.states.filter(({ isExpanded }) => isExpanded).map(({ snapshot }) => snapshot.place),
      );
      situation.isComplete = situation.states.every(({ snapshot }) => tried.has(snapshot.place));
    }
  }

  of(state: PaperState): Situation {
    return this.#ofState.get(state)!;
  }

  /** What is typed for a step, with the answers to any prompts that lead up to it. */
  commandOf(last: PaperStep): string {
    const leadsUp = ({ from, to }: PaperStep): boolean =>
      this.of(from) === this.of(last.from) && from.snapshot.place !== to!.snapshot.place;
    const path = pathTo(last);
    return path
      .slice(path.slice(0, -1).findLastIndex((step) => !leadsUp(step)) + 1)
      .map(typedIn)
      .filter(Boolean)
      .join(' ');
  }

  /** How things stand after a step. What only an ending changes, such as `game_over`, is left as it was. */
  after(step: PaperStep): Circumstances {
    if (step.to) return this.of(step.to);
    const traits = new Map(this.of(step.from).traits);
    for (const [cell, text] of this.#traitsOf(step.after)) {
      const values = this.#values.get(cell);
      if (values && (typeof text === 'number' || values.has(text))) traits.set(cell, text);
    }
    return { items: step.after.items.map(({ name }) => name).sort(), traits };
  }

  #traitsOf({ facts }: Standing): Traits {
    const traits = new Map<string, string | number>();
    for (const [cell, fact] of facts) {
      if (this.#isTrait(cell, fact)) traits.set(cell, fact.key === undefined ? String(fact.text) : fact.text);
    }
    return traits;
  }
}

/** The cells that the room and the items do not settle, at the prompts where the player can move. */
function tellingCells(states: readonly PaperState[]): Set<string> {
  const plain = states.filter(({ isImagined, isLittered }) => !isImagined && !isLittered);
  const places = new Set(
    stepsOf(plain)
      .filter((step) => step.to && isMove(step))
      .map(({ from }) => from.snapshot.place),
  );
  const alike = groupBy(plain, ({ room, items, snapshot: { place } }) =>
    room !== undefined && places.has(place)
      ? [JSON.stringify([place, nameOfTarget(room), items.map(({ name }) => name).sort()])]
      : [],
  );
  const cells = new Set<string>();
  for (const [first, ...others] of alike.values()) {
    for (const { facts } of others)
      for (const cell of [...facts.keys(), ...first!.facts.keys()])
        if (facts.get(cell)?.text !== first!.facts.get(cell)?.text) cells.add(cell);
  }
  return cells;
}
