import { useState } from "react";

import { Button, dollars, Stepper } from "../../../parts";
import { useJudgement } from "../asking";
import { useTable } from "../context";
import { ControlButton } from "../control";
import { deedsOf, largestSum, withSum } from "../lookup";
import type { Bids, Control } from "../shapes";
import { Raise } from "./raise";

interface Bid {
  sum: number;
  choose: (sum: number) => void;
  control: Control;
}

/** The sum in the auction's field. One that was chosen stays until a rival has bid as much. */
export function useBid(): Bid | null {
  const { board, update, hint } = useTable();
  const { prompt, auction } = update.page;
  const occasion = auction && prompt.bids ? `${auction.square} ${prompt.seat}` : null;
  const advised = hint?.action?.amount;
  const { least = 0, usual = 0, quick } = prompt.bids ?? {};
  const [chosen, setChosen] = useState<{ occasion: string | null; least: number; sum: number } | null>(null);
  const [heeded, setHeeded] = useState(advised);
  const choose = (sum: number) => setChosen({ occasion, least, sum });
  if (chosen && chosen.occasion !== occasion) setChosen(null);
  if (heeded !== advised) {
    setHeeded(advised);
    if (advised !== undefined) choose(advised);
  }
  const sum = chosen && (chosen.least === least || chosen.sum >= least) ? chosen.sum : usual;
  const action = { type: "bid", amount: sum };
  const judgement = useJudgement(quick && update.asked ? action : null);
  if (!quick) return null;
  // Whatever refuses the least bid refuses this one too.
  const refusal = quick[0]?.refusal ?? judgement?.refusal ?? undefined;
  return {
    sum,
    choose,
    control: { label: withSum(board.words.bid, sum), action, refusal },
  };
}

export function BidField({ bid, bids }: { bid: Bid; bids: Bids }) {
  const { board } = useTable();
  return (
    <Stepper
      label={board.words.your_bid}
      value={bid.sum}
      min={1}
      max={largestSum}
      step={bids.step}
      format={dollars}
      onChange={bid.choose}
    />
  );
}

export function BidRows({ bid, bids }: { bid: Bid; bids: Bids }) {
  const { board, update, waiting, order, whyNot } = useTable();
  const { seat } = update.page.prompt;
  const [limit, setLimit] = useState<number>();
  const told = waiting ? waiting.orders.find((each) => each.seat === seat)?.limit : limit;
  if (told !== limit) setLimit(told);
  const short =
    bid.sum > (update.state.players[seat]?.cash ?? 0) && deedsOf(board, update.state, seat).length > 0;
  return (
    <>
      {short && update.asked && <Raise wanted={bid.sum} />}
      <div className="quay-bids">
        {bids.quick.map((control, at) => (
          <ControlButton key={at} control={control}>
            <span aria-hidden="true">{control.label}</span>
            <span className="unseen">{withSum(board.words.bid, control.action.amount ?? 0)}</span>
          </ControlButton>
        ))}
        <Button
          className="quay-order"
          disabled={
            limit === undefined && (whyNot ?? (bid.sum < bids.least && (bid.control.refusal ?? true)))
          }
          onClick={() => void order(limit === undefined ? bid.sum : 0)}
        >
          {limit === undefined ? withSum(board.words.order, bid.sum) : withSum(board.words.ordered, limit)}
        </Button>
      </div>
    </>
  );
}
