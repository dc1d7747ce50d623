import { plainWordOf } from '../../engine/parse.js';
import { TESTER_WORDS, VERB_WORDS } from '../../engine/words.js';
import { type JsonObject, valueAt } from '../../model/document.js';
import type { Finding } from '../../model/finding.js';
import { roomPath } from '../../model/paths.js';
import { Ending, type World } from '../../model/world.js';
import { comparable, quote } from '../../util/text.js';
import { deadUse } from '../explain/dead-effects.js';
import type { Check, Rule } from '../rule.js';

/** The usual spelling of each command on an item, by every way to type it. */
function itemCommands(world: World): Map<string, string> {
  const commands = new Map<string, string>();
  for (const { id, title, aliases, verbs } of world.items.values()) {
    for (const [verb, words] of Object.entries({ ...VERB_WORDS, use: [...VERB_WORDS.use, ...verbs] })) {
      for (const word of words) {
        for (const name of [id, title, ...aliases]) {
          for (const article of ['', 'the ']) commands.set(comparable(`${word} ${article}${name}`), `${verb} ${id}`);
        }
      }
    }
  }
  return commands;
}

/** Finds the command that an exit's name hides. A map has few different names, so each is worked out once. */
function commandFinder(world: World): (name: string) => string | undefined {
  const onItems = itemCommands(world);
  const known = new Map<string, string | undefined>();
  return (name) => {
    if (!known.has(name)) {
      const typed = comparable(name);
      known.set(name, plainWordOf(name) ?? (TESTER_WORDS.includes(typed) ? typed : onItems.get(typed)));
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
