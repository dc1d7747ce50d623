// What the rules' findings mean to the author of an IFM file.
import type { JsonPath } from '../../model/document.js';
import type { Finding } from '../../model/finding.js';
import type { RuleId } from '../../model/rule-ids.js';
import type { Terms } from '../../model/terms.js';
import { groupBy } from '../../util/groups.js';
import { quote } from '../../util/text.js';
import { type IfmFile, type IfmItem, targetsOf } from './declarations.js';
import type { IfmLowering } from './lowering.js';
import type { TaskCommand } from './tasks.js';

/**
 * The rules that apply, each with a remedy for where its own names a field of a full map. The rest are about how a full
 * map is written, or about lines that this author drew on purpose.
 */
const REMEDIES: Partial<Record<RuleId, string>> = {
  unwinnable: 'Check each "need", "after", "before", "follow", "lose" and "leave" on the way to the finish.',
  'soft-lock': 'Add an "after" or "need", so that this is possible only once it is safe.',
  'unreachable-room': 'Add a "link", "join" or "goto" that leads there.',
  'locked-out-room': 'Add another "link" or "join", or loosen the "need", "after" or "before" on the way in.',
  'unobtainable-item': 'Move the item, or loosen what its taking waits for.',
  'never-applies': 'Loosen its "need", "after" or "follow", or remove the task.',
  undecided: 'Raise --budget.',
  'partly-checked': 'Raise --budget.',
};

const FULL_MAP_WORDS =
  /"(when|items|give|place|set|clear|lose|to|roomtype|oneWay|inventory|mustvisit|drop)"|\b(flags?|hazards?|effects?|goal|an exit|a chain of tasks)\b/;

const NAMED_TASK = /task "[^"]*"/g;

/** Those that a play may have to get hold of. The rest are scenery. */
function itemsWanted({ rooms, passages, items, tasks }: IfmFile): IfmItem[] {
  const needs = [...rooms, ...passages, ...items, ...tasks].flatMap(({ need }) => targetsOf(need));
  return needs.concat(items.filter(({ finish }) => finish));
}

export function termsOf(lowering: IfmLowering, commands: readonly TaskCommand[]): Terms {
  const { file, ids, floors, builder } = lowering;
  const flags = new Set(file.tasks.map(ids.of));
  const wanted = new Set(itemsWanted(file).map(ids.of));
  const byPlace = groupBy(commands, ({ room, name }) => [JSON.stringify([room && ids.of(room), name])]);
  const commandAt = ([table, key, field, name]: JsonPath): TaskCommand | undefined => {
    const place = table === 'actions' ? [undefined, key] : table === 'rooms' && field === 'exits' ? [key, name] : [];
    return byPlace.get(JSON.stringify(place))?.[0];
  };
  const itemAt = ([table, key, , at]: JsonPath): string | undefined =>
    table === 'rooms' ? builder.map.rooms[key!]?.items?.[Number(at)] : String(key);

  const adapt = (finding: Finding): Finding | undefined => {
    const { rule, path } = finding;
    const remedy = REMEDIES[rule];
    if (remedy === undefined) return undefined;
    if (rule === 'unobtainable-item' && !wanted.has(itemAt(path) ?? '')) return undefined;
    if (rule === 'never-applies') {
      const command = commandAt(path);
      // A task that has several exits may be done by another of them.
      if (!command?.isOnlyExit || command.task.isIgnored) return undefined;
      const message = `Task ${quote(ids.of(command.task))} can never be done: no play gets to it ${command.terms || 'before the game ends'}.`;
      return { ...finding, message, help: remedy };
    }
    const help = finding.help.replace('a "when" that asks for', 'an "after" or "need" that asks for');
    return { ...finding, help: FULL_MAP_WORDS.test(help.replace(NAMED_TASK, '')) ? remedy : help };
  };
  return {
    isTask: (flag) => flags.has(flag),
    taskAt: (path) => {
      const command = commandAt(path);
      return command && ids.of(command.task);
    },
    roomOfFloor: (holder) => floors.get(holder),
    adapt,
  };
}
