import { useState } from "react";

import { Avatar, Button, dollars, seatOf, Segmented, Sheet, Stepper } from "../../../parts";
import { useJudgement } from "../asking";
import { Mat, Notes, Remark } from "../cards/offer";
import { DeedTile, JailTile } from "../cards/tile";
import { useTable } from "../context";
import { deedsOf, largestSum } from "../lookup";
import type { Bundle, Drafting, Side, Terms } from "../shapes";
import { actionOf, areSame, nothing, startingTerms, stillHeld, withDeed } from "./draft";

const cashStep = 10;

interface RackProps {
  seat: number;
  side: Side | undefined;
  bundle: Bundle;
  locked: number[];
  onChange: (bundle: Bundle) => void;
}

/** All that one seat could give, with what it does give ticked. */
function Rack({ seat, side, bundle, locked, onChange }: RackProps) {
  const { board, update } = useTable();
  const cards = update.state.players[seat]?.jail_cards ?? 0;
  // Those that cannot be traded come last.
  const deeds = deedsOf(board, update.state, seat).sort(
    (a, b) => Number(locked.includes(a)) - Number(locked.includes(b)),
  );
  return (
    <Mat seat={seat} side={side}>
      <Stepper
        label={board.words.cash}
        value={bundle.cash}
        min={0}
        max={largestSum}
        step={cashStep}
        format={dollars}
        onChange={(sum) => onChange({ ...bundle, cash: sum })}
      />
      <div className="quay-tiles">
        {Array.from({ length: cards }, (_, at) => (
          <JailTile
            key={at}
            chosen={at < bundle.jail_cards}
            onClick={() => onChange({ ...bundle, jail_cards: at < bundle.jail_cards ? at : at + 1 })}
          />
        ))}
        {deeds.map((square) => (
          <DeedTile
            key={square}
            square={square}
            chosen={bundle.deeds.includes(square)}
            disabled={locked.includes(square) ? board.words.locked : undefined}
            onClick={() => onChange(withDeed(bundle, square))}
          />
        ))}
      </div>
    </Mat>
  );
}

interface Props {
  seat: number;
  drafting: Drafting;
  /** The terms to open on. Without them it opens on a hint's, or else on those that were `kept`. */
  wish: Terms | undefined;
  kept: Terms | undefined;
  keep: (terms: Terms) => void;
}

export function TradeSheet({ seat, drafting, wish, kept, keep }: Props) {
  const { board, room, update, hint, act, ask, open, whyNot } = useTable();
  const { partners, locked } = drafting;
  const [terms, setTerms] = useState(() => {
    const start = startingTerms(update.page, partners[0] ?? seat);
    const { give, get, to = start.to } = hint?.action ?? {};
    const earlier = wish ?? (give && get ? { to, give, get } : kept);
    return earlier && partners.includes(earlier.to)
      ? stillHeld(earlier, seat, update.state, drafting)
      : start;
  });
  const [reply, setReply] = useState<{ about: Terms; text: string } | null>(null);
  const action = actionOf(drafting, terms);
  const judgement = useJudgement(action);
  const start = startingTerms(update.page, terms.to);
  const untouched = areSame(terms, start);
  const refusal = (untouched ? drafting.unchanged : null) ?? judgement?.refusal;
  const sides = judgement?.notes ?? [];

  const close = () => {
    if (drafting.type === "offer") keep(terms);
    open(null);
  };
  const askForTerms = async () => {
    setReply({ about: terms, text: board.words.thinking });
    const answer = await ask({ terms: action });
    const named = answer?.terms ?? terms;
    // Terms that were changed meanwhile are the player's own, and stay.
    setTerms((now) => (areSame(now, terms) ? named : now));
    setReply(answer && { about: named, text: answer.text });
  };

  const footer = (
    <>
      <div className="quay-verdict" aria-live="polite">
        {reply && areSame(reply.about, terms) && <Remark seat={terms.to} text={reply.text} />}
        <Notes sides={sides} />
        <p className="muted">{refusal}</p>
      </div>
      <div className="quay-sending">
        <Button disabled={untouched} onClick={() => setTerms(start)}>
          {drafting.reset}
        </Button>
        {seatOf(room, terms.to).level !== "human" && (
          <Button title={board.words.terms_tip} disabled={whyNot} onClick={() => void askForTerms()}>
            {board.words.terms}
          </Button>
        )}
        <Button
          kind="main"
          disabled={whyNot ?? refusal}
          onClick={() => void act(action).then((taken) => taken && close())}
        >
          {drafting.send}
        </Button>
      </div>
    </>
  );
  const choices = partners.map((id) => ({
    id,
    label: (
      <>
        <Avatar look={seatOf(room, id)} /> <bdi>{seatOf(room, id).name}</bdi>
      </>
    ),
  }));
  return (
    <Sheet title={drafting.title} wide className="quay-trade" onClose={close} footer={footer}>
      {partners.length > 1 && (
        <Segmented
          label={board.words.trade_with}
          className="quay-partners"
          choices={choices}
          chosen={terms.to}
          onChange={(to) => setTerms({ ...terms, to, get: nothing })}
        />
      )}
      <div className="quay-mats">
        <Rack
          seat={seat}
          side={sides[0]}
          bundle={terms.give}
          locked={locked}
          onChange={(give) => setTerms({ ...terms, give })}
        />
        <Rack
          key={terms.to}
          seat={terms.to}
          side={sides[1]}
          bundle={terms.get}
          locked={locked}
          onChange={(get) => setTerms({ ...terms, get })}
        />
      </div>
    </Sheet>
  );
}
