import {
  createContext,
  forwardRef,
  type ReactNode,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from "react";

import { IconButton } from "./button";
import { type Box, Camera, type Point } from "./camera";
import { placeOf, steer, zoomStep } from "./gestures";
import { t } from "./text";

export type { Box, Point };

/** How many of the drawing's units a pixel spans, for what must stay large enough to read. */
export const UnitsPerPixel = createContext(0);

export interface ViewportHandle {
  /** Glides until this box fills the view, as far as `maxZoom` allows. */
  zoomTo: (box: Box) => void;
  reset: () => void;
  /** Pans to a part of the drawing, if it is out of sight. */
  reveal: (element: Element) => void;
}

interface Props {
  /** All of the drawing, in its own units. What is drawn beyond it fills the view's margins. */
  bounds: Box;
  label: string;
  maxZoom?: number;
  /** A tap or click that was no drag. Children get their own `onClick` too, and never after a drag. */
  onTap?: (point: Point, unitsPerPixel: number) => void;
  onZoom?: (zoom: number) => void;
  /** SVG. A child that gets the keyboard's focus is panned into sight. */
  children: ReactNode;
}

/** A drawing that fills its parent, with pinch, pan, wheel, and the keys +, −, 0 and the arrows. */
export const Viewport = forwardRef<ViewportHandle, Props>(function Viewport(props, handle) {
  const {
    bounds: { x, y, width, height },
    label,
    maxZoom = 4,
    children,
  } = props;
  const svg = useRef<SVGSVGElement>(null);
  const camera = useRef<Camera>();
  const latest = useRef(props);
  const [zoomed, setZoomed] = useState(false);
  const [unitsPerPixel, setUnitsPerPixel] = useState(0);
  useLayoutEffect(() => {
    latest.current = props;
  });

  useLayoutEffect(() => {
    const element = svg.current;
    if (!element) return;
    const made = new Camera(element, { x, y, width, height }, maxZoom, (zoom) => {
      setZoomed(zoom > 1.01);
      setUnitsPerPixel(made.unitsPerPixel);
      latest.current.onZoom?.(zoom);
    });
    camera.current = made;
    made.refit();
    const ended = new AbortController();
    const { signal } = ended;
    steer(element, made, signal);
    element.addEventListener(
      "click",
      (event) => {
        if (event.detail > 0) latest.current.onTap?.(made.pointAt(placeOf(event)), made.unitsPerPixel);
      },
      { signal },
    );
    const resizes = new ResizeObserver(() => {
      made.refit();
    });
    resizes.observe(element.parentElement ?? element);
    return () => {
      ended.abort();
      resizes.disconnect();
      made.stop();
    };
  }, [x, y, width, height, maxZoom]);

  useImperativeHandle(
    handle,
    () => ({
      zoomTo: (box) => camera.current?.zoomTo(box),
      reset: () => camera.current?.zoomBy(0),
      reveal: (element) => camera.current?.reveal(element),
    }),
    [],
  );

  return (
    <div className="viewport">
      <svg
        ref={svg}
        role="group"
        aria-label={label}
        tabIndex={0}
        onFocus={({ target }) => {
          if (target !== svg.current && target.matches(":focus-visible")) camera.current?.reveal(target);
        }}
      >
        <UnitsPerPixel.Provider value={unitsPerPixel}>{children}</UnitsPerPixel.Provider>
      </svg>
      <div className="viewport-buttons">
        {zoomed && (
          <IconButton
            icon="fit"
            label={t("Show the whole board")}
            onClick={() => camera.current?.zoomBy(0)}
          />
        )}
        <IconButton
          className="zoom-in"
          icon="zoom_in"
          label={t("Zoom in")}
          onClick={() => camera.current?.zoomBy(zoomStep)}
        />
      </div>
    </div>
  );
});
