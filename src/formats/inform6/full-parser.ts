// How a game with the full rules finds the verb and the items in a typed line, before the library tries.
import { REFUSALS } from '../shared/program/cases.js';

export const FULL_STATE = `Constant USE = 1;
Constant SEVERAL = 1;
Global chosen_act;
Global chosen_verb;
Global chosen_other;
Global wants_ids;
Global is_ambiguous;
Global is_with;
Global last_end;
Array last_line -> INPUT_BUFFER_LEN + 1;
Array joiners table "with" "on" "in" "to" "at" "onto" "into";`;

export const PARSING = `[ Fits thing at end next i;
  if (Skip(thing.typed_as, at) == end) rtrue;
  if (wants_ids) rfalse;
  if (Skip("it", at) == end) return thing == PronounValue('it');
  while (at >= 0 && at < end) {
    next = -1;
    for (i = 0 : i < thing.#nouns / WORDSIZE && (next < 0 || next > end) : i++) next = Skip(thing.&nouns-->i, at);
    at = next;
  }
  return at == end;
];

! The one item that this part of the line names.
[ ThingAt at end thing found;
  if (at < 0 || at >= end) return nothing;
  objectloop (thing ofclass MapItem && thing has nameable && Fits(thing, at, end)) {
    if (found) { is_ambiguous = true; return nothing; }
    found = thing;
  }
  if (found) return found;
  return ThingAt(Skip("the", at), end);
];

[ FindThing at;
  chosen_other = nothing;
  chosen_thing = ThingAt(at, line_end);
  return chosen_thing ~= nothing;
];

! One item, or two with a word such as "on" between them. A second that is not here is Nowhere.
[ FindThings at end next i lone;
  if (at < 0) rfalse;
  if (FindThing(at)) rtrue;
  for (end = at + 1 : end < line_end : end++) {
    if (line->(end - 1) == ' ') for (i = 1 : i <= joiners-->0 : i++) {
      next = Skip(joiners-->i, end);
      if (next < 0) continue;
      chosen_thing = ThingAt(at, end);
      chosen_other = ThingAt(next, line_end);
      is_with = i == 1;
      if (chosen_thing && chosen_other) rtrue;
      if (lone == nothing) lone = chosen_thing;
    }
  }
  chosen_thing = lone;
  chosen_other = Nowhere;
  return lone && wants_ids == false && is_ambiguous == false;
];

! Reads "unlock door with key", and "unlock door" if one item at hand does that, as "unlock key on door".
[ FindTool verb thing tool;
  if (chosen_other && is_with == false) return;
  if (ExactUse(chosen_thing, VerbFor(chosen_thing, verb), chosen_other)) return;
  if (chosen_other == nothing && VerbFor(chosen_thing, verb)) return;
  objectloop (thing ofclass MapItem && thing has nameable && chosen_other == nothing or thing) {
    if (LikelyUse(thing, VerbFor(thing, verb), chosen_thing) == 0) continue;
    if (tool) return;
    tool = thing;
  }
  if (tool) { chosen_other = chosen_thing; chosen_thing = tool; }
];

[ FindUse verb;
  for (verb = 1 : verb <= verbs-->0 : verb++) {
    if (FindThings(Skip(verbs-->verb, 0)) == false) continue;
    FindTool(verb);
    chosen_verb = VerbFor(chosen_thing, verb);
    if (chosen_verb) rtrue;
  }
  rfalse;
];

[ FindAct;
  if (FindUse()) return UseThing;
  if (FindThing(Skip("take", 0)) || FindThing(Skip("get", 0)) || FindThing(Skip("pick up", 0))) return TakeThing;
  if (FindThing(Skip("drop", 0))) return DropThing;
  if (FindThings(Skip("put", 0)) && chosen_other ~= nothing or Nowhere) return DropThing;
  if (FindThing(Skip("x", 0)) || FindThing(Skip("examine", 0))) return ExamineThing;
  rfalse;
];

! Answers a line that has one of the map's verbs, and no item that takes it.
[ Misuse at;
  at = Skip(verbs-->chosen_verb, 0);
  if (at == line_end) "What do you want to ", (string) verbs-->chosen_verb, "?";
  if (FindThings(at)) "${REFUSALS['no-effect']}";
  if (is_ambiguous) "That could mean more than one thing. Give more of its name.";
  "${REFUSALS['not-here']}";
];

[ Understand first_word;
  is_ambiguous = false;
  wants_ids = true;
  chosen_act = FindAct();
  if (chosen_act || FindWay(Skip("go", 0))) rtrue;
  wants_ids = false;
  chosen_act = FindAct();
  if (chosen_act) rtrue;
  chosen_thing = nothing;
  ! The library answers for its own verbs.
  if (first_word && (first_word->#dict_par1) & 1) rfalse;
  for (chosen_verb = 1 : chosen_verb <= verbs-->0 : chosen_verb++) {
    if (Skip(verbs-->chosen_verb, 0) >= 0) { chosen_act = Misuse; rtrue; }
  }
  rfalse;
];

[ Recognise words at;
  chosen_way = 0;
  chosen_act = 0;
  if (FindWay(0) == false) {
    if (line_end == Skip("again", 0) or Skip("g", 0)) {
      for (line_end = 0 : line_end < last_end : line_end++) line->line_end = last_line->line_end;
      return line_end > 0 && (FindWay(0) || Understand(0));
    }
    if (line_end == 0) rfalse;
    last_end = 0;
    if (Understand(words-->1) == false) rfalse;
  }
  for (at = 0 : at < line_end : at++) last_line->at = line->at;
  last_end = line_end;
];

[ MapCommandSub;
  if (chosen_way) return Survey(TO_TAKE);
  if (chosen_act == 0) "${REFUSALS.blocked}";
  if (chosen_act == Misuse) return Misuse();
  PronounNotice(chosen_thing);
  return indirect(chosen_act, chosen_thing, chosen_other, chosen_verb);
];

! Not every map needs these, and the compiler warns of a routine that is never named.
#Ifdef Burden; #Endif;
#Ifdef Deed; #Endif;
#Ifdef InReach; #Endif;
#Ifdef IsPlaced; #Endif;
#Ifdef IsPlacedHere; #Endif;
#Ifdef Receive; #Endif;

Include "grammar";
Verb 'mapkit' * -> MapCommand;`;
