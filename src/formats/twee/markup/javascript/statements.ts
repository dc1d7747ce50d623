// JavaScript and TwineScript as statements of the tree: plain ones as they are, and the rest as what they may do.
import type { AnyNode, CallExpression } from 'acorn';
import type { Span } from '../../../../model/finding.js';
import { memoised } from '../../../../util/memo.js';
import type { StatementOf, TwineBody, TwineExpression, TwineOperator, TwineStatement } from '../../tree.js';
import { rootOf } from '../../walk.js';
import type { MarkupContext } from '../context.js';
import type { Excerpt } from '../excerpt.js';
import { append, assign, binary, isHarmless, literal, opaque, repeatable } from '../nodes.js';
import { ExpressionLowering } from './expressions.js';
import type { Footprint } from './footprint.js';
import { JUMPS, SETTERS } from './library.js';
import { desugar, isFunction, keyOf, parseExpression, parseProgram, pathOf, stringOf } from './syntax.js';

/** `signed` is JavaScript in which `$name` is a variable. */
export type ScriptLanguage = 'javascript' | 'signed' | 'twinescript';

/** A statement that only waits for the player, who may leave it alone. */
const PLAYER_EVENTS =
  /^(?:(?:\$|jQuery)\([^()]{1,99}\)\.(?:(?:on|one)\(\s*['"])?|(?:document|window)\.(?:addEventListener\(\s*['"]|on))(?:key|click|pointer|mouse|touch|change)/;
const OTHER_EVENTS = /:passage|:story|setInterval/;
const MAX_TARGET_KEYS = 10;
const OPERATIONS = new Map<string | undefined, StatementOf<'assign'>['operation']>([
  ['push', 'push'],
  ['pushUnique', 'pushUnique'],
  ['add', 'pushUnique'],
  ['delete', 'delete'],
  ['deleteAll', 'delete'],
  ['deleteFirst', 'deleteFirst'],
]);

function codeOf(source: Excerpt, { story }: MarkupContext, language: ScriptLanguage): string {
  return language === 'twinescript'
    ? desugar(source.text, !/^2\.(?:3[7-9]|[4-9]\d)/.test(story.version ?? ''))
    : source.text;
}

const treesOf = memoised((_: MarkupContext) => new Map<string, unknown>());

/** Stories repeat the same few tests and assignments, and to start a parser costs more than to run it. */
function parsedOnce<Tree>(context: MarkupContext, as: string, { text }: Excerpt, parse: () => Tree): Tree {
  const [trees, key] = [treesOf(context), `${as} ${text}`];
  if (!trees.has(key)) trees.set(key, parse());
  return trees.get(key) as Tree;
}

function addOpaque(footprint: Footprint, span: Span, context: MarkupContext, out: TwineStatement[]): void {
  const { traits: _, ...reach } = context.scripts.reachOf(footprint);
  if (!isHarmless(reach)) out.push(opaque('javascript', 'the JavaScript', reach, span));
}

class StatementLowering extends ExpressionLowering {
  add(node: AnyNode): void {
    const span = this.spanOf(node);
    if (node.type === 'ExpressionStatement') this.add(node.expression);
    else if (node.type === 'SequenceExpression') for (const part of node.expressions) this.add(part);
    else if (!this.addPlain(node, span))
      addOpaque(this.context.scripts.scan(node, this.hasSigns), span, this.context, this.out);
  }

  /** False if it is not plain, and then nothing is added. */
  addPlain(node: AnyNode, span: Span): boolean {
    switch (node.type) {
      case 'AssignmentExpression': {
        const operator = node.operator.slice(0, -1);
        if (!/^[-+*/%]?$/.test(operator) || isCode(node.right) || !this.#isTarget(node.left)) return false;
        const target = this.#target(node.left);
        const value = this.#valueOf(node.right);
        this.out.push(
          assign(target, operator ? binary(operator as TwineOperator, repeatable(target), value, span) : value, span),
        );
        return true;
      }
      case 'UpdateExpression':
      case 'UnaryExpression': {
        if (!/^(?:\+\+|--|delete)$/.test(node.operator) || !this.#isTarget(node.argument)) return false;
        const target = this.#target(node.argument);
        const stepped = binary(node.operator === '++' ? '+' : '-', repeatable(target), literal(1, span), span);
        this.out.push(assign(target, node.operator === 'delete' ? literal(undefined, span) : stepped, span));
        return true;
      }
      case 'IfStatement': {
        // A local name or an early return would be lost between the parts.
        if (this.context.isTooDeep || /\b(?:var|let|const|return)\b/.test(this.source.text.slice(node.start, node.end)))
          return false;
        const test = this.lower(node.test);
        const branches = [{ test, body: this.#body(node.consequent), span }];
        this.out.push({
          kind: 'if',
          branches: node.alternate
            ? [...branches, { test: undefined, body: this.#body(node.alternate), span }]
            : branches,
          span,
        });
        return true;
      }
      case 'CallExpression':
        return this.#addCall(node, span);
      default:
        return false;
    }
  }

  /** `$a = $b = 0` sets both. */
  #valueOf(node: AnyNode): TwineExpression {
    if (node.type !== 'AssignmentExpression' || this.context.isTooDeep) return this.lower(node);
    const span = this.spanOf(node);
    return this.context.nested(span, () => this.addPlain(node, span))
      ? repeatable(this.#target(node.left))
      : this.lower(node);
  }

  #body(node: AnyNode): TwineBody {
    const inner = new StatementLowering(this.source, this.context, [], this.hasSigns);
    this.context.nested(this.spanOf(node), () => {
      for (const part of node.type === 'BlockStatement' ? node.body : [node]) inner.add(part);
    });
    return inner.out;
  }

  #isTarget(node: AnyNode): boolean {
    for (let at = node, keys = 0; keys < MAX_TARGET_KEYS && pathOf(at) !== 'trail'; at = at.object, keys++) {
      if (this.variableOf(at, at === node)) return true;
      if (
        at.type !== 'MemberExpression' ||
        keyOf(at) === 'length' ||
        (at.computed && keyOf(at) === undefined && pathOf(at.object).endsWith('variables'))
      )
        break;
    }
    return false;
  }

  #target(node: AnyNode): TwineExpression {
    return this.variableOf(node, true) ?? this.lower(node);
  }

  #addCall({ callee, arguments: args }: CallExpression, span: Span): boolean {
    const path = pathOf(callee);
    const [first, second] = args;
    const operation = OPERATIONS.get(keyOf(callee));
    const named = stringOf(first);
    if (args.some(({ type }) => type === 'SpreadElement')) return false;
    if (JUMPS.has(path) && first) this.out.push({ kind: 'jump', target: this.lower(first), halts: false, span });
    else if (/^(?:(?:Engine|UI|state)\.)?restart$/.test(path)) this.out.push({ kind: 'restart', span });
    else if (path === 'Engine.backward') this.out.push({ kind: 'undo', span });
    else if (SETTERS.has(path) && second && named && /^[\w$]+$/.test(named) && named !== 'trail') {
      const isTemporary = path !== 'engine.state.set' && named.startsWith('_');
      this.out.push(assign({ kind: 'variable', name: named, isTemporary, span }, this.lower(second), span));
    } else if (/^Dialog\.(?:\w+\(\)\.)?wiki(?:Passage)?$/.test(path) && first)
      this.out.push({ kind: 'insert', body: [this.#shown(path, first, span)], span });
    else if (operation && callee.type === 'MemberExpression' && this.#isTarget(callee.object)) {
      const target = this.#target(callee.object);
      const values = args
        .map((arg) => this.lower(arg))
        .flatMap((value) => (operation === 'delete' && value.kind === 'array' ? value.items : [value]));
      if (rootOf(target) === undefined) return false;
      append(
        this.out,
        values.map((value) => ({ kind: 'assign', operation, target: repeatable(target), value, span })),
      );
    } else return false;
    return true;
  }

  /** What a dialog is given: a passage's name, its text or some markup. */
  #shown(path: string, content: AnyNode, span: Span): TwineStatement {
    if (path.endsWith('Passage')) return { kind: 'include', target: this.lower(content), span };
    const member = content.type === 'CallExpression' ? content.callee : content;
    const lookUp = member.type === 'MemberExpression' ? member.object : member;
    const [name] = lookUp.type === 'CallExpression' && pathOf(lookUp) === 'Story.get()' ? lookUp.arguments : [];
    return name
      ? { kind: 'include', target: this.lower(name), span }
      : { kind: 'print', value: this.lower(content), span };
  }
}

function isCode(node: AnyNode): boolean {
  return (
    isFunction(node) ||
    (node.type === 'ObjectExpression' && node.properties.some((part) => 'value' in part && isFunction(part.value)))
  );
}

/** Gives the reason if the code does not parse. */
export function addCode(
  source: Excerpt,
  context: MarkupContext,
  language: ScriptLanguage,
  out: TwineStatement[],
): string | undefined {
  const program = parsedOnce(context, `program ${language}`, source, () =>
    parseProgram(codeOf(source, context, language)),
  );
  if (program.type === 'fault') {
    addOpaque(context.scripts.skim(source.text), source.span, context, out);
    return program.reason;
  }
  const lowering = new StatementLowering(source, context, out, language !== 'javascript');
  const hasLocals = program.body.some(({ type }) => type.endsWith('Declaration') || type === 'ReturnStatement');
  // A local name may stand for a variable, so such code is taken whole.
  if (!hasLocals) for (const node of program.body) lowering.add(node);
  else {
    addOpaque(context.scripts.scan(program, language !== 'javascript'), source.span, context, out);
  }
  return undefined;
}

/** Undefined if it does not parse. What it changes on the way is added to `out`. */
export function tryExpression(
  source: Excerpt,
  context: MarkupContext,
  language: ScriptLanguage,
  out: TwineStatement[],
): TwineExpression | undefined {
  const node = parsedOnce(context, `expression ${language}`, source, () =>
    parseExpression(codeOf(source, context, language)),
  );
  return node && new ExpressionLowering(source, context, out, language !== 'javascript').lower(node);
}

export function expressionIn(
  source: Excerpt,
  context: MarkupContext,
  language: ScriptLanguage,
  out: TwineStatement[],
): TwineExpression {
  const expression = tryExpression(source, context, language, out);
  if (expression) return expression;
  const footprint = context.scripts.skim(source.text);
  for (const name of footprint.writes) if (name !== '*') footprint.reads.add(name);
  footprint.writes.clear();
  return new ExpressionLowering(source, context, out, true).leaveOpaque(footprint, source.span);
}

/** Why TwineScript does not parse, if it surely does not. */
export function faultIn(source: Excerpt, context: MarkupContext): string | undefined {
  const program = parseProgram(codeOf(source, context, 'twinescript'));
  return program.type === 'fault' ? program.reason : undefined;
}

/** A story's scripts: what they do at once, and what they leave to happen later. */
export function lowerScripts(
  sources: readonly Excerpt[],
  context: MarkupContext,
): { setUp: TwineBody; handlers: () => StatementOf<'opaque'>[] } {
  const setUp: TwineStatement[] = [];
  const later: [Footprint, Span, code: string][] = [];
  for (const source of sources) {
    const program = parseProgram(source.text);
    if (program.type === 'fault') later.push([context.scripts.skim(source.text), source.span, '']);
    const lowering = new StatementLowering(source, context, setUp, false);
    for (const node of program.type === 'fault' ? [] : program.body) {
      const span = lowering.spanOf(node);
      const isAssignment = node.type === 'ExpressionStatement' && node.expression.type === 'AssignmentExpression';
      const code = source.text.slice(node.start, node.end);
      const isData = isAssignment && !/function|=>|\)\s*\{/.test(code);
      if (!isData || !lowering.addPlain(node.expression, span))
        later.push([context.scripts.scan(node, false), span, code]);
    }
  }
  // Passages define functions too, so these are followed once all are parsed.
  const handlers = (): StatementOf<'opaque'>[] =>
    later.flatMap(([footprint, span, code]) => {
      const reason = PLAYER_EVENTS.test(code) && !OTHER_EVENTS.test(code) ? 'input' : 'javascript';
      const { traits: _, ...reach } = context.scripts.reachOf(footprint);
      return isHarmless(reach) ? [] : [opaque(reason, "the story's JavaScript", reach, span)];
    });
  return { setUp, handlers };
}
