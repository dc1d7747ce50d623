// A passage of SugarCube, or of the formats of Twine 1 that it grew from.
import type { Span } from '../../../../model/finding.js';
import type { TwineBody, TwineStatement } from '../../tree.js';
import type { MarkupContext } from '../context.js';
import { customMacro } from '../custom-macro.js';
import type { Excerpt } from '../excerpt.js';
import { WIDGET_NAMES } from '../javascript/script-index.js';
import { addCode, expressionIn } from '../javascript/statements.js';
import { append, click, isHarmless, link, literal, opaque } from '../nodes.js';
import { addText, asLabel, decodeEntity, ENTITY, LINE_TAG } from '../prose.js';
import { Regions } from '../regions.js';
import { addOnMacro } from './add-ons.js';
import { linkPartsOf, targetIn } from './arguments.js';
import { type MacroCall, type MacroClause, valuesOf } from './macro-call.js';
import { MACROS } from './macros.js';
import { addElements, attributeIn, pairTags } from './nesting.js';
import { type MacroTag, type SugarCubeToken, tokenize } from './tokens.js';

const MEDIA = /^(?:audio|img|source|track|video|image)$/;
const MAX_LABEL_TOKENS = 20;

class PassageParser {
  readonly regions = new Regions();
  readonly afterwards: TwineStatement[] = [];
  readonly tokens: readonly SugarCubeToken[];
  readonly #pairs: ReadonlyMap<number, readonly number[]>;
  #hasTemplate = false;

  constructor(
    private readonly source: Excerpt,
    private readonly context: MarkupContext,
  ) {
    this.tokens = tokenize(source);
    this.#pairs = pairTags(this.tokens, source, context);
  }

  body(from: number, to: number): TwineStatement[] {
    const out: TwineStatement[] = [];
    for (let index = from; index < to; index++) {
      const token = this.tokens[index]!;
      if (token.kind !== 'macro') this.#add(token, index, out);
      else {
        const ends = this.#pairs.get(index);
        if (ends?.length !== 0) this.#addMacro(index, ends ?? [], out, from === 0);
        index = ends?.at(-1) ?? index;
      }
    }
    return out;
  }

  #spanOf({ start, end }: SugarCubeToken): Span {
    return this.source.spanOf(start, end);
  }

  #add(token: Exclude<SugarCubeToken, MacroTag>, index: number, out: TwineStatement[]): void {
    const { source, context } = this;
    const { start, end } = token;
    switch (token.kind) {
      case 'template':
        this.#addTemplate(this.#spanOf(token), out);
        addText(out, source, start, end);
        break;
      case 'text':
        addText(out, source, start, end);
        break;
      case 'heading':
      case 'verbatim':
        addText(out, source, start, end, token.kind === 'verbatim' ? token.content.text : '# ');
        break;
      case 'variable':
        out.push({
          kind: 'print',
          value: expressionIn(source.slice(start, end), context, 'signed', out),
          span: this.#spanOf(token),
        });
        break;
      case 'script':
      case 'twinescript':
        addCode(token.content, context, token.kind === 'script' ? 'javascript' : token.kind, out);
        break;
      case 'brackets': {
        const { label, target, setter, span } = linkPartsOf(token, this.#spanOf(token), context, out);
        if (target) out.push(link(label, target, span, setter));
        else if (token.target && label.kind === 'literal') addText(out, source, start, end, String(label.value));
        break;
      }
      case 'element':
        if (LINE_TAG.test(`<${token.name}`)) addText(out, source, start, end, '\n');
        if (/data-passage|\sonclick/i.test(token.attributes.text)) this.#addElement(token, index, out);
        break;
      case 'comment':
        break;
    }
  }

  /** All templates are taken together, once in a passage. */
  #addTemplate(span: Span, out: TwineStatement[]): void {
    const { scripts } = this.context;
    const footprint = this.#hasTemplate ? undefined : scripts.templates;
    if (!footprint) return;
    this.#hasTemplate = true;
    const { traits: _, ...reach } = scripts.reachOf(footprint);
    if (!isHarmless(reach)) out.push(opaque('javascript', 'the template', reach, span));
  }

  #addElement(token: SugarCubeToken & { kind: 'element' }, index: number, out: TwineStatement[]): void {
    const { source, context } = this;
    const span = this.#spanOf(token);
    const attribute = (name: string): Excerpt | undefined =>
      attributeIn(token.attributes, name)?.rewrite(ENTITY, decodeEntity);
    const closer = this.tokens
      .slice(index, index + MAX_LABEL_TOKENS)
      .find((later) => later.kind === 'element' && later.name === `/${token.name}`);
    const words = closer ? source.text.slice(token.end, closer.start).trim() : '';
    const [named, computed] = [attribute('data-passage'), attribute('(?:@|sc-eval:)data-passage')];
    const target = computed
      ? expressionIn(computed, context, 'twinescript', out)
      : named && targetIn(named, context, out);
    const label = asLabel(words === '' && target ? target : literal(words, span));
    const body: TwineStatement[] = [];
    const [setter, handler] = [attribute('data-setter'), attribute('onclick')];
    if (handler) addCode(handler, context, 'javascript', body);
    if (setter) addCode(setter, context, 'twinescript', body);
    if (!target || MEDIA.test(token.name)) {
      if (body.length > 0) out.push(click(label, body, span, true));
    } else if (context.passage === 'StoryInterface') out.push({ kind: 'include', target, span });
    else out.push(link(label, target, span, body));
  }

  #addMacro(index: number, ends: readonly number[], out: TwineStatement[], isOutermost: boolean): void {
    const { context, source, regions } = this;
    const starts = [index, ...ends.slice(0, -1)];
    const clauses = starts.map((at, number): MacroClause => {
      const tag = this.tokens[at] as MacroTag;
      const span = this.#spanOf(tag);
      const body = (): TwineBody =>
        ends.length > 0 ? context.nested(span, () => this.body(at + 1, ends[number]!)) : [];
      return { name: tag.name, args: tag.args, span, body };
    });
    const whole = source.slice(this.tokens[index]!.start, this.tokens[ends.at(-1) ?? index]!.end);
    const { name, args, span, body } = clauses[0]!;
    const call: MacroCall = {
      name,
      args,
      span,
      body,
      clauses,
      whole,
      context,
      regions,
      out,
      afterwards: isOutermost ? this.afterwards : undefined,
    };
    const isRedefined =
      context.scripts.macroNamed(name) !== undefined && !/^(?:if|set|link|button|goto|replace)$/.test(name);
    const macro = isRedefined ? undefined : MACROS.get(name);
    if (macro) macro(call);
    else addOther(call);
  }
}

function addOther(call: MacroCall): void {
  const { name, span, context, out, clauses } = call;
  const args = valuesOf(call);
  const body = clauses.flatMap((clause) => clause.body());
  const isDefined = context.scripts.macroNamed(name) !== undefined;
  if (!isDefined && context.survey(WIDGET_NAMES).has(name)) out.push({ kind: 'call', widget: name, args, body, span });
  else if (!isDefined && context.story.names.has(name) && !context.story.version?.startsWith('2.'))
    // Twine 1 shows a passage by its name alone.
    out.push({ kind: 'include', target: literal(name, span), span });
  else {
    // A script's own version counts as the library's unless it changes a variable.
    const own = context.scripts.macroNamed(name);
    const writes = own ? context.scripts.writesOf(own) : [];
    const addOn = writes.every((each) => each.startsWith('setup.'))
      ? addOnMacro(name, args, body, span, context)
      : undefined;
    append(out, addOn ?? customMacro(name, `the macro <<${name}>>`, args, body, span, context));
  }
}

export function parseSugarCube(source: Excerpt, context: MarkupContext): TwineBody {
  const parser = new PassageParser(source, context);
  const { tokens, regions, afterwards } = parser;
  const body = parser.body(0, tokens.length);
  append(body, afterwards);
  if (/<<re(?:place|move|do)\b/.test(source.text)) {
    addElements(tokens, source, regions);
    regions.settle(body, context);
  }
  return body;
}
