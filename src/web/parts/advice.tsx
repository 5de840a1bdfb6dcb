// Moves that are shown and not played, a hint's or the coach's: as rows on a card, and as pins on a board.
import { type ReactNode, useContext } from "react";

import type { Mark } from "../games/contract";
import type { Box, Point } from "./camera";
import { percent } from "./text";
import { UnitsPerPixel } from "./viewport";

type Badge = Omit<Mark, "action">;

const strokes: Partial<Record<Mark["tone"], string>> = {
  better: "M-.32 0L-.08 .24L.34-.22",
  played: "M-.24-.24L.24 .24M.24-.24L-.24 .24",
};

/** A hint's number, or the coach's tick or cross, in a disc round the origin. Lengths are in ems. */
function Sign({ mark: { tone, rank } }: { mark: Badge }) {
  return (
    <g className="advice-sign">
      <circle r=".62" />
      {rank === undefined ? (
        <path d={strokes[tone]} />
      ) : (
        <text y="3.3" transform="scale(.1)">
          {rank}
        </text>
      )}
    </g>
  );
}

/** A move's sign, its words and its chance of winning. */
export function AdviceRow({ mark, children }: { mark: Badge; children: ReactNode }) {
  return (
    <span className={`advice-row ${mark.tone}`}>
      <svg viewBox="-.7 -.7 1.4 1.4" aria-hidden="true">
        <Sign mark={mark} />
      </svg>
      <span className="advice-words">{children}</span>
      {mark.chance !== undefined && <strong className="figure">{percent(mark.chance)}</strong>}
    </span>
  );
}

export interface Pin extends Point {
  mark: Badge;
  /** It stands this far off, and its stem ends there. */
  radius: number;
  /** Has the chance under the sign, and not beside it. */
  upright?: boolean;
}

interface PinsProps {
  pins: Pin[];
  /** In the drawing's units. On a small screen they are larger, so that they can be read. */
  fontSize: number;
  /** They stay within the bounds, and keep off the obstacles as well as they can. */
  bounds: Box;
  obstacles: Box[];
}

const leastPixels = 11.5;

/** Where a pin may stand: at each hour round its place, near it and then further off. */
const bearings = [1, 1.7, 2.6].flatMap((reach) =>
  [0, 6, 3, 9, 1, 11, 5, 7, 2, 10, 4, 8].map((hour) => ({
    reach,
    east: Math.sin((hour * Math.PI) / 6),
    south: -Math.cos((hour * Math.PI) / 6),
  })),
);

export function boxAt({ x, y }: Point, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function overlap(one: Box, other: Box): number {
  const along = (start: "x" | "y", size: "width" | "height") =>
    Math.max(
      0,
      Math.min(one[start] + one[size], other[start] + other[size]) - Math.max(one[start], other[start]),
    );
  return along("x", "width") * along("y", "height");
}

/** In ems. */
function sizeOf({ mark: { chance }, upright }: Pin): [number, number] {
  if (chance === undefined) return [1.6, 1.6];
  const figure = 0.6 + 0.68 * percent(chance).length;
  return upright ? [figure, 2.7] : [1.4 + figure, 1.6];
}

/** Each takes the bearing at which it hides least. To hide another pin or leave the bounds counts most. */
function laidOut({ pins, bounds, obstacles }: PinsProps, em: number) {
  const taken: Box[] = [];
  const hidden = (box: Box, others: Box[]) => others.reduce((sum, other) => sum + overlap(box, other), 0);
  return pins.map((pin) => {
    const [width, height] = sizeOf(pin);
    const ways = bearings.map(({ reach, east, south }) => {
      const middle = {
        x: pin.x + east * (pin.radius + reach * (width / 2 + 0.3) * em),
        y: pin.y + south * (pin.radius + reach * (height / 2 + 0.3) * em),
      };
      const box = boxAt(middle, width * em, height * em);
      const outside = box.width * box.height - overlap(box, bounds);
      const cost = 10 * (hidden(box, taken) + outside) + hidden(box, obstacles) + reach * em * em;
      const foot = { x: pin.x + east * pin.radius, y: pin.y + south * pin.radius };
      return { middle, foot, box, cost: Math.round(cost) };
    });
    const best = ways.reduce((least, way) => (way.cost < least.cost ? way : least));
    taken.push(best.box);
    return { ...pin, ...best, width, height };
  });
}

/** For a Viewport. The card says the same in words. */
export function Pins(props: PinsProps) {
  const em = Math.max(props.fontSize, leastPixels * useContext(UnitsPerPixel));
  const pins = laidOut(props, em);
  return (
    <g aria-hidden="true" pointerEvents="none">
      {pins.map(({ mark, foot, middle }, at) => (
        <path
          key={at}
          className={`advice-stem ${mark.tone}`}
          d={`M${foot.x} ${foot.y}L${middle.x} ${middle.y}`}
          strokeWidth={0.2 * em}
        />
      ))}
      {pins.map(({ mark, middle: { x, y }, width, height, upright }, at) => (
        <g key={at} className={`advice-pin ${mark.tone}`} transform={`translate(${x} ${y}) scale(${em})`}>
          <rect {...boxAt({ x: 0, y: 0 }, width, height)} rx={upright ? 0.5 : 0.8} />
          <g transform={upright ? `translate(0 ${0.8 - height / 2})` : `translate(${0.8 - width / 2} 0)`}>
            <Sign mark={mark} />
          </g>
          {mark.chance !== undefined && (
            <text x={upright ? 0 : 6.5} y={upright ? 10.4 : 3.6} transform="scale(.1)">
              {percent(mark.chance)}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}
