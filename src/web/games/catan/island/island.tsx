// What never moves: the sea, the beach, the terrains and the harbors.
import { memo } from "react";

import { art } from "../art";
import { berthOf, boundsOf, cornerPoint, hexOutline, hexPoint, moveTo } from "./geometry";
import type { Board, Harbor, Hex } from "../types";

/** From the deep water to the dry sand: how wide a band follows the coast, and its colour. */
const shallows = [
  [400, "#135a82"],
  [320, "#15648a"],
  [250, "#187394"],
  [190, "#1d879f"],
  [140, "#27a0ab"],
  [100, "#45bdb8"],
  [68, "#e4f6ee"],
  [56, "#c9b07c"],
  [46, "#ead8a6"],
] as const;

function Sea({ board }: { board: Board }) {
  const { x, y, width, height } = boundsOf(board);
  const land = board.hexes.map(({ at }) => `M${Object.values(hexPoint(at)).join(" ")}${hexOutline}`).join("");
  const reach = 2 * Math.max(width, height);
  const band = ([wide, color]: (typeof shallows)[number]) => (
    <path key={wide} d={land} fill={color} stroke={color} strokeWidth={wide} strokeLinejoin="round" />
  );
  return (
    <>
      <pattern id="isle-waves" width="260" height="180" patternUnits="userSpaceOnUse">
        <path
          className="isle-waves"
          d="M20 30q12 12 24 0q12 12 24 0M150 120q12 12 24 0q12 12 24 0q12 12 24 0"
        />
      </pattern>
      {shallows.slice(0, 5).map(band)}
      <rect
        x={x - reach}
        y={y - reach}
        width={width + 2 * reach}
        height={height + 2 * reach}
        fill="url(#isle-waves)"
      />
      {shallows.slice(5).map(band)}
    </>
  );
}

function Terrain({ hex }: { hex: Hex }) {
  const [q, r] = hex.at;
  // No two neighbours have the same of the three pictures.
  const variant = hex.resource ? 1 + ((((q - r) % 3) + 3) % 3) : 1;
  return (
    <g transform={moveTo(hexPoint(hex.at))}>
      <image
        href={`art/island/photo_${hex.terrain}_${variant}.jpg`}
        x="-100"
        y="-100"
        width="200"
        height="200"
        preserveAspectRatio="none"
        clipPath="url(#isle-hex)"
      />
      <path className="isle-seam" d={`M0 0${hexOutline}`} />
      {hex.resource && (
        <image
          className="isle-emblem"
          href={art(`icon_${hex.resource}`)}
          x="-28"
          y="-76"
          width="56"
          height="56"
        />
      )}
    </g>
  );
}

const sail = "M-35-46Q0-52 35-46Q43-10 37 28Q0 22-37 28Q-43-10-35-46Z";

function Boat({ board, harbor }: { board: Board; harbor: Harbor }) {
  const berth = berthOf(board, harbor);
  const ends = board.edges.find(({ id }) => id === harbor.edge)?.ends.map(cornerPoint) ?? [];
  const piers = ends.map(({ x, y }) => `M${[x, y, berth.x, berth.y].join(" ")}`).join("");
  return (
    <>
      <path className="isle-pier" d={piers} />
      <path className="isle-planks" d={piers} />
      <g transform={moveTo(berth)}>
        <ellipse className="isle-shadow" cy="46" rx="48" ry="9" />
        <path className="isle-hull" d="M-2-55h4v86h-4zM-47 29H47Q40 49 26 49H-26Q-40 49-47 29Z" />
        <image
          href={art(`harbor_${harbor.trade}`)}
          x="-41"
          y="-51"
          width="82"
          height="84"
          preserveAspectRatio="none"
          clipPath="url(#isle-sail)"
        />
        <path className="isle-sail" d={sail} />
      </g>
    </>
  );
}

export const Island = memo(function Island({ board }: { board: Board }) {
  return (
    <g aria-hidden="true">
      <clipPath id="isle-hex">
        <path d={`M0 0${hexOutline}`} />
      </clipPath>
      <clipPath id="isle-sail">
        <path d={sail} />
      </clipPath>

      <Sea board={board} />
      {board.hexes.map((hex) => (
        <Terrain key={String(hex.at)} hex={hex} />
      ))}
      {board.harbors.map((harbor) => (
        <Boat key={harbor.edge} board={board} harbor={harbor} />
      ))}
    </g>
  );
});
