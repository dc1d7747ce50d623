// What a stuck player can no longer do, why, and what the author can do about it.
import { conjunctsOf, factOf, holdsIn, is, isNegative, type Literal } from '../../analyze/planner/formula.js';
import type { Action, Problem } from '../../analyze/planner/problem.js';
import type { Loss } from '../../analyze/reasons/loss.js';
import { isChainFlag, type LostStep, taskOf } from '../../analyze/reasons/lost-step.js';
import { STAY, type World } from '../../model/world.js';
import { ANYWHERE } from '../../semantics/rule.js';
import { capitalise, quote } from '../../util/text.js';
import { unhandled } from '../../util/unhandled.js';
import { nameFlag, quoteRoom } from '../naming.js';
import { describePlace, shortList } from './conditions.js';
import { describeAction, describeGate, describeNeed, nameFact } from './phrases.js';

export const UNDO = 'Let the player undo it, or add a "when" that allows it only once it is safe.';
export const KEEP = 'Let the player keep the item, or add a "when" so that it is used up only where that helps.';

const GONE = 'is gone for good';

/** Where an item that cannot be had has got to, to follow "which" or "it". */
function wordWhereabouts({ world, facts, startFacts }: Problem, item: string): string | undefined {
  const held = facts.filter((fact, at) => 'name' in fact && fact.name === item && holdsIn(is(at), startFacts));
  const left = held.find((fact) => fact.kind === 'placed');
  if (left) return `now lies ${describePlace(world, left.place)}, out of reach`;
  return held.some(({ kind }) => kind === 'gone') ? GONE : undefined;
}

/** To follow the name of a step that can never have the literal. */
function wordLack(problem: Problem, action: Action, literal: Literal, wasHeld: boolean): string {
  const { world } = problem;
  const fact = problem.facts[factOf(literal)]!;
  const [name, need] = [quote(nameFact(problem, literal)), describeNeed(problem, literal)];
  if (fact.kind === 'carried' && !isNegative(literal)) {
    return `needs ${name}, which ${wordWhereabouts(problem, fact.name) ?? (wasHeld ? GONE : 'is out of reach')}`;
  }
  if (fact.kind === 'carried') return `needs the player to be without ${name}, which they cannot get rid of`;
  if (fact.kind === 'flag' && isNegative(literal)) {
    if (!world.terms) return `needs ${need}, and it stays set`;
    if (fact.name === taskOf(world, action)) return 'can be done only once';
    return world.terms.isTask(fact.name) ? `is possible only before task ${name}` : 'waits for a chain of tasks to end';
  }
  if (fact.kind === 'flag') return `needs ${need}, which ${world.terms ? 'cannot be done' : 'stays clear'}`;
  if (fact.kind === 'visited')
    return isNegative(literal) ? `is possible only before a visit to ${name}` : `needs ${need}, which is out of reach`;
  const { command } = action;
  const isOwn = command !== undefined && command.verb !== 'go' && quote(command.item) === name;
  const where = 'name' in fact ? wordWhereabouts(problem, fact.name) : undefined;
  if (fact.kind === 'gone' || isOwn) return `needs ${name}, which ${where ?? 'has been moved for good'}`;
  return `needs ${need}, which can no longer be brought about`;
}

function wordHindrance({ problem, step: { action, product }, hindrance }: Loss): string {
  const { world } = problem;
  switch (hindrance.kind) {
    case 'lacks': {
      const { literal, wasHeld } = hindrance;
      const { name, isHazard } = describeGate(world, action, literal);
      const lack = wordLack(problem, action, literal, wasHeld);
      const own = action.command?.verb === 'take' ? `needs ${quote(action.command.item)}, which ` : undefined;
      return `${isHazard ? name : 'it'} ${own && lack.startsWith(own) ? lack.slice(own.length) : lack}`;
    }
    case 'cut-off': {
      const [room, { gate }] = [quoteRoom(world, action.room), hindrance];
      if (!gate) return `no way leads to ${room} any more`;
      const { name } = describeGate(world, gate.action, gate.literal);
      const isCircle = gate.literal === product;
      const lack = isCircle
        ? `itself needs ${describeNeed(problem, product)}`
        : wordLack(problem, gate.action, gate.literal, false);
      return `the way to ${room} is shut: ${name} ${lack}`;
    }
    case 'clash': {
      if (hindrance.literals.some((literal) => isChainFlag(problem, literal))) {
        const other = hindrance.literals.find((literal) => !isChainFlag(problem, literal));
        const what =
          other === undefined ? `be in ${quoteRoom(world, action.room)}` : `have ${describeNeed(problem, other)}`;
        if (other !== undefined || action.room !== ANYWHERE)
          return `the player can now ${what} only in the middle of a sequence of "follow" tasks`;
      }
      const [one, other] = hindrance.literals.map((literal) => describeNeed(problem, literal));
      if (other) return `it needs both ${one} and ${other}, and each now rules out the other`;
      if (!one || action.room === ANYWHERE) return 'what it needs can no longer be had all at once';
      return `it needs ${one}, and with that the player can no longer be in ${quoteRoom(world, action.room)}`;
    }
    case 'set-back':
    case 'unknown':
      return 'the steps that lead up to it can no longer all be done in one play';
    default:
      return unhandled(hindrance);
  }
}

/** To follow "can no longer". */
function wordProduct(problem: Problem, { action, product }: LostStep): string {
  if (product === undefined) return action.outcome === 'win' ? 'win the game' : 'be survived';
  const fact = problem.facts[factOf(product)]!;
  if (fact.kind === 'carried' && !isNegative(product)) return `yield ${quote(fact.name)}`;
  if (fact.kind !== 'flag') return 'have the effect that winning needs';
  const verb = problem.world.terms ? 'lead to' : isNegative(product) ? 'clear' : 'set';
  return `${verb} ${nameFlag(problem.world, fact.name)}`;
}

function wordImpossible({ problem, step, hindrance, isPartly, isInChain }: Loss): string {
  const { world } = problem;
  const { action } = step;
  const name = describeAction(world, action);
  if (isInChain) return `${name} has to come next but cannot be done`;
  if (!action.command) return world.terms ? 'the game can no longer be finished' : 'the goal can no longer be met';
  if (isPartly || hindrance.kind === 'unknown') return `${name} can no longer ${wordProduct(problem, step)}`;
  if (action.command.verb === 'take') return `${quote(action.command.item)} can no longer be taken`;
  if (action.event || action.command.verb !== 'go') return `${name} is no longer possible`;
  const isWalk = action.to !== STAY && taskOf(world, action) === undefined;
  return `${name} can no longer be ${isWalk ? 'taken' : 'done'}`;
}

/** A sentence on what waits for the step, with the space before it. */
function wordPurpose({ problem, step, hindrance }: Loss): string {
  const { world } = problem;
  const { product, next } = step;
  if (step.action.outcome === 'win' && step.action.command && hindrance.kind !== 'unknown')
    return ' That step wins the game.';
  if (!next || (hindrance.kind === 'cut-off' && hindrance.gate?.action === next.action)) return '';
  const { action } = next;
  const isPutDown = action.command?.verb === 'drop' || action.command?.verb === 'put';
  if (isPutDown && next.next && next.product !== undefined)
    return ` ${capitalise(describeAction(world, next.next.action))} needs ${describeNeed(problem, next.product)}.`;
  if (product === undefined) {
    let aim = next;
    while (aim.product === undefined && aim.next) aim = aim.next;
    return ` That step is on the way to ${aim.next ? describeAction(world, aim.action) : 'a win'}.`;
  }
  const fact = problem.facts[factOf(product)]!;
  if (fact.kind === 'gone' || isChainFlag(problem, product)) return '';
  if (fact.kind === 'placed' && action.command?.verb === 'take')
    return ` That step brings ${quote(fact.name)} within reach.`;
  const { command } = step.action;
  const isOwn = nameFact(problem, product) === (command?.verb === 'take' ? command.item : taskOf(world, step.action));
  const needer = action.command ? describeGate(world, action, product).name : 'winning';
  if (!conjunctsOf(action.guard).includes(product))
    return ` That was one way to ${action.command ? `what ${needer} needs` : 'win'}.`;
  if (isNegative(product) || fact.kind === 'visited' || fact.kind === 'placed')
    return ` ${capitalise(needer)} waits for that step.`;
  if (isOwn)
    return ` ${capitalise(needer)} needs ${fact.kind === 'flag' ? 'that task' : quote(nameFact(problem, product))}.`;
  const verb = fact.kind === 'carried' ? 'gives' : world.terms ? 'leads to' : 'sets';
  return ` That step ${verb} ${describeNeed(problem, product)}, which ${needer} needs.`;
}

/** One or two sentences, the first in lower case. */
export function wordLoss(loss: Loss): string {
  const { problem, step, hindrance } = loss;
  if (hindrance.kind !== 'set-back')
    return `${wordImpossible(loss)}, because ${wordHindrance(loss)}.${wordPurpose(loss)}`;
  const { name } = describeGate(problem.world, step.action, hindrance.literal);
  const need = describeNeed(problem, hindrance.literal);
  return `${name} needs ${need}, and no play now has that in time and also does the rest.`;
}

function remedyInTasks({ problem, step, hindrance, isInChain }: Loss, first: string | undefined): string | undefined {
  const name = describeAction(problem.world, step.action);
  if (isInChain)
    return `Remove the "follow" of ${name}, or add a "need" or "after" so that nothing can then hinder it.`;
  const wait = first && `an "after" or "need" that asks for ${first} first`;
  if (hindrance.kind === 'cut-off') return `Add a way back${wait ? `, or ${wait}` : ''}.`;
  if (wait) return `Add ${wait}.`;
  if (!('literal' in hindrance)) return undefined;
  const { kind } = problem.facts[factOf(hindrance.literal)]!;
  if (kind !== 'flag') return `Let the player keep ${quote(nameFact(problem, hindrance.literal))} until after ${name}.`;
  return `Remove the "before" of ${name}, or add an "after" so that this comes later.`;
}

/** `to` is the room that the fatal move leads to, or `STAY`. */
export function remedyOf(world: World, loss: Loss, to: number): string {
  const { problem, hindrance, skipped } = loss;
  const first = skipped.length > 0 ? shortList(skipped.map((literal) => describeNeed(problem, literal))) : undefined;
  if (world.terms) return remedyInTasks(loss, first) ?? UNDO;
  const wait = first && `a "when" that asks for ${first} first`;
  if (hindrance.kind === 'cut-off' && to !== STAY) {
    if (wait) return `Add a way back, or ${wait}.`;
    if (hindrance.gate)
      return `Keep a way to ${quoteRoom(world, loss.step.action.room)} open, or add a "when" that allows this only once it is safe.`;
    return `Add a way back from ${quoteRoom(world, to)}, or make it a "lose" room so that the game ends there.`;
  }
  const isSpent =
    'literal' in hindrance &&
    !isNegative(hindrance.literal) &&
    problem.facts[factOf(hindrance.literal)]!.kind === 'carried';
  if (!wait) return isSpent ? KEEP : UNDO;
  return `Let the player ${isSpent ? 'keep the item' : 'undo it'}, or add ${wait}.`;
}
