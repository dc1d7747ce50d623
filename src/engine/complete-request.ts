// Fills in what a player left out of a command, or else asks for it.
import type { Item } from '../model/world.js';
import { reachOf } from '../semantics/item-rules.js';
import { listOf, printable, quote } from '../util/text.js';
import { type ItemCommand, useCommand } from './format-command.js';
import type { ItemRequest, RequestQuestion } from './game.js';
import type { NounScope } from './match-items.js';
import { labelOf } from './offers.js';
import { hasSecondNouns, meansUse, ownVerbOf } from './parse-items.js';
import { isOpenHolder } from './sight.js';
import { holds } from './state.js';
import { theTitleOf, titleOf } from './view.js';
import { linkAfter } from './words.js';

export type CompletedRequest =
  /** `note` tells what was filled in. */
  | { readonly kind: 'command'; readonly command: ItemCommand; readonly note?: string | undefined }
  | { readonly kind: 'examine'; readonly item: string }
  | { readonly kind: 'not-here' }
  | RequestQuestion;

const NOT_HERE: CompletedRequest = { kind: 'not-here' };
const playing = (command: ItemCommand, note?: string): CompletedRequest => ({ kind: 'command', command, note });
const distinct = <Value>(values: readonly Value[]): Value[] => [...new Set(values)];

function askWhich({ world, state }: NounScope, request: ItemRequest, slot: 'items' | 'others'): RequestQuestion {
  const items = request[slot]!;
  const titles = items.map((id) => titleOf(world, id, state));
  const names = new Set(titles).size === titles.length ? titles : items.map(quote);
  return { kind: 'which', question: `Which do you mean: ${listOf(names, 'or')}?`, request, slot, choices: items };
}

/** Anything in sight may be the answer, so that the question tells nothing of what works. */
function askWhat({ known }: NounScope, request: ItemRequest, slot: 'items' | 'others', words: string): RequestQuestion {
  const named = request[slot === 'items' ? 'others' : 'items'];
  const choices = known.map(({ id }) => id).filter((id) => !named?.includes(id));
  return { kind: 'which', question: `What do you want to ${printable(words)}?`, request, slot, choices };
}

/** The verbs and second nouns of the uses that could apply in this room, with what is in sight. */
function waysToUse(
  { state, known }: NounScope,
  { uses }: Item,
): { verbs: readonly string[]; on: string | undefined }[] {
  return uses.filter(
    (use) => (use.in ?? state.room) === state.room && (use.on === undefined || known.some(({ id }) => id === use.on)),
  );
}

/** "unlock door": finds the item to do it with. */
function completeAimedVerb(scope: NounScope, request: ItemRequest, other: string): CompletedRequest {
  const { world, state, known } = scope;
  const word = request.word!;
  const fitting = known.filter((item) =>
    waysToUse(scope, item).some(({ verbs, on }) => on === other && verbs.includes(ownVerbOf(item, word)!)),
  );
  const [item] = fitting;
  if (!item || fitting.length > 1)
    return askWhat(scope, request, 'items', `${word} ${theTitleOf(world, other, state)} with`);
  return playing(useCommand(item.id, ownVerbOf(item, word), other), `with ${theTitleOf(world, item.id, state)}`);
}

function completeUse(scope: NounScope, request: ItemRequest, item: Item, other: string | undefined): CompletedRequest {
  const { world, state } = scope;
  const typed = ownVerbOf(item, request.word ?? 'use') ?? request.word ?? 'use';
  const word = meansUse(item, typed) ? 'use' : typed;
  const asTyped = playing(useCommand(item.id, word, other));
  const isExact = item.uses.some(({ verbs, on }) => on === other && verbs.includes(word));
  if (isExact || !holds(state, reachOf(world, item).atHand)) return asTyped;

  const hasVerb = ({ verbs }: { verbs: readonly string[] }): boolean => word === 'use' || verbs.includes(word);
  const fitting = waysToUse(scope, item).filter((way) => hasVerb(way) && (other === undefined || way.on === other));
  // "use" is first of all a verb in its own right.
  const own = fitting.filter(({ verbs }) => verbs.includes(word));
  const ways = own.length > 0 ? own : fitting;
  const seconds = distinct(ways.map(({ on }) => on));
  const name = theTitleOf(world, item.id, state);
  const askForSecond = (): CompletedRequest => askWhat(scope, request, 'others', `${word} ${name} ${linkAfter(word)}`);
  if (ways.length === 0) {
    return other === undefined && item.uses.some((use) => hasVerb(use) && use.on !== undefined)
      ? askForSecond()
      : asTyped;
  }
  // A word that all the uses share selects among them by their conditions.
  const shared = own.length > 0 ? word : ways[0]!.verbs.find((verb) => ways.every(({ verbs }) => verbs.includes(verb)));
  if (seconds.length > 1 && (shared !== undefined || !seconds.includes(undefined))) return askForSecond();
  if (shared === undefined) {
    const choices = distinct(ways.map(({ verbs }) => verbs[0]!));
    const question = `What do you want to do with ${name}: ${listOf(choices.map(printable), 'or')}?`;
    return { kind: 'which', question, request, slot: 'word', choices };
  }
  const [on] = seconds;
  const command = useCommand(item.id, shared, on);
  const isNounOnly = shared === word && on !== undefined;
  return playing(
    command,
    isNounOnly ? `${linkAfter(word)} ${theTitleOf(world, on, state)}` : labelOf(world, state, command),
  );
}

function completePut(scope: NounScope, request: ItemRequest, item: Item, other: string | undefined): CompletedRequest {
  const { world, state, known } = scope;
  if (other !== undefined) {
    const isUse = !(world.canDrop && world.items.get(other)!.holds) && item.uses.some(({ on }) => on === other);
    if (isUse) return completeUse(scope, { ...request, verb: 'use' }, item, other);
    return playing({ verb: 'put', item: item.id, holder: other });
  }
  // Dropping is refused for the same reasons as any put would be.
  if (!world.canDrop || item.fixed || !state.carried.has(item.id)) return playing({ verb: 'drop', item: item.id });
  const holders = known.filter(({ id }) => isOpenHolder(world, state, id));
  const [holder] = holders;
  if (!holder || holders.length > 1)
    return askWhat(scope, request, 'others', `put ${theTitleOf(world, item.id, state)} in or on`);
  return playing(
    { verb: 'put', item: item.id, holder: holder.id },
    `${holder.holds} ${theTitleOf(world, holder.id, state)}`,
  );
}

export function completeRequest(scope: NounScope, request: ItemRequest): CompletedRequest {
  const { verb, items } = request;
  if (items?.length === 0) return NOT_HERE;
  if (items && items.length > 1) return askWhich(scope, request, 'items');
  const item = items && scope.world.items.get(items[0]!)!;
  const others = item && verb === 'use' && !hasSecondNouns(item) ? undefined : request.others;
  if (others?.length === 0) return NOT_HERE;
  if (others && others.length > 1) return askWhich(scope, request, 'others');
  const other = others?.[0];
  if (!item) return completeAimedVerb(scope, request, other!);
  switch (verb) {
    case 'use':
      return completeUse(scope, request, item, other);
    case 'put':
      return completePut(scope, request, item, other);
    case 'examine': {
      // Scenery is never listed, so its `hidden` can only mean that it cannot be examined.
      if (item.scenery && !scope.known.includes(item)) return playing(useCommand(item.id, 'examine', undefined));
      // "x statue" is the author's "examine statue" too.
      const word = ownVerbOf(item, 'examine');
      const isAuthored = item.uses.some(({ verbs, on }) => on === undefined && verbs.includes(word!));
      return isAuthored ? playing(useCommand(item.id, word, undefined)) : { kind: 'examine', item: item.id };
    }
    default:
      return playing({ verb, item: item.id });
  }
}
