import { printableLines } from '../../../util/text.js';

type Content = string | Node;

export function byId<Found extends Element = HTMLElement>(id: string): Found {
  return document.querySelector<Found>(`#${id}`)!;
}

/** Strings become text, never markup. */
export function element(tag: string, className: string, ...content: Content[]): HTMLElement {
  const made = document.createElement(tag);
  if (className !== '') made.className = className;
  for (const part of content) made.append(typeof part === 'string' ? printableLines(part) : part);
  return made;
}

export function button(onClick: () => void, ...content: Content[]): HTMLElement {
  const made = element('button', '', ...content);
  made.addEventListener('click', onClick);
  return made;
}

/** Leaves a class on these elements and no others. */
export function markOnly(name: string, elements: Iterable<Element>): void {
  for (const marked of byId('sheet').querySelectorAll(`.${name}`)) marked.classList.remove(name);
  for (const chosen of elements) chosen.classList.add(name);
}

/** The drawing of each room, by its index. */
export function findRooms(): SVGGElement[] {
  const rooms: SVGGElement[] = [];
  for (const room of document.querySelectorAll<SVGGElement>('[data-room]')) rooms[Number(room.dataset.room)] = room;
  return rooms;
}
