// Further plays, chosen to show what a win or a locked door depends on.
import type { MapView, RoomView, TargetView } from '../../shared/imported-map.js';
import { wordOf } from '../../shared/value.js';
import { store } from '../interpreter/data.js';
import type { Interpreter, PausedProgram } from '../interpreter/interpreter.js';
import { constant, type Known, stringOf } from '../interpreter/values.js';
import type { PaperExplorer } from './explorer.js';
import { type HeldItem, isMove, type PaperState, type PaperStep, pathTo, stepsOf } from './graph.js';
import type { Roles } from './roles.js';

const TRIAL_STEPS = 1_500_000;
const MAX_IMAGINED_ITEMS = 40;
/** The name of an item that only makes up a count. */
export const FILLER = '\n';

/** The step that gets as far as `step`, and picks nothing up. It is null if the step can simply be left out. */
function stepWithout(step: PaperStep): PaperStep | null | undefined {
  const { from, to } = step;
  if (!to || (!isMove(step) && to.snapshot.place === from.snapshot.place)) return to && null;
  return stepsOf([from]).find(
    (other) =>
      other.gained.length === 0 && other.to?.room === to.room && other.to?.snapshot.place === to.snapshot.place,
  );
}

/** Plays the way to `last` again for each item on it, leaving that one behind. */
export function leaveEachOut(explorer: PaperExplorer, last: PaperStep): void {
  const path = pathTo(last);
  const limit = explorer.spent + TRIAL_STEPS;
  for (const [index, taking] of path.entries()) {
    const instead = taking.gained.length > 0 && explorer.spent < limit ? stepWithout(taking) : undefined;
    if (instead === undefined) continue;
    let state = instead?.to ?? taking.from;
    for (const step of path.slice(index + 1)) {
      const again = explorer.try(state, step.command);
      const same = again.find(
        ({ to, gained }) => to && to.room === step.to?.room && gained.length === step.gained.length,
      );
      if (!same?.to || step === last) {
        for (const near of [state, ...again.flatMap(({ to }) => to ?? [])]) explorer.expandAround(near);
        break;
      }
      state = same.to;
    }
  }
}

/** Puts the player in rooms with items that no play gave them, to see what the code would do. */
export class Imagination {
  readonly #limit: number;

  constructor(
    private readonly interpreter: Interpreter,
    private readonly explorer: PaperExplorer,
    private readonly roles: Roles,
    private readonly map: MapView,
  ) {
    this.#limit = explorer.spent + TRIAL_STEPS;
  }

  visit(rooms: readonly RoomView[]): void {
    const { explorer } = this;
    const real = stepsOf(explorer.states.values());
    const eventOf = ({ from, after, to, said }: PaperStep): string =>
      [from.room, after.room]
        .map((room) => this.map.rooms.indexOf(room as RoomView))
        .concat(to ? [] : said.map(({ at }) => at.start))
        .join();
    const known = new Set(real.map(eventOf));
    const isNews = (step: PaperStep): boolean =>
      (isMove(step) || step.outcome === 'end') && !known.has(eventOf(step)) && !!known.add(eventOf(step));
    const hasNews = (room: RoomView, items: readonly HeldItem[]): boolean =>
      this.#try(room, items).filter(isNews).length > 0;
    for (const room of rooms) hasNews(room, explorer.root.items);
    // One item that is looked for may hide the next.
    for (
      let size = -1, all = this.#allItems(real);
      all.length > size && all.length <= MAX_IMAGINED_ITEMS;
      all = this.#allItems(real)
    ) {
      size = all.length;
      for (const items of this.#loadsOf(all)) {
        for (const room of rooms.filter((one) => hasNews(one, items))) {
          for (const index of items.keys()) this.#try(room, items.toSpliced(index, 1));
          for (const [index, item] of items.length < all.length ? items.entries() : [])
            this.#try(room, items.with(index, { ...item, name: FILLER, value: constant(FILLER, item.value.at) }));
        }
      }
    }
  }

  /** The first state, but in this room. */
  placed(room: TargetView, items?: readonly HeldItem[]): PausedProgram {
    const { interpreter, explorer, roles } = this;
    const { snapshot } = explorer.root;
    const { cell, holder, key } = roles.position;
    return interpreter.alter(snapshot, () => {
      interpreter.stepsLeft = TRIAL_STEPS;
      const survey = explorer.baseline.survey(snapshot);
      const [owner, bag] = [holder, roles.inventory].map((name) => roles.containerIn(survey, name));
      const now = explorer.baseline.cells.get(cell)!.value!;
      if (owner?.kind === 'table') interpreter.put(owner, key, this.#valueFor(room, now), now.at);
      if (!bag || !items) return;
      interpreter.open(bag);
      if (bag.kind === 'list') bag.items.splice(0, bag.items.length, ...items.map(({ value }) => value));
      else for (const { value } of items) store(bag, value, constant(true, value.at), value.at, interpreter);
    });
  }

  /** The room, in the form that the code keeps it in. */
  #valueFor(room: TargetView, like: Known): Known {
    if (typeof room === 'string') return constant(room, like.at);
    if (like.kind !== 'scalar') return room.body as Known;
    if (typeof like.value !== 'number') return constant(room.name, like.at);
    const numbers = Array.from({ length: this.map.rooms.length + 1 }, (_, number) => number);
    return constant(numbers.find((number) => this.map.resolve(String(number)) === room) ?? like.value, like.at);
  }

  #try(room: RoomView, items: readonly HeldItem[]): PaperStep[] {
    const { explorer } = this;
    if (explorer.spent > this.#limit) return [];
    const seed = explorer.imagine(this.placed(room, items));
    // An idle turn lets the code bring up to date whatever else it keeps of the room.
    const idle = explorer.idle(seed);
    if (idle.outcome === 'end') return [idle];
    const state = idle.to?.room === room ? idle.to : seed;
    explorer.expandAround(state);
    // A room may end the game only after a prompt of its own.
    const beyond = stepsOf([state]).flatMap(({ to }): PaperState[] =>
      to && to.snapshot.place !== state.snapshot.place ? [to] : [],
    );
    for (const next of beyond) explorer.expandAround(next);
    return stepsOf([state, ...beyond]);
  }

  #sought(): (string | number)[] {
    const bag = this.explorer.baseline.containers.get(this.roles.inventory ?? '');
    return [...((bag && this.interpreter.usage.sought.get(bag.at)?.keys()) ?? [])];
  }

  /** The lists of names that have an item among them, such as those that winning asks for. */
  #wishLists(names: ReadonlySet<string>): string[][] {
    const bodies = new Set(this.map.rooms.flatMap(({ items }) => items.map(({ at }) => at)));
    return [...this.interpreter.made.values()].flatMap((list) => {
      const isOwn = list.kind !== 'list' || list.items.some(({ at }) => bodies.has(at));
      const texts = isOwn ? [] : list.items.map(stringOf);
      return texts.every((text) => text !== undefined) && texts.some((text) => names.has(wordOf(text))) ? [texts] : [];
    });
  }

  /** What plays have picked up, and what the code looks for. */
  #allItems(real: readonly PaperStep[]): HeldItem[] {
    const gained = [...real, ...stepsOf(this.explorer.states.values())].flatMap((step) => (step.to ? step.gained : []));
    const items = new Map([...this.explorer.root.items, ...gained].map((item) => [item.name, item]));
    const { at } = this.explorer.baseline.cells.get(this.roles.position.cell)!.value!;
    const names = this.#sought().filter((one) => typeof one === 'string');
    const isByName = [...items.values()].every(({ value }) => value.kind === 'scalar');
    for (const name of isByName ? names : [])
      if (!items.has(name)) items.set(name, { name, value: constant(name, at) });
    return [...items.values()];
  }

  #loadsOf(all: readonly HeldItem[]): HeldItem[][] {
    const { at } = this.explorer.baseline.cells.get(this.roles.position.cell)!.value!;
    const named = (name: string): HeldItem => ({ name, value: constant(name, at) });
    const counts = this.#sought().filter((one) => typeof one === 'number');
    const sizes = counts
      .flatMap((count) => [count, count + 1])
      .filter((size) => size > 0 && size <= MAX_IMAGINED_ITEMS);
    const padded = (size: number): HeldItem[] =>
      Array.from({ length: size }, (_, index) => all[index] ?? named(`${FILLER}${index}`));
    const wished = this.#wishLists(new Set(all.map(({ name }) => wordOf(name)))).filter(
      ({ length }) => length <= MAX_IMAGINED_ITEMS,
    );
    return [[...all], ...sizes.map(padded), ...wished.map((names) => names.map(named))];
  }
}
