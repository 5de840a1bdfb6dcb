import "./lobby.css";

import { useState } from "react";

import { useCatalogue } from "../net/catalogue";
import { goTo } from "../net/code";
import type { GameInfo, Room } from "../net/protocol";
import type { Table, TableState } from "../net/table";
import { Button, IconButton, Sheet, t, tn } from "../parts";
import { isOpen, selfIn } from "../parts/seats";
import { SureButton } from "../parts/sure";
import { listed } from "../parts/text";
import { useTitle } from "../parts/title";
import { Banner } from "./banner";
import { Chat } from "./chat";
import { GameEmblem } from "./emblem";
import { Invitation } from "./invitation";
import { People } from "./people";
import { RulesEditor, RulesInWords, rulesOf } from "./rules";
import { TableSettings } from "./settings";

interface Props {
  table: Table;
  room: Room;
}

function RulesSheet({ table, room, game, onClose }: Props & { game: GameInfo; onClose: () => void }) {
  const [rules, setRules] = useState(() => rulesOf(room));
  const [changes, setChanges] = useState({});
  const apply = async () => {
    if (await table.send("set", { ...rules, ...changes })) onClose();
  };
  return (
    <Sheet
      title={t("Rules")}
      onClose={onClose}
      footer={
        <Button kind="main" onClick={() => void apply()}>
          {t("Use these rules")}
        </Button>
      }
    >
      <h3 className="unseen">{game.title}</h3>
      <RulesEditor game={game} rules={rules} onChange={setRules} />
      <TableSettings
        settings={{ ...room.settings, ...changes }}
        onChange={(more) => setChanges({ ...changes, ...more })}
      />
    </Sheet>
  );
}

/** Whom the table waits for, or null if it can start. */
function holdUp(room: Room): string | null {
  const open = room.setup.seats.filter((_, seat) => isOpen(room, seat)).length;
  if (open > 0) return tn("Waiting for {count} more player.", "Waiting for {count} more players.", open);
  const late = room.people.filter(({ seats, host, ready }) => seats.length > 0 && !host && !ready);
  if (late.some(({ id }) => id === room.you)) return t("Say when you are ready.");
  return late.length > 0
    ? t("Waiting for {players}.", { players: listed(late.map(({ name }) => name)) })
    : null;
}

function Start({ table, room }: Props) {
  const self = selfIn(room);
  const reason = holdUp(room);
  const ready = self?.ready === true;
  return (
    <>
      <p role="status">
        {reason ?? (self?.host ? t("Everyone is ready.") : t("Waiting for the host to start the game."))}
      </p>
      {room.lobby && self?.host && (
        <Button kind="main" disabled={reason} onClick={() => table.tell("start")}>
          {t("Start the game")}
        </Button>
      )}
      {room.lobby && self && !self.host && self.seats.length > 0 && (
        <Button kind={ready ? "plain" : "main"} onClick={() => table.tell("ready", { ready: !ready })}>
          {ready ? t("I am not ready") : t("I am ready")}
        </Button>
      )}
    </>
  );
}

export function Lobby({ table, state }: { table: Table; state: TableState & { room: Room } }) {
  const { room } = state;
  const game = useCatalogue()?.games.find(({ id }) => id === room.game);
  const [editing, setEditing] = useState(false);
  const hosts = selfIn(room)?.host === true;
  useTitle(room.title);
  return (
    <main className="lounge lobby">
      <header>
        <IconButton icon="previous" label={t("Home")} onClick={() => goTo("")} />
        <h1>{room.title}</h1>
        <GameEmblem game={room.game} />
      </header>
      <div className="lobby-column">
        <section className="card" aria-label={t("Invitation")}>
          <Invitation room={room} />
        </section>
        <section className="card" aria-labelledby="players">
          <h2 id="players">{t("Players")}</h2>
          <People table={table} room={room} />
        </section>
      </div>
      <div className="lobby-column">
        <section className="card" aria-labelledby="rules">
          <div className="card-head">
            <h2 id="rules">{t("Rules")}</h2>
            {hosts && (
              <IconButton
                icon="pencil"
                label={t("Change the rules")}
                aria-haspopup="dialog"
                onClick={() => setEditing(true)}
              />
            )}
          </div>
          {game && <RulesInWords game={game} room={room} />}
        </section>
        <section className="card lobby-chat" aria-labelledby="chat">
          <h2 id="chat">{t("Chat")}</h2>
          <Chat table={table} state={state} />
        </section>
        <div className="buttons">
          <SureButton label={t("Leave the table")} icon="leave" onConfirm={() => void table.quit("leave")}>
            {t("You give up your place at this table.")}
          </SureButton>
          {hosts && (
            <SureButton label={t("Close the table")} icon="trash" onConfirm={() => void table.quit("close")}>
              {t("The table is deleted, for everyone.")}
            </SureButton>
          )}
        </div>
      </div>
      <div className="lobby-foot">
        <Banner table={table} state={state} />
        <Start table={table} room={room} />
      </div>
      {editing && game && (
        <RulesSheet table={table} room={room} game={game} onClose={() => setEditing(false)} />
      )}
    </main>
  );
}
