// Which exits the code lets the player take, and when.
import type { Span } from '../../../model/finding.js';
import { addTo, groupBy } from '../../../util/groups.js';
import { suggest } from '../../../util/suggest.js';
import { quote, quoteList } from '../../../util/text.js';
import {
  type ImportedExit,
  type ImportedMap,
  type ImportedRoom,
  nameOfTarget,
  reachableFrom,
  type TargetView,
} from '../../shared/imported-map.js';
import { wordOf } from '../../shared/value.js';
import { isMove, type PaperStep, typedIn } from '../play/graph.js';
import { isNamedBy } from '../play/roles.js';
import { QUITTING } from '../play/words.js';
import { eventsOf } from './effects.js';
import type { EndingContext } from './endings.js';

interface Move {
  readonly step: PaperStep;
  readonly to: TargetView;
}

const isAlike = (slip: string, name: string): boolean =>
  wordOf(name).includes(wordOf(slip)) || suggest(slip, [name]) !== undefined;

export class ExitWriter {
  readonly #steps = new Map<ImportedExit, PaperStep[]>();
  readonly #reachable: ReadonlySet<TargetView>;

  /** The endings must be written. */
  constructor(
    private readonly context: EndingContext,
    private readonly map: ImportedMap,
  ) {
    const { situations, finales } = context;
    const start = map.start!.room;
    this.#reachable = typeof start === 'string' ? new Set() : reachableFrom(start);
    const ends = new Map(
      finales.conclusions.flatMap(({ finales: all }) => all.map(({ step, room }) => [step, room] as const)),
    );
    const deaths = new Set(
      finales.conclusions.flatMap(({ type, finales: all }) => (type === 'lose' ? all.map(({ step }) => step) : [])),
    );
    const isSafe = (to: TargetView): boolean => typeof to === 'object' && !to.ending && !to.hazard && !to.onEnter;
    this.#followCode();
    const changed: ImportedExit[] = [];
    for (const room of map.rooms.filter(({ ending }) => !ending)) {
      const moves = (situations.byRoom.get(room) ?? [])
        .flatMap(({ steps }) => steps)
        .flatMap((step): Move[] => {
          const to = ends.get(step) ?? step.after.room;
          // A death that only this way into the room brings is as good as a shut door.
          return to === undefined || to === room || (deaths.has(step) && isSafe(to) && !QUITTING.test(nameOfTarget(to)))
            ? []
            : [{ step, to }];
        });
      changed.push(...this.#match(room, moves));
      for (const exit of room.exits) this.#guard(room, exit);
    }
    const names = [...new Set(changed.map(({ to }) => nameOfTarget(to)))];
    if (names.length > 0)
      map.notes.push(`Added a way to ${quoteList(names)}, where the code takes the player and the table does not.`);
  }

  /** Is done again whenever a test has come to read more. */
  writeEvents(): void {
    for (const [exit, steps] of this.#steps) {
      const events = eventsOf(steps, exit.at as Span, this.context);
      exit.events = events.length > 0 ? events : undefined;
    }
  }

  /** Code that spells out each move never uses the table's target, so a slip there misleads no player. */
  #followCode(): void {
    const { context, map } = this;
    const moves = context.situations.all.flatMap(({ steps }) => steps).filter(isMove);
    const entered = new Set(moves.map(({ after }) => after.room));
    const meant = new Map<TargetView, ImportedRoom>();
    for (const step of moves) {
      const [from, to] = [step.from.room, step.after.room];
      if (step.from.isImagined || typeof from !== 'object' || typeof to !== 'object') continue;
      for (const exit of from.exits)
        if (typeof exit.to === 'string' && !entered.has(exit.to) && isAlike(exit.to, to.name) && isNamedBy(exit, step))
          meant.set(exit.to, to as ImportedRoom);
    }
    for (const exit of map.rooms.flatMap(({ exits }) => exits)) exit.to = meant.get(exit.to) ?? exit.to;
    const slips = [...meant.keys()].map(nameOfTarget);
    if (slips.length > 0)
      map.notes.push(`No room is named ${quoteList(slips, 'or')}, but the code does not go by the table there.`);
  }

  /** Shares the moves out among the exits, and gives the exits that had to be made for them. */
  #match(room: ImportedRoom, moves: readonly Move[]): ImportedExit[] {
    const unlisted: Move[] = [];
    const share = (exit: ImportedExit, step: PaperStep): void => addTo(this.#steps, exit, step);
    for (const move of moves) {
      const ways = room.exits.filter(({ to }) => nameOfTarget(to) === nameOfTarget(move.to));
      const named = ways.filter((exit) => isNamedBy(exit, move.step));
      for (const exit of named.length > 0 ? named : ways) share(exit, move.step);
      if (ways.length === 0 && typeof move.to === 'object' && (isMove(move.step) || !move.step.to)) unlisted.push(move);
    }
    const targets = groupBy(moves, ({ step }) => [typedIn(step)]);
    // "back" and the like lead where the player has been, and show no new way.
    const isWay = ({ step, to }: Move): boolean =>
      !step.from.isImagined &&
      (!this.#reachable.has(to) || (!step.doubt && targets.get(typedIn(step))!.every((other) => other.to === to)));
    return [...groupBy(unlisted.filter(isWay), ({ to }) => [to])].map(([to, own]) => {
      const { step } = own[0]!;
      const unused = room.exits.find(
        (exit) => isNamedBy(exit, step) && !this.#steps.has(exit) && typeof exit.to === 'object',
      );
      const { at } = room;
      const exit = unused ?? { label: typedIn(step) || `to ${nameOfTarget(to)}`, labelAt: at, at, to, isAdded: true };
      exit.to = to;
      if (!unused) room.exits.push(exit);
      for (const move of own) share(exit, move.step);
      return exit;
    });
  }

  #guard(room: ImportedRoom, exit: ImportedExit): void {
    const { context } = this;
    const { situations, finales, gap } = context;
    const at = exit.at as Span;
    const all = this.#steps.get(exit) ?? [];
    const real = all.filter(({ from }) => !from.isImagined);
    const steps = real.length > 0 ? real : all;
    // The code may not have taken in that the player was put here.
    const isByTable = ({ after }: PaperStep): boolean => context.roles.isExit(room, after.room);
    const tried = (situations.byRoom.get(room) ?? []).filter(
      (one) =>
        one.isComplete &&
        !finales.traps.has(one) &&
        (!one.isImagined || (real.length === 0 && one.steps.some(isByTable))),
    );
    if (steps.length > 0) {
      this.#steps.set(exit, steps);
      const test = context.guard(
        steps.map(({ from }) => situations.of(from)),
        tried,
        at,
      );
      if (test && 'holdings' in test) exit.lock = test;
      else exit.when = test;
    } else if (
      typeof exit.to === 'object' &&
      exit.to !== room &&
      !QUITTING.test(exit.to.name) &&
      tried.some(({ isImagined }) => !isImagined)
    ) {
      const part = { what: `what opens exit ${quote(exit.label)} of ${quote(room.name)}`, hope: 'can be done', at };
      if (gap) exit.when = { opaque: part };
      else exit.lock = { holdings: [], at };
    }
  }
}
