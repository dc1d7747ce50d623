// The patterns that make published puzzle games hard to decide, at any size, with their answers known by construction.
import type { Condition, DetailedExit, FullMap, Room } from '../../src/model/generated/map.js';
import { createRng } from '../../src/util/rng.js';

export interface PuzzleMap {
  readonly map: FullMap;
  readonly verdict: 'winnable' | 'unwinnable';
  /** Each as "room: command". */
  readonly softLocks: readonly string[];
}

const upTo = (count: number): number[] => [...Array(count).keys()];

class Game {
  readonly rooms: Record<string, Required<Pick<Room, 'exits' | 'items'>>> = { hall: { exits: {}, items: [] } };
  /** The tasks that a win needs. */
  readonly needed: string[] = [];

  /** With `when`, the way is shut in both directions until that holds. */
  join(from: string, to: string, when?: Condition): void {
    this.rooms[to] ??= { exits: {}, items: [] };
    this.rooms[from]!.exits[`to ${to}`] = when ? { to, when } : to;
    this.rooms[to].exits[`to ${from}`] = when ? { to: from, when } : from;
  }

  /** Something to be done once. It sets a flag of its own name. */
  task(room: string, name: string, { when = {}, set = [], ...effects }: DetailedExit, waitsFor: string[] = []): void {
    const not = { any: [name, ...waitsFor].map((flag) => ({ flags: [flag] })) };
    this.rooms[room]!.exits[name] = { when: { ...when, not }, set: [name, ...set], ...effects };
  }

  /** A task that a win needs, and that uses up an item. */
  handIn(verb: string, item: string, waitsFor: string[] = []): void {
    this.task('hall', `${verb} ${item}`, { when: { items: [item] }, remove: [item] }, waitsFor);
    this.needed.push(`${verb} ${item}`);
  }

  finish(rest: Partial<FullMap> = {}): FullMap {
    this.rooms.hall!.exits.leave = { to: 'street', when: { flags: this.needed } };
    return { mapkit: 1, start: 'hall', rooms: { ...this.rooms, street: { roomtype: 'win' } }, ...rest };
  }
}

function museum(count: number): Game {
  const game = new Game();
  for (const at of upTo(count)) {
    game.join('hall', `gallery ${at}`);
    game.join(`gallery ${at}`, `safe ${at}`, { flags: [`crack safe ${at}`] });
    game.task(`gallery ${at}`, `crack safe ${at}`, { when: { items: [`pick ${at}`] } });
    game.rooms[`gallery ${at}`]!.items.push(`pick ${(at + 5) % count}`);
    game.rooms[`safe ${at}`]!.items.push(`jewel ${at}`);
    game.handIn('donate', `jewel ${at}`);
    game.handIn('donate', `pick ${at}`);
  }
  return game;
}

/** Every jewel must be given up, and so must the pick that gets it, which may be done too soon. */
export function trophyCase(count: number): PuzzleMap {
  const softLocks = upTo(count).map((at) => `hall: donate pick ${at}`);
  return { map: museum(count).finish(), verdict: 'winnable', softLocks };
}

/** The same, with a pearl in a cellar that opens only for the amulet, and cannot be left without it. */
export function spentCharm(count: number): PuzzleMap {
  const game = museum(count);
  const amulet = { items: ['amulet'] };
  game.rooms.hall!.items.push('amulet');
  game.join('hall', 'stairs');
  game.join('stairs', 'cellar', { flags: ['offer amulet'] });
  game.rooms.hall!.exits['to stairs'] = { to: 'stairs', when: amulet };
  game.rooms.cellar!.exits['to stairs'] = { to: 'stairs', when: amulet };
  game.task('stairs', 'offer amulet', { when: amulet, remove: ['amulet'] });
  game.rooms.cellar!.items.push('pearl');
  game.handIn('donate', 'pearl');
  return { map: game.finish(), verdict: 'unwinnable', softLocks: [] };
}

/** Each chant must be ended, in the next chapel, before anything else is done. A letter can be posted unread. */
export function forcedSequences(count: number): PuzzleMap {
  const game = new Game();
  for (const at of upTo(count)) game.join('hall', `chapel ${at}`);
  for (const at of upTo(count)) {
    const [bell, begin, end] = [`bell ${at}`, `begin chant ${at}`, `end chant ${at}`];
    game.join(`chapel ${at}`, `tomb ${at}`, { flags: [end] });
    game.task(`chapel ${at}`, begin, { when: { items: [bell] }, set: ['chanting'], remove: [bell] }, ['chanting']);
    game.task(`chapel ${(at + 1) % count}`, end, { when: { flags: [begin] }, clear: ['chanting'] });
    game.rooms[`chapel ${(at + 3) % count}`]!.items.push(bell);
    game.rooms[`tomb ${at}`]!.items.push(`urn ${at}`);
    game.handIn('donate', `urn ${at}`, ['chanting']);
  }
  game.rooms.hall!.items.push('letter');
  game.task('tomb 0', 'read letter', { when: { items: ['letter'] } }, ['chanting']);
  game.needed.push('read letter');
  game.handIn('post', 'letter', ['chanting']);
  const names = Object.values(game.rooms).flatMap(({ items }) => items);
  const items = Object.fromEntries(names.map((name) => [name, { when: { not: { flags: ['chanting'] } } }]));
  return { map: game.finish({ items }), verdict: 'winnable', softLocks: ['hall: post letter'] };
}

/** Each valve lies past a gap that takes empty hands, so every spanner must be put down and fetched again. */
export function narrowGaps(spanners: number, gaps: number): PuzzleMap {
  const game = new Game();
  const names = upTo(spanners).map((at) => `spanner ${at}`);
  for (const at of upTo(spanners)) {
    game.join('hall', `shed ${at}`);
    game.rooms[`shed ${at}`]!.items.push(names[(at + 3) % spanners]!);
    game.task(`shed ${at}`, `fix pump ${at}`, { when: { items: [names[at]!], flags: [`turn valve ${at % gaps}`] } });
    game.needed.push(`fix pump ${at}`);
  }
  for (const at of upTo(gaps)) {
    game.join('hall', `shelf ${at}`, at > 0 ? { flags: [`fix pump ${at - 1}`] } : undefined);
    game.join(`shelf ${at}`, `sump ${at}`, { not: { any: names.map((name) => ({ items: [name] })) } });
    game.task(`sump ${at}`, `turn valve ${at}`, {});
    for (const name of names) {
      const flags = [`${name} on shelf ${at}`];
      Object.assign(game.rooms[`shelf ${at}`]!.exits, {
        [`stow ${name}`]: { when: { items: [name] }, remove: [name], set: flags },
        [`fetch ${name}`]: { when: { flags }, clear: flags, give: [name] },
      });
    }
  }
  return { map: game.finish(), verdict: 'winnable', softLocks: [] };
}

/**
 * A story of one-way links that mostly lead a little further on. Some set a flag, and some ask for one that is set
 * up to `memory` passages earlier. `returns` is the share of passages with a link back.
 */
export function branchingStory(passages: number, flags: number, memory = 200, returns = 0, seed = 1): FullMap {
  const rng = createRng(seed);
  const below = (count: number): number => Math.floor(rng.float() * count);
  const idOf = (at: number): string => `passage ${Math.min(Math.max(at, 0), passages - 1)}`;
  const flagAt = (at: number): string[] => [`flag ${Math.floor((Math.max(at, 0) * flags) / passages)}`];
  const rooms: Record<string, Room> = {};
  for (const at of upTo(passages - 1)) {
    const [roll, to] = [rng.float(), idOf(at + 2 + below(8))];
    const when = { flags: flagAt(at - below(memory)) };
    const exits: Room['exits'] = { on: roll < 0.004 ? { to: idOf(at + 1), when } : idOf(at + 1) };
    const isFirst = at === 0 || flagAt(at)[0] !== flagAt(at - 1)[0];
    if (isFirst || roll > 0.9) exits.dare = { to, set: flagAt(at) };
    else if (roll > 0.7) exits.recall = { to, when: roll > 0.75 ? when : { not: when } };
    else if (roll > 0.3) exits.skip = to;
    if (rng.float() < returns) exits.back = idOf(at - 1 - below(30));
    rooms[idOf(at)] = { exits };
  }
  return { mapkit: 1, start: idOf(0), rooms: { ...rooms, [idOf(passages - 1)]: { roomtype: 'win' } } };
}
