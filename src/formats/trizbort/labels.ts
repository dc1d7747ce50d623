// What the words on a line mean.
import { directionOf } from '../../model/directions.js';

/** A label that says where a line leads: `to Cellar`, `(to the Cellar)`. */
export const POINTER = /^\s*\(?\s*(to\b|->|→)/i;

/** Players write what they type in capitals. */
const CAPITALS = /^\p{Lu}{3,}( \p{Lu}+){0,3}$/u;
const MOVES =
  /^(xyzzy|plugh|plover|(climb|enter|exit|leave|board|cross|jump|dive|swim|crawl|slide|row|sail|ride|fly|dig|sleep|wake|wait|pray|say|teleport)( \p{L}+){0,3})$/iu;
const DESCRIBES =
  /^(to|from|via|if|only|needs?|not|one|random|dark|blocked|closed|hidden|secret|(un)?locked)\b|^(\w+ )?(door|gate|key|stairs)$/i;

/** The command that a label gives, such as a magic word. Most labels only name what is on the way. */
export function commandIn(label: string): string | undefined {
  const words = label.trim();
  const typed = /^(?:> ?|["“'])(\p{L}+(?: \p{L}+){0,3})["”']?$/u.exec(words)?.[1];
  const command = typed ?? (MOVES.test(words) || (CAPITALS.test(words) && !DESCRIBES.test(words)) ? words : undefined);
  return command !== undefined && directionOf(command) === undefined ? command : undefined;
}
