// The special passages of a story that needs only the basic rules.
import type { World } from '../../model/world.js';
import { goalRule } from '../../semantics/turn-rules.js';
import { Markup } from './basic-markup.js';
import { passageName, script, shown } from './escape.js';
import { choose } from './macros.js';
import type { StoryParts } from './story-parts.js';

function storyInit(world: World, markup: Markup): string[] {
  const { goal, intro, inventory, requiredRooms, roomIds } = world;
  const isReady = markup.test({
    kind: 'all',
    parts: requiredRooms.map((room) => ({ kind: 'visited', id: roomIds[room]!, room })),
  });
  const place = goal?.in === undefined ? [] : [`passage() is ${script(passageName(goal.in))}`];
  const isWon = ['setup.isReady()', ...place, `(${markup.test(goalRule(world)?.when)})`].join(' and ');
  return [
    `<<set $seen to [], $said to ${shown(intro ?? '')}>>`,
    ...inventory.map((item) => `<<set ${markup.receiving(item).join(', ')}>>`),
    `<<set setup.isReady to function () { return ${isReady}; }>>`,
    ...(goal ? [`<<set setup.isWon to function () { return ${isWon}; }>>`] : []),
  ];
}

export function basicStory(world: World): StoryParts {
  const markup = new Markup(world);
  const init = storyInit(world, markup);
  const staying = world.hazardRooms.length > 0 ? '<<set _stays to $stays, $stays to false>>' : '';
  const belongings = [...world.items.values()].map((item) => markup.belongings(item));
  return {
    special: {
      StoryInit: init,
      PassageHeader: [
        `${staying}<<run $seen.pushUnique(passage())>><<if $said>><<print $said>><br><br><<set $said to "">><</if>>`,
      ],
      PassageFooter: belongings.length > 0 ? [choose([['not _over', `<br><br>${belongings.join('')}`]])] : [],
    },
    room: (room) => markup.room(room),
  };
}
