// The rules of hangman, with no words and no map.

export interface HangmanBoard {
  readonly phrase: string;
  /** The number of the wrong guess that fails. */
  readonly misses: number;
  /** Lower-case letters, each once, in the order that they were tried. */
  readonly guessed: readonly string[];
}

export function newBoard(phrase: string, misses: number): HangmanBoard {
  return { phrase, misses, guessed: [] };
}

/** A guess in lower case, or undefined if the text is anything but one letter from A to Z. */
export function letterOf(text: string): string | undefined {
  return /^[A-Za-z]$/.test(text) ? text.toLowerCase() : undefined;
}

/** The different letters of a phrase, in lower case. */
export function lettersIn(phrase: string): string[] {
  return [...new Set(phrase.match(/[A-Za-z]/g)?.map((letter) => letter.toLowerCase()))];
}

/** Tries a letter from `letterOf`. A repeated one changes nothing. */
export function guess(board: HangmanBoard, letter: string): HangmanBoard {
  return board.guessed.includes(letter) ? board : { ...board, guessed: [...board.guessed, letter] };
}

export function wrongLetters({ phrase, guessed }: HangmanBoard): string[] {
  const present = lettersIn(phrase);
  return guessed.filter((letter) => !present.includes(letter));
}

export function missesLeft(board: HangmanBoard): number {
  return board.misses - wrongLetters(board).length;
}

/** The phrase with `_` for each letter that is still hidden. */
export function masked({ phrase, guessed }: HangmanBoard): string {
  return phrase.replace(/[A-Za-z]/g, (letter) => (guessed.includes(letter.toLowerCase()) ? letter : '_'));
}

export function outcomeOf(board: HangmanBoard): 'playing' | 'passed' | 'failed' {
  if (missesLeft(board) <= 0) return 'failed';
  return lettersIn(board.phrase).every((letter) => board.guessed.includes(letter)) ? 'passed' : 'playing';
}
