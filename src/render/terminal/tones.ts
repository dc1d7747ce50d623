/** What a piece of text means, and the terminal style that says so. Only the 16 basic colours: they follow the theme. */
const STYLES = {
  plain: undefined,
  faint: ['2', '22'],
  strong: ['1', '22'],
  accent: ['36', '39'],
  heading: ['1;36', '22;39'],
  required: ['35', '39'],
  good: ['32', '39'],
  caution: ['33', '39'],
  bad: ['31', '39'],
  won: ['1;32', '22;39'],
  lost: ['1;31', '22;39'],
  selected: ['7', '27'],
} as const;

export type Tone = keyof typeof STYLES;

export interface Run {
  readonly text: string;
  readonly tone: Tone;
}

/** One line of a screen, already safe to print. */
export type Row = readonly Run[];

export function run(text: string, tone: Tone = 'plain'): Run {
  return { text, tone };
}

// One code a sequence, because Ink pairs each opening code with its closing one.
const sequencesOf = (codes: string): string => codes.replace(/(\d+);?/g, '\x1b[$1m');
const SEQUENCES = new Map(Object.entries(STYLES).map(([tone, codes]) => [tone, codes?.map(sequencesOf)]));

export function paint(row: Row, color: boolean): string {
  let line = '';
  for (const { text, tone } of row) {
    const sequences = color && text !== '' ? SEQUENCES.get(tone) : undefined;
    line += sequences ? sequences[0] + text + sequences[1] : text;
  }
  return line;
}
