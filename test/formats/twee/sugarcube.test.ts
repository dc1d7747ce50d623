import { describe, expect, test } from 'vitest';
import { showBody, showStart, showStatement, storyOf, tweeOf } from './show-tree.js';

const FORMAT = 'SugarCube 2.37.3';
const check = (markup: string, shown: string) => expect(showStart(FORMAT, markup)).toBe(shown);

describe('SugarCube', () => {
  test.each([
    ['[[A]] [[go|A]] [[ go -> B ]] [[B<-on]]', "link 'A' to 'A'; link 'go' to 'A'; link 'go' to 'B'; link 'on' to 'B'"],
    ['[[go|A][$x to 1; $y[0]++]]', "link 'go' to 'A' {$x = 1; $y[0] = ($y[0] + 1)}"],
    [
      '[["a|b"|A]] [[go|$where]] [[back|previous()]]',
      "link 'a|b' to 'A'; link 'go' to $where; link 'back' to previous",
    ],
    ['[[Why not?]]', "link 'Why not?' to 'Why not?'"],
    ['[img[door.png][A]] [img[wall.png]]', "link '(click the picture door.png)' to 'A'"],
    ['<a data-passage="A" data-setter="$x to 1">go</a><img data-passage="B">', "link 'go' to 'A' {$x = 1}"],
    [
      '<<link "go" "A">><<set $x to 1>><</link>><<button [[B]]>><</button>>',
      "link 'go' to 'A' {$x = 1}; link 'B' to 'B'",
    ],
    ['<<link "go">><<goto [[A]]>><</link>>', "click* 'go' {silent {jump 'A'}}"],
    ['<<linkreplace "look">>[[A]]<</linkreplace>>', "click 'look' {link 'A' to 'A'}"],
    ['<<back>><<return "out">><<include "A">>', "click 'Back' {undo}; link 'out' to previous; include 'A'"],
    ['<<choice [[A]]>>', "if ((visits(current) <= 1) or ?expression) {link 'A' to 'A'}"],
    ['<<actions "A">>', "if (not((visits('A') > 0)) or ?expression) {link 'A' to 'A'}"],
    ['<<set _l to "[[A]]">>_l', "_l = markup{link 'A' to 'A'}; print _l"],
    ['<<print "[[" + $name + "|A]]">>', "print markup{link ?expression to 'A'}"],
    ['<<print "[[go|Room" + $n + "]]">>', "print markup{link 'go' to ?expression}"],
    ['<<link "a >> b" "A">><</link>>', "link 'a >> b' to 'A'"],
  ])('reads the links of %s', check);

  test.each([
    '{{{[[X]]}}}',
    '"""[[X]]""" <nowiki>[[X]]</nowiki> <html>[[X]]</html>',
    '/* [[X]] */ /% [[X]] %/ <!-- <<goto "X">> -->',
    '<style>a { b: [[X]] }</style><script>f = [[1]]</script><<script>>const g = [[2]];<</script>>',
    '[[site|https://example.com]] [[notes|docs/notes.html]] [[never closed',
    '<<audio "rain" play>><<addclass "body" "dark">>$$5 snake_case',
  ])('finds nothing in %s', (markup) => check(markup, ''));

  test.each([
    ['<<set $a to 1, $b += 2; $c.d = [[1], []]>>', "$a = 1; $b = ($b + 2); $c['d'] = [[1], []]"],
    ['<<set $a = $b = 0>><<unset $c>>', '$b = 0; $a = $b; $c = undefined'],
    ['<<run $bag.push("a", "b"); $bag.delete("c")>>', "$bag push 'a'; $bag push 'b'; $bag delete 'c'"],
    ['<<set $a to "to be or not">>', "$a = 'to be or not'"],
    [
      '<<if $a is 1 and not $b>><<elseif $a eq 2>><<else>><</if>>',
      'if (($a == 1) and not($b)) {} if ($a ==~ 2) {} else {}',
    ],
    ['<<if ndef $a or $b.indexOf("x") gt -1>><<endif>>', "if (($a == undefined) or includes($b, 'x')) {}"],
    ['<<if visited() gt 1 or hasVisited("A")>><</if>>', "if ((visits(current) > 1) or (visits('A') > 0)) {}"],
    [
      '<<switch $a>><<case 1 "x">>[[A]]<<default>><</switch>>',
      "if (($a == 1) or ($a == 'x')) {link 'A' to 'A'} else {}",
    ],
    ['<<set $a to either("x", "y"), $b to random(6)>>', "$a = either('x', 'y'); $b = random(0, 6)"],
    ['<<if $bag.pop() is 1>><</if>>', 'opaque($bag; nowhere); if (?javascript == 1) {}'],
    ['<<for _x range $bag>><<set $n++>><</for>>', 'loop _x in $bag {$n = ($n + 1)}'],
    [
      '<<timed 2s>><<goto "A">><</timed>><<done>><<set $a to 1>><</done>>[[B]]',
      "delayed {jump 'A'}; link 'B' to 'B'; silent {$a = 1}",
    ],
    ['<<textbox "$name" "Ann" "A">>', "input $name 'Ann' of any; link '(press Enter in the text box)' to 'A'"],
    ['<<listbox "$c">><<option "Red" 1>><<option "Blue" 2 selected>><</listbox>>', 'input $c 2 of 1|2'],
    ['<<script>>State.variables.a = 1; Engine.play("A");<</script>>', "$a = 1; jump 'A'"],
    [
      '<span id="x">[[A]]</span><<replace "#x">>[[B]]<</replace>>',
      "link 'A' to 'A'; erase {link 'A' to 'A'}; insert {link 'B' to 'B'}",
    ],
    ['<<fadein 2s>>[[A]]<</fadein>>', "link 'A' to 'A'"],
    ['<<if $a>>/* <<else>>[[A]] */<</if>>/* <<else>> */', "if $a {} else {link 'A' to 'A'}"],
    ['<<mystery 1>>', 'opaque(any; anywhere)'],
  ])('reads the code of %s', check);

  test('takes "is not" as each version does', () => {
    expect(showStart('SugarCube 2.36.1', '<<if $a is not 1>><</if>>')).toBe('if ($a != 1) {}');
    expect(showStart(FORMAT, '<<if $a is not 1>><</if>>')).toBe('if ($a == not(1)) {}');
  });

  test('finds a widget that is defined later', () => {
    const story = storyOf(
      `${tweeOf(FORMAT, '<<door "up" [[A]]>>')}:: W [widget]\n<<widget "door">><<link $args[0] _args[1].link>><</link>><</widget>>`,
    );
    expect(showBody(story.byName.get('Start')!.body)).toBe("call door('up', {text: 'A', link: 'A', isLink: true})");
    expect(showBody(story.widgets.get('door')!.body)).toBe("link _args[0] to _args[1]['link']");
  });

  test.each([
    ['<<if $a>>[[A]]', 'The macro <<if>> is never closed.', '<<if $a>>'],
    ['<<if $a>><<link "x">><</if>>', 'The macro <<link>> is never closed.', '<<link "x">>'],
    ['[[A]]<</if>>', 'The tag <</if>> closes nothing.', '<</if>>'],
    ['<<else>>', 'The tag <<else>> stands outside any <<if>>.', '<<else>>'],
    ['<<if $a>><<else if $b>><</if>>', 'The tag <<else>> takes no condition.', '<<else if $b>>'],
    ['<<set $a to>>', 'The code in <<set>> cannot run: unexpected token.', '<<set $a to>>'],
  ])('reports %s at its place, and goes on', (markup, message, place) => {
    const text = tweeOf(FORMAT, `${markup}[[B]]`);
    const { findings, byName } = storyOf(text);
    expect(findings.map((each) => [each.rule, each.message, text.slice(each.span!.start, each.span!.end)])).toEqual([
      ['syntax', message, place],
    ]);
    expect(showBody(byName.get('Start')!.body)).toContain("link 'B' to 'B'");
  });

  test.each(['<<set $a to "<<if $b>>">>', '<<if $a>>/* <</if>> */'])(
    'does not report %s, which may be sound',
    (markup) => {
      expect(storyOf(tweeOf(FORMAT, markup)).findings).toEqual([]);
    },
  );
});

describe("a story's JavaScript", () => {
  const script = (code: string) => `:: Code [script]\n${code}\n`;

  test.each([
    ['setup.pay = () => { State.variables.gold -= 1; };', '<<run setup.pay()>>', 'opaque($gold; nowhere)'],
    [
      'function f() { const v = variables(); v.a = v.b; } window.g = function () { f(); };',
      '<<run g()>>',
      'opaque($a; nowhere)',
    ],
    [
      'const V = () => State.variables; setup.f = (k) => { V()[k] = 1; };',
      '<<run setup.f("a")>>',
      'opaque(any; nowhere)',
    ],
    [
      'setup.f = (list) => list.push(1);',
      '<<set $bag to []>><<run setup.f($bag)>>',
      '$bag = []; opaque($bag; nowhere)',
    ],
    ['setup.f = () => { mystery(State.variables); };', '<<run setup.f()>>', 'opaque(any; nowhere)'],
    ['Macro.add("die", { handler() { Engine.play("B"); } });', '<<die>>', 'opaque(; B)'],
    [
      'Macro.add("go", { handler() { Engine.play(this.args[0]); } });',
      '<<go "A">><<go $x>>',
      'opaque(; A); opaque(; anywhere)',
    ],
    ['Macro.add("w", { handler() { $.wiki("<<set $a to 1>>[[A]]"); } });', '<<w>>', 'opaque($a; A)'],
    [
      'setup.f = (name) => $("p").wiki(Story.get(name + "_en").processText());',
      '<<run setup.f("A")>>',
      'opaque(any; anywhere)',
    ],
    ['setup.f = () => setPageElement("p", "C");\n:: C\n<<set $a to $b>>', '<<run setup.f()>>', 'opaque($a; C)'],
    ['Macro.add("shake", { handler() { $("body").addClass("shake"); } });', '<<shake>>', ''],
    ['Macro.add("box", { tags: null, handler() {} });', '<<box>>[[A]]<</box>>', "opaque(; nowhere) {link 'A' to 'A'}"],
  ])('follows %s to where it is called', (code, markup, shown) => {
    expect(showStart(FORMAT, markup, script(code))).toBe(shown);
    expect(storyOf(tweeOf(FORMAT, markup, script(code))).handlers).toEqual([]);
  });

  test('tells what runs at once, what waits for the player, and what may happen unasked', () => {
    const code = `setup.most = 3; Config.history.controls = false; Config.passages.start = "A";
      $(document).on("keyup", () => Engine.play("A"));
      Config.navigation.override = () => (State.variables.hp < 1 ? "B" : false);
      $(document).on(":passagestart", () => { State.variables.turn++; });`;
    const story = storyOf(tweeOf(FORMAT, '', script(code.replace('Config.passages', '\nConfig.passages'))));
    expect(showBody(story.setUp)).toBe('setup.most = 3');
    expect(story.start?.name).toBe('A');
    expect(story.handlers.map((each) => `${each.reason} ${showStatement(each)}`).slice(-3)).toEqual([
      'input opaque(; A)',
      'javascript opaque(; B)',
      'javascript opaque($turn; nowhere)',
    ]);
  });
});
