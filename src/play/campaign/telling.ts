// An answer cannot be untold. Riddles and moves are the same for every seed and banks repeat, so it outlasts the game.
import { type Paragraph, paragraph } from '../../engine/output.js';
import type { Said } from '../../session/history.js';
import type { Session } from '../../session/session.js';
import { printable } from '../../util/text.js';
import type { Autosave } from './autosave.js';
import { put, yesOrNo } from './interview.js';

const trialRunsOf = (player: string): string =>
  `every game of ${printable(player)} is a trial run: it is not saved, and a win is not listed.`;

export function remindOfTelling(player: string): Paragraph {
  return paragraph('warning', `You have been told an answer, so ${trialRunsOf(player)}`);
}

/** Takes note of the first answer that the player is told. A person is asked first; a script could not reply. */
export function watchTelling(session: Session, autosave: Autosave, asksFirst: boolean): void {
  const { player } = autosave;
  const noteAndTell = async (tell: () => Said): Promise<Paragraph[]> => {
    const warnings = await autosave.noteTold();
    session.hasBeenTold = true;
    return [...(await tell()), remindOfTelling(player), ...warnings];
  };
  session.tellAnswer = (tell) => {
    if (session.hasBeenTold) return tell();
    if (!asksFirst) return noteAndTell(tell);
    const decide = (goesOn: boolean): Said => (goesOn ? noteAndTell(tell) : session.look());
    return [
      paragraph('warning', `That gives an answer. After it, ${trialRunsOf(player)}`),
      ...put(session, yesOrNo('Show it?'), decide),
    ];
  };
}
