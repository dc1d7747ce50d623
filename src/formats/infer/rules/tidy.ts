// What is left of the rules of a data file once every name is known, put as plainly as it can be.
import {
  type ImportedAction,
  type ImportedEvent,
  type ImportedMap,
  type ImportedTest,
  type Need,
  needOf,
} from '../../shared/imported-map.js';
import { eventsOf, leavesOf, testsOf } from '../../shared/state-use.js';

function simplify(test: ImportedTest): ImportedTest {
  if ('not' in test) return { not: simplify(test.not) };
  if (!('all' in test) && !('any' in test)) return test;
  const parts = ('all' in test ? test.all : test.any).map(simplify);
  if ('any' in test) return parts.length === 1 ? parts[0]! : { any: parts };
  const all = parts.flatMap((part) => ('all' in part ? part.all : [part]));
  return all.length === 1 ? all[0]! : { all };
}

/** A test as the items that it simply asks for, and the rest. Guesses and notes know of the first. */
function split(test: ImportedTest | undefined): [Need | undefined, ImportedTest | undefined] {
  const simple = test && simplify(test);
  const parts = !simple ? [] : 'all' in simple ? simple.all : [simple];
  const itemsOf = (part: ImportedTest): readonly string[] =>
    'holdings' in part && part.holdings !== 'everything' && part.holdings[0]?.least === 0 ? part.holdings[0].has : [];
  const needs = parts.filter((part): part is Need => itemsOf(part).length > 0);
  const rest = parts.filter((part) => itemsOf(part).length === 0);
  return [needs[0] && needOf(needs.flatMap(itemsOf), needs[0].at), rest.length > 0 ? { all: rest } : undefined];
}

/** Leaves out the changes to whatever no test reads, and then the actions that do nothing. */
function dropIdle(map: ImportedMap, idleActions: Set<string>): void {
  const tests = testsOf(map);
  const flags = new Set(tests.flatMap((test) => ('flag' in test ? test.flag : [])));
  const counters = new Set(tests.flatMap((test) => ('counter' in test ? test.counter : [])));
  const trim = (event: ImportedEvent): ImportedEvent[] => {
    const [set, clear] = [event.set, event.clear].map((names = []) => names.filter((name) => flags.has(name)));
    const [add, assign] = [event.add, event.assign].map(
      (changes = new Map()) => new Map([...changes].filter(([name]) => counters.has(name))),
    );
    const lists = [set, clear, event.give, event.remove, event.mayChange];
    const isIdle = !event.lose && add!.size + assign!.size === 0 && lists.every((list) => !list?.length);
    return isIdle ? [] : [{ ...event, set: set!, clear: clear!, add: add!, assign: assign! }];
  };
  const trimAll = (events: readonly ImportedEvent[] | undefined): ImportedEvent[] | undefined => {
    const kept = events?.flatMap(trim);
    return kept?.length ? kept : undefined;
  };
  const useful = (actions: readonly ImportedAction[] = []): ImportedAction[] =>
    actions.flatMap((action) => {
      const events = trimAll(action.events);
      const own = leavesOf(action.when).flatMap((leaf) =>
        'flag' in leaf && leaf.flag.startsWith('done with ') ? leaf.flag : [],
      );
      const isIdle =
        !action.to &&
        (events ?? []).every(
          (event) => trim({ ...event, set: (event.set ?? []).filter((flag) => !own.includes(flag)) }).length === 0,
        );
      if (isIdle) idleActions.add(action.label);
      return isIdle ? [] : [{ ...action, events }];
    });
  map.actions = useful(map.actions);
  for (const room of map.rooms) {
    if (room.onEnter) room.onEnter = trimAll(room.onEnter);
    if (room.actions) room.actions = useful(room.actions);
    for (const exit of room.exits) if (exit.events) exit.events = trimAll(exit.events);
  }
}

/** Gives the labels of the actions that were left out. */
export function tidyRules(map: ImportedMap): Set<string> {
  const idleActions = new Set<string>();
  const sizeOf = (): number => eventsOf(map).length + idleActions.size;
  for (let before = -1; before !== sizeOf(); ) {
    before = sizeOf();
    dropIdle(map, idleActions);
  }
  for (const room of map.rooms) {
    if (room.when && !room.lock) [room.lock, room.when] = split(room.when);
    for (const exit of room.exits) if (exit.when) [exit.lock, exit.when] = split(exit.when);
  }
  map.goals = map.goals.map((goal) => {
    const [need, when] = goal.need ? [goal.need, goal.when] : split(goal.when);
    return { ...goal, need, when };
  });
  return idleActions;
}
