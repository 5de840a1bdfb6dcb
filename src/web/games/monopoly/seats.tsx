import { useState } from "react";

import { classes, dollars, Icon, SeatChip, useWide } from "../../parts";
import { DeedTile } from "./cards/tile";
import { useTable } from "./context";
import { deedsOf, holdingOf, printed } from "./lookup";

/** The sum, and for a moment what it has just gained or lost. */
function Cash({ cash }: { cash: number }) {
  const [last, setLast] = useState({ cash, change: 0 });
  if (last.cash !== cash) setLast({ cash, change: cash - last.cash });
  const { change } = last;
  return (
    <span className="quay-cash figure">
      {dollars(cash)}
      {change !== 0 && (
        <span key={cash} className={classes("quay-change", change > 0 && "up")} aria-hidden="true">
          {change > 0 && "+"}
          {dollars(change)}
        </span>
      )}
    </span>
  );
}

/** A sliver for each deed, hollow if it is mortgaged. A whole group stands on a gold bar. */
function Slivers({ seat }: { seat: number }) {
  const { board, update } = useTable();
  return (
    <span className="quay-slivers" role="img" aria-label={update.page.seats[seat]?.deeds}>
      {board.groups.map(({ color, deeds }, group) => {
        const held = deeds.filter((deed) => holdingOf(update.state, deed).owner === seat);
        if (held.length === 0) return null;
        return (
          <span
            key={group}
            className={classes(held.length === deeds.length && "whole")}
            style={printed(board, color)}
          >
            {held.map((deed) => (
              <i key={deed} className={classes(holdingOf(update.state, deed).mortgaged && "hollow")} />
            ))}
          </span>
        );
      })}
    </span>
  );
}

export function Seats() {
  const table = useTable();
  const { board, update, open } = table;
  const { players } = update.state;
  // Three chips share a phone's row, unless the seats lie in pairs.
  const tight = !useWide() && players.length !== 2 && players.length !== 4;
  return players.map((player, seat) => {
    const { place, percent } = update.page.seats[seat] ?? {};
    const cash = player.bankrupt ? undefined : <Cash cash={player.cash} />;
    return (
      <SeatChip
        key={seat}
        play={table}
        seat={seat}
        out={player.bankrupt}
        score={tight ? undefined : cash}
        onOpen={() => open({ sheet: "holdings", seat })}
      >
        <span className={classes("quay-counts", tight && "tight")}>
          {tight && cash}
          {!player.bankrupt && <Slivers seat={seat} />}
          <span className={player.bankrupt && !tight ? "quay-out" : "unseen"}>{place}</span>
          {player.in_jail && (
            <span className="loss">
              <Icon name="lock" />
            </span>
          )}
          {player.jail_cards > 0 && (
            <span className="quay-key" role="img" aria-label={board.words.jail_card}>
              <Icon name="key" />
            </span>
          )}
          {percent !== undefined && (
            <span className="quay-meter">
              <i style={{ width: `${percent}%` }} />
            </span>
          )}
        </span>
      </SeatChip>
    );
  });
}

export function Hand({ seat }: { seat: number }) {
  const { board, update, open } = useTable();
  const deeds = deedsOf(board, update.state, seat);
  return (
    <div className="quay-hand">
      {deeds.map((square) => (
        <DeedTile key={square} square={square} onClick={() => open({ sheet: "square", square })} />
      ))}
      {deeds.length === 0 && <p className="muted">{board.words.no_deeds}</p>}
    </div>
  );
}
