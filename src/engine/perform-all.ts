// `take all`, `drop all` and `put all`: a turn for each item.
import type { World } from '../model/world.js';
import type { Command } from '../semantics/command.js';
import type { ItemCommand } from './format-command.js';
import { type Game, type Reply, reply } from './game.js';
import { type Paragraph, paragraph } from './output.js';
import { perform } from './perform.js';
import { refusalOf } from './reducer.js';
import { holderOf, visibleItems } from './sight.js';
import { describeInventory, placeIn, titleOf } from './view.js';

/** Refusals that would be the same for every item that is left. */
const FINAL_REFUSALS = new Set(['hands-full', 'no-dropping', 'other-not-here', 'not-a-holder', 'holder-shut']);

function performEach(world: World, first: Game, commands: readonly ItemCommand[]): Reply {
  const passages: Paragraph[] = [];
  const played: Command[] = [];
  let game = first;
  for (const command of commands) {
    const refusal = refusalOf(world, game.state, command);
    const next = perform(world, game, command);
    const isFinal = refusal !== undefined && FINAL_REFUSALS.has(refusal.reason);
    const lead = refusal && !isFinal ? `${titleOf(world, command.item, game.state)}: ` : '';
    passages.push(...next.passages.map(({ kind, text }) => paragraph(kind, lead + text)));
    played.push(...(next.played ?? []));
    game = next.game;
    if (isFinal || game.state.status !== 'playing') break;
  }
  return { game, passages, played };
}

/** Takes what is listed here, or only what is in one of `holders`. */
export function takeAll(world: World, game: Game, holders: readonly string[] | undefined): Reply {
  const { state } = game;
  const items = visibleItems(world, state).filter(
    (id) => !world.items.get(id)!.fixed && (holders?.includes(holderOf(world, state, id)!) ?? true),
  );
  if (items.length > 0)
    return performEach(
      world,
      game,
      items.map((item) => ({ verb: 'take', item })),
    );
  const holder = holders?.find((id) => world.items.get(id)!.holds);
  const where = holder === undefined ? 'here' : placeIn(world, holder, state);
  return reply(game, paragraph('refusal', `You see nothing to take ${where}.`));
}

/** Drops all that is carried, or with `holder` puts it there. */
export function dropAll(world: World, game: Game, holder: string | undefined): Reply {
  const commands = [...game.state.carried].map(
    (item): ItemCommand => (holder === undefined ? { verb: 'drop', item } : { verb: 'put', item, holder }),
  );
  if (commands.length > 0) return performEach(world, game, commands);
  return reply(game, paragraph('refusal', describeInventory(world, game.state).text));
}
