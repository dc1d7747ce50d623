// A passage of Harlowe.
import type { Span } from '../../../../model/finding.js';
import type { TwineBody, TwineExpression, TwineStatement } from '../../tree.js';
import { rootOf, statementsIn } from '../../walk.js';
import type { MarkupContext } from '../context.js';
import { customMacro } from '../custom-macro.js';
import type { Excerpt } from '../excerpt.js';
import { addCode } from '../javascript/statements.js';
import {
  append,
  binary,
  HARMLESS,
  joined,
  link,
  literal,
  not,
  opaque,
  UNBOUNDED,
  unknown,
  variable,
} from '../nodes.js';
import { addText, asLabel, plainText } from '../prose.js';
import { type AttachedHook, bodyOf, CHANGERS } from './changers.js';
import { COMMANDS, type HarloweCall, resolveTarget, STYLES, valuesOf } from './commands.js';
import { ConditionChain } from './conditions.js';
import { KNOWN_MACROS } from './macro-names.js';
import { HarlowePage, type HookOutput } from './page.js';
import { type HarloweToken, plainName, tokenize } from './tokens.js';
import { HarloweValues } from './values.js';

type Tokens = readonly HarloweToken[];

const CONDITIONS = /^(?:if|unless|elseif|else)$/;
/** They may give a truth, which shows or hides a hook. */
const TESTS = /^(?:visited|either|cond|nth|confirm|savegame|(?:all|some|none)?pass)$/;
/** A changer can hide these. Others, `(goto:)` among them, run whatever stands before them. */
const SHOWN_COMMANDS = /^(?:link(?:goto|undo|show|storylet)|display|print|icon\w+)$/;
const PRINTED = /^(?:either|cond|nth|str|string|text|joined|upperfirst|a|array)$/;
const STYLE_VARIABLES =
  /([$_]\w+)\s+to\s+\((?:text-?(?:colou?r|style|size|rotate)|colou?r|size|font|align|background|bg|b4r|border|css|t8n|transition|hover|box|button|opacity)/gi;
const CHANGER_VARIABLES =
  /([$_]\w+)\s+to\s+\((?:if|unless|hidden|link(?!-?goto)|click|live|event|after|replace|append)[\w-]*:/gi;
const MACRO_VARIABLES = /([$_]\w+)\s+to\s+\(macro:/g;
const RERUN_HOOKS = /\(re-?run:\s*(\?[\w-]+)/gi;
const SHOWN_HOOKS = /\((?:link-?)?show:[^?()]{0,200}(\?[\w-]+)/gi;
const MAX_CHANGERS = 20;

class PassageParser {
  readonly page: HarlowePage;
  readonly #values: HarloweValues;

  constructor(
    private readonly source: Excerpt,
    private readonly context: MarkupContext,
  ) {
    this.page = new HarlowePage(context);
    this.#values = new HarloweValues(source, context, (token) => this.#markupOf(token));
  }

  fill(tokens: Tokens, place: HookOutput): void {
    const chain = new ConditionChain(place.out, this.context);
    for (let index = 0; index < tokens.length; index++) {
      const { changers, at } = this.#attachmentAt(tokens, index);
      const token = tokens[at]!;
      const isOpen = token.kind === 'open-hook';
      const hook = isOpen ? { ...token, children: tokens.slice(at + 1), end: tokens.at(-1)!.end } : token;
      if (changers.length > 0 || isOpen || token.kind === 'hook') this.#addHook(changers, hook, place, chain);
      else this.#add(token, place);
      index = isOpen ? tokens.length : at;
    }
  }

  #spanOf({ start, end }: HarloweToken): Span {
    return this.source.spanOf(start, end);
  }

  #textOf(token: HarloweToken | undefined): string | undefined {
    return token?.kind === 'text' ? this.source.text.slice(token.start, token.end) : undefined;
  }

  #isChanger({ kind, name }: HarloweToken): boolean {
    if (kind === 'variable')
      return this.context.survey(STYLE_VARIABLES).has(name) || this.context.survey(CHANGER_VARIABLES).has(name);
    return kind === 'macro' && (CONDITIONS.test(name) || CHANGERS.has(name) || STYLES.test(name) || name === 'hidden');
  }

  /** The changers that start at a token, and the index of what they are attached to. */
  #attachmentAt(tokens: Tokens, index: number): { changers: Tokens; at: number } {
    const changers: HarloweToken[] = [];
    for (let at = index; changers.length < MAX_CHANGERS && /^(?:macro|variable)$/.test(tokens[at]?.kind ?? ''); at++) {
      const token = tokens[at]!;
      const isChanger = this.#isChanger(token);
      if (!isChanger && changers.length === 0 && token.kind === 'macro' && !TESTS.test(token.name)) break;
      changers.push(token);
      const between = this.#textOf(tokens[at + 1])
        ?.replace(/\\\n|\n\\/g, '')
        .trim();
      if (between === '' || between === '+') at++;
      if (between === '+') continue;
      const next = between ? undefined : tokens[at + 1];
      const isCommand = next?.kind === 'link' || (next?.kind === 'macro' && SHOWN_COMMANDS.test(next.name));
      if (next?.kind === 'hook' || next?.kind === 'open-hook' || (isChanger && isCommand))
        return { changers, at: at + 1 };
      break;
    }
    return { changers: [], at: index };
  }

  #callOf(macro: HarloweToken, place: HookOutput): HarloweCall {
    this.#values.it = undefined;
    this.#values.out = place.out;
    return { macro, span: this.#spanOf(macro), place, values: this.#values, page: this.page, context: this.context };
  }

  #testOf(changer: HarloweToken, place: HookOutput): TwineExpression | undefined {
    const { kind, name } = changer;
    const span = this.#spanOf(changer);
    if (kind === 'variable' && this.context.survey(CHANGER_VARIABLES).has(name))
      return unknown(span, [variable(name, span)]);
    if (CONDITIONS.test(name)) {
      const [value = unknown(span)] = valuesOf(this.#callOf(changer, place));
      return name === 'else' ? undefined : name === 'unless' ? not(value) : value;
    }
    if (this.#isChanger(changer) || (kind === 'macro' && !TESTS.test(name))) return undefined;
    const value = this.#callOf(changer, place).values.lower([changer]);
    return name === 'visited' ? value : binary('!=', value, literal(false, span), span);
  }

  #addHook(changers: Tokens, token: HarloweToken, place: HookOutput, chain: ConditionChain): void {
    const span = this.#spanOf(token);
    const isHook = token.kind === 'hook' || token.kind === 'open-hook';
    const isElse = changers.some(({ name }) => name === 'else' || name === 'elseif');
    const tests = changers.flatMap((changer) => this.#testOf(changer, place) ?? []);
    const test = tests.length > 0 ? joined('and', tests, span) : undefined;
    const head = changers[0] && this.#spanOf(changers[0]);
    const isConditional = head && (test || isElse);
    const inner = isConditional ? { out: chain.open(test, isElse, isHook, head), isCertain: false } : place;
    if (head && isHook && !isConditional)
      chain.note(changers.every(({ name }) => STYLES.test(name) || name.startsWith('link')));

    let hook: AttachedHook = {
      span,
      tokens: token.children,
      fill: (target) =>
        this.context.nested(span, () => (isHook ? this.#fillHook(token, changers, target) : this.#add(token, target))),
    };
    // Where a hook goes is settled last, whichever changer is written first.
    const wrappers = changers.filter(({ kind, name }) => kind === 'macro' && CHANGERS.has(name));
    for (const macro of wrappers.toSorted((a, b) => Number(isRevision(b)) - Number(isRevision(a)))) {
      const wrapped = hook;
      hook = {
        ...hook,
        fill: (target) =>
          this.context.nested(span, () => CHANGERS.get(macro.name)!(this.#callOf(macro, target), wrapped)),
      };
    }
    if (isHiddenHook(token, changers)) this.page.addHidden(token.name, bodyOf(hook), inner, span);
    else hook.fill(inner);
  }

  #fillHook(token: HarloweToken, changers: Tokens, place: HookOutput): void {
    const { context, page } = this;
    const span = this.#spanOf(token);
    if (changers.some(({ name }) => name === 'verbatim' || name === 'v6m')) {
      addText(place.out, this.source, token.start, token.end);
      return;
    }
    const words = token.name && token.children.map((child) => this.#textOf(child) ?? '').join('');
    if (token.name) page.addHook(token.name, plainText(words).trim(), place, span);
    const isNamedBy = (pattern: RegExp): boolean =>
      token.name !== '' && context.survey(pattern, plainName).has(`?${token.name}`);
    const isRerun = isNamedBy(RERUN_HOOKS);
    // `(show:)` also shows a hook that a condition or `(hide:)` has hidden.
    const mayBeShown = !isHiddenHook(token, changers) && isNamedBy(SHOWN_HOOKS);
    if (!isRerun && !mayBeShown) {
      this.fill(token.children, place);
      return;
    }
    const out: TwineStatement[] = [];
    this.fill(token.children, { out, isCertain: place.isCertain });
    const body: TwineBody = [{ kind: 'if', branches: [{ test: undefined, body: out, span }], span }];
    if (isRerun) context.addToWidget(page.widgetOf('rerun', `?${token.name}`), body, span);
    if (mayBeShown)
      context.addToWidget(
        page.widgetOf('show', `?${token.name}`),
        [opaque('macro', 'the macro (show:)', HARMLESS, span, body)],
        span,
      );
    append(place.out, body);
  }

  #add(token: HarloweToken, place: HookOutput): void {
    const { source, context } = this;
    const { kind, start, end, name } = token;
    const span = this.#spanOf(token);
    if (kind === 'macro') this.#addMacro(token, place);
    else if (kind === 'variable') place.out.push({ kind: 'print', value: variable(name, span), span });
    else if (kind === 'script') addCode(source.slice(start, end), context, 'signed', place.out);
    else if (kind === 'link') this.#addLink(source.slice(start + 2, end - 2), span, place);
    else {
      const text =
        kind === 'verbatim'
          ? name
          : plainText(
              source.text
                .slice(start, end)
                .replace(/[{}]|^ *[=<>|]{3,} *$/gm, '')
                .replace(/^ *#{1,6} */gm, '# '),
            );
      addText(place.out, source, start, end, text);
      this.page.addWords(text, place, span);
    }
  }

  #addLink(inside: Excerpt, span: Span, { out }: HookOutput): void {
    const [label, target] = splitLink(inside);
    const name =
      this.context.story.names.has(target.text) || !/\([\w-]+:/.test(target.text)
        ? literal(target.text, target.span)
        : this.context.string(target, target.span);
    // A macro in a link's words runs when the link is shown.
    const words = /\((?:set|put|move):/i.test(label.text)
      ? this.context.string(label, span)
      : literal(label.text, span);
    if (words.kind === 'literal' && words.markup) out.push({ kind: 'silent', body: words.markup, span });
    out.push(link(asLabel(words), resolveTarget(name, this.context), span));
  }

  #addMacro(macro: HarloweToken, place: HookOutput): void {
    const { context } = this;
    const { name } = macro;
    if (name === 'set') this.#defineMacros(macro);
    const call = this.#callOf(macro, place);
    const { span } = call;
    const command = COMMANDS.get(name);
    if (command) command(call);
    else if (name === 'linkrevealgoto') COMMANDS.get('linkgoto')!(call);
    else if (/^[$_]/.test(name)) place.out.push(this.#callMacro(call));
    else if (context.scripts.macroNamed(name) || this.#mayBeDefinedElsewhere(macro))
      append(place.out, customMacro(name, `the macro (${name}:)`, valuesOf(call), [], span, context));
    else if (PRINTED.test(name)) place.out.push({ kind: 'print', value: this.#values.lower([macro]), span });
  }

  /** Any other macro that Harlowe lacks only prints an error, as do words in brackets: "(Note: see above)". */
  #mayBeDefinedElsewhere({ name, children }: HarloweToken): boolean {
    const isProse = children.some((token) => token.kind === 'word' && !/^(?:true|false)$/.test(token.name));
    return this.context.scripts.mayLackScripts && !KNOWN_MACROS.has(name) && !STYLES.test(name) && !isProse;
  }

  /** `(set: $name to (macro: …))` makes a widget of the macro's hook. */
  #defineMacros({ children }: HarloweToken): void {
    for (const [index, token] of children.entries()) {
      const hook = token.kind === 'macro' && token.name === 'macro' ? token.children.at(-1) : undefined;
      const name = children[index - 2]?.name;
      if (hook?.kind !== 'hook' || !name) continue;
      const span = this.#spanOf(hook);
      const out: TwineStatement[] = [];
      this.context.nested(span, () => this.fill(hook.children, { out, isCertain: false }));
      const parameters = token.children.filter(({ kind }) => kind === 'variable').map((parameter) => parameter.name);
      // It stops at its output, so any of its assignments may be left out.
      const writes = statementsIn(out).flatMap((each) => (each.kind === 'assign' ? (rootOf(each.target) ?? []) : []));
      const reach = { ...HARMLESS, writes: [...new Set([...parameters, ...writes])] };
      this.context.addToWidget(
        name,
        [opaque('macro', `the macro (${name}:)`, reach, span, [{ kind: 'silent', body: out, span }])],
        span,
      );
    }
  }

  #callMacro(call: HarloweCall): TwineStatement {
    const { macro, span } = call;
    const args = valuesOf(call);
    const isKnown = this.context.survey(MACRO_VARIABLES).has(macro.name);
    if (isKnown) this.context.addToWidget(macro.name, [], span);
    return isKnown
      ? { kind: 'call', widget: macro.name, args, body: [], span }
      : opaque('macro', `the macro (${macro.name}:)`, UNBOUNDED, span);
  }

  #markupOf(token: HarloweToken): TwineBody | undefined {
    const { kind, name } = token;
    if (kind === 'macro' && name === 'macro') return [];
    if (kind === 'macro' && !COMMANDS.has(name) && !/^[$_]/.test(name)) return undefined;
    const place = { out: [], isCertain: false };
    const { it, out } = this.#values;
    if (kind === 'hook') this.fill(token.children, place);
    else this.#add(token, place);
    Object.assign(this.#values, { it, out });
    return place.out;
  }
}

/** `label->target`, `label|target`, `target<-label`, or one text for both. */
function splitLink(inside: Excerpt): [label: Excerpt, target: Excerpt] {
  const { text } = inside;
  const [arrow, bar, back] = [text.lastIndexOf('->'), text.lastIndexOf('|'), text.indexOf('<-')];
  if (arrow > bar) return [inside.slice(0, arrow), inside.slice(arrow + 2)];
  if (bar !== -1) return [inside.slice(0, bar), inside.slice(bar + 1)];
  if (back !== -1) return [inside.slice(back + 2), inside.slice(0, back)];
  return [inside, inside];
}

const isHiddenHook = ({ isHidden }: HarloweToken, changers: Tokens): boolean =>
  isHidden || changers.some(({ name }) => name === 'hidden');
const isRevision = ({ name }: HarloweToken): boolean => /^(?:replace|append|prepend)$/.test(name);

export function parseHarlowe(source: Excerpt, context: MarkupContext): TwineBody {
  const parser = new PassageParser(source, context);
  const out: TwineStatement[] = [];
  parser.fill(tokenize(source), { out, isCertain: true });
  parser.page.settle(out, source.span);
  return out;
}
