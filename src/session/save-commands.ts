import { type Paragraph, paragraph } from '../engine/output.js';
import { restore } from '../engine/snapshot.js';
import { keepingWrongAnswers } from '../engine/wrong-answers.js';
import type { SaveFile } from '../model/generated/save.js';
import { printable, quote, quoteList } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { describeLosses, fitting, saveOf, tidyName } from './saves.js';
import type { HasWorld, Session } from './session.js';
import type { Stored } from './stored.js';

/** Where one save is kept. What cannot be written is a `UserError`. */
export interface SaveSlot {
  /** If it is a file. */
  readonly path?: string;
  read(): Stored<SaveFile>;
  update(change: (stored: Stored<SaveFile>) => SaveFile): void | Promise<void>;
  /** Copies it as it is, and says where to. */
  keepCopy(): string;
}

/** The saves of one map. */
export interface SaveSlots {
  readonly map: string;
  slot(name: string): SaveSlot;
  names(): string[];
}

export const DEFAULT_SLOT = 'default';
const MAX_SLOTS_LISTED = 12;

async function save(session: Session<HasWorld>, slots: SaveSlots, slot: string): Promise<Paragraph[]> {
  if (session.hasBeenTold)
    throw new UserError('You have been told an answer, so this trial run cannot be kept apart from your progress.');
  // Loading it would pass it off as fairly played.
  if (session.world.campaign && session.isAssisted) {
    throw new UserError('A trial run of a campaign cannot be saved. Type "undo" or "restart" to play in earnest.');
  }
  const file = slots.slot(slot);
  const paragraphs = [paragraph('notice', `Saved as ${quote(slot)}.`)];
  await file.update((stored) => {
    const earlier = fitting(session.world, stored);
    if (earlier.state === 'unusable') {
      const copy = printable(file.keepCopy());
      paragraphs.push(paragraph('warning', `The earlier save of that name ${earlier.reason}. It is kept as ${copy}`));
    }
    return saveOf(slots.map, slot, session.world, session.game);
  });
  return paragraphs;
}

function load(session: Session<HasWorld>, slots: SaveSlots, slot: string): Paragraph[] {
  const { world } = session;
  const file = slots.slot(slot);
  const stored = fitting(world, file.read());
  if (stored.state === 'unusable') {
    const fate = file.path === undefined ? 'has been left as it is.' : `is still at ${printable(file.path)}`;
    throw new UserError(`The save ${quote(slot)} ${stored.reason}. It ${fate}`);
  }
  if (stored.state === 'missing') {
    const names = slots.names();
    if (names.length === 0) throw new UserError('There is no save of this map yet. Type "save" to make one.');
    throw new UserError(
      `There is no save named ${quote(slot)}. You can load ${quoteList(names, 'or', MAX_SLOTS_LISTED)}.`,
    );
  }
  const { game, paragraphs } = keepingWrongAnswers(world, session.game, restore(world, stored.content.game));
  session.setGame(game, { isAssisted: false });
  const losses = describeLosses(world, stored.content.game);
  const warnings = losses === undefined ? [] : [paragraph('warning', losses)];
  return [paragraph('notice', `Loaded ${quote(slot)}.`), ...warnings, ...paragraphs, ...session.look()];
}

export function addSaveCommands(session: Session<HasWorld>, slots: SaveSlots): void {
  const slotOf = (argument: string): string => tidyName(argument) || DEFAULT_SLOT;
  session.register({
    name: 'save',
    usage: 'save [NAME]',
    help: 'keep the game as it stands',
    run: (argument) => save(session, slots, slotOf(argument)),
  });
  session.register({
    name: 'load',
    usage: 'load [NAME]',
    help: 'go back to a saved game',
    run: (argument) => load(session, slots, slotOf(argument)),
  });
}
