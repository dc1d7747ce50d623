import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInPlays } from '../../../src/grade/classic-engine/play/built-in-maps.js';
import { blindSpotsOf } from '../../../src/program/classic/blind-spots.js';
import { playsFor } from '../../../src/program/classic/plays.js';
import { buildScript } from '../../../src/program/classic/script.js';
import { runWith } from '../../grade/classic-engine/faulty-engine.js';
import { mapOf, worldOf } from '../../support/maps.js';
import { classicMaps } from '../../support/random-classic.js';

const ENGINES = {
  'first-room': 'starts in the first room',
  'six-directions': 'knows six directions',
  'ignores-required': 'ignores mustvisit',
  'any-required': 'needs any required room',
  'counts-entries': 'counts entries',
  'start-unvisited': 'does not count the start',
  'survives-losing': 'survives a lose room',
  'bars-losing': 'bars lose rooms',
  'dead-end': 'stops in a dead end',
};

const faultsOf = (world) => blindSpotsOf(world).map(({ fault }) => fault);

test('a fault is listed exactly when an engine that has it plays the map rightly', () => {
  const property = fc.property(classicMaps(), (map) => {
    fc.pre(map.start.roomtype === 'normal');
    const world = worldOf(map);
    const scripts = playsFor(world).map(({ commands }) => buildScript(world, commands));
    const outputs = (faults) => String(scripts.map(({ commands }) => runWith(faults, map, commands).output));
    const unseen = Object.keys(ENGINES).filter((fault) => outputs([ENGINES[fault]]) === outputs([]));
    expect(faultsOf(world).filter((fault) => fault in ENGINES)).toEqual(unseen);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('between them, the maps of "mapkit grade" have none but those that take a second map or a long play', () => {
  const [first, ...rest] = [...new Set(builtInPlays().map(({ world }) => world))].map(faultsOf);
  expect(first.filter((fault) => rest.every((faults) => faults.includes(fault)))).toEqual(['own-map', 'recursion']);
});

test('a plain map cannot show what becomes of other text', () => {
  expect(faultsOf(worldOf(mapOf('start > win')))).toEqual(expect.arrayContaining(['line-breaks', 'encoding']));
});
