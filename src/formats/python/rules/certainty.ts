// How far the plays on paper settle the verdict, and the faults that they prove.
import type { Span } from '../../../model/finding.js';
import { suggest } from '../../../util/suggest.js';
import { quote } from '../../../util/text.js';
import {
  type ImportedMap,
  type ImportedPart,
  type ImportFault,
  nameOfTarget,
  targetsOf,
} from '../../shared/imported-map.js';
import type { Usage } from '../interpreter/machine.js';
import type { Unknown } from '../interpreter/values.js';
import { isMove, type PaperState, type PaperStep, pathTo, stepsOf, typedIn } from '../play/graph.js';
import { toneOf } from '../play/words.js';
import type { Playtest } from '../playtest.js';
import type { IfClause } from '../syntax/ast.js';
import { isWithin, textsComparedWith, textsIn, type Wording } from '../wording.js';
import type { Conclusion } from './finales.js';

export function partOfDoubt({ cause, at }: Unknown): ImportedPart {
  return {
    what: cause === 'chance' ? 'the element of chance' : 'the value from outside the program',
    hope: "goes the player's way",
    at,
  };
}

/** What was left to chance before play began. */
export function doubtOfIntro(intro: readonly PaperStep[]): Unknown | undefined {
  return intro.flatMap(({ blur, doubt }) => blur ?? (doubt?.cause === 'chance' ? doubt : []))[0];
}

/** The unknown value that the wins hang on. Undefined if the player can win whatever chance does. */
export function doubtOfWins(wins: readonly Conclusion[], { explorer, intro }: Playtest): Unknown | undefined {
  const lasts = new Set(
    wins.flatMap(({ finales }) => finales.map(({ last }) => last)).filter(({ from }) => !from.isImagined),
  );
  const sure = new Set<PaperState>();
  const isWinning = (step: PaperStep): boolean => !step.blur && (lasts.has(step) || (!!step.to && sure.has(step.to)));
  const states = [...explorer.states.values()].filter(({ isImagined }) => !isImagined).reverse();
  for (let size = -1; size < sure.size && !sure.has(explorer.root); ) {
    size = sure.size;
    for (const state of states)
      if (!sure.has(state) && [...state.steps.values()].some((forks) => forks.every(isWinning))) sure.add(state);
  }
  const path = sure.has(explorer.root) ? [] : pathTo([...lasts][0]);
  const telling = path.findLast(({ from, doubt, blur }) => (blur ?? doubt) && !sure.has(from));
  return doubtOfIntro(intro) ?? telling?.blur ?? telling?.doubt;
}

export function crashFault({ error, at }: PaperStep, when: string): ImportFault {
  const message = `The game stops here with ${quote(error!)} ${when}.`;
  return { rule: 'crash', message, help: 'Run the game to see the whole error, and mend this line.', at };
}

/** The moves and pickups that crash each time, one for each line. An exit to no room is reported as that. */
export function findCrashes({ explorer, intro, roles }: Playtest): ImportFault[] {
  const steps = stepsOf(explorer.states.values()).filter(({ from }) => !from.isImagined);
  // What crashes on nonsense too has nothing to do with the item that was named.
  const slips = new Set(steps.filter((step) => step.error && typedIn(step) === '').map(({ at }) => at));
  const aimOf = (step: PaperStep): string | undefined => {
    const { room } = step.after;
    if (isMove(step)) return typeof room === 'object' ? `on entering ${quote(room.name)}` : undefined;
    if (step.gained.length === 0 && slips.has(step.at)) return undefined;
    const item =
      step.gained[0]?.name ??
      roles.stockOf(room).find((name) => typedIn(step).toLowerCase().endsWith(` ${name.toLowerCase()}`));
    return item && (step.gained.length > 0 || step.error) ? `on taking ${quote(item)}` : undefined;
  };
  const done = new Set(steps.filter(({ error }) => !error).map(aimOf));
  const faults = new Map<number, ImportFault>();
  for (const step of doubtOfIntro(intro) ? [] : steps.filter(({ error }) => error)) {
    const aim = aimOf(step);
    const isSure = aim !== undefined && !done.has(aim) && pathTo(step).every(({ doubt, blur }) => !doubt && !blur);
    if (isSure && !faults.has(step.at.start)) faults.set(step.at.start, crashFault(step, aim));
  }
  return [...faults.values()];
}

/** A pickup that replaces the inventory, in a game that takes several items to win. Every play must have been tried. */
export function findSwap({ explorer }: Playtest, { least }: Conclusion, { branches }: Wording): ImportFault[] {
  const steps = stepsOf(explorer.states.values()).filter(({ from }) => !from.isImagined);
  const swap = steps.find(({ gained, lost }) => gained.length === 1 && lost.length === 1);
  if (!swap || least < 2 || steps.some(({ after }) => after.items.length > 1)) return [];
  const [reply] = swap.said;
  const pickup = reply && branches.findLast(({ body }) => body.some(({ at }) => isWithin(reply.at, at)));
  const loss = `Taking ${quote(swap.gained[0]!.name)} loses ${quote(swap.lost[0]!.name)}`;
  return [
    {
      rule: 'unwinnable',
      message: `${loss}: the player never holds more than one item, and winning takes more.`,
      help: 'Add each item to the inventory, as with "append", instead of replacing what it holds.',
      at: pickup?.test.at ?? swap.at,
    },
  ];
}

/** The branches whose test was made in play, and never passed. */
function neverTaken({ tests }: Usage, wording: Wording): IfClause[] {
  return wording.branches.filter(({ test }) => tests.get(test.at)?.includes(true) === false);
}

function phantomsIn({ test }: IfClause, position: string, map: ImportedMap): { text: string; at: Span }[] {
  const targets = targetsOf(map);
  return textsComparedWith(position, test).filter(
    ({ text }) => typeof map.resolve(text) === 'string' && !targets.has(text),
  );
}

/** The code ends the game in a room whose name it misspells. */
export function findPhantoms(game: Playtest, wording: Wording, map: ImportedMap): ImportFault[] {
  const names = map.rooms.map(({ name }) => name);
  const ending = neverTaken(game.interpreter.usage, wording).filter(({ body }) =>
    textsIn(body).some(({ text }) => toneOf(text) < 0),
  );
  return ending
    .flatMap((branch) => phantomsIn(branch, game.roles.position.key, map))
    .flatMap(({ text, at }): ImportFault[] => {
      const likely = suggest(text, names);
      if (likely === undefined || map.goals.some(({ room }) => room !== undefined && nameOfTarget(room) === text))
        return [];
      const message = `The code ends the game in ${quote(text)}, but there is no such room.`;
      return [
        { rule: 'unknown-reference', message, help: `Write ${quote(likely)}, if that is the room you mean.`, at },
      ];
    });
}

/** Where every play was tried, gives a goal to words of winning that lie behind a test which none passed. */
export function addUnmetGoal(usage: Usage, position: string, wording: Wording, map: ImportedMap): boolean {
  const shut = neverTaken(usage, wording);
  const shutOff = wording.cheers.map(({ at }) =>
    shut.findLast(({ body }) => body.some((statement) => isWithin(at, statement.at))),
  );
  const branch = shutOff.find((one) => one !== undefined);
  if (!branch) return false;
  const [phantom] = phantomsIn(branch, position, map);
  const { at } = phantom ?? branch.test;
  map.goals.push(
    phantom ? { room: phantom.text, need: undefined, at } : { room: undefined, need: { holdings: [], at }, at },
  );
  const help = 'Check that the game can bring about each thing that the test asks for.';
  if (!phantom)
    map.faults.push({ rule: 'unwinnable', message: 'No play passes this test, which winning needs.', help, at });
  return true;
}
