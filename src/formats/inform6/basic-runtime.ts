// The part of a game with the basic rules that does not depend on the map.
import { NOT_NOW, NOT_READY } from '../../engine/narrate.js';
import { ENDINGS, EXITS, READING, stateOf } from './common-runtime.js';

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

${ENDINGS}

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

${EXITS}

${READING}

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

export const STATE = stateOf('Global is_taking;');
