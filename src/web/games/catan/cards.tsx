// Cards as pictures, with their counts, and a row of them to pick from.
import type { ComponentProps } from "react";

import { Button, classes, IconButton } from "../../parts";
import { added, total } from "./counts";
import { useChange } from "./hooks";
import { art } from "./art";
import { type Board, type Counts, firstReason } from "./types";

interface FaceProps {
  /** A picture's name, or "any" for the card that is not named yet. */
  face: string;
  count?: number;
  /** Printed at its foot. */
  caption?: string;
}

/** It is as wide as `--card`. Its words are left to whatever holds it. */
export function Face({ face, count, caption }: FaceProps) {
  return (
    <span className={classes("isle-face", count === 0 && "none", face === "any" && "any")} aria-hidden="true">
      <img src={art(face === "any" ? "card_back" : face)} alt="" draggable={false} />
      {/* The space keeps a caption and a count two words, as they are in the name of their button. */}
      {caption && <span className="isle-caption">{caption} </span>}
      {count !== undefined && <b className="isle-count">{count}</b>}
    </span>
  );
}

export function counted(name: string, count: number): string {
  return `${name}: ${String(count)}`;
}

export function Pile({ name, ...face }: FaceProps & { name: string }) {
  const label = face.count === undefined ? name : counted(name, face.count);
  return (
    <span className="isle-pile" role="img" aria-label={label} title={label}>
      <Face {...face} />
    </span>
  );
}

export function CardButton({
  face,
  count,
  caption,
  className,
  children,
  ...rest
}: FaceProps & ComponentProps<typeof Button>) {
  return (
    <Button kind="quiet" className={classes("isle-card-button", className)} {...rest}>
      <Face face={face} count={count} caption={caption} />
      {children}
    </Button>
  );
}

/** Shows for a moment by how much a count has risen or fallen. The log says it in words. */
export function Change({ count }: { count: number }) {
  const change = useChange(count);
  if (change === 0) return null;
  return (
    <span key={count} className={classes("isle-change", change < 0 && "down")} aria-hidden="true">
      {change < 0 ? "−" : "+"}
      {Math.abs(change)}
    </span>
  );
}

interface PickerProps {
  board: Board;
  /** The cards to pick from, and what is said of a kind that has run out. */
  from: Counts;
  exhausted: string;
  most: number;
  picked: Counts;
  onChange: (picked: Counts) => void;
}

/** Each card shows how many are left, and the button under it how many are picked. */
export function Picker({ board, from, exhausted, most, picked, onChange }: PickerProps) {
  return (
    <div className="isle-picker">
      {board.resources.map(({ id, name }, kind) => {
        const taken = picked[kind] ?? 0;
        const left = (from[kind] ?? 0) - taken;
        return (
          <div key={id} className={classes(taken > 0 && "picked")}>
            <CardButton
              face={`card_${id}`}
              count={left}
              aria-label={counted(name, left)}
              data-pick={id}
              data-first={kind === 0 || undefined}
              disabled={firstReason(
                left <= 0 && exhausted,
                total(picked) >= most && board.labels.enough_picked,
              )}
              onClick={() => {
                onChange(added(picked, kind, 1));
              }}
            />
            <IconButton
              kind="plain"
              icon="undo"
              className={classes("isle-unpick", taken > 0 && "some")}
              label={`${counted(name, taken)}. ${board.labels.take_one_back}`}
              data-unpick={id}
              disabled={taken === 0}
              onClick={() => {
                onChange(added(picked, kind, -1));
              }}
            >
              {taken}
            </IconButton>
          </div>
        );
      })}
    </div>
  );
}
