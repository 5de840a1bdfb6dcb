import type { ReactNode } from "react";

import type { Play } from "../games/contract";
import { classes, Icon, t } from "../parts";
import { Countdown } from "../parts/countdown";
import { clockFace } from "../parts/text";

function TimeLimit({ play: { waiting, room, update } }: { play: Play }) {
  const seconds = waiting?.seconds_left ?? update.state.seconds_left;
  if (seconds === undefined) return null;
  const runs = room.phase === "playing" && !room.settings.paused && !room.waiting;
  return (
    <span>
      <Icon name="clock" />{" "}
      {waiting ? (
        <Countdown seconds={seconds} at={waiting.at} runs={runs} />
      ) : (
        <span className="countdown">{clockFace(seconds)}</span>
      )}
    </span>
  );
}

export function Bar({ play, sign, children }: { play: Play; sign: string | null; children: ReactNode }) {
  return (
    <header className={classes("bar", sign && "asking")}>
      <div className="bar-words">
        <h1 className={classes(sign && "unseen")}>{play.replay ? t("Replay") : play.room.title}</h1>
        <p className="sign" aria-live="assertive">
          {sign}
        </p>
        <small>
          <span>{t("Round {round}", { round: play.update.state.round })}</span>
          <TimeLimit play={play} />
          {play.seat === null && !play.replay && (
            <span>
              <Icon name="eye" /> {t("Watching")}
            </span>
          )}
        </small>
      </div>
      {children}
    </header>
  );
}
