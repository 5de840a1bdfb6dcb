// The middle of the board: the dice, the card or deed of the moment, and how far the game has come.
import { type CSSProperties, useEffect, useState } from "react";

import { Avatar, classes, Dice, Die, Icon, seatOf } from "../../../parts";
import { DeedCard, DrawnCard, Plaque } from "../cards/cards";
import { useTable } from "../context";
import type { Panels } from "../shapes";

const bannerMs = 2800;

function SpeedDie({ face }: { face: number | "bus" | "bonus" }) {
  if (typeof face === "number") return <Die red value={face} />;
  return (
    <Die red>
      {face === "bonus" ? (
        <path
          d="M50 12l8 19l19-8l-8 19l18 5l-18 7l8 19l-19-8l-8 19l-8-19l-19 8l8-19l-18-7l18-5l-8-19l19 8Z"
          fill="#ffd75e"
        />
      ) : (
        <path
          d="M26 18h48l5 6v44h-6v9h-11v-9H38v9H27v-9h-6V24ZM28 27v19h44V27ZM28 54v7h9v-7ZM63 54v7h9v-7Z"
          fillRule="evenodd"
        />
      )}
    </Die>
  );
}

function Throw() {
  const { board, update, rolling } = useTable();
  const { dice, speed } = update.state;
  const face = typeof speed === "string" ? board.words[speed] : speed;
  return (
    <div className="quay-dice">
      <Dice dice={dice} rolling={rolling}>
        {speed !== null && <SpeedDie face={speed} />}
      </Dice>
      {face !== null && !rolling && <span className="unseen">{`${board.words.speed_die}: ${face}`}</span>}
    </div>
  );
}

function Progress() {
  const { board, update, open } = useTable();
  const { round, finish, squares } = update.page;
  const pot = squares[board.squares.findIndex(({ kind }) => kind === "free_parking")]?.tag;
  return (
    <button
      type="button"
      className="quay-progress"
      aria-haspopup="dialog"
      onClick={() => open({ sheet: "holdings", seat: null })}
    >
      <span>
        <Icon name="bank" /> {board.words.bank}
      </span>
      {round && <span>{round}</span>}
      {pot && (
        <span>
          <Icon name="money" /> {pot}
        </span>
      )}
      {finish && (
        <span className={classes(update.state.time_called && "loss")}>
          <Icon name="trophy" /> {finish}
        </span>
      )}
    </button>
  );
}

function Bidding({ auction }: { auction: NonNullable<Panels["auction"]> }) {
  const { room } = useTable();
  return (
    <div className="quay-bidding">
      <p aria-live="polite" aria-atomic="true">
        <Icon name="gavel" /> <strong>{auction.high}</strong> {auction.leader}
      </p>
      <ul>
        {auction.bidders.map(({ seat, place, text }) => (
          <li key={seat} className={place}>
            <Avatar look={seatOf(room, seat)} />
            {place !== "in" && <Icon name={place === "out" ? "close" : "gavel"} />}
            <span className="unseen">{text}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Banner() {
  const { room, update, replay } = useTable();
  const news = update.restart || replay ? undefined : update.page.banner;
  const [last, setLast] = useState({ banner: news, shown: true });
  if (news && news !== last.banner) setLast({ banner: news, shown: true });
  const { banner, shown } = last;
  useEffect(() => {
    const timer = setTimeout(() => setLast({ banner, shown: false }), bannerMs);
    return () => clearTimeout(timer);
  }, [banner]);
  if (!banner || !shown) return null;
  return (
    <div className="quay-banner">
      {banner.seat === null ? <Icon name="hourglass" /> : <Avatar look={seatOf(room, banner.seat)} />}
      <p>
        <strong>{banner.headline}</strong> {banner.text}
      </p>
    </div>
  );
}

export function Stage({ square }: { square: number }) {
  const { board, update } = useTable();
  const { auction, card, prompt } = update.page;
  const forSale = auction !== undefined || prompt.kind === "buy";
  return (
    <div className={classes("quay-stage", forSale && "sale", card && "drawn")}>
      {auction ? <Bidding auction={auction} /> : <Progress />}
      {!forSale && !card && (
        <p
          className="quay-title"
          style={{ color: board.colors.paper, "--letters": board.title.length } as CSSProperties}
        >
          {board.title}
        </p>
      )}
      {card && !auction && <DrawnCard key={card.text} card={card} />}
      {forSale ? <DeedCard square={square} /> : <Plaque square={square} />}
      {!auction && <Throw />}
      <Banner />
    </div>
  );
}
