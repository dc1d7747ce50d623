// Answers what a player asks to do with items.
import type { World } from '../model/world.js';
import { comparable, quote } from '../util/text.js';
import { completeRequest } from './complete-request.js';
import type { ItemCommand } from './format-command.js';
import { after, type Game, type ItemRequest, type Reply, type RequestQuestion, reply, withPending } from './game.js';
import { matchItems, scopeOf } from './match-items.js';
import { NO_DROPPING, NOT_HERE, wordsOfUnwanted } from './narrate.js';
import { paragraph } from './output.js';
import type { ItemIntent } from './parse-items.js';
import { perform } from './perform.js';
import { dropSeveral, takeSeveral } from './perform-several.js';
import { refusalOf } from './reducer.js';
import { describeInventory, describeItem, placeIn } from './view.js';

const refuse = (game: Game, text: string): Reply => reply(game, paragraph('refusal', text));

/** Where an author's own "examine" has nothing to do or say, the item is described as usual. */
export function obeyCommand(world: World, game: Game, command: ItemCommand): Reply {
  const isExamining = command.verb === 'use' && comparable(command.word ?? '') === 'examine';
  if (isExamining && refusalOf(world, game.state, command)?.reason === 'no-effect') {
    return reply(game, ...describeItem(world, game.state, command.item));
  }
  return perform(world, game, command);
}

function obeyRequest(world: World, game: Game, request: ItemRequest): Reply {
  const completion = completeRequest(scopeOf(world, game.state), request);
  switch (completion.kind) {
    case 'not-here':
      return refuse(game, NOT_HERE);
    case 'which':
      return reply(withPending(game, completion), paragraph('question', completion.question));
    case 'examine':
      return reply(game, ...describeItem(world, game.state, completion.item));
    case 'command': {
      const { command, note } = completion;
      return after(note === undefined ? [] : [paragraph('notice', `(${note})`)], obeyCommand(world, game, command));
    }
  }
}

export function obeyItemIntent(world: World, game: Game, intent: ItemIntent): Reply {
  switch (intent.kind) {
    case 'item':
      return obeyRequest(world, game, intent.request);
    case 'several': {
      const { verb, selection, others } = intent;
      if (others?.length === 0) return refuse(game, NOT_HERE);
      if (verb === 'take') return takeSeveral(world, game, selection, others);
      if (verb === 'put' && others?.length !== 1) return refuse(game, 'Name one thing to put it all in or on.');
      return dropSeveral(world, game, selection, others?.[0]);
    }
    case 'unknown-name':
      return refuse(game, `You don't see ${quote(intent.name)} here.`);
    case 'vague-name':
      return refuse(game, `More than one thing here is called ${quote(intent.name)}. Name it more exactly.`);
    case 'unwanted':
      return refuse(game, wordsOfUnwanted(world, game.state, intent.verb, intent.item, intent.other));
    case 'no-object':
      return refuse(game, `Say what to ${intent.verb}.`);
    case 'wrong-verb':
      return refuse(game, `You can't ${intent.verb} that${intent.ending ? ` ${intent.ending}` : ''}.`);
    case 'not-in-holder':
      return refuse(game, `You don't see that ${placeIn(world, intent.holder, game.state)}.`);
    case 'one-at-a-time':
      return refuse(game, 'Name one thing at a time.');
    case 'no-dropping':
      return refuse(game, NO_DROPPING);
    case 'self':
      return reply(game, paragraph('message', 'You look much as you always do.'), describeInventory(world, game.state));
  }
}

/** The request with its open part settled, if the line is an answer. */
export function answerOf(world: World, game: Game, question: RequestQuestion, line: string): ItemRequest | undefined {
  const { request, slot, choices } = question;
  if (slot === 'word') {
    const word = choices.find((each) => each === line) ?? choices.find((each) => comparable(each) === comparable(line));
    return word === undefined ? undefined : { ...request, word };
  }
  const scope = scopeOf(world, game.state);
  const offered = choices.map((id) => world.items.get(id)!);
  const whole = matchItems(scope, offered, line);
  const chosen = whole.length > 0 ? whole : matchItems(scope, offered, line.replace(/^\s*(on|with|in|to|at) /i, ''));
  return chosen.length === 0 ? undefined : { ...request, [slot]: chosen.map(({ id }) => id) };
}
