// The squares as a list of buttons. One has the keyboard's stop, and the arrows move it round the board.
import { type KeyboardEvent, useState } from "react";

import { classes, seatOf, t } from "../../../parts";
import { type Table, useTable } from "../context";
import { squareOf } from "../lookup";
import { boxOf, centreOf, inset } from "./geometry";

const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The neighbour that lies that way. An arrow across the track goes on, or back, in the order of play. */
function stepOf(square: number, [x, y]: [number, number], count: number): number {
  const here = centreOf(boxOf(square));
  const toward = [1, count - 1].find((step) => {
    const there = centreOf(boxOf((square + step) % count));
    return (there.x - here.x) * x + (there.y - here.y) * y > 1;
  });
  return (square + (toward ?? (x + y > 0 ? 1 : count - 1))) % count;
}

function spokenSquare({ board, room, update }: Table, square: number): string {
  const { name, about, deed } = squareOf(board, square);
  const now = update.page.squares[square];
  const rent = deed?.rents[now?.row ?? -1];
  const here = update.state.players.flatMap((player, seat) =>
    player.square === square && !player.bankrupt ? seatOf(room, seat).name : [],
  );
  return [
    deed && name,
    deed && board.groups[deed.group]?.name,
    now?.about ?? about,
    rent && `${rent.label} ${rent.sum}`,
    here.length > 0 && t("Here: {names}", { names: here.join(", ") }),
    update.page.prompt.moves?.find((move) => move.square === square)?.prospect,
  ]
    .filter(Boolean)
    .join("; ");
}

export function Squares({ current }: { current: number }) {
  const table = useTable();
  const { board, update, open } = table;
  const { prompt, offer, auction } = update.page;
  const [visited, setVisited] = useState<number | null>(null);
  const stop = visited ?? current;
  const glowing = [
    ...(prompt.glow ?? []),
    ...(offer ? [...offer.give.deeds, ...offer.get.deeds] : []),
    auction?.square,
  ];

  const onKey = (event: KeyboardEvent<SVGGElement>, square: number) => {
    const arrow = arrows[event.key];
    if (arrow) {
      const next = stepOf(square, arrow, board.squares.length);
      event.currentTarget.ownerSVGElement?.querySelector<SVGElement>(`[data-square="${next}"]`)?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      open({ sheet: "square", square });
    } else {
      return;
    }
    event.preventDefault();
  };

  return (
    <g role="list">
      {board.squares.map((_, square) => (
        <g key={square} role="listitem">
          <rect
            {...inset(boxOf(square), 2)}
            rx={5}
            className={classes(
              "quay-square",
              square === current && "current",
              glowing.includes(square) && "glows",
            )}
            role="button"
            aria-label={spokenSquare(table, square)}
            tabIndex={square === stop ? 0 : -1}
            data-square={square}
            onFocus={() => setVisited(square)}
            onBlur={() => setVisited(null)}
            onClick={() => open({ sheet: "square", square })}
            onKeyDown={(event) => onKey(event, square)}
          />
        </g>
      ))}
    </g>
  );
}
