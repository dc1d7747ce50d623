// What an exit needs, and what it may do to the player.

import type { StoryLink } from '../model/page-links.js';
import { exitPath } from '../model/paths.js';
import { type Exit, MAP_ACTION, roomOfExit, UNDEFINED_ROOM, type World } from '../model/world.js';
import { type Condition, constantValueOf, implies } from '../semantics/condition.js';
import { exitRule } from '../semantics/exit-rules.js';
import { ANYWHERE } from '../semantics/rule.js';
import { alternativesOf } from './alternatives.js';
import { conjunctsOf, type Detail, describeCondition, IMPOSSIBLE } from './condition-words.js';

/** `brass key and no lamp`. Empty for a condition that asks for nothing. */
export function needsOf(world: World, condition: Condition): string {
  return describeCondition(world, condition, 'full');
}

/** Whether it loses the game whenever it is taken. */
export function isDeadly(world: World, exit: Exit): boolean {
  return exitRule(world, exit).branches[0].effects.some(({ kind }) => kind === 'lose');
}

/** Whether an event of its `then` can lose the game. */
function isRisky(world: World, exit: Exit): boolean {
  const { effects } = exitRule(world, exit).branches[0];
  return effects.some((effect) => effect.kind === 'event' && effect.effects.some(({ kind }) => kind === 'lose'));
}

export const mayKill = (world: World, exit: Exit): boolean => isDeadly(world, exit) || isRisky(world, exit);

export function isTask(world: World, exit: Exit): boolean {
  if (!world.terms) return false;
  const room = exit.index === MAP_ACTION ? ANYWHERE : roomOfExit(world, exit.index);
  return world.terms.taskAt(exitPath(world, room, exit)) !== undefined;
}

const NEVER_SHOWN = 'never shown';

/** Of a story's link it is told only which variables it tests, since it may as well ask for their being false. */
export function wordNeeds(world: World, needs: string): string {
  if (needs === IMPOSSIBLE) return 'never open';
  if (!world.links) return world.terms && /^(after|before) /.test(needs) ? needs : `needs ${needs}`;
  return needs === NEVER_SHOWN ? needs : `tests ${needs}`;
}

const storyLinkOf = (world: World, { index, name }: Exit): StoryLink | undefined =>
  world.links?.get(world.roomIds[roomOfExit(world, index)]!)?.get(name);

/** Its name, or in a story the words of its link. */
export function labelOfExit(world: World, exit: Exit): string {
  const link = storyLinkOf(world, exit);
  if (!link) return exit.name;
  if (link.kind === 'jump' || link.kind === 'code') return link.kind === 'jump' ? '(jump)' : '(script)';
  return link.isOwn ? link.label : `${link.label} (menu)`;
}

/** What it takes to end up as this exit does: its own condition, and that no earlier alternative does otherwise. */
export function needsOfExit(world: World, exit: Exit, detail: Detail = 'full'): string {
  const { guard } = exitRule(world, exit);
  const link = storyLinkOf(world, exit);
  if (link) return link.isNever ? NEVER_SHOWN : exit.when === undefined ? '' : link.reads.join(', ');
  if (isTask(world, exit)) {
    // That a task is still to do, and comes in its turn, goes without saying.
    const parts = conjunctsOf(guard).filter(({ kind }) => kind === 'carried' || kind === 'flag');
    return describeCondition(world, { kind: 'all', parts }, detail);
  }
  const endsOtherwise = (other: Exit): boolean =>
    other.to !== UNDEFINED_ROOM && (other.to !== exit.to || isDeadly(world, other) !== isDeadly(world, exit));
  const rivals = alternativesOf(world, exit)
    .slice(0, exit.alternative ?? 0)
    .filter(endsOtherwise);
  const barring = rivals.map((rival) => exitRule(world, rival).guard).filter((when) => constantValueOf(when) !== false);
  const parts = [guard, ...barring.map((when) => negationOf(when, guard))];
  return describeCondition(world, { kind: 'all', parts }, detail);
}

/** That a condition fails, without the parts of it that are known to hold. */
function negationOf(condition: Condition, known: Condition): Condition {
  const parts = conjunctsOf(condition).filter((part) => !implies(known, part));
  return parts.length === 1 && parts[0]!.kind === 'not'
    ? parts[0]!.part
    : { kind: 'not', part: { kind: 'all', parts } };
}

/** `north (needs key, hidden)`. */
export function describeExit(world: World, exit: Exit): string {
  const { unlisted, puzzle } = exit;
  const [name, hidden] = [labelOfExit(world, exit), exit.hidden && !world.links];
  const needs = needsOfExit(world, exit);
  const notes = [
    needs && wordNeeds(world, needs),
    unlisted ? 'unlisted' : needs && hidden && 'hidden',
    puzzle !== undefined && `puzzle ${puzzle}`,
    isDeadly(world, exit) ? 'deadly' : isRisky(world, exit) && 'can be deadly',
  ];
  return notes.some(Boolean) ? `${name} (${notes.filter(Boolean).join(', ')})` : name;
}
