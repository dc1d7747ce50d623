import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mapkit, ROOT } from '../support/cli.js';
import { HOSTILE_NAMES, hostileMap, MARKED_MAP } from '../support/pictures.js';

/** What Graphviz makes of a map's DOT. */
function drawn(file, map) {
  const input = mapkit(['render', file, '--format', 'dot'], { input: JSON.stringify(map) }).stdout;
  const { objects, edges = [] } = JSON.parse(execFileSync('dot', ['-Tjson'], { input, encoding: 'utf8' }));
  const linesOf = ({ _ldraw_: steps = [] }) => steps.flatMap(({ text }) => text ?? []);
  return {
    nodes: objects.filter(({ nodes }) => !nodes).map(linesOf),
    floors: objects.filter(({ nodes }) => nodes).flatMap(linesOf),
    edges: edges.map((edge) => [linesOf(edge).join(' '), edge.dir ?? 'forward', edge.style ?? 'solid']),
  };
}

test('Graphviz draws the marks, the floors and the exits', () => {
  const { nodes, floors, edges } = drawn('-', MARKED_MAP);
  expect(floors).toEqual(['Floor 1', 'Ground floor', 'Basement 1']);
  expect(nodes).toHaveLength(9);
  expect(nodes).toContainEqual(['Great Hall', '(start)', '◆ brass key, wand', 'error 1']);
  expect(nodes).toContainEqual(['celar', '(no such room)']);
  expect(edges).toContainEqual(['east (needs brass key, hidden) back: west', 'both', 'dashed']);
  expect(edges).toContainEqual(['down', 'forward', 'solid']);
});

test("the map's text stays text", () => {
  const { nodes } = drawn('-', hostileMap());
  expect(nodes).toHaveLength(HOSTILE_NAMES.length + 1);
  const squeezed = (text) => text.replaceAll(' ', '');
  for (const at of [0, 1, 2, 3, 4, 6]) expect(squeezed(nodes[at].join(''))).toContain(squeezed(HOSTILE_NAMES[at]));
});

test('Graphviz reads every sample map, with a node for each room', () => {
  for (const name of readdirSync(join(ROOT, 'maps')).filter((file) => file.endsWith('.json'))) {
    const render = (format) => mapkit(['render', join('maps', name), '--format', format]).stdout;
    const nodes = Number.parseInt(execFileSync('gc', ['-n'], { input: render('dot'), encoding: 'utf8' }), 10);
    expect(nodes).toBe(Object.keys(JSON.parse(render('json')).rooms).length);
  }
});
