import { reachableRooms } from '../../analyze/graph/reach.js';
import { valueAt } from '../../model/document.js';
import type { Finding } from '../../model/finding.js';
import { fixWords } from '../../model/fix-words.js';
import { targetPath } from '../../model/paths.js';
import { Ending, type Exit, exitAt, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { ANYWHERE } from '../../semantics/rule.js';
import { groupBy } from '../../util/groups.js';
import { capitalise, countOf, quote, quoteList } from '../../util/text.js';
import type { Context } from '../context.js';
import { findingsOfBrokenLinks } from '../dangling/broken-links.js';
import { findCutOff } from '../dangling/cut-off.js';
import type { Dangler } from '../dangling/danglers.js';
import { findDanglingActions, withActionsMended } from '../dangling/misspelt-actions.js';
import { idsOf, nameExit, quoteRoom } from '../naming.js';
import type { Check, Rule } from '../rule.js';
import { createRespeller } from '../spellings.js';

/** An exit to a missing start room, or to a room that is written but unreadable, is part of that error. */
function isReportedElsewhere({ world, source }: Context, exit: Exit): boolean {
  const id = exit.toId ?? '';
  if (world.start === UNDEFINED_ROOM && id === world.startId && world.form === 'classic') return true;
  const written = valueAt(source.document, world.form === 'classic' ? [id] : ['rooms', id]);
  return written !== undefined && id !== '$schema';
}

function consequenceOf(cutOff: readonly string[], preventsWinning: boolean, noun = 'room'): string {
  const game = noun === 'room' ? 'game' : 'story';
  const rooms = cutOff.length === 1 ? quoteList(cutOff) : `${countOf(cutOff.length, noun)} (${quoteList(cutOff)})`;
  if (cutOff.length > 0) return ` That cuts off ${rooms}${preventsWinning ? `, and the ${game} cannot be won` : ''}.`;
  return preventsWinning ? ` As it stands, the ${game} cannot be won.` : '';
}

function remedyFor(world: World, { room, exit, meant }: Dangler): Pick<Finding, 'help' | 'fix'> {
  if (!meant) {
    const isBlank = exit.toId?.trim() === '';
    const help = isBlank
      ? 'Name the room that it leads to'
      : `Add a room named ${quote(exit.toId ?? '')}, correct the name`;
    return { help: `${help}, or remove the exit.` };
  }
  const id = quoteRoom(world, meant.room);
  const clue = meant.wayBack === undefined ? '' : `, whose exit ${quote(exitAt(world, meant.wayBack).name)} leads here`;
  return {
    help: `Change it to ${id}${clue}, if that is the room meant.`,
    fix: {
      safe: false,
      ...fixWords('Change', `${nameExit(world, room, exit)} from ${quote(exit.toId ?? '')} to ${id}`),
      patches: [{ op: 'set', path: targetPath(world, room, exit), value: world.roomIds[meant.room] }],
    },
  };
}

const isLostUntilMended = ({ judgement, mended }: Context): boolean =>
  judgement?.verdict === 'unwinnable' && mended?.judgement?.verdict === 'winnable';

/** The mended exits to which an unwinnable game is put down: those that cut off a room it needs, or else the first. */
function findCulprits(context: Context, cutOff: ReadonlyMap<number, number[]>): Set<number> {
  const { world, mended } = context;
  if (!mended || !isLostUntilMended(context)) return new Set();
  const isNeeded = (room: number): boolean => world.isRequired[room] === 1 || world.endings[room] === Ending.win;
  const culprits = [...cutOff].filter(([, rooms]) => rooms.some(isNeeded)).map(([exit]) => exit);
  const first = world.exitTargets.findIndex((to, exit) => to !== mended.world.exitTargets[exit]);
  return new Set(culprits.length > 0 ? culprits : [first]);
}

function findingOf(
  world: World,
  { room, exit }: Dangler,
  cutOff: string[],
  preventsWinning: boolean,
): Omit<Finding, 'help'> {
  const fault = `${capitalise(nameExit(world, room, exit))} leads to ${quote(exit.toId ?? '')}, but no room has that name.`;
  return {
    rule: 'dangling-exit',
    path: targetPath(world, room, exit),
    message: fault + consequenceOf(cutOff, preventsWinning),
    ...(cutOff.length > 0 && { cutOff }),
  };
}

function danglingActions(context: Context): Finding[] {
  const { world, mended, judgement } = context;
  return [...findDanglingActions(world)]
    .filter(([exit]) => !isReportedElsewhere(context, exit))
    .map(([exit, meant]) => {
      const dangler = { room: ANYWHERE, exit, meant: meant === undefined ? undefined : { room: meant } };
      const isMended = mended !== undefined && judgement !== undefined && meant !== undefined;
      const reached = isMended ? reachableRooms(withActionsMended(world, new Map([[exit, meant]]))) : [];
      const cutOff = world.roomIds.filter((_, room) => reached[room] === 1 && reachableRooms(world)[room] === 0);
      const preventsWinning =
        isMended && isLostUntilMended(context) && (cutOff.length > 0 || context.danglers.length === 0);
      return { ...findingOf(world, dangler, cutOff, preventsWinning), ...remedyFor(world, dangler) };
    });
}

const check: Check = (context) => {
  const { world, danglers, mended, judgement } = context;
  const cutOffBy = mended && judgement ? findCutOff(world, mended.world) : new Map<number, number[]>();
  const culprits = findCulprits(context, cutOffBy);
  const { story } = context.source;
  if (story) {
    const consequences = danglers.map(({ room, exit }) => {
      const cutOff = idsOf(world, cutOffBy.get(exit.index) ?? []);
      const sentence = consequenceOf(cutOff, culprits.has(exit.index), 'passage');
      return { room: world.roomIds[room]!, exit: exit.name, path: targetPath(world, room, exit), cutOff, sentence };
    });
    return findingsOfBrokenLinks(story, consequences);
  }
  const respell = createRespeller(world, context.document);
  const byName = groupBy(danglers, ({ exit }) => [exit.toId]);
  // A room that only its way back gave away is not another spelling.
  const otherRemedy = ({ exit: { toId = '' }, meant }: Dangler): Pick<Finding, 'help' | 'fix'> | undefined =>
    meant && meant.wayBack === undefined
      ? respell('room', toId, world.roomIds[meant.room]!, byName.get(toId)!.length)
      : undefined;
  return danglers
    .filter((dangler) => !isReportedElsewhere(context, dangler.exit))
    .map((dangler): Finding => {
      const { index } = dangler.exit;
      return {
        ...findingOf(world, dangler, idsOf(world, cutOffBy.get(index) ?? []), culprits.has(index)),
        ...(otherRemedy(dangler) ?? remedyFor(world, dangler)),
      };
    })
    .concat(danglingActions(context));
};

export const danglingExit: Rule = {
  meta: {
    id: 'dangling-exit',
    severity: 'error',
    summary: 'An exit leads to a room that is not defined.',
    sees: 'as-written',
    causedBy: ['schema', 'missing-start'],
  },
  check,
};
