// The action card of an ordinary turn, one's own or another's, and that of a discard.
import { useState } from "react";

import { Button, classes, seatOf } from "../../parts";
import { ActionCard, MoveButton } from "./action_card";
import { Picker, Pile } from "./cards";
import { noCards, total } from "./counts";
import { useHint, useUntil } from "./hooks";
import { art } from "./art";
import { type Controls, controlsOf, type Counts, firstReason, hinted, type Isle, ownHand } from "./types";

const marks: Record<string, string> = {
  build_road: "mark_road",
  build_settlement: "mark_settlement",
  build_city: "mark_city",
  buy_development: "mark_fortune",
};

/** The cards that the hand lacks are small and faint. */
function Cost({ play, cost }: { play: Isle; cost: Counts }) {
  const held = ownHand(play)?.cards ?? [];
  return (
    <span className="isle-cost">
      {play.board.resources.flatMap(({ id }, kind) =>
        Array.from({ length: cost[kind] ?? 0 }, (_, nth) => (
          <img
            key={id + String(nth)}
            className={classes(nth >= (held[kind] ?? 0) && "lacking")}
            src={art(`icon_${id}`)}
            alt=""
          />
        )),
      )}
    </span>
  );
}

function Purchases({
  play,
  chosen,
  onChoose,
}: {
  play: Isle;
  chosen?: string;
  onChoose: (verb: string) => void;
}) {
  const controls = controlsOf(play);
  return (
    <div className="isle-purchases">
      {play.board.purchases.map(({ verb, name, cost, price, text }, at) => {
        const refusal = controls?.purchases ? controls.purchases[at] : play.board.labels.not_your_move;
        return (
          <Button
            key={verb}
            className={classes("isle-purchase", hinted(play, verb) && "isle-hinted")}
            aria-label={`${name}. ${price}`}
            aria-pressed={verb === chosen || undefined}
            title={`${text} ${price}`}
            data-buy={verb}
            disabled={refusal && `${refusal} ${price}`}
            onClick={() => {
              onChoose(verb);
            }}
          >
            <span className="isle-purchase-name">
              <img src={art(marks[verb] ?? "")} alt="" />
              <span>{name}</span>
            </span>
            <Cost play={play} cost={cost} />
          </Button>
        );
      })}
    </div>
  );
}

interface TurnProps {
  play: Isle;
  onPlace: (verb: string) => void;
  onTrade: () => void;
}

export function TurnCard({ play, onPlace, onTrade }: TurnProps) {
  const { labels, purchases } = play.board;
  const { prompt } = play.update.page;
  const controls = controlsOf(play);
  // A card cannot be taken back, so buying one takes a second tap, as placing does.
  const [buying, setBuying] = useUntil(play.update.revision, false);
  const card = buying ? purchases.find(({ verb }) => verb === "buy_development") : undefined;
  const buy = { label: labels.buy_development, refusal: "", action: { type: "buy_development" } };
  const idle = { label: labels.roll, refusal: labels.not_your_move, action: { type: "roll" } };
  const choose = (verb: string) => {
    if (verb !== buy.action.type) onPlace(verb);
    else if (buying && play.canAct) void play.act(buy.action);
    else setBuying(true);
  };
  const back = () => {
    setBuying(false);
  };
  const title = controls ? (card?.name ?? prompt.status) : <bdi>{seatOf(play.room, prompt.seat).name}</bdi>;
  const detail = controls ? (card?.text ?? prompt.instruction) : prompt.status;
  if (play.seat === null) return <ActionCard play={play} seat={prompt.seat} title={title} detail={detail} />;
  return (
    <ActionCard
      play={play}
      seat={prompt.seat}
      title={title}
      detail={detail}
      onBack={back}
      buttons={
        <>
          <Button
            icon={card ? "close" : "exchange"}
            className={classes(!card && hinted(play, "offer", "bank_trade") && "isle-hinted")}
            data-open="trade"
            disabled={!card && (controls?.trade?.refusal ?? labels.not_your_move)}
            onClick={card ? back : onTrade}
          >
            {card ? labels.cancel : (controls?.trade?.label ?? labels.trade)}
          </Button>
          <MoveButton play={play} kind="main" data-first move={card ? buy : (controls?.main ?? idle)} />
        </>
      }
    >
      <Purchases play={play} chosen={card?.verb} onChoose={choose} />
    </ActionCard>
  );
}

export function DiscardCard({ play, discard }: { play: Isle; discard: NonNullable<Controls["discard"]> }) {
  const {
    board,
    update: {
      page: { prompt },
    },
  } = play;
  const [picked, setPicked] = useState(() => noCards(board));
  useHint(play, ({ cards }) => {
    if (cards) setPicked(cards);
  });
  const left = discard.count - total(picked);
  const label = discard.labels[left] ?? "";
  return (
    <ActionCard
      play={play}
      seat={prompt.seat}
      title={prompt.status}
      detail={prompt.instruction}
      buttons={
        <MoveButton
          play={play}
          kind="main"
          aria-live="polite"
          move={{
            label,
            refusal: firstReason(left > 0 && label) ?? "",
            action: { type: "discard", cards: picked },
          }}
        />
      }
    >
      <Picker
        board={board}
        from={ownHand(play)?.cards ?? []}
        exhausted={board.labels.no_more_in_hand}
        most={discard.count}
        picked={picked}
        onChange={setPicked}
      />
    </ActionCard>
  );
}

/** The host holds this seat's discard until those before it have made theirs. */
export function DiscardTaken({ play, seat, cards }: { play: Isle; seat: number; cards: Counts }) {
  const { labels, resources } = play.board;
  return (
    <ActionCard play={play} seat={seat} title={labels.answer_taken} detail={labels.discard_taken}>
      <div className="isle-piles">
        {resources.map(
          ({ id, name }, kind) =>
            (cards[kind] ?? 0) > 0 && <Pile key={id} face={`card_${id}`} name={name} count={cards[kind]} />,
        )}
      </div>
    </ActionCard>
  );
}
