// The names that Harlowe knows, besides those of its styles.

/** Its own macros, and then those of the audio library HAL. */
export const KNOWN_MACROS: ReadonlySet<string> = new Set(
  `a abs after aftererror alert allpass altered animate append appendwith array assert assertexists ceil change
  checkbox checkboxfullscreen click clickappend clickgoto clickprepend clickreplace clickrerun clickundo
  complement cond confirm cos count currentdate currenttime cyclinglink dataentries datamap datamapaltered
  datamapentries datamapnames datamapvalues datanames datapattern dataset datatype datavalues debug dialog
  digitformat display dm dmaltered dmentries dmnames dmvalues dropdown ds either else elseif enchant enchantin
  error event exclusivity exp find floor folded for forceinput forceinputbox forgetundos forgetvisits goto gotourl
  gradient hidden hide history hooksnamed hsl hsla iconcounter iconfullscreen iconredo iconrestart iconundo if
  ignore input inputbox interlaced joined lch lcha link linkappend linkfullscreen linkgoto linkrepeat linkreplace
  linkrerun linkreveal linkrevealgoto linkshow linkstorylet linkundo live loadgame log log10 log2 loop lowercase
  lowerfirst macro max metadata meter min mix mockturns mockvisits monthday more mouseout mouseoutappend
  mouseoutgoto mouseoutprepend mouseoutreplace mouseoutundo mouseover mouseoverappend mouseovergoto
  mouseoverprepend mouseoverreplace mouseoverundo move nonepass nth num number openstorylets openurl out outdata
  output outputdata p pageurl palette partial pass passage passages pattern patternbefore patterneither patternins
  patterninsensitive patternmany patternnot patternnotbefore patternopt patternoptional patternstart pbefore
  peither pend permutations pins pinsensitive plural pmany pnot pnotbefore popt poptional pow prepend prependwith
  print prompt pstart put random range redirect reload repeated replace replaced replacewith rerun restart
  reversed rgb rgba rotated rotatedto round savedgames savegame scroll seed seqlink sequencelink set show shuffled
  sign sin somepass sorted source split splitted sqrt stop storylet str strfind string stringfind stringnth
  stringrepeated stringreplaced stringreversed stripes strnth strrepeated strreplaced strreversed subarray
  substring tan testfalse testtrue text trimmed trunc undo unique unless unpack uppercase upperfirst urgency
  v6mprint v6msource verbatimprint verbatimsource visited weekday words
  track newtrack playlist newplaylist group newgroup masteraudio`.split(/\s+/),
);
