import { createRng, type Rng } from '../util/rng.js';
import { type Board, COST, EMPTY } from './board.js';
import type { GroupMove, GroupMover } from './group-move.js';
import { Mover, type Snapshot } from './mover.js';
import { headingOf, otherEnd } from './passages.js';

const SEED = 1;
/** More work than this for each room finds nothing better. */
export const FULL_WORK_A_ROOM = 20_000;
/** With less, listing the tangles would take most of it. */
const MIN_WORK_A_ROOM = 160;
const HOT = 2.2;
const COLD = 0.2;
const ROUNDS = 40;
const MAX_MOVED = 24;
const MAX_PULLED = 200;
const TIGHTENING_SHARE = 0.15;
const MIN_GAIN = 0.01;
const DRAGS = ['none', 'wrong', 'askew', 'longer', 'joined'] as const;

/** Improves a draft by simulated annealing: it tries small moves, and takes bad ones less and less often. */
export class Annealer {
  private readonly mover: Mover;
  private readonly rng: Rng = createRng(SEED);

  constructor(
    private readonly board: Board,
    shover: GroupMover,
  ) {
    this.mover = new Mover(board, shover);
  }

  /** Improves a component, which must be alone on the board. One that is just as its exits say is left so. */
  improve(rooms: readonly number[], work: number): void {
    const { board } = this;
    const { tangles } = this.mover;
    if (work < MIN_WORK_A_ROOM * rooms.length || rooms.every((room) => board.isPinned[room])) return;
    const passages = this.mover.passagesOf(rooms, () => true);
    if (passages.every((passage) => board.strain(passage, EMPTY, 0, 0) === 0)) return;
    const end = board.work + work;
    let noted = 0;
    while (noted < passages.length && board.work < end) tangles.notePassage(passages[noted++]!, 1);
    if (board.work < end) {
      this.mover.restore(rooms, passages, this.cool(rooms, (end - board.work) * (1 - TIGHTENING_SHARE)));
      this.tighten(passages, board.work + work * TIGHTENING_SHARE);
    }
    for (const passage of passages.slice(0, noted)) tangles.notePassage(passage, -1);
  }

  /** Takes up slack by pulling on each strained passage, with more rooms in tow than annealing can afford. */
  private tighten(passages: readonly number[], end: number): void {
    const { board } = this;
    const { from, to } = board.passages;
    const pull = (passage: number, room: number): boolean =>
      board.lattice.moves.some(([dx, dy]) => {
        if (board.work++ >= end || board.strain(passage, room, dx, dy) >= board.strain(passage, room, 0, 0))
          return false;
        const anchor = otherEnd(board.passages, passage, room);
        return this.mover.attempt({ room, dx, dy, anchor, mostRooms: MAX_PULLED, drags: 'longer' }, -MIN_GAIN) < 0;
      });
    for (let slack = passages; slack.length > 0; ) {
      slack = slack.filter(
        (passage) =>
          board.strain(passage, EMPTY, 0, 0) > 0 && (pull(passage, from[passage]!) || pull(passage, to[passage]!)),
      );
    }
  }

  /** Returns the best coordinates that it met. */
  private cool(rooms: readonly number[], work: number): Snapshot {
    const { board, rng } = this;
    const snapshot = (): Snapshot => ({
      x: rooms.map((room) => board.x[room]!),
      y: rooms.map((room) => board.y[room]!),
    });
    // Heat undoes the draft, which pays only if there is time to cool.
    const hot = COLD + (HOT - COLD) * Math.sqrt(work / (FULL_WORK_A_ROOM * rooms.length));
    let best = snapshot();
    let aboveBest = 0;
    const start = board.work;
    for (let round = 1; round <= ROUNDS; round++) {
      const heat = COLD + (hot - COLD) * (1 - round / ROUNDS);
      const troubled = rooms.filter((room) => this.mover.troubleOf(room) > 0);
      if (troubled.length === 0) return snapshot();
      const worst = troubled.filter((room) => this.mover.troubleOf(room) >= COST.crossing);
      for (; board.work < start + (work * round) / ROUNDS; board.work += 4) {
        // Close to an exponential draw, without Math.log, which may differ between platforms.
        const tolerance = 8 * heat * (1 - Math.sqrt(Math.sqrt(Math.sqrt(rng.float()))));
        aboveBest += this.mover.attempt(
          this.propose(rng.pick(worst.length > 0 && rng.int(2) === 0 ? worst : troubled)),
          tolerance,
        );
      }
      if (aboveBest >= 0) continue;
      best = snapshot();
      aboveBest = 0;
    }
    return best;
  }

  /** Either a shove of one step, or a jump to where one of the room's passages would have it. */
  private propose(troubled: number): GroupMove {
    const { rng } = this;
    const { passages, lattice, x, y, z } = this.board;
    const anyPassage = (room: number): number => {
      const first = passages.firstIncident[room]!;
      return passages.incident[first + rng.int(passages.firstIncident[room + 1]! - first)]!;
    };
    const isAlone = passages.firstIncident[troubled] === passages.firstIncident[troubled + 1];
    const choice = rng.int(8 * DRAGS.length);
    const drags = DRAGS[choice >> 3]!;
    const room = isAlone || choice & 1 ? troubled : otherEnd(passages, anyPassage(troubled), troubled);
    if (isAlone || choice & 2) {
      const step = rng.pick(lattice.moves);
      const anchor = drags === 'joined' && !isAlone ? otherEnd(passages, anyPassage(room), room) : EMPTY;
      return { room, dx: step[0], dy: step[1], anchor, mostRooms: MAX_MOVED, drags };
    }
    const passage = anyPassage(room);
    const anchor = otherEnd(passages, passage, room);
    const meant = z[room] === z[anchor] ? lattice.steps[headingOf(passages, passage, anchor)] : [0, 0];
    const step = meant && choice & 4 ? meant : rng.pick(lattice.steps);
    const dx = x[anchor]! + step[0]! - x[room]!;
    const dy = y[anchor]! + step[1]! - y[room]!;
    return { room, dx, dy, anchor, mostRooms: MAX_MOVED, drags };
  }
}
