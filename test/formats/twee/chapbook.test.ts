import { describe, expect, test } from 'vitest';
import { showBody, showStart, storyOf, tweeOf } from './show-tree.js';

describe('Chapbook', () => {
  test.each([
    ['> [[A]]\n> [[go-> B]]\n> [[B<-on]]', "link 'A' to 'A'; link 'go' to ' B'; link 'on' to 'B'"],
    [
      "{link to: 'A', label: 'go'} {link to: 'https://example.com'} {back link} {restart link, label: 'again'}",
      "link 'go' to 'A'; print 'https://example.com'; link 'Back' to previous; click 'again' {restart}",
    ],
    ["{embed passage named: 'A'} {reveal link: 'look', passage: 'B'}", "include 'A'; click 'look' {include 'B'}"],
    ['`[[X]]` <!-- [[X]] --> {not an insert}\n[note]\n[[X]]\n[CSS]\na { b: c }', ''],
    [
      'gold: gold + 1\nhero.lamp (gold > 1): true\nconfig.style.page.color: "red"\n--\n{gold}',
      "gold = (gold + 1); if (gold > 1) {hero['lamp'] = true}; print gold",
    ],
    [
      '[if lit]\n[[A]]\n[else]\n[[B]]\n[continue]\n[[A]]',
      "if lit {link 'A' to 'A'} else {link 'B' to 'B'}; link 'A' to 'A'",
    ],
    [
      "[after 1s; unless trail.includes('A')]\n[[A]]\n[cont]\n[[B]]\n[else]\n[[A]]",
      "if not(includes(history, 'A')) {link 'A' to 'A'}; link 'B' to 'B'; if includes(history, 'A') {link 'A' to 'A'}",
    ],
    ['roll: random.d6\nagain: passage.visits > 1\n--', 'roll = random(1, 6); again = (visits(current) > 1)'],
    [
      "{cycling link for: 'hat', choices: ['red', 'blue']}",
      "if (hat == undefined) {hat = 'red'}; input hat - of 'red'|'blue'",
    ],
    ["[JavaScript]\nengine.state.set('gold', 2);", 'gold = 2'],
  ])('reads %j', (markup, shown) => expect(showStart('Chapbook 2.3.0', markup)).toBe(shown));

  test('takes the links of a footer for a menu', () => {
    const { special } = storyOf(tweeOf('Chapbook 2.3.0', 'config.footer.left: "[[A]]"\n--'));
    expect(special.menu.map(({ body }) => showBody(body))).toEqual(["link 'A' to 'A'"]);
  });
});

describe('other story formats', () => {
  test.each([
    ['Snowman 2', '[[go-> A]] <% x = [[1]] %> <% story.show("B") %>', "link 'go' to 'A'; opaque(; B)"],
    ['Snowman 2', '[[A]] <% if (s.key) { %>[[B]]<% } %>', "link 'A' to 'A'; opaque(; nowhere) {link 'B' to 'B'}"],
    ['Homemade 1', '[[A]] {{#if key}}[[B]]{{/if}}', "link 'A' to 'A'; opaque(; nowhere) {link 'B' to 'B'}"],
  ])('follows only the plain links of %s in %s', (format, markup, shown) =>
    expect(showStart(format, markup)).toBe(shown),
  );
});
