// How an Inform 6 game finds the verb and the items in a typed line, before the library tries.
import { REFUSALS } from '../shared/program/cases.js';

export const ITEM_PARSER_STATE = `Constant USE = 1;
Constant SEVERAL = 1;
Global chosen_act;
Global chosen_verb;
Global chosen_thing;
Global chosen_other;
Global wants_ids;
Global is_ambiguous;
Global is_with;
Array joiners table "with" "on" "in" "to" "at" "onto" "into";`;

export const ITEM_PARSER = `! Where the line goes on after the word at this place.
[ WordAfter at;
  while (line->at ~= ' ' or '-' or '_') at++;
  return at + 1;
];

[ HasWord thing at word;
  word = DictionaryLookup(line + at, WordAfter(at) - 1 - at);
  return word && NumberWords(parse2) == 1 && WordInProperty(word, thing, name);
];

[ Fits thing at end next i;
  if (Skip(thing.typed_as, at) == end) rtrue;
  if (wants_ids) rfalse;
  if (Skip("it", at) == end) return thing == PronounValue('it');
  while (at >= 0 && at < end) {
    next = -1;
    if (thing has typeable) next = Skip(thing.short_name, at);
    for (i = 0 : i < thing.#nouns / WORDSIZE && (next < 0 || next > end) : i++) next = Skip(thing.&nouns-->i, at);
    if ((next < 0 || next > end) && HasWord(thing, at)) next = WordAfter(at);
    at = next;
  }
  return at == end;
];

! The one item that this part of the line names.
[ ThingAt at end thing found;
  if (at < 0 || at >= end) return nothing;
  objectloop (thing provides spot && thing has nameable && Fits(thing, at, end)) {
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
  objectloop (thing provides spot && thing has nameable && chosen_other == nothing or thing) {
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

! An item's own verb, with a word of its name anywhere after it: "shoot the wolf with the bow".
[ FindOwnVerb verb thing at;
  for (verb = 1 : verb <= verbs-->0 : verb++) {
    objectloop (thing provides spot && thing has nameable && thing.own_verb && thing.own_verb(verb)) {
      if (WantsOther(thing)) continue;
      for (at = Skip(verbs-->verb, 0) : at >= 0 && at < line_end : at = WordAfter(at)) {
        if (HasWord(thing, at)) { chosen_thing = thing; chosen_verb = USE; return UseThing; }
      }
    }
  }
  rfalse;
];

[ FindAct;
  ! A use's verb may be "take", but an item's own word for "use" gives way to it.
  if (FindUse() && chosen_verb ~= USE) return UseThing;
  if (FindThing(Skip("take", 0)) || FindThing(Skip("get", 0)) || FindThing(Skip("pick up", 0))) return TakeThing;
  if (FindUse()) return UseThing;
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
  if (chosen_act == 0 && is_ambiguous == false) chosen_act = FindOwnVerb();
  if (chosen_act) rtrue;
  chosen_thing = nothing;
  ! The library answers for its own verbs.
  if (first_word && (first_word->#dict_par1) & 1) rfalse;
  for (chosen_verb = 1 : chosen_verb <= verbs-->0 : chosen_verb++) {
    if (Skip(verbs-->chosen_verb, 0) >= 0) { chosen_act = Misuse; rtrue; }
  }
  rfalse;
];

[ ActOnChosen;
  if (chosen_act == 0) "${REFUSALS.blocked}";
  if (chosen_act == Misuse) return Misuse();
  PronounNotice(chosen_thing);
  return indirect(chosen_act, chosen_thing, chosen_other, chosen_verb);
];

[ UseSub; if (noun provides spot) return UseThing(noun, nothing, USE); "${REFUSALS['no-effect']}"; ];

[ UseOnSub;
  chosen_verb = USE;
  if (noun provides spot && WantsOther(noun)) return Misuse();
  return UseSub();
];`;

/** With this the library asks which item is meant, and reads "take key then use it". */
export const ITEM_GRAMMAR = "Verb 'use' * noun -> Use * noun 'on'/'with'/'in' topic -> UseOn;";
