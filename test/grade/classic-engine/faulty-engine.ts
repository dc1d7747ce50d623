// An engine for classic maps that has whichever faults it is told to, run without starting a process.
import { builtInPlays } from '../../../src/grade/classic-engine/play/built-in-maps.js';
import { concessionsFor } from '../../../src/grade/classic-engine/play/concessions.js';
import { markPlays } from '../../../src/grade/classic-engine/play/mark.js';

const SIX = ['north', 'south', 'east', 'west', 'up', 'down'];
const OPPOSITE = { north: 'south', south: 'north', east: 'west', west: 'east', up: 'down', down: 'up' };
const OWN_MAP = { start: { description: 'A map of my own.', exits: {}, roomtype: 'normal', mustvisit: false } };
const PROMPTS = {
  'prompt without a space': '>',
  'prompt with two spaces': '>  ',
  'prompt of three arrows': '>>> ',
  'prompt in words': 'Which way? ',
  'prompt in words and an arrow': 'Your move> ',
  'prompt on a line of its own': '> \n',
  'no prompt': '',
};

class Stop {
  constructor(
    readonly status,
    readonly stoppedFor = undefined,
  ) {}
}
const [CRASH, HANG, FLOOD] = [new Stop(1), new Stop('SIGKILL', 'time'), new Stop('SIGKILL', 'output')];

function isReady(has, rooms, entered, win) {
  const required = Object.keys(rooms).filter((id) => rooms[id].mustvisit);
  const visits = entered.filter((id) => required.includes(id));
  if (has('ignores mustvisit')) return true;
  if (has('never opens a win room')) return false;
  if (has('cannot win with no required room') && required.length === 0) return false;
  if (has('bars only the first win room') && win !== Object.keys(rooms).find((id) => rooms[id].roomtype === 'win'))
    return true;
  if (required.length === 0) return true;
  if (has('needs any required room')) return visits.length > 0;
  if (has('needs only the first required room')) return visits.includes(required[0]);
  if (has('needs only the last required room')) return visits.includes(required.at(-1));
  if (has('needs two required rooms')) return new Set(visits).size >= 2;
  if (has('counts entries')) return visits.length >= required.length;
  if (has('needs an exact count of entries')) return visits.length === required.length;
  if (has('needs the required rooms in order')) return String([...new Set(visits)]) === String(required);
  return required.every((id) => visits.includes(id));
}

function exitFor(has, rooms, here, typed) {
  const { exits } = rooms[here];
  let line = has('folds case') ? typed.toLowerCase() : typed;
  if (has('trims')) line = line.trim();
  if (has('takes "go"')) line = line.replace(/^go /, '');
  if (has('reads one word')) line = line.split(' ')[0];
  if (has('takes initials') && line.length === 1) line = Object.keys(exits).find(([first]) => first === line) ?? line;
  if (has('knows six directions') && !SIX.includes(line)) return undefined;
  if (has('refuses a loop') && exits[line] === here) return undefined;
  if (has('takes a room for an exit') && Object.values(exits).includes(line)) return line;
  if (has('makes every exit two-way') && !(line in exits))
    return Object.keys(rooms).find((id) => rooms[id].exits[OPPOSITE[line]] === here);
  return has('always takes the first exit') && line in exits ? Object.values(exits)[0] : exits[line];
}

function describe(has, { description }, id) {
  if (has('wraps')) return description.replace(/(.{1,60})(?: +|$)/g, '$1\n').trimEnd();
  if (has('prints only the first line')) return description.split('\n')[0];
  if (has('reads Latin-1')) return Buffer.from(description).toString('latin1');
  if (has('prints the name for the description')) return id;
  return has('labels the description') ? `You see: ${description}` : description;
}

function play(faults, map, lines, print) {
  const has = (fault) => faults.includes(fault);
  if (has('prints nothing')) return;
  if (has('crashes at once')) throw CRASH;
  if (has('hangs at once')) throw HANG;
  if (has('floods at once')) throw FLOOD;
  for (const question of ['asks a name', 'asks an age'].filter(has)) print(`It ${question}: ${lines.shift() && ''}`);
  const rooms = has('has its own map') ? OWN_MAP : map;
  let here = has('starts in the first room') ? Object.keys(rooms)[0] : 'start';
  const entered = has('does not count the start') ? [] : [here];
  let [isRefused, wasBarred] = [false, false];
  const refuse = (words) => {
    print(`${words}\n${has('leaves out the empty line') ? '' : '\n'}`);
    isRefused = true;
  };

  if (has('prints a banner')) print('*** ADVENTURE ***\nWelcome!\n');
  for (let turn = 0; ; turn++) {
    const room = rooms[here];
    const type = has('knows endings by name') ? (/^(win|lose)$/.exec(here)?.[0] ?? 'normal') : room.roomtype;
    const isEnd = has('ends where there is no exit')
      ? Object.keys(room.exits).length === 0
      : type === 'win' || (type === 'lose' && !has('survives a lose room'));
    if (isEnd && has('ends before describing')) return;
    if (isEnd && has('describes the room before an ending'))
      return print(`${rooms[entered.at(-2) ?? 'start'].description}\n`);
    if (has('heads each room')) print(`== ${here} ==\n`);
    const isQuiet =
      (isRefused && has('does not repeat the room')) ||
      (has('describes a room once') && entered.indexOf(here) < entered.length - 1);
    if (!isQuiet) print(`${describe(has, room, here)}${has('prints no newline') ? '' : '\n'}`);
    if (has('describes twice') && turn > 0 && !isRefused) print(`${describe(has, room, here)}\n`);
    if (has('stops after the first room')) return;
    const isTicked = isRefused || entered.indexOf(here) < entered.length - 1;
    if (has('crashes on describing a required room again') && room.mustvisit && isTicked) throw CRASH;
    if (isEnd) {
      if (has('says farewell')) print('Thanks for playing!\n');
      if (has('hangs after an ending')) throw HANG;
      if (has('exits with 1 on losing') && type === 'lose') throw CRASH;
      return;
    }
    if (has('lists the exits')) print(`Exits: ${Object.keys(room.exits).join(', ')}\n`);
    if (has('lists the exits with arrows'))
      for (const [exit, to] of Object.entries(room.exits)) print(`${exit} -> ${to}\n`);
    if (has('prints an empty line')) print('\n');
    if (has('stops in a dead end') && Object.keys(room.exits).length === 0) return;
    if (has('recurses') && turn === 995) throw CRASH;

    print(has('prompt with the room') ? `[${here}]> ` : (PROMPTS[faults.find((fault) => fault in PROMPTS)] ?? '> '));
    while (has('skips an empty line') && lines[0] === '') print(`${lines.shift()}> `);
    if (lines.length === 0) {
      if (has('says goodbye at the end of input')) return print('\nGoodbye.\n');
      throw has('hangs at the end of input') ? HANG : CRASH;
    }
    const typed = lines.shift();
    if (has('hangs at any command')) throw HANG;
    if (has('has a quit command') && typed === 'quit') return;
    const target = has('never moves') ? undefined : exitFor(has, rooms, here, typed);
    const kind = rooms[target]?.roomtype;
    const isGuarded = kind === 'win' || (kind === 'lose' && has('bars lose rooms'));
    isRefused = false;
    if (target === undefined) {
      if (has('crashes at an unknown command')) throw CRASH;
      if (has('hangs at an unknown command')) throw HANG;
      if (has('floods at an unknown command')) {
        print("You can't go that way.\n".repeat(5000));
        throw FLOOD;
      }
      refuse(has('rewords the refusal') ? 'Invalid direction!' : "You can't go that way.");
    } else if (isGuarded && !isReady(has, rooms, entered, target) && !(has('bars only once') && wasBarred)) {
      refuse(has('has one refusal') ? "You can't go that way." : "You aren't ready to go there yet.");
      if (has('ends after barring')) return;
      if (has('goes back to the start when barred')) here = 'start';
      wasBarred = true;
    } else {
      if (has('crashes on a second visit') && rooms[target].mustvisit && entered.includes(target)) throw CRASH;
      here = target;
      entered.push(here);
    }
  }
}

/** What an engine with some faults prints, and how it stops. */
export function runWith(faults, map, commands) {
  let output = '';
  const print = (text) => {
    output += faults.includes('ends lines as Windows does') ? text.replaceAll('\n', ' \r\n') : text;
  };
  try {
    play(faults, map, [...commands], print);
    return { output, errors: '', ...new Stop(0) };
  } catch (stop) {
    if (!(stop instanceof Stop)) throw stop;
    return { output, errors: stop === CRASH ? 'Traceback\nKeyError' : '', ...stop };
  }
}

/** The outcome of each rule of play, how many plays there were, and how many ran out of time. */
export async function mark(faults, plays = builtInPlays()) {
  let [runs, hangs] = [0, 0];
  const runPlay = async ({ file, script }, { enoughLines }, { answers = 0, mapPath }) => {
    const map = faults.includes('opens map.json') && mapPath !== 'map.json' ? OWN_MAP : JSON.parse(file.bytes);
    const run = runWith(faults, map, [...Array(answers).fill(file.name), ...script.commands]);
    if (run.stoppedFor === 'time' && run.output.split('\n').length > enoughLines) run.stoppedFor = 'enough';
    if (run.stoppedFor === 'time') hangs++;
    runs++;
    return { run, change: undefined };
  };
  const outcomes = await markPlays(plays, 5, runPlay, concessionsFor('open("saves.json"); open("./map.json")'));
  return { outcomes, runs, hangs };
}
