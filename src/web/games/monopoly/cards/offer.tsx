import type { ReactNode } from "react";

import { Icon, type IconName, seatOf, SeatSymbol } from "../../../parts";
import { useTable } from "../context";
import type { Bundle, Panels, Side } from "../shapes";
import { CashTile, DeedTile, JailTile } from "./tile";

const noteIcons: Record<Side["notes"][number]["kind"], IconName> = {
  completion: "star",
  break_up: "warning",
  fee: "bank",
};

export function Notes({ sides }: { sides: Side[] }) {
  return sides
    .flatMap(({ notes }) => notes)
    .map(({ kind, text }, at) => (
      <p key={at} className={`quay-note ${kind}`}>
        <Icon name={noteIcons[kind]} /> {text}
      </p>
    ));
}

/** What one seat gives, on a mat of its colour. */
export function Mat({ seat, side, children }: { seat: number; side: Side | undefined; children: ReactNode }) {
  const { color, name } = seatOf(useTable().room, seat);
  const heading = side?.heading ?? name;
  return (
    <div className={`quay-mat seat-${color}`} role="group" aria-label={heading}>
      <p className="quay-mat-head">
        <strong>
          <SeatSymbol color={color} /> {heading}
        </strong>
        <small>{side?.value}</small>
      </p>
      {children}
    </div>
  );
}

function Given({ bundle }: { bundle: Bundle }) {
  const { open } = useTable();
  return (
    <div className="quay-tiles">
      {bundle.deeds.map((square) => (
        <DeedTile key={square} square={square} onClick={() => open({ sheet: "square", square })} />
      ))}
      {Array.from({ length: bundle.jail_cards }, (_, at) => (
        <JailTile key={at} />
      ))}
      {bundle.cash > 0 && <CashTile cash={bundle.cash} />}
    </div>
  );
}

export function OfferOnTable({ offer }: { offer: NonNullable<Panels["offer"]> }) {
  return (
    <div className="quay-offer">
      <div className="quay-mats">
        <Mat seat={offer.from} side={offer.sides[0]}>
          <Given bundle={offer.give} />
        </Mat>
        <Mat seat={offer.to} side={offer.sides[1]}>
          <Given bundle={offer.get} />
        </Mat>
      </div>
      <Notes sides={offer.sides} />
    </div>
  );
}

/** Something that a bot says. */
export function Remark({ seat, text }: { seat: number; text: string }) {
  const { color, name } = seatOf(useTable().room, seat);
  return (
    <p className="quay-remark">
      <SeatSymbol color={color} />{" "}
      <strong>
        <bdi>{name}</bdi>
      </strong>{" "}
      {text}
    </p>
  );
}
