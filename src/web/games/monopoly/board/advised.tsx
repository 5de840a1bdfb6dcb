// The squares of a hint's moves, or of the coach's.
import { boxAt, Pins, type Point } from "../../../parts";
import { type Table, useTable } from "../context";
import type { Action } from "../shapes";
import { boxOf, centreOf, inset, isInRow, middle, placeBeside, tokenRadius } from "./geometry";

/** The point of the board's middle that is nearest to a square. */
function doorOf(square: number): Point {
  const { x, y } = centreOf(boxOf(square));
  const within = (at: number) => Math.min(Math.max(at, middle.x), middle.x + middle.width);
  return { x: within(x), y: within(y) };
}

/** The square that a move is about. To turn something down marks none. */
function squareIn({ board, update: { page, state } }: Table, action: Action): number | undefined {
  const here = state.players[state.turn]?.square ?? 0;
  const deeds = ({ give, get }: Partial<Action>) => [...(get?.deeds ?? []), ...(give?.deeds ?? [])];
  switch (action.type) {
    case "move":
      return (here + (action.steps ?? 0)) % board.squares.length;
    case "buy":
      return here;
    case "bid":
      return page.auction?.square;
    case "accept":
      return deeds(page.offer ?? {})[0];
    default:
      return action.square ?? deeds(action)[0];
  }
}

export function Advised() {
  const table = useTable();
  const pins = table.marks.flatMap((mark) => {
    const square = squareIn(table, mark.action);
    return square === undefined
      ? []
      : { ...doorOf(square), radius: 0, upright: !isInRow(square), square, mark };
  });
  const stage = inset(middle, 110);
  const tokens = table.update.state.players.map(({ square }) =>
    boxAt(placeBeside(square, 0, 1), 2 * tokenRadius),
  );
  return (
    <g aria-hidden="true" pointerEvents="none">
      {/* Where moves share a square, the first is drawn last. */}
      {[...pins].reverse().map(({ square, mark }, at) => (
        <g key={at} className={`quay-advised ${mark.tone}`}>
          <rect {...boxOf(square)} rx={5} />
          <rect {...boxOf(square)} rx={5} />
        </g>
      ))}
      <Pins pins={pins} fontSize={26} bounds={middle} obstacles={[stage, ...tokens]} />
    </g>
  );
}
