// The island, with the places that can be tapped, pointed at or stepped through.
import { type KeyboardEvent, type PointerEvent, useId, useMemo } from "react";

import { classes, type Point, say, seatOf, Viewport } from "../../parts";
import { useFraming } from "./framing";
import { boundsOf, cheapest, distance, edgePoint, hexOutline, hexPoint, moveTo } from "./geometry";
import { useUntil } from "./hooks";
import { art, Island } from "./island";
import { Ghost, Pieces } from "./pieces";
import { type Place, placeId, placingVerbs, sightsOf, stepFrom } from "./places";
import type { Placing } from "./placing";
import { controlsOf, hinted, type Isle } from "./types";

function Marker({
  site: {
    actions: [action],
    id,
  },
  faint,
}: {
  site: Place;
  faint: boolean;
}) {
  const className = classes("isle-marker", faint && "faint");
  if (action?.hex) return <path className="isle-target" d={`M0 0${hexOutline}`} transform="scale(.88)" />;
  if (action?.edge) {
    const turn = `rotate(${String(edgePoint(id).angle)})`;
    return (
      <image
        className={className}
        href={art("glow_edge")}
        x="-48"
        y="-24"
        width="96"
        height="48"
        transform={turn}
      />
    );
  }
  if (action?.type === "build_city")
    return <image className={className} href={art("glow_arrow")} x="-2" y="-58" width="56" height="56" />;
  return <image className={className} href={art("glow_corner")} x="-34" y="-34" width="68" height="68" />;
}

/** Whether it is a hex or a harbor, and not a spot for a piece. */
function isWide({ actions: [action] }: Place): boolean {
  return !action || action.hex !== undefined;
}

function stepByKey(places: Place[], from: Place, key: string): Place | undefined {
  if (key === "ArrowLeft" || key === "ArrowRight")
    return stepFrom(places, from, key === "ArrowLeft" ? -1 : 1);
  if (key !== "ArrowUp" && key !== "ArrowDown") return undefined;
  const beyond = places.filter(({ y }) => (key === "ArrowUp" ? from.y - y : y - from.y) > 1);
  return cheapest(beyond, (place) => distance(place, from) + Math.abs(place.x - from.x)) ?? from;
}

interface StopsProps {
  places: Place[];
  current: Place | undefined;
  helpId: string;
  onFocus: (place: Place | undefined) => void;
  onBlur: () => void;
  onChoose: (place: Place) => void;
}

/** The places as a keyboard and a screen reader meet them. Fingers and mice go by the nearest one instead. */
function Stops({ places, current, helpId, onFocus, onBlur, onChoose }: StopsProps) {
  const entry = current ?? places[0];
  const onKey = (event: KeyboardEvent<SVGElement>, place: Place) => {
    const next = stepByKey(places, place, event.key);
    if (next) (event.currentTarget.parentNode?.children[places.indexOf(next)] as SVGElement).focus();
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) onChoose(place);
    event.preventDefault();
  };
  return (
    <g className="isle-stops">
      {places.map((place) => (
        <circle
          key={place.id}
          cx={place.x}
          cy={place.y}
          r={isWide(place) ? 72 : 44}
          role="button"
          tabIndex={place.id === entry?.id ? 0 : -1}
          aria-label={[place.name, ...place.lines].join("\n")}
          aria-describedby={place === entry && !current ? helpId : undefined}
          data-place={place.id}
          data-verb={place.actions[0]?.type}
          onFocus={() => {
            onFocus(place);
          }}
          onBlur={onBlur}
          onKeyDown={(event) => {
            onKey(event, place);
          }}
          onClick={() => {
            onChoose(place);
          }}
        />
      ))}
    </g>
  );
}

/** How far from a site a tap may be: a finger's width, or half a hex if that is more. */
function reachOf(unitsPerPixel: number): number {
  return Math.max(90, 36 * unitsPerPixel);
}

/** Before a piece is chosen, a tap must be nearer, since the rest of the hex has its own meaning. */
const directReach = 40;

export function IslandView({ play, placing }: { play: Isle; placing: Placing }) {
  const { board, update } = play;
  const { verb, sites, picked } = placing;
  const bounds = useMemo(() => boundsOf(board), [board]);
  const { frame, viewport } = useFraming(bounds, placing);
  const helpId = useId();
  const [sightId, setSightId] = useUntil<string | undefined>(verb, undefined);
  const sights = verb ? [] : sightsOf(play);
  const sight = sights.find(({ id }) => id === sightId);
  const shown = picked ?? placing.pointed;
  const hint = hinted(play, ...placingVerbs);
  const hintedSite = hint && sites.find(({ id }) => id === placeId(hint));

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
          <Pieces play={play} />
          <g aria-hidden="true">
            {sites.map(
              (site) =>
                site.id !== shown?.id && (
                  <g key={site.id} transform={moveTo(site)}>
                    <Marker site={site} faint={!verb || picked !== undefined} />
                  </g>
                ),
            )}
            {[picked, sight].map(
              (place) =>
                place && (
                  <circle
                    key={place.id}
                    className={classes("isle-picked", isWide(place) && "wide")}
                    cx={place.x}
                    cy={place.y}
                    r={isWide(place) ? 78 : 50}
                  />
                ),
            )}
            {hintedSite && (
              <circle
                className="isle-hinted-place"
                cx={hintedSite.x}
                cy={hintedSite.y}
                r={hint.hex ? 88 : 62}
              />
            )}
            {shown?.actions[0] && (
              <Ghost action={shown.actions[0]} color={seatOf(play.room, update.page.prompt.seat).color} />
            )}
          </g>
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
