import { isObject, type JsonObject, type JsonPath, setOwn } from './document.js';
import type { Patch } from './finding.js';

/** A copy of a document with patches applied. What they do not touch is shared; a path that is gone is passed over. */
export function patched(document: JsonObject, patches: readonly Patch[]): JsonObject {
  const root = { ...document };
  const copies = new Set<unknown>([root]);
  const parentOf = (path: JsonPath): JsonObject | undefined => {
    let parent = root;
    for (const step of path.slice(0, -1)) {
      const child = Object.hasOwn(parent, step) ? parent[step] : undefined;
      if (!isObject(child) && !Array.isArray(child)) return undefined;
      const copy = (copies.has(child) ? child : Array.isArray(child) ? [...child] : { ...child }) as JsonObject;
      copies.add(copy);
      setOwn(parent, String(step), copy);
      parent = copy;
    }
    return parent;
  };

  const shortened = new Set<unknown[]>();
  for (const patch of patches) {
    const parent = parentOf(patch.path);
    const key = String(patch.path.at(-1));
    if (parent === undefined) continue;
    if (patch.op === 'set') setOwn(parent, key, patch.value);
    else if (Object.hasOwn(parent, key)) {
      if (patch.op === 'rename') setOwn(parent, patch.to, parent[key]);
      delete parent[key];
      if (Array.isArray(parent)) shortened.add(parent);
    }
  }
  // Holes are closed last, so that the positions in later patches stay true.
  for (const list of shortened) {
    const kept = list.filter(() => true);
    list.length = 0;
    for (const entry of kept) list.push(entry);
  }
  return root;
}
