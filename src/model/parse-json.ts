// V8's JSON.parse, as in Node 26, can misread a key that has an escape. It expects the key that an earlier object had
// in that place, and compares it with the text as written, cut to the decoded length: after "caf\\", "caf\u00e9" is
// read as "caf\\" too. The wrong key always holds a backslash, so a result without such a key is sound.

const ESCAPED_KEY = /\\.[^"\\]*"\s*:/;
const COLON_NEXT = /\s*:/y;

function hasBackslashInKey(root: unknown): boolean {
  for (const pending = [root]; pending.length > 0; ) {
    const value = pending.pop() as Record<string, unknown>;
    if (Array.isArray(value)) {
      for (const entry of value) if (typeof entry === 'object') pending.push(entry);
    } else if (typeof value === 'object') {
      for (const key in value) {
        if (key.includes('\\')) return true;
        if (typeof value[key] === 'object') pending.push(value[key]);
      }
    }
  }
  return false;
}

/** Parses valid JSON with a numbered stand-in for each key, and then puts the keys back. */
function parseWithStandIns(text: string): unknown {
  const keys: string[] = [];
  const parts: string[] = [];
  let copied = 0;
  let open = -1;
  for (const { 0: mark, index } of text.matchAll(/\\.|"/g)) {
    if (mark !== '"') continue;
    if (open === -1) {
      open = index;
      continue;
    }
    COLON_NEXT.lastIndex = index + 1;
    if (COLON_NEXT.test(text)) {
      parts.push(text.slice(copied, open), `"${keys.length}"`);
      copied = index + 1;
      keys.push(JSON.parse(text.slice(open, copied)));
    }
    open = -1;
  }
  return JSON.parse(parts.join('') + text.slice(copied), (_, value: unknown) =>
    typeof value !== 'object' || value === null || Array.isArray(value)
      ? value
      : Object.fromEntries(Object.entries(value).map(([standIn, entry]) => [keys[Number(standIn)], entry])),
  );
}

/** `JSON.parse`, with every key as it was written. */
export function parseJson(text: string): unknown {
  const value: unknown = JSON.parse(text);
  const mayBeMisread = text.includes('\\') && ESCAPED_KEY.test(text) && hasBackslashInKey(value);
  return mayBeMisread ? parseWithStandIns(text) : value;
}
