// The way into a campaign: who is playing, how hard, and whether they have been here before.
import { describeOpening, restartGame } from '../../engine/dialogue.js';
import { after, type Game, type Reply } from '../../engine/game.js';
import { type Paragraph, paragraph } from '../../engine/output.js';
import { arrive, beginPuzzle } from '../../engine/perform.js';
import { restore } from '../../engine/snapshot.js';
import { describeRoom, roomTitleOf } from '../../engine/view.js';
import type { SaveFile } from '../../model/generated/save.js';
import { type Difficulty, difficultyOf } from '../../model/puzzles.js';
import type { Said } from '../../session/history.js';
import { describeLosses, fitting, tidyName } from '../../session/saves.js';
import type { Session } from '../../session/session.js';
import { printable } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import type { MapData } from '../store/data-folder.js';
import { progressFile } from '../store/saves.js';
import { Autosave } from './autosave.js';
import { leave, put, type Query, yesOrNo } from './interview.js';
import { TOLD, watchTelling } from './telling.js';

export interface CampaignOptions {
  readonly data: MapData;
  /** A player named here is resumed without a question. */
  readonly player?: string | undefined;
  readonly difficulty?: Difficulty | undefined;
  /** False where the lines come from a script, which would answer a question that it did not expect. */
  readonly asksDifficulty: boolean;
  /** Likewise, for the question that comes before an answer is told. */
  readonly asksBeforeTelling: boolean;
}

interface Visit extends CampaignOptions {
  readonly session: Session;
  readonly autosave: Autosave;
}

const NAME: Query<string> = {
  question: 'What is your name?',
  read: (line) => tidyName(line) || undefined,
  advice: 'Your progress is saved under your name, so please give one.',
};

const DIFFICULTY: Query<Difficulty> = {
  question: 'Choose a difficulty: 1 beginner, 2 intermediate or 3 expert.',
  read: difficultyOf,
  advice: 'Please type one of those numbers or words.',
};

function keepUnlessTrial({ session, autosave }: Visit): Said {
  const { world, game } = session;
  return session.isAssisted ? autosave.passOver(world, game) : autosave.keep(world, game);
}

async function enter(visit: Visit, { game, paragraphs }: Reply, isTold = false): Promise<Paragraph[]> {
  const { session, autosave, asksBeforeTelling } = visit;
  session.beginWith(game);
  session.hasBeenTold = isTold;
  const saveMark = (): Said => autosave.markTold(session.world);
  watchTelling(session, asksBeforeTelling, saveMark);
  session.onTurn(({ by }) => (by === 'question' ? [] : keepUnlessTrial(visit)));
  const reminders = isTold ? [TOLD, ...(await saveMark())] : [];
  return [...reminders, ...(await keepUnlessTrial(visit)), ...paragraphs];
}

/** `earlier` is a game that was left or lost, whose wrong answers stand. */
function startAfresh(visit: Visit, usual?: Difficulty, earlier?: Game): Said {
  const { session, difficulty, asksDifficulty } = visit;
  const start = (chosen: Difficulty | undefined): Said =>
    enter(visit, restartGame(session.world, { seed: session.seed, difficulty: chosen }, earlier));
  return difficulty === undefined && asksDifficulty ? put(session, DIFFICULTY, start) : start(difficulty ?? usual);
}

function resume(visit: Visit, { game: saved, told }: SaveFile): Said {
  const { session, autosave, data, difficulty } = visit;
  const { world } = session;
  const warnings: string[] = [];
  const losses = describeLosses(world, saved);
  if (losses)
    warnings.push(`${losses} The save is kept as ${printable(progressFile(data, autosave.player).keepCopy())}`);
  if (difficulty && difficulty !== saved.difficulty) {
    warnings.push(
      `This game stays at ${saved.difficulty} level. To change that, play without --player and start over.`,
    );
  }
  const game = restore(world, saved);
  const { pending } = game;
  const next = pending && pending.kind !== 'which' ? beginPuzzle(world, game, pending) : arrive(world, game);
  return enter(
    visit,
    after([...warnings.map((text) => paragraph('warning', text)), ...describeRoom(world, game.state)], next),
    told,
  );
}

async function welcomeBack(visit: Visit, save: SaveFile): Promise<Paragraph[]> {
  const { session, autosave, player } = visit;
  const { status, difficulty } = save.game;
  const earlier = restore(session.world, save.game);
  const greeting = (news: string): Paragraph =>
    paragraph('notice', `Welcome back, ${printable(autosave.player)}. ${news}`);
  if (status !== 'playing') {
    const warnings = status === 'won' && !save.told ? await autosave.confirmWin(save) : [];
    const news = greeting(`You ${status} your last game, so this is a new one.`);
    return [news, ...warnings, ...(await startAfresh(visit, difficulty, status === 'lost' ? earlier : undefined))];
  }
  const title = roomTitleOf(session.world, earlier.state);
  const news = greeting(`You got as far as ${title}, at ${difficulty} level.`);
  if (player !== undefined) return [news, ...(await resume(visit, save))];
  const query = yesOrNo('Carry on from there? "no" starts over.');
  return [
    news,
    ...put(session, query, (carriesOn) => (carriesOn ? resume(visit, save) : startAfresh(visit, undefined, earlier))),
  ];
}

function explainUnusable(visit: Visit, reason: string): Paragraph[] {
  const { session, autosave, data, player } = visit;
  const file = progressFile(data, autosave.player);
  const fault = `The save of ${printable(autosave.player)} ${reason}. It has been left as it is, at ${printable(file.path)}`;
  if (player !== undefined) throw new UserError(`${fault}\nTo start over, move that file or play without --player.`);
  const decide = async (startsOver: boolean): Promise<Paragraph[]> => {
    if (!startsOver) return leave(session);
    return [
      paragraph('notice', `The old save is kept as ${printable(file.keepCopy())}`),
      ...(await startAfresh(visit)),
    ];
  };
  return [paragraph('warning', fault), ...put(session, yesOrNo('Keep a copy of it and start over?'), decide)];
}

async function admit(session: Session, options: CampaignOptions, name: string): Promise<readonly Paragraph[]> {
  const found = progressFile(options.data, name).read();
  const visit: Visit = { ...options, session, autosave: new Autosave(options.data, name, found) };
  const stored = fitting(session.world, found);
  session.player = name;
  if (stored.state === 'unusable') return explainUnusable(visit, stored.reason);
  if (stored.state === 'sound') return welcomeBack(visit, stored.content);
  return [paragraph('notice', `Welcome, ${printable(name)}.`), ...(await startAfresh(visit))];
}

/** Replaces the session's opening with a campaign's, and from then on saves every change. */
export async function joinCampaign(session: Session, options: CampaignOptions): Promise<void> {
  const { player } = options;
  const greeting =
    player === undefined
      ? [
          paragraph('notice', 'Welcome! Your progress is saved as you play.'),
          ...put(session, NAME, (name) => admit(session, options, name)),
        ]
      : await admit(session, options, player);
  session.opening = [...describeOpening(session.world, session.game.state), ...greeting];
}
