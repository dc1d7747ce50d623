import { UNDEFINED_ROOM, type World } from '../../model/world.js';
import { createBudget } from '../../util/budget.js';
import type { PlayableMap } from '../../validate/validate.js';
import { planByMap } from './plan/by-map.js';
import type { GuidedPlan, RoomWords, Routes } from './plan/route.js';

function roomsOn(world: World, all: readonly Routes[]): RoomWords[] {
  const routes = all.flatMap(({ tours, win, loss }) => [...tours, win?.route ?? [], loss?.route ?? []]);
  const ids = new Set([world.startId, ...routes.flat().map(({ to }) => to)]);
  const roomOf = (id: string) => (world.indexOf(id) === UNDEFINED_ROOM ? undefined : world.room(world.indexOf(id)));
  for (const id of [...ids]) for (const { toId } of roomOf(id)?.exits ?? []) ids.add(toId ?? id);
  return [...ids].map((id) => {
    const room = roomOf(id);
    const descriptions = room ? [room, ...room.variants].map(({ description }) => description) : [];
    const said = all.flatMap(({ arrivalWords }) => arrivalWords?.get(id) ?? []);
    return { id, title: room?.title ?? id, descriptions: [...descriptions, ...said] };
  });
}

/**
 * Works out all that will be typed into a program, before it is started. `budget` is the solver's, in seconds.
 * `isOverridden` says that the user has moved the map's start or endings, which the plays on paper know nothing of.
 */
export async function planPlays(map: PlayableMap, budget?: number, isOverridden = false): Promise<GuidedPlan> {
  const { world, source, report } = map;
  const byMap = planByMap(map, createBudget(budget));
  const onPaper =
    source.format === 'python' && !isOverridden
      ? await (await import('./plan/on-paper.js')).planOnPaper(map)
      : undefined;
  return {
    start: world.startId,
    rooms: roomsOn(world, onPaper ? [byMap, onPaper] : [byMap]),
    startExits: [...world.room(world.start).exits, ...world.actions].map(({ name }) => name),
    itemNames: new Map([...world.items.values()].map(({ id, title, aliases }) => [id, [title, ...aliases]])),
    verdict: report.verdict,
    byMap,
    onPaper,
  };
}
