import { useLayoutEffect, useRef, useState } from "react";

import { classes, type Point, seatOf, Viewport } from "../../../parts";
import { useTable } from "../context";
import { holdingOf } from "../lookup";
import type { Walker } from "../walk";
import { Advised } from "./advised";
import { middle, size, whole } from "./geometry";
import { DeedMarks, Hatch } from "./marks";
import { Print } from "./print";
import { Squares } from "./squares";
import { Stage } from "./stage";
import { Tokens } from "./tokens";

function Ownership() {
  const { board, room, update } = useTable();
  return board.squares.map((_, square) => {
    const { owner, ...marks } = holdingOf(update.state, square);
    if (owner === null) return null;
    const tag = marks.mortgaged ? board.words.mortgaged : (update.page.squares[square]?.tag ?? "");
    return <DeedMarks key={square} square={square} color={seatOf(room, owner).color} tag={tag} {...marks} />;
  });
}

/** Keeps `--board` at the side of the fitted board, by which the stage in its middle is sized. */
function useFittedSize() {
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = room.current;
    if (!element) return;
    const measure = () =>
      element.style.setProperty("--board", `${Math.min(element.clientWidth, element.clientHeight)}px`);
    const resizes = new ResizeObserver(measure);
    resizes.observe(element);
    measure();
    return () => resizes.disconnect();
  }, []);
  return room;
}

export function BoardView({ walker }: { walker: Walker | undefined }) {
  const { board, room, update, open } = useTable();
  const { players, turn } = update.state;
  const [zoomed, setZoomed] = useState(false);
  const current = walker?.square ?? update.page.auction?.square ?? players[turn]?.square ?? 0;
  const onTap = ({ x, y }: Point) => {
    const inMiddle = Math.max(Math.abs(x - size / 2), Math.abs(y - size / 2)) < middle.width / 2 - 40;
    if (inMiddle && !zoomed) open({ sheet: "square", square: current });
  };
  return (
    <div
      ref={useFittedSize()}
      className={classes("quay-board", `seat-${seatOf(room, turn).color}`, zoomed && "zoomed")}
    >
      <Viewport bounds={whole} label={board.title} onZoom={(zoom) => setZoomed(zoom > 1.05)} onTap={onTap}>
        <Hatch />
        <Print board={board} />
        <g aria-hidden="true">
          <Ownership />
        </g>
        <Squares current={current} />
        <g aria-hidden="true" pointerEvents="none">
          <Tokens walker={walker} />
        </g>
        <Advised />
      </Viewport>
      <Stage square={current} />
    </div>
  );
}
