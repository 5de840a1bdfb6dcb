import { useState } from "react";

import { keep } from "../net/kept";
import type { Choice, Person, Room, SeatColor } from "../net/protocol";
import type { Table } from "../net/table";
import { Button, picture, seatOf, SeatSymbol, Segmented, Sheet, t } from "../parts";
import { holderOf, isOpen, selfIn } from "../parts/seats";
import { SureButton } from "../parts/sure";
import { NameField } from "./entry";

export const fewestSeats = 2;
export const mostSeats = 6;

interface LevelProps {
  label: string;
  levels: Choice[];
  level: string;
  onChange: (level: string) => void;
}

export function LevelChoice({ label, levels, level, onChange }: LevelProps) {
  // A level's label says that it is a bot, which leaves no room on a phone.
  const short: Record<string, string> = {
    easy: t("Easy"),
    medium: t("Medium"),
    hard: t("Hard"),
    expert: t("Expert"),
  };
  const bots = levels.map(({ id, label: long }) => ({ id, label: short[id] ?? long }));
  return (
    <Segmented
      label={label}
      choices={[{ id: "human", label: t("Friend") }, ...bots]}
      chosen={level}
      onChange={onChange}
    />
  );
}

interface Props {
  table: Table;
  room: Room;
  seat: number;
}

function Looks({ table, room, seat }: Props) {
  const look = seatOf(room, seat);
  const colors: [SeatColor, string][] = [
    ["orange", t("Orange")],
    ["sky", t("Sky blue")],
    ["green", t("Green")],
    ["pink", t("Pink")],
    ["yellow", t("Yellow")],
    ["red", t("Red")],
  ];
  const tokens = {
    lighthouse: t("Lighthouse"),
    sailboat: t("Sailboat"),
    teapot: t("Teapot"),
    owl: t("Owl"),
    whale: t("Whale"),
    anchor: t("Anchor"),
    bell: t("Bell"),
    acorn: t("Acorn"),
  };
  return (
    <>
      <Segmented
        label={t("Color")}
        className="swatches"
        choices={colors.map(([id, name]) => ({
          id,
          label: (
            <>
              <SeatSymbol color={id} />
              <span className="unseen">{name}</span>
            </>
          ),
        }))}
        chosen={look.color}
        onChange={(color) => table.tell("look", { seat, color })}
      />
      <Segmented
        label={t("Token")}
        className={`swatches tokens seat-${look.color}`}
        choices={Object.entries(tokens).map(([id, name]) => ({
          id,
          label: <img src={picture(`portraits/${id}`)} alt={name} />,
        }))}
        chosen={look.token}
        onChange={(token) => table.tell("look", { seat, token })}
      />
    </>
  );
}

export function RemoveButton({ table, person, small }: { table: Table; person: Person; small?: boolean }) {
  const player = person.name;
  return (
    <SureButton
      small={small}
      label={t("Remove {player}", { player })}
      icon="close"
      onConfirm={() => table.tell("remove", { person: person.id })}
    >
      {t("{player} loses their place at this table. Lock the table if they should not come back.", {
        player,
      })}
    </SureButton>
  );
}

function HostsChoices({ table, room, seat, levels }: Props & { levels: Choice[] }) {
  const holder = holderOf(room, seat);
  const give = (level: string) => table.tell("seat", { seat, level });
  if (!holder) {
    const { level } = seatOf(room, seat);
    return (
      <>
        <LevelChoice label={t("Who plays this seat")} levels={levels} level={level} onChange={give} />
        <small>
          {levels.find(({ id }) => id === level)?.help ??
            t("Anyone with the table's code can take this seat.")}
        </small>
      </>
    );
  }
  const player = holder.name;
  return (
    <>
      <SureButton label={t("Give the seat to a bot")} icon="bot" onConfirm={() => give("medium")}>
        {t("A bot takes this seat, and {player} stays to watch.", { player })}
      </SureButton>
      {holder.id !== room.you && (
        <>
          <SureButton label={t("Open the seat")} icon="key" onConfirm={() => give("human")}>
            {t(
              "Anyone with the table's code can take this seat. That lets {player} move to another device.",
              { player },
            )}
          </SureButton>
          <RemoveButton table={table} person={holder} />
        </>
      )}
    </>
  );
}

/** What its holder or the host can change about one seat. */
export function SeatSheet({ onClose, levels, ...props }: Props & { levels: Choice[]; onClose: () => void }) {
  const { table, room, seat } = props;
  const { name } = seatOf(room, seat);
  const [typed, setTyped] = useState<string | null>(null);
  const self = selfIn(room);
  const isOwn = self?.seats.includes(seat) === true;
  const inLobby = room.phase === "lobby";
  const rename = () => {
    if (typed?.trim() && typed !== name) {
      table.tell("look", { seat, name: typed });
      if (isOwn) keep("name", typed.trim());
    }
    setTyped(null);
  };
  const close = () => {
    rename();
    onClose();
  };
  const closeAfter = (cmd: string) => () => {
    table.tell(cmd, { seat });
    onClose();
  };
  return (
    <Sheet
      title={isOpen(room, seat) && inLobby ? t("Open seat") : <bdi>{name}</bdi>}
      onClose={close}
      footer={
        <Button kind="main" onClick={close}>
          {t("Done")}
        </Button>
      }
    >
      {inLobby && !isOpen(room, seat) && (isOwn || !holderOf(room, seat)) && (
        <>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              rename();
            }}
          >
            <NameField label={t("Name")} name={typed ?? name} onChange={setTyped} onBlur={rename} />
          </form>
          <Looks {...props} />
        </>
      )}
      {self?.host && !(isOwn && inLobby) && <HostsChoices {...props} levels={levels} />}
      {inLobby && isOwn && (
        <Button icon="eye" onClick={closeAfter("stand")}>
          {t("Stand up and watch")}
        </Button>
      )}
      {inLobby && self?.host && !holderOf(room, seat) && room.setup.seats.length > fewestSeats && (
        <Button kind="danger" icon="trash" onClick={closeAfter("drop_seat")}>
          {t("Take this seat away")}
        </Button>
      )}
    </Sheet>
  );
}
