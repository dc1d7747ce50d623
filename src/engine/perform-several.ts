// `take`, `drop` and `put` with "all" or a list: a turn for each item.
import type { World } from '../model/world.js';
import type { Command, RefusalReason } from '../semantics/command.js';
import type { GameEvent } from './events.js';
import type { ItemCommand } from './format-command.js';
import { type Game, type Reply, reply } from './game.js';
import { narrateEvents, narrateOutcome, wordsOfRefusal } from './narrate.js';
import { type Paragraph, paragraph } from './output.js';
import type { ItemSelection } from './parse-several.js';
import { step } from './reducer.js';
import { holderOf, visibleItems } from './sight.js';
import { placeIn, theTitleOf, titleOf } from './view.js';

/** Refusals that would be the same for every item that is left. */
const FINAL_REFUSALS: readonly RefusalReason[] = [
  'hands-full',
  'no-dropping',
  'other-not-here',
  'not-a-holder',
  'holder-shut',
];

/** What is new about the room is told once, after the last. */
function performEach(world: World, first: Game, commands: readonly ItemCommand[]): Reply {
  const paragraphs: Paragraph[] = [];
  const played: Command[] = [];
  let game = first;
  let lastEvents: readonly GameEvent[] = [];
  for (const command of commands) {
    const { state, events } = step(world, game.state, command);
    const [event] = events;
    if (event?.type === 'refused') {
      const words = event.message || wordsOfRefusal(world, state, command, event.reason);
      const isFinal = FINAL_REFUSALS.includes(event.reason);
      paragraphs.push(paragraph('refusal', isFinal ? words : `${titleOf(world, command.item, state)}: ${words}`));
      if (isFinal) break;
      continue;
    }
    paragraphs.push(...narrateEvents(world, game.state, state, events));
    played.push(command);
    lastEvents = events;
    game = { ...game, state: { ...state, visited: first.state.visited }, moves: game.moves + 1, pending: undefined };
    if (state.status !== 'playing') break;
  }
  return { game, paragraphs: paragraphs.concat(narrateOutcome(world, first.state, game, lastEvents)), played };
}

/** Takes from what is listed here, or only from what is in one of `holders`. */
export function takeSeveral(
  world: World,
  game: Game,
  { listed, excepted = [] }: ItemSelection,
  holders: readonly string[] | undefined,
): Reply {
  const { state } = game;
  const refuse = (text: string): Reply => reply(game, paragraph('refusal', text));
  const holder = holders?.find((id) => world.items.get(id)!.holds);
  const where = holder === undefined ? 'here' : placeIn(world, holder, state);
  const isThere = (id: string): boolean => holders?.includes(holderOf(world, state, id)!) ?? true;
  const elsewhere = holder === undefined ? undefined : listed?.find((id) => !isThere(id));
  if (elsewhere !== undefined) return refuse(`You don't see ${theTitleOf(world, elsewhere, state)} ${where}.`);
  const loose = visibleItems(world, state).filter((id) => !world.items.get(id)!.fixed && isThere(id));
  const items = listed ?? loose.filter((id) => !excepted.includes(id));
  if (items.length === 0) return refuse(`You see nothing ${loose.length > 0 ? 'else ' : ''}to take ${where}.`);
  return performEach(
    world,
    game,
    items.map((item) => ({ verb: 'take', item })),
  );
}

/** Drops from what is carried, or with `holder` puts it there. */
export function dropSeveral(
  world: World,
  game: Game,
  { listed, excepted = [] }: ItemSelection,
  holder: string | undefined,
): Reply {
  const carried = [...game.state.carried].filter((id) => !excepted.includes(id));
  const loose = carried.filter((id) => !world.items.get(id)!.fixed);
  // What cannot be parted with is spoken of only if there is nothing else.
  const commands = (listed ?? (loose.length > 0 ? loose : carried)).map(
    (item): ItemCommand => (holder === undefined ? { verb: 'drop', item } : { verb: 'put', item, holder }),
  );
  if (commands.length > 0) return performEach(world, game, commands);
  return reply(game, paragraph('refusal', `You are carrying nothing${game.state.carried.size > 0 ? ' else' : ''}.`));
}
