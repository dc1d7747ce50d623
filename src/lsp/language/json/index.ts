// A native map, classic or full.
import type { NamedText } from '../../../formats/source-files.js';
import type { JsonObject } from '../../../model/document.js';
import type { Span } from '../../../model/finding.js';
import { isName } from '../../../semantics/written-names.js';
import { quote } from '../../../util/text.js';
import { type Language, touches } from '../language.js';
import { outlineOf } from './outline.js';
import { renameInJson } from './rename.js';
import { fieldOf, resolved, schemasAlong } from './schema.js';
import { summarise } from './summaries.js';
import { insideOf, type JsonToken, tokenize } from './tokens.js';
import { buildTree, type JsonNode, pathOf, tokenAt } from './tree.js';
import { formOf, type MapNameKind, WrittenMap } from './written-map.js';

interface Named {
  readonly kind: MapNameKind;
  readonly name: string;
  readonly span: Span;
}

function namedAt(map: WrittenMap, node: JsonNode, token: JsonToken, offset: number): Named | undefined {
  const path = pathOf(node);
  const isKey = node.key === token;
  const written = isKey ? node.step : node.value;
  if (!isName(written) || (path[0] === '$schema' && !node.children)) return undefined;
  const name = String(written);
  const kind = map.kindAt(path, isKey ? 'key' : 'value');
  if (kind) return { kind: kind === 'place' ? map.kindOfPlace(name) : kind, name, span: insideOf(token) };
  const braced = isKey ? undefined : map.placeholdersIn(token).find((span) => touches(span, offset));
  if (!braced || !map.kindAt(path, 'placeholder') || !map.definitionOf('counter', braced.name)) return undefined;
  return { kind: 'counter', name: braced.name, span: { start: braced.start, end: braced.end } };
}

function descriptionOf({ document, isFull }: WrittenMap, node: JsonNode): string | undefined {
  const field = fieldOf(schemasAlong(document, isFull, pathOf(node.parent!)).at(-1)!, node.step);
  return field && resolved(field, node.value).description;
}

/** Undefined for JSON that is no native map. */
export function jsonLanguage(file: NamedText): Language | undefined {
  const tree = buildTree(file.text, tokenize(file.text));
  const form = tree && formOf(tree.root.value as JsonObject);
  if (!form) return undefined;
  const map = new WrittenMap(file.text, tree, form === 'full');

  return {
    subjectAt(offset) {
      const place = tokenAt(map.root, offset);
      const named = place && namedAt(map, ...place, offset);
      return named && { ...named, mentions: map.mentionsOf(named.kind, named.name) };
    },
    summaryAt(offset) {
      const [node, token] = tokenAt(map.root, offset) ?? [];
      if (!node || !token) return undefined;
      const named = namedAt(map, node, token, offset);
      if (named) return { span: named.span, ...summarise(map, named.kind, named.name) };
      const text = node.key === token ? descriptionOf(map, node) : undefined;
      return text === undefined
        ? undefined
        : { span: insideOf(token), title: `Field ${quote(String(node.step))}`, text };
    },
    outline: () => outlineOf(map),
    rename: ({ kind, name }, to) => renameInJson(file, kind as MapNameKind, name, to),
  };
}
