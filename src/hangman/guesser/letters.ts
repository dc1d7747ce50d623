// A letter is a number from 0 for A to 25 for Z, and a set of letters is a number with a bit for each.

export const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

/** Outside 0 to 25 for anything but a lower-case letter. */
export function letterAt(text: string, position: number): number {
  return text.charCodeAt(position) - 97;
}

export function isLetter(letter: number): boolean {
  return letter >= 0 && letter < ALPHABET.length;
}

export function setOfLetters(text: string): number {
  let set = 0;
  for (let position = 0; position < text.length; position++) {
    const letter = letterAt(text, position);
    if (isLetter(letter)) set |= 1 << letter;
  }
  return set;
}

export function has(set: number, letter: number): boolean {
  return (set & (1 << letter)) !== 0;
}
