// Pan and zoom. While either goes on, the browser only moves a layer that it has already painted.

import { select } from 'd3-selection';
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from 'd3-zoom';
import type { Box, Point } from '../../../util/geometry.js';

const MIN_SCALE = 0.02;
const MAX_SCALE = 2.5;
/** What the bars cover at the edges, in pixels. */
const INSET = { x: 16, y: 56 };
/** A press that moves less than this many pixels is a click. */
export const CLICK_DISTANCE = 4;

/** The least shift that brings a span within two limits. */
function shiftInto(start: number, length: number, low: number, high: number): number {
  return Math.max(0, low - start) - Math.max(0, start + length - high);
}

export class CanvasViewport {
  readonly #zoom = zoom<HTMLElement, unknown>().scaleExtent([MIN_SCALE, MAX_SCALE]).clickDistance(CLICK_DISTANCE);
  #transform = zoomIdentity;
  #element: HTMLElement | undefined;

  /** `onScale` is told the scale at which the map is painted. */
  constructor(private readonly onScale: (scale: number) => void) {}

  /** `moved` holds `scaled`, which holds the map. `isPan` tells whether a press begins a pan. */
  attach(element: HTMLElement, moved: HTMLElement, scaled: HTMLElement, isPan: (event: MouseEvent) => boolean): void {
    this.#element = element;
    let painted = 1;
    const place = (): void => {
      const { x, y, k } = this.#transform;
      moved.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${k / painted})`;
    };
    this.#zoom
      .filter((event: MouseEvent) => event.type === 'wheel' || isPan(event))
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        moved.classList.toggle('is-gliding', !sourceEvent && transform.k === painted && moved.style.transform !== '');
        element.classList.toggle('is-panning', sourceEvent?.type === 'mousemove');
        this.#transform = transform;
        place();
      })
      .on('end', () => {
        element.classList.remove('is-panning');
        if (painted === this.#transform.k) return;
        painted = this.#transform.k;
        scaled.style.transform = `scale(${painted})`;
        place();
        this.onScale(painted);
      });
    select(element).call(this.#zoom).on('dblclick.zoom', null);
  }

  get scale(): number {
    return this.#transform.k;
  }

  get centre(): Point {
    const { clientWidth, clientHeight } = this.#element!;
    return this.toMap({ x: clientWidth / 2, y: clientHeight / 2 });
  }

  /** From the pixels of the element to those of the map. */
  toMap({ x, y }: Point): Point {
    return { x: this.#transform.invertX(x), y: this.#transform.invertY(y) };
  }

  pointOf({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Point {
    const { left, top } = this.#element!.getBoundingClientRect();
    return this.toMap({ x: clientX - left, y: clientY - top });
  }

  focus(): void {
    this.#element?.focus();
  }

  zoomBy(factor: number): void {
    this.#zoom.scaleBy(select(this.#element!), factor);
  }

  fit(box: Box): void {
    this.#centreOn(box, Math.min(1, this.#scaleToFit(box)));
  }

  /** Brings a box into view with as little change as will do, at `leastScale` or more if it fits. */
  show(box: Box, leastScale = 0): void {
    if (!this.#element) return;
    const { k } = this.#transform;
    const scale = Math.min(Math.max(k, leastScale), this.#scaleToFit(box));
    if (scale !== k) {
      this.#centreOn(box, scale);
      return;
    }
    const { clientWidth, clientHeight } = this.#element;
    const dx = shiftInto(this.#transform.applyX(box.x), box.width * k, this.#leftInset, clientWidth - INSET.x);
    const dy = shiftInto(this.#transform.applyY(box.y), box.height * k, INSET.y, clientHeight - INSET.y);
    if (dx !== 0 || dy !== 0) this.#moveTo(this.#transform.translate(dx / k, dy / k));
  }

  /** The list of floors stands at the left, if there is one. */
  get #leftInset(): number {
    return INSET.x + (this.#element!.parentElement!.querySelector('.canvas-floors')?.clientWidth ?? 0);
  }

  #scaleToFit({ width, height }: Box): number {
    const { clientWidth, clientHeight } = this.#element!;
    return Math.max(
      MIN_SCALE,
      Math.min((clientWidth - this.#leftInset - INSET.x) / width, (clientHeight - 2 * INSET.y) / height),
    );
  }

  #centreOn({ x, y, width, height }: Box, scale: number): void {
    const { clientWidth, clientHeight } = this.#element!;
    const middle = zoomIdentity.translate((clientWidth + this.#leftInset - INSET.x) / 2, clientHeight / 2).scale(scale);
    this.#moveTo(middle.translate(-x - width / 2, -y - height / 2));
  }

  #moveTo(transform: ZoomTransform): void {
    this.#zoom.transform(select(this.#element!), transform);
  }
}
