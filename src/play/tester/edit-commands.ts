// `/dig`, `/describe` and `/mark`.
import type { Edit } from '../../edit/editable.js';
import { describeRoom, linkRooms, markRoom } from '../../edit/operations.js';
import { type Paragraph, paragraph } from '../../engine/output.js';
import type { MapSource } from '../../formats/source.js';
import { ALL_DIRECTIONS } from '../../model/directions.js';
import type { Session } from '../../session/session.js';
import { UserError } from '../../util/user-error.js';
import { choiceMeant, type TesterCommand, unquoted } from './command.js';
import type { MapFile } from './map-file.js';

interface Editing {
  readonly session: Session;
  readonly file: MapFile;
}

const MARKS = ['win', 'lose', 'mustvisit', 'normal', 'optional'] as const;
const DIG_ARGUMENT = /^("[^"]*"|\S+)\s+(.+?)(?:\s+(--one-way)|\s+--back\s+(.+))?$/s;

type Operation = (source: MapSource, room: string) => Edit;

/** Puts one text of the file in place of another, unless that would throw away a change made elsewhere. */
async function swap({ file }: Editing, expected: string, wanted: string): Promise<Paragraph[]> {
  const news = await file.change(({ text }) => {
    if (text === expected) return wanted;
    throw new UserError('The file has been changed elsewhere since that edit, so it is left as it is.');
  });
  // Undoing describes the room afresh anyway.
  return news.filter(({ kind }) => kind === 'notice' || kind === 'warning');
}

async function edit(tester: Editing, operate: Operation): Promise<Paragraph[]> {
  const { session, file } = tester;
  const room = session.world.roomIds[session.game.state.room]!;
  let before = '';
  // Not the text as reloaded, which may hold a later edit that undoing must not throw away.
  let after = '';
  let done: readonly string[] = [];
  const news = await file.change((source) => {
    const made = operate(source, room);
    [before, after, done] = [source.text, made.text, made.done];
    return made.text;
  });
  if (after === before) return [...news, paragraph('notice', 'The map says so already.')];
  session.pushUndo({ undo: () => swap(tester, after, before), redo: () => swap(tester, before, after) });
  return [paragraph('notice', done.join(' ')), ...news];
}

/** An edit that changes the way to a win helps the game as `/goto` would. */
async function editRules(tester: Editing, operate: Operation): Promise<Paragraph[]> {
  const { session } = tester;
  const { world } = session;
  const paragraphs = await edit(tester, operate);
  if (world.campaign && session.world !== world) session.setGame({ ...session.game }, { isAssisted: true });
  return paragraphs;
}

function dig(tester: Editing, argument: string): Promise<Paragraph[]> {
  const [, direction, to, oneWay, back] = DIG_ARGUMENT.exec(argument) ?? [];
  if (direction === undefined || to === undefined) {
    throw new UserError('Give a direction and a room, as in "/dig north kitchen".');
  }
  if (/(^|\s)--/.test(to)) throw new UserError('After the room, "/dig" takes only --one-way or --back EXIT.');
  const options = { oneWay: oneWay !== undefined, back: back && unquoted(back) };
  return editRules(tester, (source, from) => linkRooms(source, from, unquoted(direction), unquoted(to), options));
}

function describe(tester: Editing, text: string): Promise<Paragraph[]> {
  if (text === '') throw new UserError('Give the words, as in "/describe A cold, bare cellar."');
  return edit(tester, (source, room) => describeRoom(source, room, text));
}

export function editCommands(tester: Editing): TesterCommand[] {
  return [
    {
      name: '/dig',
      usage: '/dig DIRECTION ROOM',
      help: 'add an exit and its way back, and the room if it is new',
      choices: () => ALL_DIRECTIONS.map((direction) => `${direction} `),
      run: (argument) => dig(tester, argument),
    },
    {
      name: '/describe',
      usage: '/describe TEXT',
      help: "replace this room's description",
      run: (text) => describe(tester, text),
    },
    {
      name: '/mark',
      usage: '/mark KIND',
      help: 'make this room win, lose or mustvisit; normal or optional',
      choices: () => MARKS,
      run(argument) {
        const mark = choiceMeant(argument, MARKS);
        return editRules(tester, (source, room) => markRoom(source, room, mark));
      },
    },
  ];
}
