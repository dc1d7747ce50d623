import type { ReactElement } from 'react';
import { shownCounters } from '../../../engine/view.js';
import { SYMBOLS } from '../../../render/terminal/glyphs.js';
import { type Row, run, type Tone } from '../../../render/terminal/tones.js';
import { describeOutlook, type Outlook } from '../../../service/outlook.js';
import { countOf, formatNumber } from '../../../util/text.js';
import type { Screen } from '../screen.js';
import { Divider } from './divider.js';

const TONES: Record<Outlook['kind'], Tone> = {
  winnable: 'good',
  won: 'won',
  lost: 'lost',
  unwinnable: 'lost',
  invalid: 'lost',
  unknown: 'caution',
  'in-ending': 'caution',
  'in-doubt': 'caution',
  'at-goal': 'good',
  sandbox: 'faint',
};

function liveLineOf({ tester }: Screen): Row {
  const { status } = tester.session.game.state;
  if (!tester.spoilers && status === 'playing') return [run('Spoilers off', 'faint')];
  const { outlook, isStale } = tester.liveLine!.current;
  if (!outlook) return [run('Checking...', 'faint')];
  return [isStale ? run(`${describeOutlook(outlook)}?`, 'faint') : run(describeOutlook(outlook), TONES[outlook.kind])];
}

function requiredOf({ tester, glyphs }: Screen): Row {
  const { world, game } = tester.session;
  const { length } = world.requiredRooms;
  const { requiredLeft } = game.state;
  const symbol = SYMBOLS[requiredLeft === 0 ? 'found' : 'required'];
  const text = `${symbol[glyphs.set]} ${formatNumber(length - requiredLeft)}/${formatNumber(length)} required`;
  return length === 0 ? [] : [run(text, symbol.tone)];
}

/** Whether the game can still be won, and how far it has come. */
export function StatusLine({ screen }: { readonly screen: Screen }): ReactElement {
  const { world, game, isAsking } = screen.tester.session;
  if (isAsking) return <Divider screen={screen} side="bottom" left={[]} right={[]} />;
  const moves = [run(countOf(game.moves, 'move'), 'faint')];
  const counters = shownCounters(world, game.state).map(({ title, value }) => [
    run(`${title} `),
    run(String(value), 'strong'),
  ]);
  const right = [requiredOf(screen), ...counters, moves];
  return (
    <Divider screen={screen} side="bottom" left={[liveLineOf(screen)]} right={right} mayRunOn={counters.length > 0} />
  );
}
