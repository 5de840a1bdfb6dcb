// Which part of a drawing an SVG shows. It sets the viewBox itself, so that a pinch renders nothing anew.
import { prefersStillness } from "./look";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** The point in the middle of the view. At a zoom of 1 the whole drawing just fits. */
interface Shot extends Point {
  zoom: number;
}

const glideMs = 260;

function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

function middleOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export class Camera {
  private shot: Shot;
  private frame = 0;

  constructor(
    private readonly svg: SVGSVGElement,
    private readonly bounds: Box,
    private readonly maxZoom: number,
    private readonly onZoom: (zoom: number) => void,
  ) {
    this.shot = { ...middleOf(bounds), zoom: 1 };
  }

  get unitsPerPixel(): number {
    return this.unitsToFit(this.bounds) / this.shot.zoom;
  }

  /** The drawing's point under a place in the window. */
  pointAt(client: Point): Point {
    const middle = middleOf(this.svg.getBoundingClientRect());
    const scale = this.unitsPerPixel;
    return { x: this.shot.x + (client.x - middle.x) * scale, y: this.shot.y + (client.y - middle.y) * scale };
  }

  refit() {
    this.show(this.shot);
  }

  stop() {
    cancelAnimationFrame(this.frame);
  }

  /** Zooms by a factor, and carries what lies under `from` to `to`. Both are places in the window. */
  drag(from: Point, to: Point, factor = 1) {
    this.stop();
    const held = this.pointAt(from);
    this.shot = { ...this.shot, zoom: clamp(this.shot.zoom * factor, 1, this.maxZoom) };
    const under = this.pointAt(to);
    this.show({ x: this.shot.x + held.x - under.x, y: this.shot.y + held.y - under.y, zoom: this.shot.zoom });
  }

  zoomBy(factor: number) {
    this.glide({ ...this.shot, zoom: this.shot.zoom * factor });
  }

  zoomTo(box: Box) {
    this.glide({ ...middleOf(box), zoom: this.unitsToFit(this.bounds) / this.unitsToFit(box) });
  }

  /** Pans to an element that is partly out of sight. */
  reveal(element: Element) {
    const view = this.svg.getBoundingClientRect();
    const box = element.getBoundingClientRect();
    if (box.left < view.left || box.right > view.right || box.top < view.top || box.bottom > view.bottom)
      this.glide({ ...this.pointAt(middleOf(box)), zoom: this.shot.zoom });
  }

  private size() {
    const { width, height } = this.svg.getBoundingClientRect();
    return { width: Math.max(width, 1), height: Math.max(height, 1) };
  }

  private unitsToFit(box: Box): number {
    const { width, height } = this.size();
    return Math.max(box.width / width, box.height / height);
  }

  private glide(target: Shot) {
    this.stop();
    const from = this.shot;
    const to = { ...target, zoom: clamp(target.zoom, 1, this.maxZoom) };
    const began = performance.now();
    const step = () => {
      const share = prefersStillness() ? 1 : Math.min(1, (performance.now() - began) / glideMs);
      const mix = (key: keyof Shot) => to[key] + (from[key] - to[key]) * (1 - share) ** 3;
      this.show({ x: mix("x"), y: mix("y"), zoom: mix("zoom") });
      if (share < 1) this.frame = requestAnimationFrame(step);
    };
    step();
  }

  private show({ x, y, zoom }: Shot) {
    const scale = this.unitsToFit(this.bounds) / zoom;
    const size = this.size();
    const [width, height] = [size.width * scale, size.height * scale];
    const middle = middleOf(this.bounds);
    const slackX = Math.max(0, (this.bounds.width - width) / 2);
    const slackY = Math.max(0, (this.bounds.height - height) / 2);
    this.shot = {
      x: clamp(x, middle.x - slackX, middle.x + slackX),
      y: clamp(y, middle.y - slackY, middle.y + slackY),
      zoom,
    };
    this.svg.setAttribute(
      "viewBox",
      [this.shot.x - width / 2, this.shot.y - height / 2, width, height].join(" "),
    );
    this.onZoom(zoom);
  }
}
