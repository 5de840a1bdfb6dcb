import { useState } from "react";

import type { GameView, Play } from "../games/contract";
import { useCatalogue } from "../net/catalogue";
import { goTo } from "../net/code";
import type { Chapter, Room } from "../net/protocol";
import type { Table } from "../net/table";
import { Button, Icon, seatOf, Sheet, t, Toggle } from "../parts";
import { selfIn } from "../parts/seats";
import { SureButton } from "../parts/sure";
import { Invitation } from "../rooms/invitation";
import { People } from "../rooms/people";
import { RulesInWords } from "../rooms/rules";
import { TableSettings } from "../rooms/settings";
import { prefer, usePreferences } from "./preferences";

function Guide({ room, chapters }: { room: Room; chapters: Chapter[] }) {
  const game = useCatalogue()?.games.find(({ id }) => id === room.game);
  return (
    <>
      {chapters.map(({ title, passages }, at) => (
        <details key={title} className="fold guide" open={at === 0}>
          <summary>
            {title}
            <Icon name="open" />
          </summary>
          {passages.map(({ heading, text }, place) => (
            <section key={place}>
              {heading && <h3>{heading}</h3>}
              <p>{text}</p>
            </section>
          ))}
        </details>
      ))}
      <h3 className="rubric">{t("At this table")}</h3>
      {game && <RulesInWords game={game} room={room} />}
    </>
  );
}

interface Props {
  table: Table;
  play: Play;
  switches: GameView["switches"];
  onClose: () => void;
}

function Switches({ table, play: { room, seat }, switches }: Props) {
  const { sound, vibration, reasons } = usePreferences();
  const labels = { mute_bots: t("No offers from bots"), auto_decline: t("Decline what I cannot pay") };
  return (
    <div>
      <Toggle label={t("Chime on my turn")} on={sound} onChange={(on) => prefer("sound", on)} />
      {"vibrate" in navigator && navigator.maxTouchPoints > 0 && (
        <Toggle label={t("Vibrate on my turn")} on={vibration} onChange={(on) => prefer("vibration", on)} />
      )}
      <Toggle label={t("Bots' reasons in the log")} on={reasons} onChange={(on) => prefer("reasons", on)} />
      {seat !== null &&
        switches.map((name) => (
          <Toggle
            key={name}
            label={labels[name]}
            on={seatOf(room, seat).switches?.[name] === true}
            onChange={(on) => table.tell("switch", { name, on, seat })}
          />
        ))}
    </div>
  );
}

export function Menu(props: Props) {
  const {
    table,
    play: { room, board, seat },
    onClose,
  } = props;
  const [page, setPage] = useState<"guide" | "people" | "settings" | null>(null);
  const hosts = selfIn(room)?.host === true;
  const playing = room.phase === "playing";
  const { paused } = room.settings;
  const back = () => setPage(null);
  const closeAfter = (cmd: string, fields?: object) => () => {
    table.tell(cmd, fields);
    onClose();
  };
  return (
    <Sheet title={room.title} onClose={onClose}>
      <div className="menu-grid">
        <Button icon="help" onClick={() => setPage("guide")}>
          {t("How to play")}
        </Button>
        <Button icon="people" onClick={() => setPage("people")}>
          {t("Players")}
        </Button>
        {hosts && (
          <Button icon="settings" onClick={() => setPage("settings")}>
            {t("Table settings")}
          </Button>
        )}
        {hosts && playing && (
          <Button icon={paused ? "play" : "pause"} onClick={closeAfter("set", { paused: !paused })}>
            {paused ? t("Resume") : t("Pause")}
          </Button>
        )}
      </div>
      <Switches {...props} />
      <Button icon="house" onClick={() => goTo("")}>
        {t("Home")}
      </Button>
      <div className="buttons">
        <SureButton label={t("Leave for good")} icon="leave" onConfirm={() => void table.quit("leave")}>
          {playing && seat !== null
            ? t("You give up your seat, and a bot plays it. To take a break instead, just close this page.")
            : t("You give up your place at this table.")}
        </SureButton>
        {hosts && playing && (
          <SureButton label={t("End the game")} icon="flag" onConfirm={closeAfter("end")}>
            {t("The game ends for everyone, as it stands.")}
          </SureButton>
        )}
      </div>
      {page === "guide" && (
        <Sheet wide title={t("How to play")} onClose={back}>
          <Guide room={room} chapters={board.guide ?? []} />
        </Sheet>
      )}
      {page === "people" && (
        <Sheet title={t("Players")} onClose={back}>
          <People table={table} room={room} />
          <Invitation room={room} />
        </Sheet>
      )}
      {page === "settings" && (
        <Sheet title={t("Table settings")} onClose={back}>
          <TableSettings settings={room.settings} onChange={(changes) => table.tell("set", changes)} />
        </Sheet>
      )}
    </Sheet>
  );
}
