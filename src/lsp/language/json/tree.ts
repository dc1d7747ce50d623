// A tree of any JSON text, however broken. The map's own reader stops at the first fault, as a verdict must.
import { PYTHON_WORDS } from '../../../formats/json/scan.js';
import { MAX_DEPTH } from '../../../formats/limits.js';
import { type JsonObject, type JsonPath, jsonValueOf, setOwn } from '../../../model/document.js';
import { touches } from '../language.js';
import { isScalar, type JsonToken, textOf } from './tokens.js';

/** A member of an object, an entry of a list, or the whole document. */
export interface JsonNode {
  readonly parent: JsonNode | undefined;
  readonly step: string | number;
  readonly key: JsonToken | undefined;
  /** The value's only token, or its opening bracket. Undefined while there is no value. */
  first: JsonToken | undefined;
  end: number;
  value: unknown;
  /** Of two with one key, the last that has a value. */
  children: Map<string, JsonNode> | undefined;
}

export interface JsonTree {
  readonly root: JsonNode;
  /** The one whose key or value is being typed. */
  readonly typed: JsonNode | undefined;
}

export function pathOf(node: JsonNode): JsonPath {
  return node.parent ? [...pathOf(node.parent), node.step] : [];
}

export function nodeAt(root: JsonNode, path: JsonPath): JsonNode | undefined {
  return path.reduce<JsonNode | undefined>((node, step) => node?.children?.get(String(step)), root);
}

export function childrenOf(node: JsonNode | undefined): JsonNode[] {
  return [...(node?.children?.values() ?? [])];
}

/** The key or the scalar value at an offset. */
export function tokenAt(parent: JsonNode, offset: number): [JsonNode, JsonToken] | undefined {
  const node = childrenOf(parent).find(({ key, first, end }) => touches({ start: (key ?? first)!.start, end }, offset));
  const token = [node?.key, node?.first].find((each) => each && isScalar(each) && touches(each, offset));
  return node && (token ? [node, token] : tokenAt(node, offset));
}

/** The document, or else an object that has lost its key. */
const topOf = (node: JsonNode): JsonNode => (node.parent ? topOf(node.parent) : node);

export function isBalanced(tokens: readonly JsonToken[]): boolean {
  const closers: string[] = [];
  for (const { kind } of tokens) {
    if (kind === '{' || kind === '[') closers.push(kind === '{' ? '}' : ']');
    else if ((kind === '}' || kind === ']') && closers.pop() !== kind) return false;
  }
  return closers.length === 0;
}

function newNode(parent: JsonNode | undefined, step: string | number, key?: JsonToken): JsonNode {
  return { parent, step, key, first: undefined, end: 0, value: undefined, children: undefined };
}

class TreeBuilder {
  typedNode: JsonNode | undefined;
  readonly root: JsonNode = newNode(undefined, '');
  /** The objects and lists that have begun, outermost first. */
  private readonly open: JsonNode[] = [];
  /** A member that has its key and no value yet. */
  private waiting: JsonNode | undefined;
  /** Where brackets do not pair up, the layout tells which are missing. */
  private readonly followsIndents: boolean;

  constructor(
    private readonly text: string,
    private readonly tokens: readonly JsonToken[],
    private readonly typed: JsonToken | undefined,
  ) {
    this.followsIndents = !isBalanced(tokens) && tokens.some(({ indent }) => indent > 0);
  }

  /** False if the text is nested past the limit. */
  build(): boolean {
    const { tokens, open } = this;
    this.begin(this.root, tokens[0]!, {});
    for (let at = 1; at < tokens.length && open.length <= MAX_DEPTH; at++) {
      const token = tokens[at]!;
      if (token.kind === '}' || token.kind === ']') this.addCloser(token);
      else if (token.kind === ',') this.waiting = undefined;
      else if (token.kind !== ':') this.addEntry(token, tokens[at - 1]!, tokens[at + 1]);
      open.at(-1)!.end = token.end;
    }
    if (open.length > MAX_DEPTH) return false;
    this.closeWhile(() => true);
    return true;
  }

  private begin(node: JsonNode, first: JsonToken, value: JsonObject | unknown[]): void {
    node.children = new Map();
    this.fill(node, first, value);
    this.open.push(node);
  }

  /** What is being typed is left out of the document, so that it is not offered as a name. */
  private fill(node: JsonNode, first: JsonToken, value: unknown): void {
    node.first = first;
    node.end = first.end;
    node.value = first === this.typed ? undefined : value;
    if (first === this.typed) this.typedNode = node;
    const { parent, step, key } = node;
    if (!parent || (key && key === this.typed)) return;
    parent.children!.set(String(step), node);
    setOwn(parent.value as JsonObject, String(step), node.value);
  }

  /** The document itself stays open, so that a bracket too many loses nothing. */
  private closeWhile(isOver: (inner: JsonNode) => boolean): void {
    const { open } = this;
    while (open.length > 1 && isOver(open.at(-1)!)) {
      const { end } = open.pop()!;
      open.at(-1)!.end = end;
      this.waiting = undefined;
    }
  }

  private addCloser(token: JsonToken): void {
    this.waiting = undefined;
    if (this.followsIndents) {
      if (token.beginsLine) this.closeWhile(({ first }) => first!.indent > token.indent);
      // It may be one too many. If it is not, the next line's indent closes as much.
      if (this.open.at(-1)!.first!.indent < token.indent) return;
    }
    const closed = this.open.findLastIndex(({ value }) => Array.isArray(value) === (token.kind === ']'));
    if (closed < 1 || (token.kind === ']' && this.open.length - closed > 2)) return;
    this.closeWhile(() => this.open.length > closed + 1);
    this.open.at(-1)!.end = token.end;
    this.closeWhile(() => this.open.length > closed);
  }

  private addEntry(token: JsonToken, previous: JsonToken, next: JsonToken | undefined): void {
    const isKey = isScalar(token) && next?.kind === ':';
    const isValue = previous.kind === ':' && !isKey;
    if (this.followsIndents && token.beginsLine && !isValue) {
      const { waiting } = this;
      if (isKey && waiting && waiting.key!.indent < token.indent) this.beginUnopened(waiting);
      this.closeWhile(({ first }) => first!.indent >= token.indent);
    }
    if (isKey) this.closeWhile(({ value }) => Array.isArray(value));
    const parent = this.open.at(-1)!;
    const { waiting } = this;
    this.waiting = undefined;
    if (Array.isArray(parent.value)) this.addValue(newNode(parent, parent.value.length), token);
    else if (waiting && !isKey && (isValue || !token.beginsLine || !isScalar(token))) this.addValue(waiting, token);
    else if (isScalar(token)) {
      this.waiting = newNode(parent, textOf(this.text, token), token);
      if (token === this.typed) this.typedNode = this.waiting;
    } else {
      // With no key it is no part of the document, but its brackets count.
      this.addValue(newNode(undefined, ''), token);
    }
  }

  /** An object whose `{` is missing. */
  private beginUnopened(node: JsonNode): void {
    this.begin(node, { ...node.key!, kind: '{', start: node.key!.end }, {});
    this.waiting = undefined;
  }

  private addValue(node: JsonNode, token: JsonToken): void {
    if (!isScalar(token)) {
      this.begin(node, token, token.kind === '{' ? {} : []);
      return;
    }
    const written = textOf(this.text, token);
    this.fill(node, token, token.kind === 'word' ? jsonValueOf(PYTHON_WORDS.get(written) ?? written) : written);
  }
}

/** Undefined unless the text begins an object. `typed` is the token that is being completed. */
export function buildTree(text: string, tokens: readonly JsonToken[], typed?: JsonToken): JsonTree | undefined {
  if (tokens[0]?.kind !== '{') return undefined;
  const builder = new TreeBuilder(text, tokens, typed);
  if (!builder.build()) return undefined;
  const { root, typedNode } = builder;
  return { root, typed: typedNode && topOf(typedNode) === root ? typedNode : undefined };
}
