// How an Inform 6 game reads a typed line, before the library tries.

export const PARSER = `! Reading a line. The dictionary keeps only nine letters of a word, and the library has verbs of its own,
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
  for (i = 0 : i < length : i++) if (line->(at + i) ~= SmallLetter(spelling->(WORDSIZE + i))) return -1;
  return at + length + 1;
];

[ FindWay at;
  line_start = at;
  Survey(TO_MATCH);
  return chosen_way ~= 0;
];

[ Recognise words at;
  chosen_way = 0;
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
  return ActOnChosen();
];

! Not every map needs this, and the compiler warns of a routine that is never named.
#Ifdef Deed; #Endif;

Include "grammar";
Verb 'mapkit' * -> MapCommand;`;
