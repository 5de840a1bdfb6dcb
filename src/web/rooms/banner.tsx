import type { ReactNode } from "react";

import type { Room } from "../net/protocol";
import type { Table, TableState } from "../net/table";
import { Button, Icon, type IconName, seatOf, t } from "../parts";
import { isOpen, selfIn } from "../parts/seats";

interface Props {
  table: Table;
  state: TableState & { room: Room };
}

function newsOf({ table, state: { standing, trouble, room } }: Props): [IconName, string, ReactNode?] | null {
  const self = selfIn(room);
  if (standing !== "open") return ["offline", t("Reconnecting… Your place is kept.")];
  if (trouble) return ["warning", trouble];
  if (room.phase !== "playing" || !self) return null;
  if (room.settings.paused) {
    const resume = <Button onClick={() => table.tell("set", { paused: false })}>{t("Resume")}</Button>;
    return ["pause", t("The game is paused."), self.host && resume];
  }
  if (self.seats.some((seat) => room.stand_ins.includes(seat))) {
    const back = <Button onClick={() => table.tell("back")}>{t("I am back")}</Button>;
    return ["bot", t("A bot is playing for you."), back];
  }
  const open = room.setup.seats.findIndex((_, seat) => isOpen(room, seat));
  if (self.seats.length === 0 && open >= 0) {
    const sit = (
      <Button onClick={() => table.tell("sit", { seat: open, name: self.name })}>{t("Sit here")}</Button>
    );
    return ["key", t("{player}'s seat is open.", { player: seatOf(room, open).name }), sit];
  }
  return room.waiting ? ["hourglass", t("The table waits for its players to come back.")] : null;
}

/** Why play does not go on as usual, if it does not. */
export function Banner(props: Props) {
  const [icon, text, button] = newsOf(props) ?? [];
  return (
    <div className="banners" role="status">
      {icon && (
        <div className="banner">
          <Icon name={icon} />
          <p>{text}</p>
          {button}
        </div>
      )}
    </div>
  );
}
