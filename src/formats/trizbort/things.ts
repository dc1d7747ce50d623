// Objects as items.
import { quoteList } from '../../util/text.js';
import type { MapBuilder } from '../shared/builder.js';
import type { TrizbortRoom } from './drawing.js';

const MAX_WORDS_IN_A_NAME = 5;
const REMARK = /^[(*-]|[:!?]$|^(needs?|to|from|see|becomes)\b|^(n|s|e|w|ne|nw|se|sw|u|d)(\/\w+)? to /i;

/** Map makers also use the list of objects for hints to themselves. */
function isRemark(name: string): boolean {
  return REMARK.test(name) || name.split('(')[0]!.trim().split(/\s+/).length > MAX_WORDS_IN_A_NAME;
}

export function addThings<Origin>(builder: MapBuilder<Origin>, rooms: ReadonlyMap<string, TrizbortRoom<Origin>>): void {
  const remarks: string[] = [];
  const unpacked: string[] = [];
  for (const [roomId, { things }] of rooms) {
    for (const { name, description, isFixed, isInsideAnother, at } of things) {
      if (isRemark(name)) {
        remarks.push(name);
        continue;
      }
      if (isInsideAnother) unpacked.push(name);
      builder.addItem(roomId, name, at, { ...(description && { description }), ...(isFixed && { fixed: true }) });
    }
  }
  if (remarks.length > 0) builder.note(`Left out the objects that read like remarks: ${quoteList(remarks)}.`);
  if (unpacked.length > 0)
    builder.note(`Objects inside other objects lie loose in their rooms: ${quoteList(unpacked)}.`);
}
