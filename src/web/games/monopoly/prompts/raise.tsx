import { Button } from "../../../parts";
import { useRaising } from "../asking";
import { useTable } from "../context";

/** What raising this much cash would give up, beside the button that does it. */
export function Raise({ wanted }: { wanted: number }) {
  const { board, whyNot } = useTable();
  const { answer, running, run } = useRaising(wanted);
  return (
    <div className="quay-raise">
      <p aria-live="polite">{answer?.text}</p>
      <Button disabled={whyNot ?? (answer?.plan?.length === 0 ? answer.text : running)} onClick={run}>
        {board.words.raise}
      </Button>
    </div>
  );
}
