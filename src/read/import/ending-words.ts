import { DECISIVE, toneOf } from './tone.js';

const GOOD_NAME = /\b(win|wins|won|victory|success|escaped|freedom|(good|happy|true|best) ?end(ing)?|end(ing)? good)\b/;
const BAD_NAME =
  /\b(lose|loss|die|died|dead(?! ?end)|death|killed|eaten|drown(ed)?|game ?over|fail(ed|ure)?|defeat|bad ?end(ing)?|end(ing)? bad)\b/;

/** As `toneOf`, for an ending whose name or tags may say more than its text: `BadEnd2`, `good-ending`. */
export function toneOfEnding(name: string, text: string): number {
  const words = name
    .replace(/([a-z])(?=[A-Z\d])/g, '$1 ')
    .replace(/[_-]/g, ' ')
    .toLowerCase();
  return DECISIVE * (Number(GOOD_NAME.test(words)) - Number(BAD_NAME.test(words))) + toneOf(text);
}
