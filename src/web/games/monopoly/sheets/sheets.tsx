import { useState } from "react";

import { Button, Sheet, t } from "../../../parts";
import { type Opened, useTable } from "../context";
import { MoveButton } from "../prompts/moves";
import type { Control, Panels, Terms } from "../shapes";
import { HoldingsSheet } from "./holdings";
import { ManagerSheet } from "./manager";
import { SquareSheet } from "./square";
import { TradeSheet } from "./trade";

/** When the question changes, a sheet that only tells stays, unless it would hide a question that comes unasked. */
export function canStayOpen({ sheet }: Opened, question: Panels["prompt"]["kind"] | null): boolean {
  const tells = sheet === "holdings" || sheet === "manager" || sheet === "square";
  return tells && question !== "trade" && question !== "bid";
}

function ConfirmSheet({ control }: { control: Control }) {
  const { act, open, whyNot } = useTable();
  const close = () => open(null);
  const confirm = () => {
    close();
    void act(control.action);
  };
  const footer = (
    <>
      <Button onClick={close}>{t("Cancel")}</Button>
      <Button kind="danger" disabled={whyNot} onClick={confirm}>
        {control.label}
      </Button>
    </>
  );
  return (
    <Sheet title={control.confirm?.title} onClose={close} footer={footer}>
      <p>{control.confirm?.text}</p>
    </Sheet>
  );
}

function MovesSheet() {
  const { update, open } = useTable();
  const { title, moves } = update.page.prompt;
  return (
    <Sheet title={title} wide onClose={() => open(null)}>
      <div className="quay-destinations">
        {moves?.map((move) => (
          <MoveButton key={move.square} move={move} />
        ))}
      </div>
    </Sheet>
  );
}

export function Sheets({ opened }: { opened: Opened | null }) {
  const { seat, update } = useTable();
  const { drafting } = update.page;
  // An offer that is put aside or turned down opens again, for the rest of the turn.
  const turn = `${update.state.round} ${update.state.turn} ${seat ?? ""}`;
  const [last, setLast] = useState<{ turn: string; terms: Terms } | null>(null);
  switch (opened?.sheet) {
    case "square":
      return <SquareSheet square={opened.square} />;
    case "holdings":
      return <HoldingsSheet seat={opened.seat} />;
    case "manager":
      return seat !== null && <ManagerSheet seat={seat} />;
    case "moves":
      return <MovesSheet />;
    case "confirm":
      return <ConfirmSheet control={opened.control} />;
    case "trade": {
      if (!drafting || seat === null) return null;
      const kept = drafting.type === "offer" && last?.turn === turn ? last.terms : undefined;
      return (
        <TradeSheet
          seat={seat}
          drafting={drafting}
          wish={opened.terms}
          kept={kept}
          keep={(terms) => setLast({ turn, terms })}
        />
      );
    }
    default:
      return null;
  }
}
