import { type Facts, includes } from '../formula.js';
import type { Place, Places } from './places.js';
import { type Stage, stagesFrom, winOf } from './stages.js';

/** Says whether a state can still be won, and remembers its answers. */
export class Oracle {
  private readonly enough = new Map<Place, Facts[]>();
  private readonly tooLittle = new Map<Place, Facts[]>();

  constructor(private readonly places: Places) {}

  canWin(place: Place, gains: Facts): boolean {
    if (this.isEnough(place, gains)) return true;
    if (this.tooLittle.get(place)?.some((known) => includes(known, gains))) return false;
    const tried: Stage[] = [];
    for (const stage of stagesFrom(this.places, { place, gains })) {
      if (winOf(stage) || stage.exits.some(({ to }) => to && this.isEnough(to, stage.gains))) {
        this.enough.set(place, [gains, ...(this.enough.get(place) ?? [])]);
        return true;
      }
      tried.push(stage);
    }
    for (const stage of tried) {
      for (const each of stage.region) this.tooLittle.set(each, [stage.gains, ...(this.tooLittle.get(each) ?? [])]);
    }
    return false;
  }

  private isEnough(place: Place, gains: Facts): boolean {
    const known = this.enough.get(place) ?? [];
    this.places.quota.spend(1 + known.length / 4);
    return known.some((each) => includes(gains, each));
  }
}
