// Endings whose words pull both ways, as in "Congratulations, you got yourself fired."
import { isForeignIrony } from './foreign-endings.js';

const oneOf = (choices: string): string => `(?:${choices.split(/,\s+/).join('|')})`;

const HARMED =
  oneOf(`killed, murdered, slain, executed, eaten, devoured, crushed, poisoned, blown up, drowned, defeated,
  caught, captured, arrested, jailed, imprisoned, enslaved, locked up, fired, sacked, expelled, banished, exiled, evicted,
  dumped, disqualified, (?:kicked|thrown) out, dead, doomed, ruined, bankrupt, homeless, unemployed,
  (?:trapped|stuck|lost|alone|cursed)(?: \\w+){0,3} (?:forever|for good|for eternity), in (?:jail|prison)`);
const AFTER_YOU = "(?:'ve|'re|'ll| have| are| were| will| just| now| all| both| \\w+ly| managed to){0,3}";

const MISFORTUNE = new RegExp(
  `\\b${oneOf(`you(?:'re|${AFTER_YOU} (?:are|were|be|been|got|gotten|get))(?: now| \\w+ly)? ${HARMED},
    (?:yourself|everyone|everybody|us all) ${HARMED},
    you${AFTER_YOU} (?:died?|perish(?:ed)?|drown(?:ed)?|starved?|fail(?:ed)?|(?:lose|loose|lost)(?= ?[.!\\n]|$| the game| everything| your (?:life|job|mind|soul))),
    (?:kill|poison|drown|doom|ruin|destroy)(?:ed|ing)? (?:yourself|everyone|everything|us all|humanity|the (?:whole )?(?:world|planet|earth)),
    (?:kill|eat|devour|fire|arrest|crush|execute)s you,
    (?:on|for) (?:dying|losing|failing|(?:getting|being) ${HARMED}),
    your (?:own )?(?:death|demise|doom|corpse|funeral|grave),
    you${AFTER_YOU}(?: an?| the)? (?:idiot|fool|moron|loser|failure),
    (?:bad|worst)(?: possible)? end(?:ing)?, better luck`)}\\b`,
  'g',
);

/** Earlier in its sentence, these show that a misfortune did not happen. */
const AVERTED =
  /(?:n't|\b(?:not|never|without|before|if|unless|almost|nearly|avoid\w*|escap\w+|thought|from|or))\b[^.!?\n,]*$/;

const PRAISE =
  /\b(?:congrat\w*|well done|(?:good|great|nice) (?:job|work|going)|way to go|bravo|h[ou]+r+a[yh]|success\w*|winner|victory|you(?:'ve| have)? (?:win|won|did it))\b/g;

/** After a misfortune, these show that the player came through it. */
const RECOVERY = /\byou(?:'ve| have)?(?: \w+ly| still)? (?:win|won|escaped?|survived?|defeat(?:ed)?|saved?|made it)\b/;

/** In characters. Further off, a misfortune is taken to be a part of the tale. */
const MAX_DISTANCE = 200;

/** Whether a text cheers the player, and close by tells of their undoing. */
export function isIronic(text: string): boolean {
  const plain = text.toLowerCase().replaceAll('’', "'");
  const praised = Array.from(plain.matchAll(PRAISE), ({ index }) => index);
  if (praised.length === 0) return isForeignIrony(text);
  const last = [...plain.matchAll(MISFORTUNE)].findLast(
    ({ index }) => !AVERTED.test(plain.slice(Math.max(0, index - MAX_DISTANCE), index)),
  );
  if (!last || RECOVERY.test(plain.slice(last.index + last[0].length))) return false;
  return praised.some((index) => Math.abs(index - last.index) <= MAX_DISTANCE);
}
