// Reachability of pairs, known in planning as h² (Haslum and Geffner): which two things can be true at once.
// It flatters the player, so a pair or an action that it rules out comes up in no play.
import { STAY } from '../../model/world.js';
import { ANYWHERE } from '../../semantics/rule.js';
import { getOrInsert } from '../../util/memo.js';
import { type Formula, factOf, holdsIn, is, isNot, type Literal, not, opposite, readerOf } from './formula.js';
import {
  type Action,
  type FactChanges,
  factsChangedBy,
  factsReadBy,
  type Problem,
  startZone,
  zoneOfAction,
} from './problem.js';
import { LimitReached, type Quota } from './quota.js';
import { RelaxedGraph, resultsOf } from './relaxed-graph.js';

/** The table of pairs then takes 32 MB. */
const MAX_ATOMS = 2 ** 14;
const WORDS_A_UNIT_OF_WORK = 32;

/** A literal or the player's being in a zone, numbered so that literals come first and keep their lowest bit. */
type Atom = number;
/** One bit for each. */
type Atoms = Int32Array;

const contains = (atoms: Atoms, atom: Atom): boolean => ((atoms[atom >> 5]! >> atom) & 1) === 1;

function include(atoms: Atoms, atom: Atom): void {
  atoms[atom >> 5]! |= 1 << atom;
}

function exclude(atoms: Atoms, atom: Atom): void {
  atoms[atom >> 5]! &= ~(1 << atom);
}

function unite(atoms: Atoms | undefined, others: Atoms | undefined): Atoms | undefined {
  if (atoms && others) for (let word = 0; word < atoms.length; word++) atoms[word]! |= others[word]!;
  return atoms ?? others;
}

/** The atoms that are in at least `count` of the sets. */
function sharedBy(count: number, sets: readonly Atoms[]): Atoms {
  const inMoreThan = new Int32Array(count);
  return sets[0]!.map((_, word) => {
    inMoreThan.fill(0);
    for (const set of sets)
      for (let at = count - 1; at >= 0; at--) inMoreThan[at]! |= set[word]! & (inMoreThan[at - 1] ?? -1);
    return inMoreThan[count - 1]!;
  });
}

export class Pairs {
  /** By fact: its number among those that some action reads or changes, or -1. */
  private readonly numbers: Int32Array;
  private readonly firstZone: Atom;
  /** By atom: those that can be true with it, itself among them. */
  private readonly partners: Atoms[];
  private readonly reached: Atoms;
  private readonly zoneAtoms: Atoms;
  private readonly possible = new Set<Action>();
  /** By atom: the step at which it last gained a partner. */
  private readonly grownAt: Int32Array;
  private step = 1;
  private lastGrowth = 1;
  /** Operations on sets since the work was last counted. */
  private operations = 0;

  constructor(
    readonly problem: Problem,
    quota: Quota,
  ) {
    const facts = new Set(problem.actions.flatMap((action) => factsReadBy(action).concat(factsChangedBy(action))));
    this.firstZone = 2 * facts.size;
    const count = this.firstZone + problem.zones.count;
    if (count > MAX_ATOMS) throw new LimitReached('memory');
    const words = Math.ceil(count / 32);
    quota.spend((count * words) / WORDS_A_UNIT_OF_WORK);
    this.numbers = new Int32Array(problem.facts.length).fill(-1);
    for (const [number, fact] of [...facts].entries()) this.numbers[fact] = number;
    const table = new Int32Array(count * words);
    this.partners = Array.from({ length: count }, (_, atom) => table.subarray(atom * words, (atom + 1) * words));
    this.grownAt = new Int32Array(count);
    this.reached = new Int32Array(words);
    this.zoneAtoms = new Int32Array(words);
    for (let atom = this.firstZone; atom < count; atom++) include(this.zoneAtoms, atom);

    const holds = readerOf(problem.startFacts);
    const atStart = [...facts].map((fact) => this.atomOf(holds(fact) ? is(fact) : isNot(fact)));
    atStart.push(this.firstZone + startZone(problem));
    for (const atom of atStart) include(this.reached, atom);
    for (const atom of atStart) this.partners[atom]!.set(this.reached);
    this.spread(quota);
  }

  /** False if no play can do the action, which is one of the problem's. */
  allows(action: Action): boolean {
    return this.possible.has(action);
  }

  get mayWin(): boolean {
    return [...this.possible].some(({ outcome }) => outcome === 'win');
  }

  /** False if the formula holds in no state of play, or with `zone` in none that has the player there. */
  mayHold(formula: Formula, zone = ANYWHERE): boolean {
    return this.narrow(this.atomsIn(zone), formula) !== undefined;
  }

  /** A test for the literals that may hold along with a formula. Undefined if the formula never holds. */
  along(formula: Formula, zone = ANYWHERE): ((literal: Literal) => boolean) | undefined {
    const atoms = this.narrow(this.atomsIn(zone), formula);
    return atoms && ((literal) => this.admits(atoms, literal));
  }

  private atomOf(literal: Literal): Atom {
    return 2 * this.numbers[factOf(literal)]! + (literal & 1);
  }

  private admits(atoms: Atoms, literal: Literal): boolean {
    const atom = this.atomOf(literal);
    return atom < 0 ? holdsIn(literal, this.problem.startFacts) : contains(atoms, atom);
  }

  private atomsIn(zone: number): Atoms | undefined {
    if (zone === ANYWHERE) return this.reached.slice();
    return contains(this.reached, this.firstZone + zone) ? this.partners[this.firstZone + zone]!.slice() : undefined;
  }

  /** Tries the actions, in the order of a relaxed play and then back, until no new pair turns up. */
  private spread(quota: Quota): void {
    const { problem, grownAt } = this;
    const trials = [...new RelaxedGraph(problem).actions].map((action) => {
      const zone = zoneOfAction(problem, action);
      const read = factsReadBy(action).flatMap((fact) => [this.atomOf(is(fact)), this.atomOf(isNot(fact))]);
      return { action, zone, read: zone === ANYWHERE ? undefined : [this.firstZone + zone, ...read], triedAt: -1 };
    });
    for (let sweptAt = 0; this.lastGrowth > sweptAt; trials.reverse()) {
      sweptAt = this.step;
      for (const trial of trials) {
        const { action, zone, read, triedAt } = trial;
        if (read && !read.some((atom) => grownAt[atom]! >= triedAt)) continue;
        trial.triedAt = ++this.step;
        const before = this.narrow(this.atomsIn(zone), action.guard);
        if (before) this.possible.add(action);
        if (before && action.outcome === 'play') this.apply(action, before);
        quota.spend(1 + this.operations * (0.25 + this.reached.length / WORDS_A_UNIT_OF_WORK));
        this.operations = 0;
      }
      quota.spend(trials.length / 4);
    }
  }

  /**
   * Cuts the atoms that some states may have down to those that they may have if a formula holds, or gives undefined
   * if it cannot. It changes `atoms`. The `fresh` ones have just come true, so their pairs are not in the table yet.
   */
  private narrow(atoms: Atoms | undefined, formula: Formula, fresh?: Atoms): Atoms | undefined {
    this.operations++;
    if (!atoms || typeof formula === 'boolean') return formula ? atoms : undefined;
    if (typeof formula === 'number') {
      if (!this.admits(atoms, formula)) return undefined;
      const atom = this.atomOf(formula);
      if (atom < 0) return atoms;
      exclude(atoms, opposite(atom));
      if (fresh && contains(fresh, atom)) return atoms;
      const partners = this.partners[atom]!;
      for (let word = 0; word < atoms.length; word++)
        atoms[word]! &= fresh ? partners[word]! | fresh[word]! : partners[word]!;
      return atoms;
    }
    if (formula.kind === 'all') {
      // Literals go first, so that each alternative is tested against them.
      let left: Atoms | undefined = atoms;
      for (const part of formula.parts) if (typeof part !== 'object') left = this.narrow(left, part, fresh);
      for (const part of formula.parts) if (typeof part === 'object') left = this.narrow(left, part, fresh);
      return left;
    }
    const ways = formula.parts
      .map((part) => this.narrow(atoms.slice(), part, fresh))
      .filter((way) => way !== undefined);
    if (formula.kind !== 'atLeast') return ways.reduce<Atoms | undefined>(unite, undefined);
    this.operations += formula.count * ways.length;
    return ways.length < formula.count ? undefined : sharedBy(formula.count, ways);
  }

  /** Puts the changes' results in place of their opposites, and returns them. */
  private change(atoms: Atoms, changes: FactChanges): Atom[] {
    const made = resultsOf(changes).map((literal) => this.atomOf(literal));
    for (const atom of made) {
      include(atoms, atom);
      exclude(atoms, opposite(atom));
    }
    return made;
  }

  /** Of two atoms that are true afterwards, the later to be made was made while the other was true. */
  private apply(action: Action, atoms: Atoms): void {
    const made = this.change(atoms, action);
    if (action.to !== STAY) {
      for (let word = this.firstZone >> 5; word < atoms.length; word++) atoms[word]! &= ~this.zoneAtoms[word]!;
      made.push(this.firstZone + this.problem.zones.zoneOf[action.to]!);
      include(atoms, made.at(-1)!);
    }
    const stages = [{ made, atoms }];
    let now: Atoms | undefined = atoms;
    const fresh = action.conditional && new Int32Array(atoms.length);
    for (const effect of action.conditional ?? []) {
      for (const atom of stages.at(-1)!.made) include(fresh!, atom);
      const due = this.narrow(now?.slice(), effect.when, fresh);
      const otherwise = this.narrow(now?.slice(), not(effect.when), fresh);
      if (due) stages.push({ made: this.change(due, effect), atoms: due });
      now = unite(otherwise, due);
    }
    for (const stage of now ? stages : [])
      for (const atom of stage.made) if (contains(now!, atom)) this.pair(atom, stage.atoms, now!);
  }

  /** Pairs an atom with each that is in both sets. */
  private pair(atom: Atom, some: Atoms, others: Atoms): void {
    const own = this.partners[atom]!;
    this.operations++;
    include(this.reached, atom);
    for (let word = 0; word < own.length; word++) {
      let added = some[word]! & others[word]! & ~own[word]!;
      if (added === 0) continue;
      own[word]! |= added;
      this.lastGrowth = this.grownAt[atom] = this.step;
      for (; added !== 0; added &= added - 1) {
        const partner = 32 * word + 31 - Math.clz32(added & -added);
        include(this.partners[partner]!, atom);
        this.grownAt[partner] = this.step;
      }
    }
  }
}

const known = new WeakMap<Problem, Pairs>();

/** Worked out once for each problem. It throws `LimitReached`. */
export function pairsOf(problem: Problem, quota: Quota): Pairs {
  return getOrInsert(known, problem, () => new Pairs(problem, quota));
}
