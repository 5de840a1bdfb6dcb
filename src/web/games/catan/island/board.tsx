// The island, with the places that can be tapped, pointed at or stepped through.
import { type PointerEvent, useId, useMemo } from "react";

import { classes, type Point, say, Viewport } from "../../../parts";
import { Advised } from "./advised";
import { useFraming } from "./framing";
import { boundsOf, cheapest, distance, hexPoint } from "./geometry";
import { useUntil } from "../hooks";
import { Island } from "./island";
import { Marks } from "./marks";
import { Pieces } from "./pieces";
import { sightsOf } from "./places";
import type { Placing } from "../placing";
import { Stops } from "./stops";
import { controlsOf, type Isle } from "../types";

/** How far from a site a tap may be: a finger's width, or half a hex if that is more. */
function reachOf(unitsPerPixel: number): number {
  return Math.max(90, 36 * unitsPerPixel);
}

/** Before a piece is chosen, a tap must be nearer, since the rest of the hex has its own meaning. */
const directReach = 40;

export function IslandView({ play, placing }: { play: Isle; placing: Placing }) {
  const { board } = play;
  const { verb, sites, picked } = placing;
  const bounds = useMemo(() => boundsOf(board), [board]);
  const { frame, viewport } = useFraming(bounds, placing);
  const helpId = useId();
  const [sightId, setSightId] = useUntil<string | undefined>(verb, undefined);
  const sights = verb ? [] : sightsOf(play);
  const sight = sights.find(({ id }) => id === sightId);

  const siteAt = (point: Point, unitsPerPixel: number) => {
    // A tap on the rim of a barred hex must not go to the one beside it.
    if (verb === "move_robber") return sites.find(({ id }) => id === String(board.hexes[hexAt(point)]?.at));
    return cheapest(sites, (site) => distance(site, point), verb ? reachOf(unitsPerPixel) : directReach);
  };
  const hexAt = (point: Point) => {
    const nearest = cheapest(board.hexes, ({ at }) => distance(hexPoint(at), point), 110);
    return nearest ? board.hexes.indexOf(nearest) : -1;
  };
  const onTap = (point: Point, unitsPerPixel: number) => {
    const site = siteAt(point, unitsPerPixel);
    const barred = controlsOf(play)?.robber?.targets[hexAt(point)];
    const seen = cheapest(sights, (place) => distance(place, point), 90);
    if (site) placing.choose(site);
    else if (barred) say(barred);
    else if (verb) placing.pick(undefined);
    else setSightId(seen === sight ? undefined : seen?.id);
  };
  const onPointerMove = ({ pointerType, currentTarget, clientX, clientY }: PointerEvent<SVGGElement>) => {
    const toDrawing = currentTarget.getScreenCTM()?.inverse();
    if (pointerType === "mouse" && toDrawing)
      placing.point(siteAt(new DOMPoint(clientX, clientY).matrixTransform(toDrawing), toDrawing.a));
  };

  return (
    <div ref={frame} className="isle-board">
      <Viewport
        ref={viewport}
        bounds={bounds}
        label={board.labels.island}
        maxZoom={Math.max(3, bounds.width / 350)}
        onTap={onTap}
      >
        <g
          className={classes(placing.pointed && "isle-pointing")}
          onPointerMove={onPointerMove}
          onPointerLeave={() => {
            placing.point(undefined);
          }}
        >
          <Island board={board} />
          <Pieces play={play}>
            <Marks play={play} placing={placing} low />
          </Pieces>
          <Marks play={play} placing={placing} low={false} />
          <Advised play={play} bounds={bounds} />
          {sight && <circle className="isle-picked wide" cx={sight.x} cy={sight.y} r="78" />}
          <Stops
            places={verb ? sites : sights}
            current={picked ?? sight}
            helpId={helpId}
            onFocus={(place) => {
              if (verb) placing.pick(place);
              else setSightId(place?.id);
            }}
            onBlur={() => setSightId(undefined)}
            onChoose={(place) => {
              if (verb) placing.choose(place);
              else setSightId(place.id);
            }}
          />
        </g>
      </Viewport>
      <span id={helpId} hidden>
        {board.labels.island_keys}
      </span>
      {sight && (
        <div
          className={classes("isle-sight", sight.y < bounds.y + bounds.height / 2 && "low")}
          aria-hidden="true"
        >
          <strong>{sight.name}</strong>
          {sight.lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      )}
    </div>
  );
}
