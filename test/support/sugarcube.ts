// Plays the part of SugarCube 2 that mapkit writes, from the Twee text alone. It throws on any other macro or markup.

const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
const MACRO = new RegExp(String.raw`^<<(/?\w+) ?((?:${STRING}|[^">])*)>>`);
const ARGUMENT = new RegExp(String.raw`\s*(?:(${STRING}|\$\w+|\d+|null)|\x60([^\x60]*)\x60)`, 'gy');
const TOKEN = new RegExp(String.raw`${STRING}|[$.]?\w+|\S`, 'g');
const OPERATORS = { to: '=', is: '===', isnot: '!==', and: '&&', or: '||', not: '!', gte: '>=', lte: '<=', lt: '<' };
const WORDS = 'true false null undefined passage hasVisited Math'.split(' ');
const METHODS = ['.min', '.max', '.trim', '.toLowerCase'];
const SIGN = /^(".*"|\d+|[()[\],+?:-])$/s;
/** What SugarCube would take for a tag, a variable, a style, a comment, an entity, a heading or a list. */
const OTHER_MARKUP = /[<>`$_\\]|\[\[|\{\{\{|''|\/\/|\/[*%]|==|\^\^|~~|@@|"""|&(?!#\d+;)|^[!*#]/m;

function fail(what, text) {
  throw new Error(`Unknown ${what} in the story: ${text.slice(0, 80)}`);
}

/** As in SugarCube, code is JavaScript once its variables and word operators are replaced. */
function compileScript(source, isExpression = true) {
  const code = source.replace(TOKEN, (token) => {
    if (/^\$\w/.test(token)) return `page.variables.${token.slice(1)}`;
    if (/^_\w/.test(token)) return `page.temporary.${token.slice(1)}`;
    if (Object.hasOwn(OPERATORS, token)) return OPERATORS[token];
    return SIGN.test(token) || WORDS.includes(token) || METHODS.includes(token) ? token : fail('word', token);
  });
  const run = new Function('page', '{ passage, hasVisited }', isExpression ? `return (${code});` : code);
  return (page) => run(page, page);
}

/** A macro's arguments are strings, numbers, variables and expressions in backquotes. */
function compileArguments(source) {
  const found = [...source.matchAll(ARGUMENT)];
  if (found.map(([whole]) => whole).join('') !== source) fail('arguments', source);
  return found.map(([, simple, quoted]) => compileScript(simple ?? quoted));
}

/** Runs with some temporary variables changed, and then puts them back. */
function shadowing(page, shadows, run) {
  const before = Object.keys(shadows).map((name) => [name, page.temporary[name]]);
  Object.assign(page.temporary, shadows);
  run(page);
  Object.assign(page.temporary, Object.fromEntries(before));
}

/** Markup as a function that writes to a page. The whole is read at once, so that no branch hides a fault. */
function compileMarkup(source, widgets, mayHaveHeading = false) {
  let rest = source;
  const take = (pattern) => {
    const found = pattern.exec(rest);
    if (found) rest = rest.slice(found[0].length);
    return found;
  };

  function readUntil(...closers) {
    const steps = [];
    const run = (page) => {
      for (const step of steps) step(page);
    };
    if (rest[0] === '!' && mayHaveHeading) steps.push(readHeading());
    while (rest !== '') {
      // A backslash joins two lines.
      if (take(/^\\\n/)) {
        if (rest[0] === '!' && mayHaveHeading) steps.push(readHeading());
        continue;
      }
      const [, name, argument] = take(MACRO) ?? [];
      if (closers.includes(name)) return { run, name, argument };
      steps.push(name ? readMacro(name, argument) : readProse());
    }
    return closers.length === 0 ? { run } : fail('end', source);
  }

  function readIf(condition) {
    const holds = compileScript(condition);
    const { run, name, argument } = readUntil('elseif', 'else', '/if');
    const otherwise = name === 'elseif' ? readIf(argument) : name === 'else' ? readUntil('/if').run : undefined;
    return (page) => (holds(page) ? run(page) : otherwise?.(page));
  }

  function readMacro(name, argument) {
    if (name === 'if') return readIf(argument);
    if (name === 'set') return compileScript(argument, false);
    if (name === 'print') {
      const value = compileScript(argument);
      return (page) => compileMarkup(String(value(page) ?? fail('value', argument)), widgets)(page);
    }
    if (name === 'widget') return readWidget(argument);
    if (widgets.has(name)) return readCall(name, argument);
    if (name === 'include') {
      const [target] = compileArguments(argument);
      return (page) => page.include(target(page));
    }
    if (name === 'textbox') {
      const [, variable] = /^"_(\w+)" ""$/.exec(argument) ?? fail('textbox', argument);
      return (page) => Object.assign(page, { textbox: variable, temporary: { ...page.temporary, [variable]: '' } });
    }
    if (name !== 'link') fail('macro', name);
    const [labelOf, targetOf] = compileArguments(argument);
    if (argument[0] === '"') plain(labelOf({}));
    return linkTo(targetOf, labelOf, readUntil('/link').run);
  }

  function readWidget(argument) {
    const [, name] = /^"(\w+)"(?: container)?$/.exec(argument) ?? fail('widget', argument);
    widgets.get(name).run = readUntil('/widget').run;
    return () => {};
  }

  /** A widget has its arguments in `_args` and, if it is a container, the markup inside it in `_contents`. */
  function readCall(name, argument) {
    const [widget, values, inside] = [widgets.get(name), compileArguments(argument), rest];
    if (widget.isContainer) readUntil(`/${name}`);
    const contents = widget.isContainer && { contents: inside.slice(0, inside.indexOf(`<</${name}>>`)) };
    return (page) => {
      const [shadows, first] = [{ args: values.map((value) => value(page)), ...contents }, page.links.length];
      shadowing(page, shadows, widget.run);
      // Its links see these as they are now, whenever they are clicked.
      for (const link of page.links.slice(first)) link.shadows = { ...shadows, ...link.shadows };
    };
  }

  function readHeading() {
    const write = compileMarkup(take(/^!(.*)\n?/)[1], widgets);
    return (page) => {
      const first = page.text.length;
      write(page);
      page.heading = page.text.splice(first).join('');
    };
  }

  function readProse() {
    const [, label, target] = take(/^\[\[(\w+|"[^"]*")->([^\]|]+)\]\]/) ?? [];
    if (label)
      return linkTo(
        () => target,
        () => label.replaceAll('"', '').replaceAll('_', '&#95;'),
      );
    const words = take(/^<br>/) ? '\n' : plain((take(/^(?:(?!<|\[\[).)+/s) ?? fail('markup', rest))[0]);
    return (page) => page.text.push(words);
  }

  return readUntil().run;
}

function plain(prose) {
  if (OTHER_MARKUP.test(prose)) fail('markup', prose);
  return prose.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
}

function linkTo(targetOf, markupOf, onClick = () => {}) {
  return (page) => {
    const label = plain(markupOf(page));
    page.text.push(label);
    page.links.push({ label, target: targetOf(page), onClick });
  };
}

function passagesOf(twee) {
  const passages = twee.split(/^:: /m).slice(1);
  return new Map(
    passages.map((passage) => {
      const [, name, body] = /^((?:\\.|[^\\[{\n])*).*\n([\s\S]*)$/.exec(passage);
      return [name.trim().replace(/\\(.)/g, '$1'), body.trimEnd()];
    }),
  );
}

/** Reads a story, and gives a function that starts a game of it. */
export function loadSugarCube(twee) {
  const sources = passagesOf(twee);
  const { format, start } = JSON.parse(sources.get('StoryData'));
  if (format !== 'SugarCube') fail('format', format);
  for (const name of ['StoryData', 'StoryTitle']) sources.delete(name);
  const defined = /^:: .*\[widget\]\n((?:(?!^:: )[\s\S])*)/m
    .exec(twee)?.[1]
    .matchAll(/<<widget "(\w+)"( container)?>>/g);
  const widgets = new Map([...(defined ?? [])].map(([, name, isContainer]) => [name, { isContainer }]));
  const passages = new Map([...sources].map(([name, source]) => [name, compileMarkup(source, widgets, true)]));

  return () => {
    const history = [];
    const page = {
      variables: {},
      temporary: {},
      text: [],
      links: [],
      passage: () => history.at(-1),
      hasVisited: (name) => history.includes(name),
      include: (name) => (passages.get(name) ?? fail('passage', name))(page),
    };
    const show = (name) => {
      if (!passages.has(name)) fail('passage', name);
      history.push(name);
      Object.assign(page, { temporary: {}, text: [], links: [], heading: '', textbox: undefined });
      for (const part of ['PassageHeader', name, 'PassageFooter']) passages.get(part)?.(page);
    };
    passages.get('StoryInit')(page);
    show(start);
    return {
      heading: () => page.heading,
      caption() {
        const sidebar = { ...page, text: [] };
        passages.get('StoryCaption')?.(sidebar);
        return sidebar.text.join('').split('\n').filter(Boolean);
      },
      hasTextbox: () => page.textbox !== undefined,
      fill(words) {
        page.temporary[page.textbox] = words;
      },
      text: () => page.text.join(''),
      links: () => page.links.map(({ label, target }) => ({ label, isBroken: !passages.has(target) })),
      click(label) {
        const { target, onClick, shadows = {} } = page.links.find((link) => link.label === label);
        shadowing(page, shadows, onClick);
        show(target);
      },
    };
  };
}
