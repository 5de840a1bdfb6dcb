// What stands on the island: the numbers, the players' pieces and the robber.
import type { ReactNode } from "react";

import type { SeatColor } from "../../../net/protocol";
import { classes, type Point, seatOf, seatSymbols } from "../../../parts";
import { cornerPoint, edgePoint, hexOutline, hexPoint, moveTo } from "./geometry";
import type { Action, Hex, Isle } from "../types";

function NumberDisc({ hex, pays }: { hex: Hex; pays: boolean }) {
  return (
    <g
      className={classes("isle-number", hex.pips === 5 && "rich", pays && "pays")}
      transform={moveTo(hexPoint(hex.at))}
    >
      {pays &&
        ["isle-underlay", "isle-paying"].map((name) => (
          <path key={name} className={name} d={`M0 0${hexOutline}`} transform="scale(.88)" />
        ))}
      <circle className="rim" cy="20" r="39" />
      <circle className="face" cy="16" r="39" />
      <text y="27">{hex.number}</text>
      {Array.from({ length: hex.pips }, (_, pip) => (
        <circle key={pip} cx={(pip - (hex.pips - 1) / 2) * 10} cy="39" r="3.8" />
      ))}
    </g>
  );
}

const shapes = {
  road: {
    body: "M-31-10H31Q37 0 31 10H-31Q-37 0-31-10Z",
    shade: "M-33 5H33L31 10H-31Z",
    symbol: "scale(5.5)",
  },
  settlement: {
    body: "M0-30L28-5H22V22H-22V-5H-28Z",
    shade: "M0-30L28-5H-28Z",
    symbol: "translate(0 8.5) scale(9.5)",
  },
  city: {
    body: "M-34 27V-18H-38L-19-44L0-18H-4V-6L14-23L39 0H34V27Z",
    shade: "M-38-18L-19-44L0-18ZM-10 0L14-23L39 0Z",
    symbol: "translate(13 13) scale(10)",
  },
};

interface PieceProps {
  kind: keyof typeof shapes;
  place: string;
  color: SeatColor;
  className?: string | false;
}

function Piece({ kind, place, color, className }: PieceProps) {
  const { body, shade, symbol } = shapes[kind];
  const at = kind === "road" ? edgePoint(place) : { ...cornerPoint(place), angle: 0 };
  return (
    <g transform={`${moveTo(at)} scale(1.12)`}>
      <g className={classes("isle-piece", `seat-${color}`, className)}>
        <g transform={`rotate(${String(at.angle)})`}>
          <path className="halo" d={body} />
          <path className="body" d={body} />
          <path className="shade" d={shade} />
        </g>
        {kind === "city" && <path d="M-24 0v-7a5 5 0 0 1 10 0v7zM-26 27v-11a7 7 0 0 1 14 0v11z" />}
        <path d={seatSymbols[color]} transform={symbol} />
      </g>
    </g>
  );
}

function Robber({ at, ghost }: { at: Point; ghost?: boolean }) {
  const outline =
    "M-58 6L-22-8Q-8-24 12-24Q14-42 29-41Q39-40 42-32L55-28L42-23Q44 8 12 14Q-6 16-20 6L-52 18Z";
  return (
    <g
      className={classes("isle-robber", ghost && "ghost")}
      style={{ transform: `translate(${String(at.x)}px, ${String(at.y - 42)}px)` }}
    >
      <path d={`${outline}M8 14V27M18 12V27`} fill="#fff" stroke="#fff" strokeWidth="9" />
      <path d={outline} fill="#141a26" />
      <path d="M-55 8L-22-5L-19 3L-51 15Z" fill="#1fa596" />
      <path d="M-8 8Q12-4 30-12Q36-2 22 8Q8 14-8 8Z" fill="#fff" />
      <path d="M-26 0Q-8-20 18-17Q14 2-26 0Z" fill="#2f6fd0" />
      <path d="M-6-14Q6-21 19-18Q12-9-6-14Z" fill="#fff" />
      <path d="M8 13V27H14M18 11V27H24" fill="none" stroke="#141a26" strokeWidth="3" />
      <circle cx="32" cy="-32" r="3" fill="#fff" />
    </g>
  );
}

/** The piece that an action would place. */
export function Ghost({ action, color }: { action: Action; color: SeatColor }) {
  if (action.hex) return <Robber at={hexPoint(action.hex)} ghost />;
  const kind = action.edge ? "road" : action.type === "build_city" ? "city" : "settlement";
  return <Piece kind={kind} place={action.edge ?? action.corner ?? ""} color={color} className="ghost" />;
}

/** Children lie over the roads, and under the buildings. */
export function Pieces({
  play: { board, room, update, rolling },
  children,
}: {
  play: Isle;
  children: ReactNode;
}) {
  const { state, page } = update;
  const last = page.last_piece?.edge ?? page.last_piece?.corner;
  const piece = (kind: PieceProps["kind"], place: string, owner: number) => (
    <Piece
      key={kind + place}
      kind={kind}
      place={place}
      color={seatOf(room, owner).color}
      className={place === last && "last"}
    />
  );
  return (
    <g aria-hidden="true">
      {board.hexes.map(
        (hex, at) =>
          hex.number > 0 && <NumberDisc key={at} hex={hex} pays={!rolling && page.paying.includes(at)} />,
      )}
      <path className="isle-blocked" d={`M0 0${hexOutline}`} transform={moveTo(hexPoint(state.robber))} />
      {Object.entries(state.roads).map(([edge, owner]) => piece("road", edge, owner))}
      {children}
      {Object.entries(state.buildings).map(([corner, { kind, owner }]) => piece(kind, corner, owner))}
      <Robber at={hexPoint(state.robber)} />
    </g>
  );
}
