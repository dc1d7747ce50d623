// The map of a Python game has only what bears on winning. The plays that it was made from have the rest.
import { isMove, type PaperState, type PaperStep, stepsOf, typedIn } from '../../formats/python/play/graph.js';
import { QUITTING } from '../../formats/python/play/words.js';
import type { Playtest } from '../../formats/python/playtest.js';
import type { Conclusion } from '../../formats/python/rules/finales.js';
import type { GameFeature } from './features.js';

const MAX_USES_COMPARED = 50;

/** A count of turns or of health is no part of a room. */
const wordsOf = (said: PaperStep['said']): string => said.map(({ text }) => text.replace(/\d+/g, '')).join('\n');

/** Whether two replies differ, leaving out the lines that name the item, such as a list of what is carried. */
function differ(first: PaperStep, second: PaperStep, item: string): boolean {
  const naming = [...first.said, ...second.said].filter(({ text }) => text.toLowerCase().includes(item));
  const places = new Set(naming.map(({ at }) => at.start));
  const rest = ({ said }: PaperStep): string => wordsOf(said.filter(({ at }) => !places.has(at.start)));
  return first.after.room !== second.after.room || rest(first) !== rest(second);
}

/** Whether looking or moving goes otherwise after a use than after an idle turn. */
function changesARoom({ explorer }: Playtest, use: PaperStep): boolean {
  const [without, after] = [explorer.idle(use.from).to, use.to];
  if (!without || !after || isMove(use)) return false;
  const item = typedIn(use).toLowerCase().split(' ')[1]!;
  const movesFrom = (state: PaperState): string[] =>
    stepsOf([state])
      .filter(isMove)
      .map(({ command }) => command);
  return ['look', ...movesFrom(use.from), ...movesFrom(after)].some((command) => {
    const [first, second] = [explorer.try(without, command), explorer.try(after, command)];
    return first.length === 1 && second.length === 1 && !QUITTING.test(command) && differ(first[0]!, second[0]!, item);
  });
}

export function findFeaturesOnPaper(game: Playtest): GameFeature[] {
  const { explorer, finales } = game;
  const steps = stepsOf(explorer.states.values()).filter(({ from }) => !from.isImagined);
  const hasEffect = (step: PaperStep): boolean => {
    const idle = explorer.idle(step.from);
    const isChange = step.outcome === 'end' || (step.to !== undefined && step.to !== step.from);
    return isChange && step.to !== idle.to && wordsOf(step.said) !== wordsOf(idle.said);
  };
  const uses = steps.filter((step) => /^use \S/i.test(typedIn(step)) && hasEffect(step));
  const losses = finales.conclusions
    .filter(({ type, tone }) => type === 'lose' && tone < 0)
    .flatMap((loss) => loss.finales);
  const has: Record<GameFeature, boolean> = {
    take: steps.some(({ gained }) => gained.length > 0),
    use: uses.length > 0,
    'room-changes': uses.slice(0, MAX_USES_COMPARED).some((use) => changesARoom(game, use)),
    lose: losses.some(({ step }) => !step.from.isImagined && !QUITTING.test(typedIn(step))),
  };
  return (Object.keys(has) as GameFeature[]).filter((feature) => has[feature]);
}

/** Whether every play was tried, and none ends but by winning or quitting. */
export function cannotBeLost({ gap, finales }: Playtest): boolean {
  const isNoLoss = ({ type, finales: all }: Conclusion): boolean =>
    type === 'win' || all.every(({ step }) => step.from.isImagined || QUITTING.test(typedIn(step)));
  return gap === undefined && finales.conclusions.every(isNoLoss);
}
