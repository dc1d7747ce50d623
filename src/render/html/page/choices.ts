// The buttons of the play view. They offer only what the text has already told the player, so no scenery, and no
// verb or second noun of the author's.
import { clicksOnOffer } from '../../../engine/clicks.js';
import { formatCommand, type ItemCommand } from '../../../engine/format-command.js';
import type { Game } from '../../../engine/game.js';
import { answersOnOffer, labelOf, type OfferedLine } from '../../../engine/offers.js';
import { isOpenHolder, visibleExits, visibleItems } from '../../../engine/sight.js';
import type { GameState } from '../../../engine/state.js';
import { listingsOf } from '../../../engine/view.js';
import type { World } from '../../../model/world.js';

const MAX_CHOICES = 60;

const plain = (...lines: readonly string[]): OfferedLine[] => lines.map((line) => ({ label: line, line }));

function itemCommandsOf(world: World, state: GameState): ItemCommand[] {
  const isFixed = (id: string): boolean => world.items.get(id)!.fixed;
  const here = visibleItems(world, state);
  const carried = [...state.carried].slice(0, MAX_CHOICES);
  const loose = world.canDrop ? carried.filter((id) => !isFixed(id)) : [];
  const named = new Set([...here, ...listingsOf(world, state).flatMap(({ holder }) => holder ?? [])]);
  const holders = [...named].filter((id) => isOpenHolder(world, state, id));
  return [
    ...here.map((item): ItemCommand => ({ verb: isFixed(item) ? 'use' : 'take', item })),
    ...carried.map((item): ItemCommand => ({ verb: 'use', item })),
    ...loose.map((item): ItemCommand => ({ verb: 'drop', item })),
    ...loose.flatMap((item) => holders.map((holder): ItemCommand => ({ verb: 'put', item, holder }))),
  ].slice(0, MAX_CHOICES);
}

export function choicesOf(world: World, { pending, state }: Game): OfferedLine[] {
  if (state.status !== 'playing') return [{ label: 'play again', line: 'restart' }];
  if (pending?.kind === 'which') return answersOnOffer(world, state, pending);
  if (pending) return pending.kind === 'retry' ? plain('yes', 'step back') : plain('hint', 'step back');
  if (world.links) return plain(...clicksOnOffer(world, state).slice(0, MAX_CHOICES));
  const exits = visibleExits(world, state).slice(0, MAX_CHOICES);
  const onItems = itemCommandsOf(world, state).map((command) => ({
    label: labelOf(world, state, command),
    line: formatCommand(world, state.room, command),
  }));
  return [...plain(...exits.map(({ name }) => name)), ...onItems, ...plain('look')].slice(0, MAX_CHOICES);
}
