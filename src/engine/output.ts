export type ParagraphKind =
  /** The name of the game, and the author's opening words. */
  | 'title'
  | 'intro'
  /** A room's name, and then what is there. */
  | 'room'
  | 'description'
  | 'items'
  | 'exits'
  /** What happened in the game, or why nothing did. */
  | 'message'
  | 'refusal'
  /** Something that the next line answers, and how an answer was marked. */
  | 'question'
  | 'right'
  | 'wrong'
  | 'won'
  | 'lost'
  /** From outside the story. `help` is laid out in columns. */
  | 'help'
  | 'notice'
  | 'warning';

/** A piece of output. The text may hold line breaks and anything that the map does, so a front end must escape it. */
export interface Paragraph {
  readonly kind: ParagraphKind;
  readonly text: string;
}

export function paragraph(kind: ParagraphKind, text: string): Paragraph {
  return { kind, text };
}
