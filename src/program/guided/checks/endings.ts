import { CHEERFUL, OUTRIGHT, toneOf } from '../../../formats/python/play/words.js';
import { countOf, quote } from '../../../util/text.js';
import type { EndingRoute } from '../plan/route.js';
import type { GuidedPlayer } from '../player.js';
import { holds, isOver, NONSENSE, newsIn } from '../replies.js';
import {
  breakdownOf,
  byChance,
  failed,
  inconclusive,
  type Observation,
  passed,
  quoteLines,
  replayed,
} from '../results.js';
import type { ProgramTurn } from '../run/running-program.js';

/** How a route came out. */
interface Outcome {
  /** What the last step printed that was new. */
  readonly lines: readonly string[];
  /** Those lines are the ones that the map or the source has for this ending. */
  readonly isAsForeseen: boolean;
  readonly isOver: boolean;
  readonly text: string;
  readonly turns: readonly ProgramTurn[];
}

const TRIES_WITH_CHANCE = 6;
const EMPTY_INVENTORY = /\binventory\b[ :(]*(is )?(\[\]|empty\b)/i;
const WIN_HELP = 'Give some of the words that it wins with to --win-text.';

const toneIn = ({ lines }: Outcome): number => toneOf(lines.join('\n'));

const whyNoWalkthrough = ({ plan }: GuidedPlayer): string =>
  plan.verdict === 'unwinnable' ? 'The map cannot be won' : 'No walkthrough was found';

/** The lines that tell most of how it ended. */
function gist({ lines }: Outcome): string {
  const telling = lines.filter((line) => Math.abs(toneOf(line)) >= CHEERFUL);
  return lines.length === 0 ? 'nothing new.' : quoteLines(telling.length > 0 ? telling : lines.slice(-2));
}

function playOut(player: GuidedPlayer, { route, words }: EndingRoute, judge: (outcome: Outcome) => Observation) {
  return player.play(async (session) => {
    const { turns, opening } = session;
    const walk = await player.follow(session, route);
    if (walk.trouble) return walk.trouble.observation;
    const outcomeOf = (reply: ProgramTurn, lines: string[]): Outcome => {
      const isAsForeseen = words.length > 0 && words.every((one) => holds(reply.text, one));
      return { lines, isAsForeseen, isOver: isOver(reply, opening), text: reply.text, turns: [...turns] };
    };
    const outcome = outcomeOf(walk.reply, walk.news());
    const seen = judge(outcome);
    const lastMove = route.findLast(({ kind }) => kind === 'move');
    const isAstray = seen.status === 'failed' && walk.unseen.includes(lastMove!);
    const first = isAstray
      ? inconclusive(`It did not show that the player had come to ${quote(lastMove!.to)}.`, turns)
      : seen;
    if (first.status === 'passed' || outcome.isOver) return first;
    // Some games look for their ending only after the next command.
    const late = await session.command(NONSENSE);
    const second = breakdownOf(turns) ?? judge(outcomeOf(late, newsIn(late, outcome.turns)));
    return second.status === 'passed'
      ? { ...second, message: `${second.message} That comes one command late.` }
      : first;
  });
}

function isWin({ told }: GuidedPlayer, outcome: Outcome, isWinForeseen: boolean): boolean {
  if (told.winText !== undefined) return holds(outcome.text, told.winText);
  return toneIn(outcome) >= CHEERFUL || (isWinForeseen && outcome.isAsForeseen);
}

function judgeWin(player: GuidedPlayer, win: EndingRoute, outcome: Outcome): Observation {
  const { turns } = outcome;
  const { winText } = player.told;
  const taken = win.route.filter(({ gains }) => gains !== undefined).length;
  const going = taken > 0 ? `Taking ${countOf(taken, 'item')} and going` : 'Going';
  const play = win.isBestTry
    ? `${whyNoWalkthrough(player)}. ${going} to ${quote(win.route.at(-1)!.to)}`
    : `The walkthrough of ${countOf(win.route.length, 'command')}`;
  // Praise from a game that goes on is no win, unless the map is sure of one.
  const isMerePraise =
    winText === undefined && player.plan.verdict !== 'winnable' && !outcome.isOver && !OUTRIGHT.test(outcome.text);
  if (isWin(player, outcome, true) && !isMerePraise) return passed(`${play} wins: ${gist(outcome)}`, turns);
  const isLost = toneIn(outcome) < 0 && (outcome.isOver || toneIn(outcome) <= -CHEERFUL);
  // "Game over" follows many a win.
  const isPlainlyLost = isLost && (win.isBestTry || toneIn(outcome) <= -CHEERFUL);
  const isEmptyHanded = win.isBestTry && taken > 1 && EMPTY_INVENTORY.test(turns.at(-2)!.text);
  if (isLost && isEmptyHanded) return failed(`${play} loses, with the inventory still empty: ${gist(outcome)}`, turns);
  const verdict = win.isCertain ? failed : inconclusive;
  if (isPlainlyLost)
    return verdict(`${play} loses: ${gist(outcome)}`, turns, winText || win.isBestTry ? undefined : WIN_HELP);
  if (winText !== undefined) return verdict(`${play} does not bring ${quote(winText)}, but ${gist(outcome)}`, turns);
  if (!outcome.isOver)
    return inconclusive(`${play} does not end the game, and brings ${gist(outcome)}`, turns, WIN_HELP);
  return inconclusive(
    `${play} ends the game, in words that may or may not be a win: ${gist(outcome)}`,
    turns,
    WIN_HELP,
  );
}

async function playEnding(player: GuidedPlayer, ending: EndingRoute, judge: (outcome: Outcome) => Observation) {
  const play = () => playOut(player, ending, judge);
  if (!ending.route.some(({ isChancy }) => isChancy))
    return replayed(play, { isForeseen: player.isOnPaper, mayBeUnlucky: true });
  let found = await play();
  for (let count = 1; count < TRIES_WITH_CHANCE && found.status !== 'passed' && !found.isTimedOut; count++)
    found = await play();
  if (found.turns.at(-1)?.outcome === 'crashed') return replayed(play);
  return found.status === 'failed' ? byChance(found) : found;
}

export async function checkWin(player: GuidedPlayer): Promise<Observation> {
  const win = player.routes.win;
  if (!win) return inconclusive(`${whyNoWalkthrough(player)}.`, [], 'Run "mapkit validate" to see why.');
  return playEnding(player, win, (outcome) => judgeWin(player, win, outcome));
}

function judgeLoss(player: GuidedPlayer, loss: EndingRoute, outcome: Outcome, won: Observation): Observation {
  const { turns } = outcome;
  const { kind, to, name } = loss.route.at(-1)!;
  const how = loss.route.every((step) => step.kind === 'move') ? 'Going straight' : 'Going';
  const play = kind === 'move' ? `${how} to ${quote(to)}` : `${quote(name)} in ${quote(to)}`;
  const verdict = loss.isCertain ? failed : inconclusive;
  if (!outcome.isAsForeseen && isWin(player, outcome, false)) {
    // "The dragon is victorious" reads like a win, so it takes the very words of the real one.
    const winning = won.status === 'passed' ? won.turns.at(-1)!.text : '';
    const isSame = outcome.lines.every((line) => toneOf(line) < CHEERFUL || holds(winning, line));
    const isSure = isSame || player.told.winText !== undefined;
    return (isSure ? verdict : inconclusive)(
      `${play} should lose, but brings ${gist(outcome)}`,
      turns,
      isSure ? undefined : WIN_HELP,
    );
  }
  const saysSo = toneIn(outcome) <= -CHEERFUL || holds(outcome.lines.join('\n'), 'game over');
  if (outcome.isOver || saysSo || (outcome.isAsForeseen && !player.isOnPaper))
    return passed(`${play} loses: ${gist(outcome)}`, turns);
  // Another game's villain may only start a fight, or send the player back.
  const mayBeMeant = loss.route.at(-1)!.mayBeShut || player.isOnPaper;
  return (mayBeMeant ? inconclusive : verdict)(`${play} should lose, but the game goes on.`, turns);
}

/** `won` is what came of the walkthrough. */
export async function checkLoss(player: GuidedPlayer, won: Observation): Promise<Observation> {
  const { loss } = player.routes;
  if (!loss) return inconclusive('No way to lose was found in the map.');
  return playEnding(player, loss, (outcome) => judgeLoss(player, loss, outcome, won));
}
