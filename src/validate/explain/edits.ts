// Effects, conditions and one-way exits as reasons why a map cannot be won, each proved by editing it away.

import { structureOf } from '../../analyze/graph/structure.js';
import { NO_EXIT } from '../../analyze/graph/zone-graph.js';
import { type JsonPath, pointerOf, valueAt } from '../../model/document.js';
import { exitPath, roomPath } from '../../model/paths.js';
import { Ending, exitAt, roomOfExit, roomsOf, type World } from '../../model/world.js';
import { type Condition, testsIn } from '../../semantics/condition.js';
import { type Effect, flattenEffects } from '../../semantics/effect.js';
import { exitRule } from '../../semantics/exit-rules.js';
import { itemConditions } from '../../semantics/item-rules.js';
import { mentionsOf } from '../../semantics/mentions.js';
import { entryRule, turnEvents } from '../../semantics/turn-rules.js';
import { groupBy } from '../../util/groups.js';
import { listOf, quote } from '../../util/text.js';
import { quoteRoom } from '../naming.js';
import { describeWhen, isEmpty, shortList } from './conditions.js';
import { partOf, placeOfPart } from './parts.js';
import { type Gate, type Lab, type Play, type ProvedReason, stepsOf } from './trials.js';

const removing = (path: JsonPath) => ({ op: 'remove', path }) as const;

/** The first of some things whose edit lets the game be won. */
function findFirst<Thing>(lab: Lab, things: Iterable<Thing>, edit: (thing: Thing) => World): [Thing, Play] | undefined {
  for (const thing of things) {
    if (lab.isSpent) break;
    const play = lab.tryOut(edit(thing));
    if (play) return [thing, play];
  }
  return undefined;
}

/** An effect that takes away an item or a flag which is needed later. */
export function blameSpending(lab: Lab): ProvedReason | undefined {
  const { world } = lab;
  const spendings = mentionsOf(world).filter(({ field }) => field === 'remove' || (field === 'clear' && !world.terms));
  const groups = [...groupBy(spendings, ({ field, name }) => [`${field} ${name}`]).values()].filter(
    ({ length }) => length > 1,
  );
  const found = findFirst(lab, [...spendings.map((one) => [one]), ...groups], (some) =>
    lab.edit(some.map(({ path }) => removing(path))),
  );
  if (!found) return undefined;
  const [[spending, ...others], play] = found;
  const { field, name, path } = spending!;
  const isAbout = (when: Condition): boolean =>
    testsIn(when).some(([test]) =>
      field === 'clear' ? 'flag' in test && test.flag === name : 'item' in test && test.item === name,
    );
  const spender = partOf(path, world.terms);
  const steps = stepsOf(play.world, play.commands);
  const isSpender = (gate: Gate): boolean => pointerOf(gate.path) === pointerOf(spender.path);
  const needer = steps
    .slice(steps.findIndex(({ gates }) => gates.some(isSpender)) + 1 || steps.length)
    .flatMap(({ gates }) => gates)
    .findLast(
      (gate) => isAbout(gate.when) || (field === 'remove' && gate.path[0] === 'items' && gate.path[1] === name),
    );
  const need =
    !needer || others.length > 0
      ? 'a win needs it afterwards'
      : isSpender(needer)
        ? 'needs it a second time'
        : `${partOf(needer.path, world.terms).name} needs it afterwards`;
  const loss = field === 'clear' ? `clears the flag ${quote(name)}` : `uses up ${quote(name)}`;
  return {
    clause: `${spender.name}${others.length > 0 ? ', among others,' : ''} ${loss}, but ${need}`,
    help:
      field === 'clear'
        ? `Take ${quote(name)} out of that "clear", or let the player set it again.`
        : `Let the player keep ${quote(name)}, or add a second item that does the same.`,
    place: placeOfPart(spender.path),
    rooms: [],
    play,
  };
}

function allEffects(world: World): Effect[] {
  const exits = [...[...roomsOf(world)].flatMap((room) => room.exits), ...world.actions];
  return flattenEffects([
    ...exits.flatMap((exit) => exitRule(world, exit).branches[0].effects),
    ...[...world.items.values()].flatMap((item) =>
      itemConditions(world, item).branches.flatMap(({ effects }) => effects),
    ),
    ...world.eventRooms.flatMap((room) => entryRule(world, room).events),
    ...turnEvents(world),
  ]);
}

export function blameLosing(lab: Lab): ProvedReason | undefined {
  const paths = allEffects(lab.world).flatMap(({ kind, path }) => (kind === 'lose' ? [path!] : []));
  const choices = [...paths.map((path) => [path]), ...(paths.length > 1 ? [paths] : [])];
  const found = findFirst(lab, choices, (some) => lab.edit(some.map(removing)));
  if (!found) return undefined;
  const [some, play] = found;
  const names = shortList(
    some.map((path) => partOf(path).name),
    'or',
  );
  return {
    clause: `every way to a win sets off ${names}, which loses the game`,
    help: 'Narrow its "when" so that a careful player gets past, or take out its "lose".',
    place: placeOfPart(some[0]!),
    rooms: [],
    play,
  };
}

export function blameOneWay(lab: Lab): ProvedReason | undefined {
  const { world, document } = lab;
  const exits = structureOf(world).crossings.flatMap(({ exit }) =>
    exit !== NO_EXIT && world.endings[world.exitTargets[exit]!] === Ending.none ? [exit] : [],
  );
  const found = findFirst(lab, exits, (exit) => {
    const path = roomPath(world, world.exitTargets[exit]!, 'exits');
    // No author's exit has an empty name.
    const value = { ...(valueAt(document, path) as object), '': world.roomIds[roomOfExit(world, exit)] };
    return lab.edit([{ op: 'set', path, value }]);
  });
  if (!found) return undefined;
  const [index, play] = found;
  const [room, exit] = [roomOfExit(world, index), exitAt(world, index)];
  const [from, to, path] = [quoteRoom(world, room), quoteRoom(world, exit.to), exitPath(world, room, exit)];
  return {
    clause: `the player must get from ${to} to ${from}, but ${partOf(path, world.terms).name} leads only the other way, and there is no way back`,
    help: `Add a way from ${to} back to ${from}, or move what is needed from there.`,
    place: placeOfPart(path),
    rooms: [room, exit.to],
    play,
  };
}

/** Each condition whose removal can only let the player do more, with the field to remove. */
function gatesOf(world: World): (Gate & { field: JsonPath })[] {
  const gates = [...roomsOf(world)].flatMap(({ index, exits }) => {
    const { hazard } = entryRule(world, index);
    const isLast = (at: number): boolean => exits[at + 1]?.name !== exits[at]!.name;
    const doors = exits.flatMap((exit, at) => {
      const path = exitPath(world, index, exit);
      return isLast(at) ? [{ path, when: exitRule(world, exit).guard, field: [...path, 'when'] }] : [];
    });
    const path = roomPath(world, index, 'hazard');
    return hazard ? [...doors, { path, when: hazard.unless, field: path }] : doors;
  });
  for (const item of world.items.values()) {
    const { when, open, branches } = itemConditions(world, item);
    for (const [name, condition] of Object.entries({ when, open }))
      gates.push({ path: ['items', item.id, name], when: condition, field: ['items', item.id, name] });
    for (const [use, branch] of branches.entries())
      gates.push({
        path: ['items', item.id, 'uses', use],
        when: branch.when,
        field: ['items', item.id, 'uses', use, 'when'],
      });
  }
  return gates.filter(({ when }) => !isEmpty(when));
}

export function blameCondition(lab: Lab): ProvedReason | undefined {
  const found = findFirst(lab, gatesOf(lab.world), ({ field }) => lab.edit([removing(field)]));
  if (!found) return undefined;
  const [{ path, when }, play] = found;
  return {
    clause: `${partOf(path, lab.world.terms).name} stands in the way, since no play can meet its condition (${describeWhen(lab.world, when)}) and still win`,
    help: 'Loosen that condition, or give the player another way to meet it.',
    place: placeOfPart(path),
    rooms: [],
    play,
  };
}

const MAX_NAMED_GATES = 4;

/** Several conditions that each stop a win, so that loosening any one of them is not enough. */
export function blameConditions(lab: Lab): ProvedReason | undefined {
  const opening = (gates: readonly { field: JsonPath }[]): Play | false | undefined =>
    gates.length > 1 && !lab.isSpent && lab.tryOut(lab.edit(gates.map(({ field }) => removing(field))));
  let gates = gatesOf(lab.world);
  let play = opening(gates);
  for (const gate of play ? gates : []) {
    const others = gates.filter((other) => other !== gate);
    const without = opening(others);
    if (without) [gates, play] = [others, without];
  }
  if (!play || gates.length > MAX_NAMED_GATES) return undefined;
  const names = listOf(
    gates.map(({ path, when }) => `${partOf(path, lab.world.terms).name} (${describeWhen(lab.world, when)})`),
  );
  return {
    clause: `no play can meet the conditions of ${names} and still win`,
    help: 'Loosen those conditions, or give the player another way to meet each.',
    place: placeOfPart(gates[0]!.path),
    rooms: [],
    play,
  };
}
