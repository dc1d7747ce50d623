import { MAP_ACTION, type World } from '../model/world.js';
import type { Command } from '../semantics/command.js';
import { memoised } from '../util/memo.js';
import type { Rng } from '../util/rng.js';
import type { Offer } from './bot-game.js';

export interface Bot {
  /** Forgets the last game. */
  beginGame(): void;
  /** Picks a command from an offer that is not empty. */
  choose(room: number, offer: Offer): Command;
}

function randomBot(_world: World, rng: Rng): Bot {
  return {
    beginGame: () => undefined,
    choose(_room, { listing, rest }) {
      // This bot counts no tries, so all of the listing stays untried.
      const listed = listing?.countTried(0) ?? 0;
      const index = rng.int(listed + rest.length);
      return index < listed ? listing!.commandAt(0, index) : rest[index - listed]!;
    },
  };
}

const keyOf = memoised((command: Command) => JSON.stringify(command));

/** Picks among the commands that it has tried least often in this room, in this game. */
function explorerBot(world: World, rng: Rng): Bot {
  // Each command of each room has a slot: an exit its index, and any other command one that is handed out on demand.
  const tries: number[] = Array.from(world.exitTargets, () => 0);
  const otherSlots = new Map<string, number>();
  const triedSlots: number[] = [];

  const exitSlots = new Array<Map<string, number> | undefined>(world.roomIds.length).fill(undefined);
  const slotOf = (room: number, command: Command): number => {
    if (command.verb === 'go') {
      exitSlots[room] ??= new Map(world.room(room).exits.map(({ name, index }) => [name, index]));
      const slot = exitSlots[room].get(command.exit) ?? MAP_ACTION;
      if (slot !== MAP_ACTION) return slot;
    }
    const key = `${room} ${keyOf(command)}`;
    if (!otherSlots.has(key)) otherSlots.set(key, tries.push(0) - 1);
    return otherSlots.get(key)!;
  };

  return {
    beginGame() {
      for (const slot of triedSlots.splice(0)) tries[slot] = 0;
    },
    choose(room, { listing, rest }) {
      let fewest = listing?.fewestTries ?? Number.POSITIVE_INFINITY;
      let freshest: Command[] = [];
      for (const command of rest) {
        const count = tries[slotOf(room, command)]!;
        if (count < fewest) {
          fewest = count;
          freshest = [command];
        } else if (count === fewest) freshest.push(command);
      }
      const listed = listing?.countTried(fewest) ?? 0;
      const index = listed + freshest.length === 1 ? 0 : rng.int(listed + freshest.length);
      if (index < listed) return listing!.tryAt(fewest, index);
      const chosen = freshest[index - listed]!;
      const slot = slotOf(room, chosen);
      if (tries[slot]!++ === 0) triedSlots.push(slot);
      return chosen;
    },
  };
}

/** On average, a bot thinks of dropping or putting once in this many moves. */
const MOVES_PER_DROP = 10;

type BotMaker = (world: World, rng: Rng) => Bot;

/** Every room offers a `drop` for each thing carried, so a bot that always saw them would do little else. */
function seldomDropping(makeBot: BotMaker): BotMaker {
  return (world, rng) => {
    const bot = makeBot(world, rng);
    if (!world.canDrop) return bot;
    return {
      ...bot,
      choose(room, offer) {
        const rest = offer.rest.filter(({ verb }) => verb !== 'drop' && verb !== 'put');
        return bot.choose(room, rest.length === 0 || rng.int(MOVES_PER_DROP) === 0 ? offer : { ...offer, rest });
      },
    };
  };
}

export const BOTS = { random: seldomDropping(randomBot), explorer: seldomDropping(explorerBot) };
export type BotName = keyof typeof BOTS;
