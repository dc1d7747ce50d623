// Plays the part of SugarCube 2 that mapkit writes, from the Twee text alone. It throws on any other macro or markup.

const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
const MACRO = new RegExp(String.raw`^<<(/?\w+) ?((?:${STRING}|[^">])*)>>`);
const LINK_ARGUMENTS = new RegExp(`^(${STRING}|_\\w+) (?:(${STRING})|\`(.*)\`)$`);
const TOKEN = new RegExp(String.raw`${STRING}|[$.]?\w+|\S`, 'g');
const OPERATORS = { to: '=', is: '===', isnot: '!==', and: '&&', or: '||', not: '!', gte: '>=', lte: '<=', lt: '<' };
const WORDS = 'true false undefined function if return passage setup Math words place home'.split(' ');
const METHODS = ['.includes', '.pushUnique', '.count', '.clamp', '.trim', '.toLowerCase'];
const SIGN = /^(".*"|\d+|[()[\]{},;+?:-])$/s;
/** What SugarCube would take for a tag, a variable, a style, a comment, an entity, a heading or a list. */
const OTHER_MARKUP = /[<>`$_]|\[\[|\{\{\{|''|\/\/|\/[*%]|==|\^\^|~~|@@|"""|&(?!#\d+;)|^[!*#]/m;

function fail(what, text) {
  throw new Error(`Unknown ${what} in the story: ${text.slice(0, 80)}`);
}

/** As in SugarCube, code is JavaScript once its variables and word operators are replaced. */
function compileScript(source, isExpression = true) {
  const code = source.replace(TOKEN, (token, at) => {
    if (/^\$\w/.test(token)) return `page.variables.${token.slice(1)}`;
    if (/^_\w/.test(token)) return `page.temporary.${token.slice(1)}`;
    if (Object.hasOwn(OPERATORS, token)) return OPERATORS[token];
    const isOwnFunction = token[0] === '.' && source.endsWith('setup', at);
    return isOwnFunction || SIGN.test(token) || WORDS.includes(token) || METHODS.includes(token)
      ? token
      : fail('word', token);
  });
  // These three are SugarCube's own.
  const body = code
    .replace(/(page\.variables\.\w+)\.pushUnique\(passage\(\)\)/, '($1.includes(passage()) || $1.push(passage()))')
    .replace('].count(true)', '].filter((each) => each === true).length');
  const run = new Function('page', '{ setup, passage }', 'Math', isExpression ? `return (${body});` : body);
  return (page) => run(page, page, { clamp: (value, min, max) => Math.min(max, Math.max(min, value)) });
}

/** Markup as a function that writes to a page. The whole is read at once, so that no branch hides a fault. */
function compileMarkup(source, mayHaveHeading = false) {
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
    if (name === 'set' || name === 'run') return compileScript(argument, false);
    if (name === 'print') {
      const value = compileScript(argument);
      return (page) => compileMarkup(String(value(page) ?? fail('value', argument)))(page);
    }
    if (name === 'for') return readFor(argument);
    if (name === 'capture') return readCapture(argument);
    if (name === 'textbox') {
      const [, variable] = /^"_(\w+)" ""$/.exec(argument) ?? fail('textbox', argument);
      return (page) => Object.assign(page, { textbox: variable, temporary: { ...page.temporary, [variable]: '' } });
    }
    const [, label, quoted, computed] = (name === 'link' && LINK_ARGUMENTS.exec(argument)) || fail('macro', name);
    if (label[0] === '"') plain(JSON.parse(label));
    return linkTo(compileScript(quoted ?? computed), compileScript(label), readUntil('/link').run);
  }

  function readFor(argument) {
    const [, key, value, range] = /^_(\w+), _(\w+) range (.+)$/.exec(argument) ?? fail('loop', argument);
    const [listOf, { run }] = [compileScript(range), readUntil('/for')];
    return (page) => {
      for (const [at, member] of listOf(page).entries()) {
        Object.assign(page.temporary, { [key]: at, [value]: member });
        run(page);
      }
    };
  }

  /** The links inside see the variable as it is now, whenever they are clicked. */
  function readCapture(argument) {
    const [, variable] = /^_(\w+)$/.exec(argument) ?? fail('variable', argument);
    const { run } = readUntil('/capture');
    return (page) => {
      const first = page.links.length;
      run(page);
      for (const link of page.links.slice(first)) link.captured = { [variable]: page.temporary[variable] };
    };
  }

  function readHeading() {
    const write = compileMarkup(take(/^!(.*)\n?/)[1]);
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
  for (const name of ['StoryData', 'StoryTitle', 'StoryMap']) sources.delete(name);
  const passages = new Map([...sources].map(([name, source]) => [name, compileMarkup(source, true)]));

  return () => {
    let current: string;
    const page = { variables: {}, setup: {}, passage: () => current, temporary: {}, text: [], links: [] };
    const show = (name) => {
      if (!passages.has(name)) fail('passage', name);
      current = name;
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
        const { target, onClick, captured } = page.links.find((link) => link.label === label);
        Object.assign(page.temporary, captured);
        onClick(page);
        show(target);
      },
    };
  };
}
