import { useEffect, useState } from "react";

import type { ChatLine, Room } from "../net/protocol";
import type { Table, TableState } from "../net/table";
import { IconButton, SeatSymbol, t } from "../parts";
import { withNames } from "../parts/text";

const longestLine = 500;

function Line({ line, room }: { line: ChatLine; room: Room }) {
  if (line.person === null) return <li className="muted">{withNames(line.text, room.people)}</li>;
  // Seats are numbered anew for each game, so the line's own may be another's by now.
  const seat = room.people.find(({ id }) => id === line.person)?.seats[0];
  const look = seat === undefined ? undefined : room.setup.seats[seat];
  return (
    <li>
      <strong>
        {look && <SeatSymbol color={look.color} />} <bdi>{line.name}</bdi>
      </strong>{" "}
      <bdi>{line.text}</bdi>
    </li>
  );
}

/** All of it counts as read while it is on the screen. */
export function Chat({
  table,
  state: { chat, unread, room },
}: {
  table: Table;
  state: TableState & { room: Room };
}) {
  const [text, setText] = useState("");
  useEffect(() => {
    if (unread > 0) table.set({ unread: 0 });
  }, [table, unread]);
  const send = async () => {
    if (!text.trim()) return;
    setText("");
    if (!(await table.send("chat", { text }))) setText((typedSince) => text + typedSince);
  };
  return (
    <div className="chat">
      <div className="from-foot" role="log" aria-label={t("Messages")} tabIndex={0}>
        <ul>
          {chat.map((line) => (
            <Line key={line.id} line={line} room={room} />
          ))}
        </ul>
      </div>
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          void send();
        }}
      >
        <input
          className="field"
          dir="auto"
          aria-label={t("Message")}
          placeholder={t("Say something")}
          autoComplete="off"
          enterKeyHint="send"
          maxLength={longestLine}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <IconButton kind="plain" type="submit" icon="send" label={t("Send")} />
      </form>
    </div>
  );
}
