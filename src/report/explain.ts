// The rule pages for a terminal. They use little of Markdown: headings, paragraphs, lists, tables and code.
import { RULES, type RuleId } from '../model/rule-ids.js';
import { hang } from './hang.js';
import { createPalette, type Palette } from './palette.js';
import { SEVERITIES } from './tally.js';

export interface PageStyle {
  readonly color: boolean;
  readonly width: number;
}

const HEADINGS = { error: 'Errors', warning: 'Warnings', info: 'Info (with --verbose)' };

export function listRules({ color, width }: PageStyle): string {
  const palette = createPalette(color);
  const rules = Object.entries(RULES);
  const indent = Math.max(...rules.map(([id]) => id.length)) + 4;
  const groups = SEVERITIES.map((severity) => {
    const rows = rules
      .filter(([, rule]) => rule.severity === severity)
      .map(([id, { summary }]) => hang(palette.accent(`  ${id}`.padEnd(indent)), summary, width));
    return [palette[severity](HEADINGS[severity]), ...rows].join('\n');
  });
  return `${groups.join('\n\n')}\n\nRun "mapkit explain RULE" for an example and its cure.\n`;
}

/** Without colour the backticks stay, as the only sign of what is code. */
function inline(text: string, palette: Palette, color: boolean): string {
  return text
    .replace(/\[([^\]]+)\]\([^)\s]+\)/g, '$1')
    .replace(/`([^`]+)`|\*\*([^*]+)\*\*/g, (whole, code?: string, strong = '') => {
      if (code === undefined) return palette.strong(strong);
      return color ? palette.accent(code) : whole;
    });
}

/** A table as a list, since its cells are sentences that would not fit side by side. */
function itemsOfTable(block: string): string[] {
  const rows = block.split('\n').slice(2);
  return rows.map((row) => {
    const [name, ...rest] = row.split(/(?<!\\)\|/).slice(1, -1);
    return `- ${name?.trim()}: ${rest.map((cell) => cell.trim()).join('; ')}`.replaceAll('\\|', '|');
  });
}

function renderProse(block: string, palette: Palette, { color, width }: PageStyle): string {
  if (block.startsWith('#')) return palette.strong(block.replace(/^#+ /, '')) + (color ? '' : ':');
  const items = block.startsWith('|') ? itemsOfTable(block) : block.split(/\n(?=(?:[-*]|\d+\.) )/);
  const rows = items.map((item) => {
    const bullet = /^([-*]|\d+\.) /.exec(item)?.[0] ?? '';
    const text = inline(item.slice(bullet.length).replace(/\s*\n\s*/g, ' '), palette, color);
    return hang(`  ${bullet}`, text, width);
  });
  return rows.join('\n');
}

export function explainRule(id: RuleId, page: string, style: PageStyle): string {
  const palette = createPalette(style.color);
  const { severity } = RULES[id];
  const body = page.replaceAll('\r\n', '\n').replace(/^# .*\n|<!--.*?-->/g, '');
  // Splitting at the fences leaves prose at the even positions and code at the odd ones.
  const blocks = body.split(/^```.*\n?/m).flatMap((part, position) => {
    if (position % 2 === 1) return part.trimEnd().replace(/^(?=.)/gm, '    ');
    const paragraphs = part.replace(/^#.*/gm, '\n$&\n').split(/\n\s*\n/);
    return paragraphs.flatMap((block) => (block.trim() ? renderProse(block.trim(), palette, style) : []));
  });
  return `${palette.strong(id)} (${palette[severity](severity)} by default)\n\n${blocks.join('\n\n')}\n`;
}
