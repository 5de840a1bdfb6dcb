import { useLayoutEffect, useRef } from "react";

import type { Box, ViewportHandle } from "../../../parts";
import { boxRound } from "./geometry";
import type { Placing } from "../placing";

/** With fewer pixels than this to a unit of the drawing, two edges are too close for a finger. */
const leastScale = 0.4;
/** A site is shown with the hexes round it. */
const surroundings = 230;

/** Keeps the picked place in sight, and on a small screen closes in on the sites while a piece is placed. */
export function useFraming(bounds: Box, { verb, sites, picked }: Placing) {
  const frame = useRef<HTMLDivElement>(null);
  const viewport = useRef<ViewportHandle>(null);
  const last = useRef<{ verb?: string; picked?: string; closedIn: boolean }>({ closedIn: false });

  useLayoutEffect(() => {
    const was = last.current;
    const [element, view] = [frame.current, viewport.current];
    if (!element || !view) return;
    let { closedIn } = was;
    if (verb !== was.verb) {
      const scale = Math.min(element.clientWidth / bounds.width, element.clientHeight / bounds.height);
      const box = boxRound(sites.map(({ x, y }) => ({ x, y, radius: surroundings })));
      const gains = box.width < bounds.width * 0.85 || box.height < bounds.height * 0.85;
      // A site that was tapped directly must stay under the finger.
      closedIn = verb !== undefined && !picked && scale < leastScale && gains;
      if (closedIn) view.zoomTo(box);
      else if (was.closedIn) view.reset();
    }
    const stop = picked && picked.id !== was.picked && element.querySelector(`[data-place="${picked.id}"]`);
    if (stop) view.reveal(stop);
    last.current = { verb, picked: picked?.id, closedIn };
  });
  return { frame, viewport };
}
