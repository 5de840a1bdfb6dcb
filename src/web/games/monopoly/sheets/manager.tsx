import { Button, dollars, Sheet, t } from "../../../parts";
import { DeedTile } from "../cards/tile";
import { useTable } from "../context";
import { ControlButton } from "../control";
import { deedsOf, squareOf } from "../lookup";

/** One of the asked seat's deeds, beside what can be done with it, or `only` one type of action. */
export function DeedRow({ square, only }: { square: number; only?: string }) {
  const { board, update, open } = useTable();
  const controls = (update.page.manager?.deeds[square] ?? []).filter(
    ({ action }) => !only || action.type === only,
  );
  return (
    <div className="quay-row" role="group" aria-label={squareOf(board, square).name}>
      <DeedTile square={square} onClick={() => open({ sheet: "square", square })} />
      {controls.map((control, at) => (
        <ControlButton key={at} control={control} />
      ))}
    </div>
  );
}

/** Whole groups come first, since they are where the decisions are. */
export function ManagerSheet({ seat }: { seat: number }) {
  const { board, update, open } = useTable();
  const { manager } = update.page;
  const owned = deedsOf(board, update.state, seat);
  const wholes = board.groups.filter(({ deeds }) =>
    deeds.every((deed) => owned.includes(deed) && squareOf(board, deed).kind === "street"),
  );
  const rest = owned.filter((deed) => !wholes.some(({ deeds }) => deeds.includes(deed)));
  const close = () => open(null);
  const footer = (
    <>
      <p className="quay-purse" aria-live="polite" aria-atomic="true">
        {manager?.goal ? (
          manager.goal
        ) : (
          <>
            {board.words.cash}{" "}
            <strong className="figure">{dollars(update.state.players[seat]?.cash ?? 0)}</strong>
          </>
        )}
      </p>
      <Button kind="main" onClick={close}>
        {t("Done")}
      </Button>
    </>
  );
  return (
    <Sheet title={board.words.properties} onClose={close} footer={footer}>
      {!manager && <p className="muted">{board.words.wait}</p>}
      {wholes.map((group) => {
        const sellAll = manager?.groups[board.groups.indexOf(group)];
        return (
          <div key={group.deeds[0]} className={manager ? "quay-group" : "quay-group idle"}>
            <div className="quay-group-head">
              <h3>{group.name}</h3>
              {sellAll && <ControlButton kind="quiet" control={sellAll} />}
            </div>
            {group.deeds.map((square) => (
              <DeedRow key={square} square={square} />
            ))}
          </div>
        );
      })}
      {owned.length === 0 && <p className="muted">{board.words.no_deeds}</p>}
      {rest.length > 0 && (
        <div className={manager ? "quay-group loose" : "quay-group idle"}>
          <div className="quay-group-head">
            <h3>{board.words.whole_group}</h3>
          </div>
          {rest.map((square) => (
            <DeedRow key={square} square={square} />
          ))}
        </div>
      )}
    </Sheet>
  );
}
