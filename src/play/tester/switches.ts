// `/reveal` and `/spoilers`.
import { paragraph } from '../../engine/output.js';
import { choiceMeant, type TesterCommand } from './command.js';

interface Switches {
  readonly revealed: boolean;
  readonly spoilers: boolean;
  setRevealed(on: boolean): void;
  setSpoilers(on: boolean): void;
}

const POSITIONS = ['on', 'off'];

/** With neither word, a switch is turned over. */
const isWanted = (argument: string, isOn: boolean): boolean =>
  argument === '' ? !isOn : choiceMeant(argument, POSITIONS) === 'on';

export function switchCommands(tester: Switches): TesterCommand[] {
  return [
    {
      name: '/reveal',
      usage: '/reveal [on|off]',
      help: 'show the whole map, or only what you have found',
      choices: () => POSITIONS,
      run(argument) {
        tester.setRevealed(isWanted(argument, tester.revealed));
        return [
          paragraph('notice', tester.revealed ? 'The whole map is shown.' : 'The map shows only what you have found.'),
        ];
      },
    },
    {
      name: '/spoilers',
      usage: '/spoilers [on|off]',
      help: 'show or hide all that a player would not know',
      choices: () => POSITIONS,
      run(argument) {
        tester.setSpoilers(isWanted(argument, tester.spoilers));
        return [paragraph('notice', `Spoilers are ${tester.spoilers ? 'on' : 'off'}.`)];
      },
    },
  ];
}
