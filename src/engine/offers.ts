// What a front end may suggest, by completion or as buttons.
import type { World } from '../model/world.js';
import type { Command } from '../semantics/command.js';
import { printable } from '../util/text.js';
import { formatCommand, type ItemCommand, secondNounOf, useCommand } from './format-command.js';
import type { RequestQuestion } from './game.js';
import { scopeOf } from './match-items.js';
import { isOpenHolder, visibleExits } from './sight.js';
import type { GameState } from './state.js';
import { titleOf } from './view.js';
import { linkAfter } from './words.js';

export interface OfferedLine {
  /** In the words that the player has been shown. */
  readonly label: string;
  /** What to send to the game, where a label could be ambiguous. */
  readonly line: string;
}

export interface CommandOffer extends OfferedLine {
  readonly command: Command;
}

/** A command in the words that the player has been shown. */
export function labelOf(world: World, state: GameState, command: ItemCommand): string {
  const verb = (command.verb === 'use' && command.word) || command.verb;
  const start = `${printable(verb)} ${titleOf(world, command.item, state)}`;
  const other = secondNounOf(command);
  if (other === undefined) return start;
  const link = (command.verb === 'put' && world.items.get(other)!.holds) || linkAfter(verb);
  return `${start} ${link} ${titleOf(world, other, state)}`;
}

function* itemCommandsOnOffer(world: World, state: GameState): Generator<ItemCommand> {
  const { known } = scopeOf(world, state);
  const ids = new Set(known.map(({ id }) => id));
  const portable = known.filter(({ fixed }) => !fixed).map(({ id }) => id);
  for (const item of portable) if (!state.carried.has(item)) yield { verb: 'take', item };
  for (const { id, uses } of known) {
    for (const { verbs, on, in: room = state.room } of uses) {
      if (room === state.room && (on === undefined || ids.has(on))) yield useCommand(id, verbs[0], on);
    }
  }
  const carried = world.canDrop ? portable.filter((id) => state.carried.has(id)) : [];
  const holders = [...ids].filter((id) => isOpenHolder(world, state, id));
  for (const item of carried) yield { verb: 'drop', item };
  for (const item of carried) for (const holder of holders) yield { verb: 'put', item, holder };
}

/**
 * The listed exits, then the commands on what is carried or in sight. Conditions are not consulted, so some would be
 * refused. There may be very many: take only as many as are needed.
 */
export function* commandsOnOffer(world: World, state: GameState): Generator<CommandOffer> {
  if (state.status !== 'playing') return;
  for (const { name } of visibleExits(world, state)) {
    yield { command: { verb: 'go', exit: name }, label: printable(name), line: name };
  }
  const offered = new Set<string>();
  for (const command of itemCommandsOnOffer(world, state)) {
    const line = formatCommand(world, state.room, command);
    if (offered.has(line)) continue;
    offered.add(line);
    yield { command, label: labelOf(world, state, command), line };
  }
}

/** The answers to a question such as "Which do you mean?". */
export function answersOnOffer(world: World, state: GameState, { slot, choices }: RequestQuestion): OfferedLine[] {
  return choices.map((line) => ({ label: slot === 'word' ? printable(line) : titleOf(world, line, state), line }));
}
