import "./board/board.css";
import "./board/stage.css";
import "./cards/cards.css";
import "./prompts/prompts.css";
import "./seats.css";
import "./sheets/sheets.css";

import { useMemo, useState } from "react";

import { Layout } from "../../parts";
import type { GameView } from "../contract";
import { BoardView } from "./board/board";
import { type Opened, TableContext } from "./context";
import { ActionCard } from "./prompts/action_card";
import { Hand, Seats } from "./seats";
import type { Quay, QuayPlay } from "./shapes";
import { canStayOpen, Sheets } from "./sheets/sheets";
import { useWalk } from "./walk";

function View({ play: told }: { play: QuayPlay }) {
  const { play, walker } = useWalk(told);
  const { page } = play.update;
  const [opened, open] = useState<Opened | null>(null);
  const question = page.prompt.kind === "watch" ? null : page.prompt.kind;
  const [lastQuestion, setLastQuestion] = useState(question);
  if (question !== lastQuestion) {
    setLastQuestion(question);
    if (opened && !canStayOpen(opened, question)) open(null);
  }
  const table = useMemo(() => ({ ...play, open }), [play]);
  return (
    <TableContext.Provider value={table}>
      <Layout
        seats={<Seats />}
        board={<BoardView walker={walker} />}
        hand={play.seat !== null && <Hand seat={play.seat} />}
        action={<ActionCard />}
      />
      <Sheets opened={opened} />
    </TableContext.Provider>
  );
}

export const game: GameView<Quay> = { View, switches: ["mute_bots"] };
