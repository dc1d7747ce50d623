import type { Command } from '../../engine/command.js';
import type { Rng } from '../../model/rng.js';
import type { World } from '../../model/world.js';

export interface Bot {
  /** Forgets the last game. */
  beginGame(): void;
  /** Picks one of `commands`, which come from `legalCommands` and are not empty. */
  choose(room: number, commands: readonly Command[]): Command;
}

function randomBot(_world: World, rng: Rng): Bot {
  return { beginGame: () => undefined, choose: (_room, commands) => rng.pick(commands) };
}

/** Picks among the commands that it has tried least often in this room, in this game. */
function explorerBot(world: World, rng: Rng): Bot {
  // Each command of each room has a slot: an exit its index, and an item's command one that is handed out on demand.
  const tries: number[] = Array.from(world.exitTargets, () => 0);
  const itemSlots = new Map<string, number>();
  const triedSlots: number[] = [];

  // A search of the room's exits for each of its commands would cost a hub its exits squared, on every visit.
  const exitSlots = new Array<Map<string, number> | undefined>(world.roomIds.length).fill(undefined);
  const slotOf = (room: number, command: Command): number => {
    if (command.verb === 'go') {
      exitSlots[room] ??= new Map(world.room(room).exits.map(({ name, index }) => [name, index]));
      return exitSlots[room].get(command.exit)!;
    }
    const key = `${room} ${command.verb} ${command.item}`;
    if (!itemSlots.has(key)) itemSlots.set(key, tries.push(0) - 1);
    return itemSlots.get(key)!;
  };

  return {
    beginGame() {
      for (const slot of triedSlots.splice(0)) tries[slot] = 0;
    },
    choose(room, commands) {
      let fewest = Number.POSITIVE_INFINITY;
      let freshest: Command[] = [];
      for (const command of commands) {
        const count = tries[slotOf(room, command)]!;
        if (count < fewest) {
          fewest = count;
          freshest = [command];
        } else if (count === fewest) freshest.push(command);
      }
      const chosen = freshest.length === 1 ? freshest[0]! : rng.pick(freshest);
      const slot = slotOf(room, chosen);
      if (tries[slot]!++ === 0) triedSlots.push(slot);
      return chosen;
    },
  };
}

export const BOTS = { random: randomBot, explorer: explorerBot };
export type BotName = keyof typeof BOTS;
