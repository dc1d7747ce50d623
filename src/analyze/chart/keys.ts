// One key for an exit, alternative, use or other command, whichever method of analysis speaks of it.
import { MAP_ACTION } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import type { Branch } from '../../semantics/rule.js';
import type { Action } from '../planner/problem.js';

export function originKey({
  command,
  exit,
  mapAction,
  use,
}: Pick<Action, 'command' | 'exit' | 'mapAction' | 'use'>): string {
  if (command!.verb !== 'go')
    return JSON.stringify([command!.verb, command!.item, command!.verb === 'put' ? command!.holder : use]);
  return mapAction ? JSON.stringify([mapAction.name, mapAction.alternative]) : String(exit);
}

export function transitionKey({ command, branch }: { readonly command: Command; readonly branch: Branch }): string {
  const { exit, use } = branch;
  const source = !exit ? { use: use! } : exit.index === MAP_ACTION ? { mapAction: exit } : { exit: exit.index };
  return originKey({ command, ...source });
}
