// Findings on what a story never shows: unset variables, dead links and branches, and endings out of reach.
import type { StoryEnding, StoryVariable } from '../../formats/story-map.js';
import type { Finding, Span } from '../../model/finding.js';
import { groupBy } from '../../util/groups.js';
import { memoised } from '../../util/memo.js';
import { capitalise, countOf, listOfSome, printable, quote, quoteList } from '../../util/text.js';
import type { Context } from '../context.js';
import { type Blockage, blocksOf } from './blocks.js';
import { isWithin, reachOf, type StoryReach } from './reach.js';
import { firstOf, isUnread, isUnset, likelySpelling } from './variables.js';

type Wording = Pick<Finding, 'message' | 'help'>;

const MAX_NAMED = 3;

const nameSome = (variables: readonly StoryVariable[]): string =>
  listOfSome(
    variables.slice(0, MAX_NAMED).map(({ name }) => printable(name)),
    variables.length,
  );

function whereIs(context: Context, span: Span): string {
  const passage = context.source.story!.passageAt(span);
  return passage === undefined ? context.source.files.lineOf(span.start) : quote(passage);
}

function respelling(context: Context, { name }: StoryVariable, likely: StoryVariable): string {
  const [wrong, right] = [printable(name), printable(likely.name)];
  const line = context.source.files.lineOf(firstOf(likely.writes).start);
  return isUnread(likely)
    ? `Give ${wrong} and ${right} one spelling, if they are the same: ${right} is set in ${line}, and never read.`
    : `Change it to ${right}, if that is the variable meant.`;
}

function helpWithUnset(context: Context, variable: StoryVariable): string {
  const likely = likelySpelling(context.source.story!, variable);
  return likely
    ? respelling(context, variable, likely)
    : `Set ${printable(variable.name)} before it is read, or correct its name.`;
}

/** A variable that nothing reads and that begins alike is a poor guess, which is worth making only for a shut link. */
function strayFor({ story }: StoryReach, variable: StoryVariable): StoryVariable | undefined {
  const isAlike = ({ name }: StoryVariable): boolean =>
    name.slice(0, 2) === variable.name.slice(0, 2) &&
    [...new Set(name)].filter((letter) => !variable.name.includes(letter)).length <= 1;
  return likelySpelling(story, variable) ?? story.variables().find((each) => isUnread(each) && isAlike(each));
}

/** Why its condition is never met, as a clause. */
function reasonOf(context: Context, block: Blockage): Wording {
  const reach = reachOf(context);
  const reads = [...block.reads];
  const unset = reads.find(isUnset);
  if (unset) return { message: `${printable(unset.name)} is never set`, help: helpWithUnset(context, unset) };
  if (reads.length === 0)
    return {
      message: 'its condition is never met, or the passage always moves on first',
      help: 'Change the condition or the jump before it, or remove it.',
    };
  const unmet = `no play gets there with ${nameSome(reads)} as its condition asks`;
  for (const variable of reads) {
    const name = printable(variable.name);
    const rooms = variable.writes.flatMap((write) => reach.passageAt(write)?.room ?? []);
    const behind = rooms.find((room) => block.cutOff.has(room));
    if (behind !== undefined)
      return {
        message: `${unmet}, and ${quote(behind)}, which sets ${name}, can only be reached after it`,
        help: `Set ${name} in a passage that comes before it, or add another link to ${quote(behind)}.`,
      };
    const apart = rooms.find((room) => !reach.linked.has(room));
    if (apart !== undefined)
      return {
        message: `${unmet}, and no link leads from the start to ${quote(apart)}, which sets ${name}`,
        help: `Link to ${quote(apart)}, or set ${name} somewhere else.`,
      };
  }
  for (const variable of reads) {
    const stray = strayFor(reach, variable);
    if (stray) return { message: unmet, help: respelling(context, variable, stray) };
  }
  const { name, writes } = reads[0]!;
  const places = [...new Set(writes.map((write) => whereIs(context, write)))];
  const where = listOfSome(places.slice(0, MAX_NAMED), places.length);
  return {
    message: unmet,
    help: `Compare the condition with the values that ${printable(name)} is given${where && `, in ${where}`}, or remove it.`,
  };
}

function subjectOf(context: Context, { span, links, endings }: Blockage): string {
  const where = whereIs(context, span);
  const labels = [...new Set(links.filter(({ kind }) => kind === 'link').map(({ label }) => label))];
  if (labels.length > 0)
    return `the link${labels.length > 1 ? 's' : ''} ${quoteList(labels)} in ${where} can never show`;
  if (links[0]) return `the jump to ${quote(links[0].to!)} in ${where} is never made`;
  return `${endings.some((ending) => isWithin(ending.span, span)) ? 'an ending' : 'a branch'} in ${where} can never show`;
}

const endingsLostBy = ({ passages }: StoryReach, { endings, cutOff }: Blockage): StoryEnding[] => [
  ...endings,
  ...[...cutOff].flatMap((room) => passages.get(room)?.endings ?? []),
];

const nameEndings = (endings: readonly StoryEnding[]): string => {
  const rooms = [...new Set(endings.map(({ room }) => room))];
  return `the ending${rooms.length > 1 ? 's' : ''} ${quoteList(rooms)}`;
};

function consequenceOf(reach: StoryReach, blocks: readonly Blockage[]): string {
  const endings = blocks.flatMap((block) =>
    endingsLostBy(reach, block).filter(({ span }) => !isWithin(span, block.span)),
  );
  const rooms = blocks.flatMap(({ cutOff }) => [...cutOff]).filter((room) => reach.passages.has(room));
  if (endings.length > 0) return ` So no play reaches ${nameEndings(endings)}.`;
  if (rooms.length === 0) return '';
  return ` That cuts off ${rooms.length > 1 ? `${countOf(rooms.length, 'passage')} (${quoteList(rooms)})` : quoteList(rooms)}.`;
}

function placeOf({ passageAt, passages }: StoryReach, span: Span, blocks: readonly Blockage[]) {
  const room = passageAt(span)?.room;
  const cutOff = blocks.flatMap((block) => [...block.cutOff]).filter((each) => passages.has(each));
  return { path: room === undefined ? [] : ['rooms', room], span, ...(cutOff.length > 0 && { cutOff }) };
}

/** Blocks with one cause: the first is worded, and the rest are counted. */
function findingOfBlocks(context: Context, blocks: readonly Blockage[], isFatal: boolean): Finding {
  const reach = reachOf(context);
  const block = blocks[0]!;
  const { message, help } = reasonOf(context, block);
  const subject = subjectOf(context, block);
  const more = blocks.length > 1 ? ` The same goes for ${countOf(blocks.length - 1, 'other place')}.` : '';
  const isEnding = block.links.length === 0 && block.endings.some(({ span }) => isWithin(span, block.span));
  return {
    rule: isFatal ? 'unwinnable' : isEnding ? 'locked-out-room' : 'never-applies',
    ...placeOf(reach, block.head, blocks),
    places: () => blocks.map(({ head }) => placeOf(reach, head, [])),
    message: `${isFatal ? `The story cannot be won, because ${subject}` : capitalise(subject)}: ${message}.${more}${consequenceOf(reach, blocks)}`,
    help,
  };
}

function findingOfUnset(context: Context, variable: StoryVariable, blocks: readonly Blockage[]): Finding {
  const reach = reachOf(context);
  const span = firstOf(variable.reads);
  const others = new Set(variable.reads.map(({ start }) => start)).size - 1;
  const where = `${whereIs(context, span)}${others > 0 ? ` and in ${countOf(others, 'other place')}` : ''}`;
  const shut = blocks.find(({ links }) => links.length > 0) ?? blocks[0];
  return {
    rule: 'unset-variable',
    about: [variable.name],
    ...placeOf(reach, span, blocks),
    message: `${printable(variable.name)} is read in ${where}, but never set${shut ? `, so ${subjectOf(context, shut)}` : ''}.${consequenceOf(reach, blocks)}`,
    help: helpWithUnset(context, variable),
  };
}

/** For a story that cannot be won though no shut link is to blame. */
function findingOfLostGoals({ story, linked }: StoryReach, start: string): Finding {
  const goals = story.passages.flatMap(({ endings }) => endings).filter(({ isGoal }) => isGoal);
  const { room, span } = goals.find((goal) => linked.has(goal.room)) ?? goals[0]!;
  const place = { rule: 'unwinnable', path: ['rooms', room], span } as const;
  return linked.has(room)
    ? {
        ...place,
        message: `The story cannot be won: no play reaches ${nameEndings(goals)} without losing first.`,
        help: `Add a way to ${quote(room)} that passes no losing ending.`,
      }
    : {
        ...place,
        message: `The story cannot be won: no chain of links leads from ${quote(start)} to ${nameEndings(goals)}.`,
        help: `Link to ${quote(room)} from a passage that the reader can reach, or tag the real ending "win".`,
      };
}

function findNeverShown(context: Context): Finding[] {
  const { levelOf, mended, bounded, judgement, world } = context;
  const reach = reachOf(context);
  const verdicts = [bounded?.verdict, judgement?.verdict, mended?.judgement?.verdict];
  const isLost = levelOf('unwinnable') !== 'off' && verdicts.every((each) => (each ?? 'unwinnable') === 'unwinnable');
  const { first } = blocksOf(reach);
  const fatal = isLost ? first.find((block) => endingsLostBy(reach, block).some(({ isGoal }) => isGoal)) : undefined;

  const isUnsetOn = levelOf('unset-variable') !== 'off';
  // One slip often shuts many places, and those that hang on the same variables are taken for one.
  const causeOf = (block: Blockage): unknown =>
    [...block.reads].find(isUnset) ??
    (block.reads.size > 0 && (block === fatal || block.links.length + block.endings.length === 0)
      ? nameSome([...block.reads])
      : block);
  const groups = groupBy(fatal ? [fatal, ...first.filter((each) => each !== fatal)] : first, (each) => [causeOf(each)]);
  const unset = isUnsetOn ? reach.story.variables().filter(isUnset) : [];
  const findings = unset
    .filter((variable) => !fatal || causeOf(fatal) !== variable)
    .map((variable) => findingOfUnset(context, variable, groups.get(variable) ?? []));
  for (const blocks of groups.values()) {
    const isFatal = blocks[0] === fatal;
    if (isFatal || !isUnsetOn || ![...blocks[0]!.reads].some(isUnset))
      findings.push(findingOfBlocks(context, blocks, isFatal));
  }
  return isLost && !fatal && !reach.hasLostLink ? [...findings, findingOfLostGoals(reach, world.startId)] : findings;
}

export const neverShownIn = memoised(findNeverShown);
