import { useEffect, useMemo, useState } from "react";

import type { Update } from "../../net/protocol";
import { prefersStillness, t } from "../../parts";
import type { Quay, QuayPlay } from "./shapes";

const hopMs = 150;
const longestMs = 1200;
const readingMs = 900;

export interface Walker {
  seat: number;
  square: number;
  ms: number;
}

/** Each square that a token passes in this update. */
function hopsOf({ events, seconds }: Update<Quay>, squares: number): Walker[] {
  const path = events.flatMap(({ type, seat = 0, from = 0, steps = 0 }) => {
    const length = type === "moved" ? Math.abs(steps) : 0;
    return Array.from({ length }, (_, at) => ({
      seat,
      square: (from + Math.sign(steps) * (at + 1) + squares) % squares,
    }));
  });
  const [first] = path;
  if (!first || seconds === 0 || prefersStillness()) return [];
  // The dice, or the reading of a card, have the rest of the update's time.
  const allowed = seconds * 1000 * 0.38;
  const hops = path.map((hop) => ({
    ...hop,
    ms: Math.min(hopMs, Math.min(longestMs, allowed) / path.length),
  }));
  if (!events.some(({ type }) => type === "card_drawn")) return hops;
  const square = events.find(({ type }) => type === "moved")?.from ?? first.square;
  return [{ ...first, square, ms: Math.min(readingMs, allowed) }, ...hops];
}

/** Hops a token along the board, and until it lands holds back all of the update but its dice and its card. */
export function useWalk(play: QuayPlay): { play: QuayPlay; walker: Walker | undefined } {
  const { update, board, replay } = play;
  const [kept, keep] = useState({ update, before: update, at: Infinity });
  let walk = kept;
  if (kept.update !== update) {
    const follows = !replay && update.revision === kept.update.revision + 1;
    walk = { update, before: kept.update, at: follows ? 0 : Infinity };
    keep(walk);
  }
  const hops = useMemo(() => hopsOf(update, board.squares.length), [update, board]);
  const walker = hops[walk.at];
  useEffect(() => {
    if (!walker) return;
    const timer = setTimeout(() => keep((now) => ({ ...now, at: now.at + 1 })), walker.ms);
    return () => clearTimeout(timer);
  }, [walker]);

  const before = walker ? walk.before : null;
  const shown = useMemo(() => {
    if (!before) return play;
    const { dice, speed } = play.update.state;
    const state = { ...before.state, dice, speed };
    const held = { ...before, state, page: { ...before.page, card: play.update.page.card } };
    return { ...play, update: held, canAct: false, whyNot: t("Wait a moment.") };
  }, [play, before]);
  return { play: shown, walker };
}
