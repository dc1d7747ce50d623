// What the functions of the browser and of the story formats do to a story.

const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** The objects that hold the variables, and the sign that a variable of each has in markup. */
export const STORES: ReadonlyMap<string, string> = new Map([
  ['State.variables', '$'],
  ['State.active.variables', '$'],
  ['State.current.variables', '$'],
  ['state.active.variables', '$'],
  ['state.history.0.variables', '$'],
  ['variables()', '$'],
  ['State.temporary', '_'],
  ['temporary()', '_'],
]);

export const JUMPS = words(`Engine.play Engine.display state.display State.display Engine.goToPassage Harlowe.goto
  story.show go engine.story.go`);
export const RETREATS = words('Engine.backward Engine.restart Engine.go Engine.goTo');
/** A function that is given to one of these, or stored in one, runs only if the player asks for it. */
export const PLAYER_EVENT = /^(?:on|aria)?(?:(?:dbl)?click|key|pointer|mouse|touch|change|input|submit|drop|drag)/i;
export const LISTENERS = words('on one addEventListener bind');
export const LINK_MAKERS = words('Wikifier.createInternalLink Dialog.wikiPassage setPageElement');
export const SETTERS = words('State.setVar Wikifier.setValue engine.state.set Harlowe.variable');
export const GETTERS = words('State.getVar Wikifier.getValue engine.state.get');
export const EVALUATORS = words('eval Function');
/** In a macro they run its arguments. */
export const INTERPRETERS = words('Scripting.evalTwineScript Scripting.evalJavaScript Wikifier.evalExpression');
export const MACRO_MAKERS = words('Macro.add Harlowe.macro');
/** They are given an object and leave it as it is. */
export const INSPECTORS = /^(?:console\.|JSON\.stringify$|Object\.(?:keys|hasOwn)$|clone$|Array\.isArray$)/;
/** A function that is stored here is called by the story format or the browser. */
export const HOOKS = /^(?:Config|config|pre(?:render|display|history)|post(?:render|display))\.|(?:^|\.)on[a-z]+$/;
export const CHANCE = /(?:^|\.)(?:random\w*|either|pluck\w*|shuffle)(?:\.|$)/;
export const PROMPTS = words('prompt confirm');

export const READING_METHODS = words(`at charAt concat contains containsAll containsAny count countWith endsWith entries
  every filter find findIndex findLast first flat flatMap forEach get has hasOwnProperty includes includesAll includesAny
  indexOf join keys last lastIndexOf localeCompare map match padEnd padStart random randomMany reduce repeat replace
  replaceAll search slice some split startsWith substr substring test toFixed toLocaleLowerCase toLocaleString
  toLocaleUpperCase toLocaleUpperFirst toLowerCase toString toUpperCase toUpperFirst trim values clamp`);
export const CHANGING_METHODS = words(`add clear delete deleteAll deleteAt deleteFirst deleteLast deleteWith fill pluck
  pluckMany pop push pushUnique reverse set shift shuffle sort splice unshift unshiftUnique`);

export const GLOBALS =
  words(`$ jQuery window globalThis document console Math JSON Object Array String Number Boolean Date Set Map
  RegExp Promise Audio Image Error NaN Infinity parseInt parseFloat isNaN isFinite setTimeout setInterval clearTimeout
  clearInterval requestAnimationFrame alert prompt confirm fetch open close scroll scrollTo location navigator
  localStorage sessionStorage encodeURI encodeURIComponent decodeURIComponent atob btoa structuredClone getComputedStyle
  addEventListener print history Config Dialog Engine Fullscreen LoadScreen Macro Save Setting SimpleAudio State Story
  Template UI UIBar Wikifier settings setup clone either forget hasVisited lastVisited importStyles memorize passage
  previous random randomFloat recall tags temporary time triggerEvent turns variables visited visitedTags engine write
  restart`);
