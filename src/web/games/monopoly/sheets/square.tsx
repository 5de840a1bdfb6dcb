import { Button, dollars, IconButton, SeatName, Sheet, t } from "../../../parts";
import { DeedCard } from "../cards/cards";
import { useTable } from "../context";
import { ControlButton } from "../control";
import { holdingOf, squareOf } from "../lookup";
import { nothing } from "./draft";

/** A square's card, with all that can be done with it now. */
export function SquareSheet({ square }: { square: number }) {
  const { board, room, seat, update, open, whyNot } = useTable();
  const { manager, drafting, prompt } = update.page;
  const { players } = update.state;
  const { owner } = holdingOf(update.state, square);
  const controls = manager?.deeds[square] ?? [];
  const move = prompt.moves?.find((each) => each.square === square);
  const rival =
    drafting?.type === "offer" && owner !== null && drafting.partners.includes(owner) ? owner : null;
  const step = (by: number) =>
    open({ sheet: "square", square: (square + by + board.squares.length) % board.squares.length });
  const footer = (controls.length > 0 || move !== undefined || rival !== null) && (
    <>
      {controls.map((control, at) => (
        <ControlButton key={at} control={control} />
      ))}
      {move && <ControlButton kind="main" control={move} onClick={() => open(null)} />}
      {rival !== null && (
        <Button
          kind="main"
          disabled={drafting?.locked.includes(square) ? board.words.locked : whyNot}
          onClick={() =>
            open({
              sheet: "trade",
              terms: { to: rival, give: nothing, get: { ...nothing, deeds: [square] } },
            })
          }
        >
          {board.words.trade_for}
        </Button>
      )}
    </>
  );
  return (
    <Sheet title={squareOf(board, square).name} onClose={() => open(null)} footer={footer}>
      <div className="quay-leaf">
        <IconButton icon="previous" label={t("Previous square")} onClick={() => step(-1)} />
        <div aria-live="polite">
          <DeedCard square={square} />
        </div>
        <IconButton icon="next" label={t("Next square")} onClick={() => step(1)} />
      </div>
      <p className="quay-visitors">
        {players.map(
          (player, at) =>
            player.square === square && !player.bankrupt && <SeatName key={at} room={room} seat={at} />,
        )}
        {move && (
          <span className={move.kind}>
            {move.prospect} <span className="gain">{move.wages}</span>
          </span>
        )}
        {controls.length > 0 && (
          <span>
            {board.words.cash} <b>{dollars(players[seat ?? 0]?.cash ?? 0)}</b>
          </span>
        )}
      </p>
    </Sheet>
  );
}
