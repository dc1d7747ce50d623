import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ServerKeeper } from '../../editors/vscode/src/server-keeper.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function keeperOf(isNeeded) {
  const steps = [];
  const step = (name) => async () => {
    steps.push(name);
    await new Promise((resolve) => setTimeout(resolve, 1000));
    steps.push('done');
  };
  return { steps, keeper: new ServerKeeper({ start: step('start'), stop: step('stop') }, isNeeded) };
}

test('the server runs for as long as a map is open, and not much longer', async () => {
  let isOpen = true;
  const { steps, keeper } = keeperOf(() => isOpen);
  keeper.wake();
  keeper.wake();
  await vi.advanceTimersByTimeAsync(600_000);
  expect(steps).toEqual(['start', 'done']);
  isOpen = false;
  await vi.advanceTimersByTimeAsync(600_000);
  expect(steps).toEqual(['start', 'done', 'stop', 'done']);
});

test('a file that is opened while the server stops starts it again afterwards', async () => {
  const { steps, keeper } = keeperOf(() => false);
  keeper.wake();
  await vi.advanceTimersByTimeAsync(60_500);
  keeper.wake();
  await vi.advanceTimersByTimeAsync(5000);
  expect(steps).toEqual(['start', 'done', 'stop', 'done', 'start', 'done']);
});
