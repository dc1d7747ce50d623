// An answer cannot be untold, so `undo`, `load` and `restart` do not end this kind of trial run, and its save is marked.
import { type Paragraph, paragraph } from '../../engine/output.js';
import type { Said } from '../../session/history.js';
import type { Session } from '../../session/session.js';
import { put, yesOrNo } from './interview.js';

export const TOLD: Paragraph = paragraph(
  'warning',
  'You have been told an answer, so this is a trial run, and a win is not listed. A new game counts again: leave, come back and start over.',
);

/** Takes note of the first answer that the player is told. A person is asked first; a script could not reply. */
export function watchTelling(session: Session, asksFirst: boolean, saveMark: () => Said): void {
  const noteAndTell = async (tell: () => Said): Promise<Paragraph[]> => {
    session.hasBeenTold = true;
    const warnings = await saveMark();
    return [...(await tell()), TOLD, ...warnings];
  };
  session.tellAnswer = (tell) => {
    if (session.hasBeenTold) return tell();
    if (!asksFirst) return noteAndTell(tell);
    const decide = (goesOn: boolean): Said => (goesOn ? noteAndTell(tell) : session.look());
    return [
      paragraph('warning', 'That gives an answer, which makes this game a trial run: a win is not listed.'),
      ...put(session, yesOrNo('Show it?'), decide),
    ];
  };
}
