// Experiments on a map that cannot be won: a reason is given only if a change that removes it lets the search win.
import { whatIf } from '../../analyze/state-search/what-if.js';
import { advance, begin, branchOf } from '../../engine/reducer.js';
import { isUnmoved } from '../../engine/state.js';
import { buildWorld } from '../../model/build-world.js';
import { type JsonObject, type JsonPath, setOwn, valueAt } from '../../model/document.js';
import type { Patch } from '../../model/finding.js';
import type { MapDocument } from '../../model/generated/map.js';
import { exitPath, roomPath } from '../../model/paths.js';
import { withImpassablePuzzlesShut } from '../../model/redirect.js';
import { STAY, type World } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import type { Condition } from '../../semantics/condition.js';
import type { Effect } from '../../semantics/effect.js';
import { exitRule } from '../../semantics/exit-rules.js';
import { itemConditions } from '../../semantics/item-rules.js';
import { entryRule, goalRule } from '../../semantics/turn-rules.js';
import type { Budget } from '../../util/budget.js';
import type { Reason } from './blockers.js';

const MAX_TRIALS = 200;
/** A trial that is left undecided has used all the work that one may. */
const MAX_UNDECIDED_TRIALS = 4;
/** Each amount tried is this many times the last, until one is enough. */
const GROWTH = 4;

/** A win in a changed map. */
export interface Play {
  readonly world: World;
  readonly commands: readonly Command[];
}

export interface ProvedReason extends Reason {
  readonly play: Play;
}

/** A condition that a command met, and the part that has it. */
export interface Gate {
  readonly path: JsonPath;
  readonly when: Condition;
}

export interface Step {
  readonly command: Command;
  /** Where the command was given. */
  readonly room: number;
  readonly gates: readonly Gate[];
  readonly effects: readonly Effect[];
}

/** What each command of a play needed and did. */
export function stepsOf(world: World, commands: readonly Command[]): Step[] {
  const { state } = begin(world);
  return commands.map((command) => {
    const { room } = state;
    const { exit, use, when, to } = branchOf(world, state, command)!;
    const gates: Gate[] = [];
    if (exit) gates.push({ path: exitPath(world, room, exit), when: exitRule(world, exit).guard });
    if (command.verb === 'use') gates.push({ path: ['items', command.item, 'uses', use!], when });
    if (command.verb === 'take' && isUnmoved(state, command.item))
      gates.push({
        path: ['items', command.item, 'when'],
        when: itemConditions(world, world.items.get(command.item)!).when,
      });
    const hazard = to === STAY ? undefined : entryRule(world, to).hazard;
    if (hazard) gates.push({ path: roomPath(world, to, 'hazard'), when: hazard.unless });
    const effects: Effect[] = [];
    const events = advance(world, state, command, (effect) => effects.push(effect));
    if (events.some((event) => event.type === 'won' && event.by === 'goal'))
      gates.push({ path: ['goal'], when: goalRule(world)!.when });
    return { command, room, gates, effects };
  });
}

type Edit = Exclude<Patch, { op: 'rename' }>;

export class Lab {
  private trials = 0;
  private undecided = 0;

  constructor(
    readonly world: World,
    readonly document: MapDocument,
    private readonly budget: Budget,
  ) {}

  get isSpent(): boolean {
    return this.trials >= MAX_TRIALS || this.undecided >= MAX_UNDECIDED_TRIALS || this.budget.isSpent();
  }

  /** The map with some edits. Entries of one list are to be given in their order. */
  edit(edits: readonly Edit[]): World {
    const copy = structuredClone(this.document);
    for (const edit of edits.toReversed()) {
      const [parent, key] = [valueAt(copy, edit.path.slice(0, -1)) as JsonObject, edit.path.at(-1)!];
      if (edit.op === 'set') setOwn(parent, String(key), edit.value);
      else if (Array.isArray(parent)) parent.splice(Number(key), 1);
      else delete parent[key];
    }
    return withImpassablePuzzlesShut(buildWorld(copy, this.world.banks));
  }

  /** A win, `false` if there is proved to be none, and undefined if that is not known. */
  tryOut(world: World): Play | false | undefined {
    if (this.isSpent) return undefined;
    this.trials++;
    const { verdict, commands } = whatIf(world, {}, this.budget);
    if (verdict === 'unknown') this.undecided++;
    return verdict === 'winnable' ? { world, commands } : verdict === 'unknown' ? undefined : false;
  }

  /** An amount of change, up to `most`, that is enough to win. With `isLeast`, one less is proved not to be. */
  findLeast(
    change: (amount: number) => World,
    most: number,
  ): { amount: number; isLeast: boolean; play: Play } | undefined {
    let [low, isLeast] = [0, true];
    let found: { amount: number; play: Play } | undefined;
    const attempt = (amount: number): void => {
      const play = this.isSpent ? undefined : this.tryOut(change(amount));
      if (play) found = { amount, play };
      else [low, isLeast] = [amount, play === false];
    };
    while (!found && isLeast && low < most) attempt(Math.min(most, low * GROWTH || 1));
    while (found && found.amount - low > 1) attempt((low + found.amount) >> 1);
    return found && { ...found, isLeast };
  }
}
