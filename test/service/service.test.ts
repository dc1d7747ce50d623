import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startGame } from '../../src/engine/dialogue.js';
import { createThreadService, createWarmThreadService } from '../../src/node/service.js';
import { ServicePool } from '../../src/service/pool.js';
import { createResponder } from '../../src/service/protocol.js';
import { createLocalService } from '../../src/service/service.js';
import { WorkerService } from '../../src/service/worker-service.js';
import { UserError } from '../../src/util/user-error.js';
import { mapOf, worldOf } from '../support/maps.js';

const filesOf = (map) => ({ file: 'map.json', text: JSON.stringify(map) });
const HOUSE = mapOf('start = hall > win', 'start > pit');
const MISSPELT = mapOf('start = hall > win');
MISSPELT.start.exits.hall = 'Hall';

function started(create) {
  const service = create();
  onTestFinished(() => service.close());
  return service;
}

describe.each([
  ['in-process', createLocalService],
  ['on a thread', createThreadService],
])('%s', (_, create) => {
  test('answers each request with data that a clone keeps whole', async () => {
    const service = started(create);
    const [house, misspelt] = [HOUSE, MISSPELT].map((map) => service.open(filesOf(map)));
    const ask = async (map, name, params = {}) => {
      const result = await map.ask(name, structuredClone(params));
      expect(structuredClone(result)).toEqual(result);
      return structuredClone(result);
    };
    const world = worldOf(HOUSE);
    const before = startGame(world, {}).game.state;
    const state = { ...before, room: world.indexOf('pit') };

    expect(await ask(house, 'solve')).toMatchObject({ verdict: 'winnable', moves: ['hall', 'win'] });
    expect((await ask(house, 'validate')).diagnostics.map(({ moves }) => moves)).toContainEqual(['pit']);
    const { diagnostics } = await ask(misspelt, 'validate');
    expect(diagnostics.flatMap(({ fix }) => fix?.patches ?? [])).toMatchObject([{ op: 'set', value: 'hall' }]);
    expect(await ask(misspelt, 'fix', { unsafe: true })).toMatchObject({
      text: filesOf(mapOf('start = hall > win')).text,
      report: { verdict: 'winnable' },
    });
    const renamed = JSON.parse((await ask(house, 'rename', { from: 'hall', to: 'lobby' })).text);
    expect([renamed.start.exits.hall, renamed.lobby]).toEqual(['lobby', HOUSE.hall]);
    await expect(ask(house, 'rename', { from: 'hall', to: 'lobby', kind: 'flag' })).rejects.toThrow('no flag "hall"');
    const { x, y, z } = await ask(house, 'layOut');
    expect(new Set([...x.keys()].map((room) => `${x[room]} ${y[room]} ${z[room]}`)).size).toBe(4);
    expect(await ask(house, 'outlook', { state: before, maxPlanned: 1 })).toMatchObject({ moves: 2, plan: [{}] });
    expect(await ask(house, 'verdict', { state })).toBe('unwinnable');
    expect(await ask(house, 'whyStuck', { state, before })).toBe('No way leads from here to a win room.');
  });

  test('takes banks from the host', async () => {
    const service = started(create);
    const files = filesOf({
      mapkit: 1,
      rooms: { start: { exits: { on: { to: 'win', puzzle: 'door' } } }, win: { roomtype: 'win' } },
      puzzles: { door: { kind: 'quiz', bank: 'bank.txt', count: 1 } },
    });
    const banks = new Map([['bank.txt', { text: 'Password? | swordfish\n' }]]);
    expect((await service.open({ ...files, banks }).ask('solve', {})).moves).toContain('swordfish');
    expect((await service.open(files).ask('validate', {})).diagnostics).toContainEqual(
      expect.objectContaining({ rule: 'unknown-reference' }),
    );
  });

  test('refuses with a UserError, and goes on', async () => {
    const broken = started(create).open({ file: 'map.json', text: '{,' });
    const refusal = await broken.ask('layOut', {}).catch((error) => error);
    expect(refusal).toBeInstanceOf(UserError);
    expect(refusal).toMatchObject({ status: 1, message: expect.stringContaining('"map.json"') });
    expect((await broken.ask('validate', {})).verdict).toBe('invalid');
  });

  test('cancels only the request that is aborted, and all once closed', async () => {
    const service = started(create);
    const house = service.open(filesOf(HOUSE));
    await expect(house.ask('solve', {}, AbortSignal.abort('early'))).rejects.toBe('early');
    const controller = new AbortController();
    const asked = [undefined, controller.signal, undefined].map((signal) => house.ask('solve', {}, signal));
    controller.abort('late');
    const outcomes = await Promise.allSettled(asked);
    expect(outcomes.map(({ value, reason }) => reason ?? value.verdict)).toEqual(['winnable', 'late', 'winnable']);
    const unanswered = house.ask('solve', {});
    service.close();
    await expect(unanswered).rejects.toThrow(UserError);
    await expect(house.ask('solve', {})).rejects.toThrow(UserError);
  });
});

/** Can be won only by stepping a binary counter through all its values, which no search gets to the end of. */
function counter(bits) {
  const flags = Array.from({ length: bits }, (_, bit) => `bit${bit}`);
  const steps = flags.map((flag, bit) => {
    const lower = flags.slice(0, bit);
    return [flag, bit === 0 ? { set: [flag] } : { when: { flags: lower }, set: [flag], clear: lower }];
  });
  const exits = { ...Object.fromEntries(steps), out: { to: 'win', when: { flags } } };
  return { mapkit: 1, rooms: { start: { exits }, win: { roomtype: 'win' } } };
}

test('aborting a search without end stops it, and the requests behind it are answered', async () => {
  const service = started(createThreadService);
  const endless = service.open(filesOf(counter(60)));
  await endless.ask('layOut', {});
  const controller = new AbortController();
  const search = endless.ask('solve', { budget: 100_000 }, controller.signal);
  const behind = [endless.ask('layOut', {}), service.open(filesOf(HOUSE)).ask('solve', {})];
  expect(await Promise.race([search, sleep(300, 'searching')])).toBe('searching');
  controller.abort();
  await expect(search).rejects.toMatchObject({ name: 'AbortError' });
  expect(await Promise.all(behind)).toMatchObject([{ x: { length: 2 } }, { verdict: 'winnable' }]);
});

test('a worker gets each text once, and is ended and replaced when cancelled or crashed', async () => {
  const workers = [];
  const service = new WorkerService((onReply, onCrash) => {
    const respond = createResponder();
    const worker = {
      texts: 0,
      isEnded: false,
      crash: onCrash,
      postMessage(request) {
        if (request.files) worker.texts++;
        respond(structuredClone(request)).then((reply) => onReply(structuredClone(reply)));
      },
      terminate: () => Object.assign(worker, { isEnded: true }),
    };
    workers.push(worker);
    return worker;
  });
  const house = service.open(filesOf(HOUSE));
  await house.ask('validate', {});
  const controller = new AbortController();
  const cancelled = house.ask('layOut', {}, controller.signal);
  controller.abort('no');
  const crashed = house.ask('layOut', {});
  const last = house.ask('solve', {});
  workers[1].crash('out of memory');
  await expect(cancelled).rejects.toBe('no');
  await expect(crashed).rejects.toThrow('The analysis failed: out of memory');
  expect((await last).moves).toEqual(['hall', 'win']);
  expect(workers.map(({ texts, isEnded }) => [texts, isEnded])).toEqual([
    [1, true],
    [1, true],
    [1, false],
  ]);
});

test('a warm thread gives up its search when interrupted, without being ended', async () => {
  const service = started(createWarmThreadService);
  const endless = service.open(filesOf(counter(60)));
  await endless.ask('layOut', {});
  const controller = new AbortController();
  const search = endless.ask('validate', { budget: 100_000 }, controller.signal);
  await sleep(50);
  // The timer that would end the thread never fires.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  controller.abort();
  await expect(search).rejects.toMatchObject({ name: 'AbortError' });
  expect((await service.open(filesOf(HOUSE)).ask('solve', {})).verdict).toBe('winnable');
});

test('a pool grows only behind a slow request, ends a worker that is deaf, and shrinks again', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const workers = [];
  const startWorker = (onReply) => {
    const worker = {
      isEnded: false,
      postMessage: ({ name }) => name === 'layOut' && setTimeout(() => onReply({ result: 'done' }), 10),
      interrupt() {},
      terminate: () => Object.assign(worker, { isEnded: true }),
    };
    workers.push(worker);
    return worker;
  };
  const house = started(() => new ServicePool(() => new WorkerService(startWorker))).open(filesOf(HOUSE));
  const after = async (milliseconds, ...answers) => {
    await vi.advanceTimersByTimeAsync(milliseconds);
    await Promise.all(answers);
    return workers.map(({ isEnded }) => isEnded);
  };
  expect(await after(500, ...Array.from({ length: 30 }, () => house.ask('layOut', {})))).toEqual([false]);
  const controller = new AbortController();
  const slow = house.ask('solve', {}, controller.signal).catch((reason) => reason);
  expect(await after(500, house.ask('layOut', {}))).toEqual([false, false]);
  controller.abort('no');
  expect(await after(500)).toEqual([false, false]);
  expect(await after(1000, slow)).toEqual([true, false]);
  expect(await after(100_000)).toEqual([true, true]);
  expect(await after(500, house.ask('layOut', {}))).toEqual([true, true, false]);
});
