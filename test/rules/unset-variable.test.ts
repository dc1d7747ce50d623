import { saying, testRule } from '../support/rule-table.js';
import { storyOf } from '../support/stories.js';

const options = { file: 'tale.twee' };
const tale = (start, more = {}) => storyOf({ Start: `${start}\n[[Home]]`, 'Home [win]': 'Bed.', ...more });

testRule('unset-variable', [
  {
    name: 'a slip shuts a link',
    map: tale('<<set $lantern to true>>\n<<if $lanturn>>[[Cave]]<</if>>', { Cave: '[[Home]]' }),
    finds: [{ line: 3, message: saying('the link "Cave" in "Start" can never show'), help: saying('$lantern') }],
    all: ['unset-variable'],
    options,
  },
  {
    name: 'it is only printed, twice',
    map: tale('<<set $name to "Ann">>$name, $nane and $nane'),
    finds: [{ message: saying('in 1 other place'), help: saying('Change it to $name') }],
    options,
  },
  {
    name: 'a numbered namesake is no likely spelling',
    map: tale('<<set $door1 to 1>>$door1 $door2'),
    finds: [{ help: saying('Set $door2') }],
    options,
  },
  { name: 'a text box sets it', map: tale('<<textbox "$name" "">>$name'), finds: [], options },
  {
    name: 'a script sets it',
    map: tale('$name', { 'Code [script]': 'State.variables.name = 1;' }),
    finds: [],
    options,
  },
]);
