// Tasks as commands. Each sets a flag of its own, and is listed while it can be done.
import { setOwn } from '../../model/document.js';
import type { Condition, DetailedExit, Exit, MapEvent } from '../../model/generated/map.js';
import { type ChainLink, linkChains } from './chains.js';
import { type IfmRoom, type IfmTask, targetsOf } from './declarations.js';
import { dropsOnTheSpot, itemEffectsOf, type Performance, performancesOf, whereaboutsOf } from './effects.js';
import { PARTS_OF_AN_EVENT } from './limits.js';
import type { IfmGuard, IfmLowering } from './lowering.js';
import { lineOf, tidy } from './names.js';
import { scoringOf } from './score.js';
import type { ReportFault } from './tags.js';

/** The name under which a task is typed, in its room or anywhere. */
export interface TaskCommand {
  readonly task: IfmTask;
  readonly room: IfmRoom | undefined;
  readonly name: string;
  /** The task is done in no other way. */
  readonly isOnlyExit: boolean;
  /** What it asks, in words. */
  readonly terms: string;
}

class TaskLowering {
  readonly #links: ReadonlyMap<IfmTask, ChainLink>;
  /** Those that another task can `do`. */
  readonly #delegated: ReadonlySet<IfmTask>;
  /** By follower: a flag that it is the one that is due, where its leader's being done does not tell. */
  readonly #dueFlags = new Map<IfmTask, string>();

  constructor(
    private readonly lowering: IfmLowering,
    report: ReportFault,
  ) {
    const { file, ids } = lowering;
    this.#links = linkChains(lowering, report);
    this.#delegated = new Set(file.tasks.flatMap((task) => targetsOf(task.do)));
    for (const leader of this.#delegated) {
      const { next } = this.#links.get(leader)!;
      if (next) this.#dueFlags.set(next, ids.claimFlag(`${ids.of(next)} is due`));
    }
  }

  addAll(): TaskCommand[] {
    const { file, builder, ids, commands } = this.lowering;
    const actions: Record<string, Exit> = {};
    const added: TaskCommand[] = [];
    for (const task of file.tasks) {
      if (task.isIgnored && this.#delegated.has(task)) continue;
      const own = task.room?.target;
      const wanted = [lineOf(task.commands), tidy(task.name) || ids.of(task)].filter((name) => name !== '');
      const name = commands.claim(own, wanted);
      const performances = performancesOf(task, this.lowering.parts);
      const { carried, done } = this.#links.get(task)!;
      const asked = { carried: [...carried], done: [...done] };
      const terms = this.lowering.describe(asked);
      // An action cannot place an item wherever the player happens to be.
      for (const room of !own && performances.some(dropsOnTheSpot) ? file.rooms : [own]) {
        const exit = this.#exitOf(task, asked, performances, room);
        if (room) builder.addExit(ids.of(room), name, exit, task.at);
        else setOwn(actions, name, exit);
        const isOnlyExit = room === own && !Array.isArray(exit) && !this.#delegated.has(task);
        added.push({ task, room, name, isOnlyExit, terms });
      }
    }
    const anywhere = added.filter(({ room }) => !room);
    if (anywhere.length > 0) builder.set('actions', actions);
    for (const { task, name } of anywhere) builder.mark(['actions', name], task.at);
    return added;
  }

  /** Alternatives, if where it ends depends on which of the tasks that it performs are done already. */
  #exitOf(task: IfmTask, asked: IfmGuard, performances: readonly Performance[], room: IfmRoom | undefined): Exit {
    const { lowering } = this;
    const movers = task.goto?.target ? [] : performances.filter(({ isMove }) => isMove).map((each) => each.task);
    const { previous } = this.#links.get(task)!;
    const terms = lowering.describe(asked);
    const [first, ...others] = whereaboutsOf(movers, task.goto?.target, lowering.parts).map(
      ({ room: to, guard }): DetailedExit => {
        lowering.parts.add(performances.length, task.at);
        const all = { ...asked, undone: [task, ...guard.undone], isAtLeisure: !previous };
        return {
          ...(to && { to: lowering.ids.of(to), oneWay: true }),
          when: { ...lowering.conditionOf(all, task.at), ...this.#turnOf(task) },
          hidden: true,
          blocked: `That can be done only once${terms && `, ${terms}`}${lowering.busy && !previous ? ', and with no task under way' : ''}.`,
          message: [`Done: ${tidy(task.name) || lowering.ids.of(task)}`, ...task.notes].join('\n'),
          ...this.#effectsOf(task, performances, room),
        };
      },
    );
    return others.length === 0 ? first! : [first!, ...others];
  }

  /** A follower whose leader was done by another task must not break into another chain. */
  #turnOf(task: IfmTask): Condition {
    const due = this.#dueFlags.get(task);
    return due === undefined ? {} : { any: [{ flags: [due] }, { not: { flags: [this.lowering.busy!] } }] };
  }

  #effectsOf(task: IfmTask, performances: readonly Performance[], room: IfmRoom | undefined): DetailedExit {
    const { lowering } = this;
    const { ids, busy } = lowering;
    const { previous, next, carried } = this.#links.get(task)!;
    const { events, ...onItems } = itemEffectsOf(lowering, performances, room, carried);
    const unless = (other: IfmTask, event: MapEvent): void => {
      lowering.parts.add(PARTS_OF_AN_EVENT, task.at);
      events.push({ when: lowering.conditionOf({ undone: [other] }, task.at)!, ...event });
    };
    // These flags are set last, since each event before asks what was done at the outset.
    for (const { task: other, isMove } of performances.slice(1)) {
      if (!isMove) unless(other, { set: [ids.of(other)], ...scoringOf(other) });
    }
    const summons = next ? [busy!, this.#dueFlags.get(next) ?? []].flat() : [];
    const isNextSure = next !== undefined && !this.#delegated.has(next);
    if (next && !isNextSure) unless(next, { set: summons });
    const staysBusy = isNextSure && previous && !this.#dueFlags.has(task);
    return {
      ...(previous && !isNextSure && { clear: [busy!] }),
      set: [ids.of(task), ...(isNextSure ? summons.slice(staysBusy ? 1 : 0) : [])],
      ...scoringOf(task),
      ...onItems,
      ...(events.length > 0 && { then: events }),
    };
  }
}

export function addTasks(lowering: IfmLowering, report: ReportFault): TaskCommand[] {
  return new TaskLowering(lowering, report).addAll();
}
