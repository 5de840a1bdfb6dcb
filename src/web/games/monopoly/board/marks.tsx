// What is laid over a deed's square as the game goes.
import { memo } from "react";

import type { SeatColor } from "../../../net/protocol";
import { type Box, seatColors, seatSymbols } from "../../../parts";
import { boxOf, centreOf, cut, inset, isInRow, partsOf } from "./geometry";
import { Lettering } from "./lettering";

const dark = "#0c1118";
const light = "#fffdf5";

/** About 20 units wide, or 38 for a hotel, round the origin. */
export function Building({ hotel }: { hotel: boolean }) {
  return hotel ? (
    <g className="quay-building">
      <path d="M-17 10V-3h-2L-13-11H13L19-3h-2V10Z" fill="#c5281c" stroke={light} strokeWidth={2} />
      <path d="M-11 0h5v5h-5ZM6 0h5v5h-5ZM-2.5 0h5v9h-5Z" fill="#ffe9a8" />
    </g>
  ) : (
    <path className="quay-building" d="M-8 9V-2L0-10L8-2V9Z" fill="#11813b" stroke={light} strokeWidth={2} />
  );
}

function Buildings({ square, houses, hotel }: { square: number; houses: number; hotel: boolean }) {
  const { x, y } = centreOf(partsOf(square).band);
  const count = hotel ? 1 : houses;
  const scale = hotel ? (isInRow(square) ? 1.35 : 1.05) : count > 3 ? 1 : 1.22;
  return Array.from({ length: count }, (_, at) => {
    const shift = (at - (count - 1) / 2) * 19 * scale;
    const place = isInRow(square) ? `${x + shift} ${y}` : `${x} ${y + shift}`;
    return (
      <g key={hotel ? "hotel" : at} transform={`translate(${place}) scale(${scale})`}>
        <Building hotel={hotel} />
      </g>
    );
  });
}

/** A shield in a row, and a lozenge in a column: neither looks like a group's band. */
function plateOf(square: number): { outline: string; medal: Box; figure: Box } {
  const box = inset(partsOf(square).foot, 3);
  const { x, y, width, height } = box;
  if (isInRow(square)) {
    const [medal, figure] = cut(box, "top", 24);
    return {
      outline: `M${x} ${y + height}V${y + 20}L${x + width / 2} ${y}L${x + width} ${y + 20}V${y + height}Z`,
      medal,
      figure,
    };
  }
  const [medal, figure] = cut(box, "left", 30);
  const end = `a${height / 2} ${height / 2} 0 0 1 0`;
  return {
    outline: `M${x + height / 2} ${y}H${x + width - height / 2}${end} ${height}H${x + height / 2}${end} ${-height}Z`,
    medal,
    figure,
  };
}

interface Props {
  square: number;
  color: SeatColor;
  tag: string;
  mortgaged: boolean;
  houses: number;
  hotel: boolean;
}

export const DeedMarks = memo(function DeedMarks({ square, color, tag, mortgaged, houses, hotel }: Props) {
  const { outline, medal, figure } = plateOf(square);
  const { x, y } = centreOf(medal);
  return (
    <g>
      {mortgaged && <rect {...boxOf(square)} fill="url(#quay-hatch)" />}
      <g className="quay-plate">
        <path
          d={outline}
          fill={mortgaged ? dark : seatColors[color]}
          stroke={mortgaged ? seatColors[color] : dark}
          strokeWidth={2}
          strokeLinejoin="round"
        />
        {!mortgaged && <path d={outline} fill={light} opacity={0.2} />}
        <circle cx={x} cy={y} r={13} fill={dark} />
        <path d={seatSymbols[color]} transform={`translate(${x} ${y}) scale(9)`} fill={seatColors[color]} />
        <Lettering
          text={tag}
          box={{ ...figure, x: figure.x + 2, width: figure.width - 6 }}
          size={26}
          fill={mortgaged ? light : dark}
        />
      </g>
      <Buildings square={square} houses={houses} hotel={hotel} />
    </g>
  );
});

export function Hatch() {
  return (
    <pattern
      id="quay-hatch"
      width={12}
      height={12}
      patternUnits="userSpaceOnUse"
      patternTransform="rotate(45)"
    >
      <rect width={12} height={12} fill={dark} opacity={0.2} />
      <rect width={4} height={12} fill={dark} opacity={0.16} />
    </pattern>
  );
}
