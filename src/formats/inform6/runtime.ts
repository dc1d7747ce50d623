// The part of every Inform 6 game that does not depend on the map: mapkit's rules of play, on the standard library.
import { NO_WAY, NOT_NOW, NOT_READY } from '../../engine/narrate.js';

export const DECLARATIONS = `Constant NO_SCORE;
Constant NOINITIAL_LOOK;
Replace KeyboardPrimitive LibraryKeyboard;
Include "parser";
Include "verblib";

Attribute entered;    ! a room that the player has been in
Attribute mustvisit;
Attribute winning;
Attribute losing;
Attribute immovable;  ! an item that cannot be taken
Property exits;       ! a room's routine, which calls Way or Deed for each exit
Property hazard;      ! a room's routine: true if entering now loses the game
Property last_words;  ! what is said then
Property typed_as;    ! an item's id
Property withheld;    ! an item's routine: true while it cannot be taken or used where it lies
Property refusal;     ! what is said then
Property haunt;       ! the room of an item that is hidden while it is withheld
Property uses;
Property own_verb;    ! an item's routine: true if the line starts with one of its own words for "use"

Class MapRoom with description "" has light;
Class MapItem has proper static;

! A concealed object can still be named, so a hidden item waits here, out of play.
Object Hideaway "h";`;

export const RULES = `! The rules of play

[ Unready place;
  if (required_left > 0 && place has winning) "${NOT_READY}";
  rfalse;
];

[ Finish outcome;
  deadflag = outcome;
  if (outcome == WON) "^You win!";
  "^You lose.";
];

[ DeathMessage; print "You have lost"; ];

[ Arrive place fell;
  if (place hasnt entered && place has mustvisit) required_left--;
  give place entered;
  fell = place.hazard && place.hazard();
  is_ending = fell || place has winning or losing;
  PlayerTo(place, 1);
  HideSecrets();
  ! A winning room tells of a victory, which a player who falls to its hazard has not had.
  if (fell && place has winning && place.last_words) print "^", (name) place, "^";
  else LookSub();
  if (fell && place.last_words) print "^", (string) place.last_words, "^";
  if (fell || place has losing) return Finish(LOST);
  if (place has winning) return Finish(WON);
  return Stay();
];

! Ends every command that changes the game.
[ Stay;
  HideSecrets();
  if (required_left == 0 && GoalIsMet()) Finish(WON);
];

[ HideSecrets thing;
  objectloop (thing ofclass MapItem && thing.haunt) {
    if (thing in thing.haunt && thing.withheld()) move thing to Hideaway;
    else if (thing in Hideaway && thing.withheld() == false) move thing to thing.haunt;
  }
];

[ Withholds thing;
  if (thing in player || thing.withheld == 0 || thing.withheld() == false) rfalse;
  if (thing.refusal) print_ret (string) thing.refusal;
  "${NOT_NOW}";
];

[ TakeThing thing;
  if (thing in player) "You already have that.";
  if (Withholds(thing)) rtrue;
  if (thing has immovable) "You can't take that.";
  move thing to player;
  print "Taken: ", (name) thing, ".^";
  return Stay();
];

[ UseThing thing;
  if (thing ofclass MapItem && (Withholds(thing) || (thing.uses && thing.uses()))) rtrue;
  "Nothing happens.";
];

[ Receive thing;
  if (thing notin player) print "You now have: ", (name) thing, ".^";
  move thing to player;
];

! Every item is static, so that the library never moves one, and it would leave them all out of "take all".
[ ChooseObjects thing code;
  return code < 2 && action_to_be == ##Take && thing ofclass MapItem && thing in location
    && thing hasnt immovable;
];

[ UseSub; UseThing(noun); ];

[ GamePreRoutine;
  switch (action) {
    ##Go: return GoToward(noun);
    ##GoIn: return GoToward(in_obj);
    ##Exit: return GoToward(out_obj);
    ##Take, ##Remove: if (noun ofclass MapItem) return TakeThing(noun);
    ##Drop, ##Insert, ##PutOn, ##ThrowAt, ##Transfer, ##Give: if (noun in player) "You may need that yet.";
  }
  rfalse;
];

! Exits. A room's routine is run to list them, to find the one that the player means, and to take it.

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
];

! Reading a line. The dictionary keeps only nine letters of a word, and the library has verbs of its own,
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
];

[ FindThing at thing;
  if (at < 0) rfalse;
  objectloop (thing ofclass MapItem && thing in location or player) {
    if (Skip(thing.typed_as, at) == line_end) { chosen_thing = thing; rtrue; }
  }
  return FindSecret(at) || FindThing(Skip("the", at));
];

! A hidden item answers to its name only if it has a refusal of its own.
[ FindSecret at thing;
  objectloop (thing in Hideaway) {
    if (thing.refusal && thing.haunt == location && Skip(thing.typed_as, at) == line_end) { chosen_thing = thing; rtrue; }
  }
  rfalse;
];

[ FindOwnVerb words thing n;
  objectloop (thing ofclass MapItem && thing in location or player && thing.own_verb && thing.own_verb()) {
    for (n = 1 : n < NumberWords(words) : n++) {
      #Ifdef TARGET_ZCODE;
      if (WordInProperty(words-->(2 * n + 1), thing, name)) { chosen_thing = thing; rtrue; }
      #Ifnot;
      if (WordInProperty(words-->(3 * n + 1), thing, name)) { chosen_thing = thing; rtrue; }
      #Endif;
    }
  }
  rfalse;
];

[ Recognise words;
  chosen_way = 0;
  chosen_thing = nothing;
  if (FindWay(0)) rtrue;
  is_taking = FindThing(Skip("take", 0)) || FindThing(Skip("get", 0)) || FindThing(Skip("pick up", 0));
  return is_taking || FindThing(Skip("use", 0)) || FindWay(Skip("go", 0)) || FindOwnVerb(words)
    || FindSecret(Skip("x", 0)) || FindSecret(Skip("examine", 0));
];

[ MapCommandSub;
  if (chosen_way) return Survey(TO_TAKE);
  if (chosen_thing == nothing) "That's not a verb I recognise.";
  if (is_taking) TakeThing(chosen_thing);
  else UseThing(chosen_thing);
];

! Not every map needs these, and the compiler warns of a routine that is never named.
#Ifdef Deed; #Endif;
#Ifdef Receive; #Endif;
#Ifdef Unready; #Endif;

Include "grammar";
Verb 'mapkit' * -> MapCommand;
Verb 'use' * noun -> Use * noun 'on'/'with'/'in' topic -> Use;`;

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
Global chosen_thing;
Global is_taking;
Global line_start;
Global line_end;
Array line -> INPUT_BUFFER_LEN + 1;  ! what was typed, in lower case, with one space after each word
Array spelling -> SPELLING_LENGTH;`;
