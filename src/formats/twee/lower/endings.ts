// Under which conditions a page's remarks make it an ending, and of what kind.
import type { Span } from '../../../model/finding.js';
import type { EndingKind } from '../../../model/page-links.js';
import type { OpaquePart } from '../../opaque.js';
import { all, any, not, possibly, type SlotFormula } from './formula.js';
import type { Remark } from './remarks.js';

export interface PageEnding {
  readonly kind: EndingKind;
  readonly when: SlotFormula;
  readonly isTagged: boolean;
  readonly isGameOver?: boolean;
  /** For one whose words pull both ways: whether it is a win at all. */
  readonly doubt?: OpaquePart;
  readonly span: Span;
}

export interface ShownRemark extends Remark {
  readonly when: SlotFormula;
  readonly span: Span;
}

/** Sets apart the cases of an ending in which `mixed` holds. */
function splitDoubtful(ending: PageEnding, mixed: SlotFormula, span: Span): PageEnding[] {
  const [doubtful, sure] = [all([ending.when, mixed]), all([ending.when, not(mixed)])];
  if (ending.kind === 'lose' || possibly(doubtful) === false) return [ending];
  const doubt = {
    what: 'the ending',
    hope: 'is a win',
    span,
    isSafeguard: true,
    help: 'Tag its passage "win" or "lose", or name it with --win or --lose: its words speak of both.',
  };
  return [...(possibly(sure) === false ? [] : [{ ...ending, when: sure }]), { ...ending, when: doubtful, doubt }];
}

/** `goesOn` is where a link or a jump leads on, and `jumps` where the page is left before it is seen. */
export function endingsOf(remarks: readonly ShownRemark[], goesOn: SlotFormula, jumps: SlotFormula): PageEnding[] {
  const where = (test: (remark: Remark) => boolean): SlotFormula => any(remarks.filter(test).map(({ when }) => when));
  const tagged = remarks.filter(({ says }) => says === 'tag');
  const isEnd = all([
    where(({ says }) => says === 'end' || says === 'outcome'),
    not(where(({ says }) => says === 'tag')),
    not(goesOn),
    not(jumps),
  ]);
  const [good, bad, over] = (['win', 'lose', 'over'] as const).map((wanted) =>
    where(({ tone }) => tone === wanted),
  ) as [SlotFormula, SlotFormula, SlotFormula];
  const [wins, loses] = [all([good, not(bad)]), all([any([bad, over]), not(good)])];
  const whens = { win: wins, lose: loses, end: not(any([wins, loses])) };
  // An ending that can never show is still one of the story's.
  const neverShown = new Set(
    remarks.flatMap(({ says, tone, when }) =>
      (says === 'end' || says === 'outcome' || says === 'praise') && possibly(when) === false
        ? [tone === 'over' ? 'lose' : (tone ?? 'end')]
        : [],
    ),
  );
  // Only a remark can give an ending its kind, whatever the conditions seem to leave over.
  const tones = new Set(
    remarks.flatMap(({ says, tone }) => (says === 'tag' || (says === 'hint' && !tone) ? [] : [tone])),
  );
  const mayBe = (kind: EndingKind): boolean =>
    kind !== 'end' || tones.has(undefined) || (tones.has('win') && tones.has('lose'));
  const plainlyGood = where(({ tone, isMixed }) => tone === 'win' && !isMixed);
  const mixed = any([all([good, bad]), all([where(({ isMixed }) => isMixed === true), not(plainlyGood)])]);
  const isGameOver = remarks.some((remark) => remark.isGameOver);
  const spanOf = (kind: EndingKind): Span => (remarks.find(({ tone }) => tone === kind) ?? remarks[0]!).span;
  return [
    ...tagged.map(({ tone, when, span }) => ({ kind: tone as EndingKind, when, isTagged: true, span })),
    ...(remarks.length === tagged.length ? [] : (['win', 'lose', 'end'] as const))
      .map((kind) => ({ kind, when: all([isEnd, whens[kind]]), isTagged: false, isGameOver, span: spanOf(kind) }))
      .filter(({ kind, when }) => (mayBe(kind) && possibly(when) !== false) || neverShown.has(kind))
      .flatMap((ending) => splitDoubtful(ending, mixed, remarks.find(({ isMixed }) => isMixed)?.span ?? ending.span)),
  ];
}
