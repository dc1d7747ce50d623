// A room's passage: it finishes the turn that a link began, describes the room, and then ends the game or offers links.
// `$move` is "go" unless the link has said otherwise, so that a plain link is a whole command.
import { type Room, roomsOf, type World, winRooms } from '../../model/world.js';
import { exitsIn } from '../../semantics/exit-rules.js';
import { ANYWHERE, not } from '../../semantics/rule.js';
import { entryRule, goalRule, turnEvents } from '../../semantics/turn-rules.js';
import { groupBy } from '../../util/groups.js';
import { usesFeature } from '../features.js';
import { situationOf } from '../shared/program/guards.js';
import { OWN_PASSAGES } from './escape.js';
import { type Case, choose, continued, HERE, link, onlyIf, set } from './macros.js';
import { type ItemOffer, Markup, NO_MOVE } from './rooms-and-items.js';
import { LOST, PLAYING, TwineScript, WON, whilePlaying } from './twinescript.js';

export const OUTCOMES = {
  won: { value: WON, words: 'You win!', tag: 'win' },
  lost: { value: LOST, words: 'You lose.', tag: 'lose' },
};
type TurnOutcome = keyof typeof OUTCOMES;

const AFTERWARDS = choose([['$said', '\n<<print $said>>']]);
/** An unlisted exit is offered once its name has been typed. */
const ASKING = `<br>${choose([['_typed isnot null and not _isKnown', 'Nothing happens.\n']])}<<textbox "_word" "">> ${link('"try this word"', HERE, [set('$typed', '_word.trim().toLowerCase()'), NO_MOVE])}`;

const isSpoken = (markup: string): boolean => markup.includes('<<say ');

export class TurnMarkup {
  readonly code: TwineScript;
  /** Whether an effect can lose the game. One that does so on the way to a room leaves that room unseen. */
  readonly canLose: boolean;
  readonly isAsking: boolean;
  /** The bodies of the widgets `endTurn` and `items`, which every room calls unless they are empty. */
  readonly closing: string[];
  readonly offeredAnywhere: string[];
  /** Those whose passages the rooms written so far include. */
  readonly included = new Set<TurnOutcome>();
  readonly #markup: Markup;
  readonly #offers: Map<number, ItemOffer[]>[];
  readonly #isClosingSpoken: boolean;
  readonly #isSandbox: boolean;
  /** Where the game can be won, other than in a win room. */
  readonly #goalRoom: number | undefined;

  constructor(private readonly world: World) {
    const code = new TwineScript(world);
    const markup = new Markup(world, code);
    const items = [...world.items.values()];
    this.code = code;
    this.#markup = markup;
    this.canLose = usesFeature(world, 'losing');
    this.isAsking = [...roomsOf(world)].some((room) => exitsIn(world, room).some(({ unlisted }) => unlisted));
    this.#offers = [
      items.map((item) => markup.lying(item)),
      items.map((item) => markup.carried(item)),
      items.flatMap((item) => markup.uses(item)),
    ].map((offers) => groupBy(offers, ({ where, markup }) => (markup ? [where] : [])));
    this.offeredAnywhere = [...this.#offeredIn(ANYWHERE), ...(this.isAsking ? [ASKING] : [])];

    const goal = goalRule(world);
    const hasWinRoom = winRooms(world).length > 0;
    this.#isSandbox = world.sandbox && !goal && !hasWinRoom;
    const isGoalPlaced = goal && (goal.where === ANYWHERE || goal.where >= 0);
    // A game that cannot be won still has its winning passage, or it would be read as a sandbox.
    this.#goalRoom = isGoalPlaced ? goal.where : hasWinRoom || this.#isSandbox ? undefined : world.start;
    const isMet = goal && code.guards.print(situationOf({ where: goal.where, when: goal.guard }));
    this.closing = [
      onlyIf('$move is "go" or $move is "stay"', code.statements(turnEvents(world)).join('')),
      ...code.survey,
      isMet ? this.#ending(isMet, WON, goal.message) : '',
    ].filter(Boolean);
    this.#isClosingSpoken = this.closing.some(isSpoken);
  }

  tagsOf(room: Room): string[] {
    const outcome = this.#sureOutcomeOf(room);
    const isSandbox = this.#isSandbox && room.index === this.world.start;
    return [outcome && OUTCOMES[outcome].tag, room.mustvisit && 'mustvisit', isSandbox && 'sandbox'].flatMap(
      (tag) => tag || [],
    );
  }

  /** A passage tests only for what can happen in its room, so that a plain room is plain text and links. */
  passageOf(room: Room): string {
    const { world, code, canLose } = this;
    const { hazard, ending } = entryRule(world, room.index);
    const text = this.#markup.description(room);
    // A win room's description tells of the victory, which a player who falls there has not had.
    const told = ending === 'won' && (hazard || canLose) ? onlyIf(`$outcome isnot ${LOST}`, text) : text;
    const entering = this.#entering(room);
    const isSpeaking = this.#isClosingSpoken || entering.some(isSpoken);
    const sight = `!${code.prose(room.title).replaceAll('\n', ' ')}\n${told}\n${isSpeaking ? AFTERWARDS : ''}`;
    const arrival = continued([...entering, this.closing.length > 0 ? '<<endTurn>>' : '']);
    return `${arrival}${canLose ? onlyIf('not _isCutShort', sight) : sight}${this.#onward(room)}`.trimEnd();
  }

  #offeredIn(where: number): string[] {
    return this.#offers.flatMap((group) => {
      const offers = group.get(where)?.map(({ markup }) => markup) ?? [];
      return offers.length > 0 ? ['<br>', ...offers] : [];
    });
  }

  #ending(test: string, outcome: string, message = ''): string {
    return onlyIf(
      whilePlaying(test),
      set('$outcome', outcome) + this.code.statements([{ kind: 'say', message }]).join(''),
    );
  }

  /** Only a passage that always ends the game in the same way has that tag. */
  #sureOutcomeOf({ index }: Room): TurnOutcome | undefined {
    const { hazard, ending } = entryRule(this.world, index);
    return ending === 'won' && (hazard || this.canLose) ? undefined : ending;
  }

  #entering(room: Room): string[] {
    const { world, code } = this;
    const { hazard, events, ending } = entryRule(world, room.index);
    const happenings = [
      hazard ? this.#ending(code.guards.print(not(hazard.unless)), LOST, hazard.message) : '',
      ...code.statements(events),
    ];
    const isEntering = room.index === world.start ? '$move is "go" or $move is "begin"' : '$move is "go"';
    const end = ending ? set('$outcome', OUTCOMES[ending].value) : '';
    return [onlyIf(isEntering, happenings.join('')), this.#sureOutcomeOf(room) ? end : onlyIf(PLAYING, end)];
  }

  #onward(room: Room): string {
    const { hazard, ending } = entryRule(this.world, room.index);
    const exits = this.#markup.exits(room);
    const ways = exits && `\n${exits}`;
    const sure = this.#sureOutcomeOf(room);
    const canWin = ending === 'won' || this.#goalRoom === room.index || (this.#goalRoom === ANYWHERE && !ending);
    const possible: TurnOutcome[] = [
      ...(canWin && sure !== 'won' ? (['won'] as const) : []),
      ...((hazard || this.canLose) && !sure ? (['lost'] as const) : []),
    ];
    const endings = possible.map((outcome): Case => {
      this.included.add(outcome);
      return [`$outcome is ${OUTCOMES[outcome].value}`, `<br><<include "${OWN_PASSAGES[outcome]}">>`];
    });
    // The exits of a room that ends the game are written all the same, for an author who would open them.
    if (ending) return onlyIf(PLAYING, ways) + choose(endings) + (sure ? `<br>${OUTCOMES[sure].words}` : '');
    const items = this.offeredAnywhere.length > 0 ? '<<items>>' : '';
    const offers = [...this.#offeredIn(room.index), items].filter(Boolean);
    return choose(endings, ways + continued(offers.slice(0, -1)) + (offers.at(-1) ?? ''));
  }
}
