// What is asked. Its last row never moves: the tools, one other answer, and the main button.
import { useEffect, useState } from "react";

import { Avatar, Button, classes, Prompt, seatOf } from "../../../parts";
import { OfferOnTable, Remark } from "../cards/offer";
import { useTable } from "../context";
import { ControlButton, HintedButton } from "../control";
import type { Control } from "../shapes";
import { DeedRow } from "../sheets/manager";
import { BidField, BidRows, useBid } from "./auction";
import { MoveButton } from "./moves";
import { Raise } from "./raise";

const readingMs = 600;

function Tools() {
  const { board, update, hint, open, whyNot } = useTable();
  const { prompt, drafting } = update.page;
  const advised = hint?.action;
  return (
    <>
      {prompt.kind !== "trade" && (
        <HintedButton
          className="quay-tool"
          icon="house"
          hinted={advised?.square !== undefined}
          onClick={() => open({ sheet: "manager" })}
        >
          {board.words.properties}
        </HintedButton>
      )}
      {(drafting ?? prompt.kind === "watch") && (
        <HintedButton
          className={classes(prompt.kind !== "trade" && "quay-tool")}
          icon={prompt.kind === "trade" ? undefined : "exchange"}
          hinted={advised?.give !== undefined}
          disabled={drafting ? (drafting.refusal ?? whyNot) : board.words.wait}
          onClick={() => open({ sheet: "trade" })}
        >
          {drafting?.label ?? board.words.trade}
        </HintedButton>
      )}
    </>
  );
}

/** An offer comes unasked, so a tap or a key that was meant for something else must not sign it. */
function Accept({ control }: { control: Control }) {
  const [read, setRead] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setRead(true), readingMs);
    return () => clearTimeout(timer);
  }, []);
  return <ControlButton kind="main" control={control} disabled={!read} />;
}

export function ActionCard() {
  const { board, room, seat, update, open } = useTable();
  const { prompt, offer, remark } = update.page;
  const { kind, moves = [], bids } = prompt;
  const bid = useBid();
  const look = seatOf(room, prompt.seat);
  const plays = seat !== null && update.state.players[seat]?.bankrupt === false;
  const resign = prompt.others.find(({ action }) => action.type === "resign");
  const others = prompt.others.filter((control) => control !== resign);
  const beside = kind === "buy" || kind === "bid" || kind === "trade";
  const listsMoves = moves.length <= 3;
  const main = prompt.main ??
    bid?.control ?? { label: board.words.roll, action: { type: "wait" }, refusal: board.words.wait };
  const answers = others.map((control) => (
    <ControlButton key={control.action.type} kind={control.confirm ? "danger" : "plain"} control={control} />
  ));
  const named =
    kind === "watch"
      ? prompt.seat !== seat
      : prompt.seat !== room.people.find(({ id }) => id === room.you)?.seats[0];
  return (
    <>
      <div className="quay-head">
        <Avatar look={look} />
        <Prompt title={named ? <bdi>{look.name}</bdi> : prompt.title}>
          {named ? `${prompt.title} ${prompt.text}` : prompt.text}
        </Prompt>
        {bid && bids && <BidField bid={bid} bids={bids} />}
        {resign && (
          <ControlButton kind="quiet" className="square" icon="flag" title={resign.label} control={resign}>
            <span className="unseen">{resign.label}</span>
          </ControlButton>
        )}
      </div>
      {remark && <Remark {...remark} />}
      {offer && <OfferOnTable offer={offer} />}
      {kind === "lift" &&
        prompt.glow?.map((square) => <DeedRow key={square} square={square} only="unmortgage" />)}
      {bid && bids && <BidRows bid={bid} bids={bids} />}
      {prompt.raise !== undefined && <Raise wanted={prompt.raise} />}
      {!beside && others.length > 0 && <div className="buttons">{answers}</div>}
      {listsMoves && moves.length > 0 && (
        <div className="quay-moves">
          {moves.map((move) => (
            <MoveButton key={move.square} move={move} />
          ))}
        </div>
      )}
      {!listsMoves && (
        <Button kind="main" onClick={() => open({ sheet: "moves" })}>
          {board.words.choose}
        </Button>
      )}
      {plays && kind !== "move" && (
        <div className="quay-foot">
          <Tools />
          {beside && answers}
          {kind === "trade" ? (
            <Accept key={update.revision} control={main} />
          ) : (
            <ControlButton kind="main" control={main} />
          )}
        </div>
      )}
    </>
  );
}
