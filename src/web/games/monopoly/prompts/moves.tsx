import { useTable } from "../context";
import { ControlButton } from "../control";
import { groupOf, printed, squareOf } from "../lookup";
import type { Destination } from "../shapes";

/** A square that a bus or triples may lead to, with what it would bring. */
export function MoveButton({ move }: { move: Destination }) {
  const { board } = useTable();
  return (
    <ControlButton className="quay-move" control={move}>
      <span
        className="quay-steps"
        style={printed(board, groupOf(board, move.square)?.color ?? board.colors.paper)}
      >
        {move.action.steps}
      </span>
      <span>
        <strong>{squareOf(board, move.square).name}</strong>
        <small>
          <span className={move.kind}>{move.prospect}</span> <span className="gain">{move.wages}</span>
        </small>
      </span>
    </ControlButton>
  );
}
