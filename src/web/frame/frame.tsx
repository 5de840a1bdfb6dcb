import "./frame.css";
import "./furniture.css";

import { useEffect, useLayoutEffect, useState } from "react";

import { LessonCard } from "../after/lesson";
import { ReplayControls, useReplay } from "../after/replay";
import type { Lesson } from "../after/report";
import { ResultCard, Results } from "../after/results";
import { ReviewSheet } from "../after/review";
import { viewOf } from "../games";
import type { Play } from "../games/contract";
import type { Table } from "../net/table";
import { IconButton, say, Sheet, t, tn, useWide } from "../parts";
import { FrameExtras } from "../parts/layout";
import { useTitle } from "../parts/title";
import { Banner } from "../rooms/banner";
import { Chat } from "../rooms/chat";
import { Bar } from "./bar";
import { HintCard } from "./hint";
import { LastEvents, Log } from "./log";
import { Menu } from "./menu";
import { useTurnSignal, useWakeLock } from "./signal";
import { type InPlay, signOf, usePlay } from "./use_play";

type Opened = "log" | "chat" | "menu" | "results" | "review";

function MoveButtons({ table, play }: { table: Table; play: Play }) {
  const { room, waiting, update, whyNot } = play;
  if (play.seat === null || room.phase !== "playing") return null;
  const nothingToUndo = t(
    "You can take back only your own last move, in your own turn, and not past a roll or a card.",
  );
  return (
    <>
      <IconButton
        icon="undo"
        label={t("Undo")}
        disabled={whyNot ?? (typeof waiting?.undo !== "number" && nothingToUndo)}
        onClick={() => void table.undo()}
      />
      {room.settings.hints && (
        <IconButton
          icon="hint"
          label={t("Hint")}
          disabled={whyNot ?? (!update.asked && t("Nothing is asked of you now."))}
          onClick={play.askHint}
        />
      )}
    </>
  );
}

/** When the button that had the focus is gone, a keyboard goes on from the action card. */
function useKeptFocus(wanted: boolean) {
  useEffect(() => {
    if (wanted && document.activeElement === document.body)
      document.querySelector<HTMLElement>(".slot-action")?.focus({ preventScroll: true });
  });
}

/** Shows a message that comes while the chat is closed. */
function useChatToast({ chat, unread }: InPlay, wanted: boolean) {
  const line = unread > 0 && wanted ? chat.at(-1) : undefined;
  useEffect(() => {
    if (line && line.person !== null && !line.past)
      say(t("{player}: {message}", { player: line.name, message: line.text }));
  }, [line]);
}

/** All that surrounds a game's own view. */
export function Frame({ table, state }: { table: Table; state: InPlay }) {
  const { room, unread } = state;
  const view = viewOf(room.game);
  const wide = useWide();
  const live = usePlay(table, state);
  const replay = useReplay(table, live);
  const play = replay.play ?? live;
  const log = replay.log ?? state.log;
  const over = room.phase === "over" && state.unshown.length === 0;
  const sign = signOf(live, state);
  const [opened, open] = useState<Opened | null>(null);
  const close = () => open(null);
  const replayFrom = (step: number, lesson?: Lesson) => {
    close();
    replay.teach(lesson ?? null);
    replay.go(step);
  };
  useLayoutEffect(() => {
    if (over) open((already) => (already === "chat" ? already : "results"));
  }, [over]);
  useTitle(sign !== null && `● ${sign}`, room.title);
  useTurnSignal(live, sign);
  useWakeLock(room.phase === "playing");
  useKeptFocus(sign !== null || over);
  useChatToast(state, !wide && opened !== "chat");

  const after = { table, room, onReplay: () => replayFrom(0), onReview: () => open("review") };
  const extras = {
    bar: (
      <Bar play={play} sign={sign}>
        <MoveButtons table={table} play={play} />
        {!wide && <IconButton icon="log" label={t("Log")} onClick={() => open("log")} />}
        {!wide && (
          <IconButton
            icon="chat"
            label={
              unread > 0 ? tn("Chat: {count} new message", "Chat: {count} new messages", unread) : t("Chat")
            }
            onClick={() => open("chat")}
          >
            {unread > 0 && (
              <span className="badge" aria-hidden="true" data-count={unread > 9 ? "9+" : unread} />
            )}
          </IconButton>
        )}
        <IconButton icon="menu" label={t("Menu")} onClick={() => open("menu")} />
      </Bar>
    ),
    events: (
      <div className="events">
        {wide && <h2>{t("Log")}</h2>}
        {wide ? <Log log={log} room={room} /> : <LastEvents log={log} room={room} />}
      </div>
    ),
    chat: wide && (
      <section className="side-chat" aria-label={t("Chat")}>
        <h2>{t("Chat")}</h2>
        <Chat table={table} state={state} />
      </section>
    ),
    above: (
      <>
        <Banner table={table} state={state} />
        <div className="banners" role="status">
          <HintCard table={table} play={play} />
          {replay.lesson && <LessonCard lesson={replay.lesson} room={room} />}
        </div>
      </>
    ),
    instead: replay.play ? (
      <ReplayControls replay={replay} room={room} onReview={after.onReview} />
    ) : over ? (
      <ResultCard {...after} onResults={() => open("results")} />
    ) : undefined,
  };
  return (
    <main
      className="frame"
      data-revision={live.update.revision}
      data-over={over}
      data-can-act={live.canAct}
      data-asked={live.update.asked?.prompt}
    >
      <FrameExtras.Provider value={extras}>
        {view && <view.View key={String(play.replay)} play={play} />}
      </FrameExtras.Provider>
      {opened === "log" && (
        <Sheet className="tall" title={t("Log")} onClose={close}>
          <Log log={log} room={room} />
        </Sheet>
      )}
      {opened === "chat" && (
        <Sheet className="tall" title={t("Chat")} onClose={close}>
          <Chat table={table} state={state} />
        </Sheet>
      )}
      {opened === "menu" && (
        <Menu table={table} play={live} switches={view?.switches ?? []} onClose={close} />
      )}
      {opened === "results" && <Results {...after} onClose={close} />}
      {opened === "review" && (
        <ReviewSheet table={table} state={state} pupil={replay.pupil} onReplay={replayFrom} onClose={close} />
      )}
    </main>
  );
}
