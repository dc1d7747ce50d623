import { expect, test } from 'vitest';
import { checked } from '../../support/convert.js';

async function verdictOf(script, start, format = 'SugarCube', ...others) {
  const passages = [`StoryData\n{"format":"${format}"}`, `Start\n${start}`, 'Goal [win]', 'Pit [lose]', ...others];
  const text = `:: ${[...passages, ...(script ? [`Code [script]\n${script}`] : [])].join('\n:: ')}`;
  return (await checked(text, 'a.twee')).report.verdict;
}

const macro = (code) => `Macro.add("trap", { handler() { ${code} } });`;

test.each([
  ['an override', 'Config.navigation.override = (to) => { if (State.variables.hp < 1) return "Pit"; };', ''],
  ['an override that works out its passage', 'Config.navigation.override = () => State.variables.next;', ''],
  ['an override that changes its argument', 'Config.navigation.override = (to) => { to = pick(to); return to; };', ''],
  ['a passage event', '$(document).on(":passagestart", () => Engine.play("Pit"));', ''],
  ['a timer', 'function fall() { Engine.play("Pit"); } setTimeout(fall, 10);', ''],
  ['a timer that restarts', 'setInterval(() => Engine.restart(), 10);', ''],
  ['a macro', macro('Engine.play("Pit");'), '<<trap>>'],
  ['a macro that runs markup', macro(`$.wiki('<<goto "Pit">>');`), '<<trap>>'],
  ['a macro that runs a widget', macro(`$.wiki('<<fall>>');`), '<<trap>>'],
  ['a macro whose script is not at hand', '', '<<trap>>'],
  ['a function whose script is not at hand', '', '<<run trap()>>'],
  ["a function of the story's that its scripts lack", 'var a = 1;', '<<run setup.trap()>>'],
  ["a header's function", 'setup.trap = () => Engine.play("Pit");', '', 'PassageHeader\n<<run setup.trap()>>'],
  ['an include that is worked out in play', '', '<<include `"Tr" + prompt()`>>', 'Trap\n<<goto "Pit">>'],
])('the verdict hangs on %s, which may take the player away', async (_, script, start, ...others) => {
  const widget = 'Widgets [widget]\n<<widget "fall">><<goto "Pit">><</widget>>';
  expect(await verdictOf(script, `${start}[[Goal]]`, 'SugarCube', widget, ...others)).toBe('unknown');
});

test.each([
  ['an override that sends nowhere', 'Config.navigation.override = (to) => { console.log(to); return false; };', ''],
  ['a key', '$(document).on(":storyready", () => $(document).on("keyup.x", () => Engine.play("Pit")));', ''],
  ["a macro's button", macro('$("<a>").ariaClick(() => Engine.play("Pit")).appendTo(this.output);'), '<<trap>>'],
  ['a named listener', 'function fall() { Engine.play("Pit"); }', '<<script>>el.onclick = fall;<</script>>'],
  ['a macro that the way to the win avoids', macro('Engine.play("Pit");'), '[[Side]]', 'Side\n<<trap>>'],
])('%s forces nothing', async (_, script, start, ...others) => {
  expect(await verdictOf(script, `${start}[[Goal]]`, 'SugarCube', ...others)).toBe('winnable');
});

test('a library may change the array that it is given', async () => {
  const start = '<<set $bag to ["key"]>><<run pull($bag, "key")>><<if $bag.includes("key")>>[[Goal]]<</if>>';
  expect(await verdictOf('var a = 1;', start)).toBe('unknown');
});

test.each([
  ['may come from a script that is not at hand', '', '(trap: 3)[[Goal]]', 'unknown'],
  ['and may then set anything', '', '(roll:)(if: $six is true)[[[Goal]]]', 'unknown'],
  ['only prints an error if the scripts lack it', 'var a = 1;', '(trap: 3)[[Goal]]', 'winnable'],
  ['may be words in brackets', '', '(Note: look closely)[[Goal]]', 'winnable'],
  ['may be made by a script', 'Macros.add("trap", () => Engine.goToPassage("Pit"));', '(trap:)[[Goal]]', 'unknown'],
])('a macro that Harlowe lacks %s', async (_, script, start, verdict) => {
  expect(await verdictOf(script, start, 'Harlowe')).toBe(verdict);
});

test.each([
  ['SugarCube', '<<timed 40ms>><<goto "Pit">><</timed>>[[Goal]]', 'unwinnable'],
  ['SugarCube', '<<timed 5s>><<goto "Pit">><</timed>>[[Goal]]', 'winnable'],
  ['SugarCube', '<<timed 0s>><<if $hurt>><<goto "Pit">><</if>><</timed>>[[Goal]]', 'winnable'],
  ['SugarCube', '<<timed 0s>><<if $hurt>><<goto "Pit">><</if>><</timed>>[[Goal]]<<set $hurt to 1>>', 'unwinnable'],
  ['SugarCube', '<<if $hurt>><<timed 0s>><<goto "Pit">><</timed>><</if>>[[Goal]]', 'winnable'],
  ['SugarCube', '<<if !$hurt>><<done>><<goto "Pit">><</done>><</if>>[[Goal]]', 'unwinnable'],
  ['SugarCube', '<<timed 0s>><<goto "Goal">><</timed>>', 'winnable'],
  ['Harlowe', '(live: 0.1s)[(goto: "Pit")][[Goal]]', 'unwinnable'],
  ['Harlowe', '(if: $hurt is 1)[(after: 50)[(goto: "Pit")]] [[Goal]]', 'winnable'],
  ['Harlowe', '(after: 2s)[(goto: "Pit")] [[Goal]]', 'winnable'],
])('only a slow timer can be outrun: in %s, %s is %s', async (format, start, verdict) => {
  expect(await verdictOf('', start, format)).toBe(verdict);
});

test('a win that hangs on very many parts gets one warning', async () => {
  const rooms = Array.from({ length: 12 }, (_, at) => `r${at}\n<<if random(1)>>[[r${at + 1}]]<</if>>`);
  const { report } = await checked(`:: ${['Start\n[[r0]]', ...rooms, 'r12 [win]'].join('\n:: ')}`, 'a.twee');
  expect(report.diagnostics.map(({ message }) => message)).toEqual([expect.stringContaining('11 more parts')]);
});
