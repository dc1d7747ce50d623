// The side panel of the map view: search, a room's details, and the findings.

import { type Exit, roomsOf, STAY, type World } from '../../../model/world.js';
import { exitsIn } from '../../../semantics/exit-rules.js';
import { entryRule } from '../../../semantics/turn-rules.js';
import { countOf, formatNumber } from '../../../util/text.js';
import { describeExit, needsOf } from '../../needs.js';
import { inTermsOf, itemTitlesOf, MEANINGS, marksOf, roomNameOf, sceneryTitlesOf } from '../../picture.js';
import type { PageData } from '../page-data.js';
import type { PageCamera } from './camera.js';
import { button, byId, element, markOnly } from './dom.js';

const MAX_LISTED = 200;

/** Without letter case or accents. */
function searchable(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

function itemsFor<Entry>(entries: readonly Entry[], show: (entry: Entry) => HTMLElement): HTMLElement[] {
  const shown = entries.slice(0, MAX_LISTED).map(show);
  if (entries.length > MAX_LISTED)
    shown.push(element('small', '', `and ${formatNumber(entries.length - MAX_LISTED)} more`));
  return shown.map((content) => element('li', '', content));
}

function section<Entry>(
  heading: string,
  entries: readonly Entry[],
  show: (entry: Entry) => HTMLElement,
): HTMLElement[] {
  return entries.length === 0 ? [] : [element('h2', '', heading), element('ul', 'list', ...itemsFor(entries, show))];
}

export class Explorer {
  private readonly search = byId<HTMLInputElement>('search');
  private readonly details = byId('details');
  private texts: { name: string; all: string }[] | undefined;
  private matches: number[] = [];

  constructor(
    private readonly world: World,
    private readonly data: PageData,
    private readonly rooms: readonly SVGGElement[],
    private readonly camera: PageCamera,
  ) {
    byId('findings').append(...section('Findings', [...data.findings.keys()], (at) => this.findingButton(at)));
    this.search.addEventListener('input', () => this.filter());
    this.search.addEventListener('keydown', ({ key }) => {
      if (key === 'Enter' && this.matches[0] !== undefined) this.showRoom(this.matches[0]);
    });
    this.filter();
  }

  /** Forgets the search and the choice. */
  reset(): void {
    this.search.value = '';
    this.filter();
  }

  close(): void {
    if (this.details.contains(document.activeElement)) byId('viewport').focus();
    this.details.replaceChildren();
    markOnly('chosen', []);
  }

  showRoom(index: number): void {
    const { world, data } = this;
    const { id, description } = world.room(index);
    const { hazard } = entryRule(world, index);
    const title = roomNameOf(world, index);
    const facts = [
      ...(id === title ? [] : [id]),
      ...marksOf(world, index).map((mark) => MEANINGS[mark]),
      ...(data.visits ? [countOf(data.visits[index]!, 'visit')] : []),
    ];
    const findings = [...data.findings.keys()].filter((at) => data.findings[at]!.rooms.includes(id));
    this.open(
      [index],
      [
        element('h3', '', title),
        element('small', '', facts.join(' · ')),
        element('p', '', description),
        ...(hazard ? [element('p', '', `Deadly without: ${needsOf(world, hazard.unless)}.`)] : []),
        ...section('Items', itemTitlesOf(world, index), (item) => element('span', '', item)),
        ...section('Scenery', sceneryTitlesOf(world, index), (item) => element('span', '', item)),
        ...section(inTermsOf(world, 'Exits'), exitsIn(world, world.room(index)), (exit) => this.exitButton(exit)),
        ...section('Findings', findings, (at) => this.findingButton(at)),
      ],
    );
  }

  private showFinding(at: number): void {
    const { rule, severity, message, help, rooms, moves = [] } = this.data.findings[at]!;
    const indices = rooms.map(this.world.indexOf).filter((index) => index >= 0);
    this.open(indices, [
      element('h3', '', `${at + 1}. ${rule}`),
      element('b', severity, severity),
      element('p', '', message),
      element('p', '', help),
      ...(moves.length > 0 ? [element('h2', '', 'To see it, play'), element('p', '', moves.join(', '))] : []),
      ...section(inTermsOf(this.world, 'Rooms'), indices, (index) => this.roomButton(index)),
    ]);
  }

  private open(indices: readonly number[], content: readonly HTMLElement[]): void {
    const close = button(() => this.close(), '×');
    close.className = 'close';
    close.ariaLabel = 'Close';
    this.details.replaceChildren(close, ...content);
    this.details.focus({ preventScroll: true });
    byId('browse').scrollTop = 0;
    const chosen = indices.map((index) => this.rooms[index]!);
    markOnly('chosen', chosen);
    this.camera.visit(chosen);
  }

  private roomButton(index: number): HTMLElement {
    const notes = [...marksOf(this.world, index).map((mark) => MEANINGS[mark]), ...itemTitlesOf(this.world, index)];
    return button(() => this.showRoom(index), roomNameOf(this.world, index), element('small', '', notes.join(', ')));
  }

  private exitButton(exit: Exit): HTMLElement {
    const told = describeExit(this.world, exit);
    if (exit.to >= 0) return button(() => this.showRoom(exit.to), `${told} → ${roomNameOf(this.world, exit.to)}`);
    return element(
      'span',
      '',
      told,
      element('small', '', exit.to === STAY ? 'stays here' : `no ${inTermsOf(this.world, 'room')} "${exit.toId}"`),
    );
  }

  private findingButton(at: number): HTMLElement {
    const { severity, message } = this.data.findings[at]!;
    return button(() => this.showFinding(at), element('b', severity, `${at + 1}. ${severity} `), message);
  }

  /** The rooms that have every word, those that have them in their name first. */
  private find(words: readonly string[]): number[] {
    const { world } = this;
    this.texts ??= Array.from(roomsOf(world), ({ index, id, title, description, variants, items }) => {
      const rest = [
        description,
        ...variants.map((variant) => variant.description),
        ...items,
        ...itemTitlesOf(world, index),
        ...sceneryTitlesOf(world, index),
      ];
      return { name: searchable(`${id} ${title}`), all: searchable([id, title, ...rest].join(' ')) };
    });
    const { texts } = this;
    const has = (text: string): boolean => words.every((word) => text.includes(word));
    const found = [...texts.keys()].filter((index) => has(texts[index]!.all));
    return found.sort((a, b) => Number(has(texts[b]!.name)) - Number(has(texts[a]!.name)));
  }

  private filter(): void {
    const words = searchable(this.search.value).split(/\s+/).filter(Boolean);
    const isSearching = words.length > 0;
    this.matches = isSearching ? this.find(words) : [...this.rooms.keys()];
    this.close();
    byId('overview').hidden = isSearching;
    byId('found').textContent = inTermsOf(
      this.world,
      isSearching ? `${countOf(this.matches.length, 'room')} found` : 'Rooms',
    );
    byId('results').replaceChildren(...itemsFor(this.matches, (index) => this.roomButton(index)));
    byId('sheet').classList.toggle('searching', isSearching);
    markOnly('match', isSearching ? this.matches.map((index) => this.rooms[index]!) : []);
  }
}
