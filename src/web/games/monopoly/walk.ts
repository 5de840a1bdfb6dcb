import { useEffect, useMemo, useState } from "react";

import { throwingMs } from "../../net/pacer";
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
function hopsOf({ events, seconds }: Update<Quay>, squares: number, speed: number): Walker[] {
  const path = events.flatMap(({ type, seat = 0, from = 0, steps = 0 }) => {
    const length = type === "moved" ? Math.abs(steps) : 0;
    return Array.from({ length }, (_, at) => ({
      seat,
      square: (from + Math.sign(steps) * (at + 1) + squares) % squares,
    }));
  });
  const [first] = path;
  if (!first || seconds === 0 || prefersStillness()) return [];
  // The dice have had their part of the update's time, and a card needs its part to be read.
  const ms = seconds * 1000;
  const allowed = events.some(({ type }) => type === "rolled") ? ms - throwingMs(ms, speed) : 0.4 * ms;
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
  const { speed } = play.room.settings;
  const [kept, keep] = useState({ update, before: update, at: Infinity });
  let walk = kept;
  if (kept.update !== update) {
    const follows = !replay && update.revision === kept.update.revision + 1;
    walk = { update, before: kept.update, at: follows ? 0 : Infinity };
    keep(walk);
  }
  const hops = useMemo(() => hopsOf(update, board.squares.length, speed), [update, board, speed]);
  const walker = hops[walk.at];
  const walks = walker !== undefined;
  useEffect(() => {
    if (!walks) return;
    // Each hop is timed from the first, so that a slow phone lands the token on time.
    let due = 0;
    const timers = hops.map(({ ms }, at) =>
      setTimeout(() => keep((now) => ({ ...now, at: at + 1 })), (due += ms)),
    );
    return () => timers.forEach(clearTimeout);
  }, [hops, walks]);

  const before = walker ? walk.before : null;
  const shown = useMemo(() => {
    if (!before) return play;
    const state = { ...before.state, dice: play.update.state.dice, speed: play.update.state.speed };
    const held = { ...before, state, page: { ...before.page, card: play.update.page.card } };
    return { ...play, update: held, canAct: false, whyNot: t("Wait a moment.") };
  }, [play, before]);
  return { play: shown, walker };
}
