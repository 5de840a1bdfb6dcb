import type { Play } from "../games/contract";
import type { Table } from "../net/table";
import { AdviceRow, Icon, IconButton, t } from "../parts";
import { withNames } from "../parts/text";

/** A hint's moves. Choosing one sets it up at the table, and does not play it. */
export function HintCard({ table, play: { hint, marks, room } }: { table: Table; play: Play }) {
  if (!hint) return null;
  const { moves = [], action: chosen } = hint;
  return (
    <div className="advice hint">
      <div className="advice-head">
        <h2>
          <Icon name="hint" /> {t("Hint")}
        </h2>
        {moves[0]?.chance !== undefined && <small>{t("Chance of winning")}</small>}
        <IconButton icon="close" label={t("Close the hint")} onClick={() => table.showHint(null)} />
      </div>
      {moves.length === 0 && <p>{t("There is no hint for this.")}</p>}
      <ol>
        {marks.map((mark, at) => (
          <li key={at}>
            <button
              type="button"
              aria-pressed={mark.action === chosen}
              onClick={() => table.showHint({ ...hint, action: mark.action })}
            >
              <AdviceRow mark={mark}>
                {withNames(moves[at]?.text ?? "", room.setup.seats)}{" "}
                <small>{withNames(moves[at]?.reason ?? "", room.setup.seats)}</small>
              </AdviceRow>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
