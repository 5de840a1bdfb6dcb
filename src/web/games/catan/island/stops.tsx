import type { KeyboardEvent } from "react";

import { cheapest, distance } from "./geometry";
import { isWide, type Place, stepFrom } from "./places";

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
export function Stops({ places, current, helpId, onFocus, onBlur, onChoose }: StopsProps) {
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
