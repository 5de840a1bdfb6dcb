import { useState } from "react";

import { useCatalogue } from "../net/catalogue";
import type { Choice, Room } from "../net/protocol";
import type { Table } from "../net/table";
import { Avatar, Button, classes, Icon, IconButton, seatOf, t } from "../parts";
import { holderOf, isOpen, selfIn } from "../parts/seats";
import { mostSeats, RemoveButton, SeatSheet } from "./seat_sheet";

function statusOf(room: Room, seat: number, levels: Choice[]): string {
  const holder = holderOf(room, seat);
  const { level } = seatOf(room, seat);
  if (level !== "human") return levels.find(({ id }) => id === level)?.label ?? t("Bot");
  if (!holder) return room.phase === "lobby" ? t("Waiting for a friend") : t("Open seat");
  return [
    holder.id === room.you && t("You"),
    holder.host && t("Host"),
    !holder.connected && t("Away"),
    room.stand_ins.includes(seat) && t("A bot stands in"),
    room.phase === "lobby" && room.lobby && !holder.host && !holder.ready && t("Not ready"),
  ]
    .filter(Boolean)
    .join(" · ");
}

interface Props {
  table: Table;
  room: Room;
}

function SeatRow({
  table,
  room,
  seat,
  levels,
  onEdit,
}: Props & { seat: number; levels: Choice[]; onEdit: () => void }) {
  const look = seatOf(room, seat);
  const self = selfIn(room);
  const inLobby = room.phase === "lobby";
  const open = isOpen(room, seat);
  const name = open && inLobby ? t("Open seat") : look.name;
  return (
    <li className={classes("person", open && "open")}>
      <Avatar look={look} />
      <span className="person-words">
        <bdi>{name}</bdi>
        <small>{statusOf(room, seat, levels)}</small>
      </span>
      {inLobby && holderOf(room, seat)?.ready && (
        <span className="ready">
          <Icon name="check" /> {t("Ready")}
        </span>
      )}
      {open && self?.seats.length === 0 && (
        <Button onClick={() => table.tell("sit", { seat, name: self.name })}>{t("Sit here")}</Button>
      )}
      {(self?.host || (inLobby && self?.seats.includes(seat))) && (
        <IconButton
          icon="pencil"
          label={t("Change seat {number}: {name}", { number: seat + 1, name })}
          aria-haspopup="dialog"
          onClick={onEdit}
        />
      )}
    </li>
  );
}

/** The seats and the watchers, with what this person may change about them. */
export function People({ table, room }: Props) {
  const levels = useCatalogue()?.levels ?? [];
  const [edited, setEdited] = useState<number | null>(null);
  const hosts = selfIn(room)?.host === true;
  const { seats } = room.setup;
  const watchers = room.people.filter((person) => person.seats.length === 0 && person.connected);
  return (
    <>
      <ul className="stack">
        {seats.map((_, seat) => (
          <SeatRow
            key={seat}
            table={table}
            room={room}
            seat={seat}
            levels={levels}
            onEdit={() => setEdited(seat)}
          />
        ))}
      </ul>
      {hosts && room.phase === "lobby" && seats.length < mostSeats && (
        <div className="buttons">
          <Button icon="plus" onClick={() => table.tell("add_seat", { level: "human" })}>
            {t("Add a friend")}
          </Button>
          <Button icon="plus" onClick={() => table.tell("add_seat", { level: "medium" })}>
            {t("Add a bot")}
          </Button>
        </div>
      )}
      {watchers.length > 0 && (
        <>
          <h3 className="rubric">{t("Watching")}</h3>
          <ul className="watchers">
            {watchers.map((person) => (
              <li key={person.id}>
                <Icon name="eye" /> <bdi>{person.name}</bdi>
                {hosts && person.id !== room.you && <RemoveButton small table={table} person={person} />}
              </li>
            ))}
          </ul>
        </>
      )}
      {edited !== null && edited < seats.length && (
        <SeatSheet table={table} room={room} seat={edited} levels={levels} onClose={() => setEdited(null)} />
      )}
    </>
  );
}
