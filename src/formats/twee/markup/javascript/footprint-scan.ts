// Finds the footprint of JavaScript from its syntax tree.
import type { AnyNode, CallExpression, MemberExpression, NewExpression } from 'acorn';
import { Footprint } from './footprint.js';
import { callbacksIn, JUMPING_TEXT, redirectsOf, WAITING_TEXT } from './forcing.js';
import * as library from './library.js';
import { childrenOf, isFunction, keyOf, pathOf, stringOf } from './syntax.js';

export interface FootprintHost {
  /** Whether a bare name is one of the story's variables. */
  isVariable(name: string): boolean;
  /** Other names for the objects that hold the variables, with their signs. */
  readonly aliases: Map<string, string>;
  define(name: string, footprint: Footprint): void;
  defineMacro(name: string | undefined, footprint: Footprint, definition: AnyNode | undefined): void;
}

/** `change` is to a part of the value, and `call` is of an unknown method. */
type Usage = 'read' | 'escape' | 'write' | 'change' | 'call';

const TESTS = /^(Binary|Unary)Expression$|^TemplateLiteral$|^(Expression|If|While|Switch)Statement$/;
const REFRESH = /^(passage\(\)|previous\(\)|State\.passage)$/;

/** The node that a function gives back, if it does nothing else. */
function resultOf(node: AnyNode): AnyNode | undefined {
  if (!isFunction(node) || !('params' in node)) return undefined;
  const [only] = node.body.type === 'BlockStatement' ? node.body.body : [node.body];
  return only?.type === 'ReturnStatement' ? (only.argument ?? undefined) : only;
}

/** What a declaration or an assignment names, and its value. */
function bindingOf(node: AnyNode): [name: AnyNode, value: AnyNode] | undefined {
  if (node.type === 'VariableDeclarator') return node.init ? [node.id, node.init] : undefined;
  if (node.type === 'AssignmentExpression') return [node.left, node.right];
  const isDeclaration = node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration';
  return isDeclaration && node.id ? [node.id, node] : undefined;
}

/** Gathers the footprint of one statement. Each named function in it gets its own, and is handed to the host. */
export class FootprintScan {
  readonly #pending: [AnyNode, Usage, Footprint][] = [];
  readonly #locals = new Set<string>();
  readonly #aliasings = new Set<AnyNode>();
  /** The nodes that run only if the player asks. */
  readonly #asked = new Set<AnyNode>();

  /** `scope` keeps the local names of this statement apart from those of others. */
  constructor(
    private readonly host: FootprintHost,
    private readonly scope: string,
  ) {}

  scan(root: AnyNode, usage: Usage = 'read'): Footprint {
    this.#declare(root);
    const footprint = new Footprint();
    this.#pending.push([root, usage, footprint]);
    for (let next = this.#pending.pop(); next; next = this.#pending.pop()) this.#visit(...next);
    return footprint;
  }

  #declare(root: AnyNode): void {
    const outermost = new Set<AnyNode>(root.type === 'VariableDeclaration' ? root.declarations : [root]);
    const nodes = [root];
    for (const node of nodes) {
      const children = childrenOf(node);
      for (const child of children) nodes.push(child);
      for (const child of this.#asked.has(node) ? children : callbacksIn(node)) this.#asked.add(child);
      const isLocal =
        !outermost.has(node) && (node.type === 'VariableDeclarator' || node.type === 'FunctionDeclaration');
      const names = 'params' in node ? [...node.params] : node.type === 'CatchClause' ? [node.param] : [];
      for (const name of isLocal ? [...names, node.id] : names)
        if (name?.type === 'Identifier') this.#locals.add(name.name);
    }
    for (const node of nodes) {
      const [name, value] = bindingOf(node) ?? [];
      if (!name || !value) continue;
      const result = resultOf(value);
      const sign = this.#signOf(result ?? value);
      if (sign === undefined || pathOf(name) === '') continue;
      this.host.aliases.set(this.#scoped(pathOf(name)) + (result ? '()' : ''), sign);
      this.#aliasings.add(node);
      if (result) this.host.define(keyOf(name) ?? this.#scoped(pathOf(name)), new Footprint());
    }
  }

  #scoped(path: string): string {
    return this.#locals.has(path.replace(/\(\)$/, '')) ? `${this.scope} ${path}` : path;
  }

  /** Defined if the node is an object that holds variables. */
  #signOf(node: AnyNode): string | undefined {
    if (node.type === 'LogicalExpression') return this.#signOfPath(node.left) ?? this.#signOfPath(node.right);
    return this.#signOfPath(node);
  }

  #signOfPath(node: AnyNode): string | undefined {
    const path = pathOf(node);
    return library.STORES.get(path) ?? this.host.aliases.get(this.#scoped(path));
  }

  #variableOf(node: AnyNode): string | undefined {
    if (node.type === 'Identifier')
      return !this.#locals.has(node.name) && this.host.isVariable(node.name) ? node.name : undefined;
    if (node.type !== 'MemberExpression') return undefined;
    const key = keyOf(node);
    if (pathOf(node.object) === 'setup') return key && `setup.${key}`;
    if (/^(?:window|globalThis)$/.test(pathOf(node.object))) return key && this.host.isVariable(key) ? key : undefined;
    const sign = this.#signOf(node.object);
    return sign && (key === undefined ? '*' : sign + key);
  }

  #add(nodes: readonly (AnyNode | null | undefined)[], usage: Usage, footprint: Footprint): void {
    for (const node of nodes) if (node) this.#pending.push([node, usage, footprint]);
  }

  #mention(name: string, node: AnyNode, footprint: Footprint): void {
    footprint.mentions.add(name);
    if (!this.#asked.has(node)) footprint.unasked.add(name);
  }

  #mentionMember(node: MemberExpression, footprint: Footprint): void {
    this.#mention(keyOf(node) ?? `${keyOf(node.object) ?? this.#scoped(pathOf(node.object))}[]`, node, footprint);
  }

  #force(node: AnyNode, footprint: Footprint): void {
    if (!this.#asked.has(node)) footprint.traits.add('forces');
  }

  #jump(trait: 'jumps' | 'jumps-anywhere', node: AnyNode, footprint: Footprint): void {
    footprint.traits.add(trait);
    this.#force(node, footprint);
  }

  /** A string may be run as markup. */
  #addString(text: string, node: AnyNode, footprint: Footprint): void {
    footprint.strings.add(text);
    if (WAITING_TEXT.test(text)) return;
    if (JUMPING_TEXT.test(text)) this.#force(node, footprint);
    for (const [, macro] of text.matchAll(/<<([\w-]+)/g)) this.#mention(`<<${macro}>>`, node, footprint);
  }

  #visit(node: AnyNode, usage: Usage, footprint: Footprint): void {
    if (this.#aliasings.has(node) || this.#visitBinding(node, footprint)) return;
    const name = this.#variableOf(node);
    if (name !== undefined) {
      this.#mention(name.replace('setup.', ''), node, footprint);
      if (usage !== 'write' && name !== '*') footprint.reads.add(name);
      if (usage !== 'read') footprint[usage === 'escape' ? 'escapes' : 'writes'].add(name);
      if (node.type === 'MemberExpression' && node.computed) this.#add([node.property], 'read', footprint);
    } else if (this.#signOfPath(node) !== undefined) {
      if (usage !== 'read') footprint.writes.add('*');
    } else this.#visitParts(node, usage, footprint);
  }

  #visitParts(node: AnyNode, usage: Usage, footprint: Footprint): void {
    switch (node.type) {
      case 'Identifier':
      case 'ThisExpression':
        if (node.type === 'Identifier' && usage !== 'write') this.#mention(this.#scoped(node.name), node, footprint);
        if (usage === 'change') footprint.traits.add('mutates');
        break;
      case 'Literal':
        if (typeof node.value === 'string') this.#addString(node.value, node, footprint);
        break;
      case 'TemplateElement':
        this.#addString(node.value.raw, node, footprint);
        break;
      case 'MemberExpression':
        this.#mentionMember(node, footprint);
        if (library.CHANCE.test(pathOf(node))) footprint.traits.add('chance');
        this.#add([node.object], usage === 'write' ? 'change' : usage, footprint);
        if (node.computed) this.#add([node.property], 'read', footprint);
        break;
      case 'CallExpression':
      case 'NewExpression':
        this.#visitCall(node, usage, footprint);
        break;
      case 'AssignmentExpression':
      case 'ForInStatement':
      case 'ForOfStatement':
        this.#add([node.left], 'write', footprint);
        if ('operator' in node && node.operator !== '=') this.#add([node.left], 'read', footprint);
        this.#add([node.right, 'body' in node ? node.body : undefined], 'escape', footprint);
        if (pathOf(node.left) === 'Config.navigation.override')
          for (const trait of redirectsOf(node.right)) this.#jump(trait, node, footprint);
        if (pathOf(node.left) === 'Config.passages.onProcess') footprint.traits.add('renders');
        if (pathOf(node.left) === 'trail') this.#jump('jumps-anywhere', node, footprint);
        break;
      case 'UpdateExpression':
        this.#add([node.argument], 'write', footprint);
        break;
      case 'VariableDeclarator':
        this.#add([node.init], 'escape', footprint);
        break;
      case 'Property':
        this.#add([node.value, node.computed ? node.key : undefined], usage === 'write' ? usage : 'escape', footprint);
        break;
      default: {
        const isDelete = node.type === 'UnaryExpression' && node.operator === 'delete';
        const isPassing = /Pattern$|^(Chain|Conditional|Logical)Expression$/.test(node.type);
        const inner = isDelete ? 'write' : isPassing ? usage : TESTS.test(node.type) ? 'read' : 'escape';
        this.#add(childrenOf(node), inner, footprint);
      }
    }
  }

  /** True if the node only names a function, or an object with methods. */
  #visitBinding(node: AnyNode, footprint: Footprint): boolean {
    const [target, written] = bindingOf(node) ?? [];
    if (!target || !written) return false;
    const path = pathOf(target);
    const name = keyOf(target) ?? this.#scoped(path);
    const macro = /^macros\.([^.*]+)$/.exec(path)?.[1];
    if (macro) this.host.defineMacro(macro, this.#apart(written), written);
    else if (name === '' || library.HOOKS.test(path)) return false;
    else if (isFunction(written)) {
      const inner = new Footprint();
      this.#add(childrenOf(written), 'escape', inner);
      this.host.define(name, inner);
      if (target.type === 'MemberExpression')
        this.host.define(`${keyOf(target.object) ?? this.#scoped(pathOf(target.object))}[]`, inner);
    } else if (
      written.type === 'ObjectExpression' &&
      written.properties.some((part) => 'value' in part && isFunction(part.value))
    ) {
      for (const part of written.properties) {
        const key = 'value' in part && isFunction(part.value) ? keyOf(part) : undefined;
        if (key === undefined) this.#add([part], 'escape', footprint);
        else this.#defineMethod(name, key, this.#apart(part));
      }
      if (node.type === 'AssignmentExpression') this.#add([target], 'write', footprint);
    } else return false;
    return true;
  }

  #defineMethod(owner: string, name: string, footprint: Footprint): void {
    this.host.define(name, footprint);
    this.host.define(`${owner}[]`, footprint);
  }

  #apart(node: AnyNode | undefined): Footprint {
    const footprint = new Footprint();
    this.#add([node], 'escape', footprint);
    return footprint;
  }

  #visitCall({ callee, arguments: args }: CallExpression | NewExpression, usage: Usage, footprint: Footprint): void {
    const path = this.#scoped(pathOf(callee));
    const method = keyOf(callee);
    const [first, second] = args;
    if (library.MACRO_MAKERS.has(path)) {
      const inner = this.#apart(second);
      const names = first?.type === 'ArrayExpression' ? first.elements.map(stringOf) : [stringOf(first)];
      for (const name of names) this.host.defineMacro(name, inner, second);
      return;
    }
    if (path === 'Template.add') {
      this.host.define('?', this.#apart(second));
      return;
    }
    this.#addEffectsOf(callee, args, footprint);
    if (callee.type !== 'MemberExpression' || pathOf(callee.object) === 'setup') this.#add([callee], 'read', footprint);
    else {
      this.#mentionMember(callee, footprint);
      const isChanging = library.CHANGING_METHODS.has(method ?? '') || usage === 'change' || usage === 'write';
      const isReading = library.READING_METHODS.has(method ?? '');
      const isStoreTest = method === 'hasOwnProperty';
      this.#add(
        [callee.object],
        isChanging ? 'change' : isStoreTest ? 'read' : isReading ? 'escape' : 'call',
        footprint,
      );
      if (callee.computed) this.#add([callee.property], 'read', footprint);
    }
    if (path === 'Object.assign') this.#add([first], 'change', footprint);
    this.#add(
      path === 'Object.assign' ? args.slice(1) : args,
      library.INSPECTORS.test(path) ? 'read' : 'escape',
      footprint,
    );
  }

  /** What a call does by itself, apart from what its callee and arguments touch. */
  #addEffectsOf(callee: AnyNode, [first, second]: readonly AnyNode[], footprint: Footprint): void {
    const path = this.#scoped(pathOf(callee));
    const method = keyOf(callee);
    const named = stringOf(first);
    const { traits } = footprint;
    if (path === 'Story.get' && first && named === undefined && !REFRESH.test(pathOf(first))) traits.add('looks-up');
    if (library.LINK_MAKERS.has(path)) traits.add('renders');
    const root = named?.replace(/[.[].*/s, '');
    const isSetter = library.SETTERS.has(path) && second !== undefined;
    if (isSetter && root === 'trail') this.#jump('jumps-anywhere', callee, footprint);
    else if (isSetter && root === undefined) traits.add('sets-by-name');
    else if (isSetter) footprint.writes.add(root!);
    else if (library.GETTERS.has(path)) footprint.escapes.add(root ?? '*');
    else if (library.JUMPS.has(path) || library.LINK_MAKERS.has(path)) {
      const target = library.JUMPS.has(path) || !second ? first : second;
      const isRefresh = target !== undefined && REFRESH.test(pathOf(target));
      const trait = stringOf(target) !== undefined || isRefresh ? 'jumps' : 'jumps-anywhere';
      if (library.JUMPS.has(path) && !(isRefresh && pathOf(target) !== 'previous()'))
        this.#jump(trait, callee, footprint);
      else traits.add(trait);
    } else if (library.RETREATS.has(path)) this.#force(callee, footprint);
    else if (library.EVALUATORS.has(path)) traits.add('evaluates');
    else if (library.INTERPRETERS.has(path)) traits.add('interprets');
    else if (method?.startsWith('wiki') || path === 'Wikifier') traits.add('renders');
    else if (library.PROMPTS.has(path)) traits.add('input');
    else if (library.CHANCE.test(path)) traits.add('chance');
    else if (/^(?:setup\.)?[\w$]+$/.test(path) && !library.GLOBALS.has(path)) footprint.calls.add(method ?? path);
  }
}
