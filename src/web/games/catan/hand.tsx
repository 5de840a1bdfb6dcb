// The cards under the board, and the sheet on which one of them is read and played.
import { useState } from "react";

import { Button, classes, SeatName, Sheet } from "../../parts";
import { CardButton, Change, counted, Face, Picker, Pile } from "./cards";
import { cardsOf, noCards, total } from "./counts";
import { type Action, type Board, controlsOf, type Counts, firstReason, hinted, type Isle } from "./types";

function picksOf(board: Board, action: Action | null): Counts {
  return action?.cards ?? cardsOf(board, action?.resource, 1);
}

function Reading({ play, kind, onClose }: { play: Isle; kind: number; onClose: () => void }) {
  const { board, update } = play;
  const card = board.developments[kind];
  const way = controlsOf(play)?.plays[kind];
  const [picked, setPicked] = useState(() => picksOf(board, hinted(play, way?.verb ?? "")));
  if (!card) return null;
  const action = update.actions.find(
    (each) => each.type === way?.verb && String(picksOf(board, each)) === String(picked),
  );
  const names = update.actions.some(({ type, resource }) => type === way?.verb && resource);
  const playIt = async () => {
    if (action && (await play.act(action))) onClose();
  };
  return (
    <Sheet
      className="isle-sheet"
      title={card.title}
      onClose={onClose}
      footer={
        <div className="isle-buttons">
          <Button onClick={onClose}>{board.labels.put_back}</Button>
          {way && (
            <Button
              kind="main"
              data-move="play"
              disabled={firstReason(way.refusal, !action && way.unpicked, play.whyNot)}
              onClick={() => void playIt()}
            >
              {board.labels.play}
            </Button>
          )}
        </div>
      }
    >
      <div className="isle-reading">
        <Face face={`fortune_${card.id}`} caption={card.name} />
        <div className="stack">
          <p>{card.text}</p>
          {way && <p className={way.refusal ? "loss" : "muted"}>{way.refusal || way.unpicked}</p>}
        </div>
      </div>
      {names && (
        <div className="isle-palette">
          {board.resources.map(({ id, name }, at) => (
            <CardButton
              key={id}
              face={`card_${id}`}
              aria-label={name}
              aria-pressed={picked[at] === 1}
              data-pick={id}
              onClick={() => {
                setPicked(cardsOf(board, id, 1));
              }}
            />
          ))}
        </div>
      )}
      {way && !way.refusal && way.picks > 0 && !names && (
        <Picker
          board={board}
          from={update.state.bank}
          exhausted={board.labels.no_more_in_bank}
          most={way.picks}
          picked={picked}
          onChange={setPicked}
        />
      )}
    </Sheet>
  );
}

/** A replay has no seat of its own, and shows the hand of whoever acts. */
export function HandStrip({ play, seat }: { play: Isle; seat: number }) {
  const { board, update } = play;
  const { cards = noCards(board), developments = [] } = update.page.seats[seat]?.hand ?? {};
  const [reading, setReading] = useState<number | null>(null);
  const plays = controlsOf(play)?.plays ?? [];
  return (
    <div className="isle-hand">
      {play.replay && <SeatName room={play.room} seat={seat} />}
      {board.resources.map(({ id, name }, kind) => (
        <span key={id} className="isle-held" data-held={id}>
          <Pile face={`card_${id}`} name={name} count={cards[kind]} />
          {!play.replay && <Change count={cards[kind] ?? 0} />}
        </span>
      ))}
      {total(developments) > 0 && <span className="isle-hand-gap" />}
      {board.developments.map(({ id, name, title }, kind) => {
        const count = developments[kind] ?? 0;
        const way = plays[kind];
        return (
          count > 0 && (
            <CardButton
              key={id}
              face={`fortune_${id}`}
              count={count > 1 ? count : undefined}
              caption={name}
              className={classes(
                "isle-fortune",
                way?.refusal === "" && "playable",
                way && hinted(play, way.verb) && "isle-hinted",
              )}
              aria-label={counted(name, count)}
              title={title}
              aria-haspopup="dialog"
              data-fortune={id}
              onClick={() => {
                setReading(kind);
              }}
            />
          )
        );
      })}
      {reading !== null && (
        <Reading
          play={play}
          kind={reading}
          onClose={() => {
            setReading(null);
          }}
        />
      )}
    </div>
  );
}
