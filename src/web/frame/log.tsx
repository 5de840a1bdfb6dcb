import { memo, useState } from "react";

import { isLine, type LogEntry } from "../net/log";
import type { LogLine, Room, SeatSetup } from "../net/protocol";
import { Button, classes, Dice, SeatSymbol, t } from "../parts";
import { withNames } from "../parts/text";
import { usePreferences } from "./preferences";

const entriesAtOnce = 150;

function Mark({ line, seats }: { line: LogLine; seats: SeatSetup[] }) {
  const look = line.seat === null ? undefined : seats[line.seat];
  return <span className="log-mark">{look && <SeatSymbol color={look.color} />}</span>;
}

const Entry = memo(function Entry({
  entry,
  seats,
  reasons,
}: {
  entry: LogEntry;
  seats: SeatSetup[];
  reasons: boolean;
}) {
  if ("round" in entry) return <li className="rubric">{entry.text}</li>;
  if (!isLine(entry)) return <li className="log-turn" aria-hidden="true" />;
  return (
    <li className={classes("log-line", entry.weight)}>
      <Mark line={entry} seats={seats} />
      <p>
        {withNames(entry.text, seats)}
        {reasons && entry.reason && <small>{withNames(entry.reason, seats)}</small>}
      </p>
      {entry.dice && (
        <span aria-hidden="true">
          <Dice dice={entry.dice} />
        </span>
      )}
    </li>
  );
});

interface Props {
  log: LogEntry[];
  room: Room;
}

export function Log({ log, room }: Props) {
  const [shown, setShown] = useState(entriesAtOnce);
  const { reasons } = usePreferences();
  return (
    <div className="from-foot log" role="log" aria-label={t("Log")} tabIndex={0}>
      <ul>
        {log.slice(-shown).map((entry) => (
          <Entry key={entry.id} entry={entry} seats={room.setup.seats} reasons={reasons} />
        ))}
      </ul>
      {log.length > shown && (
        <Button onClick={() => setShown(shown + 2 * entriesAtOnce)}>{t("Show earlier moves")}</Button>
      )}
    </div>
  );
}

/** A phone shows the last line or two. A screen reader gets a few more, since one step may write several. */
export function LastEvents({
  log,
  room: {
    setup: { seats },
  },
}: Props) {
  const lines = log.slice(-12).filter((entry): entry is LogEntry & LogLine => isLine(entry));
  return (
    <div className="last-events" role="log" aria-label={t("Last events")}>
      {lines.map((line) => (
        <p key={line.id}>
          <Mark line={line} seats={seats} />
          {withNames(line.text, seats)}
        </p>
      ))}
    </div>
  );
}
