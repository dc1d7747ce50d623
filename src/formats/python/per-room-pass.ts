// The later traces of a program: one for each room, with the player held there, to see what can happen in it.

import type { Span } from '../../model/finding.js';
import { addTo } from '../../util/groups.js';
import { EXITS } from '../infer/vocabulary.js';
import { sentimentOf } from '../shared/ending-sentiment.js';
import type { TargetView } from '../shared/imported-map.js';
import { fieldsOf, textOf, wordOf } from '../shared/value.js';
import { QUITTING } from './interpreter/compare.js';
import { either, type Holdings } from './interpreter/inventory-domain.js';
import type { Moment } from './interpreter/moment.js';
import { trace } from './interpreter/trace.js';
import type { Happening, Tracer, Watcher } from './interpreter/tracer.js';
import { constant, type Known, unknown, wordsOf } from './interpreter/values.js';
import type { Roles } from './roles.js';
import type { Statement } from './syntax/ast.js';

const STEPS = 3_000_000;
const ENDS_WHEN_TRUE =
  /over$|^(is|game|has|player)?(done|end|ended|quit|exit|finished|won|win|dead|lost|lose|stop|victory)(game)?$/;
const ENDS_WHEN_FALSE = /playing|running|active|alive|continue|going|gameon|^(play|run|game|loop)$/;

/** Something that can happen in a room. */
export interface Event extends Happening {
  /** With what in hand. */
  readonly reach: Holdings;
  /** Whether it also depends on something that cannot be followed, such as an answer or a throw of dice. */
  readonly isInDoubt: boolean;
  readonly tone: number;
  /** For a gift: whether it is made on entering the room, with no command of its own. */
  readonly isOnArrival: boolean;
  /** The test of the inventory that came last before it. */
  readonly testAt: Span;
}

export interface Visit {
  /** By the place in the code that they come from. */
  readonly events: ReadonlyMap<string, Event>;
  /** Whether the code checks that the room's item is not held already. */
  readonly refusesTwins: boolean;
}

/** A room to visit, with each way that the code can hold it. */
export interface GameStop {
  readonly target: TargetView;
  readonly key: string;
  /** What the table files it under, where exits call it something else. */
  readonly index?: string | undefined;
  readonly body: Known | undefined;
}

export interface TracedGame {
  readonly program: readonly Statement[];
  readonly roles: Roles;
  readonly mapParts: ReadonlySet<Known>;
  readonly resized: Watcher['resized'];
  /** Whether each exit is no more than the name of a room. */
  readonly exitsAreNames: boolean;
}

class Visitor implements Watcher {
  readonly explores = false;
  readonly resized: Watcher['resized'];
  readonly events = new Map<string, Event>();
  refusesTwins = false;
  #lastMove: Moment | undefined;
  readonly #timesRecalled = new Map<Span, number>();

  constructor(
    private readonly game: TracedGame,
    private readonly stop: GameStop,
    private readonly madeAt: ReadonlyMap<Span, readonly Known[]>,
  ) {
    this.resized = new Set(game.resized);
  }

  liesHere(item: Known): boolean {
    const { target, body } = this.stop;
    const name = wordsOf(item);
    const isItem = typeof target !== 'string' && target.items.some((own) => own.name === name);
    this.refusesTwins ||= isItem;
    return isItem || (name !== undefined && fieldsOf(body).some(({ value }) => textOf(value) === name));
  }

  /** Code may test where an exit leads before it moves the player, so the room ahead is this one too. */
  follow(exits: Known): Known | undefined {
    const { body, key } = this.stop;
    const isMissing = body === undefined && exits.kind === 'scalar' && exits.value === null;
    const isOwn =
      isMissing ||
      exits === body ||
      fieldsOf(body).some((field) => field.value === exits && EXITS.test(wordOf(field.key)));
    return isOwn && this.game.exitsAreNames ? { ...constant(key, exits.at), isHere: true } : undefined;
  }

  isMap(value: Known): boolean {
    return this.game.mapParts.has(value);
  }

  recall(at: Span): Known | undefined {
    const made = this.madeAt.get(at);
    if (!made) return undefined;
    const times = this.#timesRecalled.get(at) ?? 0;
    this.#timesRecalled.set(at, times + 1);
    return made[times % made.length];
  }

  read(name: string, value: Known): Known {
    const { positions, inventories, counters, changing } = this.game.roles;
    const { at } = value;
    const position = positions.get(name);
    if (value.kind === 'function' || (value.kind === 'scalar' && value.isHere)) return value;
    if (position === 'body') return this.stop.body ?? constant(null, at);
    if (position && value.kind !== 'table') {
      return {
        ...constant(position === 'number' ? Number(this.stop.index ?? this.stop.key) : this.stop.key, at),
        isHere: true,
      };
    }
    if (inventories.has(name) && !this.isMap(value)) return { kind: 'inventory', at };
    if (counters.has(name)) return { kind: 'count', at, offset: 0, sign: 1 };
    return changing.has(name) && value.kind === 'scalar' ? unknown(at) : value;
  }

  wrote(name: string | undefined, value: Known, tracer: Tracer): void {
    if (name === undefined || !tracer.isInPlay) return;
    const { at } = value;
    const flag = value.kind === 'scalar' && typeof value.value === 'boolean' ? value.value : undefined;
    const isEnding = flag !== undefined && (flag ? ENDS_WHEN_TRUE : ENDS_WHEN_FALSE).test(wordOf(name));
    const isPosition = this.game.roles.positions.has(name);
    if (
      isEnding ||
      (isPosition && flag === false) ||
      (value.kind === 'scalar' && !value.isHere && QUITTING.test(wordsOf(value) ?? ''))
    )
      tracer.tell({ kind: 'stop', at, loop: tracer.whiles.at(-1) });
    if (isPosition && flag === undefined) tracer.tell({ kind: 'move', at, value });
  }

  happened(happening: Happening, { reach, isInDoubt, frame, lastInventoryTest, moment, isInPlay }: Tracer): void {
    const { kind, at, value, loop } = happening;
    if (loop && !this.game.roles.gameLoops.has(loop)) return;
    if (kind === 'change' && !isInPlay) return;
    if (kind === 'move') this.#lastMove = moment;
    const followsMove = this.#lastMove?.stretch.isOver === false && this.#lastMove.inputsRead === moment.inputsRead;
    const isOnArrival = followsMove || !moment.stretch.isChancy;
    const tone = kind === 'say' ? sentimentOf(wordsOf(value!)!) : 0;
    const site = `${kind} ${frame.route}${at.start} ${kind === 'give' ? wordsOf(value!) : tone}`;
    const earlier = this.events.get(site);
    this.events.set(
      site,
      earlier
        ? { ...earlier, reach: either(earlier.reach, reach), isInDoubt: earlier.isInDoubt && isInDoubt }
        : { ...happening, reach, isInDoubt, isOnArrival, tone, testAt: lastInventoryTest ?? at },
    );
  }
}

/** What can happen at each stop. Undefined if the program is too long to follow so many times. */
export function visitAll(game: TracedGame, stops: readonly GameStop[]): Map<TargetView, Visit> | undefined {
  const madeAt = new Map<Span, Known[]>();
  for (const part of game.mapParts) addTo(madeAt, part.at, part);
  const budget = { steps: STEPS };
  const visit = (withUncalled: boolean): Map<TargetView, Visit> | undefined => {
    const visits = new Map<TargetView, Visit>();
    for (const stop of stops) {
      const visitor = new Visitor(game, stop, madeAt);
      if (!trace(game.program, visitor, budget, withUncalled)) return undefined;
      visits.set(stop.target, visitor);
    }
    return visits;
  };
  // Code that is never called is dead, unless the game is played nowhere else.
  const visits = visit(false);
  const isPlayed = [...(visits?.values() ?? [])].some(({ events }) =>
    [...events.values()].some(({ kind }) => kind === 'move'),
  );
  return isPlayed ? visits : visit(true);
}
