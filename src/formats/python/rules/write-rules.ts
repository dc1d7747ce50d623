// Writes into the map what the plays on paper showed, in place of what its data seemed to say.
import type { Span } from '../../../model/finding.js';
import { quote } from '../../../util/text.js';
import { type ImportedMap, type ImportedPart, isWinnableAtAll, type TargetView } from '../../shared/imported-map.js';
import { eventsOf, testsOf } from '../../shared/state-use.js';
import { SCENE } from '../interpreter/interpreter.js';
import { numberOf } from '../interpreter/values.js';
import { CHEERFUL } from '../play/words.js';
import { isReal, type Playtest } from '../playtest.js';
import { isWithin, type Wording } from '../wording.js';
import {
  addUnmetGoal,
  doubtOfIntro,
  doubtOfWins,
  findCrashes,
  findPhantoms,
  findSwap,
  partOfDoubt,
} from './certainty.js';
import { type EndingContext, writeEndings } from './endings.js';
import { ExitWriter } from './exits.js';
import { type Conclusion, isPlainWin } from './finales.js';
import { counterOf, Fitter } from './fit.js';
import { findSignOfGoal } from './goal-signs.js';
import { ItemWriter } from './items.js';
import type { Circumstances } from './situations.js';

const MAX_ROUNDS = 8;

function fitterOf({ interpreter: { usage }, explorer: { baseline }, roles }: Playtest, map: ImportedMap): Fitter {
  const bag = baseline.containers.get(roles.inventory ?? '');
  const sought = bag && usage.sought.get(bag.at);
  return new Fitter({
    names: map.rooms.flatMap(({ items }) => items.map(({ name }) => name)),
    startOf: (cell) => numberOf(baseline.cells.get(cell)?.value) ?? 0,
    placeOf(wanted) {
      const at = sought?.get(wanted);
      return at && typeof wanted === 'number' ? ([...usage.tests.keys()].find((test) => isWithin(at, test)) ?? at) : at;
    },
  });
}

/** Gives the place of a win that the data marks, if there is one. */
function forgetRules(map: ImportedMap): Span | undefined {
  const marked = map.goals[0]?.at ?? map.rooms.find(({ ending }) => ending?.type === 'win')?.ending?.at;
  map.goals = [];
  for (const room of map.rooms) {
    room.ending = room.hazard = room.lock = undefined;
    for (const exit of room.exits) exit.lock = undefined;
  }
  return marked as Span | undefined;
}

function writeCounters({ fitter, situations }: EndingContext, map: ImportedMap): void {
  const cells = [...fitter.used].filter(([, texts]) => texts.size === 0).map(([cell]) => cell);
  const circumstances = situations.all.flatMap(({ steps }) =>
    steps.filter(({ gained, to }) => to || gained.length > 0).map((step) => situations.after(step)),
  );
  map.counters = new Map(
    cells.map((cell) => {
      const start = fitter.numberIn({ items: [], traits: new Map() }, cell);
      const values = [...new Set(circumstances.map((one) => fitter.numberIn(one, cell)))].filter(Number.isInteger);
      return [counterOf(cell), { start, min: Math.min(start, ...values), max: Math.max(start, ...values) }];
    }),
  );
}

/** The flags are mapkit's own, so one that no event sets shows a step that was missed, and no slip of the author's. */
function doubtUnsetFlags(map: ImportedMap, at: Span): void {
  const set = new Set(eventsOf(map).flatMap((event) => event.set ?? []));
  const tested = new Set(testsOf(map).flatMap((test) => ('flag' in test ? test.flag : [])));
  const changes = [...tested]
    .filter((flag) => !set.has(flag))
    .map((flag) => ({ part: { what: `what brings about ${quote(flag)}`, hope: 'can be done', at }, flags: [flag] }));
  map.mayChange = [...(map.mayChange ?? []), ...changes];
}

/** The parts that keep a verdict from being claimed which the plays do not bear out. */
function unsettlingOf(
  game: EndingContext,
  wording: Wording,
  map: ImportedMap,
  marked: Span | undefined,
  isExact: boolean,
): ImportedPart[] {
  const { wins, finales, intro, trick } = game;
  const [win] = wins;
  const chance = doubtOfIntro(intro);
  if (win && isReal(win))
    return [
      {
        what: 'part of the way to the win',
        hope: 'can be played',
        at: win.at,
        unsettles: ['unwinnable', 'sandbox'],
        isSafeguard: isExact,
      },
    ];
  const hopeful = finales.conclusions.find((one) => isReal(one) && one.tone >= CHEERFUL);
  const gap = chance?.at ?? game.gap ?? trick?.at ?? hopeful?.at;
  if (win) {
    const unreached: ImportedPart = {
      what: 'what keeps the player from the win',
      hope: 'can be got round',
      at: win.at,
      unsettles: ['winnable', 'sandbox'],
      isSafeguard: true,
    };
    const what = chance
      ? partOfDoubt(chance).what
      : gap === trick?.at
        ? 'picking up an item twice, or one that is not there'
        : 'the play beyond what could be tried';
    const beyond: ImportedPart[] = gap
      ? [{ what, hope: 'gives a way to win', at: gap, unsettles: ['unwinnable'] }]
      : [];
    if (!gap) map.faults.push(...findSwap(game, win, wording));
    return [unreached, ...beyond];
  }
  if (!gap && addUnmetGoal(game.interpreter.usage, game.roles.position.key, wording, map)) return [];
  const sign = marked ? { what: 'the marked ending', at: marked } : findSignOfGoal(game, wording, map);
  return sign ? [{ ...sign, hope: 'is a way to win', unsettles: ['unwinnable', 'sandbox'] }] : [];
}

/** `chosenWins` are the rooms that the user says win. */
export function writeRules(
  game: Playtest,
  wording: Wording,
  map: ImportedMap,
  chosenWins: ReadonlySet<TargetView>,
): void {
  const fitter = fitterOf(game, map);
  const real = game.finales.wins.filter(isReal);
  const wins = real.length > 0 ? real : game.finales.wins.filter(({ type }) => type === 'win');
  const isChosen = ({ finales }: Conclusion): boolean => finales.some(({ room }) => chosenWins.has(room));
  const plain = real.filter((one) => isPlainWin(one) || isChosen(one));
  const doubt = plain.length > 0 ? doubtOfWins(plain, game) : undefined;
  const unclear = plain.length === 0 ? real[0] : undefined;
  const proviso = unclear
    ? {
        what: 'the ending',
        hope: 'is a win',
        at: unclear.at,
        help: 'Name the room that wins with --win, or the one that loses with --lose.',
      }
    : doubt && partOfDoubt(doubt);
  const unfitted: Span[] = [];
  const guard: EndingContext['guard'] = (yes, no, at) => {
    // What cannot be done at another prompt of the same turn is not barred.
    const places = new Set(yes.flatMap((one) => [...(one.places ?? [])]));
    const isComparable = (one: Circumstances): boolean =>
      !one.places || places.size === 0 || [...one.places].some((place) => places.has(place));
    const test = fitter.fit(yes, no.filter(isComparable), at);
    if (test === undefined) unfitted.push(at);
    return test === true ? undefined : test;
  };
  const context: EndingContext = { ...game, fitter, wins, proviso, guard };
  const marked = forgetRules(map);
  const { cell, key } = game.roles.position;
  const { at } = game.explorer.baseline.cells.get(cell)!.value!;
  // The key of an enumeration's member is no text of the program's.
  const variable = /^\p{Cc}/u.test(key) ? cell : key;
  map.start = {
    room: game.explorer.root.room!,
    at,
    reason: key === SCENE ? 'the first prompt' : `the first value of ${quote(variable)}`,
  };
  map.inventory = game.explorer.root.items.map(({ name, value }) => ({ name, at: value.at }));
  writeEndings(context, map);
  const [exits, items] = [new ExitWriter(context, map), new ItemWriter(context, map)];
  const sizeOf = (): number => [...fitter.used.values()].reduce((sum, texts) => sum + texts.size + 1, 0);
  for (let round = 0, size = -1; round < MAX_ROUNDS && size < sizeOf(); round++) {
    size = sizeOf();
    exits.writeEvents();
    items.write();
  }
  writeCounters(context, map);
  doubtUnsetFlags(map, wording.firstPrompt ?? at);
  map.notes.push(...items.notes());
  if (unfitted.length > 0)
    map.notes.push('Left out conditions in the code that are too involved for a map, so a walkthrough may lack steps.');
  // A test of flags that was fitted to some of the plays may be wrong of others.
  const isExact = unfitted.length === 0 && (!game.gap || fitter.used.size === 0);
  map.unsettling = unsettlingOf(context, wording, map, isWinnableAtAll(map) ? undefined : marked, isExact);
  map.faults.push(...findCrashes(game), ...findPhantoms(game, wording, map));
}
