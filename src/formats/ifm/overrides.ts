// What `--start`, `--win`, `--lose` and `--villain` do to an IFM map.
import { quote, quoteList } from '../../util/text.js';
import { chosenEndings, chosenRoom } from '../shared/overrides.js';
import type { ReadOptions } from '../source.js';
import type { IfmRoom } from './declarations.js';
import type { IfmLowering } from './lowering.js';

function roomNamed({ file, ids }: IfmLowering, flag: 'start' | 'win' | 'lose', name: string): IfmRoom {
  const roomIds = file.rooms.map(ids.of);
  return file.rooms[roomIds.indexOf(chosenRoom(flag, name, roomIds))]!;
}

export function chooseStart(lowering: IfmLowering, { start }: ReadOptions): IfmRoom {
  const { file, builder } = lowering;
  if (start === undefined) return file.start?.target ?? file.rooms[0]!;
  builder.note(`Play starts in ${quote(start)}, as --start says.`);
  return roomNamed(lowering, 'start', start);
}

/** The rooms of `--win` take the place of every `finish`. */
export function overrideFinishes(lowering: IfmLowering, options: ReadOptions): void {
  const { file, builder } = lowering;
  const chosen = [...chosenEndings(options)];
  for (const type of ['win', 'lose'] as const) {
    const names = chosen.filter(([, kind]) => kind === type).map(([name]) => name);
    if (names.length === 0) continue;
    if (type === 'win') for (const each of [...file.rooms, ...file.items, ...file.tasks]) delete each.finish;
    for (const name of names) {
      const room = roomNamed(lowering, type, name);
      if (type === 'win') room.finish = room.at;
      else {
        delete room.finish;
        builder.setInRoom(name, 'roomtype', 'lose');
      }
    }
    builder.note(`The game is ${type === 'win' ? 'won' : 'lost'} in ${quoteList(names, 'or')}, as --${type} says.`);
  }
  if (options.villain !== undefined) builder.note('Ignored --villain: an IFM map says what each room needs.');
}
