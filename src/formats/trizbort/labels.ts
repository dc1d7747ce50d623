// What the words on a line mean.
import { directionOf } from '../../model/directions.js';
import type { ImportedMap, ImportedRoom } from '../shared/imported-map.js';

/** What a label says before the room that it points to: `to Cellar`, `(to the Cellar)`. */
const POINTER = /^\(?\s*(?:(?:to|->|→)\s*)?/i;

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

/** Finds the one room that a label names. */
export function roomFinder({ rooms }: ImportedMap): (label: string) => ImportedRoom | undefined {
  const byName = new Map<string, ImportedRoom | undefined>();
  for (const room of rooms) {
    const name = room.name.trim().toLowerCase();
    byName.set(name, byName.has(name) ? undefined : room);
  }
  return (label) => {
    const whole = label.trim().toLowerCase();
    const bare = whole.replace(POINTER, '');
    const name = whole.startsWith('(') ? bare.replace(/\)$/, '') : bare;
    return byName.get(whole) ?? byName.get(name) ?? byName.get(name.replace(/^the /, ''));
  };
}
