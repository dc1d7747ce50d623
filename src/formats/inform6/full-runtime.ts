// The part of a game with the full rules that does not depend on the map.
// The rules go by each item's `spot`. The library's tree of objects only mirrors what the player sees and carries.
import { REFUSALS } from '../shared/program/cases.js';
import { ENDINGS, EXITS, READING } from './common-runtime.js';
import { PARSING } from './full-parser.js';

export const FULL_DECLARATIONS = `Constant NO_SCORE;
Constant NOINITIAL_LOOK;
Replace KeyboardPrimitive LibraryKeyboard;
Replace Locale;
Replace ScoreSub;
Include "parser";
Include "verblib";

Attribute entered;    ! a room that the player has been in
Attribute mustvisit;
Attribute winning;
Attribute losing;
Attribute immovable;  ! an item that cannot be taken or dropped
Attribute secret;     ! an item that is not seen while it is out of reach
Attribute answering;  ! such an item that answers to its name all the same
Attribute nameable;   ! an item that a command can name now
Property exits;       ! a room's routine, which calls Way or Deed for each exit
Property hazard;      ! a room's routine: true if entering now loses the game
Property last_words;  ! what is said then
Property on_enter;
Property spot;        ! where an item is: the player, a room, a holder, Nowhere, or 0 until it is first moved
Property typed_as;    ! its id
Property nouns;       ! its other names
Property is_open;     ! true if it is a holder whose contents can be got at
Property shelter;     ! the holder that has it until it is first moved
Property uses;        ! a table with a verb, a second item and a routine for each way of using it
Property own_verb;    ! true of a verb that is its own word for "use"

Class MapRoom has light;
! Each item also has the routines is_here (even out of reach), at_hand (carried or in reach) and taking.
Class MapItem with spot 0 has proper static;

Object Nowhere "n" with is_here false, at_hand false, taking false;`;

const TURNS = `[ Lose; deadflag = LOST; ];

! A room is described as the turn leaves it, so what its events say is held back until then.
#Ifdef TARGET_ZCODE;
[ HoldSpeech; @output_stream 3 held_speech; ];
[ ResumeSpeech; @output_stream -3; ];
[ SayHeldSpeech is_apart at;
  if (is_apart && held_speech-->0) new_line;
  for (at = 0 : at < held_speech-->0 : at++) print (char) held_speech->(WORDSIZE + at);
];
#Ifnot;
[ HoldSpeech; ];
[ ResumeSpeech; ];
[ SayHeldSpeech; ];
#Endif;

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
];`;

const THINGS = `! Items

[ IsPlaced thing; return thing.spot ~= 0 or player or Nowhere; ];

[ IsPlacedHere thing place;
  place = thing.spot;
  return place == location || (place ofclass MapItem && place.is_open());
];

[ InReach thing; return thing.spot ~= player && thing.at_hand(); ];

[ Burden thing count;
  objectloop (thing ofclass MapItem && thing.spot == player) count++;
  return count;
];

[ Receive thing words;
  if (thing.spot ~= player) print (string) words, ": ", (name) thing, ".^";
  thing.spot = player;
];

! Puts each item where the library should find it.
[ Arrange thing place;
  objectloop (thing ofclass MapItem) {
    place = PlaceInView(thing);
    if (place == nothing) remove thing;
    else if (thing notin place) move thing to place;
    if (place || (thing has answering && thing.is_here())) give thing nameable;
    else give thing ~nameable;
  }
];

[ PlaceInView thing holder;
  if (thing.spot == player) return player;
  if (thing.is_here() == false || (thing has secret && thing.at_hand() == false)) return nothing;
  holder = thing.spot;
  if (holder == 0 && thing.shelter) holder = thing.shelter();
  if (holder ofclass MapItem && thing.is_open == 0) return holder;
  return location;
];

[ Locale place holder;
  if (is_ending) rfalse;
  ListIn(place);
  objectloop (holder ofclass MapItem && holder in place) ListIn(holder);
];

[ ListIn place thing count;
  objectloop (thing ofclass MapItem && thing in place && thing hasnt scenery) {
    if (count++) print ", ";
    else if (place has container) print "In ", (name) place, ": ";
    else if (place has supporter) print "On ", (name) place, ": ";
    else print "You see: ";
    print (name) thing;
  }
  if (count) ".";
  rfalse;
];

[ TakeThing thing;
  if (thing.spot == player) "You already have that.";
  return thing.taking();
];

[ ExamineThing thing;
  if (parent(thing) == nothing) return thing.taking();
  thing.description();
  ListIn(thing);
];

! Leaves an item in the room, or else in or on another.
[ DropThing thing holder;
  if (CAN_DROP == false) "${REFUSALS['no-dropping']}";
  if (thing.spot ~= player) "${REFUSALS['not-carried']}";
  if (thing has immovable) "You can't part with that.";
  if (holder) {
    if (holder.is_open == 0) "${REFUSALS['not-a-holder']}";
    if (holder.is_open() == false) "${REFUSALS['holder-shut']}";
    thing.spot = holder;
    print "You put ", (name) thing;
    if (holder has supporter) print " on "; else print " in ";
    print (name) holder, ".^";
  } else {
    thing.spot = location;
    print "Dropped: ", (name) thing, ".^";
  }
  return EndTurn();
];

! The routine for exactly this verb and second item, or 0.
[ ExactUse thing verb other list at;
  list = thing.uses;
  if (list) for (at = 1 : at < list-->0 : at = at + 3) {
    if (list-->at == verb && list-->(at + 1) == other) return list-->(at + 2);
  }
  rfalse;
];

! The same where the verb is only "use", or the second item is left out: a routine, 0 or SEVERAL.
[ LikelyUse thing verb other list at second_item found;
  list = thing.uses;
  if (list) for (at = 1 : at < list-->0 : at = at + 3) {
    second_item = list-->(at + 1);
    if (verb ~= USE or list-->at) continue;
    if (second_item ~= other && (other || second_item.at_hand() == false)) continue;
    if (found && found ~= list-->(at + 2)) return SEVERAL;
    found = list-->(at + 2);
  }
  return found;
];

! The verb as this item takes it, or 0 if it does not.
[ VerbFor thing verb list at;
  list = thing.uses;
  if (list) for (at = 1 : at < list-->0 : at = at + 3) if (list-->at == verb) return verb;
  if (verb == USE || (thing.own_verb && thing.own_verb(verb))) return USE;
  rfalse;
];

[ WantsOther thing list at;
  list = thing.uses;
  if (list) for (at = 1 : at < list-->0 : at = at + 3) if (list-->(at + 1)) rtrue;
  rfalse;
];

[ UseThing thing other verb rule;
  if (thing.at_hand() == false) return thing.taking();
  if (WantsOther(thing) == false) other = nothing;
  if (other == Nowhere) "${REFUSALS['other-not-here']}";
  rule = ExactUse(thing, verb, other);
  if (rule == 0) rule = LikelyUse(thing, verb, other);
  if (rule == SEVERAL) "There is more than one way to do that. Give the verb, and what it is done on or with.";
  if (rule) return rule();
  "${REFUSALS['no-effect']}";
];

! Every item is static, so that the library never moves one, and it would leave them all out of "take all".
[ ChooseObjects thing code;
  if (code >= 2 || action_to_be ~= ##Take or ##Remove || (thing ofclass MapItem) == false) rfalse;
  if (thing in player || thing has immovable) return 2;
  return 1;
];

[ GamePreRoutine;
  if (deadflag) rtrue;
  switch (action) {
    ##Go: return GoToward(noun);
    ##GoIn: return GoToward(in_obj);
    ##Exit: return GoToward(out_obj);
    ##Wait: "Time passes only when you do something.";
  }
  if ((noun ofclass MapItem) == false) rfalse;
  switch (action) {
    ##Take, ##Remove: return TakeThing(noun);
    ##Examine: return ExamineThing(noun);
    ##Search: if (noun.is_open) return ExamineThing(noun);
    ##Drop: return DropThing(noun);
    ##Insert, ##PutOn, ##Transfer:
      if (second ofclass MapItem) return DropThing(noun, second);
      if (second == d_obj) return DropThing(noun);
      "${REFUSALS['not-a-holder']}";
    ##ThrowAt, ##Give, ##Empty, ##EmptyT: "${REFUSALS['no-effect']}";
  }
  rfalse;
];`;

export const FULL_RULES = ['! The rules of play', ENDINGS, TURNS, THINGS, EXITS, READING, PARSING].join('\n\n');
