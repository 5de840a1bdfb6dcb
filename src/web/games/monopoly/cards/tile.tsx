// Small cards, for hands, holdings and trades.
import type { ReactNode } from "react";

import { classes, dollars, Icon, say } from "../../../parts";
import { Building } from "../board/marks";
import { useTable } from "../context";
import { artOf, groupOf, holdingOf, printed, squareOf } from "../lookup";

/** A square's picture, or its group's symbol. */
export function Emblem({ square }: { square: number }) {
  const { board } = useTable();
  const { art } = squareOf(board, square);
  if (art !== "") return <img className="quay-emblem" src={artOf(board, art)} alt="" />;
  return (
    <svg className="quay-emblem" viewBox="-1.5 -1.5 3 3" aria-hidden="true">
      <polygon points={groupOf(board, square)?.symbol} fill="currentColor" />
    </svg>
  );
}

export function BuildingRow({ square }: { square: number }) {
  const { houses, hotel } = holdingOf(useTable().update.state, square);
  return Array.from({ length: hotel ? 1 : houses }, (_, at) => (
    <svg
      key={at}
      className="quay-built"
      viewBox={hotel ? "-21 -12 42 24" : "-10 -12 20 24"}
      aria-hidden="true"
    >
      <Building hotel={hotel} />
    </svg>
  ));
}

interface Use {
  onClick?: () => void;
  /** Makes it a toggle. */
  chosen?: boolean;
  /** Why it cannot be chosen. */
  disabled?: string;
}

interface TileProps extends Use {
  color?: string;
  band: ReactNode;
  className?: string;
  children: ReactNode;
}

function Tile({ color, band, className, onClick, chosen, disabled, children }: TileProps) {
  const { board } = useTable();
  const look = { className: classes("quay-tile", className), style: printed(board, color) };
  const face = (
    <>
      <span className="quay-tile-band">{band}</span>
      <span className="quay-tile-name">{children}</span>
      {chosen && (
        <span className="quay-tick">
          <Icon name="check" />
        </span>
      )}
    </>
  );
  if (!onClick) return <span {...look}>{face}</span>;
  return (
    <button
      type="button"
      {...look}
      aria-pressed={chosen}
      aria-disabled={disabled ? true : undefined}
      title={disabled}
      onClick={disabled ? () => say(disabled) : onClick}
    >
      {face}
    </button>
  );
}

export function DeedTile({ square, ...use }: Use & { square: number }) {
  const { board, update } = useTable();
  const { name, deed } = squareOf(board, square);
  const { mortgaged, houses, hotel } = holdingOf(update.state, square);
  const built = houses > 0 || hotel;
  const band = built ? <BuildingRow square={square} /> : <Emblem square={square} />;
  return (
    <Tile
      {...use}
      color={groupOf(board, square)?.color}
      className={classes(mortgaged && "mortgaged")}
      band={mortgaged ? <b>{board.words.mortgaged}</b> : band}
    >
      {name}
      <span className="unseen">
        , {groupOf(board, square)?.name}
        {built && `, ${deed?.rents[update.page.squares[square]?.row ?? -1]?.label ?? ""}`}
      </span>
    </Tile>
  );
}

export function JailTile(use: Use) {
  const { board } = useTable();
  return (
    <Tile {...use} color={board.colors.accent} band={<Icon name="key" />}>
      {board.words.jail_card}
    </Tile>
  );
}

export function CashTile({ cash }: { cash: number }) {
  return (
    <Tile color="#2e6b52" className="cash" band={<Icon name="money" />}>
      {dollars(cash)}
    </Tile>
  );
}
