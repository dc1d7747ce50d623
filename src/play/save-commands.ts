import { type Paragraph, paragraph } from '../engine/output.js';
import { restore } from '../engine/snapshot.js';
import { printable, quote, quoteList } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import type { Session } from './session.js';
import type { MapData } from './store/data-folder.js';
import { describeLosses, fitting, saveOf, slotFile, slotNames, tidyName } from './store/saves.js';

const DEFAULT_SLOT = 'default';
const MAX_SLOTS_LISTED = 12;

async function save(session: Session, data: MapData, slot: string): Promise<Paragraph[]> {
  // Loading it would pass it off as fairly played.
  if (session.world.campaign && session.isAssisted) {
    throw new UserError('A trial run of a campaign cannot be saved. Type "undo" or "restart" to play in earnest.');
  }
  const file = slotFile(data, session.player, slot);
  const passages = [paragraph('notice', `Saved as ${quote(slot)}.`)];
  await file.update((stored) => {
    const earlier = fitting(session.world, stored);
    if (earlier.state === 'unusable') {
      const copy = printable(file.keepCopy());
      passages.push(paragraph('warning', `The earlier save of that name ${earlier.reason}. It is kept as ${copy}`));
    }
    return saveOf(data, slot, session.world, session.game);
  });
  return passages;
}

function load(session: Session, data: MapData, slot: string): Paragraph[] {
  const { world, player } = session;
  const file = slotFile(data, player, slot);
  const stored = fitting(world, file.read());
  if (stored.state === 'unusable') {
    throw new UserError(`The save ${quote(slot)} ${stored.reason}. It is still at ${printable(file.path)}`);
  }
  if (stored.state === 'missing') {
    const names = slotNames(data, player);
    if (names.length === 0) throw new UserError('There is no save of this map yet. Type "save" to make one.');
    throw new UserError(
      `There is no save named ${quote(slot)}. You can load ${quoteList(names, 'or', MAX_SLOTS_LISTED)}.`,
    );
  }
  session.setGame(restore(world, stored.content.game), { isAssisted: false });
  const losses = describeLosses(world, stored.content.game);
  const warnings = losses === undefined ? [] : [paragraph('warning', losses)];
  return [paragraph('notice', `Loaded ${quote(slot)}.`), ...warnings, ...session.look()];
}

export function addSaveCommands(session: Session, data: MapData): void {
  const slotOf = (argument: string): string => tidyName(argument) || DEFAULT_SLOT;
  session.register({
    name: 'save',
    usage: 'save [NAME]',
    help: 'keep the game as it stands',
    run: (argument) => save(session, data, slotOf(argument)),
  });
  session.register({
    name: 'load',
    usage: 'load [NAME]',
    help: 'go back to a saved game',
    run: (argument) => load(session, data, slotOf(argument)),
  });
}
