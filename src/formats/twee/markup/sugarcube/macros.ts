// SugarCube's own macros, by name.
import { append, assign, isPrompt, literal, stringIn, variable } from '../nodes.js';
import { choose, conditional, loop, print, set } from './code-macros.js';
import { input } from './input-macros.js';
import { button, goBack, offerOnce, reveal, toPassage } from './link-macros.js';
import { type SugarCubeMacro, silent, valuesOf } from './macro-call.js';
import { alter, redo } from './region-macros.js';

const inline: SugarCubeMacro = ({ out, body }) => append(out, body());

/** They change only how the story looks or sounds. Some come from libraries that many stories add. */
const PRESENTATION = `addclass removeclass toggleclass copy break continue audio cacheaudio createaudiogroup
  createplaylist masteraudio playlist removeaudiogroup removeplaylist waitforaudio track setplaylist stopallaudio
  bookmark volume`.split(/\s+/);

const BY_NAMES: Record<string, SugarCubeMacro> = {
  'set run remember': set,
  'print = -': print,
  if: conditional,
  switch: choose,
  for: loop,
  'link button click': button,
  'linkappend linkprepend linkreplace': reveal,
  'back return': goBack,
  'choice actions': offerOnce,
  'goto include display': toPassage,
  'append prepend replace remove': alter,
  'do redo': redo,
  'textbox numberbox textarea checkbox radiobutton cycle listbox': input,
  'nobr capture type': inline,
  'silent silently': ({ out, body, span }) => append(out, silent(body(), span)),
  'unset forget': ({ args, out, span }) => {
    for (const [name] of args.text.matchAll(/[$_][A-Za-z_$][\w$]*/g))
      out.push(assign(variable(name, span), literal(undefined, span), span));
  },
  'timed repeat': ({ name, clauses, out }) => {
    for (const [at, { args, body, span }] of clauses.entries())
      out.push({
        kind: 'delayed',
        body: body(),
        repeats: name === 'repeat',
        isPrompt: at === 0 && isPrompt(args.text),
        span,
      });
  },
  stop: ({ out, span }) => void out.push({ kind: 'stop', span }),
  done: ({ afterwards, out, body, span }) => {
    if (afterwards) append(afterwards, silent(body(), span));
    else out.push({ kind: 'delayed', body: silent(body(), span), repeats: false, isPrompt: true, span });
  },
  widget: (call) => {
    const name = stringIn(valuesOf(call)[0]) ?? '';
    // SugarCube refuses a second widget of a name, but its links are still to be checked.
    call.context.addToWidget(
      call.context.widgets.has(name) ? call.context.makeUpName(name) : name,
      call.body(),
      call.span,
    );
  },
  [PRESENTATION.join(' ')]: () => {},
};

export const MACROS: ReadonlyMap<string, SugarCubeMacro> = new Map(
  Object.entries(BY_NAMES).flatMap(([names, macro]) => names.split(' ').map((name) => [name, macro])),
);
