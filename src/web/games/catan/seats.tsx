// Each seat's chip and the bank's, and the sheets that they open.
import { useState } from "react";

import { classes, Die, Icon, SeatChip, SeatName, Sheet } from "../../parts";
import { Change, counted, Pile } from "./cards";
import { total } from "./counts";
import { useLingering } from "./hooks";
import { art } from "./art";
import type { Board, Hand, Holdings, Isle, Tally } from "./types";

function Count({ tally, mark, risk }: { tally: Tally; mark: string; risk?: boolean }) {
  return (
    <span
      className={classes("isle-tally", tally.count === 0 && "none", tally.lit && (risk ? "risk" : "award"))}
      title={tally.text}
    >
      <img className={classes(mark.startsWith("mark") && "mark")} src={art(mark)} alt="" />
      <span aria-hidden="true">{tally.count}</span>
      <span className="unseen">{tally.text}</span>
    </span>
  );
}

/** What the last roll brought a seat, or else how its number of cards has just changed. */
function Gains({ play: { board, update }, seat, cards }: { play: Isle; seat: number; cards: number }) {
  const gained = useLingering(
    update.events.flatMap(({ gains }) => gains ?? []).find((gain) => gain.seat === seat)?.cards ?? null,
  );
  return (
    <span className={classes("isle-gains", gained && "harvest")} aria-hidden="true">
      <Change count={cards} />
      {gained && (
        <span className="isle-harvest">
          {board.resources.map(
            ({ id }, kind) =>
              (gained[kind] ?? 0) > 0 && (
                <span key={id}>
                  +{gained[kind]}
                  <img src={art(`icon_${id}`)} alt="" />
                </span>
              ),
          )}
        </span>
      )}
    </span>
  );
}

function OpenHand({ board, hand }: { board: Board; hand: Hand }) {
  return (
    <>
      {board.resources.map(
        ({ id, name }, kind) =>
          (hand.cards[kind] ?? 0) > 0 && (
            <Pile key={id} face={`card_${id}`} name={name} count={hand.cards[kind]} />
          ),
      )}
      {board.developments.map(
        ({ id, name, title }, kind) =>
          (hand.developments[kind] ?? 0) > 0 && (
            <Pile
              key={id}
              face={`fortune_${id}`}
              name={title}
              caption={name}
              count={hand.developments[kind]}
            />
          ),
      )}
    </>
  );
}

function SeatSheet({
  play,
  seat,
  held,
  onClose,
}: {
  play: Isle;
  seat: number;
  held: Holdings;
  onClose: () => void;
}) {
  const { labels, purchases } = play.board;
  const award = (tally: Tally, name: string, mark: string) => (
    <div className={classes("isle-award", tally.lit && "held")}>
      <img src={art(mark)} alt="" />
      <p>
        <strong>{name}</strong>
        <br />
        {tally.text}
      </p>
      {tally.lit && <b>{labels.award_points}</b>}
    </div>
  );
  return (
    <Sheet className="isle-sheet" title={<SeatName room={play.room} seat={seat} />} onClose={onClose}>
      <p>
        <strong>{held.points}</strong> {held.roles && <span className="muted">· {held.roles}</span>}
      </p>
      <div className="isle-piles">
        {held.hand ? (
          <OpenHand board={play.board} hand={held.hand} />
        ) : (
          <>
            {held.cards.count > 0 && (
              <Pile face="card_back" name={held.cards.text} count={held.cards.count} />
            )}
            {held.developments.count > 0 && (
              <Pile face="fortune_back" name={held.developments.text} count={held.developments.count} />
            )}
          </>
        )}
      </div>
      <p className={held.cards.lit ? "loss" : "muted"}>
        {held.cards.text} · {held.developments.text}
      </p>
      <div className="isle-left">
        <span className="muted">{labels.left_to_build}</span>
        {held.left.map((count, at) => (
          <b key={at} role="img" aria-label={counted(purchases[at]?.name ?? "", count)}>
            <img src={art(purchases[at]?.verb.replace("build", "mark") ?? "")} alt="" />
            {count}
          </b>
        ))}
      </div>
      {award(held.road, labels.longest_road, "mark_road")}
      {award(held.knights, labels.largest_army, "mark_scarecrow")}
    </Sheet>
  );
}

export function Seats({ play }: { play: Isle }) {
  const { seats } = play.update.page;
  const [open, setOpen] = useState<number | null>(null);
  const opened = open === null ? undefined : seats[open];
  return (
    <>
      {seats.map((held, seat) => (
        <SeatChip
          key={seat}
          play={play}
          seat={seat}
          score={
            <span
              className={classes("isle-score", held.near_a_win && "near", held.score.length > 2 && "long")}
              title={held.points}
            >
              <span aria-hidden="true">{held.score}</span>
              <span className="unseen">{held.points}</span>
            </span>
          }
          onOpen={() => {
            setOpen(seat);
          }}
        >
          <span className="isle-tallies">
            <Count tally={held.cards} mark="card_back" risk />
            <Count tally={held.developments} mark="fortune_back" />
            <Count tally={held.knights} mark="mark_scarecrow" />
            <Count tally={held.road} mark="mark_road" />
          </span>
          {held.knights.lit && <span className="unseen">{play.board.labels.largest_army}</span>}
          {held.road.lit && <span className="unseen">{play.board.labels.longest_road}</span>}
          {held.roles && (
            <span className="isle-roles" title={held.roles}>
              {held.role === "roller" && <Die value={3} />}
              {held.role === "partner" && <Icon name="link" />}
              {held.safe && <Icon name="shield" />}
              <span className="unseen">{held.roles}</span>
            </span>
          )}
          {play.replay && held.hand && total(held.hand.cards) + total(held.hand.developments) > 0 && (
            <span className="isle-open-hand">
              <OpenHand board={play.board} hand={held.hand} />
            </span>
          )}
          {!play.replay && <Gains play={play} seat={seat} cards={held.cards.count} />}
        </SeatChip>
      ))}
      {open !== null && opened && (
        <SeatSheet
          play={play}
          seat={open}
          held={opened}
          onClose={() => {
            setOpen(null);
          }}
        />
      )}
    </>
  );
}

export function Bank({
  play: {
    board,
    update: { page, state },
  },
}: {
  play: Isle;
}) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="isle-bank"
        aria-haspopup="dialog"
        onClick={() => {
          setOpen(true);
        }}
      >
        <Icon name="bank" />
        <span className="unseen">{board.labels.bank}</span>
        {board.resources.map(({ id, name }, kind) => (
          <span key={id} className="stock">
            <img src={art(`icon_${id}`)} alt={name} />
            {state.bank[kind]}
          </span>
        ))}
        <span role="img" aria-label={page.deck}>
          <img src={art("fortune_back")} alt="" />
          {state.deck_size}
        </span>
      </button>
      {open && (
        <Sheet
          className="isle-sheet"
          title={board.labels.bank}
          onClose={() => {
            setOpen(false);
          }}
        >
          <div className="isle-palette">
            {board.resources.map(({ id, name }, kind) => (
              <Pile key={id} face={`card_${id}`} name={name} count={state.bank[kind]} />
            ))}
            <Pile face="fortune_back" name={page.deck} count={state.deck_size} />
          </div>
          <p className="muted">
            {page.round} · {page.deck}
          </p>
          {board.purchases.map(({ verb, name, price, text }) => (
            <p key={verb}>
              <strong>{name}</strong>
              <br />
              {price} <span className="muted">{text}</span>
            </p>
          ))}
        </Sheet>
      )}
    </>
  );
}
