// Rough parts of speech. They tell apart short words that letters cannot: "to _e" is "be", and "_e said" is "he".

const WORDS_BY_KIND = {
  article: 'a an the',
  possessive: 'my your his its our their every',
  demonstrative: 'this that these those her',
  quantity: 'no all some any each many much more most few one two other',
  subject: 'i we they',
  singularSubject: 'he she',
  you: 'you',
  it: 'it there',
  object: 'me him us them myself yourself himself itself',
  modal: 'can could will would shall should may might must cannot',
  do: 'do does did',
  be: 'be been being',
  is: "is was isn't wasn't",
  are: "are were am aren't",
  withIs: "it's that's he's she's there's what's here's let's who's",
  have: "have has had hasn't haven't hadn't",
  to: 'to',
  of: 'of',
  preposition: 'in on at by for with from into about upon without through than',
  particle: 'up out off down away back over again here now',
  conjunction: 'and but or nor',
  subordinate: 'if when as because while until unless though since then',
  question: 'what who which how why where',
  adverb: 'not never always just only ever still also',
  degree: 'so too very',
  verb: `get go know make see say take think come give find tell want keep let put try ask feel live look need buy pay
    run eat die leave hear help read write believe become bring call use like love`,
  pastVerb: 'said got made went came took gave saw knew thought found told',
};
const ENDINGS = ['ing', 'ed', 'ly', 's', ''];
/** Other contractions go with a word that behaves as they do. */
const LIKE: Record<string, string> = { ll: 'will', d: 'will', t: 'will', ve: 'have', re: "it's", m: "it's" };

const LISTED = Object.values(WORDS_BY_KIND).map((words) => words.split(/\s+/));
const KIND_OF_WORD = new Map(LISTED.flatMap((words, kind) => words.map((word) => [word, kind] as const)));

/** Kinds are numbered from 0: those listed, then the other words by their ending. */
export const KINDS = LISTED.length + ENDINGS.length;
export const OTHER_WORD = KINDS - 1;
/** Stands before a clause's first word and after its last. */
export const CLAUSE_EDGE = KINDS;

export function kindOf(word: string): number {
  const like = LIKE[/'(ll|d|t|ve|re|m)$/.exec(word)?.[1] ?? ''];
  return (
    KIND_OF_WORD.get(word) ??
    KIND_OF_WORD.get(like ?? '') ??
    LISTED.length + ENDINGS.findIndex((ending) => word.endsWith(ending))
  );
}
