// A passage of Snowman, or of a story format that is not known. Only its links are followed.
import type { TwineBody, TwineStatement } from '../tree.js';
import type { MarkupContext } from './context.js';
import { type Excerpt, matchAt } from './excerpt.js';
import { HARMLESS, link, literal, opaque, unknown, WEB_ADDRESS } from './nodes.js';
import { addText, asLabel } from './prose.js';

const MARK = /\[\[(?!\[)|<!--|<%|<script\b|<style\b|\bdata-passage=["']/g;
const CLOSERS = new Map(
  Object.entries({ '[[': ']]', '<!--': '-->', '<%': '%>', '<script': '</script>', '<style': '</style>' }),
);
/** What may put a link under a condition. */
const SNOWMAN_CONTROL = /\{\s{0,99}%>/;
const ANY_CONTROL = /<<|\{\{|\{%|<%|\([\w-]+:|^\s{0,20}[[@#]if\b/m;

/** Split as Twine's editor splits it. */
function linkOf(inside: string, source: Excerpt, { story }: MarkupContext): TwineStatement | undefined {
  const { span } = source;
  const written = inside.split('][')[0]!;
  const [right, left, bar] = [written.lastIndexOf('->'), written.indexOf('<-'), written.lastIndexOf('|')];
  const [label, target] =
    right !== -1
      ? [written.slice(0, right), written.slice(right + 2)]
      : left !== -1
        ? [written.slice(left + 2), written.slice(0, left)]
        : [written.slice(0, bar === -1 ? undefined : bar), written.slice(bar + 1)];
  if (target.trim() === '' || WEB_ADDRESS.test(target)) return undefined;
  const name = story.names.has(target) ? target : target.trim();
  return link(
    asLabel(literal(label, span)),
    !story.names.has(name) && /<%|\{\{|\$\w/.test(name) ? unknown(span) : literal(name, span),
    span,
  );
}

export function parsePlain(source: Excerpt, context: MarkupContext): TwineBody {
  const { text } = source;
  const control = (context.story.format === 'snowman' ? SNOWMAN_CONTROL : ANY_CONTROL).exec(text)?.index ?? text.length;
  const [before, after]: [TwineStatement[], TwineStatement[]] = [[], []];
  let shown = 0;
  for (let mark = matchAt(MARK, text, 0); mark; mark = matchAt(MARK, text, Math.max(shown, mark.index + 1))) {
    const from = mark.index + mark[0].length;
    const closing = CLOSERS.get(mark[0]) ?? mark[0].at(-1)!;
    const closer = source.find(closing, from);
    const lineEnd = mark[0] === '[[' ? source.find('\n', from) : -1;
    if (closer === -1 || (lineEnd !== -1 && lineEnd < closer)) continue;
    const out = mark.index < control ? before : after;
    addText(out, source, shown, mark.index);
    shown = closer + closing.length;
    const [inside, whole] = [text.slice(from, closer), source.slice(mark.index, shown)];
    if (mark[0] === '<%' || mark[0] === '<script') {
      const { passages, leads, isForcing = false } = context.scripts.reachOf(context.scripts.skim(inside));
      if (leads !== 'nowhere' || passages.length > 0)
        out.push(
          opaque(
            'javascript',
            'the JavaScript',
            { ...HARMLESS, passages, isForcing, leads: passages.length > 0 ? 'named' : leads },
            whole.span,
          ),
        );
    } else if (mark[0][0] !== '<') {
      const found = linkOf(inside, whole, context);
      if (found) out.push(found);
    }
  }
  addText(shown < control ? before : after, source, shown, text.length);
  const isText = after.every(({ kind }) => kind === 'text');
  return [
    ...before,
    ...(isText ? after : [opaque('macro', 'the code', HARMLESS, source.spanOf(control, control + 1), after)]),
  ];
}
