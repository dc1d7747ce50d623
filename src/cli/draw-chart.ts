// `render --view puzzles`, and the chart that the web page carries.
import { chartPuzzles, MAX_STEPS, type PuzzleChart } from '../analyze/chart/index.js';
import type { Judgement } from '../analyze/index.js';
import type { World } from '../model/world.js';
import { pictureChart } from '../render/chart/boxes.js';
import { chartToDot, chartToJson, chartToMermaid } from '../render/chart/graph.js';
import { chartToSvg } from '../render/chart/svg.js';
import { chartToText } from '../render/chart/text.js';
import type { Svg } from '../render/svg/svg.js';
import { createBudget } from '../util/budget.js';
import { formatNumber } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { type Content, sayNotes } from './output.js';
import { withProgress } from './terminal.js';

export interface Charted {
  readonly world: World;
  readonly judgement: Judgement | undefined;
  readonly budget?: number | undefined;
  readonly ascii?: boolean | undefined;
}

/** About a second's worth. */
const WORK_UNASKED = 5_000_000;

function chartOf({ world, judgement, budget }: Charted, work?: number): PuzzleChart | undefined {
  return withProgress('Charting puzzles', () => chartPuzzles(world, { judgement, budget: createBudget(budget), work }));
}

function requireChart(map: Charted): PuzzleChart {
  const chart = chartOf(map);
  if (!chart) {
    const limits = `${formatNumber(MAX_STEPS)} steps, or 100,000 commands counted room by room`;
    throw new UserError(`The map is too large for a puzzle chart: it has over ${limits}, or --budget ran out.`, 1);
  }
  if (!chart.isComplete)
    sayNotes(['A limit was reached, so some steps or arrows may be missing. A larger --budget may help.']);
  return chart;
}

/** Unless it `isAsked` for, a page gets a chart only if that is cheap and has something to show. */
export function chartForPage(map: Charted, isAsked: boolean): Svg | undefined {
  const chart = isAsked ? requireChart(map) : chartOf(map, WORK_UNASKED);
  return chart && (isAsked || (chart.isComplete && chart.arrows.length > 0))
    ? chartToSvg({ ...pictureChart(map.world, chart), title: '' })
    : undefined;
}

export async function drawChart(
  format: 'svg' | 'png' | 'text' | 'dot' | 'mermaid' | 'json',
  map: Charted,
): Promise<Content> {
  const chart = requireChart(map);
  const picture = pictureChart(map.world, chart);
  switch (format) {
    case 'svg':
      return chartToSvg(picture).pieces;
    case 'png': {
      const { bytes, notes } = await (await import('../node/png.js')).chartToPng(chartToSvg(picture));
      sayNotes(notes);
      return bytes;
    }
    case 'text':
      return chartToText(picture, map.ascii);
    case 'dot':
      return chartToDot(picture);
    case 'mermaid': {
      const { pieces, notes } = chartToMermaid(picture);
      sayNotes(notes);
      return pieces;
    }
    case 'json':
      return chartToJson(map.world, chart);
  }
}
