// Plays the part of SugarCube 2 that mapkit writes, from the Twee text alone. It throws on any other macro or markup.

const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
const MACRO = new RegExp(String.raw`^<<(/?\w+) ?((?:${STRING}|[^">])*)>>`);
const LINK_ARGUMENTS = new RegExp(`^(${STRING}) (?:(${STRING})|\`(.*)\`)$`);
const TOKEN = new RegExp(String.raw`${STRING}|[$.]?\w+|\S`, 'g');
const OPERATORS = { to: '=', is: '===', and: '&&', or: '||', not: '!' };
const PLAIN_TOKEN = /^(".*"|true|false|function|return|passage|setup|\.is\w+|\.includes|\.pushUnique|[()[\]{},;])$/s;
/** What SugarCube would take for a tag, a variable, a style, a comment, an entity, a heading or a list. */
const OTHER_MARKUP = /[<>`$_]|\[\[|\{\{\{|''|\/\/|\/[*%]|==|\^\^|~~|@@|"""|&(?!#\d+;)|^[!*#]/m;

function fail(what, text) {
  throw new Error(`Unknown ${what} in the story: ${text.slice(0, 80)}`);
}

/** As in SugarCube, an expression is JavaScript once its variables and word operators are replaced. */
function compileScript(source) {
  const code = source.replace(TOKEN, (token) => {
    if (/^\$\w/.test(token)) return `variables.${token.slice(1)}`;
    if (/^_\w/.test(token)) return `temporary.${token.slice(1)}`;
    if (Object.hasOwn(OPERATORS, token)) return OPERATORS[token];
    return PLAIN_TOKEN.test(token) ? token : fail('word', token);
  });
  const body = code.replace(/^(\S+)\.pushUnique\((.*)\)$/, '$1.includes($2) || $1.push($2)');
  return new Function('{ variables, temporary, setup, passage }', `return (${body});`);
}

/** Markup as a function that writes to a page. The whole is read at once, so that no branch hides a fault. */
function compileMarkup(source) {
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
    if (name === 'set' || name === 'run') return compileScript(argument);
    if (name === 'print') {
      const value = compileScript(argument);
      return (page) => compileMarkup(value(page))(page);
    }
    const [, label, quoted, computed] = (name === 'link' && LINK_ARGUMENTS.exec(argument)) || fail('macro', name);
    return linkTo(compileScript(quoted ?? computed), JSON.parse(label), readUntil('/link').run);
  }

  function readProse() {
    const [, label, target] = take(/^\[\[(\w+|"[^"]*")->([^\]|]+)\]\]/) ?? [];
    if (label) return linkTo(() => target, label.replaceAll('"', '').replaceAll('_', '&#95;'));
    const words = take(/^<br>/) ? '\n' : plain((take(/^(?:(?!<|\[\[).)+/s) ?? fail('markup', rest))[0]);
    return (page) => page.text.push(words);
  }

  return readUntil().run;
}

function plain(prose) {
  if (OTHER_MARKUP.test(prose)) fail('markup', prose);
  return prose.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
}

function linkTo(targetOf, markup, onClick = () => {}) {
  const label = plain(markup);
  return (page) => {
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
  const passages = new Map(
    [...sources].map(([name, source]) => {
      const [, heading, body] = /^(?:!(.*)\n?)?([\s\S]*)$/.exec(source);
      return [name, { heading: plain(heading ?? ''), render: compileMarkup(body) }];
    }),
  );

  return () => {
    let current: string;
    const page = { variables: {}, setup: {}, passage: () => current, temporary: {}, text: [], links: [] };
    const show = (name) => {
      if (!passages.has(name)) fail('passage', name);
      current = name;
      Object.assign(page, { temporary: {}, text: [], links: [] });
      for (const part of ['PassageHeader', name, 'PassageFooter']) passages.get(part)?.render(page);
    };
    passages.get('StoryInit').render(page);
    show(start);
    return {
      heading: () => passages.get(current).heading,
      text: () => page.text.join(''),
      links: () => page.links.map(({ label, target }) => ({ label, isBroken: !passages.has(target) })),
      click(label) {
        const { target, onClick } = page.links.find((link) => link.label === label);
        onClick(page);
        show(target);
      },
    };
  };
}
