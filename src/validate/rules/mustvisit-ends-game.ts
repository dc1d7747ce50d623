import { fixWords } from '../../model/fix-words.js';
import { roomPath } from '../../model/paths.js';
import { Ending } from '../../model/world.js';
import { quoteRoom } from '../naming.js';
import { obstaclesOf } from '../obstacles.js';
import type { Check, Rule } from '../rule.js';

const check: Check = ({ world }) =>
  obstaclesOf(world).endingRequired.map((room) => {
    const name = quoteRoom(world, room);
    const path = roomPath(world, room, 'mustvisit');
    if (world.endings[room] === Ending.lose) {
      const message = `Room ${name} must be visited, but entering it loses the game.`;
      return {
        rule: 'mustvisit-ends-game',
        path,
        message,
        help: 'Set its "mustvisit" to false, or its "roomtype" to "normal".',
      };
    }
    return {
      rule: 'mustvisit-ends-game',
      path,
      message: `Room ${name} is both "win" and "mustvisit", so it stays shut until it has been visited, which is never.`,
      help: 'Set its "mustvisit" to false.',
      fix: {
        safe: false,
        ...fixWords('Set', `"mustvisit" of ${name} to false`),
        patches: [{ op: 'set', path, value: false }],
      },
    };
  });

export const mustvisitEndsGame: Rule = {
  meta: {
    id: 'mustvisit-ends-game',
    severity: 'error',
    summary: 'A required room ends the game.',
    sees: 'as-written',
  },
  check,
};
