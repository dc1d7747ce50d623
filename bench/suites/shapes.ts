// The worst shapes for `mapkit validate`: ten times the rooms should cost about ten times the time.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate } from '../../src/generate/generate.js';
import type { ClassicMap, ClassicRoom } from '../../src/model/generated/map.js';
import { formatNumber } from '../../src/util/text.js';
import { CLI, compare, printTable, type Run, type Suite } from '../measure.js';

const SMALL = 20_000;
const LARGE = 10 * SMALL;

const idOf = (room: number): string => (room === 0 ? 'start' : `room ${room}`);

function build(count: number, roomAt: (room: number) => Partial<ClassicRoom>): ClassicMap {
  const plain: ClassicRoom = { description: 'A room.', exits: {}, roomtype: 'normal', mustvisit: false };
  const rooms = Array.from({ length: count }, (_, room) => {
    return [idOf(room), { ...plain, ...(room === count - 1 ? { roomtype: 'win' } : roomAt(room)) }];
  });
  return Object.fromEntries(rooms);
}

function misspelt(count: number): ClassicMap {
  const map = generate({ shape: 'hex', rooms: count, seed: 7 }) as ClassicMap;
  for (const [at, { exits }] of Object.values(map).entries()) {
    const [name] = Object.keys(exits);
    if (at % 20 === 0 && name !== undefined) exits[name] = exits[name]!.replace(/^(.)(.)/, '$2$1');
  }
  return map;
}

const SHAPES: Record<string, (count: number) => ClassicMap> = {
  'one-way chain, every tenth room required': (count) =>
    build(count, (room) => ({ exits: { east: idOf(room + 1) }, mustvisit: room % 10 === 0 })),
  'hex map, a misspelt exit in every twentieth room': misspelt,
  'corridor, a soft-lock in every room': (count) =>
    build(count, (room): Partial<ClassicRoom> => {
      if (room === count - 2) return { exits: { on: idOf(count - 1) } };
      const east = room < count - 3 && { east: idOf(room + 1) };
      return {
        exits: { ...east, ...(room > 0 && { west: idOf(room - 1) }), slide: idOf(count - 2) },
        mustvisit: !east,
      };
    }),
  'one hub with an exit to every room': (count) =>
    build(count, (room): Partial<ClassicRoom> => {
      if (room > 0) return { exits: { out: 'start' } };
      return { exits: Object.fromEntries(Array.from({ length: count - 1 }, (_, at) => [`door ${at}`, idOf(at + 1)])) };
    }),
};

export const run: Suite = (folder) => {
  const rows = Object.entries(SHAPES).map(([name, make]) => {
    const commands = [SMALL, LARGE].map((count) => {
      const file = join(folder, `${count}.json`);
      writeFileSync(file, JSON.stringify(make(count), undefined, 2));
      return [CLI, 'validate', file];
    });
    const [small, large] = compare(commands, 3) as [Run, Run];
    if (small.status === 2 || large.status !== small.status) throw new Error(`A run failed on the ${name}.`);
    return [
      name,
      `${small.seconds.toFixed(2)} s`,
      `${large.seconds.toFixed(2)} s`,
      `${(large.seconds / small.seconds).toFixed(1)} ×`,
    ];
  });
  printTable(['shape', `${formatNumber(SMALL)} rooms`, `${formatNumber(LARGE)} rooms`, 'ratio'], rows);
};
