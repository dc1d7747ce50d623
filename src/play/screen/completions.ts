import { visibleExits, visibleItems } from '../../engine/view.js';
import { printable } from '../../util/text.js';
import type { Tester } from '../tester/tester.js';

const MAX_CHOICES = 100;

/** Stops at a limit, since a map may offer a million rooms. */
function startingWith(typed: string, choices: readonly string[], lead = ''): string[] {
  const wanted = typed.toLowerCase();
  const found: string[] = [];
  for (const choice of choices) {
    if (choice.slice(0, wanted.length).toLowerCase() !== wanted) continue;
    if (found.push(lead + printable(choice)) === MAX_CHOICES) break;
  }
  return found;
}

/** The lines that a half-typed one may become: first what can be done in this room, then the other commands. */
export function completionsOf(tester: Tester, typed: string): string[] {
  const { world, game, commands, isAsking } = tester.session;
  if (isAsking) return [];
  const exits = visibleExits(world, game.state).map(({ name }) => name);
  const here = visibleItems(world, game.state).map((id) => world.items.get(id)!);
  const inReach = [...here, ...[...game.state.carried].map((id) => world.items.get(id)!)];
  const objects = new Map<string, string[]>([
    ['go', exits],
    ['take', here.filter(({ fixed }) => !fixed).map(({ title }) => title)],
    ...['use', 'examine', 'x'].map((verb): [string, string[]] => [verb, inReach.map(({ title }) => title)]),
  ]);
  const names = commands.map(({ name, usage = name }) => (/^\S+ [A-Z]/.test(usage) ? `${name} ` : name));
  const ownVerbs = inReach.flatMap(({ verbs, title }) => verbs.map((verb) => `${verb} ${title}`));
  const [, verb = '', rest = ''] = /^(\S+) +(.*)$/s.exec(typed.trimStart()) ?? [];
  const word = verb.toLowerCase();
  const lines = [
    ...startingWith(typed.trimStart(), [...exits, ...names, ...ownVerbs]),
    ...startingWith(rest, objects.get(word) ?? tester.choicesFor(word), `${word} `),
  ];
  return [...new Set(lines)].filter((line) => line !== `${word} `);
}
