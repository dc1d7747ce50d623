import { judge } from '../analyze/index.js';
import type { MapSource } from '../formats/source.js';
import { pointerOf, valueAt } from '../model/document.js';
import type { Finding, Verdict } from '../model/finding.js';
import { redirected } from '../model/redirect.js';
import type { RuleId } from '../model/rule-ids.js';
import { UNDEFINED_ROOM, type World } from '../model/world.js';
import { lazy } from '../util/memo.js';
import type { Brief, Check, Context } from './context.js';
import { findDanglers } from './dangling/danglers.js';
import { findMisspeltUses, withUsesMended } from './dangling/misspelt-uses.js';
import type { Draft, Losses } from './draft.js';
import { CHECKS, type WorldVersion } from './rules/index.js';

/** Errors that shut a way, or that an importer gave as the reason why a game cannot be won. */
const CAUSES: readonly RuleId[] = ['unknown-reference', 'invalid-puzzle', 'unwinnable'];

/** Rules whose findings a shut or missing way can cause. */
const OF_WAYS: readonly RuleId[] = [
  'unreachable-room',
  'mustvisit-unreachable',
  'mustvisit-dead-end',
  'mustvisit-conflict',
  'unwinnable',
  'soft-lock',
  'dead-end',
  'locked-out-room',
  'unobtainable-item',
  'one-way-exit',
];
/** Rules that miss a mention of a name. */
const OF_NAMES: readonly RuleId[] = ['unknown-reference', 'unobtainable-item', 'unused-item'];

function contextOf(source: MapSource, { document, world }: Pick<Draft, 'document' | 'world'>, brief: Brief): Context {
  const { budget, levelOf } = brief;
  const judged = (version: World): Context => {
    const judgement = version.start === UNDEFINED_ROOM ? undefined : judge(version, budget);
    return { ...brief, source, document, world: version, judgement, danglers: [] };
  };
  const danglers = findDanglers(world);
  // Effects are folded into a dangling exit only while it is an error, or a lost game could pass.
  const mends = danglers.flatMap(({ room, exit, meant }) => {
    const isError = levelOf('dangling-exit') === 'error' && !world.room(room).allow.includes('dangling-exit');
    return meant && isError ? [[exit.index, meant.room] as const] : [];
  });
  const meant = levelOf('unknown-reference') === 'error' ? findMisspeltUses(world, document) : new Map();
  const mended = withUsesMended(redirected(world, new Map(mends)), document, meant);
  return { ...judged(world), danglers, mended: mended === world ? undefined : judged(mended) };
}

function checkIn(view: WorldVersion, check: Check, context: Context): readonly Finding[] {
  if (view === 'as-written' || !context.mended) return check(context);
  const remaining = check({ ...context.mended, hasLikelyCause: context.hasLikelyCause ?? false });
  // A route through a mended exit cannot be played yet.
  if (view === 'as-mended') return remaining.map(({ moves: _, ...finding }) => finding);
  const places = new Set(remaining.map(({ path }) => pointerOf(path)));
  return check(context).filter(({ path }) => places.has(pointerOf(path)));
}

/** Drops the findings of one rule that follow only from parts that could not be read. */
function withoutEffects(
  found: readonly Finding[],
  { document }: Draft,
  losses: Losses,
  inBestCase: () => readonly Finding[],
): readonly Finding[] {
  const remaining = lazy(() => new Set(inBestCase().map(({ path }) => pointerOf(path))));
  return found.filter(({ rule, path }) => {
    if (rule === 'no-win-room') return !losses.mayIncludeWin;
    const value = valueAt(document, path);
    if (OF_NAMES.includes(rule) && losses.names.has(typeof value === 'string' ? value : String(path.at(-1))))
      return false;
    return !OF_WAYS.includes(rule) || remaining().has(pointerOf(path));
  });
}

/** Says, in the first finding that switches a part off, that the game is lost by it. */
function withBlame(findings: readonly Finding[], { findings: [first, second] }: Losses): Finding[] {
  const blame = `${second ? 'With the other faulty parts, that' : 'That'} leaves no way to win.`;
  return findings.map((finding) =>
    finding === first ? { ...finding, message: `${finding.message} ${blame}` } : finding,
  );
}

/** The verdict on a draft, and all findings: the reader's, the schema's and those of each rule that is on. */
export function runChecks(source: MapSource, draft: Draft, brief: Brief): { verdict: Verdict; findings: Finding[] } {
  const { levelOf } = brief;
  const context = contextOf(source, draft, brief);
  const isCause = ({ rule }: Finding): boolean => CAUSES.includes(rule) && levelOf(rule) === 'error';
  const hasLosses =
    draft.losses !== undefined || source.findings.some(({ rule, fix }) => rule === 'schema' && !fix?.safe);
  // Effects are folded into a schema finding only while it is an error, or a lost game could pass.
  const losses = levelOf('schema') === 'error' ? draft.losses : undefined;
  const bestCase = lazy(() => contextOf(source, losses!.bestCase(), brief));
  const verdict = context.judgement?.verdict ?? 'invalid';
  const isLostByLosses = losses && verdict === 'unwinnable' && bestCase().judgement?.verdict === 'winnable';
  let findings = source.findings.concat(isLostByLosses ? withBlame(draft.findings, losses) : draft.findings);
  for (const [rule, check, view] of CHECKS) {
    if (levelOf(rule) === 'off') continue;
    const hasLikelyCause = (hasLosses && levelOf('schema') === 'error') || findings.some(isCause);
    const foundIn = (version: Context): readonly Finding[] => checkIn(view, check, { ...version, hasLikelyCause });
    const found = foundIn(context).filter(({ path }) => !draft.isStandIn(path));
    findings = findings.concat(losses ? withoutEffects(found, draft, losses, () => foundIn(bestCase())) : found);
  }
  return { verdict: verdict !== 'invalid' && draft.world.isInDoubt ? 'unknown' : verdict, findings };
}
