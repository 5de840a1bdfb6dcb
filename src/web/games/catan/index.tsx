// Magpie Isle on the page. Every rule and sentence comes from src/catan/online/page.
import "./island/island.css";
import "./cards.css";
import "./seats.css";
import "./panels.css";
import "./trade.css";

import { Dice, Layout } from "../../parts";
import type { GameView } from "../contract";
import { IslandView } from "./island/board";
import { HandStrip } from "./hand";
import { useSequence, useUntil } from "./hooks";
import { OfferCard } from "./offer";
import { type Placing, PlacingCard, usePlacing } from "./placing";
import { Bank, Seats } from "./seats";
import { type Draft, newDraft, TradeCard } from "./trade";
import { DiscardCard, DiscardTaken, TurnCard } from "./turn";
import { type Catan, controlsOf, type Isle, ownHand } from "./types";

function Question({ play, placing }: { play: Isle; placing: Placing }) {
  const {
    page: { offer },
    state,
  } = play.update;
  const controls = controlsOf(play);
  const turn = String([state.round, state.turn, state.partners_part, play.seat]);
  // A draft outlives its offer, until a card changes hands.
  const [draft, setDraft] = useUntil<Draft | null>(turn + String(ownHand(play)?.cards), null);
  const playAll = useSequence(play, turn);
  const held = play.waiting?.early.find(({ seat }) => seat === play.seat);

  if (offer)
    return (
      <OfferCard
        key={turn + offer.text}
        play={play}
        offer={offer}
        onWithdraw={() => {
          setDraft(null);
        }}
      />
    );
  if (controls?.discard) return <DiscardCard key={turn} play={play} discard={controls.discard} />;
  if (held?.action.cards) return <DiscardTaken play={play} seat={held.seat} cards={held.action.cards} />;
  if (placing.verb) return <PlacingCard key={placing.verb} play={play} placing={placing} />;
  const card = (
    <TurnCard
      play={play}
      onPlace={placing.begin}
      onTrade={() => {
        setDraft(newDraft(play));
      }}
    />
  );
  if (!draft || !controls?.trade) return card;
  return (
    <TradeCard
      play={play}
      trading={controls.trade}
      draft={draft}
      under={card}
      onChange={setDraft}
      onBank={playAll}
    />
  );
}

function View({ play }: { play: Isle }) {
  const placing = usePlacing(play);
  const { page, state } = play.update;
  const holder = play.replay ? page.prompt.seat : play.seat;
  const [first = 0, second = 0] = state.dice ?? [];
  return (
    <Layout
      seats={<Seats play={play} />}
      board={
        <>
          <IslandView play={play} placing={placing} />
          <Bank play={play} />
          {(state.dice ?? play.rolling) && (
            <div className="isle-dice">
              <Dice dice={state.dice} rolling={play.rolling} />
              {!play.rolling && <b aria-hidden="true">{first + second}</b>}
            </div>
          )}
        </>
      }
      hand={holder !== null && <HandStrip key={holder} play={play} seat={holder} />}
      action={<Question play={play} placing={placing} />}
    />
  );
}

export const game: GameView<Catan> = { View, switches: ["auto_decline", "mute_bots"] };
