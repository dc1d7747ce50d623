import { ITEM_VERBS } from '../../engine/format-command.js';
import { plainWordOf } from '../../engine/parse.js';
import { TESTER_WORDS, VERB_WORDS } from '../../engine/words.js';
import { type JsonObject, valueAt } from '../../model/document.js';
import type { Finding } from '../../model/finding.js';
import { roomPath } from '../../model/paths.js';
import { Ending, type Item, type World } from '../../model/world.js';
import { comparable, quote } from '../../util/text.js';
import { deadUse } from '../explain/dead-effects.js';
import type { Check, Rule } from '../rule.js';

function namesOf({ id, title, aliases }: Item): string[] {
  return [id, title, ...aliases].flatMap((name) => [name, `the ${name}`]);
}

/** The usual spelling of each command on an item, by the ways to type it. */
function itemCommands(world: World): Map<string, string> {
  const commands = new Map<string, string>();
  for (const item of world.items.values()) {
    const add = (verb: string, words: readonly string[], rest = ''): void => {
      for (const word of words) {
        for (const name of namesOf(item))
          commands.set(comparable(`${word} ${name}${rest}`), `${verb} ${item.id}${rest}`);
      }
    };
    for (const [verb, words] of Object.entries(VERB_WORDS))
      add(verb, verb === 'use' ? [...words, ...item.verbs] : words);
    for (const { verbs, on } of item.uses) add(verbs[0]!, verbs, on === undefined ? '' : ` on ${on}`);
    if (world.canDrop && !item.fixed) add('drop', ITEM_VERBS.drop);
  }
  return commands;
}

/** These are too many to list, with every item going into every holder. */
function putCommand({ canDrop, items }: World, typed: string): string | undefined {
  const [, item = '', holder = ''] = /^put (.+?) [io]n (.+)$/.exec(typed) ?? [];
  return canDrop && items.get(item)?.fixed === false && items.get(holder)?.holds ? typed : undefined;
}

/** Finds the command that an exit's name hides. A map has few different names, so each is worked out once. */
function commandFinder(world: World): (name: string) => string | undefined {
  const onItems = itemCommands(world);
  const known = new Map<string, string | undefined>();
  return (name) => {
    if (!known.has(name)) {
      const typed = comparable(name);
      known.set(
        name,
        plainWordOf(name) ?? (TESTER_WORDS.includes(typed) ? typed : (onItems.get(typed) ?? putCommand(world, typed))),
      );
    }
    return known.get(name);
  };
}

function deadUses(world: World): Finding[] {
  return [...world.items.values()].flatMap((item) =>
    item.uses.flatMap((_, at): Finding[] => {
      const dead = deadUse(world, item, at);
      return dead
        ? [
            {
              rule: 'shadowed-command',
              path: dead.path,
              message: `No command sets off ${dead.source}.`,
              help: dead.help,
            },
          ]
        : [];
    }),
  );
}

const check: Check = ({ world, document }) => {
  const commandHiddenBy = commandFinder(world);
  const findings: Finding[] = [];
  world.roomIds.forEach((id, room) => {
    if (world.endings[room] !== Ending.none) return;
    const path = roomPath(world, room, 'exits');
    for (const name of Object.keys((valueAt(document, path) ?? {}) as JsonObject)) {
      const command = commandHiddenBy(name);
      if (command === undefined) continue;
      findings.push({
        rule: 'shadowed-command',
        path: [...path, name],
        on: 'key',
        message: `In room ${quote(id)}, typing ${quote(name)} takes the exit of that name and not the command ${quote(command)}.`,
        help: 'Rename the exit, unless it is meant to replace the command in this room.',
      });
    }
  });
  for (const name of new Set(world.actions.map((action) => action.name))) {
    const command = commandHiddenBy(name);
    if (command === undefined) continue;
    findings.push({
      rule: 'shadowed-command',
      path: ['actions', name],
      on: 'key',
      message: `In every room, typing ${quote(name)} takes the action of that name and not the command ${quote(command)}.`,
      help: 'Rename the action, unless it is meant to replace the command.',
    });
  }
  return findings.concat(deadUses(world));
};

export const shadowedCommand: Rule = {
  meta: {
    id: 'shadowed-command',
    severity: 'info',
    summary: 'An exit has the name of a built-in command.',
    sees: 'as-written',
  },
  check,
};
