// A drawn map that can be moved about, with rooms picked out on it, and a fog over what a player has not seen.
import { type Box, distanceOf, type Point } from '../../../../util/geometry.js';
import { button, element, markOnly } from '../dom.js';
import { PageCamera } from './camera.js';
import { type Explored, Fog } from './fog.js';
import { Gestures, ZOOM_STEP } from './gestures.js';

/** Why a room is picked out: a search found it, its details are open, or the player is in it. */
export type Highlight = 'match' | 'chosen' | 'here';

/** Around the centres of rooms that are framed. */
const ROOM_MARGIN = { x: 90, y: 55 };
/** A halo's width in pixels, which is greater where the room is only a speck. */
const haloWidthAt = (scale: number): number => (scale < 0.3 ? 14 : 11);

function roomsIn(sheet: SVGGElement): SVGGElement[] {
  const rooms: SVGGElement[] = [];
  for (const room of sheet.querySelectorAll<SVGGElement>('[data-room]')) rooms[Number(room.dataset.room)] = room;
  return rooms;
}

export class MapViewer {
  /** Told of a click on a room, on a mark that leads to one, or on nothing. */
  onPick: (room: number | undefined) => void = () => {};
  private readonly viewport: HTMLElement;
  private readonly sheet: SVGGElement;
  /** The drawing of each room, by its index. */
  private rooms: SVGGElement[];
  private readonly camera: PageCamera;
  private fog: Fog;
  private readonly halos = new Map<Highlight, SVGElement[]>();

  /** `root` holds a `.viewport`, and in that an SVG whose `.sheet` has the pieces of `drawMap`. */
  constructor(root: HTMLElement) {
    this.viewport = root.querySelector('.viewport')!;
    this.sheet = root.querySelector('.sheet')!;
    this.rooms = roomsIn(this.sheet);
    this.camera = new PageCamera(this.viewport, this.sheet, () => this.sizeHalos());
    this.fog = new Fog(this.sheet, this.rooms);
    new Gestures(this.viewport, this.camera, (target) => this.pick(target));
    const zoom = (label: string, sign: string, factor: number): HTMLElement =>
      button({ 'aria-label': label, 'data-repeats': '' }, () => this.camera.zoom(factor), sign);
    const fit = button({}, () => this.camera.fit(), 'Fit');
    const buttons = [zoom('Zoom in', '+', ZOOM_STEP), zoom('Zoom out', '−', 1 / ZOOM_STEP), fit];
    root.append(element('div', { class: 'zoom', role: 'group', 'aria-label': 'Zoom' }, ...buttons));
  }

  /**
   * Shows another version of the map, without highlights or fog. A new layout may move every room, so the view stays
   * with the one nearest its middle. `successorOf` gives a room's new index, if it is still there.
   */
  redraw(markup: string, successorOf: (room: number) => number | undefined): void {
    const { centre } = this.camera;
    const [anchor] = [...this.rooms.keys()]
      .filter((room) => successorOf(room) !== undefined)
      .map((room) => ({ room, at: this.centreOf(room) }))
      .sort((a, b) => distanceOf(a.at, centre) - distanceOf(b.at, centre));
    this.sheet.innerHTML = markup;
    this.rooms = roomsIn(this.sheet);
    this.fog = new Fog(this.sheet, this.rooms);
    this.halos.clear();
    if (!anchor) return;
    const { x, y } = this.centreOf(successorOf(anchor.room)!);
    this.camera.centreOn({ x: centre.x + x - anchor.at.x, y: centre.y + y - anchor.at.y }, false);
  }

  /** Shows only what has been explored, or with nothing given, all. */
  limitTo(explored: Explored | undefined): void {
    if (explored) this.fog.showOnly(explored);
    else this.fog.lift();
  }

  highlight(kind: Highlight, rooms: readonly number[]): void {
    for (const halo of this.halos.get(kind) ?? []) halo.remove();
    const drawn = rooms.map((room) => this.rooms[room]!);
    const halos = drawn.map((room) => {
      const wall = room.querySelector('.wall')!;
      const halo = wall.cloneNode() as SVGElement;
      halo.setAttribute('class', `halo halo-${kind}`);
      wall.before(halo);
      return halo;
    });
    this.halos.set(kind, halos);
    markOnly(this.sheet, kind, drawn);
    this.sizeHalos();
  }

  /** Picks out what a search found, and fades the rest. With nothing given there is no search. */
  showMatches(rooms: readonly number[] | undefined): void {
    this.sheet.classList.toggle('searching', rooms !== undefined);
    this.highlight('match', rooms ?? []);
  }

  /** The first sight of the map: readable, and with this room in view. */
  openOn(room: number, smallestScale?: number): void {
    this.camera.openOn(this.centreOf(room), smallestScale);
  }

  /** Brings rooms to the middle, near enough to read if they all fit. */
  frame(rooms: readonly number[], glides = true): void {
    if (rooms.length > 0) this.camera.frame(this.boxOf(rooms), glides);
  }

  /** As `frame`, at the zoom that the user has chosen. */
  centreOn(room: number): void {
    this.camera.centreOn(this.centreOf(room));
  }

  bringIntoView(room: number): void {
    if (!this.camera.shows(this.boxOf([room]))) this.centreOn(room);
  }

  private pick(target: Element): void {
    const isFoggy = this.sheet.classList.contains('fog');
    const way = target.closest<SVGGElement>(isFoggy ? '.stub.known[data-to]' : '.stub[data-to]');
    const room = way?.dataset.to ?? target.closest<SVGGElement>('[data-room]')?.dataset.room;
    this.onPick(room === undefined ? undefined : Number(room));
  }

  private centreOf(room: number): Point {
    const { e, f } = this.rooms[room]!.transform.baseVal.getItem(0).matrix;
    return { x: e, y: f };
  }

  private boxOf(rooms: readonly number[]): Box {
    const centres = rooms.map((room) => this.centreOf(room));
    const extentOf = (axis: keyof Point): [start: number, length: number] => {
      const values = Float64Array.from(centres, (centre) => centre[axis]).sort();
      return [values[0]! - ROOM_MARGIN[axis], values.at(-1)! - values[0]! + 2 * ROOM_MARGIN[axis]];
    };
    const [[x, width], [y, height]] = [extentOf('x'), extentOf('y')];
    return { x, y, width, height };
  }

  private sizeHalos(): void {
    const { scale } = this.camera;
    const width = String(haloWidthAt(scale) / scale);
    for (const halos of this.halos.values()) for (const halo of halos) halo.setAttribute('stroke-width', width);
  }
}
