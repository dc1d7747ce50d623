import { reachableRooms } from '../../analyze/graph/reach.js';
import { factOf } from '../../analyze/planner/formula.js';
import { findImpasses } from '../../analyze/planner/reasons/impasse.js';
import { isFullMap, valueAt } from '../../model/document.js';
import type { Finding } from '../../model/finding.js';
import { fixWords } from '../../model/fix-words.js';
import type { FullMap } from '../../model/generated/map.js';
import { roomIdAt } from '../../model/paths.js';
import { UNDEFINED_ROOM, type World } from '../../model/world.js';
import { groupBy } from '../../util/groups.js';
import { closestTo, spellingOf, suggest } from '../../util/suggest.js';
import { countOf, printable, quote, quoteList } from '../../util/text.js';
import type { Context } from '../context.js';
import { withUsesMended } from '../dangling/misspelt-uses.js';
import { idsOf } from '../naming.js';
import { placeholdersOf } from '../placeholders.js';
import { knownNames, type Reference, referencesOf, respelling } from '../references.js';
import type { Check, Rule } from '../rule.js';
import { createRespeller } from '../spellings.js';

type Kind = Reference['kind'];

/** Unknown names times the names that they are compared with. Later ones get no suggestion. */
const EFFORT = 500_000;

const MAX_CHOICES = 4;

const WORDS: Record<Kind, { readonly fault: (name: string) => string; readonly help: string }> = {
  item: {
    fault: (name) => `There is no item ${name}: it is not defined, lies in no room and is never given`,
    help: 'Put it in the "items" of a room, or correct the name.',
  },
  flag: {
    fault: (name) => `Nothing sets the flag ${name}`,
    help: 'Add it to the "set" of an exit or a use, or correct the name.',
  },
  room: { fault: (name) => `There is no room ${name}`, help: 'Add the room, or correct the name.' },
  place: {
    fault: (name) => `There is no room or holder ${name}`,
    help: 'Add the room, give an item of that name "holds", or correct the name.',
  },
  counter: {
    fault: (name) => `There is no counter ${name}`,
    help: 'Declare it under "counters" with a "max", or correct the name.',
  },
  puzzle: { fault: (name) => `There is no puzzle ${name}`, help: 'Define it under "puzzles", or correct the name.' },
  rule: {
    fault: (name) => `There is no rule ${name} to allow`,
    help: 'Use one of the rule ids that "mapkit explain" lists.',
  },
};

/** An author may have written what the player calls an item, in place of its id. */
function itemCalled(world: World, name: string): string | undefined {
  const isCalled = (word: string): boolean => word.toLowerCase() === name.toLowerCase();
  return [...world.items.values()].find(({ title, aliases }) => isCalled(title) || aliases.some(isCalled))?.id;
}

function differInNumber(a: string, b: string): boolean {
  const [first, second] = [a, b].map((name) => name.replace(/\D+/g, ''));
  return first !== '' && second !== '' && first !== second;
}

/** The rooms that are shut off, if the lack of this item or flag is a reason why the map cannot be won. */
function roomsShutOff({ world, judgement }: Context, { kind, name }: Reference): string[] | undefined {
  if (kind !== 'item' && kind !== 'flag') return undefined;
  if (judgement?.kind !== 'items' || judgement.verdict !== 'unwinnable') return undefined;
  const impasse = findImpasses(judgement).find(({ cause }) => {
    const fact = cause && 'links' in cause ? judgement.problem.facts[factOf(cause.links.at(-1)!.literal)] : undefined;
    return fact && 'name' in fact && fact.name === name && kind === (fact.kind === 'flag' ? 'flag' : 'item');
  });
  return impasse && idsOf(world, impasse.rooms);
}

/** The rooms that a misspelt room in a use cuts off. No other finding names them. */
function roomsCutOff(
  { world, document, mended }: Context,
  { kind, name }: Reference,
  meant: string | undefined,
): string[] {
  if (!mended || kind !== 'room' || meant === undefined || world.start === UNDEFINED_ROOM) return [];
  const isReached = reachableRooms(withUsesMended(world, document, new Map([[name, world.indexOf(meant)]])));
  const [asWritten, asMended] = [reachableRooms(world), reachableRooms(mended.world)];
  return world.roomIds.filter((_, room) => isReached[room] === 1 && asMended[room] === 1 && asWritten[room] === 0);
}

/** A short name is too short to guess at, so the few that there are to choose from are listed. */
function withChoices(finding: Finding, kind: Kind, known: ReadonlySet<string>): Finding {
  if (known.size === 0 || known.size > MAX_CHOICES) return finding;
  return {
    ...finding,
    help: `${finding.help} The map has the ${kind}${known.size > 1 ? 's' : ''} ${quoteList([...known])}.`,
  };
}

function findingOf(context: Context, places: readonly Reference[], meant: string | undefined): Finding {
  const { kind, name, path, isKey } = places[0]!;
  const shutOff = roomsShutOff(context, places[0]!);
  const elsewhere = places.length > 1 ? ` (it is named in ${countOf(places.length, 'place')})` : '';
  const consequence = shutOff?.length ? `, which shuts off ${quoteList(shutOff)},` : ',';
  const cutOff = roomsCutOff(context, places[0]!, meant);
  const isLost = context.judgement?.verdict === 'unwinnable';
  const loss =
    cutOff.length > 0 ? ` That cuts off ${quoteList(cutOff)}${isLost ? ', and the game cannot be won' : ''}.` : '';
  const finding: Finding = {
    rule: 'unknown-reference',
    about: [kind, name],
    path,
    ...(isKey && { on: 'key' }),
    message: `${WORDS[kind].fault(quote(name))}${elsewhere}${shutOff ? `${consequence} and the game cannot be won` : ''}.${loss}`,
    help: WORDS[kind].help,
    ...(cutOff.length > 0 && { cutOff }),
    ...(shutOff?.length && { rooms: [...new Set([roomIdAt('full', path) ?? [], shutOff].flat())] }),
  };
  if (meant === undefined) return finding;
  const patches = places.map((place) => respelling(place, meant));
  const fix = { safe: false, ...fixWords('Change', `the ${kind} ${quote(name)} to ${quote(meant)}`), patches };
  return { ...finding, help: `Change it to ${quote(meant)}, if that is the ${kind} meant.`, fix };
}

/** `lying` or `place` names an item, but one that nothing can lie in. */
function notAHolder({ name, path }: Reference): Finding {
  const help = 'Give it "holds": "in" or "holds": "on", or name a room.';
  return {
    rule: 'unknown-reference',
    path,
    message: `Item ${quote(name)} is not a holder, so nothing can lie in it.`,
    help,
  };
}

/** Other words in braces are the author's own, so only a near miss of a counter's name is reported. */
function misspeltPlaceholders(document: FullMap, counters: ReadonlySet<string>): Finding[] {
  if (counters.size === 0) return [];
  const unknown = [...placeholdersOf(document)].filter(([name]) => !counters.has(name));
  return unknown.slice(0, EFFORT / counters.size).flatMap(([name, paths]): Finding[] => {
    const { bare } = spellingOf(name);
    const meant = suggest(bare, counters);
    if (meant === undefined || differInNumber(name, meant)) return [];
    const [wrong, right] = [`{${name}}`, `{${meant}}`];
    const patches = paths.map((path) =>
      respelling(
        { path },
        String(valueAt(document, path)).replaceAll(wrong, () => right),
      ),
    );
    return [
      {
        rule: 'unknown-reference',
        about: ['placeholder', name],
        path: paths[0]!,
        message: `There is no counter ${quote(name)}, so the player reads ${quote(wrong)} and not a number.`,
        help: `Change it to ${quote(right)}, if that is the counter meant.`,
        fix: { safe: false, ...fixWords('Change', `${quote(wrong)} to ${quote(right)}`), patches },
      },
    ];
  });
}

function unreadBanks({ puzzles, banks }: World): Finding[] {
  const users = groupBy(puzzles, ([, puzzle]) =>
    puzzle.kind === 'riddle' || puzzle.bank === undefined ? [] : [puzzle.bank],
  );
  return [...users].flatMap(([name, [first]]): Finding[] => {
    const bank = banks.get(name);
    if (!bank || !('problem' in bank)) return [];
    const [id] = first!;
    const message = `The bank ${quote(name)} of puzzle ${quote(id)} cannot be read: ${printable(bank.problem)}.`;
    const help = "Name a text file in or below the map's folder, or write the entries in the puzzle itself.";
    return [{ rule: 'unknown-reference', about: ['bank', name], path: ['puzzles', id, 'bank'], message, help }];
  });
}

/** A name gives one finding, however often it is written. */
const check: Check = (context) => {
  const { world, document } = context;
  if (!isFullMap(document)) return [];
  const known = knownNames(world, document);
  const isAllowed = ({ path }: Reference): boolean => {
    const room = roomIdAt('full', path);
    return room !== undefined && world.room(world.indexOf(room)).allow.includes('unknown-reference');
  };
  const unknown = groupBy(referencesOf(world, document), (reference) => {
    const { kind, name } = reference;
    return known[kind].has(name) || isAllowed(reference) ? [] : [`${kind} ${name}`];
  });

  const respell = createRespeller(world, document);
  let effort = 0;
  const findings = [...unknown.values()].map((places) => {
    const { kind, name } = places[0]!;
    if (kind === 'place' && world.items.has(name)) return notAHolder(places[0]!);
    if (effort > EFFORT) return findingOf(context, places, undefined);
    effort += known[kind].size;
    const called = kind === 'item' ? itemCalled(world, name) : undefined;
    if (called !== undefined) return findingOf(context, places, called);
    // "lever2" is no slip for "lever1".
    const alike = closestTo(spellingOf(name), known[kind], spellingOf).filter((other) => !differInNumber(name, other));
    const { fix, ...finding } = findingOf(context, places, alike[0]);
    if (!fix) return kind === 'counter' || kind === 'puzzle' ? withChoices(finding, kind, known[kind]) : finding;
    if (alike.length > 1)
      return { ...finding, help: `Change it to ${quoteList(alike, 'or')}, if one is the ${kind} meant.` };
    return { ...finding, ...(respell(kind, name, alike[0]!) ?? { fix }) };
  });
  return findings.concat(misspeltPlaceholders(document, known.counter), unreadBanks(world));
};

export const unknownReference: Rule = {
  meta: {
    id: 'unknown-reference',
    severity: 'error',
    summary: 'An item, room, flag, counter, puzzle or bank is named but does not exist.',
    sees: 'as-written',
    misledByLost: ['names'],
  },
  check,
};
