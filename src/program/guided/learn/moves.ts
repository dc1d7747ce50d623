// The form of a move, found by trying likely ones beside a wrong direction of the same form.
import { directionOf } from '../../../model/directions.js';
import { groupBy } from '../../../util/groups.js';
import { countOf, quote, quoteList } from '../../../util/text.js';
import { type CommandForm, moveFormOf, moveForms, spell } from '../forms.js';
import type { GuidedStep } from '../plan/route.js';
import { type GuidedPlayer, MOVE_HELP } from '../player.js';
import { asksYesOrNo, linesIn, NONSENSE, promptOf, saySame, wordsIn } from '../replies.js';
import { breakdownOf, failed, inconclusive, type Observation, passed, replayed } from '../results.js';
import type { ProgramTurn } from '../run/running-program.js';

import { BEFORE_HELP, learnFreeAnswers, MENU_ITEM } from './opening.js';

const MAX_EXITS_TRIED = 2;
const MAX_HINTED_VERBS = 3;
const SPEAKS_OF_MOVING = /\b(go|moves?|commands?|directions?|exits?|way|north|south|east|west)\b/i;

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
  const left = [...groupBy(forms, (form) => [spell(form, step.name)])].map(([line, [form]]) => [line, form!] as const);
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
    .find(({ kind, name, line }) => kind === 'move' && directionOf(name) && line?.split(' ').some(directionOf));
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
