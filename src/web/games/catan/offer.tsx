// The offer on the table: for those who answer it, for its maker, and for those who look on.
import { useEffect, useRef, useState } from "react";

import { Avatar, Button, classes, Icon, type IconName, seatOf } from "../../parts";
import { selfIn } from "../../parts/seats";
import { ActionCard, MoveButton } from "./action_card";
import { reversed, termsOf } from "./counts";
import { Deal } from "./deal";
import { useCheck } from "./hooks";
import { CounterCard } from "./trade";
import {
  type Answer,
  type Controls,
  controlsOf,
  firstReason,
  hinted,
  type Isle,
  type Offer,
  ownHand,
  type Terms,
} from "./types";

/** The answers that the rules have taken, and those that the host holds for them. */
function useAnswers({ board, waiting }: Isle, offer: Offer): Answer[] {
  // There is no `waiting` while an update is on its way, and an answer must not blink out meanwhile.
  const early = useRef(waiting?.early ?? []);
  if (waiting) early.current = waiting.early;
  return offer.answers.map((answer) => {
    const { seat } = answer;
    const held = early.current.find((each) => each.seat === seat)?.action;
    if (!held || answer.says !== "undecided") return answer;
    if (held.type === "reject") return { seat, says: "declines" };
    if (held.type === "accept") return { seat, says: "accepts", terms: offer.terms };
    return { seat, says: "counters", terms: reversed(termsOf(board, held)) };
  });
}

const icons: Record<Answer["says"], IconName> = {
  accepts: "check",
  counters: "exchange",
  declines: "close",
  undecided: "hourglass",
};

function Rival({ play, answer: { seat, says } }: { play: Isle; answer: Answer }) {
  const look = seatOf(play.room, seat);
  return (
    <span className={`isle-rival ${says}`} data-answer={`${String(seat)} ${says}`}>
      <Avatar look={look} />
      <span>
        <bdi>{look.name}</bdi>
        <small>
          <Icon name={icons[says]} /> {play.board.labels[says]}
        </small>
      </span>
    </span>
  );
}

/** What the host says of a rival's terms, as the maker would trade on them. */
function useVerdict(play: Isle, terms: Terms | undefined) {
  const { judgement } = useCheck(play, terms ? { type: "offer", give: terms.give, get: terms.get } : null);
  return {
    ...judgement?.notes,
    refusal: judgement?.notes.payable === false ? play.board.labels.cards_not_held : "",
  };
}

function Taker({ play, answer, chooses }: { play: Isle; answer: Answer; chooses: boolean }) {
  const { refusal, text } = useVerdict(play, chooses ? answer.terms : undefined);
  return (
    <div className="isle-taker">
      <Rival play={play} answer={answer} />
      {answer.says === "counters" && answer.terms && (
        <Deal
          board={play.board}
          terms={chooses ? answer.terms : reversed(answer.terms)}
          own={chooses}
          small
        />
      )}
      {chooses && (
        <MoveButton
          play={play}
          className={classes(hinted(play, "confirm")?.with === answer.seat && "isle-hinted")}
          aria-label={`${play.board.labels.trade}: ${seatOf(play.room, answer.seat).name}`}
          title={text}
          data-with={answer.seat}
          move={{ label: play.board.labels.trade, refusal, action: { type: "confirm", with: answer.seat } }}
        />
      )}
    </div>
  );
}

/** Those with terms to show get a row each, and the rest share one. */
function Answers({ play, answers, chooses }: { play: Isle; answers: Answer[]; chooses: boolean }) {
  const hasRow = ({ says, terms }: Answer) => (chooses ? terms !== undefined : says === "counters");
  return (
    <div className="isle-answers" aria-live="polite">
      {/* The card grows upwards, so a new row at the top moves no button from under a finger. */}
      {useArrivals(answers.filter(hasRow)).map((answer) => (
        <Taker key={answer.seat} play={play} answer={answer} chooses={chooses} />
      ))}
      <div className="isle-others">
        {answers
          .filter((answer) => !hasRow(answer))
          .map((answer) => (
            <Rival key={answer.seat} play={play} answer={answer} />
          ))}
      </div>
    </div>
  );
}

/** The latest first. */
function useArrivals(answers: Answer[]): Answer[] {
  const [order, setOrder] = useState<number[]>([]);
  const fresh = answers.map(({ seat }) => seat).filter((seat) => !order.includes(seat));
  if (fresh.length > 0) setOrder([...fresh, ...order]);
  return [...answers].sort((a, b) => order.indexOf(a.seat) - order.indexOf(b.seat));
}

function MakersButtons({
  play,
  answers,
  onWithdraw,
}: {
  play: Isle;
  answers: Answer[];
  onWithdraw: () => void;
}) {
  const { labels } = play.board;
  const takers = answers.filter(({ terms }) => terms);
  const only = takers.length === 1 ? takers[0] : undefined;
  const { refusal } = useVerdict(play, only?.terms);
  const unclear = !only && (takers.length === 0 ? labels.no_taker_yet : labels.several_takers);
  const cancel = { type: "cancel" };
  return (
    <>
      <MoveButton
        play={play}
        data-first
        move={{ label: labels.withdraw, refusal: "", action: cancel }}
        onClick={() => {
          onWithdraw();
          void play.act(cancel);
        }}
      />
      <MoveButton
        play={play}
        kind="main"
        move={{
          label: labels.make_trade,
          refusal: firstReason(unclear, refusal) ?? "",
          action: { type: "confirm", with: only?.seat },
        }}
      />
    </>
  );
}

const armingMs = 500;

function AnswerButtons({
  play,
  answer,
  onCounter,
}: {
  play: Isle;
  answer: NonNullable<Controls["answer"]>;
  onCounter: () => void;
}) {
  // An offer comes unasked, and a tap that was meant for what was here before must not give cards away.
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), armingMs);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      <MoveButton play={play} data-first move={answer.decline} />
      <Button
        kind={answer.accept ? "plain" : "main"}
        className={classes(hinted(play, "counter") && "isle-hinted")}
        data-open="counter"
        disabled={answer.counter.refusal}
        onClick={onCounter}
      >
        {answer.counter.label}
      </Button>
      {answer.accept && (
        <MoveButton play={play} kind="main" move={answer.accept} {...(!armed && { disabled: true })} />
      )}
    </>
  );
}

/** As much of the offer as the hand can pay. */
function firstCounter(play: Isle, offer: Offer): Terms {
  const held = ownHand(play)?.cards ?? [];
  return {
    give: offer.terms.get.map((count, kind) => Math.min(count, held[kind] ?? 0)),
    get: offer.terms.give,
  };
}

export function OfferCard({ play, offer, onWithdraw }: { play: Isle; offer: Offer; onWithdraw: () => void }) {
  const { board, room } = play;
  const [counter, setCounter] = useState<Terms | null>(null);
  const answers = useAnswers(play, offer);
  const answer = controlsOf(play)?.answer;
  const makes = !answer && !play.replay && (selfIn(room)?.seats.includes(offer.from) ?? false);
  const own = makes ? undefined : answers.find(({ seat }) => seat === play.seat);
  const answered = own && own.says !== "undecided";
  const card = (
    <ActionCard
      play={play}
      seat={offer.from}
      title={
        makes ? (
          board.labels.your_offer
        ) : (
          <>
            <bdi>{seatOf(room, offer.from).name}</bdi> · {board.labels.offers}
          </>
        )
      }
      detail={
        <>
          <span className="unseen">{offer.text} </span>
          {answered ? board.labels.answer_taken : answer?.outlook}
        </>
      }
      buttons={
        answer ? (
          <AnswerButtons
            play={play}
            answer={answer}
            onCounter={() => {
              setCounter(firstCounter(play, offer));
            }}
          />
        ) : (
          makes && <MakersButtons play={play} answers={answers} onWithdraw={onWithdraw} />
        )
      }
    >
      <Deal
        board={board}
        terms={own ? reversed(offer.terms) : offer.terms}
        own={makes || own !== undefined}
      />
      <Answers play={play} answers={answers.filter((each) => each !== own || answered)} chooses={makes} />
    </ActionCard>
  );
  return answer && counter ? (
    <CounterCard play={play} terms={counter} under={card} onChange={setCounter} />
  ) : (
    card
  );
}
