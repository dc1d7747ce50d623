// The items of an Inform 6 game, in the part that does not depend on the map.
// The rules go by each item's `spot`. The library's tree of objects only mirrors what the player sees and carries.
import { NOTHING_SPECIAL } from '../../engine/narrate.js';
import { REFUSALS } from '../shared/program/cases.js';

/** Rooms and items have no class, and few properties, since each takes three bytes of the story's first 64 KB. */
export const ITEM_DECLARATIONS = `Attribute immovable;  ! an item that cannot be taken or dropped
Attribute secret;     ! an item that is not seen while it is out of reach
Attribute answering;  ! such an item that answers to its name all the same
Attribute typeable;   ! an item whose title can be typed as it is shown
Attribute nameable;   ! an item that a command can name now
Property spot;        ! where an item is: the player, a room, a holder, Nowhere, or 0 until it is first moved
Property typed_as;    ! its id
Property nouns;       ! its other names, where its title and dictionary words do not spell them
Property is_open;     ! true if it is a holder whose contents can be got at
Property shelter;     ! the holder that has it until it is first moved
Property uses;        ! a table with a verb, a second item and a routine for each way of using it
Property own_verb;    ! true of a verb that is its own word for "use"
! The Z-machine has few properties, so these share the numbers of a room's.
Property plain_use alias on_enter;  ! the routine, where "use" is the only way
Property withheld alias hazard;     ! true while it cannot be taken or used where it lies
Property refusal alias last_words;  ! what is said then
Property rules PlainRules;  ! answers IS_HERE (even out of reach) and AT_HAND (carried or in reach), and does TAKING
Constant IS_HERE = 0;
Constant AT_HAND = 1;
Constant TAKING = 2;

Object Nowhere "n" with rules [; rfalse; ];`;

export const ITEMS = `! Items

[ IsPlaced thing; return thing.spot ~= 0 or player or Nowhere; ];

[ IsPlacedHere thing place;
  place = thing.spot;
  return place == location || (place provides spot && place.is_open());
];

[ IsHere thing; return thing.rules(IS_HERE); ];
[ AtHand thing; return thing.rules(AT_HAND); ];

[ PlainRules asked lies_here;
  lies_here = IsPlacedHere(self);
  if (asked == IS_HERE) return lies_here;
  if (asked == AT_HAND) return self.spot == player || (lies_here && (self.withheld == 0 || self.withheld() == false));
  if (lies_here == false) "${REFUSALS['not-here']}";
  if (AtHand(self) == false) {
    if (self.refusal) return self.refusal();
    "${REFUSALS.blocked}";
  }
  if (self has immovable) "${REFUSALS.fixed}";
  Receive(self, "Taken");
  return EndTurn();
];

[ InReach thing; return thing.spot ~= player && AtHand(thing); ];

[ Burden thing count;
  objectloop (thing provides spot && thing.spot == player) count++;
  return count;
];

[ Receive thing words;
  if (thing.spot ~= player) print (string) words, ": ", (name) thing, ".^";
  thing.spot = player;
];

! Puts each item where the library should find it.
[ Arrange thing place;
  objectloop (thing provides spot) {
    place = PlaceInView(thing);
    if (place == nothing) remove thing;
    else if (thing notin place) move thing to place;
    if (place || (thing has answering && IsHere(thing))) give thing nameable;
    else give thing ~nameable;
  }
];

[ PlaceInView thing holder;
  if (thing.spot == player) return player;
  if (IsHere(thing) == false || (thing has secret && AtHand(thing) == false)) return nothing;
  holder = thing.spot;
  if (holder == 0 && thing.shelter) holder = thing.shelter();
  if (holder provides spot && thing.is_open == 0) return holder;
  return location;
];

[ Locale place holder;
  if (is_ending) rfalse;
  ListIn(place);
  objectloop (holder provides spot && holder in place) ListIn(holder);
];

[ ListIn place thing count;
  objectloop (thing provides spot && thing in place && thing hasnt scenery) {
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
  return thing.rules(TAKING);
];

[ ExamineThing thing;
  if (parent(thing) == nothing) return thing.rules(TAKING);
  if (thing.description) thing.description();
  else print "${NOTHING_SPECIAL}^";
  ListIn(thing);
];

! The routine for exactly this verb and second item, or 0.
[ ExactUse thing verb other list at;
  if (thing.plain_use && verb == USE && other == nothing) return thing.plain_use;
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
    if (second_item ~= other && (other || AtHand(second_item) == false)) continue;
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
  if (AtHand(thing) == false) return thing.rules(TAKING);
  if (WantsOther(thing) == false) other = nothing;
  if (other == Nowhere) "${REFUSALS['other-not-here']}";
  rule = ExactUse(thing, verb, other);
  if (rule == 0) rule = LikelyUse(thing, verb, other);
  if (rule == SEVERAL) "There is more than one way to do that. Give the verb, and what it is done on or with.";
  if (rule && rule()) rtrue;
  "${REFUSALS['no-effect']}";
];

! Every item is static, so that the library never moves one, and it would leave them all out of "take all".
[ ChooseObjects thing code;
  if (code >= 2 || action_to_be ~= ##Take or ##Remove || (thing provides spot) == false) rfalse;
  if (thing in player || thing has immovable) return 2;
  return 1;
];

[ ActOnNoun;
  if ((noun provides spot) == false) rfalse;
  switch (action) {
    ##Take, ##Remove: return TakeThing(noun);
    ##Examine: return ExamineThing(noun);
    ##Search: if (noun.is_open) return ExamineThing(noun);
    ##Drop: return DropThing(noun);
    ##Insert, ##PutOn, ##Transfer:
      if (second provides spot) return DropThing(noun, second);
      if (second == d_obj) return DropThing(noun);
      "${REFUSALS['not-a-holder']}";
    ##ThrowAt, ##Give, ##Empty, ##EmptyT: "${REFUSALS['no-effect']}";
  }
  rfalse;
];

! Not every map needs these, and the compiler warns of a routine that is never named.
#Ifdef Burden; #Endif;
#Ifdef InReach; #Endif;
#Ifdef IsPlaced; #Endif;`;

export const DROPPING = `! Leaves an item in the room, or else in or on another.
[ DropThing thing holder;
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
];`;

export const NO_DROPPING = `[ DropThing; "${REFUSALS['no-dropping']}"; ];`;

/** Stands in for the items and their parser, in a map that has none. */
export const NO_ITEMS = `[ Arrange; ];
[ ActOnNoun; rfalse; ];
[ Understand; return FindWay(Skip("go", 0)); ];
[ ActOnChosen; "${REFUSALS.blocked}"; ];`;
