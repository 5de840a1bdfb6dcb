import { Avatar, dollars, Icon, seatOf, Sheet } from "../../../parts";
import { DeedTile, JailTile } from "../cards/tile";
import { useTable } from "../context";
import { deedsOf } from "../lookup";

/** All that a seat holds, or with null the Bank. */
export function HoldingsSheet({ seat }: { seat: number | null }) {
  const { board, room, update, open } = useTable();
  const { page, state } = update;
  const player = seat === null ? undefined : state.players[seat];
  const standing = seat === null ? undefined : page.seats[seat];
  const deeds = deedsOf(board, state, seat);
  const jailCards = player?.jail_cards ?? 0;
  return (
    <Sheet
      title={seat === null ? board.words.bank : <bdi>{seatOf(room, seat).name}</bdi>}
      onClose={() => open(null)}
    >
      <div className="quay-summary">
        {seat === null ? <Icon name="bank" /> : <Avatar look={seatOf(room, seat)} />}
        <p>
          {standing ? standing.place : page.stock} <small>{standing ? standing.worth : page.leader}</small>
        </p>
        {player?.bankrupt === false && <strong className="figure">{dollars(player.cash)}</strong>}
      </div>
      <div className="quay-tiles">
        {deeds.map((square) => (
          <DeedTile key={square} square={square} onClick={() => open({ sheet: "square", square })} />
        ))}
        {Array.from({ length: jailCards }, (_, at) => (
          <JailTile key={at} />
        ))}
      </div>
      {deeds.length === 0 && <p className="muted">{board.words.no_deeds}</p>}
    </Sheet>
  );
}
