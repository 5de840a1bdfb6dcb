import "./frame.css";

import { viewOf } from "../games";
import type { Table } from "../net/table";
import { FrameExtras } from "../parts/layout";
import { isLine } from "../net/log";
import { type InPlay, usePlay } from "./use_play";

export function Frame({ table, state }: { table: Table; state: InPlay }) {
  const play = usePlay(table, state);
  const { room, update } = play;
  const View = viewOf(room.game)?.View;
  const over = room.phase === "over" && state.unshown.length === 0;
  const bar = <header className="bar"><h1>{room.title}</h1></header>;
  const events = <div className="events">{state.log.filter(isLine).slice(-2).map((line, at) => <p key={at}>{"text" in line && line.text}</p>)}</div>;
  return (
    <main className="frame" data-revision={update.revision} data-over={over} data-can-act={play.canAct} data-asked={update.asked?.prompt}>
      <FrameExtras.Provider value={{ bar, events }}>{View && <View play={play} />}</FrameExtras.Provider>
    </main>
  );
}
