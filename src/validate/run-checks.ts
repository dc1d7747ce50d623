import { judge } from '../analyze/judge.js';
import { pointerOf } from '../model/document.js';
import type { Finding, Verdict } from '../model/finding.js';
import { redirected } from '../model/redirect.js';
import type { RuleId } from '../model/rules.js';
import { UNDEFINED_ROOM, type World } from '../model/world.js';
import type { MapSource } from '../read/source.js';
import type { Brief, Check, Context } from './context.js';
import { findDanglers } from './dangling/danglers.js';
import { findMisspeltUses, withUsesMended } from './dangling/misspelt-uses.js';
import type { Draft } from './draft.js';
import { CHECKS, type View } from './rules/index.js';

/** Errors that shut a way, or that an importer gave as the reason why a game cannot be won. */
const CAUSES: readonly RuleId[] = ['unknown-reference', 'invalid-puzzle', 'unwinnable'];

function contextOf(source: MapSource, { document, world }: Draft, brief: Brief): Context {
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

function checkIn(view: View, check: Check, context: Context): readonly Finding[] {
  if (view === 'as-written' || !context.mended) return check(context);
  const remaining = check({ ...context.mended, hasLikelyCause: context.hasLikelyCause ?? false });
  // A route through a mended exit cannot be played yet.
  if (view === 'as-mended') return remaining.map(({ moves: _, ...finding }) => finding);
  const places = new Set(remaining.map(({ path }) => pointerOf(path)));
  return check(context).filter(({ path }) => places.has(pointerOf(path)));
}

/** The verdict on a draft, and all findings: the reader's, the schema's and those of each rule that is on. */
export function runChecks(source: MapSource, draft: Draft, brief: Brief): { verdict: Verdict; findings: Finding[] } {
  const { levelOf } = brief;
  const context = contextOf(source, draft, brief);
  const isCause = ({ rule }: Finding): boolean => CAUSES.includes(rule) && levelOf(rule) === 'error';
  const hasLosses = draft.hasLosses || source.findings.some(({ rule, fix }) => rule === 'schema' && !fix?.safe);
  let findings = source.findings.concat(draft.findings);
  for (const [rule, check, view] of CHECKS) {
    if (levelOf(rule) === 'off') continue;
    const hasLikelyCause = (hasLosses && levelOf('schema') === 'error') || findings.some(isCause);
    const found = checkIn(view, check, { ...context, hasLikelyCause });
    findings = findings.concat(found.filter(({ path }) => !draft.isStandIn(path)));
  }
  return { verdict: context.judgement?.verdict ?? 'invalid', findings };
}
