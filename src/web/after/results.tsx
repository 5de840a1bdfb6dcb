import "./after.css";

import type { Room } from "../net/protocol";
import type { Table } from "../net/table";
import { Avatar, Button, classes, Icon, Prompt, seatOf, Sheet, t } from "../parts";
import { selfIn } from "../parts/seats";
import { listed } from "../parts/text";

interface Props {
  table: Table;
  room: Room;
  onReplay: () => void;
  onReview: () => void;
}

function headlineOf(room: Room): string {
  const winner = room.standings?.[0]?.seat;
  if (winner === undefined) return t("The game is over.");
  return selfIn(room)?.seats.includes(winner)
    ? t("You win!")
    : t("{player} wins", { player: seatOf(room, winner).name });
}

/** Those whose word a rematch needs. With only bots in the seats, that is the host. */
function votersIn({ people }: Room) {
  const seated = people.filter(({ seats }) => seats.length > 0);
  return seated.length > 0 ? seated : people.filter(({ host }) => host);
}

function rematchNews(room: Room): string | undefined {
  const voters = votersIn(room);
  const names = (ready: boolean) =>
    listed(voters.filter((each) => each.ready === ready).map(({ name }) => name));
  if (selfIn(room)?.ready) return t("Waiting for {players}.", { players: names(false) });
  return voters.some(({ ready }) => ready)
    ? t("A rematch is wanted by {players}.", { players: names(true) })
    : undefined;
}

function Rematch({ table, room }: Props) {
  const self = votersIn(room).find(({ id }) => id === room.you);
  if (!self) return null;
  return (
    <Button
      kind={self.ready ? "plain" : "main"}
      icon="repeat"
      onClick={() => table.tell("ready", { ready: !self.ready })}
    >
      {self.ready ? t("No rematch after all") : t("Rematch")}
    </Button>
  );
}

/** The action card, once the game is over. */
export function ResultCard({ onResults, ...props }: Props & { onResults: () => void }) {
  return (
    <>
      <Prompt title={headlineOf(props.room)}>{rematchNews(props.room)}</Prompt>
      <div className="buttons">
        <Button onClick={onResults}>{t("Results")}</Button>
        <Button onClick={props.onReplay}>{t("Replay")}</Button>
        <Button onClick={props.onReview}>{t("Review")}</Button>
      </div>
      <Rematch {...props} />
    </>
  );
}

async function download(table: Table, room: Room) {
  const reply = await table.send<{ record: string }>("record");
  if (!reply) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([reply.record], { type: "application/json" }));
  link.download = `parlor-${room.table}-${room.games}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function Results({ onClose, ...props }: Props & { onClose: () => void }) {
  const { table, room } = props;
  const standings = room.standings ?? [];
  const votes = votersIn(room).some(({ id }) => id === room.you);
  return (
    <Sheet
      title={t("Results")}
      onClose={onClose}
      footer={
        votes && (
          <>
            <p className="rematch-news" role="status">
              {rematchNews(room)}
            </p>
            <Rematch {...props} />
          </>
        )
      }
    >
      {standings[0] && (
        <div className={`winner seat-${seatOf(room, standings[0].seat).color}`}>
          <Avatar look={seatOf(room, standings[0].seat)} />
          <h3>{headlineOf(room)}</h3>
        </div>
      )}
      <ol className="standings">
        {standings.map(({ seat, result, detail }, at) => (
          <li key={seat} className={classes("person", at === 0 && "first")}>
            <span className="rank" aria-hidden="true">
              {at === 0 ? <Icon name="trophy" /> : at + 1}
            </span>
            <Avatar look={seatOf(room, seat)} />
            <span className="person-words">
              <span className="standing">
                <bdi>{seatOf(room, seat).name}</bdi>
                <strong>{result}</strong>
              </span>
              <small>{detail}</small>
            </span>
          </li>
        ))}
      </ol>
      <div className="buttons">
        <Button icon="play" onClick={props.onReplay}>
          {t("Replay")}
        </Button>
        <Button icon="chart" onClick={props.onReview}>
          {t("Review")}
        </Button>
      </div>
      <Button kind="quiet" icon="download" onClick={() => void download(table, room)}>
        {t("Download the game")}
      </Button>
    </Sheet>
  );
}
