// The soft-locks that the search over states finds, merged by what they cost the player.
import { structureOf } from '../../analyze/graph/structure.js';
import { findForcedDrops, findHarm, type Harm } from '../../analyze/reasons/harm.js';
import { findLoss } from '../../analyze/reasons/loss.js';
import type { Wish } from '../../analyze/reasons/wishes.js';
import type { SearchJudgement, SearchSoftLock } from '../../analyze/state-search/judgement.js';
import { formatCommand } from '../../engine/format-command.js';
import { replay } from '../../engine/replay.js';
import type { GameState } from '../../engine/state.js';
import type { Finding, Place } from '../../model/finding.js';
import { exitPath } from '../../model/paths.js';
import { STAY, type World } from '../../model/world.js';
import { mentionsOf } from '../../semantics/mentions.js';
import { groupBy } from '../../util/groups.js';
import { capitalise, countOf, formatNumber, listOf, quote } from '../../util/text.js';
import { unhandled } from '../../util/unhandled.js';
import { idsOf, nameFlag, quoteRoom, wordFlagState } from '../naming.js';
import { describePlace, shortList } from './conditions.js';
import { canLoseByTurnEvent, driftOf } from './counters.js';
import { KEEP, UNDO, wordLoss } from './losses.js';
import { isWithin, partOf, placeOfPart } from './parts.js';
import { describeCommand, phrasesOfTasks, placeOfItem } from './phrases.js';

interface Explained extends SearchSoftLock {
  readonly harm: Harm;
}

function placeOf(world: World, { command, branch, before }: SearchSoftLock): Place {
  if (command.verb === 'go') return placeOfPart(exitPath(world, before.room, branch.exit!));
  return branch.use === undefined
    ? placeOfItem(world, command.item)
    : { path: ['items', command.item, 'uses', branch.use] };
}

function nameCommand(world: World, softLock: SearchSoftLock): string {
  const { command, before } = softLock;
  if (command.verb !== 'go') return `${describeCommand(world, command)} in ${quoteRoom(world, before.room)}`;
  return partOf(placeOf(world, softLock).path, world.terms).name;
}

/** What the command did, to follow "can". */
function wordUndone(world: World, after: GameState, wish: Wish): string {
  switch (wish.kind) {
    case 'have':
    case 'lying': {
      const [item, place] = [quote(wish.item), after.placed.get(wish.item)];
      if (place !== undefined) return `leave ${item} lying ${describePlace(world, place)}`;
      if (after.carried.has(wish.item)) return `move ${item} for good`;
      return wish.kind === 'have' ? `cost the player ${item}` : `destroy ${item}`;
    }
    case 'be-rid-of': {
      const isStuck = !world.canDrop || world.items.get(wish.item)?.fixed;
      return isStuck ? `leave the player stuck with ${quote(wish.item)}` : `move ${quote(wish.item)} too early`;
    }
    case 'flag':
      if (world.terms) return phrasesOfTasks(world.terms, [wish.flag], wish.isSet)[0]!;
      return `${wish.isSet ? 'clear' : 'set'} the flag ${quote(wish.flag)} at the wrong time`;
    case 'visit':
      return `bring the player to ${quoteRoom(world, wish.room)} too early`;
    case 'counter':
      return `change ${quote(world.counters[wish.counter]!.id)}`;
    default:
      return unhandled(wish);
  }
}

/** What the player lacks, to follow "without" or "asks for". */
function wordMissed(world: World, after: GameState, wish: Wish): string {
  switch (wish.kind) {
    case 'have':
      return quote(wish.item);
    case 'be-rid-of':
      return `being rid of ${quote(wish.item)}`;
    case 'lying':
      return `${quote(wish.item)} lying ${describePlace(world, wish.place!)}`;
    case 'flag':
      return nameFlag(world, wish.flag) + (world.terms ? ` ${wordFlagState(world, wish.flag, wish.isSet)}` : '');
    case 'visit':
      return `a visit to ${quoteRoom(world, wish.room)}`;
    case 'counter': {
      const isLow = wish.value > after.counters[wish.counter]!;
      return `a ${isLow ? 'high' : 'low'} enough ${quote(world.counters[wish.counter]!.id)}`;
    }
    default:
      return unhandled(wish);
  }
}

function wordHarm(
  world: World,
  { harm, before, after, branch }: Explained,
): { deed: string | undefined; help: string } {
  switch (harm.kind) {
    case 'counter': {
      const name = quote(world.counters[harm.counter]!.id);
      const [from, to] = [before, after].map(({ counters }) => formatNumber(counters[harm.counter]!));
      return {
        deed: `${harm.isFalling ? 'lower' : 'raise'} ${name} from ${from} to ${to}`,
        help: `Give the player a way to ${harm.isFalling ? 'raise' : 'lower'} ${name} again, or add a "when" that allows this only once it is safe.`,
      };
    }
    case 'undone': {
      const isSpent = harm.wishes.some((wish) => wish.kind === 'have' && after.gone.has(wish.item));
      return {
        deed: shortList(harm.wishes.map((wish) => wordUndone(world, after, wish))),
        help: isSpent ? KEEP : UNDO,
      };
    }
    case 'missed': {
      const lack = shortList(harm.wishes.map((wish) => wordMissed(world, after, wish)));
      const where = branch.to === STAY ? '' : ` in ${quoteRoom(world, after.room)}`;
      return {
        deed: `leave the player${where} without ${lack}`,
        help: `Add ${harm.isOneWay ? 'a way back, or ' : ''}a "when" that asks for ${lack} first.`,
      };
    }
    case 'stranded': {
      const beyond = quoteRoom(world, after.room);
      const { regionOf } = structureOf(world);
      return regionOf[before.room] === regionOf[after.room]
        ? {
            deed: `leave the player in ${beyond}, from where the way back is shut or costs too much`,
            help: `Keep a way back from ${beyond} open.`,
          }
        : {
            deed: `leave the player in ${beyond} with no way back`,
            help: `Add a way back from ${beyond}, or make it a "lose" room so that the game ends there.`,
          };
    }
    case 'unknown':
      return { deed: undefined, help: UNDO };
    default:
      return unhandled(harm);
  }
}

/** Tells of the drop on the route that matters most: that of an item which is then missed. */
function wordForcedDrop(world: World, softLock: Explained): string {
  const drops = findForcedDrops(world, softLock);
  const wishes = 'wishes' in softLock.harm ? softLock.harm.wishes : [];
  const drop = drops.find(({ item }) => wishes.some((wish) => 'item' in wish && wish.item === item)) ?? drops.at(-1);
  if (!drop?.refused) return '';
  const { item, room, holder, refused } = drop;
  const command = quote(formatCommand(world, refused.room, refused.command));
  return ` On the way, the game forces the player to leave ${quote(item)} ${describePlace(world, holder ?? room)}: with it in hand, ${command} is refused.`;
}

/** A counter that moves by itself makes any wasted turn fatal, so the counter is to blame and not the command. */
function wordRunningOut(
  world: World,
  group: readonly Explained[],
): Pick<Finding, 'path' | 'message' | 'help'> | undefined {
  const { harm, after } = group[0]!;
  if (harm.kind !== 'counter' || driftOf(world, harm.counter) !== (harm.isFalling ? -1 : 1)) return undefined;
  const { id } = world.counters[harm.counter]!;
  const [name, value] = [quote(id), formatNumber(after.counters[harm.counter]!)];
  const example = `after ${nameCommand(world, group[0]!)} it can be ${value}, which is too ${harm.isFalling ? 'low' : 'high'} to win`;
  const ending = canLoseByTurnEvent(world)
    ? 'have "eachTurn" end the game sooner, once it is too late to win. If the deadline is meant, accept this finding in a baseline'
    : 'add an "eachTurn" event with "lose" that ends the game when it is too late';
  return {
    ...placeOfPart(['counters', id]),
    message: `The counter ${name} ${harm.isFalling ? 'runs down' : 'goes up'} as turns pass, so a player who wastes them can play on when the game cannot be won: ${example}.`,
    help: `Give the player a way to ${harm.isFalling ? 'refill' : 'reset'} it, or ${ending}.`,
  };
}

/** The field of a condition that tests what a wish is about, and the name that it has there. */
function testOf(world: World, wish: Wish): [field: string, name: string] {
  if (wish.kind === 'counter') return ['counters', world.counters[wish.counter]!.id];
  if (wish.kind === 'visit') return ['visited', world.roomIds[wish.room]!];
  return wish.kind === 'flag' ? ['flags', wish.flag] : ['items', wish.item];
}

/** What has become impossible, or else the steps that depend on what was lost. It ends the sentence. */
function wordConsequence(world: World, softLock: Explained): string {
  const { harm, before, after } = softLock;
  const loss = findLoss(world, { before, after });
  if (loss && loss.hindrance.kind !== 'unknown' && loss.hindrance.kind !== 'set-back') return `: ${wordLoss(loss)}`;
  const wish: Wish | undefined =
    harm.kind === 'counter' ? { ...harm, value: 0 } : 'wishes' in harm ? harm.wishes[0] : undefined;
  const [field, name] = wish ? testOf(world, wish) : [];
  const own = placeOf(world, softLock).path;
  const readers = mentionsOf(world)
    .filter((mention) => mention.field === field && mention.name === name && !isWithin(mention.path, own))
    .filter(({ path }) => path[0] !== 'expect' && !path.includes('variants'))
    .map(({ path }) => partOf(path, world.terms).name);
  if (readers.length === 0 || world.terms) return loss ? `: ${wordLoss(loss)}` : '.';
  const parts = [...new Set(readers)];
  return `: ${shortList(parts)} ${parts.length === 1 ? 'depends' : 'depend'} on ${quote(name!)}.`;
}

function wordCommands(
  world: World,
  group: readonly Explained[],
): Pick<Finding, 'path' | 'places' | 'message' | 'help'> {
  const first = group[0]!;
  const { deed, help } = wordHarm(world, first);
  const outcome = deed ? `${deed}, and then the game cannot be won` : 'leave the player unable to win';
  const byPart = groupBy(group, (softLock) => [JSON.stringify(placeOf(world, softLock).path)]);
  const others = [...byPart.values()].slice(1).map(([other]) => nameCommand(world, other!));
  const named = others.length > 3 ? countOf(others.length, 'other command') : listOf(others);
  const more = others.length > 0 ? ` The same goes for ${named}.` : '';
  return {
    ...placeOf(world, first),
    places: () => group.map((softLock) => placeOf(world, softLock)),
    message: `${capitalise(nameCommand(world, first))} can ${outcome}${wordConsequence(world, first)}${more}${wordForcedDrop(world, first)}`,
    help,
  };
}

/** Equal for soft-locks that lose the same things in the same way. */
function causeOf(world: World, softLock: Explained): string {
  const { harm, before, after } = softLock;
  if (harm.kind === 'unknown') {
    // While a counter runs, nearly every command can be fatal.
    const running = after.counters.findIndex((value, at) => value !== before.counters[at] && driftOf(world, at) !== 0);
    return JSON.stringify(running === -1 ? placeOf(world, softLock).path : running);
  }
  if (harm.kind === 'stranded') return `stranded in ${after.room}`;
  if (harm.kind === 'counter') return JSON.stringify(harm);
  const lost = harm.wishes.map((wish) =>
    harm.kind === 'undone' ? wordUndone(world, after, wish) : wordMissed(world, after, wish),
  );
  return JSON.stringify([harm.kind, lost]);
}

/** To come somewhere with too little of a counter that turns use up is one more way for it to run out. */
function harmOf(judgement: SearchJudgement, softLock: SearchSoftLock): Harm {
  const harm = findHarm(judgement, softLock);
  const [wish, other] = harm.kind === 'missed' ? harm.wishes : [];
  if (wish?.kind !== 'counter' || other) return harm;
  const { counter, value } = wish;
  const isFalling = value > softLock.after.counters[counter]!;
  return driftOf(judgement.world, counter) === (isFalling ? -1 : 1) ? { kind: 'counter', counter, isFalling } : harm;
}

export function searchedSoftLocks(judgement: SearchJudgement): Finding[] {
  const { world, softLocks } = judgement;
  // A use is written outside its room, and a merged finding has several, so `allow` is applied before merging.
  const explained = softLocks
    .filter(({ before }) => !world.room(before.room).allow.includes('soft-lock'))
    .map((softLock): Explained => ({ ...softLock, harm: harmOf(judgement, softLock) }));
  return [...groupBy(explained, (softLock) => [causeOf(world, softLock)]).values()].map((group) => {
    const first = group[0]!;
    return {
      rule: 'soft-lock',
      ...(wordRunningOut(world, group) ?? wordCommands(world, group)),
      rooms: idsOf(world, [...new Set([...group.map(({ before }) => before.room), first.after.room])]),
      moves: () => replay(world, first.route).lines,
    };
  });
}
