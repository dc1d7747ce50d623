// Holds what the search over states says of a map against the brute force.
import { expect } from 'vitest';
import { formatCommand, withUsualVerb } from '../../../src/engine/format-command.js';
import { advance, begin } from '../../../src/engine/reducer.js';
import { copyState } from '../../../src/engine/state.js';

export const pointerTo = (path) => path.map((key) => `/${key}`).join('');

/** The commands as the brute force names them. */
export function linesOf(world, commands, from = begin(world).state) {
  const state = copyState(from);
  return commands.map((command) => {
    const line = formatCommand(world, state.room, withUsualVerb(world, state, command));
    advance(world, state, command);
    return line;
  });
}

const isDrop = ({ verb }) => verb === 'drop' || verb === 'put';

export function fatalCommandsOf({ world, softLocks }) {
  const plain = softLocks.filter(({ route }) => !route.some(isDrop));
  const names = plain.map(({ route, before }) => `${world.roomIds[before.room]}: ${linesOf(world, route).at(-1)}`);
  return [...new Set(names)].sort();
}

export const brokenOf = ({ expectations }) =>
  expectations
    .filter(({ rule, situation }) => situation.answer === (rule.kind === 'never' ? 'reached' : 'unreachable'))
    .map(({ rule }) => rule.index);

/** Each route ends with the command that strands the player, and the game forced each of its drops. */
export function expectTrueSoftLocks({ world, softLocks }, truth) {
  for (const { route } of softLocks) {
    const lines = linesOf(world, route);
    expect(truth.play(lines.slice(0, -1)).canWin).toBe(true);
    expect(truth.play(lines)).toMatchObject({ canWin: false, state: { status: 'playing' } });
    for (const [at, command] of route.entries()) {
      if (!isDrop(command)) continue;
      const { state } = begin(world);
      expect(route.toSpliced(at, 1).some((each) => advance(world, state, each)[0]?.type === 'refused')).toBe(true);
    }
  }
}

export function expectExactJudgement(judgement, truth) {
  const { world } = judgement;
  expect(judgement).toMatchObject({ verdict: truth.verdict, open: [], limit: undefined });
  expect(fatalCommandsOf(judgement)).toEqual(truth.fatal);
  expectTrueSoftLocks(judgement, truth);
  expect(brokenOf(judgement)).toEqual(truth.broken);
  expect(judgement.lockedOutRooms.map((room) => world.roomIds[room]).sort()).toEqual(
    truth.lockedOut.filter((room) => !truth.lostOnTheWayTo.includes(room)),
  );
  expect([...judgement.neverCarried].sort()).toEqual(truth.unobtainable);

  const idle = judgement.idleParts.map(({ path }) => pointerTo(path));
  expect(idle).toEqual(
    expect.arrayContaining(truth.neverApplies.filter((path) => truth.whyNever[path] !== 'untested')),
  );
  expect(idle.filter((path) => truth.applied.includes(path))).toEqual([]);

  const losses = (by) => judgement.waysToLose.filter((way) => way.by === by && way.loss.answer === 'reached');
  const roomsOf = (ways) => ways.map(({ path }) => path.at(-2)).sort();
  expect({
    rooms: roomsOf(losses('room')),
    hazards: roomsOf(losses('hazard')),
    effects: losses('effect')
      .map(({ path }) => pointerTo(path.slice(0, -1)))
      .sort(),
  }).toEqual(truth.losses);
}
