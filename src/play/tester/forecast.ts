import { type Paragraph, paragraph } from '../../engine/output.js';
import type { GameState } from '../../engine/state.js';
import { withImpassablePuzzlesShut } from '../../model/redirect.js';
import type { Command } from '../../semantics/command.js';
import { evidentOutlook, type Outlook } from '../../service/outlook.js';
import type { ServedMap } from '../../service/service.js';
import { DEFAULT_BUDGET_SECONDS } from '../../util/budget.js';
import { quote } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import type { PlayableMap } from '../../validate/validate.js';
import { alongPlan, isHarmless } from './shortcuts.js';

/** For a search that nobody asked for. */
const UNASKED_SECONDS = 2;
const MAX_PLANNED = 256;

export const mapChangedError = (): UserError => new UserError('The map changed meanwhile. Try again.');

/** A line that moved the game on by the rules. */
export interface PlayedMove {
  readonly line: string;
  readonly before: GameState;
  readonly after: GameState;
  /** False for a line that made several moves. */
  readonly isSingle: boolean;
}

/** What is known of the chances of winning, for the states of one version of a map. */
export class Forecast {
  readonly #outlooks = new WeakMap<GameState, Outlook>();
  /** The latest whole plan. */
  #plan: readonly Command[] | undefined;
  #searches = new AbortController();

  constructor(
    readonly map: PlayableMap,
    private readonly served: ServedMap,
  ) {}

  /** For when the map has changed. Searches that are not done fail with a `UserError`. */
  cancelSearches(): void {
    this.#searches.abort(mapChangedError());
    this.#searches = new AbortController();
  }

  known(state: GameState): Outlook | undefined {
    return evidentOutlook(this.map.world, state) ?? this.#outlooks.get(state);
  }

  /** Works out what it can about the state after a move, from the state before. */
  learn({ before, after, isSingle }: PlayedMove): void {
    const earlier = this.known(before);
    if (earlier?.kind === 'unwinnable' || earlier?.kind === 'sandbox') this.#outlooks.set(after, earlier);
    const onward = earlier?.kind === 'winnable' && isSingle && alongPlan(this.map.world, earlier, before, after);
    if (onward) this.#record(after, onward);
    else if (earlier) this.#record(before, earlier);
  }

  #record(state: GameState, outlook: Outlook): void {
    this.#outlooks.set(state, outlook);
    if (outlook.kind === 'winnable' && outlook.moves <= MAX_PLANNED) this.#plan = outlook.plan;
  }

  /** Records that a search failed, so that it is not tried again unasked. */
  giveUpOn(state: GameState): void {
    if (!this.known(state)) this.#outlooks.set(state, { kind: 'unknown' });
  }

  async #search(state: GameState, budget: number, maxPlanned: number): Promise<Outlook> {
    const outlook = await this.served.ask(
      'outlook',
      { state, budget, maxPlanned, earlier: this.#plan },
      this.#searches.signal,
    );
    // A short search that ends after a long one must not wipe out its answer.
    if (outlook.kind !== 'unknown' || !this.known(state)) this.#record(state, outlook);
    return this.known(state)!;
  }

  /** The outlook, as far as a short search shows. */
  async glance(state: GameState): Promise<Outlook> {
    return this.known(state) ?? this.#search(state, UNASKED_SECONDS, MAX_PLANNED);
  }

  /** The outlook after a full search, with the first move of a plan or all of it. */
  async study(state: GameState, wanted: 'first' | 'all'): Promise<Outlook> {
    const known = this.known(state);
    const isShort = wanted === 'all' && known?.kind === 'winnable' && known.plan.length < known.moves;
    if (known && known.kind !== 'unknown' && !isShort) return known;
    return this.#search(state, DEFAULT_BUDGET_SECONDS, Number.POSITIVE_INFINITY);
  }

  whyStuck(state: GameState, before = state): Promise<string> {
    return this.served.ask('whyStuck', { state, before, budget: UNASKED_SECONDS }, this.#searches.signal);
  }

  async #kindOf(state: GameState): Promise<Outlook['kind']> {
    const kind =
      this.known(state)?.kind ??
      (await this.served.ask('verdict', { state, budget: UNASKED_SECONDS }, this.#searches.signal));
    if (kind !== 'winnable' && !this.known(state)) this.#outlooks.set(state, { kind });
    return kind;
  }

  /** Whether a move needs a search to tell if it was fatal. */
  isRisky({ before, after, isSingle }: PlayedMove): boolean {
    return (
      after.status === 'playing' && !(isSingle && isHarmless(withImpassablePuzzlesShut(this.map.world), before, after))
    );
  }

  /** A warning, if one of these moves, made one after another, threw away the chance of winning. */
  async warnOf(moves: readonly PlayedMove[]): Promise<Paragraph[]> {
    for (const { line, before, after } of moves.toReversed()) {
      if (this.known(before)?.kind === 'unwinnable' || (await this.#kindOf(after)) !== 'unwinnable') break;
      const earlier = await this.#kindOf(before);
      if (earlier !== 'winnable' && earlier !== 'unknown') continue;
      const reason = await this.whyStuck(after, before);
      const doubt = earlier === 'unknown' ? ' It is not known whether it could be won before that.' : '';
      const news = `After ${quote(line.trim())}, the game can no longer be won. ${reason}${doubt}`;
      return [paragraph('warning', `${news} Type "undo" to go back.`)];
    }
    return [];
  }
}
