// Finds out how the program wants to be spoken to, by trying likely words beside nonsense of the same form.
import { directionOf } from '../../model/directions.js';
import { countOf, quote, quoteList } from '../../util/text.js';
import { type CommandForm, moveFormOf, moveForms, spell, takeFormOf, takeForms } from './forms.js';
import type { GuidedRoute, GuidedStep } from './plan/route.js';
import { type GuidedPlayer, gistOf, MOVE_HELP, type Pickup } from './player.js';
import {
  ANY_WORD,
  answerTo,
  asksYesOrNo,
  isPause,
  linesIn,
  NONSENSE,
  newsIn,
  promptOf,
  saySame,
  wordsIn,
} from './replies.js';
import { breakdownOf, failed, inconclusive, type Observation, passed, replayed } from './results.js';
import type { ProgramTurn } from './run/running-program.js';
import type { GuidedSession } from './run/session.js';

const MAX_OPENING_QUESTIONS = 12;
const LINES_OF_A_MENU = 4;
const MAX_EXITS_TRIED = 2;
const MAX_HINTED_VERBS = 3;
const MENU_ITEM = /^\W*(\d)\W+\s*(\w.*)/;
const SPEAKS_OF_MOVING = /\b(go|moves?|commands?|directions?|exits?|way|north|south|east|west)\b/i;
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
async function learnFreeAnswers(player: GuidedPlayer): Promise<void> {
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

/** The words that the opening puts before an exit's name, as in "gehe Norden". */
function hintedVerbs({ text }: ProgramTurn, exits: readonly string[]): string[] {
  const names = new Set(exits.flatMap(wordsIn));
  const isExit = (word = ''): boolean =>
    names.has(word) || word === 'direction' || (word.length > 3 && !!directionOf(word));
  const words = wordsIn(text);
  return [...new Set(words.filter((word, at) => !isExit(word) && isExit(words[at + 1])))].slice(0, MAX_HINTED_VERBS);
}

interface Trial {
  readonly form: CommandForm;
  readonly line: string;
  readonly sign: 'arrived' | 'differs' | 'none';
  readonly turns: readonly ProgramTurn[];
}

/** Tries forms until one arrives. A process serves again as long as it says what it says to a wrong direction. */
async function tryMoves(player: GuidedPlayer, step: GuidedStep, forms: readonly CommandForm[]): Promise<Trial[]> {
  const left = [...new Map(forms.toReversed().map((form) => [spell(form, step.name), form]))];
  left.sort(([, a], [, b]) => forms.indexOf(a) - forms.indexOf(b));
  const controls = new Map<string, ProgramTurn>();
  const trials: Trial[] = [];
  while (left.length > 0 && trials.at(-1)?.sign !== 'arrived') {
    await player.play(async (session) => {
      for (let isFresh = true; isFresh && left.length > 0; ) {
        const [line, form] = left[0]!;
        const wrong = spell(form, (directionOf(step.name) && player.wrongDirection) || NONSENSE);
        const control = controls.get(wrong) ?? (await session.command(wrong));
        controls.set(wrong, control);
        if (!session.isWaiting) return;
        const reply = await session.command(line);
        const room = player.finder.find(reply.text, step.to);
        const differs = !saySame(reply, control);
        const mayHaveMoved = differs && room !== step.from && !breakdownOf(session.turns);
        const sign = differs && room === step.to ? 'arrived' : mayHaveMoved ? 'differs' : 'none';
        trials.push({ form, line, sign, turns: [...session.turns] });
        left.shift();
        isFresh = sign === 'none' && session.isWaiting;
      }
    });
    if (trials.at(-1)?.turns.at(-1)?.outcome === 'hung') break;
  }
  return trials;
}

function noMove(player: GuidedPlayer, opening: ProgramTurn, trials: readonly Trial[]): Observation {
  const lines = [...new Set(trials.map(({ line }) => line))];
  const crash = trials.map(({ turns }) => breakdownOf(turns)).find(Boolean);
  const { turns } = trials[0]!;
  const message = `No form of move moves the player: ${countOf(lines.length, 'was', 'were')} tried, such as ${quoteList(lines.slice(0, 2))}.`;
  const { start } = player.plan;
  const isAtStart = player.finder.find(turns.map(({ text }) => text).join('\n'), start) === start;
  if (linesIn(opening).filter((line) => MENU_ITEM.test(line)).length > 1)
    return inconclusive(
      `${message} It seems to want a choice from a menu.`,
      turns,
      isAtStart ? MOVE_HELP : BEFORE_HELP,
    );
  if (asksYesOrNo(turns.at(-1)!) || (!isAtStart && !SPEAKS_OF_MOVING.test(promptOf(opening) + turns.at(-1)!.text)))
    return inconclusive(`${message} It seems to be asking something else first.`, turns, BEFORE_HELP);
  if (crash) return { ...crash, message: `${message} ${crash.message}` };
  return failed(message, turns, isAtStart ? MOVE_HELP : `${MOVE_HELP} ${BEFORE_HELP}`);
}

async function searchForMove(player: GuidedPlayer): Promise<Observation> {
  const { routes, plan } = player;
  const firsts = routes.exits.flatMap((route) => (route.length === 1 && route[0]!.to !== plan.start ? route : []));
  const steps = firsts.sort((a, b) => Number(!!a.isLast) - Number(!!b.isLast)).slice(0, MAX_EXITS_TRIED);
  if (steps.length === 0) return passed('The start has no open exit to learn from.');
  const opening = await player.play(async (session) => session.opening);
  const forms = moveForms(hintedVerbs(opening, plan.startExits));
  const trials: Trial[] = [];
  for (const step of steps)
    if (trials.at(-1)?.sign !== 'arrived') trials.push(...(await tryMoves(player, step, forms)));
  const best = trials.find(({ sign }) => sign === 'arrived') ?? trials.find(({ sign }) => sign === 'differs');
  if (!best) return noMove(player, opening, trials);
  player.move = best.form;
  return passed(`It moves on ${quote(best.line)}.`, best.turns);
}

/** Whether the real program takes the first move as it did on paper. It may be another program altogether. */
async function bearsOutPaper(player: GuidedPlayer): Promise<boolean> {
  const isPlayed = (step: GuidedStep): boolean => step.line !== undefined && !step.isChancy;
  const example = player.routes.exits
    .flat()
    .find(({ kind, name, line }) => kind === 'move' && line && directionOf(name));
  if (example) player.move = moveFormOf(example.line!);
  const route = player.routes.exits.find((steps) => steps.every(isPlayed));
  if (!route) return true;
  const { trouble } = await player.play((session) => player.follow(session, route));
  return trouble?.observation.status !== 'failed' || trouble.observation.turns.at(-1)!.outcome !== 'waiting';
}

/** Settles the form of a move, and whether to go by the plays on paper. It passes if there is such a form. */
export async function learnMove(player: GuidedPlayer): Promise<Observation> {
  const { told, plan } = player;
  if (!player.isOnPaper) await learnFreeAnswers(player);
  if (told.move !== undefined) {
    player.move = moveFormOf(told.move);
    return passed('The form was given.');
  }
  if (player.isOnPaper && (await bearsOutPaper(player))) return passed('The source gives the form.');
  const { routes } = player;
  player.routes = plan.byMap;
  const found = await replayed(() => searchForMove(player));
  if (found.status !== 'passed') player.routes = routes;
  return found;
}

/** Tries pickups at the end of a route until one fares otherwise than that of an item that is not there. */
export async function findPickup(
  player: GuidedPlayer,
  route: GuidedRoute,
  forms: readonly CommandForm[],
): Promise<{
  readonly pickup: Pickup | undefined;
  readonly turns: readonly ProgramTurn[];
  readonly isReached: boolean;
}> {
  const { name } = route.at(-1)!;
  const lineOf = ({ form, isByTitle }: Omit<Pickup, 'refusal'>): string =>
    spell(form, player.nameOfItem(name, isByTitle));
  const all = forms.flatMap((form) => [false, true].map((isByTitle) => ({ form, isByTitle })));
  const ways = all.filter((way, index) => all.findIndex((other) => lineOf(other) === lineOf(way)) === index);
  return player.play(async (session) => {
    const { turns } = session;
    if ((await player.follow(session, route.slice(0, -1))).trouble)
      return { pickup: undefined, turns, isReached: false };
    const before = [...turns];
    for (const way of ways) {
      const control = await session.command(
        spell(way.form, player.nameOfItem(name, way.isByTitle).replace(/\S+/g, NONSENSE)),
      );
      const reply = await session.command(lineOf(way));
      if (breakdownOf(turns) || control.outcome !== 'waiting') break;
      // A refusal may be worded one way the first time, and another way after that.
      const isTaken =
        !saySame(reply, control) && (newsIn(control, [reply]).length > 0 || newsIn(reply, before).length > 0);
      if (isTaken) return { pickup: { ...way, refusal: gistOf(control, [...before, reply]) }, turns, isReached: true };
    }
    return { pickup: undefined, turns, isReached: true };
  });
}

/** Settles the form of a pickup. Gives the reason if a route that takes things cannot be played. */
export async function learnPickup(player: GuidedPlayer): Promise<Observation | undefined> {
  const { told, routes } = player;
  if (told.take !== undefined) player.pickup = { ...player.pickup, form: takeFormOf(told.take) };
  if (player.isOnPaper || !routes.firstTake) return undefined;
  const forms = told.take === undefined ? takeForms() : [player.pickup.form];
  const { pickup, turns, isReached } = await findPickup(player, routes.firstTake, forms);
  if (pickup) player.pickup = pickup;
  if (pickup || !isReached || told.take !== undefined) return undefined;
  const { name, from } = routes.firstTake.at(-1)!;
  return inconclusive(
    `No form of pickup was seen to take ${quote(name)} in ${quote(from)}.`,
    turns,
    "Give the form with --take, such as --take 'get {item}'.",
  );
}
