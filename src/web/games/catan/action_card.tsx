// The frame of everything that is asked, at a phone's foot or a laptop's lower right.
import { type ComponentProps, type ReactNode, useEffect, useLayoutEffect, useRef } from "react";

import { Avatar, Button, classes, IconButton, Prompt, seatOf, Sheet, useWide } from "../../parts";
import { firstReason, hinted, type Isle, type Move } from "./types";

interface Props {
  play: Isle;
  /** Whose portrait heads it. */
  seat: number;
  title: ReactNode;
  detail?: ReactNode;
  /** The last row, which ends with the main button. */
  buttons?: ReactNode;
  /** Called by Escape. */
  onBack?: () => void;
  children?: ReactNode;
}

let lastFocused: Element | null = null;
addEventListener("focusin", ({ target }) => {
  const ours = target instanceof Element && target.closest(".isle-card, .isle-stops, .isle-sheet");
  lastFocused = ours ? target : null;
});

/** A control or a place that goes while it has the focus hands it to the card, which may mark a `data-first`. */
function useHandedFocus() {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (lastFocused?.isConnected !== false || document.activeElement !== document.body) return;
    const heir = card.current?.querySelector<HTMLElement>("[data-first]") ?? card.current?.closest("section");
    heir?.focus({ preventScroll: true });
  });
  return card;
}

export function ActionCard({ play, seat, title, detail, buttons, onBack, children }: Props) {
  const card = useHandedFocus();
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => {
      if (key === "Escape" && !document.querySelector("dialog[open]")) onBack?.();
    };
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("keydown", onKey);
    };
  }, [onBack]);
  return (
    <div ref={card} className={classes("isle-card", play.seat === null && "watching")}>
      <div className="isle-card-head">
        <Avatar look={seatOf(play.room, seat)} />
        <Prompt title={title}>{detail}</Prompt>
      </div>
      {children}
      {buttons && <div className="isle-buttons">{buttons}</div>}
    </div>
  );
}

/** A card that is too tall for a phone's foot, and is a sheet there. `under` is the card that it covers. */
export function TallCard({ under, ...props }: Props & { onBack: () => void; under: ReactNode }) {
  const { play, title, buttons, onBack, children } = props;
  if (useWide()) {
    const back = (
      <IconButton kind="plain" icon="close" label={play.board.labels.back} data-first onClick={onBack} />
    );
    return (
      <ActionCard
        {...props}
        buttons={
          <>
            {back}
            {buttons}
          </>
        }
      />
    );
  }
  return (
    <>
      {under}
      <Sheet
        className="isle-sheet"
        title={title}
        onClose={onBack}
        footer={<div className="isle-buttons">{buttons}</div>}
      >
        {children}
      </Sheet>
    </>
  );
}

/** A button that plays the host's action. */
export function MoveButton({
  play,
  move,
  ...rest
}: { play: Isle; move: Move } & ComponentProps<typeof Button>) {
  return (
    <Button
      data-move={move.action.type}
      className={classes(hinted(play, move.action.type) && "isle-hinted")}
      disabled={firstReason(move.refusal, play.whyNot)}
      onClick={() => void play.act(move.action)}
      {...rest}
    >
      {move.label}
    </Button>
  );
}
