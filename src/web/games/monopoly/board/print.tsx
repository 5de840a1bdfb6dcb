// The board as it is printed.
import { memo } from "react";

import type { Box } from "../../../parts";
import { artOf, groupOf, inkOn, squareOf } from "../lookup";
import type { Board } from "../shapes";
import {
  boxOf,
  cellOf,
  centreOf,
  cut,
  innerEdge,
  inset,
  isCorner,
  isInRow,
  middle,
  partsOf,
  whole,
} from "./geometry";
import { Lettering } from "./lettering";

const nameSize = 21;

interface Props {
  board: Board;
  square: number;
}

function Picture({ board, name, box }: { board: Board; name: string; box: Box }) {
  return name === "" ? null : <image href={artOf(board, name)} {...box} />;
}

function Corner({ board, square }: Props) {
  const { name, art, caption, kind } = squareOf(board, square);
  const { ink, accent, field } = board.colors;
  const [strip, above] = cut(boxOf(square), "bottom", caption === "" ? 0 : 33);
  const place = kind === "jail" ? cellOf(square) : above;
  const [label, picture] = cut(inset(place, 5), "bottom", 26);
  return (
    <>
      {kind === "jail" && <rect {...place} fill={field} fillOpacity={0.2} stroke={field} strokeWidth={1.5} />}
      {kind === "go" && <rect {...strip} fill={accent} />}
      <Picture board={board} name={art} box={picture} />
      <Lettering text={name} box={label} size={22} fill={ink} />
      <Lettering
        text={caption}
        box={inset(strip, 4)}
        size={nameSize}
        fill={kind === "go" ? inkOn(accent) : ink}
      />
      {kind === "go" && (
        <path
          d={`M${above.x + 16} ${above.y + 36}l-9 10l9 10m9-20l-9 10l9 10`}
          className="quay-chevrons"
          stroke={field}
        />
      )}
    </>
  );
}

function Side({ board, square }: Props) {
  const { name, art, caption, kind, deed } = squareOf(board, square);
  const { ink, field } = board.colors;
  const parts = partsOf(square);
  if (caption === "") {
    const [picture, rest] = cut(
      inset(boxOf(square), 4),
      innerEdge(square),
      art === "" ? 0 : isInRow(square) ? 80 : 62,
    );
    return (
      <>
        <Picture board={board} name={art} box={inset(picture, 3)} />
        <Lettering text={name} box={rest} size={23} fill={ink} />
      </>
    );
  }
  const group = kind === "street" ? groupOf(board, square) : undefined;
  const { x, y } = centreOf(parts.band);
  return (
    <>
      {group && <rect {...parts.band} fill={group.color} stroke={field} />}
      {group && (
        <polygon
          points={group.symbol}
          transform={`translate(${x} ${y}) scale(9)`}
          fill={inkOn(group.color)}
          opacity={0.7}
        />
      )}
      {!group && <Picture board={board} name={art} box={{ x: x - 18, y: y - 18, width: 36, height: 36 }} />}
      <Lettering text={name} box={inset(parts.name, isInRow(square) ? 2.5 : 4)} size={nameSize} fill={ink} />
      {/* A price is fainter than a rent, so that one is not taken for the other. */}
      <g opacity={deed ? 0.68 : 1}>
        <Lettering text={caption} box={inset(parts.foot, 4)} size={23} fill={ink} />
      </g>
    </>
  );
}

function tintOf(board: Board, square: number): { fill: string; opacity: number } {
  const { kind } = squareOf(board, square);
  const deck = board.decks[kind];
  if (deck) return { fill: deck.color, opacity: 0.16 };
  if (isCorner(square)) return { fill: board.colors.accent, opacity: 0.22 };
  return { fill: groupOf(board, square)?.color ?? "none", opacity: kind === "street" ? 0.1 : 0 };
}

export const Print = memo(function Print({ board }: { board: Board }) {
  const { paper, field, accent } = board.colors;
  return (
    <g aria-hidden="true">
      <rect {...whole} rx={14} fill={field} />
      <rect {...inset(whole, 3.5)} rx={10} fill="none" stroke={accent} strokeWidth={2} />
      <Picture board={board} name={board.centre} box={middle} />
      <rect {...inset(middle, 3)} fill="none" stroke={field} strokeWidth={6} />
      <rect {...inset(middle, 7)} fill="none" stroke={accent} strokeWidth={1.5} />
      {board.squares.map((_, square) => (
        <g key={square}>
          <rect {...boxOf(square)} fill={paper} />
          <rect {...boxOf(square)} {...tintOf(board, square)} />
          {isCorner(square) ? (
            <Corner board={board} square={square} />
          ) : (
            <Side board={board} square={square} />
          )}
          <rect {...boxOf(square)} fill="none" stroke={field} strokeWidth={1.5} />
        </g>
      ))}
    </g>
  );
});
