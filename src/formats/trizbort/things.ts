// Objects as items.
import { quoteList } from '../../util/text.js';
import type { Guesses } from '../shared/guess.js';
import type { MapView } from '../shared/imported-map.js';
import type { TrizbortRoom } from './drawing.js';

const MAX_WORDS_IN_A_NAME = 5;
const REMARK = /^[(*-]|[:!?]$|^(needs?|to|from|see|becomes)\b|^(n|s|e|w|ne|nw|se|sw|u|d)(\/\w+)? to /i;

/** Map makers also use the list of objects for hints to themselves. */
function isRemark(name: string): boolean {
  return REMARK.test(name) || name.split('(')[0]!.trim().split(/\s+/).length > MAX_WORDS_IN_A_NAME;
}

export function* dropRemarks(map: MapView, boxes: readonly TrizbortRoom[]): Guesses {
  const things = boxes.flatMap((box) => box.things);
  const remarks = things.filter(({ name }) => isRemark(name));
  if (remarks.length > 0) {
    yield {
      id: 'remarks',
      at: remarks[0]!.at,
      evidence: 'it is too long for a name, or worded like a hint',
      note: `Left out the objects that read like remarks: ${quoteList(remarks.map(({ name }) => name))}.`,
      apply(edit) {
        for (const room of map.rooms) edit(room).items = room.items.filter(({ name }) => !isRemark(name));
      },
    };
  }
  const unpacked = things.filter(({ name, isInsideAnother }) => isInsideAnother && !isRemark(name));
  if (unpacked.length > 0)
    yield `Objects inside other objects lie loose in their rooms: ${quoteList(unpacked.map(({ name }) => name))}.`;
}
