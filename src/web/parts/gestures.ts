import type { Camera, Point } from "./camera";

const tapPixels = 8;
const keyPixels = 60;
export const zoomStep = 1.6;

const pans: Record<string, Point> = {
  ArrowLeft: { x: keyPixels, y: 0 },
  ArrowRight: { x: -keyPixels, y: 0 },
  ArrowUp: { x: 0, y: keyPixels },
  ArrowDown: { x: 0, y: -keyPixels },
};
const zooms: Record<string, number> = { "+": zoomStep, "=": zoomStep, "-": 1 / zoomStep, "0": 0 };

export function placeOf(event: MouseEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function between(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** Moves the camera by drag, pinch, wheel and keys, until the signal. A drag ends in no click. */
export function steer(svg: SVGSVGElement, camera: Camera, signal: AbortSignal) {
  const fingers = new Map<number, Point>();
  let dragged = false;

  svg.addEventListener(
    "pointerdown",
    (event) => {
      if (event.isPrimary) fingers.clear();
      fingers.set(event.pointerId, placeOf(event));
      dragged = fingers.size > 1;
    },
    { signal },
  );

  svg.addEventListener(
    "pointermove",
    (event) => {
      const from = fingers.get(event.pointerId);
      const to = placeOf(event);
      if (!from || (!dragged && distance(from, to) < tapPixels)) return;
      dragged = true;
      svg.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, to);
      const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
      if (other)
        camera.drag(
          between(from, other),
          between(to, other),
          distance(to, other) / (distance(from, other) || 1),
        );
      else camera.drag(from, to);
    },
    { signal },
  );

  for (const name of ["pointerup", "pointercancel"] as const)
    window.addEventListener(name, (event) => fingers.delete(event.pointerId), { signal });

  svg.addEventListener(
    "click",
    (event) => {
      if (dragged && event.detail > 0) event.stopImmediatePropagation();
    },
    { signal, capture: true },
  );

  svg.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A touchpad's pinch comes as a wheel with Ctrl, in small steps.
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      camera.drag(placeOf(event), placeOf(event), Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)));
    },
    { signal, passive: false },
  );

  svg.addEventListener(
    "keydown",
    (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const pan = event.target === svg ? pans[event.key] : undefined;
      const zoom = zooms[event.key];
      if (pan) camera.drag({ x: 0, y: 0 }, pan);
      else if (zoom !== undefined) camera.zoomBy(zoom);
      else return;
      event.preventDefault();
    },
    { signal },
  );
}
