// A YAML document as plain data, with where each part of it was written.
import { type Alias, isAlias, isMap, isScalar, isSeq, type ParsedNode, type YAMLMap } from 'yaml';
import { isObject, type JsonObject, type JsonPath, setOwn, valueAt } from '../../model/document.js';
import type { Place, Span } from '../../model/finding.js';
import { formatNumber, quote } from '../../util/text.js';
import type { Parsed } from '../json/parse.js';
import { MAX_DEPTH, MAX_REPEATED_KEYS, MAX_YAML_TOKENS, pastLimit, tooDeep } from '../limits.js';
import { syntaxFault } from '../unreadable.js';
import { Unreadable } from './parse.js';

/** Beyond one value for each character of the file, or each token that a file may have. */
const MAX_VALUES_FROM_ALIASES = 200_000;

type MaybeNode = ParsedNode | null;

interface Mark {
  readonly key: MaybeNode;
  readonly value: MaybeNode;
  readonly isMerged?: boolean;
}

const spanOf = ({ range }: ParsedNode): Span => ({ start: range[0], end: range[1] });

export class YamlTree {
  readonly value: unknown;
  readonly repeats: Parsed['repeats'][number][] = [];
  readonly #marks = new Map<object, Map<string, Mark>>();
  readonly #lists = new Map<object, readonly MaybeNode[]>();
  readonly #anchored = new Map<Alias, ParsedNode | undefined>();
  readonly #repeated = new Set<ParsedNode>();
  #valuesLeft: number;
  #latestAlias = 0;

  constructor(private readonly root: ParsedNode) {
    this.#findAnchors(root, new Map());
    this.#valuesLeft = Math.min(root.range[2], MAX_YAML_TOKENS) + MAX_VALUES_FROM_ALIASES;
    this.value = this.#convert(root, [], 0);
  }

  /** An entry's value as it was typed, if that was a scalar without quotes. */
  plainText(parent: object, key: string): string | undefined {
    const node = this.#resolve(this.#markOf(parent, key)?.value ?? null);
    return isScalar(node) && node.type === 'PLAIN' && node.tag === undefined ? node.source : undefined;
  }

  locate({ path, on }: Place): Span {
    let span = { start: this.root.range[0], end: this.root.range[0] + 1 };
    let parent = this.value;
    for (const [depth, step] of path.entries()) {
      const mark = this.#markOf(parent as object, String(step));
      if (!mark) break;
      const { key, value } = mark;
      const isLast = depth === path.length - 1;
      // A block starts on the line after its name, where it would look like its own first entry.
      const isSeen = value && value.range[1] > value.range[0] && !((isMap(value) || isSeq(value)) && !value.flow);
      const node = (on === 'key' && isLast) || !isSeen ? (key ?? value) : value;
      if (node) span = spanOf(node);
      parent = valueAt(parent, [step]);
    }
    return span;
  }

  #markOf(parent: object, key: string): Mark | undefined {
    const value = this.#lists.get(parent)?.[Number(key)];
    return value === undefined ? this.#marks.get(parent)?.get(key) : { key: null, value };
  }

  #findAnchors(node: MaybeNode, anchors: Map<string, ParsedNode>): void {
    if (isAlias(node)) this.#anchored.set(node, anchors.get(node.source));
    else if (node?.anchor) anchors.set(node.anchor, node);
    if (isSeq(node)) for (const item of node.items) this.#findAnchors(item, anchors);
    if (!isMap(node)) return;
    for (const { key, value } of node.items) {
      this.#findAnchors(key, anchors);
      this.#findAnchors(value, anchors);
    }
  }

  #resolve(node: MaybeNode): MaybeNode {
    if (!isAlias(node)) return node;
    this.#latestAlias = node.range[0];
    const target = this.#anchored.get(node);
    if (target) return target;
    const message = `The alias ${quote(`*${node.source}`)} has no anchor above it.`;
    throw new Unreadable(syntaxFault(message, 'Put text that starts with * in quotes.', node.range[0], node.range[1]));
  }

  #convert(written: MaybeNode, path: JsonPath, depth: number): unknown {
    const node = this.#resolve(written);
    if (--this.#valuesLeft < 0) {
      const message = `Aliases repeat more than ${formatNumber(MAX_VALUES_FROM_ALIASES)} values, which is the limit.`;
      throw new Unreadable(pastLimit(message, 'Use fewer aliases inside aliases.', this.#latestAlias));
    }
    if (isScalar(node)) return typeof node.value === 'number' && !/\d/.test(node.source) ? node.source : node.value;
    if (!isMap(node) && !isSeq(node)) return null;
    if (depth >= MAX_DEPTH) throw new Unreadable(tooDeep(written!.range[0]));
    if (isMap(node)) return this.#convertMap(node, path, depth);
    const list = node.items.map((item, index) => this.#convert(item, [...path, index], depth + 1));
    this.#lists.set(list, node.items);
    return list;
  }

  /** A name is what was typed: `007` is not 7, and `no` is not false. */
  #nameOf(key: MaybeNode): string {
    const node = this.#resolve(key);
    if (node === null || isScalar(node)) return node?.source ?? '';
    throw new Unreadable(syntaxFault('A name here is a list or a table.', 'Put the name in quotes.', node.range[0]));
  }

  #convertMap(node: YAMLMap.Parsed, path: JsonPath, depth: number): JsonObject {
    const object: JsonObject = {};
    const marks = new Map<string, Mark>();
    this.#marks.set(object, marks);
    for (const { key, value } of node.items) {
      const name = this.#nameOf(key);
      if (name === '<<' && isScalar(key) && key.type === 'PLAIN') {
        const sources = [this.#convert(value, path, depth + 1)].flat();
        if (sources.every(isObject)) {
          for (const source of sources) this.#merge(source, object, marks);
          continue;
        }
      }
      const earlier = marks.get(name);
      if (earlier?.key && !earlier.isMerged) this.#repeat([...path, name], earlier.key, key);
      marks.set(name, { key, value });
      setOwn(object, name, this.#convert(value, [...path, name], depth + 1));
    }
    return object;
  }

  #merge(source: JsonObject, object: JsonObject, marks: Map<string, Mark>): void {
    for (const [name, mark] of this.#marks.get(source)!) {
      if (marks.has(name)) continue;
      marks.set(name, { ...mark, isMerged: true });
      setOwn(object, name, source[name]);
    }
  }

  #repeat(path: JsonPath, earlier: ParsedNode, key: ParsedNode): void {
    // An alias brings the same text round again.
    if (this.#repeated.has(key) || this.repeats.length >= MAX_REPEATED_KEYS) return;
    this.#repeated.add(key);
    this.repeats.push({ path, earlier: earlier.range[0], span: spanOf(key) });
  }
}
