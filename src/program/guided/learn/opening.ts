import type { GuidedPlayer } from '../player.js';
import { ANY_WORD, answerTo, asksYesOrNo, isPause, linesIn, promptOf, wordsIn } from '../replies.js';
import type { ProgramTurn } from '../run/running-program.js';
import type { GuidedSession } from '../run/session.js';

const MAX_OPENING_QUESTIONS = 12;
const LINES_OF_A_MENU = 4;
export const MENU_ITEM = /^\W*(\d)\W+\s*(\w.*)/;
export const BEFORE_HELP = 'Give each answer that comes before play with --before.';

function openingAnswerTo(turn: ProgramTurn): string | undefined {
  if (turn.outcome !== 'waiting') return undefined;
  if (isPause(turn)) return '';
  if (asksYesOrNo(turn)) return answerTo(turn, !/\b(load|resume|saved|quit)\b/i.test(promptOf(turn)));
  if (/\b(your|character|player|hero)\b.{0,20}\bname\b|^\W*name\W*$/i.test(promptOf(turn))) return ANY_WORD;
  const [, word] =
    /\b(?:type|enter) \W?(start|play|begin)\b/i.exec(linesIn(turn).slice(-LINES_OF_A_MENU).join('\n')) ?? [];
  if (word) return word;
  const menu = linesIn(turn).flatMap((line) => [MENU_ITEM.exec(line) ?? []]);
  return menu.find(([, , label = '']) => /^(start|play|begin|new game)\b/i.test(label))?.[1];
}

/** Answers the plain questions that come before play: a pause, a name, yes or no, a menu. */
export async function learnOpening(player: GuidedPlayer, session: GuidedSession): Promise<void> {
  if (player.told.before || player.routes.opening) return;
  const answers: string[] = [];
  for (let answer = openingAnswerTo(session.last); answer !== undefined; answer = openingAnswerTo(session.last)) {
    if (answers.push(answer) > MAX_OPENING_QUESTIONS) return;
    await session.open([answer]);
  }
  player.opening = answers;
}

/** A question that takes any answer would swallow the first command. It shows by not being asked again. */
export async function learnFreeAnswers(player: GuidedPlayer): Promise<void> {
  if (player.told.before) return;
  const { start } = player.plan;
  const stageOf = (turn: ProgramTurn): string =>
    `${player.finder.find(turn.text, start) === start} ${wordsIn(promptOf(turn)).filter((word) => !/\d/.test(word))}`;
  const count = await player.play(async (session) => {
    const stages = [stageOf(session.opening)];
    while (stages.length <= MAX_OPENING_QUESTIONS) {
      const stage = stageOf(await session.type(ANY_WORD));
      if (!session.isWaiting) return 0;
      // A program that names the room only on arrival is at the same stage when it refuses a command.
      const known = stages.findIndex((one) => one === stage || one === stage.replace(/^false/, 'true'));
      if (known !== -1) return known;
      stages.push(stage);
    }
    return 0;
  });
  player.opening = [...player.opening, ...Array<string>(count).fill(ANY_WORD)];
}
