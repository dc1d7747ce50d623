// What can be said of a program in which no command was seen to move the player.
import type { Span } from '../../model/finding.js';
import { quote } from '../../util/text.js';
import { type ImportedMap, type ImportFault, isWinnableAtAll } from '../shared/imported-map.js';
import type { Usage } from './interpreter/machine.js';
import { hasProbe } from './interpreter/probes.js';
import type { Known } from './interpreter/values.js';
import type { PaperExplorer } from './play/explorer.js';
import type { Baseline } from './play/facts.js';
import { type PaperStep, stepsOf } from './play/graph.js';
import { findStandingPlace, isNamedBy, roomFinder } from './play/roles.js';
import { CHEERFUL, toneOf } from './play/words.js';
import { addUnmetGoal, crashFault } from './rules/certainty.js';
import { findWrittenGoal } from './rules/goal-signs.js';
import type { Wording } from './wording.js';

export interface UnplayedGame {
  /** The step from the top of the program. */
  readonly setUp: PaperStep;
  /** The first turns, if there was a prompt. */
  readonly scouted: PaperExplorer | undefined;
  readonly baseline: Baseline;
  readonly usage: Usage;
  readonly mapParts: ReadonlySet<Known>;
  readonly wording: Wording;
}

/** The crash that comes before the first prompt, or with every move from the start. */
function findCrash({ setUp, scouted, wording }: UnplayedGame, map: ImportedMap): [PaperStep, string] | undefined {
  if (setUp.blur || setUp.doubt || !wording.firstPrompt) return undefined;
  const room = map.start?.room;
  if (setUp.error) return typeof room === 'string' ? undefined : [setUp, 'before its first prompt'];
  if (!scouted?.isExhausted || scouted.gap || typeof room !== 'object') return undefined;
  const steps = stepsOf(scouted.states.values());
  const slips = new Set(steps.filter((step) => step.error && hasProbe(step.command)).map(({ at }) => at));
  const onMove = steps.find(
    (step) => step.error && !slips.has(step.at) && room.exits.some((exit) => isNamedBy(exit, step)),
  );
  const crash =
    onMove ??
    (steps.every(({ error }) => error) &&
    steps.every(({ at }) => at === steps[0]!.at) &&
    !/^KeyError/.test(steps[0]!.error!)
      ? steps[0]
      : undefined);
  return crash?.error && steps.every(({ doubt }) => !doubt)
    ? [crash, 'before the player can leave the first room']
    : undefined;
}

/** Tells of a player who cannot leave the first room, where every command was tried. */
function findStandstill({ scouted, usage }: UnplayedGame, map: ImportedMap): ImportFault | undefined {
  const room = map.start?.room;
  if (!scouted || typeof room !== 'object' || room.exits.length === 0) return undefined;
  const stuck = `No command moves the player out of ${quote(room.name)}`;
  const slip = room.exits.find(({ label }) => usage.caseSlips.has(label));
  if (slip) {
    const message = `${stuck}: the code looks for ${quote(usage.caseSlips.get(slip.label)!)}, and the exit is ${quote(slip.label)}.`;
    const help = 'Give the command the same case as the exits before looking it up.';
    return { rule: 'unreachable-room', message, help, at: slip.labelAt };
  }
  const isInert = [...scouted.states.values()].every(({ facts }) =>
    [...facts.values()].every(({ value }) => value?.kind === 'scalar' && value.isTyped),
  );
  const help = 'Check that the code stores the room that an exit leads to.';
  return isInert ? { rule: 'dead-end', message: `${stuck}.`, help, at: map.start!.at } : undefined;
}

export function writeUnplayed(game: UnplayedGame, map: ImportedMap): void {
  const { baseline, mapParts, wording, setUp, scouted, usage } = game;
  const isInMap = (holder: string): boolean => mapParts.has(baseline.containers.get(holder)!);
  const place = findStandingPlace(baseline.cells, map, isInMap);
  if (place)
    map.start = {
      room: roomFinder(map)(place.value)!,
      at: place.value!.at,
      reason: `the first value of ${quote(place.key!)}`,
    };
  const isTriedInFull = !!scouted?.isExhausted && !scouted.gap && !setUp.blur && !setUp.doubt;
  const said = stepsOf(scouted?.states.values() ?? []).flatMap((step) => step.said);
  const isCheered = said.some(({ text }) => toneOf(text) >= CHEERFUL);
  const sign = findWrittenGoal(usage, wording, [place?.key]);
  const crash = findCrash(game, map);
  if (crash) map.faults.push(crashFault(...crash));
  if (crash && sign && !isCheered) {
    const at = crash[0].at;
    map.goals = [{ room: undefined, need: { holdings: [], at }, at }];
    for (const room of map.rooms) room.ending = undefined;
    return;
  }
  if (!wording.hasEngine) return;
  const standstill = isTriedInFull && !crash ? findStandstill(game, map) : undefined;
  if (standstill) map.faults.push(standstill);
  else if (!crash) map.notes.push('No command was seen to move the player, so only the table of rooms was read.');
  if (isTriedInFull && !isCheered && !isWinnableAtAll(map) && addUnmetGoal(usage, place?.key ?? '', wording, map))
    return;
  const help = 'Check that a command moves the player, or name the room that wins with --win.';
  const at = (wording.firstPrompt ?? (setUp.outcome === 'end' ? map.rooms[0]!.at : setUp.at)) as Span;
  // Only English words of winning are known well enough to go by alone.
  const doubt =
    sign ?? (isTriedInFull || crash || wording.isEnglish ? undefined : { what: 'the code that plays the game', at });
  map.unsettling = [
    ...(map.unsettling ?? []),
    {
      what: 'how the player moves',
      hope: 'follows the table',
      at,
      unsettles: ['winnable', 'unwinnable'],
      isSafeguard: isTriedInFull || !!crash,
    },
    ...(doubt ? [{ ...doubt, hope: 'is a way to win', unsettles: ['sandbox'] as const, help }] : []),
  ];
}
