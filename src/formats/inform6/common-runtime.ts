// What an Inform 6 game has under both the basic and the full rules.
import { NO_WAY } from '../../engine/narrate.js';

export const ENDINGS = `[ Finish outcome;
  deadflag = outcome;
  if (outcome == WON) "^You win!";
  "^You lose.";
];

[ DeathMessage; print "You have lost"; ];`;

export const EXITS = `! Exits. A room's routine is run to list them, to find the one that the player means, and to take it.

[ Survey purpose;
  survey_purpose = purpose;
  ways_passed = 0;
  ways_listed = 0;
  if (location.exits) location.exits();
  if (ways_listed) ".";
];

[ Way label direction unlisted is_deed;
  ways_passed++;
  switch (survey_purpose) {
    TO_TAKE: return ways_passed == chosen_way;
    TO_MATCH: if (chosen_way == 0 && Skip(label, line_start) == line_end) chosen_way = ways_passed;
    TO_AIM: if (chosen_way == 0 && direction == wanted_direction) chosen_way = ways_passed;
    default:
      if (unlisted || is_deed ~= (survey_purpose == TO_LIST_DEEDS)) rfalse;
      if (ways_listed++) print ", ";
      else if (is_deed) print "You can also: ";
      else print "^Exits: ";
      print (string) label;
  }
  rfalse;
];

[ Deed label direction unlisted; return Way(label, direction, unlisted, true); ];

[ LookRoutine;
  if (is_ending) rtrue;
  Survey(TO_LIST_WAYS);
  Survey(TO_LIST_DEEDS);
];

[ GoToward direction;
  chosen_way = 0;
  wanted_direction = direction;
  Survey(TO_AIM);
  if (chosen_way == 0) "${NO_WAY}";
  Survey(TO_TAKE);
];`;

export const READING = `! Reading a line. The dictionary keeps only nine letters of a word, and the library has verbs of its own,
! so the map's names are compared with the whole line first. One that fits becomes the command "mapkit".

[ AfterPrompt; wants_command = true; rfalse; ];

[ KeyboardPrimitive input words length at;
  LibraryKeyboard(input, words);
  if (wants_command == false) return;
  wants_command = false;
  #Ifdef TARGET_ZCODE; length = input->1; #Ifnot; length = input-->0; #Endif;
  line_end = 0;
  for (at = 0 : at < length : at++) {
    if (input->(WORDSIZE + at) == ' ' && (line_end == 0 || line->(line_end - 1) == ' ')) continue;
    line->(line_end++) = SmallLetter(input->(WORDSIZE + at));
  }
  if (line_end > 0 && line->(line_end - 1) ~= ' ') line->(line_end++) = ' ';
  if (Recognise(words) == false) return;
  length = ("mapkit").print_to_array(spelling, SPELLING_LENGTH);
  for (at = 0 : at < length : at++) input->(WORDSIZE + at) = spelling->(WORDSIZE + at);
  #Ifdef TARGET_ZCODE; input->1 = length; #Ifnot; input-->0 = length; #Endif;
  Tokenise__(input, words);
];

! Where the line goes on after these whole words, if it has them at this place; otherwise -1.
[ Skip text at length i;
  if (at < 0) return -1;
  length = text.print_to_array(spelling, SPELLING_LENGTH);
  if (at + length >= line_end || line->(at + length) ~= ' ') return -1;
  for (i = 0 : i < length : i++) if (line->(at + i) ~= spelling->(WORDSIZE + i)) return -1;
  return at + length + 1;
];

[ FindWay at;
  line_start = at;
  Survey(TO_MATCH);
  return chosen_way ~= 0;
];`;

/** `own` declares the variables that only one set of rules has. */
export const stateOf = (own: string): string => `Constant WON = 2;
Constant LOST = 3;
Constant TO_LIST_WAYS = 0;
Constant TO_LIST_DEEDS = 1;
Constant TO_MATCH = 2;
Constant TO_AIM = 3;
Constant TO_TAKE = 4;
Constant SPELLING_LENGTH = 250;
Global is_ending;
Global survey_purpose;
Global ways_passed;
Global ways_listed;
Global wanted_direction;
Global wants_command;
Global chosen_way;
Global chosen_thing;
${own}
Global line_start;
Global line_end;
Array line -> INPUT_BUFFER_LEN + 1;  ! what was typed, in lower case, with one space after each word
Array spelling -> SPELLING_LENGTH;`;
