// Putting terms together: for the bank or for rivals, or as a counter.
import type { ReactNode } from "react";

import { Avatar, Button, classes, Icon, seatOf } from "../../parts";
import { TallCard } from "./action_card";
import { noCards, termsOf, total } from "./counts";
import { DealEditor } from "./deal";
import { useCheck, useHint } from "./hooks";
import { type Action, firstReason, hinted, type Isle, type Terms, type Trading } from "./types";

export interface Draft {
  terms: Terms;
  leftOut: number[];
  /** The revision at which it was offered as it stands. It comes back if nobody takes it. */
  offeredAt?: number;
}

export function newDraft({ board }: Isle): Draft {
  return { terms: { give: noCards(board), get: noCards(board) }, leftOut: [] };
}

function isWhole({ give, get, any }: Terms): boolean {
  return (total(give) > 0 || any === "give") && (total(get) > 0 || any === "get");
}

function Note({ tone, children }: { tone?: string | false; children: ReactNode }) {
  return (
    <p className={classes("isle-note", tone)} aria-live="polite">
      {children}
    </p>
  );
}

interface TradeProps {
  play: Isle;
  trading: Trading;
  draft: Draft;
  under: ReactNode;
  onChange: (draft: Draft | null) => void;
  onBank: (trades: Action[]) => void;
}

function Rivals({ play, trading, draft: { terms, leftOut }, onChange }: TradeProps) {
  const { labels } = play.board;
  return (
    <div className="isle-rivals" role="group" aria-label={labels.whom_to_ask}>
      <small aria-hidden="true">{labels.whom_to_ask}</small>
      {trading.rivals.map((seat) => {
        const look = seatOf(play.room, seat);
        const out = leftOut.includes(seat);
        const toggle = () => {
          onChange({ terms, leftOut: out ? leftOut.filter((each) => each !== seat) : [...leftOut, seat] });
        };
        return (
          <button
            key={seat}
            type="button"
            aria-pressed={!out}
            aria-label={look.name}
            title={look.name}
            data-ask={seat}
            onClick={toggle}
          >
            <Avatar look={look} />
            {out && <Icon name="close" />}
          </button>
        );
      })}
    </div>
  );
}

export function TradeCard(props: TradeProps) {
  const { play, trading, draft, under, onChange, onBank } = props;
  const { labels } = play.board;
  const { terms, leftOut, offeredAt = Infinity } = draft;
  const to = trading.rivals.filter((seat) => !leftOut.includes(seat));
  const offer = { type: "offer", ...terms, to: to.length > 0 ? to : undefined };
  const whole = isWhole(terms);
  const { judgement, fresh } = useCheck(play, whole ? offer : null);
  const bank = judgement?.notes.bank;
  const bankOnly = trading.rivals.length === 0;
  const bankWill = bank?.refusal === "";
  const missing = !whole && labels.terms_missing;
  const refusal = bankOnly
    ? bank?.refusal
    : firstReason(to.length === 0 && labels.nobody_asked, judgement?.refusal);
  const noDeal = play.update.revision > offeredAt && labels.no_deal;
  useHint(play, (action) => {
    if (action.type !== "offer" && action.type !== "bank_trade") return;
    const asked = (action.to as number[] | undefined) ?? trading.rivals;
    onChange({
      terms: termsOf(play.board, action),
      leftOut: trading.rivals.filter((seat) => !asked.includes(seat)),
    });
  });
  const send = async () => {
    const { revision } = play.update;
    if (await play.act(offer)) onChange({ ...draft, offeredAt: revision });
  };
  return (
    <TallCard
      play={play}
      seat={play.update.page.prompt.seat}
      title={labels.trade_heading}
      under={under}
      onBack={() => {
        onChange(null);
      }}
      buttons={
        <>
          <Button
            kind={bankWill || bankOnly ? "main" : "plain"}
            icon="bank"
            className={classes(hinted(play, "bank_trade") && "isle-hinted")}
            data-move="bank_trade"
            disabled={firstReason(missing, bank?.refusal, play.whyNot) ?? !fresh}
            onClick={() => {
              onBank(bank?.trades ?? []);
            }}
          >
            {labels.bank}
          </Button>
          {!bankOnly && (
            <Button
              kind={bankWill ? "plain" : "main"}
              className={classes(hinted(play, "offer") && "isle-hinted")}
              data-move="offer"
              disabled={firstReason(missing, refusal, play.whyNot)}
              onClick={() => void send()}
            >
              {labels.offer}
            </Button>
          )}
        </>
      }
    >
      <DealEditor
        play={play}
        terms={terms}
        trading={trading}
        onChange={(changed) => {
          onChange({ terms: changed, leftOut });
        }}
      />
      {!bankOnly && <Rivals {...props} />}
      <Note tone={firstReason(noDeal, refusal) ? "loss" : judgement?.notes.good && "gain"}>
        {firstReason(missing, noDeal, refusal, terms.any && labels.any_card_help, judgement?.notes.text)}
      </Note>
    </TallCard>
  );
}

interface CounterProps {
  play: Isle;
  terms: Terms;
  under: ReactNode;
  onChange: (terms: Terms | null) => void;
}

export function CounterCard({ play, terms, under, onChange }: CounterProps) {
  const { labels } = play.board;
  const { prompt, offer } = play.update.page;
  useHint(play, (action) => {
    if (action.type === "counter") onChange(termsOf(play.board, action));
  });
  const counter = { type: "counter", give: terms.give, get: terms.get };
  const whole = isWhole(terms);
  const { judgement } = useCheck(play, whole ? counter : null);
  const refusal = firstReason(!whole && labels.terms_missing, judgement?.refusal);
  return (
    <TallCard
      play={play}
      seat={prompt.seat}
      title={offer?.terms.any ? labels.name_open_card : labels.your_terms}
      under={under}
      onBack={() => {
        onChange(null);
      }}
      buttons={
        <Button
          kind="main"
          data-move="counter"
          disabled={firstReason(refusal, play.whyNot)}
          onClick={() => void play.act(counter)}
        >
          {labels.send_counter}
        </Button>
      }
    >
      <p className="isle-note">{offer?.text}</p>
      <DealEditor play={play} terms={terms} onChange={onChange} />
      <Note tone={judgement?.refusal ? "loss" : judgement?.notes.good && "gain"}>
        {refusal ?? judgement?.notes.text}
      </Note>
    </TallCard>
  );
}
