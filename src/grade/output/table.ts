// Marks for a terminal: a row for each student of a class, or a line for each check of one student.
import { widthOf } from '../../render/terminal/width.js';
import { inert, inertName } from '../../report/escape.js';
import { hang } from '../../report/hang.js';
import type { Paint, Palette } from '../../report/palette.js';
import { countOf, listOfSome } from '../../util/text.js';
import type { MarkedCheck, MarkedSubmission } from '../marking/marks.js';
import { detailsOf, hasSetAside, pointsOf, setAsideNotice, verdictOn } from './wording.js';

const MAX_IDS_SHOWN = 3;

function aligner(cells: readonly string[], side: 'left' | 'right'): Paint {
  const width = cells.reduce((widest, cell) => Math.max(widest, widthOf(cell)), 0);
  return (cell) => {
    const space = ' '.repeat(width - widthOf(cell));
    return side === 'left' ? cell + space : space + cell;
  };
}

function idsWith(status: MarkedCheck['status'], { checks }: MarkedSubmission): string | undefined {
  // Those with lines to show come first, since the others tend only to follow from them.
  const ids = checks
    .filter((check) => check.status === status)
    .sort((a, b) => Number(a.lines.length === 0) - Number(b.lines.length === 0))
    .map(({ id }) => id);
  if (ids.length === 0) return undefined;
  return ids.length === checks.length ? 'every check' : listOfSome(ids.slice(0, MAX_IDS_SHOWN), ids.length);
}

function remarksOn(marked: MarkedSubmission, palette: Palette): string {
  const [failed, aside] = [idsWith('failed', marked), idsWith('inconclusive', marked)];
  const remarks = [failed && `Failed ${failed}.`, aside && palette.warning(`Set aside ${aside}.`)];
  return [...remarks, ...marked.notes.map((note) => palette.faint(inert(note)))].filter(Boolean).join(' ');
}

export function classTable(all: readonly MarkedSubmission[], palette: Palette, columns = Infinity): string {
  const names = ['name', ...all.map(({ name }) => inertName(name))];
  const scores = ['score', ...all.map(({ score, maxScore }) => `${score} / ${maxScore}`)];
  const asides = ['set aside', ...all.map((marked) => (hasSetAside(marked) ? String(marked.setAside) : ''))];
  const [name, score, aside] = [aligner(names, 'left'), aligner(scores, 'right'), aligner(asides, 'right')];
  const open = all.filter(hasSetAside).length;
  const rowAt = (at: number): string =>
    [name(names[at]!), score(scores[at]!), ...(open > 0 ? [aside(asides[at]!)] : [])].join('  ');
  const rows = all.map((marked, at) => hang(`${rowAt(at + 1)}  `, remarksOn(marked, palette), columns));
  const notice = `${countOf(open, 'score is', 'scores are')} not final: points that are set aside are for a person to mark.`;
  const summary = [`Marked ${countOf(all.length, 'submission')}.`, ...(open > 0 ? [palette.warning(notice)] : [])];
  return [palette.strong(rowAt(0)), ...rows, '', hang('', summary.join(' '), columns), ''].join('\n');
}

export function studentTable(marked: MarkedSubmission, palette: Palette, columns = Infinity): string {
  const { name, score, maxScore, notes, checks } = marked;
  const paints = { passed: palette.good, failed: palette.error, inconclusive: palette.warning };
  const [verdict, points] = [aligner(checks.map(verdictOn), 'left'), aligner(checks.map(pointsOf), 'right')];
  const rows = checks.flatMap((check) => {
    const { message, lines } = detailsOf(check, marked);
    return [
      hang(
        `${paints[check.status](verdict(verdictOn(check)))}  ${points(pointsOf(check))}  `,
        inert(check.title),
        columns,
      ),
      ...(message ? [hang('    ', inertName(message), columns)] : []),
      ...lines.map((line) => palette.faint(`    | ${inert(line)}`.trimEnd())),
    ];
  });
  const total = palette.strong(`${inertName(name)}: ${score} / ${maxScore}`);
  const ending = [...notes.map(inert), total, ...setAsideNotice(marked).map(palette.warning)];
  return [...rows, '', ...ending.map((line) => hang('', line, columns)), ''].join('\n');
}
