// What shows where a piece can go, and where it is about to.
import { classes, seatOf } from "../../../parts";
import { edgePoint, hexOutline, hexPoint, moveTo } from "./geometry";
import { art } from "../art";
import { Ghost } from "./pieces";
import { isWide, type Place } from "./places";
import type { Placing } from "../placing";
import type { Isle } from "../types";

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
  if (action?.hex)
    return <image className={className} href={art("glow_ring")} x="-62" y="-45" width="124" height="124" />;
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

/** The marks of edges and the shade on barred hexes are `low`, so that they hide no building. */
export function Marks({ play, placing, low }: { play: Isle; placing: Placing; low: boolean }) {
  const { verb, picked, pointed } = placing;
  const sites = placing.sites.filter(({ actions }) => Boolean(actions[0]?.edge) === low);
  const shown = sites.find((site) => site === (picked ?? pointed));
  return (
    <g aria-hidden="true">
      {low &&
        verb === "move_robber" &&
        play.board.hexes.map(
          ({ at }) =>
            !placing.sites.some(({ id }) => id === String(at)) && (
              <path
                key={String(at)}
                className="isle-barred"
                d={`M0 0${hexOutline}`}
                transform={moveTo(hexPoint(at))}
              />
            ),
        )}
      {sites.map(
        (site) =>
          site !== shown && (
            <g key={site.id} transform={moveTo(site)}>
              <Marker site={site} faint={!verb || picked !== undefined} />
            </g>
          ),
      )}
      {shown && picked && (
        <circle
          className={classes("isle-picked", isWide(shown) && "wide")}
          cx={shown.x}
          cy={shown.y}
          r={isWide(shown) ? 78 : 50}
        />
      )}
      {shown?.actions[0] && (
        <Ghost action={shown.actions[0]} color={seatOf(play.room, play.update.page.prompt.seat).color} />
      )}
    </g>
  );
}
