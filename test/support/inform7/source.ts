// Inform 7 source text as assertions and rules.

export function fail(what, text) {
  throw new Error(`Unknown ${what} in the story: ${text}`);
}

/** Calls the first of `forms`, each a pattern and a function of its groups, that fits the whole of `text`. */
export function match(what, text, forms) {
  for (const [pattern, make] of forms) {
    const found = pattern.exec(text);
    if (found) return make(...found.slice(1));
  }
  return fail(what, text);
}

/** Each line is a phrase with the lines indented under it. Only a rule's last line ends in a full stop. */
function outlineOf(lines) {
  const open = [[]];
  for (const [at, line] of lines.entries()) {
    const [, tabs, words, mark] = /^(\t*)(.*)(.)$/.exec(line);
    const next = lines[at + 1]?.search(/[^\t]/);
    const wanted = next === undefined ? '.' : next > tabs.length ? ':' : ';';
    const isClosedByText = wanted === '.' && mark === '"';
    if ((mark !== wanted && !isClosedByText) || next > tabs.length + 1) fail('punctuation', line);
    const phrase = { words: isClosedByText ? words + mark : words, body: [] };
    open[tabs.length].push(phrase);
    open[tabs.length + 1] = phrase.body;
  }
  return open[0][0];
}

/** Quoted text is moved to `texts`, and `"7"` stands for the one at 7, so that no pattern can look inside it. */
export function readSource(source) {
  const [texts, assertions, rules] = [[], [], []];
  const bare = source.replace(/"([^"]*)"|\[[^\]]*\]/g, (_, text) =>
    text === undefined ? '' : `"${texts.push(text) - 1}"`,
  );
  for (const paragraph of bare.trim().split(/\n{2,}/)) {
    const lines = paragraph.split('\n');
    if (lines[0].endsWith(':')) rules.push(outlineOf(lines));
    else if (!/^("0"|Part \d+ - .*)$/.test(paragraph)) {
      if (!paragraph.endsWith('.')) fail('punctuation', paragraph);
      assertions.push(...paragraph.slice(0, -1).split(/\.\s/));
    }
  }
  return { texts, assertions, rules };
}
