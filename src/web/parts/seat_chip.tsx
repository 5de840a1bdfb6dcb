import type { ReactNode } from "react";

import type { Play } from "../games/contract";
import type { Room, SeatColor, SeatSetup, Update } from "../net/protocol";
import { Countdown } from "./countdown";
import { Icon, type IconName } from "./icon";
import { classes, picture } from "./look";
import { holderOf, seatColors, seatOf, seatSymbols, turnIn } from "./seats";
import { t } from "./text";

export function SeatSymbol({ color }: { color: SeatColor }) {
  return (
    <svg className="seat-symbol" viewBox="-1.2 -1.2 2.4 2.4" aria-hidden="true">
      <path d={seatSymbols[color]} fill={seatColors[color]} />
    </svg>
  );
}

/** The seat's token in a ring of its colour. Size it with `--avatar`. */
export function Avatar({ look }: { look: SeatSetup }) {
  return (
    <span className={`avatar seat-${look.color}`}>
      <img src={picture(`portraits/${look.token}`)} alt="" />
      <SeatSymbol color={look.color} />
    </span>
  );
}

/** The seat's symbol and name, within a line of text. */
export function SeatName({ room, seat }: { room: Room; seat: number }) {
  const { color, name } = seatOf(room, seat);
  return (
    <span className="seat-name">
      <SeatSymbol color={color} /> <bdi>{name}</bdi>
    </span>
  );
}

function absenceOf(room: Room, seat: number): { icon: IconName; text: string } | null {
  if (room.phase !== "playing") return null;
  if (room.stand_ins.includes(seat)) return { icon: "bot", text: t("A bot stands in") };
  return holderOf(room, seat)?.connected === false ? { icon: "offline", text: t("Away") } : null;
}

interface Props {
  play: Pick<Play, "room" | "waiting" | "seat"> & { update: Pick<Update, "state"> };
  seat: number;
  /** Cash or points. */
  score?: ReactNode;
  /** Bankrupt, or otherwise out of the game. */
  out?: boolean;
  /** Makes it a button, such as one that opens the seat's holdings. */
  onOpen?: () => void;
  /** A row of small counts. On a phone a chip is 110 to 170 px wide, and on a laptop 250. */
  children?: ReactNode;
}

/** A seat, with whose turn it is, who is awaited or away, and their clock. */
export function SeatChip({ play, seat, score, out, onOpen, children }: Props) {
  const { room, waiting } = play;
  const look = seatOf(room, seat);
  const hasTurn = turnIn(play.update.state) === seat && !out;
  const awaited = waiting?.seats.find((each) => each.seat === seat);
  const absence = out ? null : absenceOf(room, seat);
  const Tag = onOpen ? "button" : "div";
  return (
    <Tag
      className={classes(
        "seat-chip",
        `seat-${look.color}`,
        hasTurn && "turn",
        awaited && "awaited",
        out && "out",
        play.seat === seat && "own",
      )}
      data-seat={seat}
      aria-haspopup={onOpen && "dialog"}
      onClick={onOpen}
    >
      <Avatar look={look} />
      <span className="chip-head">
        <bdi className="chip-name">{look.name}</bdi>
        {play.seat === seat && <span className="unseen">{t("(you)")}</span>}
        {score !== undefined && <span className="chip-score">{score}</span>}
      </span>
      {children && <span className="chip-counts">{children}</span>}
      {hasTurn && <span className="unseen">{t("Has the turn")}</span>}
      <span className="chip-marks">
        {absence && (
          <span className="chip-absence" title={absence.text}>
            <Icon name={absence.icon} />
            <span className="unseen">{absence.text}</span>
          </span>
        )}
        {waiting && typeof awaited?.seconds === "number" && (
          <Countdown
            seconds={awaited.seconds}
            at={waiting.at}
            runs={!room.settings.paused && !room.waiting}
          />
        )}
      </span>
    </Tag>
  );
}
