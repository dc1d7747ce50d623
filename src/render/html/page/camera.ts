// Pans and zooms the map, by mouse, touch and keys.
import type { Point } from '../../../util/geometry.js';
import { byId } from './dom.js';

const ROOM_MARGIN = 130;
const CLOSEST = 3;
const CLOSEST_FIT = 1.25;
/** Names can be read at this scale. */
const READABLE = 0.9;
const ZOOM_STEP = 1.4;
const KEY_STEP = 90;
const DRAG_BEGINS = 5;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: 1, y: 0 },
  ArrowRight: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

function centreOf(room: SVGGElement): Point {
  const { e, f } = room.transform.baseVal.getItem(0).matrix;
  return { x: e, y: f };
}

export class PageCamera {
  private readonly viewport = byId('viewport');
  private readonly sheet = byId<SVGGElement>('sheet');
  private readonly pointers = new Map<number, Point>();
  /** The point of the sheet that is in the middle of the view. */
  private centre: Point = { x: 0, y: 0 };
  private scale = 1;
  private farthest = 0.1;
  private dragged = 0;

  /** `onTap` gets the element that was clicked or tapped, unless that was the start of a drag. */
  constructor(private readonly onTap: (target: Element) => void) {
    const { viewport } = this;
    new ResizeObserver(() => this.show(false)).observe(viewport);
    viewport.addEventListener('pointerdown', (event) => this.press(event));
    addEventListener('pointermove', (event) => this.drag(event));
    for (const type of ['pointerup', 'pointercancel'] as const) {
      addEventListener(type, ({ pointerId }) => this.pointers.delete(pointerId));
    }
    viewport.addEventListener('click', ({ target }) => {
      if (this.dragged < DRAG_BEGINS) this.onTap(target as Element);
    });
    viewport.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
    viewport.addEventListener('keydown', (event) => this.key(event));
    byId('zoom-in').addEventListener('click', () => this.zoom(ZOOM_STEP));
    byId('zoom-out').addEventListener('click', () => this.zoom(1 / ZOOM_STEP));
    byId('zoom-fit').addEventListener('click', () => this.fit());
  }

  /** Shows all that is drawn. */
  fit(glides = true): void {
    const { x, y, width, height } = this.sheet.getBBox();
    this.frame({ x: x + width / 2, y: y + height / 2 }, width + 40, height + 40, CLOSEST_FIT);
    this.show(glides);
  }

  /** Brings rooms to the middle, near enough to read if they all fit. */
  visit(rooms: readonly SVGGElement[], glides = true): void {
    if (rooms.length === 0) return;
    const [xs, ys] = (['x', 'y'] as const).map((axis) =>
      Float64Array.from(rooms, (room) => centreOf(room)[axis]).sort(),
    );
    const [left, right, top, bottom] = [xs![0]!, xs!.at(-1)!, ys![0]!, ys!.at(-1)!];
    const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
    this.frame(centre, right - left + ROOM_MARGIN * 1.5, bottom - top + ROOM_MARGIN, Math.max(READABLE, this.scale));
    this.show(glides);
  }

  private frame(centre: Point, width: number, height: number, closest: number): void {
    this.centre = centre;
    this.scale = Math.min(closest, this.viewport.clientWidth / width, this.viewport.clientHeight / height) || closest;
    this.farthest = Math.min(this.farthest, this.scale / 2);
  }

  private show(glides: boolean): void {
    const x = this.viewport.clientWidth / 2 - this.centre.x * this.scale;
    const y = this.viewport.clientHeight / 2 - this.centre.y * this.scale;
    this.sheet.classList.toggle('gliding', glides);
    this.sheet.style.transform = `translate(${x}px, ${y}px) scale(${this.scale})`;
  }

  private pan(dx: number, dy: number): void {
    this.centre = { x: this.centre.x - dx / this.scale, y: this.centre.y - dy / this.scale };
    this.show(false);
  }

  /** Zooms about a point of the screen, which stays where it is, or else about the middle. */
  private zoom(factor: number, about?: Point): void {
    const { left, top, width, height } = this.viewport.getBoundingClientRect();
    const offset = about ? { x: about.x - left - width / 2, y: about.y - top - height / 2 } : { x: 0, y: 0 };
    const scale = Math.max(this.farthest, Math.min(CLOSEST, this.scale * factor));
    const shift = 1 / this.scale - 1 / scale;
    this.centre = { x: this.centre.x + offset.x * shift, y: this.centre.y + offset.y * shift };
    this.scale = scale;
    this.show(!about);
  }

  private press(event: PointerEvent): void {
    if (event.button !== 0) return;
    if (this.pointers.size === 0) this.dragged = 0;
    this.pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  }

  private drag({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const last = this.pointers.get(pointerId);
    if (!last) return;
    this.pointers.set(pointerId, { x, y });
    this.dragged += Math.hypot(x - last.x, y - last.y);
    const other = [...this.pointers].find(([id]) => id !== pointerId)?.[1];
    if (other)
      this.zoom(Math.hypot(x - other.x, y - other.y) / (Math.hypot(last.x - other.x, last.y - other.y) || 1), {
        x: (x + other.x) / 2,
        y: (y + other.y) / 2,
      });
    this.pan((x - last.x) / this.pointers.size, (y - last.y) / this.pointers.size);
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    // A pinch on a touchpad arrives as small turns of the wheel, with Ctrl.
    const turn = Math.max(-0.5, Math.min(0.5, pixels / (event.ctrlKey ? 100 : 400)));
    this.zoom(Math.exp(-turn), { x: event.clientX, y: event.clientY });
  }

  private key(event: KeyboardEvent): void {
    const { key } = event;
    const arrow = ARROWS[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) this.pan(arrow.x * KEY_STEP, arrow.y * KEY_STEP);
    else if (key === '+' || key === '=') this.zoom(ZOOM_STEP);
    else if (key === '-') this.zoom(1 / ZOOM_STEP);
    else if (key === '0') this.fit();
    else return;
    event.preventDefault();
  }
}
