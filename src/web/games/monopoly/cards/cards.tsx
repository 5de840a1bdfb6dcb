// Squares and cards, shown large. All are sized in ems.
import { classes, seatOf, SeatSymbol } from "../../../parts";
import { useTable } from "../context";
import { artOf, groupOf, holdingOf, printed, squareOf } from "../lookup";
import type { Panels } from "../shapes";
import { BuildingRow, Emblem } from "./tile";

function About({ square }: { square: number }) {
  const { board, room, update } = useTable();
  const { owner } = holdingOf(update.state, square);
  return (
    <p className="quay-about">
      {owner !== null && <SeatSymbol color={seatOf(room, owner).color} />}{" "}
      {(update.page.squares[square] ?? squareOf(board, square)).about}
    </p>
  );
}

/** A deed's card, or what happens on another square. */
export function DeedCard({ square }: { square: number }) {
  const { board, update } = useTable();
  const { name, art, deed } = squareOf(board, square);
  const group = groupOf(board, square);
  const { mortgaged } = holdingOf(update.state, square);
  if (!deed || !group) {
    return (
      <div className="quay-deed plain" style={printed(board)}>
        {art !== "" && <img src={artOf(board, art)} alt="" />}
        <About square={square} />
      </div>
    );
  }
  const inForce = update.page.squares[square]?.row;
  return (
    <div className={classes("quay-deed", mortgaged && "mortgaged")} style={printed(board, group.color)}>
      <div className="quay-deed-band">
        <Emblem square={square} />
        <p>
          <small>{group.name}</small> <strong>{name}</strong>
        </p>
      </div>
      <About square={square} />
      <dl>
        {deed.rents.map(({ label, sum }, row) => (
          <div key={row} aria-current={row === inForce}>
            <dt>{label}</dt>
            <dd>{sum}</dd>
          </div>
        ))}
      </dl>
      <div className="quay-print">
        {deed.print.map((line, at) => (
          <p key={at}>{line}</p>
        ))}
      </div>
    </div>
  );
}

/** A square's name, its owner and what landing there costs, in two lines. */
export function Plaque({ square }: { square: number }) {
  const { board, update } = useTable();
  const { name, art, deed, kind } = squareOf(board, square);
  const group = groupOf(board, square);
  const rent = deed?.rents[update.page.squares[square]?.row ?? -1];
  return (
    <div className="quay-plaque" style={printed(board, group?.color ?? board.decks[kind]?.color)}>
      <span className="quay-plaque-band">{(group ?? art) && <Emblem square={square} />}</span>
      <div>
        {deed && (
          <p className="quay-plaque-name">
            <strong>{name}</strong> <BuildingRow square={square} /> <b>{rent?.sum}</b>
          </p>
        )}
        <About square={square} />
      </div>
    </div>
  );
}

export function DrawnCard({ card }: { card: NonNullable<Panels["card"]> }) {
  const { board } = useTable();
  const deck = board.decks[card.deck];
  const art = card.picture || card.emblem;
  return (
    <div className="quay-drawn" style={printed(board, deck?.color)}>
      <div className="quay-scene">
        {art !== "" && (
          <img className={classes(card.picture === "" && "emblem")} src={artOf(board, art)} alt="" />
        )}
      </div>
      <strong>{deck?.name}</strong>
      <p>{card.text}</p>
    </div>
  );
}
