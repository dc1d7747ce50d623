// A game as a conversation: a line goes in, and a new game and some paragraphs come out.
import { DEFAULT_DIFFICULTY } from '../model/puzzles.js';
import type { World } from '../model/world.js';
import { suggest } from '../util/suggest.js';
import { comparable, quote } from '../util/text.js';
import { exitClicked, forcedExit, MAX_JUMPS } from './clicks.js';
import { fillIn } from './fill-in.js';
import { formatCommand } from './format-command.js';
import {
  after,
  type Game,
  type GameOptions,
  type PuzzleGate,
  type Recall,
  type Reply,
  reply,
  withPending,
} from './game.js';
import { PRONOUNS } from './match-items.js';
import { describeEnding, GAME_OVER, NO_WAY, narrate, PLAY_AGAIN } from './narrate.js';
import { answerOf, obeyCommand, obeyItemIntent } from './obey-items.js';
import { type Paragraph, paragraph } from './output.js';
import { exitNamed, type Intent, parse, plainWordOf, spareWordOf } from './parse.js';
import { answerPuzzle, arrive, beginPuzzle, lose, perform, stepBack, TRY_AGAIN } from './perform.js';
import { roundOf } from './puzzles/round-of.js';
import { begin } from './reducer.js';
import type { GameState } from './state.js';
import { describeExits, describeInventory, describeRoom, describeScore, visibleExits } from './view.js';
import {
  builtInCommands,
  type CommandHelp,
  describeCommands,
  NO_WORDS,
  type PlainWord,
  STEP_BACK_WORDS,
  YES_WORDS,
} from './words.js';
import { keepingWrongAnswers } from './wrong-answers.js';

export type { Game, GameOptions, Recall, Reply } from './game.js';
export { type View, view } from './view.js';

/** What every part of answering one line needs. */
interface Scene {
  readonly world: World;
  readonly game: Game;
  readonly extras: readonly CommandHelp[];
  readonly recall: Recall;
}

export function describeOpening(world: World, state: GameState): Paragraph[] {
  const parts = (['title', 'intro'] as const).map((kind) => paragraph(kind, fillIn(world, state, world[kind] ?? '')));
  return parts.filter(({ text }) => text !== '');
}

export function promptOf(world: World, state: GameState): string {
  return fillIn(world, state, world.prompt);
}

/** A story goes on by itself while its reader has nothing to click. That counts as no move. */
function withJumps(world: World, first: Reply): Reply {
  let last = first;
  for (let jumps = 0; jumps < MAX_JUMPS; jumps++) {
    const exit = forcedExit(world, last.game.state);
    if (exit === undefined) break;
    const shown = last.paragraphs.filter(({ kind }) => kind !== 'exits');
    last = after(shown, perform(world, { ...last.game, moves: last.game.moves - 1 }, { verb: 'go', exit }));
  }
  return { ...first, game: last.game, paragraphs: last.paragraphs };
}

/** As `startGame`, without the title and the intro, which are printed only once. `earlier` is the game that it replaces. */
export function restartGame(world: World, options: GameOptions = {}, earlier?: Game): Reply {
  const { seed = 0, difficulty = DEFAULT_DIFFICULTY } = options;
  const { state, events } = begin(world);
  const fresh: Game = { state, seed, difficulty, moves: 0, puzzles: new Map(), pending: undefined, hasQuit: false };
  const game = earlier ? keepingWrongAnswers(world, earlier, fresh).game : fresh;
  const opening = narrate(world, { ...state, carried: new Set(world.inventory) }, game, events);
  return withJumps(world, after(opening, arrive(world, game)));
}

/** Begins a game. The world must have a start room. */
export function startGame(world: World, options: GameOptions = {}): Reply {
  const first = restartGame(world, options);
  return after(describeOpening(world, first.game.state), first);
}

/** The question that the game is waiting on, if any. */
function questionOf(world: World, game: Game): Paragraph[] {
  const { pending, state } = game;
  if (pending === undefined) return state.status === 'lost' ? [PLAY_AGAIN] : [];
  if (pending.kind === 'which') return [paragraph('question', pending.question)];
  return [
    pending.kind === 'retry' ? TRY_AGAIN : paragraph('question', roundOf(world, game, pending.puzzle).question()),
  ];
}

/** Where a game stands, for a player who comes back to it: the room, and then its ending or its open question. */
export function describeGame(world: World, game: Game): Paragraph[] {
  const last = game.state.status === 'playing' ? questionOf(world, game) : describeEnding(world, game);
  return [...describeRoom(world, game.state), ...last];
}

/** Says something, changes nothing, and asks again whatever is being asked. */
function aside({ world, game }: Scene, ...paragraphs: Paragraph[]): Reply {
  return reply(game, ...paragraphs, ...questionOf(world, game));
}

function quit(game: Game): Reply {
  return reply({ ...game, hasQuit: true }, paragraph('notice', 'Goodbye.'));
}

function obeyWord(scene: Scene, word: PlainWord): Reply {
  const { world, game, extras } = scene;
  switch (word) {
    case 'look':
      return aside(scene, ...describeRoom(world, game.state));
    case 'inventory':
      return aside(scene, describeInventory(world, game.state));
    case 'help':
      return aside(scene, describeCommands([...builtInCommands(world), ...extras]));
    case 'restart':
      return after([paragraph('notice', 'You begin again.')], restartGame(world, game, game));
    case 'give up':
      if (game.state.status !== 'playing') return aside(scene, paragraph('refusal', GAME_OVER));
      return after([paragraph('message', 'You give up.')], lose(world, game));
    case 'quit':
      return quit(game);
  }
}

function notUnderstood({ world, game, extras }: Scene, line: string): Paragraph {
  const exits = visibleExits(world, game.state).map(({ name }) => name);
  const likely = suggest(line, [...exits, ...[...builtInCommands(world), ...extras].map(({ name }) => name)]);
  const lead = world.links ? 'Type a link from the list, or' : 'Type';
  const advice = likely === undefined ? `${lead} "help" for the commands.` : `Did you mean ${quote(likely)}?`;
  return paragraph('refusal', `I don't understand ${quote(line.trim())}. ${advice}`);
}

function noSuchLink(scene: Scene, line: string): Reply {
  const words = `No link here says ${quote(line.trim())}. Type one from the list, or "help".`;
  return aside(scene, paragraph('refusal', words), describeExits(scene.world, scene.game.state));
}

/** A story has no compass and no items, and a link that is not shown is not there. */
function meansNothingInStory({ world, game }: Scene, intent: Intent): boolean {
  if (intent.kind === 'word') return intent.word === 'inventory';
  if (intent.kind !== 'command') return !['score', 'again', 'empty', 'unknown'].includes(intent.kind);
  const { command } = intent;
  if (command.verb !== 'go') return true;
  return !visibleExits(world, game.state).some(({ name }) => name === command.exit);
}

function go(world: World, game: Game, exit: string): Reply {
  const moved = perform(world, game, { verb: 'go', exit });
  return moved.game === game ? moved : withJumps(world, moved);
}

function obey(scene: Scene, intent: Intent, line: string): Reply {
  const { world, game } = scene;
  if (world.links && meansNothingInStory(scene, intent)) return noSuchLink(scene, line);
  switch (intent.kind) {
    case 'command': {
      const { command } = intent;
      return command.verb === 'go' ? go(world, game, command.exit) : obeyCommand(world, game, command);
    }
    case 'word':
      return obeyWord(scene, intent.word);
    case 'no-way':
      return aside(scene, paragraph('refusal', NO_WAY), describeExits(world, game.state));
    case 'score':
      return aside(scene, describeScore(world, game));
    case 'wait':
      return aside(scene, paragraph('refusal', 'Waiting does nothing here.'));
    case 'again':
      return aside(scene, paragraph('refusal', 'There is no command to repeat.'));
    case 'empty':
      return aside(scene, paragraph('refusal', 'Type a command, or "help" to list them.'));
    case 'unknown':
      return aside(scene, notUnderstood(scene, line));
    default: {
      const answered = obeyItemIntent(world, game, intent);
      return answered.game === game ? aside(scene, ...answered.paragraphs) : answered;
    }
  }
}

/** The one item that a line was about, which "it" means from now on. */
function topicOf(intent: Intent): string | undefined {
  if (intent.kind === 'command') return intent.command.verb === 'go' ? undefined : intent.command.item;
  const named = intent.kind === 'item' ? intent.request[intent.request.isSwapped ? 'others' : 'items'] : undefined;
  return named?.length === 1 ? named[0] : undefined;
}

function obeyLine(scene: Scene, typed: Intent, line: string): Reply {
  const { world, game, recall } = scene;
  if (typed.kind === 'again' && recall.line !== undefined) {
    const repeated = parse(world, game.state, recall.line, recall.it);
    return obey(scene, repeated, recall.line);
  }
  const pronoun = comparable(line)
    .split(' ')
    .find((word) => PRONOUNS.includes(word));
  if (pronoun && recall.it === undefined && typed.kind === 'item' && typed.request.items?.length === 0) {
    return aside(scene, paragraph('refusal', `I don't know what ${quote(pronoun)} means yet.`));
  }
  const isRepeatable = !['again', 'empty', 'unknown'].includes(typed.kind);
  const next = obey(scene, typed, line);
  const only = next.played?.length === 1 ? topicOf({ kind: 'command', command: next.played[0]! }) : undefined;
  return { ...next, recall: { it: topicOf(typed) ?? only ?? recall.it, line: isRepeatable ? line : recall.line } };
}

/** A player who did not ask for a puzzle, and names an exit that they were just shown, is not answering it. */
function exitPastPuzzle(world: World, game: Game, { puzzle }: PuzzleGate, line: string): string | undefined {
  return world.puzzles.get(puzzle)!.auto ? exitNamed(world, game.state, line) : undefined;
}

function respondInPuzzle(scene: Scene, gate: PuzzleGate, line: string): Reply {
  const { world, game } = scene;
  const round = roundOf(world, game, gate.puzzle);
  if (round.expects(line)) return answerPuzzle(world, game, gate, line);
  const typed = comparable(line);
  if (typed === '') return aside(scene);
  if (typed === 'hint') return aside(scene, paragraph('message', round.hint ?? 'This puzzle has no hint.'));
  if (STEP_BACK_WORDS.includes(typed)) return stepBack(game, gate);
  const exit = exitPastPuzzle(world, game, gate, line);
  if (exit === gate.exit) return aside(scene, paragraph('refusal', 'Answer first, or type "back" to step back.'));
  if (exit !== undefined) return perform(world, withPending(game, undefined), { verb: 'go', exit });
  // Only the full spelling: a short one such as "i" is more likely to be an answer.
  const word = plainWordOf(line);
  const isCommand = word !== undefined && (word === typed || word === 'quit');
  return isCommand ? obeyWord(scene, word) : answerPuzzle(world, game, gate, line);
}

function respondAfterEnd(scene: Scene, line: string): Reply {
  const typed = comparable(line);
  if (YES_WORDS.includes(typed)) return obeyWord(scene, 'restart');
  if (NO_WORDS.includes(typed) && scene.game.state.status === 'lost') return quit(scene.game);
  if (spareWordOf(line) === 'score') return aside(scene, describeScore(scene.world, scene.game));
  const word = plainWordOf(line);
  return word ? obeyWord(scene, word) : aside(scene, paragraph('refusal', GAME_OVER));
}

function answerRetry({ world, game }: Scene, gate: PuzzleGate, typed: string): Reply | undefined {
  if (YES_WORDS.includes(typed)) return beginPuzzle(world, game, gate);
  if (STEP_BACK_WORDS.includes(typed)) return stepBack(game, gate);
  if (!NO_WORDS.includes(typed)) return undefined;
  return world.campaign ? quit(game) : stepBack(game, gate);
}

function respondInPlay(scene: Scene, line: string): Reply {
  const { world, game, recall } = scene;
  const { pending, state } = game;
  if (pending?.kind === 'puzzle') return respondInPuzzle(scene, pending, line);
  const exit = exitClicked(world, state, line);
  const intent: Intent =
    exit === undefined ? parse(world, state, line, recall.it) : { kind: 'command', command: { verb: 'go', exit } };
  if (pending?.kind !== 'which') {
    return (pending && answerRetry(scene, pending, comparable(line))) ?? obeyLine(scene, intent, line);
  }
  const settled = { ...scene, game: withPending(game, undefined) };
  const request =
    intent.kind === 'command' || intent.kind === 'word' ? undefined : answerOf(world, game, pending, line);
  if (!request) return obeyLine(settled, intent, line);
  const answered = obey(settled, { kind: 'item', request }, line);
  const [command] = answered.played ?? [];
  const whole = command ? formatCommand(world, state.room, command) : recall.line;
  return { ...answered, recall: { it: topicOf({ kind: 'item', request }) ?? recall.it, line: whole } };
}

/** Plays one typed line. `recall` is that of the last reply, and `extras` are the front end's own commands, for `help`. */
export function respond(
  world: World,
  game: Game,
  line: string,
  recall: Recall = {},
  extras: readonly CommandHelp[] = [],
): Reply {
  const scene = { world, game: game.hasQuit ? { ...game, hasQuit: false } : game, extras, recall };
  return { recall, ...(game.state.status === 'playing' ? respondInPlay(scene, line) : respondAfterEnd(scene, line)) };
}

/** Whether a line asks for a riddle's own hint, and that hint is the answer. */
export function asksForAnswer(world: World, game: Game, line: string): boolean {
  if (game.pending?.kind !== 'puzzle' || comparable(line) !== 'hint') return false;
  const round = roundOf(world, game, game.pending.puzzle);
  return round.hintIsAnswer === true && !round.expects(line);
}

/** Whether the map has its own meaning for a line, which then wins over a front end's command of that name. */
export function isClaimedByMap(world: World, game: Game, line: string, recall: Recall = {}): boolean {
  const { pending, state } = game;
  if (state.status !== 'playing') return false;
  if (pending?.kind === 'puzzle') {
    const round = roundOf(world, game, pending.puzzle);
    const asksForHint = round.hint !== undefined && comparable(line) === 'hint';
    return round.expects(line) || asksForHint || exitPastPuzzle(world, game, pending, line) !== undefined;
  }
  if ((exitClicked(world, state, line) ?? exitNamed(world, state, line)) !== undefined) return true;
  const intent = parse(world, state, line, recall.it);
  if (intent.kind === 'item') return intent.request.items?.length !== 0;
  if (intent.kind === 'command') return intent.command.verb !== 'go';
  return pending?.kind === 'which' && answerOf(world, game, pending, line) !== undefined;
}
