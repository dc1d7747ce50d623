// The turns and exits of an Inform 6 game, which do not depend on the map.
import { NO_WAY } from '../../engine/narrate.js';

export const DECLARATIONS = `Constant NO_SCORE;
Constant NOINITIAL_LOOK;
Replace KeyboardPrimitive LibraryKeyboard;
Replace ScoreSub;
Include "parser";
Include "verblib";

Attribute entered;    ! a room that the player has been in
Attribute mustvisit;
Attribute winning;
Attribute losing;
Property exits;       ! a room's routine, which calls Way or Deed for each exit
Property hazard;      ! a room's routine: true if entering now loses the game
Property last_words;  ! what is said then
Property on_enter;`;

export const STATE = `Constant WON = 2;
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
Global line_start;
Global line_end;
Global last_end;
Array line -> INPUT_BUFFER_LEN + 1;  ! what was typed, in lower case, with one space after each word
Array last_line -> INPUT_BUFFER_LEN + 1;
Array spelling -> SPELLING_LENGTH;`;

/** For a map without events. */
export const NO_HELD_SPEECH = `[ HoldSpeech; ];
[ ResumeSpeech; ];
[ SayHeldSpeech; ];`;

export const HELD_SPEECH = `! A room is described as the turn leaves it, so what its events say is held back until then.
#Ifdef TARGET_ZCODE;
[ HoldSpeech; @output_stream 3 held_speech; ];
[ ResumeSpeech; @output_stream -3; ];
[ SayHeldSpeech is_apart at;
  if (is_apart && held_speech-->0) new_line;
  for (at = 0 : at < held_speech-->0 : at++) print (char) held_speech->(WORDSIZE + at);
];
#Ifnot;
${NO_HELD_SPEECH}
#Endif;`;

export const TURNS = `[ Finish outcome;
  deadflag = outcome;
  if (outcome == WON) "^You win!";
  "^You lose.";
];

[ DeathMessage; print "You have lost"; ];

[ Lose; deadflag = LOST; ];

! What follows the effects of a command, which may lead to a room.
[ EndTurn place is_outset fell has_met_goal;
  if (place) {
    if (place hasnt entered && place has mustvisit) required_left--;
    give place entered;
    PlayerTo(place, 1);
  }
  HoldSpeech();
  if (place) {
    fell = place.hazard && place.hazard();
    if (fell) Lose();
    else if (place.on_enter) place.on_enter();
    if (place has losing) Lose();
    if (deadflag == 0 && place has winning) deadflag = WON;
  }
  if (deadflag == 0 && is_outset == false) EachTurn();
  ResumeSpeech();
  has_met_goal = deadflag == 0 && GoalIsMet();
  if (has_met_goal) deadflag = WON;
  is_ending = deadflag;
  Arrange();
  if (place) {
    ! A winning room tells of a victory, which a player who falls there has not had.
    if (deadflag == LOST && place has winning) print "^", (name) place, "^";
    else LookSub();
  }
  SayHeldSpeech(place);
  if (fell && place.last_words) place.last_words();
  if (has_met_goal) TellOfGoal();
  if (deadflag) Finish(deadflag);
];

[ GamePreRoutine;
  if (deadflag) rtrue;
  switch (action) {
    ##Go: return GoToward(noun);
    ##GoIn: return GoToward(in_obj);
    ##Exit: return GoToward(out_obj);
    ##Wait: "Time passes only when you do something.";
  }
  return ActOnNoun();
];`;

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
