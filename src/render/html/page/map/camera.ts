// Which part of the map's sheet is in view, and how large.
import type { Box, Point } from '../../../../util/geometry.js';

const CLOSEST = 3;
const CLOSEST_FIT = 1.25;
/** Names can be read at this scale. */
const READABLE = 0.9;
/** In pixels of the screen, around whatever is framed. */
const MARGIN = 16;

const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/** As near to `wanted` as a view can be centred while showing nothing beyond the two edges. */
function within(wanted: number, start: number, length: number, view: number): number {
  return length <= view ? start + length / 2 : Math.max(start + view / 2, Math.min(start + length - view / 2, wanted));
}

export class PageCamera {
  /** The point of the sheet that is in the middle of the view. */
  centre: Point = { x: 0, y: 0 };
  private farthest = 0.1;
  scale = READABLE;

  constructor(
    private readonly viewport: HTMLElement,
    private readonly sheet: SVGGElement,
    private readonly onZoom: () => void,
  ) {
    new ResizeObserver(() => this.show(false)).observe(viewport);
  }

  /** Shows all that is drawn. */
  fit(glides = true): void {
    const box = this.sheet.getBBox();
    this.moveTo(middleOf(box), Math.min(CLOSEST_FIT, this.scaleToFit(box)), glides);
  }

  /** Shows all that is drawn if its names can then be read, and else the part around a point. */
  openOn({ x, y }: Point, readable = READABLE): void {
    const box = this.sheet.getBBox();
    const scale = Math.max(readable, Math.min(CLOSEST_FIT, this.scaleToFit(box)));
    const [width, height] = [this.viewport.clientWidth, this.viewport.clientHeight];
    const centre = {
      x: within(x, box.x, box.width, (width - 2 * MARGIN) / scale),
      y: within(y, box.y, box.height, (height - 2 * MARGIN) / scale),
    };
    this.moveTo(centre, scale, false);
  }

  /** Brings a box to the middle, near enough to read if it fits. */
  frame(box: Box, glides = true): void {
    this.moveTo(middleOf(box), Math.min(Math.max(READABLE, this.scale), this.scaleToFit(box)), glides);
  }

  centreOn(point: Point, glides = true): void {
    this.moveTo(point, this.scale, glides);
  }

  shows(box: Box): boolean {
    const { x, y } = middleOf(box);
    const { clientWidth, clientHeight } = this.viewport;
    return (
      (2 * Math.abs(x - this.centre.x) + box.width) * this.scale <= clientWidth &&
      (2 * Math.abs(y - this.centre.y) + box.height) * this.scale <= clientHeight
    );
  }

  pan(dx: number, dy: number): void {
    this.moveTo({ x: this.centre.x - dx / this.scale, y: this.centre.y - dy / this.scale }, this.scale, false);
  }

  /** Zooms about a point of the screen, which stays where it is, or else about the middle. */
  zoom(factor: number, about?: Point): void {
    const { left, top, width, height } = this.viewport.getBoundingClientRect();
    const offset = about ? { x: about.x - left - width / 2, y: about.y - top - height / 2 } : { x: 0, y: 0 };
    const scale = Math.max(this.farthest, Math.min(CLOSEST, this.scale * factor));
    const shift = 1 / this.scale - 1 / scale;
    this.moveTo({ x: this.centre.x + offset.x * shift, y: this.centre.y + offset.y * shift }, scale, !about);
  }

  private scaleToFit({ width, height }: Box): number {
    const { clientWidth, clientHeight } = this.viewport;
    const scale = Math.min((clientWidth - 2 * MARGIN) / width, (clientHeight - 2 * MARGIN) / height);
    // A view that is out of sight has no size.
    return scale > 0 ? scale : READABLE;
  }

  private moveTo(centre: Point, scale: number, glides: boolean): void {
    const hasZoomed = scale !== this.scale;
    this.centre = centre;
    this.scale = scale;
    if (scale < this.farthest) this.farthest = scale / 2;
    this.show(glides);
    if (hasZoomed) this.onZoom();
  }

  private show(glides: boolean): void {
    const x = this.viewport.clientWidth / 2 - this.centre.x * this.scale;
    const y = this.viewport.clientHeight / 2 - this.centre.y * this.scale;
    this.sheet.classList.toggle('gliding', glides);
    this.sheet.style.transform = `translate(${x}px, ${y}px) scale(${this.scale})`;
  }
}
