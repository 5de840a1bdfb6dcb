import { createContext, type ReactNode, useContext, useLayoutEffect, useRef } from "react";

import { t } from "./text";

interface Extras {
  bar?: ReactNode;
  events?: ReactNode;
  /** Under the seats, on a laptop. */
  chat?: ReactNode;
  /** At the head of the action card, such as a hint. */
  above?: ReactNode;
  /** In place of the game's action card, such as the result. */
  instead?: ReactNode;
}

/** What the frame puts round a game's own parts. */
export const FrameExtras = createContext<Extras>({});

interface Slots {
  /** One SeatChip a seat: in rows above the board on a phone, and down its left on a laptop. */
  seats: ReactNode;
  /** It gets all the room that is left, and is positioned, so that dice or a card can float over it. */
  board: ReactNode;
  /** One's own cards or deeds: a strip under the board, as high as its content. */
  hand?: ReactNode;
  /**
   * What is asked, or who is awaited: a column at a phone's foot, and 340 px wide at a laptop's lower right. It
   * scrolls beyond half a phone's height. End it with the main button, so that this never moves.
   */
  action: ReactNode;
}

/** Tab stops at it while it scrolls, since a card that only tells has no button for the keys to scroll from. */
function useStopWhileItScrolls() {
  const part = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = part.current;
    if (!element) return;
    const resizes = new ResizeObserver(() => {
      element.tabIndex = element.scrollHeight > element.clientHeight ? 0 : -1;
    });
    resizes.observe(element);
    return () => resizes.disconnect();
  }, []);
  return part;
}

export function Layout({ seats, board, hand, action }: Slots) {
  const { bar, events, chat, above, instead } = useContext(FrameExtras);
  const card = useStopWhileItScrolls();
  return (
    <>
      <div className="rail">
        <section className="slot-seats" aria-label={t("Players")} tabIndex={-1}>
          {seats}
        </section>
        {chat}
      </div>
      <div className="rail middle">
        <section className="slot-board" aria-label={t("Table")}>
          {board}
        </section>
        {hand && (
          <section className="slot-hand" aria-label={t("Your hand")}>
            {hand}
          </section>
        )}
      </div>
      <div className="rail">
        {bar}
        {events}
        <section ref={card} className="slot-action" aria-label={t("Your move")} tabIndex={-1}>
          {above}
          {instead ?? action}
        </section>
      </div>
    </>
  );
}

/** The head of the action card. A screen reader speaks it when it changes. */
export function Prompt({ title, children }: { title: ReactNode; children?: ReactNode }) {
  return (
    <div className="prompt" aria-live="polite" aria-atomic="true">
      <h2>{title}</h2>
      {children && <div className="prompt-detail">{children}</div>}
    </div>
  );
}
