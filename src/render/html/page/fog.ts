import type { GameState } from '../../../engine/state.js';
import type { Exit, World } from '../../../model/world.js';
import { isListed } from '../../alternatives.js';
import { markOnly } from './dom.js';

function numbersIn(text = ''): number[] {
  return text.split(' ').filter(Boolean).map(Number);
}

/** Marks on the map what the player has seen. The style sheet hides the rest. */
export class Fog {
  /** By room: its links and stubs. */
  private readonly ways: SVGGElement[][];
  private readonly seenExits = new Set<number>();

  constructor(
    private readonly world: World,
    private readonly rooms: readonly SVGGElement[],
  ) {
    this.ways = rooms.map(() => []);
    for (const way of document.querySelectorAll<SVGGElement>('.way')) {
      for (const room of numbersIn(way.dataset.ends)) this.ways[room]!.push(way);
    }
  }

  reset(): void {
    this.seenExits.clear();
    for (const name of ['seen', 'visited', 'known']) markOnly(name, []);
  }

  /** Shows an exit that the player has just gone through, which may have been unlisted. */
  noteTaken({ index }: Exit, before: GameState): void {
    this.seenExits.add(index);
    this.update(before);
  }

  update(state: GameState): void {
    const here = this.rooms[state.room]!;
    markOnly('here', [here]);
    here.classList.add('seen', 'visited');
    here.closest('.floor')!.classList.add('seen');
    const exits = state.status === 'playing' ? this.world.room(state.room).exits : [];
    for (const exit of exits) if (isListed(this.world, state, exit)) this.seenExits.add(exit.index);
    for (const way of this.ways[state.room]!) {
      if (!numbersIn(way.dataset.exits).some((exit) => this.seenExits.has(exit))) continue;
      const ends = numbersIn(way.dataset.ends);
      way.classList.add('seen');
      way.classList.toggle(
        'known',
        ends.every((room) => state.visited[room]),
      );
      // A stub does not show where it leads.
      if (way.classList.contains('link')) for (const room of ends) this.rooms[room]!.classList.add('seen');
    }
  }
}
